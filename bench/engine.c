// A tick and a rollback, on the shipped weapons, with both players mashing at close range.
#include <stdlib.h>

#include "bench/bench.h"
#include "engine/timeline/timeline.h"
#include "tests/engine/masher.h"

enum { TICKS = 1 << 18, RUNS = 51, ROLLBACK_TICKS = 8, ROLLBACKS = 20000 };

typedef struct {
    Buttons held[PLAYERS];
} TickInput;

static State start_state(const Tables *tables) {
    Setup setup = sim_default_setup(tables);
    setup.options.refill_health = true;
    return sim_start(tables, &setup);
}

// Returns the hits and blocks a second that these inputs give, which shows how busy they are.
static double make_inputs(const Tables *tables, TickInput *inputs) {
    State state = start_state(tables);
    Masher mashers[PLAYERS] = {masher_start(1), masher_start(2)};
    Events events;
    int contacts = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        for (int player = 0; player < PLAYERS; player++)
            inputs[tick].held[player] = masher_next(&mashers[player], &state, player);
        sim_step(tables, &state, inputs[tick].held, &events);
        for (int32_t i = 0; i < events.count; i++)
            contacts += events.items[i].kind == EVENT_HIT || events.items[i].kind == EVENT_BLOCKED;
    }
    return (double)contacts * TICKS_PER_SECOND / TICKS;
}

static double time_ticks(const Tables *tables, const TickInput *inputs) {
    State state = start_state(tables);
    Events events;
    const double start = bench_seconds();
    for (int tick = 0; tick < TICKS; tick++)
        sim_step(tables, &state, inputs[tick].held, &events);
    return (bench_seconds() - start) / TICKS;
}

// Each rollback moves on by one tick, as a client's do.
static double time_rollbacks(Content *content, const TickInput *inputs) {
    const State state = start_state(&content->tables);
    Timeline *timeline = timeline_create(content, &state);
    const double start = bench_seconds();
    for (int32_t first = 0; first < ROLLBACKS; first++) {
        timeline_seek(timeline, first);
        for (int32_t tick = first; tick < first + ROLLBACK_TICKS; tick++)
            timeline_play(timeline, inputs[tick].held);
    }
    const double seconds = (bench_seconds() - start) / ROLLBACKS;
    timeline_destroy(timeline);
    return seconds;
}

void bench_engine(void) {
    Content *content = bench_content();
    TickInput *inputs = memory_alloc(TICKS * sizeof *inputs);
    const double contacts = make_inputs(&content->tables, inputs);
    double ticks[RUNS];
    double rollbacks[RUNS];
    for (int run = 0; run < RUNS; run++) {
        ticks[run] = time_ticks(&content->tables, inputs);
        rollbacks[run] = time_rollbacks(content, inputs);
    }
    bench_target("one tick of a busy fight", bench_percentile(ticks, RUNS, 50) * 1e9, "ns", AT_MOST,
                 100);
    bench_figure("  hits and blocks in that fight", contacts, "a second");
    bench_target("restore and an 8-tick rollback with snapshots",
                 bench_percentile(rollbacks, RUNS, 50) * 1e6, "us", AT_MOST, 2);
    free(inputs);
}
