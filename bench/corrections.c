// What a player sees of corrections: two CPUs fight over a simulated link, watched through the
// view.
#include <stdio.h>

#include "bench/bench.h"
#include "engine/agents/cpu.h"
#include "engine/net/simulated.h"
#include "game/screens/online_fight.h"

enum { MINUTES = 5, TICKS = MINUTES * 60 * TICKS_PER_SECOND };

typedef struct {
    double corrections_a_minute;
    double largest_jump; // pixels that a fighter is drawn to move in a tick, beyond its true motion
} Seen;

static Buttons cpu_plays(void *context, int player, const Timeline *timeline) {
    return cpu_buttons(((Cpu **)context)[player], timeline_content(timeline),
                       timeline_state(timeline));
}

static double largest_jump(const OnlineFight *fight, Point drawn[PLAYERS]) {
    Timeline *timeline = fight->session->timeline;
    const State before = timeline_snapshot(timeline, timeline_tick(timeline) - 1).state;
    double largest = 0;
    for (int player = 0; player < PLAYERS; player++) {
        const Fighter *from = &before.fighters[player];
        const Fighter *to = &timeline_state(timeline)->fighters[player];
        const Point feet = fight_view_feet(fight->session->view, player);
        largest =
            fmax(largest, hypot(feet.x - drawn[player].x - (double)(to->x - from->x) / SUBPIXELS,
                                feet.y - drawn[player].y - (double)(to->y - from->y) / SUBPIXELS));
        drawn[player] = feet;
    }
    return largest;
}

static Seen watch(App *app, LinkQuality quality, bool blending) {
    Cpu *cpus[PLAYERS] = {cpu_create(CPU_NORMAL, 0, 1), cpu_create(CPU_NORMAL, 1, 2)};
    OnlineFight fight = {.app = app, .no_blending = !blending};
    const SimulatedClient client = {quality, .buttons = cpu_plays, .context = cpus};
    SimulatedMatch match = {.options.refill_health = true, .seed = 1, .clients = {client, client}};
    match.clients[0].viewer = online_fight_viewer(&fight);
    simulated_start(&match, bench_content());
    fight.predictor = match.clients[0].predictor;
    online_fight_follow(&fight);
    online_fight_prepare(&fight);
    Seen seen = {0};
    Point drawn[PLAYERS] = {0};
    largest_jump(&fight, drawn);
    for (int tick = 0; tick < TICKS; tick++) {
        simulated_tick(&match);
        seen.largest_jump = fmax(seen.largest_jump, largest_jump(&fight, drawn));
    }
    const PredictionCounts counts = predictor_status(fight.predictor).counts;
    for (int kind = 0; kind < SYNC_KIND_COUNT; kind++)
        seen.corrections_a_minute += (double)counts.sync_errors[kind] / MINUTES;
    online_fight_close(&fight);
    simulated_free(&match);
    for (int player = 0; player < PLAYERS; player++)
        cpu_destroy(cpus[player]);
    return seen;
}

void bench_corrections(void) {
    static const LinkQuality links[] = {
        {50, 5, .loss_percent = 0}, {150, 20, .loss_percent = 2}, {300, 40, .loss_percent = 20}};
    App *app = app_open(&(AppOptions){.headless = true, .default_settings = true});
    for (size_t i = 0; i < SDL_arraysize(links); i++) {
        char what[96];
        snprintf(what, sizeof what, "visible corrections at %d ms, %d ms jitter, %d%% loss",
                 links[i].lag_ms, links[i].jitter_ms, links[i].loss_percent);
        const Seen blended = watch(app, links[i], true);
        bench_figure(what, blended.corrections_a_minute, "a minute");
        bench_figure("  largest jump in a frame, without blending",
                     watch(app, links[i], false).largest_jump, "px");
        bench_figure("  largest jump in a frame, with blending", blended.largest_jump, "px");
    }
    app_close(app);
}
