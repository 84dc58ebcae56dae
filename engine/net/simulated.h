// A whole online match in memory: the real authority and two real predictors, each with a clock of
// its own, joined by simulated links. It serves `rekka play --lag`, the tests and the benchmarks.
#pragma once

#include "engine/net/authority.h"
#include "engine/net/link.h"
#include "engine/net/predictor.h"

// One player's end. The first four may change at any time.
typedef struct {
    LinkQuality quality;
    double drift; // of its clock against the server's: 0.01 is 1% fast
    bool stalled; // it runs no ticks, and never makes them up
    // Asked on each of its ticks once the match is about to start; NULL holds nothing.
    Buttons (*buttons)(void *context, int player, const Timeline *timeline);
    void *context;
    Viewer viewer;
    const Timeline *script;

    Predictor *predictor;
    Link up, down;
    double due_ms;
    bool closed; // by the server
} SimulatedClient;

// Fill in the options, the seed and the clients' settings, then start it. It must not move after.
typedef struct {
    Options options;
    int32_t ticks; // as in AuthorityOptions
    uint64_t seed;
    SimulatedClient clients[PLAYERS];
    bool server_stalled;
    void (*log)(void *context, const char *text); // gets player 1's context; may be NULL

    Authority *authority; // its peers 0 and 1 are the players; what it sends to others is lost
    double now_ms, server_due_ms;
} SimulatedMatch;

// Joins both players, in order, and runs up to the match's first tick or an ending. False, with
// nothing to free, if the content is too large to send.
bool simulated_start(SimulatedMatch *match, Content *content);
void simulated_free(SimulatedMatch *match);

// Runs everything up to and including player 1's next tick.
void simulated_tick(SimulatedMatch *match);
