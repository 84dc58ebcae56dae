// Attempts at a trial: ticking off its steps, and saying why one dropped.
#include <stdio.h>
#include <string.h>

#include "engine/analysis/trial.h"

// After the combo ends, a late press or attack has this long to come and explain itself.
enum { LATE_TICKS = 24 };

typedef struct {
    TrialJudge *judge;
    const Trial *trial;
    const Tables *tables;
    const WhyLine *lines;
    int line_count;
} Judging;

static const char *state_name(const Judging *at, const Event *event) {
    return at->tables->wheel.weapons[event->about.weapon]->states[event->about.state].name;
}

static bool is_named(const Judging *at, const Event *event, const char *weapon, const char *state) {
    return name_equal(at->tables->wheel.weapons[event->about.weapon]->name, weapon) &&
           name_equal(state_name(at, event), state);
}

static bool is_blow(const Judging *at, const Event *event, int32_t index) {
    const Blow *blow = &at->trial->take.played.blows[at->trial->combo.first + index];
    return is_named(at, event, blow->weapon, blow->state);
}

static int32_t next_blow_step(const Judging *at) {
    return take_step_of(&at->trial->take, at->trial->combo.first + at->judge->landed);
}

static const char *next_blow_name(const Judging *at) {
    return at->trial->take.played.blows[at->trial->combo.first + at->judge->landed].state;
}

static const char *line_of(const Judging *at, WhyKind kind) {
    for (int i = 0; i < at->line_count; i++)
        if (at->lines[i].kind == kind && at->lines[i].player == 0)
            return at->lines[i].text;
    return NULL;
}

static void drop(const Judging *at) {
    TrialJudge *judge = at->judge;
    if (!judge->hitch[0]) {
        char step[ROUTE_STEP_TEXT_SIZE];
        trial_step_format(at->trial, judge->steps_done, step);
        snprintf(judge->hitch, sizeof judge->hitch, judge->tried ? "%s missed" : "%s never came",
                 judge->tried ? next_blow_name(at) : step);
    }
    memcpy(judge->reason, judge->hitch, sizeof judge->reason);
    judge->drops++;
    judge->result = TRIAL_DROPPED;
    judge->failed_step = judge->steps_done;
    judge->landed = 0;
}

static void land(const Judging *at, const Event *event) {
    TrialJudge *judge = at->judge;
    judge->steps_done = next_blow_step(at) + 1;
    judge->serial = event->about.serial;
    judge->broken_ticks = 0;
    judge->tried = false;
    judge->hitch[0] = '\0';
    judge->result = ++judge->landed == at->trial->combo.count ? TRIAL_CLEARED : TRIAL_OPEN;
}

static void judge_hit(const Judging *at, const Event *event) {
    TrialJudge *judge = at->judge;
    if (judge->landed == 0 || event->about.serial == judge->serial)
        return;
    const char *broke = line_of(at, WHY_BROKE);
    if (!is_blow(at, event, judge->landed)) {
        snprintf(judge->hitch, sizeof judge->hitch, "%s came out in place of %s",
                 state_name(at, event), next_blow_name(at));
    } else if (event->combo == 1) {
        snprintf(judge->hitch, sizeof judge->hitch, "%s came too late%s%s", next_blow_name(at),
                 broke ? "; " : "", broke ? broke : "");
    } else {
        land(at, event);
        return;
    }
    drop(at);
}

// Ticks off a step on the way to the next blow, or notes an attack that is not on it.
static void judge_act(const Judging *at, const Event *event) {
    TrialJudge *judge = at->judge;
    const RouteStep *steps = at->trial->take.route.steps;
    const int32_t blow_step = next_blow_step(at);
    if (event->kind == EVENT_ATTACK && is_blow(at, event, judge->landed)) {
        judge->steps_done = blow_step;
        judge->tried = true;
        judge->hitch[0] = '\0';
        return;
    }
    for (int32_t i = judge->steps_done; i < blow_step; i++) {
        if (event->kind == EVENT_ATTACK  ? is_named(at, event, steps[i].weapon, steps[i].state)
            : event->kind == EVENT_JUMP  ? steps[i].kind == ROUTE_JUMP
            : event->kind == EVENT_DODGE ? steps[i].kind == ROUTE_DODGE
                                         : steps[i].kind == ROUTE_SWITCH) {
            judge->steps_done = i + 1;
            return;
        }
    }
    if (event->kind == EVENT_ATTACK && !judge->tried)
        snprintf(judge->hitch, sizeof judge->hitch, "%s came out in place of %s",
                 state_name(at, event), next_blow_name(at));
}

static void judge_event(const Judging *at, const Event *event) {
    TrialJudge *judge = at->judge;
    const EventKind kind = event->kind;
    if (kind == EVENT_HIT)
        judge_hit(at, event);
    // The hit that drops one attempt may begin the next.
    if (kind == EVENT_HIT && judge->landed == 0 && event->combo == 1 && is_blow(at, event, 0))
        land(at, event);
    if (judge->landed == 0)
        return;
    if (kind == EVENT_ATTACK || kind == EVENT_JUMP || kind == EVENT_DODGE || kind == EVENT_SWITCH)
        judge_act(at, event);
    else if (kind == EVENT_COMBO_END)
        judge->broken_ticks = 1;
    else if (kind == EVENT_DROPPED && !judge->tried && line_of(at, WHY_DROPPED))
        snprintf(judge->hitch, sizeof judge->hitch, "%s", line_of(at, WHY_DROPPED));
}

void trial_judge(TrialJudge *judge, const Trial *trial, const Tables *tables, const State *state,
                 const Events *events) {
    WhyLine lines[WHY_MAX_LINES];
    const Judging at = {judge, trial, tables, lines, why_tick(&judge->why, tables, events, lines)};
    for (int32_t i = 0; i < events->count && judge->result != TRIAL_CLEARED; i++)
        if (events->items[i].player == 0)
            judge_event(&at, &events->items[i]);
    if (judge->result != TRIAL_OPEN || judge->landed == 0 || judge->broken_ticks == 0)
        return;
    const Fighter *fighter = &state->fighters[0];
    const bool may_land =
        judge->tried && (fighter_move(tables, fighter) || fighter_has_projectile(fighter));
    if (++judge->broken_ticks > LATE_TICKS && !may_land)
        drop(&at);
}
