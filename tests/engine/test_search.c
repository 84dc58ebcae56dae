#include <stdio.h>
#include <string.h>

#include "engine/agents/performer.h"
#include "engine/analysis/search.h"
#include "engine/content/ds.h"
#include "tests/engine/weapons.h"

#define WEAPON(top, states)                                                                        \
    "{" top " 'actions': {'a': {'damage': 10, 'hitstun': 12, 'blockstun': 3, 'hitstop': 3,"        \
    " 'box': [0, 0, 200, 250]}}, 'defaults': {'action': 'a', 'frames': 30, 'hits': [5]},"          \
    " 'states': {" states "}}"
#define OPENS(state) "'roots': {'ground': {'light': '" state "'}},"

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
    const RouteOutcome outcome =
        route_try(&finding->route, 0, findings->content, &finding->start, 0);
    if (outcome.fault.kind != FAULT_NONE || outcome.damage != finding->damage)
        fail_msg("a performer gets %d of %d, fault %d at step %d, from %s", outcome.damage,
                 finding->damage, outcome.fault.kind, outcome.fault.step, finding->text);
}

static Findings *search_with(Content *content, SearchOptions options) {
    Findings *findings = search_run(content, options, NULL);
    content_release(content);
    for (int32_t i = 0; i < findings->count; i++)
        assert_replays(findings, &findings->items[i]);
    return findings;
}

static Findings *search(Content *content) {
    Findings *findings = search_with(content, (SearchOptions){0});
    assert_true(findings->complete);
    return findings;
}

// The loops of that kind, each followed by "|".
static void assert_loops(Findings *findings, FindingKind kind, const char *expected) {
    char text[1024] = "";
    for (const Finding *at = findings->items; at < findings->items + findings->count; at++)
        if (at->kind == kind)
            snprintf(text + strlen(text), sizeof text - strlen(text), "%s%s|",
                     at->corner ? "corner: " : "", at->text);
    assert_string_equal(text, expected);
    findings_free(findings);
}

static void assert_infinites(const char *weapon, const char *expected) {
    assert_loops(search(CONTENT("w", weapon)), FINDING_INFINITE, expected);
}

static void the_infinite_planted_in_the_examples_is_found(void **unused) {
    (void)unused;
    Findings *findings = search(CONTENT("blade", "tests/examples/combos/blade.json", "maul",
                                        "tests/examples/combos/maul.json"));
    assert_true(findings_count(findings, FINDING_INFINITE) > 0);
    assert_true(findings_best(findings, "blade", false)->endless);
    findings_free(findings);
}

#define SELF_CANCEL "'jab': {'cancel': [8, 9], 'next': {'light': 'jab'}"

static void a_self_cancel_is_an_infinite_until_something_stops_it(void **unused) {
    (void)unused;
    assert_infinites(WEAPON(OPENS("jab"), SELF_CANCEL "}"), "jab > ...|");
    assert_infinites(WEAPON(OPENS("jab") "'chain_limit': 40,", SELF_CANCEL "}"), "");
    assert_infinites(WEAPON(OPENS("jab"), SELF_CANCEL ", 'cost': 10}"), "");
    assert_infinites(WEAPON(OPENS("jab"), SELF_CANCEL ", 'intended_loop': true}"), "");
    assert_infinites(
        WEAPON(OPENS("jab") "'damage': {'stun_scaling': [100, 100, 100, 50]},", SELF_CANCEL "}"),
        "");
}

static void a_link_loop_needs_its_last_frame_of_advantage(void **unused) {
    (void)unused;
    assert_infinites(WEAPON(OPENS("jab"), "'jab': {'frames': 12}"), "jab, ...|");
    assert_infinites(WEAPON(OPENS("jab"), "'jab': {'frames': 13}"), "");
    assert_infinites(WEAPON(OPENS("jab"), "'jab': {'frames': 12, 'cooldown': 1}"), "");
}

static void a_link_that_grace_would_take_over_follows_a_tap_of_block(void **unused) {
    (void)unused;
    assert_infinites(WEAPON(OPENS("jab"),
                            "'jab': {'frames': 11, 'grace': 9, 'next': {'light': 'end'}},"
                            "'end': {}"),
                     "jab, tap block, ...|");
}

static void a_loop_may_cross_weapons(void **unused) {
    (void)unused;
#define SWITCHER(name)                                                                             \
    WEAPON("'roots': {'ground': {'light': '" name "'}, 'switch': '" name "'},",                    \
           "'" name "': {'cancel': [8, 9]}")
#define CLOSED(name)                                                                               \
    WEAPON("'roots': {'ground': {'light': '" name "'}, 'switch': 'in'},",                          \
           "'" name "': {'cancel': [8, 9]}, 'in': {'cancel': [8, 9], 'switch_cancel': false}")
    assert_loops(search(CONTENT("a", SWITCHER("cut"), "b", SWITCHER("jab"))), FINDING_INFINITE,
                 "cut > switch > jab > switch > cut > ...|");
    assert_loops(search(CONTENT("a", CLOSED("cut"))), FINDING_INFINITE, "");
    assert_loops(search(CONTENT("a", CLOSED("cut"), "b", CLOSED("jab"))), FINDING_INFINITE,
                 "cut > switch > in > jab > switch > in > ...|");
}

#define JUGGLE(cost)                                                                               \
    WEAPON(OPENS("lift"),                                                                          \
           "'lift': {'frames': 20, 'hits': [{'at': 5, 'launch': [300, 660], 'juggle_cost': " cost  \
           "}]}")

static void a_juggle_may_loop_in_the_corner_alone(void **unused) {
    (void)unused;
    assert_infinites(JUGGLE("0"), "corner: lift, ...|");
    Findings *findings = search(CONTENT("w", JUGGLE("1")));
    assert_int_equal(findings_best(findings, "w", false)->hits, 7);
    assert_true(findings_best(findings, "w", false)->corner);
    assert_in_range(findings_best(findings, "w", true)->hits, 1, 3);
    assert_loops(findings, FINDING_INFINITE, "");
}

static void a_loop_is_found_behind_a_gap(void **unused) {
    (void)unused;
    assert_infinites(
        WEAPON(OPENS("slow"), "'slow': {'grace': 5, 'next': {'light': 'jab'}}," SELF_CANCEL "}"),
        "jab > ...|");
}

static void a_block_string_may_never_end_though_the_combo_does(void **unused) {
    (void)unused;
    const char *const weapon =
        WEAPON(OPENS("jab") "'damage': {'stun_scaling': [100, 10]},",
               SELF_CANCEL ", 'hits': [{'at': 5, 'blockstun': 7, 'guard': 'low'}]}");
    assert_infinites(weapon, "");
    assert_loops(search(CONTENT("w", weapon)), FINDING_BLOCK_STRING, "jab > ...|");
    assert_loops(search(CONTENT("w", WEAPON(OPENS("jab"), SELF_CANCEL "}"))), FINDING_BLOCK_STRING,
                 "");
}

#define STRING(damage)                                                                             \
    WEAPON(OPENS("one") "'soul': {'cost': 150},",                                                  \
           "'one': {'cancel': [14, 20], 'next': {'236+heavy': 'two', 'soul': 'super'}},"           \
           "'two': {'hits': [3], 'cancel': [5, 9], 'next': {'soul': 'super'}},"                    \
           "'super': {'hits': [{'at': 2, 'damage': " damage                                        \
           "}], 'cancel': [4, 9], 'next': {'soul': 'super'}}")

static void a_route_has_its_damage_meter_and_tightest_window(void **unused) {
    (void)unused;
    Findings *findings = search(CONTENT("w", STRING("100")));
    const Finding *best = findings_best(findings, "w", false);
    assert_string_equal(best->text, "one > two > super");
    assert_int_equal(best->damage, 120);
    assert_int_equal(best->meter, 150);
    assert_false(best->kills);
    const Finding *plain = findings_best(findings, "w", true);
    assert_string_equal(plain->text, "one > two");
    // Stun lasts through frame 17, so frames 14 and 15 combo, and the buffer adds 7 before them.
    assert_int_equal(plain->tightest_ticks, 9);
    findings_free(findings);
}

static void a_route_that_kills_is_shown_on_a_defender_who_survives(void **unused) {
    (void)unused;
    Findings *findings = search(CONTENT("w", STRING("980")));
    assert_true(findings_best(findings, "w", false)->kills);
    findings_free(findings);
    findings = search(CONTENT("w", WEAPON(OPENS("one") "'damage': {'power': 10000},",
                                          "'one': {'hits': [{'at': 2, 'damage': 100000}, 4]}")));
    assert_int_equal(findings_best(findings, "w", false)->damage, 10001000);
    findings_free(findings);
}

static void without_meter_an_input_may_lead_elsewhere(void **unused) {
    (void)unused;
    Findings *findings = search(
        CONTENT("w", WEAPON(OPENS("one"), "'one': {'cancel': [8, 9], 'next': {'light': ['dear', "
                                          "'jab']}}, 'dear': {'cost': 1}," SELF_CANCEL "}")));
    assert_loops(findings, FINDING_INFINITE, "jab > ...|");
}

static void a_weapon_with_nothing_to_hit_with_has_no_route(void **unused) {
    (void)unused;
    Findings *findings =
        search(CONTENT("empty", "{}", "idle", WEAPON(OPENS("jab"), SELF_CANCEL ", 'hits': []}")));
    assert_int_equal(findings->count, 0);
    findings_free(findings);
}

static void a_search_out_of_budget_says_so_and_what_it_claims_is_true(void **unused) {
    (void)unused;
    for (int32_t budget = 1; budget < 1000; budget *= 7) {
        Findings *findings =
            search_with(content_with_everything(), (SearchOptions){.budget = budget});
        assert_false(findings->complete);
        assert_in_range(findings->nodes, 1, (uint32_t)budget + 64);
        findings_free(findings);
    }
}

static void run_backwards(void *context, SearchTask *task, void *data, int32_t count) {
    ++*(int *)context;
    while (count-- > 0)
        task(data, count);
}

static void the_order_in_which_threads_work_changes_nothing(void **unused) {
    (void)unused;
    int batches = 0;
    const SearchOptions options = {.budget = 20000};
    Findings *first = search_with(content_with_everything(), options);
    Findings *second =
        search_run(first->content, options, &(SearchRunner){run_backwards, &batches});
    assert_true(batches > 3);
    assert_int_equal(first->nodes, second->nodes);
    assert_int_equal(first->count, second->count);
    for (int32_t i = 0; i < first->count; i++)
        assert_string_equal(first->items[i].text, second->items[i].text);
    findings_free(first);
    findings_free(second);
}

static Content *juggler(int variant) {
    char text[2048];
    snprintf(
        text, sizeof text,
        WEAPON("'roots': {'ground': {'light': 'jab', 'heavy': 'lift', 'soul': 'super', "
               "'down+light': 'dart'}, 'air': {'light': 'jab'}},"
               "'soul': {'cost': 120}, 'damage': {'scaling': [100, %d, 60, 30, 10], "
               "'stun_scaling': [100, 100, 80, 20]},",
               "'jab': {'frames': 16, 'hits': [{'at': 4, 'damage': %d, 'push': 20, 'juggle': [90, "
               "500], 'juggle_cost': 2}],"
               " 'cancel': [7, 16], 'next': {'light': 'jab', 'heavy': 'lift', 'soul': 'super'}},"
               "'lift': {'frames': 24, 'hits': [{'at': 6, 'damage': 40, 'launch': [%d, 1100], "
               "'juggle_cost': 3}],"
               " 'cancel': [10, 14], 'jump_cancel': true},"
               "'dart': {'frames': 14, 'hits': [{'at': 9, 'damage': 35, 'juggle_cost': 3, "
               "'projectile': {'life': 9, 'speed': [200, 0]}}]},"
               "'super': {'hits': [{'at': 4, 'damage': 70, 'juggle_cost': 0}, {'at': 9, 'damage': "
               "50}]}"),
        100 - 9 * variant, 10 + 13 * variant, 40 + 30 * (variant % 3));
    return CONTENT("w", text);
}

static void leaving_hopeless_juggles_alone_changes_no_answer(void **unused) {
    (void)unused;
    for (int variant = 0; variant < 6; variant++) {
        Findings *pruned = search(juggler(variant));
        Findings *whole =
            search_with(juggler(variant), (SearchOptions){.follow_every_juggle = true});
        assert_true(pruned->nodes < whole->nodes);
        for (int plain = 0; plain < 2; plain++)
            assert_int_equal(findings_best(pruned, "w", plain)->damage,
                             findings_best(whole, "w", plain)->damage);
        findings_free(pruned);
        findings_free(whole);
    }
}

static void a_juggle_may_need_a_step_that_only_moves(void **unused) {
    (void)unused;
    Findings *findings = search(CONTENT(
        "w",
        WEAPON(
            "'roots': {'ground': {'light': 'lift', 'heavy': 'dash'}},",
            "'lift': {'frames': 20, 'hits': [{'at': 5, 'launch': [700, 900], 'juggle_cost': 6}]},"
            "'dash': {'frames': 4, 'hits': [], 'move': [{'window': [1, 4], 'x': 4000}]}")));
    assert_string_equal(findings_best(findings, "w", true)->text, "lift, dash, lift");
    findings_free(findings);
}

static void two_motions_are_not_made_on_the_same_ticks(void **unused) {
    (void)unused;
    Findings *findings =
        search(CONTENT("w", WEAPON("'roots': {'ground': {'623+light': 'one'}},",
                                   "'one': {'hits': [{'at': 1, 'hitstop': 0}], 'cancel': [2, 9], "
                                   "'next': {'214+heavy': 'two'}}, 'two': {}")));
    assert_string_equal(findings_best(findings, "w", true)->text, "one > two");
    findings_free(findings);
}

static void a_deep_search_finds_the_delay_that_a_route_needs(void **unused) {
    (void)unused;
    // The second attack reaches only once the first one's push has carried the defender out to it.
    const char *const weapon = WEAPON(
        OPENS("one"),
        "'one': {'hits': [{'at': 5, 'push': 300}], 'cancel': [6, 20], 'next': {'light': 'far'}},"
        "'far': {'hits': [{'at': 1, 'box': [380, 0, 50, 200]}]}");
    Findings *findings = search(CONTENT("w", weapon));
    assert_string_equal(findings_best(findings, "w", true)->text, "one");
    findings_free(findings);
    findings = search_with(CONTENT("w", weapon), (SearchOptions){.depth = SEARCH_DEEP});
    assert_string_equal(findings_best(findings, "w", true)->text, "one > [10] far");
    findings_free(findings);
}

static void assert_changes(const char *old, const char *now, const char *expected) {
    Findings *before = search(CONTENT("w", old));
    Findings *after = search(CONTENT("w", now));
    FindingChange *changes = findings_compare(before, after);
    char text[512] = "";
    for (ptrdiff_t i = 0; i < arrlen(changes); i++)
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s%s|",
                 changes[i].loud ? "!" : "", changes[i].text);
    assert_string_equal(text, expected);
    finding_changes_free(changes);
    findings_free(before);
    findings_free(after);
}

static void a_comparison_is_quiet_on_damage_and_loud_on_an_infinite(void **unused) {
    (void)unused;
    const char *const loop = WEAPON(OPENS("jab"), SELF_CANCEL "}");
    assert_changes(STRING("100"), STRING("100"), "");
    assert_changes(loop, loop, "");
    assert_changes(STRING("100"), STRING("155"), "best w route 120 → 175|");
    assert_changes(STRING("100"), STRING("990"),
                   "!new kill from full health: w route, 1010 damage|best w route 120 → 1010|");
    assert_changes(STRING("100"), loop, "!new infinite: jab > ...|");
    assert_changes(loop, STRING("100"), "infinite gone: jab > ...|");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_infinite_planted_in_the_examples_is_found),
        cmocka_unit_test(a_self_cancel_is_an_infinite_until_something_stops_it),
        cmocka_unit_test(a_link_loop_needs_its_last_frame_of_advantage),
        cmocka_unit_test(a_link_that_grace_would_take_over_follows_a_tap_of_block),
        cmocka_unit_test(a_loop_may_cross_weapons),
        cmocka_unit_test(a_juggle_may_loop_in_the_corner_alone),
        cmocka_unit_test(a_loop_is_found_behind_a_gap),
        cmocka_unit_test(a_block_string_may_never_end_though_the_combo_does),
        cmocka_unit_test(a_route_has_its_damage_meter_and_tightest_window),
        cmocka_unit_test(a_route_that_kills_is_shown_on_a_defender_who_survives),
        cmocka_unit_test(without_meter_an_input_may_lead_elsewhere),
        cmocka_unit_test(a_weapon_with_nothing_to_hit_with_has_no_route),
        cmocka_unit_test(a_search_out_of_budget_says_so_and_what_it_claims_is_true),
        cmocka_unit_test(the_order_in_which_threads_work_changes_nothing),
        cmocka_unit_test(leaving_hopeless_juggles_alone_changes_no_answer),
        cmocka_unit_test(a_juggle_may_need_a_step_that_only_moves),
        cmocka_unit_test(two_motions_are_not_made_on_the_same_ticks),
        cmocka_unit_test(a_deep_search_finds_the_delay_that_a_route_needs),
        cmocka_unit_test(a_comparison_is_quiet_on_damage_and_loud_on_an_infinite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
