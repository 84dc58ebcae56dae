#include "tests/engine/searching.h"

#include <stdio.h>
#include <string.h>

#include "engine/agents/performer.h"

// The recording does what the finding says, as one combo, and the defender lives.
static void assert_replays(const Findings *findings, const Finding *finding) {
    const EventKind kind = finding->kind == FINDING_BLOCK_STRING ? EVENT_BLOCKED : EVENT_HIT;
    Timeline *timeline = finding_timeline(findings, finding);
    int32_t damage = 0;
    int32_t hits = 0;
    int32_t combos = 0;
    for (const Events *events; (events = timeline_advance(timeline));) {
        for (const Event *event = events->items; event < events->items + events->count; event++) {
            assert_int_not_equal(event->kind, EVENT_KO);
            if (event->kind == EVENT_HIT && event->combo == 1) {
                damage = hits = 0;
                combos++;
            }
            damage += event->kind == kind ? event->damage : 0;
            hits += event->kind == kind;
        }
    }
    timeline_destroy(timeline);
    if (finding->kind != FINDING_ROUTE) {
        assert_true(hits >= 5);
        return;
    }
    assert_int_equal(combos, 1);
    assert_int_equal(damage, finding->damage);
    assert_int_equal(hits, finding->hits);
    // A route of an incomplete search may stop before the last hits of its last attack.
    if (!findings->complete)
        return;
    const RouteOutcome outcome =
        route_try(&finding->route, 0, findings->content, &finding->start, 0);
    if (outcome.fault.kind != FAULT_NONE || outcome.damage != finding->damage)
        fail_msg("a performer gets %d of %d, fault %d at step %d, from %s", outcome.damage,
                 finding->damage, outcome.fault.kind, outcome.fault.step, finding->text);
}

Findings *search_with(Content *content, SearchOptions options) {
    Findings *findings = search_run(content, options, NULL);
    content_release(content);
    for (int32_t i = 0; i < findings->count; i++)
        assert_replays(findings, &findings->items[i]);
    return findings;
}

Findings *search(Content *content) {
    Findings *findings = search_with(content, (SearchOptions){0});
    assert_true(findings->complete);
    return findings;
}

void assert_loops(Findings *findings, FindingKind kind, const char *expected) {
    char text[1024] = "";
    for (const Finding *at = findings->items; at < findings->items + findings->count; at++)
        if (at->kind == kind)
            snprintf(text + strlen(text), sizeof text - strlen(text), "%s%s|",
                     at->corner ? "corner: " : "", at->text);
    assert_string_equal(text, expected);
    findings_free(findings);
}
