// Online play, alone: the real client and server behind a simulated link, against a dummy or the
// CPU, with switches to compare prediction and blending.
#pragma once

#include "engine/net/simulated.h"
#include "game/screens/online_fight.h"

enum { LAG_MAX_MS = 1000, LAG_MAX_JITTER_MS = 500, LAG_USUAL_MS = 150 };

typedef enum {
    LAG_DUMMY_STANDS,
    LAG_DUMMY_BLOCKS,
    LAG_DUMMY_JUMPS,
    LAG_FIRST_CPU, // plus a CpuLevel
} LagOpponent;

// NULL, after a message, if the App has no weapons or they are too large to send.
Screen *lag_open(App *app, LinkQuality quality, int opponent);

// For tests and benchmarks.
OnlineFight *lag_fight(Screen *screen);
SimulatedMatch *lag_match(Screen *screen);
