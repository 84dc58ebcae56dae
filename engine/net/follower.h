// A client's clock, which runs just so far ahead of the server's that a press made now arrives in
// time for its tick. The server echoes when each packet arrived; the follower aims at the lead with
// which nearly all recent ones would have been in time, loss and jitter included.
//
// It steers by asking for a slightly faster or slower tick. Only after a stall does it jump.
#pragma once

#include "engine/net/protocol.h"

enum { FOLLOWER_SAMPLES = 64, FOLLOWER_SENT = 512 };

// Starts as {.rate = 1}.
typedef struct {
    int32_t clock;    // the server's tick, by its clock, that this tick's press is meant for
    int32_t sequence; // of this tick's packet
    double rate;      // of the next tick: 1.02 is 2% faster
    double ping_ticks, loss;

    double drift;                     // how much faster the server's clock runs
    double time;                      // in ticks, with the drift but without the steering
    double sent_at[FOLLOWER_SENT];    // by sequence, wrapping
    double offsets[FOLLOWER_SAMPLES]; // the server's clock on arrival, less `time` at sending
    int32_t samples, echoed;
    SequenceWindow heard; // the server's clocks
} Follower;

void follower_hear(Follower *follower, int32_t server_clock, Echo echo);

// Begins a tick. Until `steady` nothing is on show, so the clock is simply set.
void follower_tick(Follower *follower, bool steady);

bool follower_settled(const Follower *follower);
