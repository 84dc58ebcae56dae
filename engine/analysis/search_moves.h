// Inside the route search: everything that the attacker can do from one decision point. A move is a
// wait, perhaps one input, and the ticks up to the next contact or choice.
#pragma once

#include "engine/analysis/search_ceiling.h"

typedef struct {
    const SearchPoint *to; // normalized
    int32_t damage;
    bool touches, spends_meter;
    // With a log: `ticks` of buttons, of which the one at `gesture_tick` ends `gesture`, if any.
    int32_t ticks, gesture_tick;
    const Gesture *gesture;
} SearchMove;

typedef struct {
    void (*take)(void *context, const SearchMove *move);
    void *context;
    Cutoff *cutoff; // attacks that do not pass it are not tried
    Buttons **log;  // NULL, or an stb_ds array in which to keep the attacker's buttons
} MoveSink;

// Gives each move that keeps the combo (or block string) alive to the sink, always in the same
// order. Returns how many ticks it simulated.
int64_t search_moves(const Space *space, const Ceilings *ceilings, const SearchPoint *from,
                     const MoveSink *sink);
