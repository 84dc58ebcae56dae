// Windows as files write them, and the frames that they come to in one state.
#pragma once

#include "engine/combo/tables.h"

typedef enum { EDGE_NONE, EDGE_FRAME, EDGE_PERCENT, EDGE_HIT, EDGE_END } EdgeKind;

typedef struct {
    EdgeKind kind;
    int32_t value; // the frame, the percentage or the offset
} Edge;

// `[]` is given, with both edges EDGE_NONE.
typedef struct {
    bool given;
    Edge from, to;
} WindowDef;

// The state that a window is worked out for, after its rate.
typedef struct {
    int32_t rate, frames, last_hit;
} WindowScale;

// "60%", "hit", "hit+2", "end-4". False if it is none of those or out of range.
bool edge_parse(const char *text, Edge *edge);

// A plain frame number at a play rate.
int32_t frame_at_rate(int32_t frame, int32_t rate);

int32_t edge_frame(Edge edge, WindowScale scale);

// Cut off at the state's end unless `past_end`. What comes out empty is no window.
ComboWindow window_frames(WindowDef window, WindowScale scale, bool past_end);
