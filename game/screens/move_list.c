#include "game/screens/move_list.h"

#include <stdlib.h>

#include "engine/content/ds.h"
#include "game/screens/move_list_page.h"
#include "game/screens/training.h"
#include "game/screens/versus.h"
#include "game/ui/hints.h"

#define TREE ((Rect){48, 128, 690, 540})
#define CARD ((Rect){762, 128, 470, 540})
#define TABS ((Rect){400, 46, 832, 40})
#define ROW_HEIGHT 30.0F
#define INDENT 26.0F

enum { TABS_SHOWN = 5 };

static void select_row(MoveList *self, const App *app, int32_t index) {
    if (arrlen(self->rows) == 0)
        return;
    self->selected = SDL_clamp(index, 0, (int32_t)arrlen(self->rows) - 1);
    self->chosen_ticks = app->ticks;
    self->measured = frames_measure(&self->content->tables, self->weapon,
                                    self->rows[self->selected].state, NULL);
}

static void select_weapon(MoveList *self, App *app, int weapon, int32_t row) {
    self->weapon = (weapon + self->content->weapon_count) % self->content->weapon_count;
    arrfree(self->rows);
    self->rows = move_tree_build(&move_list_weapon(self)->combo);
    self->revealing = true;
    select_row(self, app, row);
    art_want(app->art, self->content, self->weapon);
}

static void follow_library(MoveList *self, App *app) {
    Content *latest = library_content(app->library);
    if (latest == self->content)
        return;
    const int weapon = content_find_weapon(latest, move_list_weapon(self)->combo.name);
    content_release(self->content);
    self->content = content_retain(latest);
    select_weapon(self, app, SDL_max(weapon, 0), self->selected);
}

// Returns whether the user backed out.
static bool navigate(MoveList *self, App *app) {
    enum { PAGE_ROWS = 15 };
    const Nav nav = ui_nav(app->ui);
    const int32_t count = (int32_t)arrlen(self->rows);
    const int step = (nav == NAV_DOWN) - (nav == NAV_UP);
    const int pages = ui_key(app->ui, SDLK_PAGEDOWN, 0) - ui_key(app->ui, SDLK_PAGEUP, 0);
    if (nav == NAV_LEFT || nav == NAV_RIGHT) {
        select_weapon(self, app, self->weapon + (nav == NAV_RIGHT ? 1 : -1), 0);
    } else if ((step || pages) && count > 0) {
        select_row(self, app, (self->selected + step + count) % count + pages * PAGE_ROWS);
        self->revealing = true;
    }
    return nav == NAV_BACK;
}

static bool draw_tab_arrow(App *app, Rect rect, int direction) {
    const UiPointer pointer = ui_pointer(app->ui, ui_id("move list arrow", direction), rect);
    ui_draw_arrow(app->canvas, rect_center(rect), 8 * (float)direction, 0,
                  pointer.hovered ? THEME_TEXT : THEME_GOLD);
    return pointer.clicked;
}

static void draw_tabs(MoveList *self, App *app) {
    const int count = self->content->weapon_count;
    const int shown = SDL_min(count, TABS_SHOWN);
    const int first = SDL_clamp(self->weapon - shown / 2, 0, count - shown);
    Rect rest = TABS;
    int wanted = self->weapon - draw_tab_arrow(app, rect_cut_left(&rest, 36), -1);
    wanted += draw_tab_arrow(app, rect_cut_right(&rest, 36), 1);
    const float width = rest.w / (float)shown;
    for (int i = first; i < first + shown; i++) {
        const Weapon *weapon = self->content->tables.weapons[i];
        const Rect tab = rect_inset(rect_cut_left(&rest, width), 3, 0);
        const UiPointer pointer = ui_pointer(app->ui, ui_id("move list tab", i), tab);
        const Color fill = i == self->weapon ? weapon_color(weapon)
                           : pointer.hovered ? THEME_HOVER
                                             : THEME_CONTROL;
        canvas_slant(app->canvas, tab, 9, fill, fill);
        text_in(app->canvas, rect_inset(tab, 14, 0),
                (TextStyle){FONT_DISPLAY, 20, i == self->weapon ? THEME_INK : THEME_TEXT_DIM,
                            .align = ALIGN_CENTER},
                weapon->combo.name);
        wanted = pointer.clicked ? i : wanted;
    }
    if (wanted != self->weapon)
        select_weapon(self, app, wanted, 0);
}

static float indent_of(const MoveTreeRow *row) {
    return 16 + INDENT * (float)SDL_min(row->depth, MAX_INDENTS);
}

// The line to the row from its parent, and those of its ancestors that pass it on their way down.
static void draw_guides(const MoveList *self, Canvas *canvas, int32_t index, Rect rect) {
    const MoveTreeRow *row = &self->rows[index];
    for (int32_t at = row->parent; at >= 0; at = self->rows[at].parent) {
        const MoveTreeRow *above = &self->rows[at];
        if (above->depth >= MAX_INDENTS)
            continue;
        const float x = rect.x + indent_of(above) + 10;
        if (above->last_child >= index)
            canvas_rect(canvas,
                        (Rect){x, rect.y, 2, above->last_child > index ? rect.h : rect.h / 2 + 1},
                        THEME_TEXT_FAINT);
        if (at == row->parent)
            canvas_rect(canvas, (Rect){x, rect.y + rect.h / 2 - 1, INDENT - 14, 2},
                        THEME_TEXT_FAINT);
    }
}

static void draw_row(MoveList *self, App *app, int32_t index, Rect rect) {
    const UiPointer pointer = ui_pointer(app->ui, ui_id("move list row", index), rect);
    self->leaves |= pointer.right_clicked;
    if (pointer.pressed)
        select_row(self, app, index);
    if (index == self->selected)
        canvas_slant(app->canvas, rect_inset(rect, 0, 1), 6, color_fade(THEME_ACCENT_DEEP, 0.8F),
                     0x3B3A6A60U);
    draw_guides(self, app->canvas, index, rect);
    rect_cut_left(&rect, indent_of(&self->rows[index]));
    rect_cut_right(&rect, 16);
    move_list_draw_line(self, app, &self->rows[index], rect);
}

static void reveal(MoveList *self, float top) {
    self->scroll.offset = fmaxf(self->scroll.offset, top + 2 * ROW_HEIGHT - TREE.h);
    self->scroll.offset = fmaxf(fminf(self->scroll.offset, top - 2 * ROW_HEIGHT), 0);
    self->revealing = false;
}

static void draw_tree(MoveList *self, App *app) {
    Rect rest = ui_scroll_begin(app->ui, ui_id("move list", 0), TREE, &self->scroll);
    const float top = rest.y;
    for (int32_t i = 0; i < arrlen(self->rows); i++) {
        const char *heading = self->rows[i].heading;
        const Rect caption = rect_cut_top(&rest, heading ? ROW_HEIGHT + 4 : 0);
        const Rect rect = rect_cut_top(&rest, ROW_HEIGHT);
        if (heading && rect_overlaps(caption, TREE))
            text_in(app->canvas, rect_inset(caption, 16, 0),
                    (TextStyle){.font = FONT_BOLD, .size = 14, .color = THEME_ACCENT}, heading);
        if (rect_overlaps(rect, TREE))
            draw_row(self, app, i, rect);
        if (i == self->selected && self->revealing)
            reveal(self, rect.y - top);
    }
    if (arrlen(self->rows) == 0)
        text_in(app->canvas, rect_cut_top(&rest, ROW_HEIGHT), (TextStyle){.color = THEME_TEXT_DIM},
                "This weapon has no roots yet, so no button starts an attack.");
    ui_scroll_end(app->ui, &self->scroll, rest);
}

// Returns whether the mouse chose to go back.
static bool draw_footer(App *app) {
    const Hint hints[] = {{"↑ ↓", "Move", 0},
                          {"← →", "Weapon", 0},
                          ui_pad_is_in_use(app->ui) ? (Hint){"B", "Back", 0}
                                                    : (Hint){"Esc", "Back", 0}};
    const float width = hints_draw(app->canvas, (Point){TREE.x + 16, 692}, ALIGN_LEFT, hints, 3);
    const Hint buttons[] = {hint_for_button(app->input, 0, BUTTON_LIGHT),
                            hint_for_button(app->input, 0, BUTTON_HEAVY),
                            hint_for_button(app->input, 0, BUTTON_SOUL),
                            {"→", "Toward the opponent", 0}};
    hints_draw(app->canvas, (Point){CARD.x + CARD.w, 692}, ALIGN_RIGHT, buttons, 4);
    return ui_pointer(app->ui, ui_id("move list back", 0), (Rect){TREE.x + width - 64, 676, 90, 32})
        .clicked;
}

static void draw(Screen *screen, App *app) {
    MoveList *self = (MoveList *)screen;
    Canvas *canvas = app->canvas;
    follow_library(self, app);
    self->leaves = navigate(self, app);
    self->leaves |= ui_pointer(app->ui, ui_id("move list page", 0), CANVAS_STAGE).right_clicked;
    canvas_gradient(canvas, CANVAS_STAGE, THEME_PANEL, THEME_INK);
    text_draw(canvas, (Point){TREE.x + 16, 66},
              (TextStyle){.font = FONT_DISPLAY, .size = 48, .shadow = true}, "Move list");
    draw_tabs(self, app);
    const char *note = move_list_weapon(self)->note;
    text_in(canvas, (Rect){TREE.x + 16, 96, CARD.x + CARD.w - TREE.x - 16, 26},
            (TextStyle){.size = 16, .color = THEME_TEXT_DIM}, note ? note : "");
    draw_tree(self, app);
    if (arrlen(self->rows) > 0)
        move_list_draw_card(self, app, CARD);
    if (draw_footer(app) || self->leaves)
        app_pop(app);
}

static void destroy(Screen *screen, App *app) {
    (void)app;
    MoveList *self = (MoveList *)screen;
    arrfree(self->rows);
    content_release(self->content);
    free(self);
}

static int weapon_in_hand(Screen *base, const Content *content) {
    const bool training = screen_is_training(base);
    if (!training && !screen_is_versus(base))
        return 0;
    const Session *session = training ? training_session(base) : versus_session(base);
    const Fighter *fighter = &session_state(session)->fighters[training ? training_human(base) : 0];
    const int weapon = content_find_weapon(
        content, session_tables(session)->weapons[fighter->combo.weapon]->combo.name);
    return SDL_max(weapon, 0);
}

void move_list_show(App *app) {
    static const ScreenType type = {.overlay = true, .draw = draw, .destroy = destroy};
    Content *content = app_content(app);
    if (!content)
        return;
    MoveList *self = memory_alloc(sizeof *self);
    *self = (MoveList){.screen.type = &type, .content = content_retain(content)};
    select_weapon(self, app, weapon_in_hand(app_base(app), content), 0);
    app_push(app, &self->screen);
}
