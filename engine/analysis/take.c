#include "engine/analysis/take.h"

#include "engine/analysis/take_runner.h"
#include "engine/content/ds.h"

// Follows the play back from `to`. Returns its buttons, the last first, and where it began.
static TakeTick *trace_back(Timeline *timeline, int32_t from, int32_t to, Snapshot *start) {
    TakeTick *ticks = NULL;
    int32_t first = from;
    for (int32_t tick = to; tick > from; tick = timeline_before(timeline, tick)) {
        first = tick - 1;
        const Buttons *held = timeline_buttons(timeline, first);
        arrput(ticks, ((TakeTick){{held[0], held[1]}}));
        if (timeline_jumps(timeline, first) && timeline_before(timeline, tick) == first)
            break;
    }
    *start = timeline_snapshot_ready(timeline, first);
    return ticks;
}

static bool attacked(const TakeRunner *runner) {
    for (int32_t i = 0; i < runner->events.count; i++)
        if (runner->events.items[i].kind == EVENT_ATTACK &&
            runner->events.items[i].player == runner->player)
            return true;
    return false;
}

static void write_down(Take *take, RouteBuilder *builder, const TakeRunner *runner) {
    const Fighter *fighter = &runner->state.fighters[take->player];
    if (builder->route.count == 0 && !attacked(runner)) {
        builder->before = fighter->combo;
        builder->was_airborne = fighter_airborne(fighter);
        return;
    }
    route_builder_add(builder, &runner->run.start.content->tables, &runner->state, &runner->events);
    while (arrlen(take->steps) < builder->route.count)
        arrput(take->steps, ((TakeStep){.tick = (int32_t)arrlen(runner->run.ticks) - 1}));
    // A chord replaces the attack of the last step.
    if (arrlen(take->steps) > 0)
        arrlast(take->steps).serial = fighter->combo.serial;
}

static Buttons last_held(const TakeTick *ticks, int32_t length, int player) {
    return length > 0 ? ticks[length - 1].held[player] : 0;
}

Take take_create(Timeline *timeline, int32_t from, int32_t to, int player) {
    Snapshot start;
    TakeTick *ticks = trace_back(timeline, from, to, &start);
    Take take = {.player = player, .first_tick = from, .length = (int32_t)arrlen(ticks)};
    TakeRunner runner;
    take_runner_start(&runner, &start, timeline_snapshot(timeline, to).content, player);
    const Fighter *fighter = &runner.state.fighters[player];
    RouteBuilder builder = {
        .player = player, .before = fighter->combo, .was_airborne = fighter_airborne(fighter)};
    while (arrlen(ticks) > 0) {
        take_runner_step(&runner, arrpop(ticks));
        write_down(&take, &builder, &runner);
    }
    arrfree(ticks);
    while (take_runner_rest(&runner, last_held(runner.run.ticks, take.length, !player)))
        write_down(&take, &builder, &runner);
    take.played = runner.run;
    take.route = builder.route;
    return take;
}

void take_run_free(TakeRun *run) {
    content_release(run->start.content);
    arrfree(run->ticks);
    arrfree(run->blows);
    *run = (TakeRun){0};
}

void take_free(Take *take) {
    take_run_free(&take->played);
    route_free(&take->route);
    arrfree(take->steps);
    *take = (Take){0};
}

int32_t take_step_of(const Take *take, int32_t blow) {
    for (int32_t step = 0; step < take->route.count; step++)
        if (route_step_attacks(&take->route.steps[step]) &&
            take->steps[step].serial == take->played.blows[blow].serial)
            return step;
    return -1;
}

TakeRun take_run_exact(const Take *take, Content *content) {
    TakeRunner runner;
    take_runner_start(&runner, &take->played.start, content, take->player);
    for (int32_t tick = 0; tick < take->length; tick++)
        take_runner_step(&runner, take->played.ticks[tick]);
    while (take_runner_rest(&runner, last_held(take->played.ticks, take->length, !take->player)))
        ;
    return runner.run;
}

int32_t take_blows_kept(const Take *take, const TakeRun *run) {
    const int32_t count = (int32_t)arrlen(take->played.blows);
    int32_t kept = 0;
    for (ptrdiff_t i = 0; i < arrlen(run->blows) && kept < count; i++) {
        const Blow *wanted = &take->played.blows[kept];
        const Blow *blow = &run->blows[i];
        if (wanted->joined && !blow->joined)
            return kept;
        if (!name_equal(blow->weapon, wanted->weapon) || !name_equal(blow->state, wanted->state))
            continue;
        if (blow->breaks > wanted->breaks || blow->blocked > wanted->blocked)
            return kept;
        kept++;
    }
    // There is nobody left for the rest to hit.
    return run->knockout ? count : kept;
}

Timeline *take_run_timeline(const TakeRun *run) {
    Timeline *timeline = timeline_create(run->start.content, &run->start.state);
    for (ptrdiff_t tick = 0; tick < arrlen(run->ticks); tick++)
        timeline_append(timeline, run->ticks[tick].held, 1);
    return timeline;
}
