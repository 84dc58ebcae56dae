// Whole matches between two CPUs, for tests and the tournament.
#pragma once

#include "engine/agents/cpu.h"

typedef struct {
    CpuLevel level;
    uint8_t weapon;
} Duelist;

typedef struct {
    int winner; // 0, 1, or NO_PLAYER for a draw
    int32_t ticks, rounds, timeouts;
    int32_t events[PLAYERS][EVENT_KIND_COUNT]; // how many of each
    int32_t best_combo_damage[PLAYERS];
} Duel;

// Best of three. Both are given the routes.
Duel duel_play(Content *content, const Duelist duelists[PLAYERS], uint64_t seed,
               const Route *routes, int32_t route_count);
