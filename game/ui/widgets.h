// Mouse widgets for tools. Each fills the rectangle it is given: THEME_ROW_HEIGHT suits them. To
// show a value as inherited or a widget as unavailable, draw it under canvas_fade.
#pragma once

#include "game/ui/ui.h"

// What happened to a value this frame. One drag or one spell of typing is many `changed` and then
// one `finished`, which is the moment to close an undo step.
typedef struct {
    bool changed, finished;
} UiEdit;

typedef enum { UI_PLAIN, UI_PRIMARY, UI_SELECTED, UI_QUIET, UI_DISABLED } UiLook;

// True when clicked.
bool ui_button(Ui *ui, Rect rect, const char *label, UiLook look);

// A switch, and a label (which may be empty) to its right. True when it changed.
bool ui_toggle(Ui *ui, Rect rect, const char *label, bool *value);

// Choices side by side. True when it changed.
bool ui_tabs(Ui *ui, Rect rect, const char *const *labels, int count, int *index);

UiEdit ui_slider(Ui *ui, UiId id, Rect rect, int32_t *value, int32_t min, int32_t max);

// Zero it to begin at the top.
typedef struct {
    float offset, content_height;
    float top;
} UiScroll;

// Returns the content's rectangle, moved by the scroll. Cut rows off its top with rect_cut_top, and
// hand what is left to ui_scroll_end, which learns the content's height from it.
Rect ui_scroll_begin(Ui *ui, UiId id, Rect rect, UiScroll *scroll);
void ui_scroll_end(Ui *ui, UiScroll *scroll, Rect rest);

// A small solid arrowhead that points along (dx, dy).
void ui_draw_arrow(Canvas *canvas, Point center, float dx, float dy, Color color);
void ui_draw_switch(Canvas *canvas, Rect rect, bool on);
void ui_draw_slider(Canvas *canvas, Rect track, float share, Color knob);

// The value that the mouse points at along a track.
int32_t ui_value_along(Rect track, float x, int32_t min, int32_t max);
