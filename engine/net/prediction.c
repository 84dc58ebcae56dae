#include "engine/net/prediction.h"

#include <stdlib.h>
#include <string.h>

#include "engine/content/ds.h"
#include "engine/net/wire.h"

// One pass from the first unconfirmed tick to the present.
typedef struct {
    Prediction *prediction;
    int32_t tick, present;
    int32_t shown_tick; // where the timeline stood before
    Snapshot shown;
    bool rerunning;
    Buttons held[PLAYERS];
    int32_t arrivals_used, changes_used, changes_confirmed;
} Pass;

static void forget_arrivals(Prediction *prediction, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        content_release(prediction->arrived[i].data);
        free(prediction->arrived[i].snapshot);
    }
    if (count > 0)
        arrdeln(prediction->arrived, 0, (size_t)count);
}

void prediction_free(Prediction *prediction) {
    forget_arrivals(prediction, (int32_t)arrlen(prediction->arrived));
    arrfree(prediction->arrived);
    arrfree(prediction->changes);
    timeline_destroy(prediction->timeline);
}

int32_t prediction_received(const Prediction *prediction) {
    return prediction->confirmed + (int32_t)arrlen(prediction->arrived);
}

static void show(const Prediction *prediction, ShowKind kind, int32_t ticks, const Events *events) {
    const Timeline *timeline = prediction->timeline;
    if (prediction->viewer.show)
        prediction->viewer.show(
            prediction->viewer.context,
            &(Show){kind, ticks, timeline_content(timeline), timeline_state(timeline), events});
}

static bool differs_in(SyncKind kind, const Fighter *a, const Fighter *b) {
    if (kind == SYNC_HIT)
        return a->damage_taken != b->damage_taken || fighter_stunned(a) != fighter_stunned(b);
    if (kind == SYNC_COMBO_STEP)
        return a->combo.weapon != b->combo.weapon ||
               a->combo.attack.state != b->combo.attack.state ||
               a->combo.attack.frame != b->combo.attack.frame;
    return a->x != b->x || a->y != b->y || a->status != b->status || a->crouching != b->crouching;
}

static void count_sync_error(Pass *pass) {
    Prediction *prediction = pass->prediction;
    const Fighter *wrong = pass->shown.state.fighters;
    const Fighter *right = timeline_state(prediction->timeline)->fighters;
    content_remap(pass->shown.content, timeline_content(prediction->timeline), &pass->shown.state);
    for (SyncKind kind = 0; kind < SYNC_KIND_COUNT; kind++)
        if (differs_in(kind, &wrong[0], &right[0]) || differs_in(kind, &wrong[1], &right[1])) {
            prediction->counts.sync_errors[kind]++;
            return;
        }
}

static void roll_back(Pass *pass) {
    Prediction *prediction = pass->prediction;
    const int32_t depth = pass->shown_tick - pass->tick;
    pass->rerunning = true;
    if (depth > 0) {
        prediction->counts.rollbacks++;
        prediction->counts.depth_ticks = depth;
        prediction->counts.rerun_ticks += depth;
        timeline_seek(prediction->timeline, pass->tick);
    }
    show(prediction, SHOW_ROLLBACK, depth, NULL);
}

// Guesses as the server decides: one change a tick, in order.
static ArrivedTick guess(Pass *pass) {
    const Prediction *prediction = pass->prediction;
    if (pass->changes_used < arrlen(prediction->changes) &&
        prediction->changes[pass->changes_used].tick <= pass->tick)
        pass->held[prediction->player] = prediction->changes[pass->changes_used++].held;
    return (ArrivedTick){.tick.held = {pass->held[0], pass->held[1]}};
}

static bool accept_buttons(Pass *pass, const Buttons held[PLAYERS]) {
    const Prediction *prediction = pass->prediction;
    const Buttons own = held[prediction->player];
    if (own != pass->held[prediction->player] &&
        (pass->changes_used == arrlen(prediction->changes) ||
         prediction->changes[pass->changes_used++].held != own))
        return false;
    memcpy(pass->held, held, sizeof pass->held);
    return true;
}

static void confirm(Pass *pass, const ArrivedTick *arrived) {
    Prediction *prediction = pass->prediction;
    prediction->confirmed++;
    memcpy(prediction->held, pass->held, sizeof pass->held);
    pass->arrivals_used++;
    pass->changes_confirmed = pass->changes_used;
    if (!arrived->checked)
        return;
    const Snapshot after = timeline_snapshot(prediction->timeline, prediction->confirmed);
    const bool differs = wire_state_check(&after.state) != arrived->check;
    prediction->counts.mismatches += differs && !prediction->out_of_step;
    prediction->out_of_step = differs;
}

static const Events *play(Prediction *prediction, const ArrivedTick *next) {
    Timeline *timeline = prediction->timeline;
    if (next->snapshot) {
        const Snapshot truth = {*next->snapshot, timeline_content(timeline)};
        if (!timeline_command(timeline, &(Command){.kind = COMMAND_LOAD, .snapshot = truth}))
            return NULL;
        prediction->counts.snapshots++;
    }
    return net_match_play(timeline, &next->tick, next->data);
}

static bool was_guessed(const Pass *pass, const ArrivedTick *next) {
    return pass->tick < pass->shown_tick && !next->snapshot && !next->tick.reload &&
           !next->tick.rematch &&
           memcmp(timeline_buttons(pass->prediction->timeline, pass->tick), next->tick.held,
                  sizeof next->tick.held) == 0;
}

// `fresh` is the tick that is shown as new. Any other that runs is part of a correction.
static bool pass_tick(Pass *pass, bool fresh) {
    Prediction *prediction = pass->prediction;
    const bool known = pass->arrivals_used < arrlen(prediction->arrived);
    const ArrivedTick next = known ? prediction->arrived[pass->arrivals_used] : guess(pass);
    if (known && !accept_buttons(pass, next.tick.held))
        return false;
    if (!fresh && !pass->rerunning && !was_guessed(pass, &next))
        roll_back(pass);
    if (fresh || pass->rerunning) {
        const Events *events = play(prediction, &next);
        if (!events)
            return false;
        show(prediction, fresh ? SHOW_TICK : SHOW_RERUN, pass->present - pass->tick, events);
    }
    if (known)
        confirm(pass, &next);
    if (++pass->tick == pass->shown_tick && pass->rerunning)
        count_sync_error(pass);
    return true;
}

static void end_pass(const Pass *pass) {
    Prediction *prediction = pass->prediction;
    forget_arrivals(prediction, pass->arrivals_used);
    if (pass->changes_confirmed > 0)
        arrdeln(prediction->changes, 0, (size_t)pass->changes_confirmed);
    prediction->first_change += pass->changes_confirmed;
    if (pass->arrivals_used > 0 && prediction->viewer.show) {
        const Snapshot final = timeline_snapshot(prediction->timeline, prediction->confirmed);
        prediction->viewer.show(prediction->viewer.context,
                                &(Show){SHOW_CONFIRM, 0, final.content, &final.state, NULL});
    }
}

bool prediction_run(Prediction *prediction, int32_t present) {
    const Timeline *timeline = prediction->timeline;
    Pass pass = {.prediction = prediction,
                 .tick = prediction->confirmed,
                 .shown_tick = timeline_tick(timeline),
                 .shown = {*timeline_state(timeline), timeline_content(timeline)},
                 .held = {prediction->held[0], prediction->held[1]}};
    const bool advances = present > pass.shown_tick;
    pass.present = advances ? present : pass.shown_tick;
    bool good = true;
    while (good && pass.tick < pass.present - advances)
        good = pass_tick(&pass, false);
    if (pass.rerunning)
        show(prediction, SHOW_CORRECT, 0, NULL);
    pass.rerunning = false;
    good = good && (!advances || pass_tick(&pass, true));
    end_pass(&pass);
    return good;
}

void prediction_finish(Prediction *prediction) {
    prediction_run(prediction, prediction_received(prediction));
    const int32_t guessed = timeline_tick(prediction->timeline) - prediction->confirmed;
    if (guessed == 0)
        return;
    timeline_seek(prediction->timeline, prediction->confirmed);
    timeline_truncate(prediction->timeline);
    show(prediction, SHOW_ROLLBACK, guessed, NULL);
    show(prediction, SHOW_CORRECT, 0, NULL);
}
