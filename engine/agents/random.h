// Repeatable random numbers (SplitMix64). The state is the seed at first, and any seed will do.
#pragma once

#include <stdint.h>

static inline uint64_t random_next(uint64_t *state) {
    uint64_t bits = *state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

// From 0 to `count` - 1.
static inline int32_t random_below(uint64_t *state, int32_t count) {
    return (int32_t)((random_next(state) >> 32) * (uint64_t)count >> 32);
}

// From 0 up to 1.
static inline double random_share(uint64_t *state) {
    return (double)(random_next(state) >> 11) / (double)(UINT64_C(1) << 53);
}
