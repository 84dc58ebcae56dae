// A take's route, performed on other weapons.
#include "engine/analysis/take_runner.h"
#include "engine/content/ds.h"

// A lost blow is looked for by moving one of this many steps, its own and those before, this far.
enum { STEPS_MOVED = 3, FURTHEST_MOVE_TICKS = 30, PATIENCE_TICKS = 20 * TICKS_PER_SECOND };

// Copying it saves its place, but for the run's two arrays, which only ever grow.
typedef struct {
    TakeRunner runner;
    Performer performer;
    int32_t played_tick; // the place in the take that the route has reached
} Attempt;

static void start(Attempt *attempt, const Take *take, const Route *route, Content *content) {
    take_runner_start(&attempt->runner, &take->played.start, content, take->player);
    attempt->performer = performer_start(route, take->player);
    attempt->played_tick = 0;
    while (attempt->played_tick < take->steps[0].tick)
        take_runner_step(&attempt->runner, take->played.ticks[attempt->played_tick++]);
}

static bool was_played_with_gap(const Take *take, int32_t step) {
    for (ptrdiff_t i = 0; i < arrlen(take->played.blows); i++) {
        const Blow *blow = &take->played.blows[i];
        if (blow->serial == take->steps[step].serial)
            return !blow->joined || blow->breaks > 0;
    }
    return true;
}

static Buttons opponent_buttons(Attempt *attempt, const Take *take, int32_t step_before) {
    const int32_t step = attempt->performer.step;
    const int32_t last =
        step < take->route.count ? take->steps[step].tick : (int32_t)arrlen(take->played.ticks) - 1;
    if (step != step_before)
        attempt->played_tick = take->steps[step - 1].tick + 1;
    if (attempt->played_tick > last)
        attempt->played_tick = last;
    return take->played.ticks[attempt->played_tick++].held[!take->player];
}

// Runs one tick; false once the attempt is over.
static bool advance(Attempt *attempt, const Take *take) {
    Performer *performer = &attempt->performer;
    TakeRunner *runner = &attempt->runner;
    const int32_t step_before = performer->step;
    TakeTick tick;
    tick.held[take->player] =
        performer_buttons(performer, runner->run.start.content, &runner->state);
    tick.held[!take->player] = opponent_buttons(attempt, take, step_before);
    if (performer->fault.kind == FAULT_GAP && was_played_with_gap(take, performer->fault.step))
        performer->fault = (RouteFault){0};
    runner->run.fault = performer->fault;
    if (performer->finished)
        return take_runner_rest(runner, tick.held[!take->player]);
    take_runner_step(runner, tick);
    return arrlen(runner->run.ticks) < 2 * take->length + PATIENCE_TICKS;
}

static TakeRun perform(const Take *take, const Route *route, Content *content) {
    Attempt attempt;
    start(&attempt, take, route, content);
    while (advance(&attempt, take))
        ;
    return attempt.runner.run;
}

// Goes on from `saved` until a little past `step`, and returns how many blows that keeps.
static int32_t try_from(const Attempt *saved, const Take *take, int32_t step) {
    Attempt attempt = *saved;
    TakeRun *run = &attempt.runner.run;
    run->ticks = NULL;
    run->blows = NULL;
    for (ptrdiff_t i = 0; i < arrlen(saved->runner.run.blows); i++)
        arrput(run->blows, saved->runner.run.blows[i]);
    while (advance(&attempt, take) && attempt.performer.step <= step + STEPS_MOVED &&
           attempt.performer.fault.kind == FAULT_NONE)
        ;
    const int32_t kept = take_blows_kept(take, run);
    arrfree(run->ticks);
    arrfree(run->blows);
    return kept;
}

// The nearest delay of `moved` first, so that the result stays close to what was played.
static bool move_step(const Attempt *saved, const Take *take, RouteStep *moved, int32_t step,
                      int32_t kept) {
    const int32_t played = moved->delay_ticks;
    for (int32_t i = 1; i <= 2 * FURTHEST_MOVE_TICKS + 1; i++) {
        const bool last = i > 2 * FURTHEST_MOVE_TICKS;
        moved->delay_ticks = last ? 0 : played + (i % 2 ? -(i + 1) / 2 : i / 2);
        if (moved->delay_ticks >= 0 && try_from(saved, take, step) > kept)
            return true;
    }
    moved->delay_ticks = played;
    return false;
}

// Changes the route's delays so that it keeps more than `kept` blows, if it can. If not, the lost
// blow's step comes as early as it may, so that a gap is measured at its shortest.
static void mend(const Take *take, Route *route, Content *content, int32_t kept) {
    const int32_t step = take_step_of(take, kept);
    const int32_t first = step >= STEPS_MOVED ? step - STEPS_MOVED + 1 : 1;
    if (step < 1)
        return;
    Attempt saved;
    start(&saved, take, route, content);
    while (saved.performer.step < first - 1 && advance(&saved, take))
        ;
    bool mended = false;
    for (int32_t moved = step; moved >= first && !mended; moved--)
        mended = move_step(&saved, take, &route->steps[moved], step, kept);
    if (!mended && take->played.blows[kept].joined) {
        route->steps[step].delay_ticks = 0;
        for (int32_t moved = step - 1; moved >= first && !mended; moved--)
            mended = move_step(&saved, take, &route->steps[moved], step, kept);
    }
    take_run_free(&saved.runner.run);
}

TakeRun take_run_retimed(const Take *take, Content *content) {
    if (take->route.count == 0)
        return take_run_exact(take, content);
    Route route = route_slice(&take->route, 0, take->route.count);
    TakeRun run = perform(take, &route, content);
    for (int32_t before = -1, kept;
         (kept = take_blows_kept(take, &run)) > before && kept < arrlen(take->played.blows);
         before = kept) {
        mend(take, &route, content, kept);
        take_run_free(&run);
        run = perform(take, &route, content);
    }
    route_free(&route);
    return run;
}
