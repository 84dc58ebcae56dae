// A client's timeline: confirmed ticks, and after them guessed ones up to the present. The guess is
// that the server applies this player's changes as asked and that the opponent keeps holding what
// they held. When a guess proves wrong, the timeline goes back to it and runs to the present again.
#pragma once

#include "engine/net/protocol.h"

// What a correction changed, by the first that applies.
typedef enum { SYNC_HIT, SYNC_COMBO_STEP, SYNC_POSITION, SYNC_KIND_COUNT } SyncKind;

typedef struct {
    int32_t rollbacks, depth_ticks; // how many, and how far the latest went back
    int64_t rerun_ticks;            // in all
    int32_t sync_errors[SYNC_KIND_COUNT];
    int32_t mismatches, snapshots; // confirmed states that failed their check, and mends
} PredictionCounts;

typedef enum {
    SHOW_TICK,     // the next tick
    SHOW_ROLLBACK, // `ticks` back: reruns and a correction follow
    SHOW_RERUN,    // a tick that is run again, or skipped over to catch up
    SHOW_CORRECT,  // the state that replaces the one on show
    SHOW_CONFIRM,  // the newest state that can no longer change
} ShowKind;

typedef struct {
    ShowKind kind;
    int32_t ticks; // of a rollback; for a rerun, how far it lies behind the present
    Content *content;
    const State *state;
    const Events *events; // of a tick or a rerun
} Show;

// Starts as {0}, which shows nothing.
typedef struct {
    void (*show)(void *context, const Show *show);
    void *context;
} Viewer;

// A tick from the server that the timeline has yet to reach.
typedef struct {
    NetTick tick;
    Content *data;   // owned: what a reload takes
    State *snapshot; // owned: replaces the state before the tick
    bool checked;
    uint32_t check;
} ArrivedTick;

// Starts as {0} but for `player` and `viewer`; the timeline comes when the match starts.
typedef struct {
    int player;
    Viewer viewer;
    Timeline *timeline;
    int32_t confirmed;     // the first tick that may still change
    ArrivedTick *arrived;  // stb_ds: from `confirmed` on
    ButtonChange *changes; // stb_ds: this player's that are not yet confirmed
    int32_t first_change;  // the number of the first of those
    Buttons held[PLAYERS]; // on the last confirmed tick
    bool out_of_step;      // a check has failed, and none has passed since
    PredictionCounts counts;
} Prediction;

void prediction_free(Prediction *prediction);

// The first tick that has not come from the server.
int32_t prediction_received(const Prediction *prediction);

// Takes in what has arrived and runs until tick `present` is next, which may be no new tick at
// all. False if the server has pressed this player's buttons for them or outrun the timeline.
bool prediction_run(Prediction *prediction, int32_t present);

// Confirms all that has arrived and drops the guesses, as a match ends.
void prediction_finish(Prediction *prediction);
