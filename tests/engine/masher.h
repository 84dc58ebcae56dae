// A seeded player who closes in and presses everything, about ten times a second.
#pragma once

#include "engine/sim/state.h"

typedef struct {
    uint64_t random;
    Buttons held;
} Masher;

Masher masher_start(uint64_t seed);
Buttons masher_next(Masher *masher, const State *state, int player);

// From 0 to `count` - 1.
uint32_t masher_random(Masher *masher, uint32_t count);
