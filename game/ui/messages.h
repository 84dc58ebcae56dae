// Telling the user something without stopping them.
#pragma once

#include "game/ui/ui.h"

typedef enum { TONE_INFO, TONE_GOOD, TONE_WARNING, TONE_ERROR } Tone;

Color tone_color(Tone tone);

// Shown over every screen for as long as it takes to read. Call it once, from anywhere.
void ui_toast(Ui *ui, Tone tone, const char *format, ...) __attribute__((format(printf, 3, 4)));

// Shown while the mouse rests on the area. Call it each frame; NULL or "" shows nothing.
void ui_tooltip(Ui *ui, Rect rect, const char *text);

// A notice that stays for as long as it is drawn, as wide as `rect` and from its top. `title` may
// be NULL. Long text is cut at rect.h, unless that is 0. Returns its height.
float banner_draw(Canvas *canvas, Rect rect, Tone tone, const char *title, const char *text);
