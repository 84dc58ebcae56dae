// Inside takes: a run in the making.
#pragma once

#include "engine/analysis/take.h"

typedef struct {
    TakeRun run;
    State state;
    Events events; // of the last tick
    int player;
    int32_t rest_ticks; // since the buttons ran out
} TakeRunner;

// From `start`, carried over to `content`.
void take_runner_start(TakeRunner *runner, const Snapshot *start, Content *content, int player);
void take_runner_step(TakeRunner *runner, TakeTick tick);

// Once the buttons have run out: runs one more tick, or returns false if nothing more can land.
bool take_runner_rest(TakeRunner *runner, Buttons opponent);
