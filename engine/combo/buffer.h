// The input buffer: the presses that wait to act, and the directions that led up to them.
#pragma once

#include "engine/combo/tables.h"

typedef struct {
    uint16_t since_ticks; // since it was made, frozen or not
    uint16_t age_ticks;   // those of them that count against the weapon's `buffer`
} ComboPress;

// All zero is an empty buffer with nothing held.
typedef struct {
    // For light, heavy and soul: the directions up to the press, as in ComboInput.motion.
    uint64_t motions[3];
    uint64_t directions; // the latest held directions, likewise but as if facing right
    uint64_t frozen;     // bit n: the fighter was frozen n ticks ago
    uint16_t direction_ticks[COMBO_MAX_MOTION]; // how long each of `directions` was held
    ComboPress presses[ACTION_BUTTON_COUNT];    // zero unless in `waiting`
    Buttons held, waiting;
    uint32_t unused; // in place of padding, so that equal buffers are equal bytes
} ComboBuffer;

// Starts a tick. Returns the action buttons newly pressed, for the caller to add.
Buttons combo_buffer_tick(ComboBuffer *buffer, Buttons held, bool frozen);

// Ages the waiting presses among `aging`, and returns those whose time is up.
Buttons combo_buffer_age(ComboBuffer *buffer, Buttons aging, int32_t buffer_ticks);

void combo_buffer_add(ComboBuffer *buffer, Button button, int facing, int32_t motion_ticks);
void combo_buffer_remove(ComboBuffer *buffer, Buttons buttons);

// The newest press of `among`, which must hold a waiting one.
Button combo_buffer_newest(const ComboBuffer *buffer, Buttons among);

// The waiting presses close enough to `button`'s to make a chord with it.
Buttons combo_buffer_partners(const ComboBuffer *buffer, Button button);

// Whether the waiting press of `button`, with `partners` beside it, is `input`.
bool combo_buffer_matches(const ComboBuffer *buffer, const ComboInput *input, Button button,
                          Buttons partners);

// How many ticks ago the fighter's own clock, which stops while it is frozen, stood `frames` back.
int32_t combo_buffer_ticks_ago(const ComboBuffer *buffer, int32_t frames);
