// Inside the timeline: lanes, and the bars that are dragged along them.
#pragma once

#include "game/editor/editor.h"
#include "game/editor/timing.h"

#define LANE_HEIGHT 20.0F
#define LANE_LABEL_WIDTH 150.0F
#define LANE_GRIP_WIDTH 7.0F

typedef struct {
    Editor *editor;
    Slot state;
    Timing timing;
    Rect rest;
    const Track *track;
    int32_t last_frame; // that any lane reaches
    int lane;
} Lanes;

typedef enum { GRIP_NONE, GRIP_BODY, GRIP_START, GRIP_END } Grip;

typedef struct {
    Grip grip;
    bool pressed, dragging, right_clicked;
    ComboWindow frames; // where the drag has taken it
} BarDrag;

typedef struct {
    const char *label, *text; // beside the lane, and in the bar before its frames
    Color color;
    ComboWindow frames;
    bool past_end, selected;
} WindowLane;

// Between frames and the canvas.
float lanes_x(const Lanes *lanes, int32_t frame);
int32_t lanes_frame_at(const Lanes *lanes, float x);
Rect lanes_bar(const Lanes *lanes, Rect lane, ComboWindow frames);

// What the mouse does to a bar and its two ends.
BarDrag lanes_drag(const Lanes *lanes, UiId id, Rect bar, ComboWindow frames);

// Draws the next lane's label, and returns the rest of it.
Rect lanes_begin(Lanes *lanes, const char *label, Color color, bool selected);

void lanes_paint_bar(Canvas *canvas, Rect bar, Color color, bool faint, const char *text);
void lanes_paint_grip(Canvas *canvas, Rect bar, float x, Color color);

// A lane with a window to drag. Returns whether it was pressed.
bool lanes_window(Lanes *lanes, const Slot *slot, const WindowLane *look);
