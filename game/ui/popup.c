#include "game/ui/popup.h"

#include <stdlib.h>
#include <string.h>

#include "engine/content/ds.h"
#include "engine/content/memory.h"
#include "game/ui/ui_state.h"

#define LIST_PADDING 4.0F
#define LIST_MAX_WIDTH 480.0F
#define DIALOG_PADDING 24.0F
#define DIALOG_TITLE_HEIGHT 44.0F
#define DIALOG_ANSWERS_HEIGHT 54.0F
#define DIALOG_WIDTH 520.0F
#define DIALOG_MAX_TEXT_HEIGHT 420.0F

enum { LIST_MAX_ROWS = 14 };

static const TextStyle list_text = {.size = 14};

void popup_close(Ui *ui) {
    for (size_t i = 0; i < arrlenu(ui->popup.labels); i++) {
        free(ui->popup.labels[i]);
    }
    arrfree(ui->popup.labels);
    ui->popup = (UiPopup){0};
}

void ui_list_open(Ui *ui, UiId id, Rect anchor, const char *const *labels, int count,
                  int selected) {
    popup_close(ui);
    ui->popup = (UiPopup){.id = count > 0 ? id : 0,
                          .anchor = ui_window_rect(ui, anchor),
                          .selected = selected >= 0 && selected < count ? selected : -1,
                          .first_shown = selected - LIST_MAX_ROWS / 2};
    for (int i = 0; i < count; i++) {
        arrput(ui->popup.labels, memory_text(labels[i]));
    }
    ui->input.nav = NAV_NONE;
}

int ui_list_answer(Ui *ui, UiId id) {
    if (ui->popup.answered != id) {
        return -1;
    }
    ui->popup.answered = 0;
    return ui->popup.answer;
}

bool ui_dropdown(Ui *ui, UiId id, Rect rect, const char *const *labels, int count, int *index) {
    const UiPointer pointer = ui_pointer(ui, id, rect);
    if (pointer.clicked) {
        ui_list_open(ui, id, rect, labels, count, *index);
    }
    const int answer = ui_list_answer(ui, id);
    const bool chosen = answer >= 0 && answer < count;
    *index = chosen ? answer : *index;
    canvas_rounded(ui->canvas, rect, THEME_RADIUS,
                   pointer.hovered || ui->popup.id == id ? THEME_HOVER : THEME_CONTROL);
    ui_draw_arrow(ui->canvas, rect_center(rect_cut_right(&rect, 22)), 0, 4, THEME_TEXT_DIM);
    rect_cut_left(&rect, 8);
    text_in(ui->canvas, rect, list_text, *index >= 0 && *index < count ? labels[*index] : "–");
    return chosen;
}

static Rect list_place(const Ui *ui, int rows) {
    const UiPopup *popup = &ui->popup;
    const Rect window = canvas_bounds(ui->canvas);
    const Rect anchor = popup->anchor;
    const Point top = canvas_from_window(ui->canvas, (Point){anchor.x, anchor.y});
    const Point end =
        canvas_from_window(ui->canvas, (Point){anchor.x + anchor.w, anchor.y + anchor.h});
    Rect place = {top.x, end.y + 2, end.x - top.x,
                  (float)rows * THEME_ROW_HEIGHT + 2 * LIST_PADDING};
    for (size_t i = 0; i < arrlenu(popup->labels); i++) {
        const float width = text_width(ui->canvas, list_text, popup->labels[i]) + 32;
        place.w = fmaxf(place.w, fminf(width, LIST_MAX_WIDTH));
    }
    place.x = fminf(place.x, window.w - place.w);
    if (place.y + place.h > window.h) {
        place.y = fmaxf(top.y - 2 - place.h, 0);
    }
    return place;
}

static void move_in_list(UiPopup *popup, Nav nav, int count, int rows) {
    if (nav == NAV_UP || nav == NAV_DOWN) {
        const int up = SDL_max(popup->selected, 0) + count - 1;
        popup->selected = (nav == NAV_UP ? up : popup->selected + 1) % count;
        popup->first_shown =
            SDL_clamp(popup->first_shown, popup->selected - rows + 1, popup->selected);
    }
    popup->first_shown = SDL_clamp(popup->first_shown, 0, count - rows);
}

// Returns whether the selected row was clicked.
static bool list_rows(Ui *ui, Rect rest, int count, int rows) {
    UiPopup *popup = &ui->popup;
    if (rows < count) {
        Rect thumb = rect_inset(rect_cut_right(&rest, 6), 1, 0);
        thumb.y += thumb.h * (float)popup->first_shown / (float)count;
        thumb.h *= (float)rows / (float)count;
        canvas_rounded(ui->canvas, thumb, 2, THEME_TEXT_FAINT);
    }
    bool clicked = false;
    for (int i = popup->first_shown; i < popup->first_shown + rows; i++) {
        const Rect row = rect_cut_top(&rest, THEME_ROW_HEIGHT);
        const UiPointer pointer = ui_pointer(ui, ui_id("list row", i), row);
        if (pointer.held || (ui->input.moved && ui_is_over(ui, row))) {
            popup->selected = i;
        }
        clicked |= pointer.clicked;
        canvas_rounded(ui->canvas, row, THEME_RADIUS - 1, i == popup->selected ? THEME_HOVER : 0);
        text_in(ui->canvas, rect_inset(row, 6, 0), list_text, popup->labels[i]);
    }
    return clicked;
}

void popup_draw(Ui *ui) {
    UiPopup *popup = &ui->popup;
    const int count = (int)arrlen(popup->labels);
    popup->answered = 0;
    if (count == 0) {
        return;
    }
    const int rows = SDL_min(count, LIST_MAX_ROWS);
    const Rect window = canvas_bounds(ui->canvas);
    const Rect place = list_place(ui, rows);
    const Nav nav = ui->input.nav;
    ui->claims.nav = true;
    ui_block(ui, window);
    const bool outside = ui_pointer(ui, ui_id("outside list", 0), window).pressed;
    ui_block(ui, place);
    popup->first_shown -= (int)lroundf(ui_wheel(ui, ui_id("list", 0), place) * 2);
    move_in_list(popup, nav, count, rows);
    canvas_rounded(ui->canvas, (Rect){place.x, place.y + 4, place.w + 2, place.h}, 8, THEME_SHADOW);
    theme_panel(ui->canvas, place, THEME_PANEL);
    const bool chosen = list_rows(ui, rect_inset(place, LIST_PADDING, LIST_PADDING), count, rows) ||
                        (nav == NAV_CONFIRM && popup->selected >= 0);
    if (chosen || outside || nav == NAV_BACK) {
        const UiPopup answered = {.answered = chosen ? popup->id : 0, .answer = popup->selected};
        popup_close(ui);
        *popup = answered;
    }
}

Rect ui_dialog_begin(Ui *ui, const char *title, float body_width, float body_height) {
    const Rect window = canvas_bounds(ui->canvas);
    if (!ui->claimed.dialog && ui->enabled) {
        // The key that raised the question must not answer it.
        ui->dialog_choice = 0;
        ui->input.nav = NAV_NONE;
    }
    ui->claims.dialog |= ui->enabled;
    ui->in_dialog = true;
    ui_block(ui, window);
    canvas_rect(ui->canvas, window, THEME_SHADOW);
    const float height = DIALOG_TITLE_HEIGHT + body_height + DIALOG_ANSWERS_HEIGHT;
    Rect rest = rect_centered(window, body_width, height);
    const Rect panel = rect_inset(rest, -DIALOG_PADDING, -DIALOG_PADDING);
    theme_panel(ui->canvas, panel, THEME_PANEL);
    canvas_slant(ui->canvas, (Rect){rest.x, panel.y - 2, 120, 5}, 3, THEME_ACCENT_DEEP,
                 THEME_ACCENT);
    canvas_push(ui->canvas, panel);
    Rect heading = rect_cut_top(&rest, DIALOG_TITLE_HEIGHT);
    text_in(ui->canvas, rect_cut_top(&heading, 28), (TextStyle){.font = FONT_DISPLAY, .size = 24},
            title);
    return rect_cut_top(&rest, body_height);
}

int ui_dialog_end(Ui *ui, const char *const *answers, int count) {
    Rect rest = rect_inset(canvas_bounds(ui->canvas), DIALOG_PADDING, DIALOG_PADDING);
    Rect row = rect_cut_bottom(&rest, 34);
    const Nav nav = ui->popup.id ? NAV_NONE : ui_nav(ui);
    const int moved = ui->dialog_choice + (nav == NAV_RIGHT) - (nav == NAV_LEFT);
    ui->dialog_choice = SDL_clamp(moved, 0, count - 1);
    int answer = nav == NAV_CONFIRM ? ui->dialog_choice : (nav == NAV_BACK ? count - 1 : -1);
    for (int i = count - 1; i >= 0; i--) {
        const float width = text_width(ui->canvas, (TextStyle){.font = FONT_BOLD}, answers[i]) + 28;
        if (ui_button(ui, rect_cut_right(&row, fmaxf(width, 90)), answers[i],
                      i == ui->dialog_choice ? UI_PRIMARY : UI_PLAIN)) {
            answer = i;
        }
        rect_cut_right(&row, 10);
    }
    canvas_pop(ui->canvas);
    ui->in_dialog = false;
    if (answer >= 0) {
        ui->dialog_choice = 0;
    }
    return answer;
}

int ui_dialog(Ui *ui, const char *title, const char *message, const char *const *answers,
              int count) {
    const TextStyle style = {.size = 16, .color = THEME_TEXT_DIM};
    const float height = fminf(text_wrapped_height(ui->canvas, DIALOG_WIDTH, style, message),
                               DIALOG_MAX_TEXT_HEIGHT);
    text_wrapped(ui->canvas, ui_dialog_begin(ui, title, DIALOG_WIDTH, height), style, message);
    return ui_dialog_end(ui, answers, count);
}
