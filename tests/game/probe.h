// A screen that plays nothing and notes all that the App does to it.
#pragma once

#include "tests/game/driver.h"

enum { PROBE_MAX_TICKS = 1024 };

typedef struct {
    Screen screen;
    bool paused;        // takes no input
    bool asks_to_leave; // shows a dialog instead of agreeing
    bool asking, option;
    int ticks, ticks_when_drawn;
    Buttons taken[LOCAL_PLAYERS][PROBE_MAX_TICKS];
    int notices[NOTICE_UNCOVERED + 1];
    void (*draw)(App *app);
    int *destroyed; // counted, if not NULL
} Probe;

Probe *probe_create(void);

// Opens the driver on a new probe, and runs it until it takes events.
Probe *probe_open(App **app);

// What the player held on the latest tick.
Buttons probe_held(const Probe *probe, int player);

int probe_presses(const Probe *probe, int player, Button button);
