#include "engine/net/follower.h"

#include <math.h>

enum {
    SETTLED_SAMPLES = 24,
    SAMPLES_AN_OUTLIER = 16, // one in so many may be late without lengthening the lead
    SKIP_BEHIND_TICKS = 5,
    WAIT_AHEAD_TICKS = 20,
    LOST_AFTER_TICKS = 24, // a packet that is merely out of order has come by then
};
static const double MARGIN_TICKS = 0.9, CALM_TICKS = 0.25, RATE_A_TICK = 0.03, MAX_STEER = 0.08;
// Steering that keeps to one side is drift. Unless that is learnt, a fast clock would settle
// further ahead than a slow one, and take the deeper rollbacks.
static const double DRIFT_WEIGHT = 0.003, MAX_DRIFT = 0.02;
static const double PING_WEIGHT = 0.05, LOSS_WEIGHT = 0.005;

static void count_loss(Follower *follower, int32_t server_clock) {
    const SequenceWindow before = follower->heard;
    sequence_window_add(&follower->heard, server_clock);
    for (int32_t gain = 1; gain <= server_clock - before.newest && gain <= NET_SILENCE_TICKS;
         gain++) {
        const int32_t age = LOST_AFTER_TICKS - gain; // in the old window, of the one now judged
        const bool lost = age < 0 || !(before.seen >> age & 1);
        if (before.newest > 2 * LOST_AFTER_TICKS)
            follower->loss += (lost - follower->loss) * LOSS_WEIGHT;
    }
}

void follower_hear(Follower *follower, int32_t server_clock, Echo echo) {
    count_loss(follower, server_clock);
    const int32_t first = echo.sequence - echo.skipped;
    if (echo.sequence <= follower->echoed || echo.sequence > follower->sequence || first < 1 ||
        first <= follower->sequence - FOLLOWER_SENT)
        return;
    follower->echoed = echo.sequence;
    follower->offsets[follower->samples++ % FOLLOWER_SAMPLES] =
        server_clock - echo.held_ticks - follower->sent_at[first % FOLLOWER_SENT];
    // This is the eve of the next tick. On average a packet waits half a tick at either end, which
    // is the tick by which `time` has yet to advance.
    const double ping = follower->time - follower->sent_at[echo.sequence % FOLLOWER_SENT];
    follower->ping_ticks += (fmax(ping - echo.held_ticks, 0) - follower->ping_ticks) *
                            fmax(PING_WEIGHT, 1.0 / follower->samples);
}

// The largest offset but for a few outliers.
static double safe_offset(const Follower *follower) {
    const int count = follower->samples < FOLLOWER_SAMPLES ? follower->samples : FOLLOWER_SAMPLES;
    const int rank = count / SAMPLES_AN_OUTLIER;
    double largest[FOLLOWER_SAMPLES / SAMPLES_AN_OUTLIER + 1];
    for (int place = 0; place <= rank; place++)
        largest[place] = -HUGE_VAL;
    for (int i = 0; i < count; i++) {
        double offset = follower->offsets[i];
        for (int place = 0; place <= rank; place++) {
            const double smaller = fmin(offset, largest[place]);
            largest[place] = fmax(offset, largest[place]);
            offset = smaller;
        }
    }
    return largest[rank];
}

void follower_tick(Follower *follower, bool steady) {
    follower->time += (1 + follower->drift) / follower->rate;
    follower->sent_at[++follower->sequence % FOLLOWER_SENT] = follower->time;
    follower->rate = 1 + follower->drift;
    if (follower->samples == 0)
        return;
    // After a stall of its own the offsets are stale, but the server's clock says as much at once.
    const double wanted =
        fmax(follower->time + safe_offset(follower) + MARGIN_TICKS, follower->heard.newest + 1);
    const double behind = wanted - (follower->clock + 1);
    if (!steady || behind > SKIP_BEHIND_TICKS) {
        follower->clock = (int32_t)lround(fmin(wanted, NET_MAX_COUNT));
    } else if (behind >= -WAIT_AHEAD_TICKS) {
        follower->clock++;
        const double steer = fmin(fmax(fabs(behind) - CALM_TICKS, 0) * RATE_A_TICK, MAX_STEER);
        follower->rate += copysign(steer, behind);
        if (steer < MAX_DRIFT) // more is a change of lag
            follower->drift =
                fmax(fmin(follower->drift + copysign(steer, behind) * DRIFT_WEIGHT, MAX_DRIFT),
                     -MAX_DRIFT);
    }
}

bool follower_settled(const Follower *follower) {
    return follower->samples >= SETTLED_SAMPLES;
}
