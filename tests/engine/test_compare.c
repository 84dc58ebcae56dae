// Recorded play, run again on changed weapons.
#include <stdlib.h>
#include <string.h>

#include "engine/analysis/combo_spans.h"
#include "engine/analysis/compare.h"
#include "engine/content/ds.h"
#include "tests/engine/blade.h"
#include "tests/engine/masher.h"

typedef struct {
    Verdict verdict;
    bool timing_misses;
    char text[COMPARISON_TEXT_SIZE];
} Outcome;

static Outcome compare(const Take *take, Content *content) {
    Comparison comparison = compare_take(take, content);
    Outcome outcome = {comparison.verdict, comparison.timing_misses, ""};
    comparison_format(take, &comparison, &take->played, &comparison.best, outcome.text);
    comparison_free(&comparison);
    return outcome;
}

static Outcome three_cuts_on(Blade blade) {
    Timeline *timeline = blade_three_cuts();
    Content *content = blade_content(blade);
    Take take = take_create(timeline, 0, timeline_length(timeline), 0);
    const Outcome outcome = compare(&take, content);
    take_free(&take);
    content_release(content);
    timeline_destroy(timeline);
    return outcome;
}

static void unchanged_weapons_give_the_same(void **state) {
    (void)state;
    const Outcome outcome = three_cuts_on((Blade){0});
    assert_int_equal(outcome.verdict, VERDICT_SAME);
    assert_false(outcome.timing_misses);
    assert_string_equal(outcome.text, "3 hits 120");
}

static void a_longer_hitstop_makes_the_presses_miss_but_not_the_combo(void **state) {
    (void)state;
    const Outcome outcome = three_cuts_on((Blade){.hitstop = 30});
    assert_int_equal(outcome.verdict, VERDICT_SAME);
    assert_string_equal(outcome.text,
                        "3 hits 120; your timing now misses at cut_3, but it works re-timed");
}

static void other_damage_is_a_change_and_names_the_attack(void **state) {
    (void)state;
    const Outcome outcome = three_cuts_on((Blade){.damage = 50});
    assert_int_equal(outcome.verdict, VERDICT_CHANGED);
    assert_string_equal(outcome.text, "3 hits 120 → 3 hits 150; cut_1 now does 50, not 40");
}

// cut_2 hits on its frame 5 and cancels on 10 at the soonest, so a hit on cut_3's frame F comes
// 4 + F ticks later. Of those, 20 are stun.
static void a_slower_attack_is_re_timed_until_no_timing_closes_the_gap(void **state) {
    (void)state;
    Outcome outcome = three_cuts_on((Blade){.last_startup = 16});
    assert_int_equal(outcome.verdict, VERDICT_SAME);
    assert_true(outcome.timing_misses);
    outcome = three_cuts_on((Blade){.last_startup = 18});
    assert_int_equal(outcome.verdict, VERDICT_IMPOSSIBLE);
    assert_false(outcome.timing_misses);
    assert_string_equal(outcome.text, "3 hits 120 → 2 hits 80; no longer possible: cut_2 → cut_3 "
                                      "now has a 2-frame gap");
    assert_non_null(strstr(three_cuts_on((Blade){.last_startup = 24}).text, "an 8-frame gap"));
}

static void a_lost_branch_and_a_lost_reach_are_named(void **state) {
    (void)state;
    assert_string_equal(
        three_cuts_on((Blade){.last_branch = "cut_1"}).text,
        "3 hits 120 → 2 hits 80; no longer possible: cut_2 → cut_3 is no longer a branch");
    assert_string_equal(
        three_cuts_on((Blade){.last_reach = 5}).text,
        "3 hits 120 → 2 hits 80; no longer possible: cut_2 → cut_3 is now out of reach");
}

static void an_earlier_knockout_is_a_change_and_not_a_loss(void **state) {
    (void)state;
    const Outcome outcome = three_cuts_on((Blade){.damage = 90000});
    assert_int_equal(outcome.verdict, VERDICT_CHANGED);
    assert_non_null(strstr(outcome.text, "it now knocks out"));
}

static void what_was_rewound_is_no_part_of_a_take(void **state) {
    (void)state;
    Timeline *played = blade_three_cuts();
    Timeline *timeline = timeline_excerpt(played, 0, 30);
    timeline_seek(timeline, 30);
    for (int i = 0; i < 40; i++)
        timeline_play(timeline, (Buttons[]){BUTTON_BIT(BUTTON_DODGE), 0});
    timeline_command(timeline, &(Command){.kind = COMMAND_RESTORE, .from = 30});
    for (int32_t tick = 30; tick < timeline_length(played); tick++)
        timeline_play(timeline, timeline_buttons(played, tick));
    Take take = take_create(timeline, 0, timeline_length(timeline), 0);
    assert_int_equal(take.length, timeline_length(played));
    assert_string_equal(compare(&take, timeline_content(timeline)).text, "3 hits 120");
    take_free(&take);
    timeline_destroy(timeline);
    timeline_destroy(played);
}

static Timeline *mash(Content *content, bool opponent_fights) {
    Setup setup = sim_default_setup(&content->tables);
    setup.options = (Options){.refill_health = true, .full_meter = true};
    const State start = sim_start(&content->tables, &setup);
    Timeline *timeline = timeline_create(content, &start);
    Masher mashers[PLAYERS] = {masher_start(7), masher_start(8)};
    for (int tick = 0; tick < 30000; tick++) {
        if (tick % 300 == 0) // they drift apart
            timeline_command(timeline, &(Command){.kind = COMMAND_RESET, .x = {-60, 60}});
        const State *now = timeline_state(timeline);
        timeline_play(timeline,
                      (Buttons[]){masher_next(&mashers[0], now, 0),
                                  opponent_fights ? masher_next(&mashers[1], now, 1) : 0});
    }
    return timeline;
}

static ComboSpan *spans_of(Timeline *timeline) {
    ComboSpan *spans = NULL;
    char why[DIAGNOSTIC_TEXT_SIZE];
    assert_true(combo_spans_find(&(Recording){.timeline = timeline}, &spans, why));
    assert_true(arrlen(spans) > 100);
    return spans;
}

static void every_combo_of_a_wild_fight_is_the_same_on_its_own_weapons(void **state) {
    (void)state;
    Content *content = content_with_everything();
    Content *again = content_with_everything();
    Timeline *timeline = mash(content, true);
    ComboSpan *spans = spans_of(timeline);
    for (const ComboSpan *span = spans; span < spans + arrlen(spans); span++) {
        Take take = take_create(timeline, span->from, span->to, span->player);
        const Outcome outcome = compare(&take, again);
        assert_true(arrlen(take.played.blows) > 0);
        assert_int_equal(outcome.verdict, VERDICT_SAME);
        assert_false(outcome.timing_misses);
        take_free(&take);
    }
    arrfree(spans);
    timeline_destroy(timeline);
    content_release(content);
    content_release(again);
}

static void a_longer_hitstop_makes_no_mashed_combo_impossible(void **state) {
    (void)state;
    char *text = project_file_read("tests/weapons/quick.json");
    strstr(text, "\"hitstop\": 5")[strlen("\"hitstop\": ")] = '9';
    Content *content = content_with_everything();
    Content *slower = CONTENT("quick", text, "slow", "tests/weapons/slow.json");
    Timeline *timeline = mash(content, false);
    ComboSpan *spans = spans_of(timeline);
    int retimed = 0;
    int others = 0;
    for (const ComboSpan *span = spans; span < spans + arrlen(spans); span++) {
        Take take = take_create(timeline, span->from, span->to, span->player);
        const Outcome outcome = compare(&take, slower);
        assert_int_not_equal(outcome.verdict, VERDICT_IMPOSSIBLE);
        retimed += outcome.timing_misses;
        others += outcome.verdict != VERDICT_SAME;
        take_free(&take);
    }
    assert_true(retimed > 10);
    assert_true(others * 20 < arrlen(spans));
    arrfree(spans);
    timeline_destroy(timeline);
    content_release(content);
    content_release(slower);
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unchanged_weapons_give_the_same),
        cmocka_unit_test(a_longer_hitstop_makes_the_presses_miss_but_not_the_combo),
        cmocka_unit_test(other_damage_is_a_change_and_names_the_attack),
        cmocka_unit_test(a_slower_attack_is_re_timed_until_no_timing_closes_the_gap),
        cmocka_unit_test(a_lost_branch_and_a_lost_reach_are_named),
        cmocka_unit_test(an_earlier_knockout_is_a_change_and_not_a_loss),
        cmocka_unit_test(what_was_rewound_is_no_part_of_a_take),
        cmocka_unit_test(every_combo_of_a_wild_fight_is_the_same_on_its_own_weapons),
        cmocka_unit_test(a_longer_hitstop_makes_no_mashed_combo_impossible),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
