#include <stdio.h>
#include <string.h>

#include "engine/content/ds.h"
#include "tests/engine/searching.h"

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
               "'jab': {'frames': 16, 'hits': [{'at': 4, 'damage': %d, 'meter': %d, 'push': 20, "
               "'juggle': [90, "
               "500], 'juggle_cost': 2}],"
               " 'cancel': [7, 16], 'next': {'light': 'jab', 'heavy': 'lift', 'soul': 'super'}},"
               "'lift': {'frames': 24, 'hits': [{'at': 6, 'damage': 40, 'launch': [%d, 1100], "
               "'juggle_cost': 3}],"
               " 'cancel': [10, 14], 'jump_cancel': true},"
               "'dart': {'frames': 14, 'hits': [{'at': 9, 'damage': 35, 'juggle_cost': 3, "
               "'projectile': {'life': 9, 'speed': [200, 0]}}]},"
               "'super': {'hits': [{'at': 4, 'damage': 70, 'juggle_cost': 0}, {'at': 9, 'damage': "
               "50}]}"),
        100 - 9 * variant, 10 + 13 * variant, 25 * (variant / 2), 40 + 30 * (variant % 3));
    return CONTENT("w", text);
}

static void assert_same_best(Findings *pruned, Findings *whole) {
    assert_true(pruned->complete && whole->complete);
    assert_true(pruned->nodes < whole->nodes);
    for (int plain = 0; plain < 2; plain++)
        assert_int_equal(findings_best(pruned, "w", plain)->damage,
                         findings_best(whole, "w", plain)->damage);
    findings_free(pruned);
    findings_free(whole);
}

static void leaving_hopeless_juggles_alone_changes_no_answer(void **unused) {
    (void)unused;
    for (int variant = 0; variant < 6; variant++) {
        Findings *pruned = search(juggler(variant));
        Findings *whole =
            search_with(juggler(variant), (SearchOptions){.follow_every_juggle = true});
        assert_same_best(pruned, whole);
    }
}

// Each cancel has to wait until the defender has fallen to it.
static Content *catcher(int variant) {
    char text[1024];
    snprintf(text, sizeof text,
             WEAPON("'roots': {'ground': {'light': 'lift', 'heavy': 'jab'}},",
                    "'jab': {'cancel': [8, 12], 'hits': [{'at': 5, 'push': 30, 'juggle_cost': 9}], "
                    "'next': {'light': 'lift'}},"
                    "'lift': {'frames': 60, 'hits': [{'at': 5, 'launch': [30, 1200]}], 'cancel': "
                    "[20, 60], 'next': {'light': 'low', 'heavy': 'high'}},"
                    "'low': {'hits': [{'at': 1, 'box': [0, 0, 200, 80], 'juggle': [%d, 500]}], "
                    "'cancel': [6, 30], 'next': {'light': 'low', 'heavy': 'high'}},"
                    "'high': {'hits': [{'at': 3, 'damage': %d, 'box': [0, 0, 170, 100], 'juggle': "
                    "[0, 300], 'juggle_cost': 2}], 'cancel': [6, 30], 'next': {'light': 'low'}}"),
             70 * variant, 15 + 7 * variant);
    return CONTENT("fighter", "{'juggle_limit': 3}", "w", text);
}

static void
a_deep_search_delays_the_cancels_of_a_juggle_and_loses_nothing_by_its_cuts(void **unused) {
    (void)unused;
    for (int variant = 0; variant < 4; variant++) {
        Findings *plain = search(catcher(variant));
        SearchOptions options = {.depth = variant % 2 ? SEARCH_DEEPEST : SEARCH_DEEP};
        Findings *pruned = search_with(catcher(variant), options);
        options.follow_every_juggle = true;
        assert_true(findings_best(pruned, "w", true)->damage >
                    findings_best(plain, "w", true)->damage);
        assert_same_best(pruned, search_with(catcher(variant), options));
        findings_free(plain);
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

static void a_deep_search_carries_the_defender_from_the_centre_to_the_wall(void **unused) {
    (void)unused;
    // In the open the launch outruns the rush.
    const char *const weapon =
        WEAPON(OPENS("lift"),
               "'lift': {'hits': [{'at': 5, 'launch': [3000, 1500], 'juggle_cost': 9}], 'cancel': "
               "[6, 9], 'next': {'light': 'rush'}},"
               "'rush': {'frames': 50, 'hits': [36], 'move': [{'window': [1, 35], 'x': 1500}]}");
    Findings *findings = search(CONTENT("w", weapon));
    assert_string_equal(findings_best(findings, "w", true)->text, "lift");
    findings_free(findings);
    findings = search_with(CONTENT("w", weapon), (SearchOptions){.depth = SEARCH_DEEP});
    assert_true(findings->complete);
    assert_string_equal(findings_best(findings, "w", true)->text, "lift > rush");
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
        cmocka_unit_test(a_route_has_its_damage_meter_and_tightest_window),
        cmocka_unit_test(a_route_that_kills_is_shown_on_a_defender_who_survives),
        cmocka_unit_test(without_meter_an_input_may_lead_elsewhere),
        cmocka_unit_test(a_weapon_with_nothing_to_hit_with_has_no_route),
        cmocka_unit_test(a_search_out_of_budget_says_so_and_what_it_claims_is_true),
        cmocka_unit_test(the_order_in_which_threads_work_changes_nothing),
        cmocka_unit_test(leaving_hopeless_juggles_alone_changes_no_answer),
        cmocka_unit_test(
            a_deep_search_delays_the_cancels_of_a_juggle_and_loses_nothing_by_its_cuts),
        cmocka_unit_test(a_juggle_may_need_a_step_that_only_moves),
        cmocka_unit_test(two_motions_are_not_made_on_the_same_ticks),
        cmocka_unit_test(a_deep_search_finds_the_delay_that_a_route_needs),
        cmocka_unit_test(a_deep_search_carries_the_defender_from_the_centre_to_the_wall),
        cmocka_unit_test(a_comparison_is_quiet_on_damage_and_loud_on_an_infinite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
