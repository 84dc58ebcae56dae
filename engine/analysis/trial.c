#include "engine/analysis/trial.h"

#include <stdio.h>

#include "engine/analysis/combo_spans.h"
#include "engine/content/ds.h"

enum { LONGEST_LEAD_TICKS = 3 * TICKS_PER_SECOND };

// The latest tick up to the span's start at which the player stood ready, as an attempt must.
static int32_t ready_tick(Timeline *timeline, ComboSpan span) {
    for (int32_t tick = span.from; tick >= 0 && tick > span.from - LONGEST_LEAD_TICKS; tick--) {
        const Snapshot then = timeline_snapshot_ready(timeline, tick);
        const Fighter *fighter = &then.state.fighters[span.player];
        if (fighter_idle(&then.content->tables, fighter) && !fighter_airborne(fighter) &&
            fighter->combo.attack.state == COMBO_NONE && !fighter->combo.buffer.waiting)
            return tick;
        if (timeline_jumps(timeline, tick))
            break;
    }
    return span.from;
}

static Take biggest_take(Timeline *timeline) {
    ComboSpan *spans = NULL;
    char unused[DIAGNOSTIC_TEXT_SIZE];
    combo_spans_find(&(Recording){.timeline = timeline}, &spans, unused);
    const ComboSpan *best = NULL;
    int64_t most = -1;
    for (ptrdiff_t i = 0; i < arrlen(spans); i++) {
        Take take = take_create(timeline, spans[i].from, spans[i].to, spans[i].player);
        const Tally tally = compare_biggest(&take.played);
        if (tally.hits > 1 && tally.damage > most) {
            most = tally.damage;
            best = &spans[i];
        }
        take_free(&take);
    }
    const Take take =
        best ? take_create(timeline, ready_tick(timeline, *best), best->to, best->player)
             : (Take){0};
    arrfree(spans);
    return take;
}

// The rules are the same for either player, so a combo of player 2's can be player 1's.
static void stage_for_player_1(Take *take) {
    State *start = &take->played.start.state;
    if (take->player == 1) {
        const Fighter first = start->fighters[0];
        start->fighters[0] = start->fighters[1];
        start->fighters[1] = first;
        start->side = (int8_t)-start->side;
    }
    start->options = (Options){.refill_health = start->options.refill_health,
                               .full_meter = start->options.full_meter};
    start->phase = PHASE_FIGHT;
    const Buttons stance = take->played.ticks[0].held[!take->player] & BUTTON_BIT(BUTTON_DOWN);
    for (ptrdiff_t i = 0; i < arrlen(take->played.ticks); i++)
        take->played.ticks[i] = (TakeTick){{take->played.ticks[i].held[take->player], stance}};
    take->player = 0;
}

static bool adopt(Trial *trial, const Take *take, Content *content,
                  char why[COMPARISON_TEXT_SIZE]) {
    Comparison comparison = compare_take(take, content);
    const bool works = comparison.verdict < VERDICT_IMPOSSIBLE;
    if (works) {
        Timeline *timeline = take_run_timeline(&comparison.best);
        *trial = (Trial){.take = take_create(timeline, 0, timeline_length(timeline), 0)};
        trial->combo = compare_biggest(&trial->take.played);
        if (trial->combo.count > 0)
            trial->step_count =
                take_step_of(&trial->take, trial->combo.first + trial->combo.count - 1) + 1;
        timeline_destroy(timeline);
    } else {
        comparison_format(take, &comparison, &take->played, &comparison.best, why);
    }
    comparison_free(&comparison);
    if (works && trial->step_count == 0) {
        trial_free(trial);
        snprintf(why, COMPARISON_TEXT_SIZE, "its combo begins before the recording does");
        return false;
    }
    return works;
}

bool trial_create(Trial *trial, Timeline *timeline, Content *content,
                  char why[COMPARISON_TEXT_SIZE]) {
    Take take = biggest_take(timeline);
    if (take.length == 0) {
        snprintf(why, COMPARISON_TEXT_SIZE, "it has no combo of two hits or more");
        return false;
    }
    stage_for_player_1(&take);
    const bool made = adopt(trial, &take, content, why);
    take_free(&take);
    return made;
}

bool trial_retune(Trial *trial, Content *content, char why[COMPARISON_TEXT_SIZE]) {
    Trial retuned;
    if (!adopt(&retuned, &trial->take, content, why))
        return false;
    trial_free(trial);
    *trial = retuned;
    return true;
}

void trial_free(Trial *trial) {
    take_free(&trial->take);
    *trial = (Trial){0};
}

void trial_step_format(const Trial *trial, int32_t step, char text[ROUTE_STEP_TEXT_SIZE]) {
    const Route rest = {trial->take.route.steps + step, trial->step_count - step};
    route_step_format(&rest, 0, text);
}

const ComboInput *trial_step_input(const Trial *trial, int32_t step) {
    const Content *content = trial->take.played.start.content;
    const RouteStep *own = &trial->take.route.steps[step];
    const int index = content_find_weapon(content, own->weapon);
    if (own->kind > ROUTE_GRACE || index < 0)
        return NULL;
    const Weapon *weapon = content->tables.weapons[index];
    const bool follows = own->kind != ROUTE_ROOT && step > 0 && own[-1].kind != ROUTE_SWITCH_ATTACK;
    const int from = follows ? weapon_find_state(weapon, own[-1].state) : -1;
    const ComboBranches *branches =
        from < 0 ? &weapon->combo.roots[own->airborne] : &weapon->combo.states[from].next;
    const int target = weapon_find_state(weapon, own->state);
    // From the end, where the plainest inputs that need a press are.
    for (int32_t i = 0; i < branches->count; i++) {
        const ComboBranch *branch =
            &branches->items[i < branches->press_count ? branches->press_count - 1 - i : i];
        if (branch->to == target)
            return &branch->input;
    }
    return NULL;
}
