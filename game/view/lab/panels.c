#include "game/view/lab/panels.h"

#define MARK_RADIUS 7.5F

Rect panel_begin(Canvas *canvas, Rect rect, const char *title, const char *remark) {
    canvas_rect(canvas, rect, THEME_GLASS);
    canvas_gradient_across(canvas, (Rect){rect.x, rect.y, rect.w, 2}, THEME_ACCENT,
                           color_fade(THEME_ACCENT_DEEP, 0.1F));
    Rect rest = rect_inset(rect, 10, 3);
    Rect head = rect_cut_top(&rest, 22);
    const TextStyle style = {FONT_DISPLAY, 13, .color = THEME_GOLD};
    rect_cut_left(&head, text_in(canvas, head, style, title) + 10);
    text_in(canvas, head, (TextStyle){FONT_BOLD, 13, THEME_TEXT_DIM, .align = ALIGN_RIGHT}, remark);
    return rest;
}

float panel_buttons(Canvas *canvas, Point at, Buttons buttons) {
    static const char *const letters[] = {
        [BUTTON_LIGHT] = "L",       [BUTTON_HEAVY] = "H",        [BUTTON_SOUL] = "S",
        [BUTTON_SWITCH_LEFT] = "‹", [BUTTON_SWITCH_RIGHT] = "›", [BUTTON_DODGE] = "D",
        [BUTTON_BLOCK] = "B"};
    float width = 0;
    for (Button button = 0; button <= BUTTON_BLOCK; button++) {
        if (!buttons_has(buttons, button))
            continue;
        const Point center = {at.x + width + MARK_RADIUS, at.y};
        canvas_circle(canvas, center, MARK_RADIUS, theme_button_color(button));
        text_draw(canvas, center, (TextStyle){FONT_BOLD, 11, THEME_INK, .align = ALIGN_CENTER},
                  letters[button]);
        width += 2 * MARK_RADIUS + 2;
    }
    return width;
}

void panel_arrow(Canvas *canvas, Point center, uint8_t numpad, Color color) {
    static const Point shape[] = {{7, 0},    {0, 5.5F},  {0, -5.5F}, {1, -1.8F},
                                  {1, 1.8F}, {-6, 1.8F}, {-6, -1.8F}};
    const int column = (numpad - 1) % 3 - 1;
    const int row = 1 - (numpad - 1) / 3;
    if (column == 0 && row == 0) {
        canvas_circle(canvas, center, 2, color_fade(color, 0.5F));
        return;
    }
    const float length = hypotf((float)column, (float)row);
    const Point along = {(float)column / length, (float)row / length};
    Point points[SDL_arraysize(shape)];
    for (size_t i = 0; i < SDL_arraysize(shape); i++)
        points[i] = (Point){center.x + shape[i].x * along.x - shape[i].y * along.y,
                            center.y + shape[i].x * along.y + shape[i].y * along.x};
    canvas_polygon(canvas, points, 3, color);
    canvas_polygon(canvas, points + 3, 4, color);
}

Color panel_advantage_color(int32_t advantage) {
    return advantage > 0 ? THEME_INFO : advantage < 0 ? THEME_ERROR : THEME_TEXT;
}

void panel_advantage_text(int32_t advantage, char *text, size_t size) {
    snprintf(text, size, "%s%d", advantage > 0 ? "+" : advantage < 0 ? "−" : "", abs(advantage));
}
