#include "game/ui/theme.h"

static const struct {
    const char *label;
    Color color;
} buttons[BUTTON_COUNT] = {
    [BUTTON_LIGHT] = {"Light", 0x58C4FFFFU},
    [BUTTON_HEAVY] = {"Heavy", 0xFFB23EFFU},
    [BUTTON_SOUL] = {"Soul", 0xE56BFFFFU},
    [BUTTON_DODGE] = {"Dodge", 0x5FDB95FFU},
    [BUTTON_BLOCK] = {"Block", 0x9AA8D8FFU},
    [BUTTON_SWITCH_LEFT] = {"Switch left", 0xFF8095FFU},
    [BUTTON_SWITCH_RIGHT] = {"Switch right", 0xFF8095FFU},
    [BUTTON_LEFT] = {"Left", THEME_TEXT},
    [BUTTON_RIGHT] = {"Right", THEME_TEXT},
    [BUTTON_UP] = {"Jump", THEME_TEXT},
    [BUTTON_DOWN] = {"Crouch", THEME_TEXT},
};

Color theme_button_color(Button button) {
    return buttons[button].color;
}

const char *theme_button_label(Button button) {
    return buttons[button].label;
}

void theme_panel(Canvas *canvas, Rect rect, Color fill) {
    canvas_rounded(canvas, rect, THEME_RADIUS + 2, fill);
    canvas_outline(canvas, rect, THEME_RADIUS + 2, 1, THEME_BORDER);
}
