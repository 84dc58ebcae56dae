// Two seeded mashers in a simulated online match, watched as a view would watch them.
#pragma once

#include "engine/net/simulated.h"
#include "tests/engine/masher.h"
#include "tests/engine/weapons.h"

typedef struct {
    Masher masher;
    Buttons held;
    Buttons *changes; // stb_ds: each new set of buttons that it held
    State shown;      // the last that its view was given
    int32_t shown_ticks;
    bool rolling_back;
} RallyPlayer;

typedef struct {
    SimulatedMatch match;
    RallyPlayer players[PLAYERS];
    int32_t mash_until; // a tick; from it on the players hold their `held`
} Rally;

// Both behind `quality`, with health that refills. Change the match, then start it. There is one at
// a time.
Rally *rally_prepare(uint64_t seed, LinkQuality quality, int32_t ticks);

// Takes over the content.
void rally_start(Rally *rally, Content *content);

// Ticks of player 1's client. After each, the view must have been shown the present.
void rally_run(Rally *rally, int32_t ticks);

// Runs until both clients have heard of the end.
void rally_finish(Rally *rally);

PredictorStatus rally_status(const Rally *rally, int player);
Timeline *rally_server(const Rally *rally);

// The match finished, each client has the server's every tick and final state, and the server
// applied each change that a player made, once and in order.
void rally_assert_agreed(const Rally *rally);

// A cmocka tear-down function.
int rally_close(void **state);
#define rally_test(function) cmocka_unit_test_teardown(function, rally_close)
