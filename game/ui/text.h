// UTF-8 text on a canvas. Bytes that are not UTF-8 show as a replacement mark. The font has Latin,
// Greek and Cyrillic, the eight arrows, and · • × − – … ‹ ›.
#pragma once

#include "game/ui/canvas.h"

typedef enum { FONT_REGULAR, FONT_BOLD, FONT_DISPLAY, FONT_COUNT } Font;
typedef enum { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;

// Zero is the theme's body text: (TextStyle){.font = FONT_BOLD, .color = THEME_ACCENT}.
typedef struct {
    Font font;
    float size; // the em, in units
    Color color;
    Align align;
    float outline; // its width in units
    Color outline_color;
    bool shadow;
} TextStyle;

// One line, whose capitals are centred on `at.y`; `at.x` is its left, middle or right as `align`
// says. Returns its width. Each new size is rasterised anew, so animate in a few steps.
float text_draw(Canvas *canvas, Point at, TextStyle style, const char *text);
float text_printf(Canvas *canvas, Point at, TextStyle style, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

// One line, centred on the rectangle's height and ended with "…" if it is too wide.
float text_in(Canvas *canvas, Rect rect, TextStyle style, const char *text);

// Lines broken at spaces and newlines to the rectangle's width, from its top. The last line that
// fits ends with "…" if more follows; a height of 0 is no limit. Returns the height used.
float text_wrapped(Canvas *canvas, Rect rect, TextStyle style, const char *text);

float text_width(Canvas *canvas, TextStyle style, const char *text);
float text_wrapped_height(Canvas *canvas, float width, TextStyle style, const char *text);
float text_line_height(TextStyle style);

// How far the pen moves for one character after another (0 at the start).
float text_advance(Canvas *canvas, TextStyle style, uint32_t previous, uint32_t character);

// Hears of each visible text, whole, with its place as mouse positions go: how tests read a screen.
typedef void TextObserver(void *context, const char *text, Rect place);
void text_observe(Canvas *canvas, TextObserver *observer, void *context);
