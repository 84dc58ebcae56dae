#include "tests/engine/rally.h"

#include <string.h>

#include "engine/content/ds.h"

enum { QUIET_TICKS = 240 }; // at the end, for the last presses to arrive in

static Rally current;

static Buttons buttons_of(void *context, int player, const Timeline *timeline) {
    Rally *rally = context;
    RallyPlayer *self = &rally->players[player];
    const int32_t tick = timeline_tick(timeline);
    if (tick == 0)
        return 0;
    if (tick < rally->mash_until)
        self->held = masher_next(&self->masher, timeline_state(timeline), player);
    if (self->held != (arrlen(self->changes) ? arrlast(self->changes) : 0))
        arrput(self->changes, self->held);
    return self->held;
}

static void watch(void *context, const Show *show) {
    RallyPlayer *self = context;
    assert_int_equal(self->rolling_back, show->kind == SHOW_RERUN || show->kind == SHOW_CORRECT);
    self->rolling_back = show->kind == SHOW_ROLLBACK || show->kind == SHOW_RERUN;
    if (show->kind == SHOW_ROLLBACK)
        self->shown_ticks -= show->ticks;
    self->shown_ticks += show->kind == SHOW_TICK || show->kind == SHOW_RERUN;
    if (show->kind == SHOW_TICK || show->kind == SHOW_CORRECT)
        self->shown = *show->state;
}

Rally *rally_prepare(uint64_t seed, LinkQuality quality, int32_t ticks) {
    rally_close(NULL);
    current.match = (SimulatedMatch){.options.refill_health = true, .ticks = ticks, .seed = seed};
    current.mash_until = ticks - QUIET_TICKS;
    for (int player = 0; player < PLAYERS; player++) {
        current.players[player].masher = masher_start(seed * PLAYERS + (uint64_t)player);
        current.match.clients[player] =
            (SimulatedClient){.quality = quality,
                              .buttons = buttons_of,
                              .context = &current,
                              .viewer = {watch, &current.players[player]}};
    }
    return &current;
}

void rally_start(Rally *rally, Content *content) {
    assert_true(simulated_start(&rally->match, content));
    content_release(content);
    assert_int_equal(rally_status(rally, 0).stage, STAGE_PLAYING);
}

void rally_run(Rally *rally, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        simulated_tick(&rally->match);
        for (int player = 0; player < PLAYERS; player++) {
            const Timeline *timeline = predictor_timeline(rally->match.clients[player].predictor);
            const RallyPlayer *self = &rally->players[player];
            if (!timeline || timeline_tick(timeline) == 0)
                continue;
            assert_int_equal(self->shown_ticks, timeline_tick(timeline));
            assert_memory_equal(&self->shown, timeline_state(timeline), sizeof(State));
        }
    }
}

void rally_finish(Rally *rally) {
    while (!rally_status(rally, 0).ending || !rally_status(rally, 1).ending)
        rally_run(rally, 1);
}

PredictorStatus rally_status(const Rally *rally, int player) {
    return predictor_status(rally->match.clients[player].predictor);
}

Timeline *rally_server(const Rally *rally) {
    return authority_timeline(rally->match.authority);
}

static void assert_changes_applied(const Timeline *server, int player, const Buttons *changes) {
    ptrdiff_t applied = 0;
    Buttons held = 0;
    for (int32_t tick = 0; tick < timeline_length(server); tick++) {
        if (timeline_buttons(server, tick)[player] == held)
            continue;
        held = timeline_buttons(server, tick)[player];
        assert_true(applied < arrlen(changes));
        assert_int_equal(held, changes[applied++]);
    }
    assert_int_equal(applied, arrlen(changes));
}

void rally_assert_agreed(const Rally *rally) {
    const Timeline *server = rally_server(rally);
    assert_int_equal(timeline_length(server), rally->match.ticks);
    for (int player = 0; player < PLAYERS; player++) {
        const SimulatedClient *client = &rally->match.clients[player];
        const Timeline *own = predictor_timeline(client->predictor);
        assert_int_equal(rally_status(rally, player).ending, ENDING_FINISHED);
        assert_int_equal(rally_status(rally, player).counts.mismatches, 0);
        assert_int_equal(timeline_length(own), timeline_length(server));
        for (int32_t tick = 0; tick < timeline_length(server); tick++)
            assert_memory_equal(timeline_buttons(own, tick), timeline_buttons(server, tick),
                                PLAYERS * sizeof(Buttons));
        assert_memory_equal(timeline_state(own), timeline_state(server), sizeof(State));
        if (!client->script)
            assert_changes_applied(server, player, rally->players[player].changes);
    }
}

int rally_close(void **state) {
    (void)state;
    simulated_free(&current.match);
    for (int player = 0; player < PLAYERS; player++)
        arrfree(current.players[player].changes);
    memset(&current, 0, sizeof current);
    return 0;
}
