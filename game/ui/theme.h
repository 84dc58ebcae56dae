// The one look: ink and indigo panels, an ember accent, and a colour for each button.
#pragma once

#include "engine/combo/buttons.h"
#include "game/ui/canvas.h"

#define THEME_INK 0x0B0A16FFU     // the darkest ground, outlines and wells
#define THEME_SURFACE 0x141328FFU // a tool's background
#define THEME_PANEL 0x1C1B36FFU
#define THEME_GLASS 0x121126DCU   // a panel over the fight
#define THEME_CONTROL 0x2B2A50FFU // a button at rest
#define THEME_HOVER 0x3B3A6AFFU
#define THEME_BORDER 0x3A3862FFU
#define THEME_SHADOW 0x05040CB4U

#define THEME_TEXT 0xF3EEE6FFU
#define THEME_TEXT_DIM 0xA9A5C6FFU
#define THEME_TEXT_FAINT 0x716E96FFU

#define THEME_ACCENT 0xFF7A33FFU
#define THEME_ACCENT_DEEP 0xD93A2BFFU
#define THEME_GOLD 0xFFC95CFFU
#define THEME_GOOD 0x5FDB95FFU
#define THEME_WARNING 0xFFC24BFFU
#define THEME_ERROR 0xFF5C6CFFU
#define THEME_INFO 0x6DB8FFFFU

#define THEME_TEXT_SIZE 15.0F
#define THEME_SMALL_SIZE 13.0F
#define THEME_ROW_HEIGHT 26.0F // of a button or field
#define THEME_RADIUS 5.0F

// The same everywhere: hints, input history, the move list and the graph's edges.
Color theme_button_color(Button button);

// As a player reads it: "Switch left".
const char *theme_button_label(Button button);

// A rounded panel with a border.
void theme_panel(Canvas *canvas, Rect rect, Color fill);
