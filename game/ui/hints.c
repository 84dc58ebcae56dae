#include "game/ui/hints.h"

#include "game/ui/theme.h"

#define CAP_HEIGHT 22.0F
#define LABEL_GAP 6.0F
#define HINT_GAP 16.0F

static const TextStyle cap_text = {.font = FONT_BOLD, .size = 13, .align = ALIGN_CENTER};
static const TextStyle label_text = {.size = 14, .color = THEME_TEXT_DIM, .shadow = true};

Hint hint_for_button(const Input *input, int player, Button button) {
    Hint hint = {.label = theme_button_label(button),
                 .color = button < BUTTON_LEFT ? theme_button_color(button) : 0};
    SDL_utf8strlcpy(hint.key, input_label(input, player, button), sizeof hint.key);
    return hint;
}

float key_cap_width(Canvas *canvas, const char *key) {
    return fmaxf(text_width(canvas, cap_text, key) + 12, CAP_HEIGHT);
}

float key_cap_draw(Canvas *canvas, Point at, const char *key, Color color) {
    const Rect cap = {at.x, at.y - CAP_HEIGHT / 2, key_cap_width(canvas, key), CAP_HEIGHT};
    const Color face = color ? color : THEME_HOVER;
    TextStyle style = cap_text;
    style.color = color ? THEME_INK : THEME_TEXT;
    canvas_rounded(canvas, cap, THEME_RADIUS, color_mix(face, THEME_INK, 0.45F));
    canvas_rounded(canvas, (Rect){cap.x, cap.y, cap.w, cap.h - 2}, THEME_RADIUS, face);
    text_draw(canvas, (Point){rect_center(cap).x, at.y - 1}, style, key);
    return cap.w;
}

float hints_draw(Canvas *canvas, Point at, Align align, const Hint *hints, int count) {
    float width = -HINT_GAP;
    for (int i = 0; i < count; i++) {
        width += key_cap_width(canvas, hints[i].key) + LABEL_GAP +
                 text_width(canvas, label_text, hints[i].label) + HINT_GAP;
    }
    at.x -= width * (float)align / 2;
    for (int i = 0; i < count; i++) {
        at.x += key_cap_draw(canvas, at, hints[i].key, hints[i].color) + LABEL_GAP;
        at.x += text_draw(canvas, at, label_text, hints[i].label) + HINT_GAP;
    }
    return width;
}

int hints_draw_buttons(Ui *ui, Point at, const Hint *hints, int count) {
    int clicked = -1;
    for (int i = 0; i < count; i++) {
        const float width = hints_draw(ui_canvas(ui), at, ALIGN_LEFT, &hints[i], 1);
        const Rect rect = {at.x, at.y - CAP_HEIGHT / 2, width, CAP_HEIGHT};
        if (ui_pointer(ui, ui_id(hints[i].label, i), rect).clicked) {
            clicked = i;
        }
        at.x += width + HINT_GAP;
    }
    return clicked;
}
