#include "engine/analysis/take_runner.h"

#include "engine/content/ds.h"

// An attack that branches into itself with no press would never be over.
enum { LONGEST_REST_TICKS = 10 * TICKS_PER_SECOND };

void take_runner_start(TakeRunner *runner, const Snapshot *start, Content *content, int player) {
    runner->state = start->state;
    if (content != start->content)
        content_remap(start->content, content, &runner->state);
    runner->run = (TakeRun){.start = {runner->state, content_retain(content)}};
    runner->player = player;
    runner->rest_ticks = 0;
}

static void add_contact(TakeRunner *runner, const Event *event, bool in_blockstun) {
    TakeRun *run = &runner->run;
    const bool blocked = event->kind == EVENT_BLOCKED;
    const bool joined = blocked ? in_blockstun : event->combo > 1;
    if (arrlen(run->blows) > 0 && arrlast(run->blows).serial == event->about.serial) {
        arrlast(run->blows).breaks += !joined;
    } else {
        const ComboWeapon *weapon = run->start.content->wheel[event->about.weapon];
        const bool first = arrlen(run->blows) == 0;
        arrput(run->blows, ((Blow){.weapon = weapon->name,
                                   .state = weapon->states[event->about.state].name,
                                   .serial = event->about.serial,
                                   .blocked = blocked,
                                   .joined = joined && !first}));
    }
    Blow *blow = &arrlast(run->blows);
    blow->hits++;
    blow->damage =
        event->damage > INT32_MAX - blow->damage ? INT32_MAX : blow->damage + event->damage;
}

void take_runner_step(TakeRunner *runner, TakeTick tick) {
    const Fighter *opponent = &runner->state.fighters[!runner->player];
    const bool in_blockstun = opponent->status == STATUS_BLOCKSTUN &&
                              (opponent->timer_ticks > 0 || opponent->freeze_ticks > 0);
    arrput(runner->run.ticks, tick);
    sim_step(&runner->run.start.content->tables, &runner->state, tick.held, &runner->events);
    for (int32_t i = 0; i < runner->events.count; i++) {
        const Event *event = &runner->events.items[i];
        if (event->player != runner->player)
            runner->run.knockout |= event->kind == EVENT_KO;
        else if (event->kind == EVENT_HIT || event->kind == EVENT_BLOCKED)
            add_contact(runner, event, in_blockstun);
    }
}

bool take_runner_rest(TakeRunner *runner, Buttons opponent) {
    const Fighter *fighter = &runner->state.fighters[runner->player];
    const bool busy = fighter_move(&runner->run.start.content->tables, fighter) ||
                      fighter_has_projectile(fighter) ||
                      runner->state.fighters[!runner->player].status == STATUS_HELD;
    if (!busy || runner->rest_ticks++ == LONGEST_REST_TICKS)
        return false;
    TakeTick tick = {{0}};
    tick.held[!runner->player] = opponent;
    take_runner_step(runner, tick);
    return true;
}
