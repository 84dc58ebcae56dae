#include "engine/analysis/compare.h"

#include <inttypes.h>
#include <stdio.h>

#include "engine/content/ds.h"

enum { TALLY_TEXT_SIZE = 48 };

static int32_t blows_alike(const TakeRun *a, const TakeRun *b) {
    int32_t count = 0;
    for (; count < arrlen(a->blows) && count < arrlen(b->blows); count++) {
        const Blow *one = &a->blows[count];
        const Blow *other = &b->blows[count];
        if (one->hits != other->hits || one->damage != other->damage ||
            one->breaks != other->breaks || one->blocked != other->blocked ||
            one->joined != other->joined || !name_equal(one->weapon, other->weapon) ||
            !name_equal(one->state, other->state))
            break;
    }
    return count;
}

// The same blows, hits and damage.
static bool runs_equal(const TakeRun *a, const TakeRun *b) {
    return arrlen(a->blows) == arrlen(b->blows) && blows_alike(a, b) == arrlen(a->blows);
}

static bool keeps_all(const Take *take, const TakeRun *run) {
    return take_blows_kept(take, run) == arrlen(take->played.blows);
}

static bool can_be_retimed(const Take *take) {
    TakeRun run = take_run_retimed(take, take->played.start.content);
    const bool kept = keeps_all(take, &run);
    take_run_free(&run);
    return kept;
}

// 2 for the same as was played, 1 for all its blows, else 0.
static int grade(const Take *take, const TakeRun *run) {
    return runs_equal(&take->played, run) ? 2 : keeps_all(take, run);
}

Comparison compare_take(const Take *take, Content *content) {
    Comparison result = {.exact = take_run_exact(take, content)};
    const int exact = grade(take, &result.exact);
    int best = 0;
    if (exact < 2) {
        result.best = take_run_retimed(take, content);
        best = grade(take, &result.best);
    }
    result.timing_misses = best > exact;
    if (best == 0 && exact == 0)
        result.verdict = can_be_retimed(take) ? VERDICT_IMPOSSIBLE : VERDICT_UNKNOWN;
    else
        result.verdict = best == 2 || exact == 2 ? VERDICT_SAME : VERDICT_CHANGED;
    if (exact > best || result.verdict == VERDICT_UNKNOWN) {
        take_run_free(&result.best);
        result.best = take_run_exact(take, content);
    }
    return result;
}

void comparison_free(Comparison *comparison) {
    take_run_free(&comparison->exact);
    take_run_free(&comparison->best);
}

static Tally tally_from(const TakeRun *run, int32_t first) {
    Tally tally = {.first = first};
    for (int32_t i = first; i < arrlen(run->blows) && (i == first || run->blows[i].joined); i++) {
        tally.count++;
        tally.hits += run->blows[i].hits;
        tally.damage += run->blows[i].damage;
    }
    return tally;
}

Tally compare_biggest(const TakeRun *run) {
    Tally biggest = tally_from(run, 0);
    for (Tally each = biggest; each.count > 0; each = tally_from(run, each.first + each.count))
        if (each.damage > biggest.damage)
            biggest = each;
    return biggest;
}

static bool is_joined(const TakeRun *run, int32_t blow) {
    return blow < arrlen(run->blows) && run->blows[blow].joined;
}

static void format_tally(const TakeRun *run, int32_t first, char text[TALLY_TEXT_SIZE]) {
    const Tally tally = tally_from(run, first);
    if (tally.hits == 0)
        snprintf(text, TALLY_TEXT_SIZE, "no hit");
    else
        snprintf(text, TALLY_TEXT_SIZE, "%d %shit%s %" PRId64, tally.hits,
                 run->blows[first].blocked ? "blocked " : "", tally.hits == 1 ? "" : "s",
                 tally.damage);
}

static void format_loss(const Take *take, const TakeRun *run, char text[ROUTE_FAULT_TEXT_SIZE]) {
    static const char *const endings[] = {
        [FAULT_OUT_OF_REACH] = "is now out of reach", [FAULT_NO_STATE] = "is gone",
        [FAULT_NO_BRANCH] = "is no longer a branch",  [FAULT_CLOSED] = "no longer opens",
        [FAULT_NO_METER] = "now lacks meter",         [FAULT_INTERRUPTED] = "is now interrupted"};
    const RouteFault fault = run->fault;
    if (fault.kind == FAULT_NONE) {
        snprintf(text, ROUTE_FAULT_TEXT_SIZE, "%s no longer lands as it did",
                 take->played.blows[take_blows_kept(take, run)].state);
        return;
    }
    const RouteStep *step = &take->route.steps[fault.step];
    char link[ROUTE_FAULT_TEXT_SIZE];
    route_link_format(&take->route, fault.step, link);
    if (fault.kind == FAULT_GAP)
        snprintf(text, ROUTE_FAULT_TEXT_SIZE, "%s now has %s %d-frame gap", link,
                 text_article(fault.gap_ticks), fault.gap_ticks);
    else if (fault.kind == FAULT_NO_STATE)
        snprintf(text, ROUTE_FAULT_TEXT_SIZE, "%s%s%s %s", step->weapon,
                 step->state[0] ? "'s " : "", step->state, endings[fault.kind]);
    else
        snprintf(text, ROUTE_FAULT_TEXT_SIZE, "%s %s", link, endings[fault.kind]);
}

static void format_change(const Blow *was, const Blow *now, char text[ROUTE_FAULT_TEXT_SIZE]) {
    if (!was || !name_equal(was->state, now->state) || was->blocked != now->blocked)
        snprintf(text, ROUTE_FAULT_TEXT_SIZE, "; %s now lands", now->state);
    else if (was->joined != now->joined || was->breaks != now->breaks)
        snprintf(text, ROUTE_FAULT_TEXT_SIZE, "; %s now leaves no gap", now->state);
    else if (was->hits != now->hits)
        snprintf(text, ROUTE_FAULT_TEXT_SIZE, "; %s now hits %d time%s, not %d", now->state,
                 now->hits, now->hits == 1 ? "" : "s", was->hits);
    else
        snprintf(text, ROUTE_FAULT_TEXT_SIZE, "; %s now does %d, not %d", now->state, now->damage,
                 was->damage);
}

static void format_cause(const Take *take, const Comparison *comparison, const TakeRun *before,
                         const TakeRun *shown, char text[COMPARISON_TEXT_SIZE]) {
    char detail[ROUTE_FAULT_TEXT_SIZE] = "";
    if (comparison->verdict >= VERDICT_IMPOSSIBLE) {
        format_loss(take, &comparison->best, detail);
        snprintf(text, COMPARISON_TEXT_SIZE,
                 comparison->verdict == VERDICT_IMPOSSIBLE
                     ? "; no longer possible: %s"
                     : "; %s with the exact presses, and this play cannot be re-timed",
                 detail);
        return;
    }
    const int32_t alike = blows_alike(before, shown);
    if (keeps_all(take, shown) && alike < arrlen(shown->blows))
        format_change(alike < arrlen(before->blows) ? &before->blows[alike] : NULL,
                      &shown->blows[alike], detail);
    const int32_t missed = comparison->verdict == VERDICT_SAME
                               ? blows_alike(&take->played, &comparison->exact)
                               : take_blows_kept(take, &comparison->exact);
    const char *at = missed < arrlen(take->played.blows) ? take->played.blows[missed].state : NULL;
    snprintf(text, COMPARISON_TEXT_SIZE, "%s%s", detail,
             shown->knockout && !before->knockout ? "; it now knocks out" : "");
    if (comparison->timing_misses)
        text_append(text, COMPARISON_TEXT_SIZE,
                    "; your timing now misses%s%s, but it works re-timed", at ? " at " : "",
                    at ? at : "");
}

void comparison_format(const Take *take, const Comparison *comparison, const TakeRun *before,
                       const TakeRun *shown, char text[COMPARISON_TEXT_SIZE]) {
    const bool equal = runs_equal(before, shown);
    int32_t first = equal ? compare_biggest(shown).first : blows_alike(before, shown);
    while (is_joined(before, first) || is_joined(shown, first))
        first--;
    char was[TALLY_TEXT_SIZE];
    char now[TALLY_TEXT_SIZE];
    char cause[COMPARISON_TEXT_SIZE];
    format_tally(before, first, was);
    format_tally(shown, first, now);
    format_cause(take, comparison, before, shown, cause);
    snprintf(text, COMPARISON_TEXT_SIZE, "%s%s%s%s", was, equal ? "" : " → ", equal ? "" : now,
             cause);
}
