// A state's frames as its document gives them, mistakes and all, and changing them. Every frame
// here is one that is played: after the state's rate.
#pragma once

#include "engine/content/windows.h"
#include "engine/sim/tables.h"
#include "game/editor/slot.h"

typedef struct {
    WindowScale scale; // has its length
    int32_t grace, cooldown;
    int32_t hit_count;
    ComboWindow hits[MAX_HITS];
    ComboWindow cancel;
} Timing;

Timing timing_of(const Slot *state);

// Its two edges as they are written, even outside the state or reversed. All zero for no window.
ComboWindow timing_window(const Timing *timing, const Node *window);

// The frames on which a branch applies: its own window, else the cancel window and the grace.
ComboWindow timing_branch_window(const Timing *timing, const Slot *branch);

// These keep the state valid: a hit stays between its neighbours, and the end after the last hit.
void timing_set_length(const Slot *state, const Timing *timing, int32_t frames);
void timing_move_hit(const Slot *state, const Timing *timing, int32_t hit, int32_t frame);

// On the first free frame from `frame` on. Returns its index, or -1 if there is no room.
int32_t timing_add_hit(const Slot *state, const Timing *timing, int32_t frame);
void timing_remove_hit(const Slot *state, int32_t hit);

// Each edge keeps its kind, so "hit+2" moved on by one is "hit+3".
void timing_set_window(const Slot *window, const Timing *timing, ComboWindow frames);
