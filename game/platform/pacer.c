#include "game/platform/pacer.h"

#include <math.h>

#include "engine/combo/buttons.h"
#include "game/platform/clock.h"

#define FRAME_NS (NS_PER_SECOND / TICKS_PER_SECOND)
#define SLOWEST_RATE 0.01

// A 59.94 Hz display holds each frame back a little more, until two ticks fall into one. So a loop
// that keeps coming late moves the schedule instead, by at most 0.3%.
#define LATE_NS (FRAME_NS / 4)
#define SLIP_NS (FRAME_NS * 3 / 1000)

int pacer_take_ticks(Pacer *pacer, int64_t now_ns, double rate) {
    const int64_t frame_ns = FRAME_NS;
    const int64_t period_ns = llround((double)frame_ns / fmax(rate, SLOWEST_RATE));
    if (!pacer->started) {
        *pacer = (Pacer){.started = true, .due_ns = now_ns};
    } else if (pacer->due_ns > now_ns + period_ns) {
        pacer->due_ns = now_ns; // slow motion has just ended
    }
    pacer->frame_ns = now_ns;
    const int64_t late_ns = now_ns - pacer->due_ns;
    if (late_ns < 0) {
        return 0;
    }
    const int64_t ticks = late_ns / period_ns + 1;
    const int most = (int)ceil(PACER_MAX_CATCH_UP_TICKS * fmax(rate, 1));
    if (ticks > most) {
        pacer->due_ns = now_ns + period_ns;
        return most;
    }
    // A caller that sets its own rate is following another clock, and must not be second-guessed.
    const bool slips = ticks == 1 && late_ns > LATE_NS && period_ns == FRAME_NS;
    pacer->due_ns += ticks * period_ns + (slips ? SLIP_NS : 0);
    return (int)ticks;
}

int64_t pacer_wait_ns(const Pacer *pacer, int64_t now_ns) {
    const bool far_off = pacer->due_ns - pacer->frame_ns > FRAME_NS + LATE_NS;
    const int64_t wake_ns = far_off ? pacer->frame_ns + FRAME_NS : pacer->due_ns;
    return pacer->started && wake_ns > now_ns ? wake_ns - now_ns : 0;
}
