// Turns clock readings into ticks at 60 a second, whatever the display does. It reads no clock.
// A loop sleeps for pacer_wait_ns, runs pacer_take_ticks ticks, draws and presents.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Time beyond this many ticks is given up after a stall, so that catching up cannot cause another.
enum { PACER_MAX_CATCH_UP_TICKS = 4 };

// Zero it to begin: the first tick is due at once.
typedef struct {
    bool started;
    int64_t due_ns;   // of the next tick
    int64_t frame_ns; // when the latest frame began
} Pacer;

// How many ticks to run now. `rate` is 1 for normal speed, 0.25 for slow motion, 1.01 to gain on
// another machine's clock.
int pacer_take_ticks(Pacer *pacer, int64_t now_ns, double rate);

// How long to sleep: until the next tick, or for one frame if slow motion puts that far off.
int64_t pacer_wait_ns(const Pacer *pacer, int64_t now_ns);
