#include "game/ui/menu.h"

#include "game/ui/hints.h"
#include "game/ui/ui_state.h"

#define ROWS ((Rect){48, 128, 560, 494})
#define ROW_HEIGHT 38.0F
#define VALUE_WIDTH 250.0F
#define TEXT_LEFT 76.0F

void menu_draw_title(Canvas *canvas, const char *title) {
    text_in(canvas, (Rect){TEXT_LEFT, 40, 570, 60},
            (TextStyle){.font = FONT_DISPLAY, .size = 48, .shadow = true}, title);
    canvas_slant(canvas, (Rect){TEXT_LEFT - 4, 106, 150, 5}, 3, THEME_ACCENT_DEEP, THEME_GOLD);
}

static void draw_backdrop(Canvas *canvas, const char *title) {
    const Point panel[] = {{0, 0}, {700, 0}, {620, CANVAS_HEIGHT}, {0, CANVAS_HEIGHT}};
    const Point edge[] = {{700, 0}, {705, 0}, {625, CANVAS_HEIGHT}, {620, CANVAS_HEIGHT}};
    canvas_rect(canvas, CANVAS_STAGE, color_fade(THEME_INK, 0.45F));
    canvas_polygon_gradient(canvas, panel, 4, THEME_PANEL, THEME_INK);
    canvas_polygon_gradient(canvas, edge, 4, THEME_ACCENT, color_fade(THEME_ACCENT_DEEP, 0.2F));
    menu_draw_title(canvas, title);
}

void menu_begin(Menu *menu, Ui *ui, const char *title) {
    menu->ui = ui;
    menu->nav = ui_nav(ui);
    menu->row = 0;
    menu->help[0] = '\0';
    const int step = (menu->nav == NAV_DOWN) - (menu->nav == NAV_UP);
    menu->revealing |= step != 0 || menu->count == 0;
    if (menu->count > 0) {
        menu->selected = SDL_clamp(menu->selected, 0, menu->count - 1);
        menu->selected = (menu->selected + step + menu->count) % menu->count;
    }
    ui_block(ui, CANVAS_STAGE);
    draw_backdrop(ui->canvas, title);
    menu->rest = ui_scroll_begin(ui, ui_id("menu", 0), ROWS, &menu->scroll);
}

bool menu_end(Menu *menu) {
    Ui *ui = menu->ui;
    ui_scroll_end(ui, &menu->scroll, menu->rest);
    menu->count = menu->row;
    text_wrapped(ui->canvas, (Rect){TEXT_LEFT, 630, 520, 42}, (TextStyle){.color = THEME_TEXT_DIM},
                 menu->help);
    const Hint keys[] = {{"↑ ↓", "Choose", 0}, {"Enter", "Confirm", 0}, {"Esc", "Back", 0}};
    const Hint pad[] = {{"↑ ↓", "Choose", 0}, {"A", "Confirm", 0}, {"B", "Back", 0}};
    const float width = hints_draw(ui->canvas, (Point){TEXT_LEFT, 692}, ALIGN_LEFT,
                                   ui_pad_is_in_use(ui) ? pad : keys, 3);
    // For the mouse, the last hint is a button.
    const Rect back = {TEXT_LEFT + width - 80, 676, 90, 32};
    const bool clicked = ui_pointer(ui, ui_id("menu back", 0), back).clicked;
    const bool right_clicked = ui->enabled && ui->input.released && ui->button == SDL_BUTTON_RIGHT;
    return menu->nav == NAV_BACK || clicked || (right_clicked && !ui_has_keyboard(ui));
}

void menu_heading(Menu *menu, const char *label) {
    Canvas *canvas = menu->ui->canvas;
    const float y = rect_cut_top(&menu->rest, ROW_HEIGHT).y + 24;
    const TextStyle style = {.font = FONT_BOLD, .size = 14, .color = THEME_ACCENT};
    const float end = TEXT_LEFT + text_draw(canvas, (Point){TEXT_LEFT, y}, style, label) + 12;
    canvas_gradient_across(canvas, (Rect){end, y, ROWS.x + ROWS.w - end, 1}, THEME_BORDER,
                           color_fade(THEME_BORDER, 0));
}

// Keeps a row's worth in sight beyond the selection, so that a heading or the next row shows.
static void reveal(Menu *menu, Rect row) {
    const float top = row.y - menu->scroll.top;
    menu->scroll.offset = fmaxf(menu->scroll.offset, top + 2 * ROW_HEIGHT - ROWS.h);
    menu->scroll.offset = fminf(menu->scroll.offset, top - ROW_HEIGHT);
    menu->revealing = false;
}

static MenuRow add_row(Menu *menu, const char *label, const char *help, float value_width) {
    Ui *ui = menu->ui;
    const int index = menu->row++;
    const Rect rect = rect_cut_top(&menu->rest, ROW_HEIGHT);
    MenuRow row = {.pointer = ui_pointer(ui, ui_id("menu row", index), rect)};
    const bool pointed = ui->input.moved && !ui->active && ui_is_over(ui, rect);
    if (row.pointer.held || (pointed && menu->nav == NAV_NONE)) {
        menu->selected = index;
    }
    row.selected = index == menu->selected;
    row.text = (TextStyle){
        .font = FONT_BOLD, .size = 17, .color = row.selected ? THEME_TEXT : THEME_TEXT_DIM};
    if (row.selected) {
        row.confirmed = menu->nav == NAV_CONFIRM || row.pointer.clicked;
        row.step = (menu->nav == NAV_RIGHT) - (menu->nav == NAV_LEFT);
        SDL_utf8strlcpy(menu->help, help ? help : "", sizeof menu->help);
        const Rect bar = rect_inset(rect, 0, 2);
        canvas_slant(ui->canvas, bar, 8, color_fade(THEME_ACCENT_DEEP, 0.9F), 0x3B3A6A30U);
        canvas_slant(ui->canvas, (Rect){bar.x, bar.y, 15, bar.h}, 8, THEME_GOLD, THEME_GOLD);
        if (menu->revealing) {
            reveal(menu, rect);
        }
    }
    Rect inner = rect_inset(rect, TEXT_LEFT - ROWS.x, 0);
    row.value = rect_cut_right(&inner, value_width);
    TextStyle style = row.text;
    style.font = row.selected ? FONT_DISPLAY : FONT_BOLD;
    style.size = row.selected ? 21 : 20;
    text_in(ui->canvas, inner, style, label);
    return row;
}

MenuRow menu_row(Menu *menu, const char *label, const char *help) {
    return add_row(menu, label, help, VALUE_WIDTH);
}

bool menu_action(Menu *menu, const char *label, const char *help) {
    return add_row(menu, label, help, 0).confirmed;
}

bool menu_toggle(Menu *menu, const char *label, const char *help, bool *value) {
    MenuRow row = add_row(menu, label, help, 90);
    const bool used = row.confirmed || row.step != 0;
    *value ^= used;
    ui_draw_switch(menu->ui->canvas, rect_centered(rect_cut_right(&row.value, 42), 42, 22), *value);
    text_in(menu->ui->canvas, row.value, row.text, *value ? "On" : "Off");
    return used;
}

bool menu_choice(Menu *menu, const char *label, const char *help, const char *const *names,
                 int count, int *index) {
    Canvas *canvas = menu->ui->canvas;
    MenuRow row = menu_row(menu, label, help);
    const Rect earlier = rect_cut_left(&row.value, 26);
    const Rect later = rect_cut_right(&row.value, 26);
    if (count < 1) {
        return false;
    }
    if (row.confirmed) {
        row.step = row.pointer.clicked && rect_contains(earlier, row.pointer.position) ? -1 : 1;
    }
    *index = (SDL_clamp(*index, 0, count - 1) + row.step + count) % count;
    const Color arrows = row.selected ? THEME_GOLD : THEME_TEXT_FAINT;
    ui_draw_arrow(canvas, rect_center(earlier), -6, 0, arrows);
    ui_draw_arrow(canvas, rect_center(later), 6, 0, arrows);
    row.text.align = ALIGN_CENTER;
    text_in(canvas, row.value, row.text, names[*index]);
    return row.step != 0;
}

bool menu_slider(Menu *menu, const char *label, const char *help, int32_t *value, MenuRange range) {
    MenuRow row = menu_row(menu, label, help);
    const Rect number = rect_cut_right(&row.value, 80);
    const Rect track = rect_inset(row.value, 8, 0);
    const int32_t step = SDL_max(range.step, 1);
    const int32_t before = *value;
    int32_t wanted = before + row.step * step;
    const float pressed_x = row.pointer.position.x - row.pointer.moved.x;
    if (row.pointer.button == SDL_BUTTON_LEFT && pressed_x >= row.value.x && pressed_x < number.x) {
        const int32_t steps = (range.max - range.min + step - 1) / step;
        wanted = range.min + step * ui_value_along(track, row.pointer.position.x, 0, steps);
    }
    *value = SDL_clamp(wanted, range.min, range.max);
    ui_draw_slider(menu->ui->canvas, track,
                   (float)(*value - range.min) / (float)(range.max - range.min),
                   row.selected ? THEME_GOLD : THEME_TEXT_DIM);
    row.text.align = ALIGN_RIGHT;
    text_printf(menu->ui->canvas, (Point){number.x + number.w, rect_center(number).y}, row.text,
                "%d%s", *value, range.unit ? range.unit : "");
    return *value != before;
}
