// The buttons, tick by tick, with which a player makes an input.
#pragma once

#include "engine/combo/tables.h"

// A motion that repeats a direction needs a tick between the two.
enum { GESTURE_MAX_TICKS = 2 * COMBO_MAX_MOTION };

typedef struct {
    Buttons ticks[GESTURE_MAX_TICKS]; // the last has the press
    int32_t count;
} Gesture;

// The quickest way to make `input` for `facing` (+1 is right). An input that needs no press gives
// one tick: with the button for a hold, else empty.
Gesture gesture_for(const ComboInput *input, int facing);
