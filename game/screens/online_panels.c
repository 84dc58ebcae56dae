#include "game/screens/online_panels.h"

#include "engine/net/authority.h"
#include "game/ui/hints.h"

#define OVERLAY_Y 668.0F
#define PANEL_WIDTH 640.0F
#define PANEL_PADDING 36.0F

typedef struct {
    const char *label, *unit;
    double value;
    double fair, poor; // from which it is coloured as a warning, and as an error; 0 for never
    float width;
} Figure;

static void draw_figure(Canvas *canvas, Rect cell, const Figure *figure) {
    const Color color = figure->poor > 0 && figure->value >= figure->poor   ? THEME_ERROR
                        : figure->fair > 0 && figure->value >= figure->fair ? THEME_WARNING
                                                                            : THEME_TEXT;
    Point at = {cell.x, rect_center(cell).y};
    at.x +=
        6 + text_draw(canvas, at, (TextStyle){.size = THEME_SMALL_SIZE, .color = THEME_TEXT_DIM},
                      figure->label);
    text_printf(canvas, at, (TextStyle){FONT_BOLD, THEME_TEXT_SIZE, .color = color}, "%.0f%s",
                figure->value, figure->unit);
}

// Each figure has a cell of its own, so that a changing number moves no other.
static void draw_strip(Canvas *canvas, float x, const char *title, const Figure figures[4]) {
    const TextStyle style = {FONT_DISPLAY, THEME_SMALL_SIZE, .color = THEME_ACCENT};
    const float title_width = text_width(canvas, style, title) + 14;
    Rect strip = {x, OVERLAY_Y - 13, title_width + 22, 26};
    for (int i = 0; i < 4; i++)
        strip.w += figures[i].width;
    strip.x -= x > CANVAS_WIDTH / 2.0F ? strip.w : 0;
    canvas_slant(canvas, strip, 6, THEME_GLASS, THEME_GLASS);
    rect_cut_left(&strip, 16);
    text_in(canvas, rect_cut_left(&strip, title_width), style, title);
    for (int i = 0; i < 4; i++)
        draw_figure(canvas, rect_cut_left(&strip, figures[i].width), &figures[i]);
}

void online_draw_overlay(Canvas *canvas, const PredictorStatus *status) {
    const PredictionCounts *counts = &status->counts;
    draw_strip(canvas, 12, "LINK",
               (Figure[]){{"ping", " ms", status->ping_ms, 120, 220, 100},
                          {"loss", "%", status->loss_percent, 2, 10, 74},
                          {"lead", " ticks", status->lead_ticks, .width = 100},
                          {"rollback", " ticks", counts->depth_ticks, .width = 116}});
    draw_strip(canvas, CANVAS_WIDTH - 12, "SYNC ERRORS",
               (Figure[]){{"combo step", "", counts->sync_errors[SYNC_COMBO_STEP], .width = 116},
                          {"hit", "", counts->sync_errors[SYNC_HIT], .width = 64},
                          {"position", "", counts->sync_errors[SYNC_POSITION], .width = 98},
                          {"check", "", counts->mismatches, 1, 1, 66}});
}

void online_draw_rematch(App *app, const PredictorStatus *status) {
    const Rect panel = {CANVAS_WIDTH / 2.0F - 200, 146, 400, 84};
    const bool asked = status->wants_rematch[status->player];
    Hint hints[] = {hint_for_button(app->input, 0, REMATCH_BUTTON),
                    {.key = "Esc", .label = "Menu"}};
    hints[0].label = "Rematch";
    if (input_pad_is_in_use(app->input))
        hints[1] = (Hint){.key = "Start", .label = "Menu"};
    theme_panel(app->canvas, panel, THEME_GLASS);
    text_draw(app->canvas, (Point){CANVAS_WIDTH / 2.0F, panel.y + 26},
              (TextStyle){FONT_DISPLAY, 20, THEME_GOLD, .align = ALIGN_CENTER},
              asked                                    ? "Waiting for the other player…"
              : status->wants_rematch[!status->player] ? "The other player wants a rematch"
                                                       : "Play again?");
    hints_draw(app->canvas, (Point){CANVAS_WIDTH / 2.0F, panel.y + 60}, ALIGN_CENTER, hints + asked,
               2 - asked);
}

static void draw_facts(Canvas *canvas, Rect row, const OnlinePanel *panel) {
    for (int i = 0; i < 2; i++) {
        Rect cell = rect_cut_left(&row, i ? row.w : row.w * 0.62F);
        text_in(canvas, rect_cut_top(&cell, 22), (TextStyle){.color = THEME_TEXT_DIM},
                panel->facts[i].label);
        text_in(canvas, rect_cut_top(&cell, 40), (TextStyle){FONT_BOLD, 30, .color = THEME_GOLD},
                panel->facts[i].value);
    }
}

static bool draw_actions(App *app, Rect row, const char *action) {
    const bool pad = input_pad_is_in_use(app->input);
    const Hint keys[] = {{"Enter", action, 0}, {"Esc", "Menu", 0}};
    const Hint buttons[] = {{"A", action, 0}, {"Start", "Menu", 0}};
    const float width = hints_draw(app->canvas, (Point){row.x, rect_center(row).y}, ALIGN_LEFT,
                                   (pad ? buttons : keys) + !action, action ? 2 : 1);
    row.w = width * 0.6F;
    return action && (ui_pointer(app->ui, ui_id("online action", 0), row).clicked ||
                      ui_nav(app->ui) == NAV_CONFIRM);
}

bool online_draw_panel(App *app, const OnlinePanel *panel) {
    Canvas *canvas = app->canvas;
    const TextStyle body = {.size = 18};
    const TextStyle small = {.size = THEME_SMALL_SIZE, .color = THEME_TEXT_DIM};
    const float inner = PANEL_WIDTH - 2 * PANEL_PADDING;
    char text[DIAGNOSTIC_TEXT_SIZE];
    snprintf(text, sizeof text, "%s.", panel->text);
    text[0] = (char)SDL_toupper(text[0]);
    const float text_height = text_wrapped_height(canvas, inner, body, text) + 14;
    const float facts_height = panel->facts[0].value ? 76 : 0;
    const float note_height =
        panel->note ? text_wrapped_height(canvas, inner, small, panel->note) + 12 : 0;
    const Rect rect =
        rect_centered(CANVAS_STAGE, PANEL_WIDTH, 134 + text_height + facts_height + note_height);
    canvas_rect(canvas, CANVAS_STAGE, color_fade(THEME_INK, 0.45F));
    theme_panel(canvas, rect, THEME_PANEL);
    Rect rest = rect_inset(rect, PANEL_PADDING, 20);
    text_in(canvas, rect_cut_top(&rest, 48), (TextStyle){FONT_DISPLAY, 32, .shadow = true},
            panel->title);
    const Color color = tone_color(panel->tone);
    canvas_slant(canvas, (Rect){rest.x - 2, rect_cut_top(&rest, 18).y, 110, 4}, 3, color, color);
    text_wrapped(canvas, rect_cut_top(&rest, text_height), body, text);
    if (panel->facts[0].value)
        draw_facts(canvas, rect_cut_top(&rest, facts_height), panel);
    if (panel->note)
        text_wrapped(canvas, rect_cut_top(&rest, note_height), small, panel->note);
    return draw_actions(app, rest, panel->action);
}
