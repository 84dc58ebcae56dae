#include "game/screens/trial_panel.h"

#include <inttypes.h>

#include "game/screens/move_list.h"
#include "game/ui/hints.h"

enum { ROW_HEIGHT = 27, HEAD_HEIGHT = 56, PADDING = 12, INPUT_WIDTH = 60 };

// What to press for a step that is no root and no branch, as an input.
static ComboInput plain_input(const Trial *trial, int32_t index) {
    const RouteStep *step = &trial->take.route.steps[index];
    const Content *content = trial->take.played.start.content;
    const int count = content->weapon_count;
    const int from = index > 0 ? content_find_weapon(content, step[-1].weapon)
                               : trial->take.played.start.state.fighters[0].combo.weapon;
    const int places_right = (content_find_weapon(content, step->weapon) - from + count) % count;
    const uint64_t across = (uint64_t)(5 + step->direction);
    ComboInput input = {.trigger = TRIGGER_BUTTON};
    if (step->kind == ROUTE_SWITCH || step->kind == ROUTE_SWITCH_ATTACK)
        input.buttons = BUTTON_BIT(places_right == 1 ? BUTTON_SWITCH_RIGHT : BUTTON_SWITCH_LEFT);
    else if (step->kind == ROUTE_DODGE || step->kind == ROUTE_BLOCK)
        input.buttons = BUTTON_BIT(step->kind == ROUTE_DODGE ? BUTTON_DODGE : BUTTON_BLOCK);
    if (step->kind == ROUTE_JUMP)
        input.motion = across + 3;
    else if (step->direction != 0)
        input.motion = across;
    return input;
}

static void draw_mark(Canvas *canvas, Point at, const TrialJudge *judge, int32_t index) {
    if (index < judge->steps_done) {
        const Point tick[] = {{at.x - 6, at.y}, {at.x - 2, at.y + 5}, {at.x + 7, at.y - 6}};
        canvas_polyline(canvas, tick, 3, false, 2.5F, THEME_GOOD);
    } else if (judge->result == TRIAL_DROPPED && index == judge->failed_step) {
        canvas_line(canvas, (Point){at.x - 5, at.y - 5}, (Point){at.x + 5, at.y + 5}, 2.5F,
                    THEME_ERROR);
        canvas_line(canvas, (Point){at.x - 5, at.y + 5}, (Point){at.x + 5, at.y - 5}, 2.5F,
                    THEME_ERROR);
    } else {
        canvas_circle(canvas, at, 2.5F, index == judge->steps_done ? THEME_GOLD : THEME_TEXT_FAINT);
    }
}

static void draw_step(App *app, Rect row, const Trial *trial, const TrialJudge *judge,
                      int32_t index) {
    const RouteStep *step = &trial->take.route.steps[index];
    const ComboInput *branch = trial_step_input(trial, index);
    const ComboInput input = branch ? *branch : plain_input(trial, index);
    const bool next = index == judge->steps_done;
    if (next)
        canvas_rounded(app->canvas, rect_inset(row, -6, 1), THEME_RADIUS, THEME_CONTROL);
    draw_mark(app->canvas, rect_center(rect_cut_left(&row, 18)), judge, index);
    rect_cut_left(&row, 8);
    const float column = row.x + INPUT_WIDTH;
    move_list_draw_input(app, &row, &input);
    rect_cut_left(&row, fmaxf(column - row.x, 4));
    char name[ROUTE_STEP_TEXT_SIZE];
    char text[ROUTE_STEP_TEXT_SIZE + 32];
    trial_step_format(trial, index, name);
    const char *how = step->kind == ROUTE_GRACE ? " (once it ends)" : "";
    if (step->kind == ROUTE_ROOT && index > 0 && route_step_attacks(step - 1))
        how = " (link)";
    // A route is written from its first attack, without the jump before it.
    if (index == 0 && step->airborne)
        how = " (jump in)";
    snprintf(text, sizeof text, "%s%s", name, how);
    text_in(app->canvas, row,
            (TextStyle){.font = next ? FONT_BOLD : FONT_REGULAR,
                        .color = index < judge->steps_done ? THEME_GOOD : THEME_TEXT},
            text);
}

void trial_panel_draw(App *app, Rect area, const char *title, const Trial *trial,
                      const TrialJudge *judge) {
    const int32_t rows =
        SDL_min(trial->step_count, (int32_t)(area.h - HEAD_HEIGHT - PADDING) / ROW_HEIGHT);
    const int32_t first = SDL_clamp(judge->steps_done - rows / 3, 0, trial->step_count - rows);
    area.h = (float)(HEAD_HEIGHT + rows * ROW_HEIGHT + PADDING);
    theme_panel(app->canvas, area, THEME_GLASS);
    Rect rest = rect_inset(area, PADDING + 2, PADDING / 2.0F);
    text_in(app->canvas, rect_cut_top(&rest, 30), (TextStyle){.font = FONT_DISPLAY, .size = 20},
            title);
    char text[96];
    snprintf(text, sizeof text, "%d hits, %" PRId64 " damage · %d of %d steps", trial->combo.hits,
             trial->combo.damage, judge->steps_done, trial->step_count);
    text_in(app->canvas, rect_cut_top(&rest, HEAD_HEIGHT - 30),
            (TextStyle){.size = THEME_SMALL_SIZE, .color = THEME_TEXT_DIM}, text);
    for (int32_t index = first; index < first + rows; index++)
        draw_step(app, rect_cut_top(&rest, ROW_HEIGHT), trial, judge, index);
}
