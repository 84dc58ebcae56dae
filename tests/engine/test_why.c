// The log in plain words.
#include <stdio.h>

#include "engine/analysis/why.h"
#include "tests/engine/bout.h"
#include "tests/engine/masher.h"

static const char BLADE[] =
    "{'buffer': 4, 'chain_limit': 3, 'soul': {'name': 'Storm', 'cost': 50},"
    " 'actions': {'cut': {'damage': 10, 'hitstun': 12, 'blockstun': 6, 'box': [0, 0, 200, 200]}},"
    " 'defaults': {'action': 'cut'},"
    " 'roots': {'ground': {'light': 'cut', '236+heavy': 'wind', 'soul': 'wind'}, 'switch': "
    "'cut_3'},"
    " 'states': {"
    "  'cut': {'frames': 20, 'hits': [5], 'cancel': [9, 20], 'grace': 4,"
    "          'next': {'light': 'cut_2', 'heavy': {'to': 'short', 'on': 'hit'}}},"
    "  'cut_2': {'frames': 24, 'hits': [4], 'cancel': [14, 20],"
    "            'next': {'heavy': 'cut_3', 'light': 'cut_2'}},"
    "  'cut_3': {'frames': 30, 'hits': [6]},"
    "  'short': {'frames': 30, 'hits': [{'at': 3, 'box': [0, 0, 5, 5]}]},"
    "  'wind': {'frames': 30, 'cancel': [5, 30], 'next': {'release+heavy': 'cut_3'}}}}";

static void start(int32_t distance) {
    bout_start(CONTENT("blade", BLADE, "maul", BLADE), -distance / 2, distance / 2);
    bout_tap(P1, 10, "light");
}

static void assert_says(const char *expected) {
    static WhyLine lines[WHY_MAX_LINES];
    char text[2048] = "";
    size_t used = 0;
    Why why = {0};
    bout_run(200);
    Timeline *timeline = bout_timeline();
    timeline_seek(timeline, 0);
    for (const Events *events; (events = timeline_advance(timeline));) {
        const int count = why_tick(&why, &timeline_content(timeline)->tables, events, lines);
        for (int i = 0; i < count; i++)
            used += (size_t)snprintf(text + used, sizeof text - used, "%s\n", lines[i].text);
    }
    assert_string_equal(text, expected);
}

TEST(a_cancel_gives_its_frame_and_how_long_the_press_waited) {
    start(1000);
    bout_tap(P1, 15, "light");
    assert_says("light → cut\nlight → cut_2, cancelled on frame 9, buffered 3\n");
}

TEST(a_branch_in_the_grace_says_so) {
    start(1000);
    bout_tap(P1, 31, "light");
    assert_says("light → cut\nlight → cut_2, on frame 22, after the end\n");
}

TEST(an_early_press_names_the_window_that_it_missed) {
    start(1000);
    bout_tap(P1, 18, "light");
    bout_tap(P1, 26, "heavy");
    assert_says("light → cut\nlight → cut_2, cancelled on frame 9\n"
                "heavy dropped: 2 frames too early for frames 14–20 of cut_2\n");
}

TEST(and_so_does_a_late_one) {
    start(1000);
    bout_tap(P1, 18, "light");
    bout_tap(P1, 38, "heavy");
    assert_says("light → cut\nlight → cut_2, cancelled on frame 9\n"
                "heavy dropped: 1 frame too late for frames 14–20 of cut_2\n");
}

TEST(a_press_that_loses_names_the_winner) {
    start(1000);
    bout_tap(P1, 17, "light dodge");
    assert_says("light → cut\nlight lost to dodge\ndodge, cancelled cut on frame 9, buffered 1\n");
    start(1000);
    bout_tap(P1, 16, "light");
    bout_tap(P1, 17, "switch_right");
    assert_says("light → cut\nlight lost to switch_right\n"
                "switch_right → maul's cut_3, on frame 9, buffered 1\n");
}

TEST(a_missing_branch_a_failed_condition_and_an_empty_meter_are_told_apart) {
    start(1000);
    bout_tap(P1, 12, "soul");
    bout_tap(P1, 20, "heavy");
    bout_tap(P1, 100, "soul");
    bout_tap(P1, 150, "heavy");
    assert_says("light → cut\ncut has no soul branch\nheavy dropped: cut → short needs a hit\n"
                "soul dropped: not enough meter\nblade has no heavy attack on the ground\n");
}

TEST(the_chain_limit_is_given) {
    start(1000);
    bout_tap(P1, 18, "light");
    bout_tap(P1, 31, "light");
    bout_tap(P1, 44, "light");
    assert_says("light → cut\nlight → cut_2, cancelled on frame 9\n"
                "light → cut_2, cancelled on frame 14\nlight dropped: blade's chains end at 3\n");
}

TEST(motions_and_releases_are_named_as_the_file_names_them) {
    start(1000);
    bout_tap(P1, 100, "down");
    bout_tap(P1, 101, "down right");
    bout_hold(P1, 102, 110, "right heavy");
    assert_says("light → cut\n236+heavy → wind\nrelease+heavy → cut_3, cancelled on frame 10\n");
}

// The cut hits on 14, so the defender is free on 27; cut_2 from 26 hits on 29.
TEST(a_combo_that_breaks_gives_its_gap_and_one_that_holds_says_nothing) {
    start(100);
    bout_tap(P1, 26, "light");
    assert_says("light → cut\nlight → cut_2, cancelled on frame 17\ncombo broke: 3-frame gap\n");
    start(100);
    bout_tap(P1, 23, "light");
    assert_says("light → cut\nlight → cut_2, cancelled on frame 14\n");
}

TEST(a_block_string_has_gaps_too) {
    start(100);
    bout_hold(P2, 0, 100, "block");
    bout_tap(P1, 18, "light");
    assert_says(
        "light → cut\nlight → cut_2, cancelled on frame 9\nblock string broke: 1-frame gap\n");
}

TEST(a_follow_up_that_falls_short_is_blamed) {
    start(100);
    bout_tap(P1, 18, "heavy");
    assert_says("light → cut\nheavy → short, cancelled on frame 9\ncombo broke: short missed\n");
}

TEST(under_mashing_every_press_gets_exactly_one_line) {
    static WhyLine lines[WHY_MAX_LINES];
    Content *content = content_with_everything();
    const Setup setup = sim_default_setup(&content->tables);
    State state = sim_start(&content->tables, &setup);
    state.options.refill_health = true;
    Masher mashers[PLAYERS] = {masher_start(1), masher_start(2)};
    Why why = {0};
    Events events;
    int pressed = 0;
    int told = 0;
    for (int tick = 0; tick < 50000; tick++) {
        Buttons held[PLAYERS] = {0};
        for (int player = 0; player < PLAYERS && tick < 49000; player++) {
            held[player] = masher_next(&mashers[player], &state, player);
            pressed += __builtin_popcount(held[player] & BUTTONS_ACTIONS &
                                          (Buttons)~state.fighters[player].combo.buffer.held);
        }
        sim_step(&content->tables, &state, held, &events);
        for (int i = why_tick(&why, &content->tables, &events, lines); i-- > 0;) {
            told += __builtin_popcount(lines[i].buttons);
            assert_null(strstr(lines[i].text, "(null)"));
        }
    }
    assert_true(pressed > 1000);
    assert_int_equal(told, pressed);
    content_release(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cancel_gives_its_frame_and_how_long_the_press_waited),
        cmocka_unit_test(a_branch_in_the_grace_says_so),
        cmocka_unit_test(an_early_press_names_the_window_that_it_missed),
        cmocka_unit_test(and_so_does_a_late_one),
        cmocka_unit_test(a_press_that_loses_names_the_winner),
        cmocka_unit_test(a_missing_branch_a_failed_condition_and_an_empty_meter_are_told_apart),
        cmocka_unit_test(the_chain_limit_is_given),
        cmocka_unit_test(motions_and_releases_are_named_as_the_file_names_them),
        cmocka_unit_test(a_combo_that_breaks_gives_its_gap_and_one_that_holds_says_nothing),
        cmocka_unit_test(a_block_string_has_gaps_too),
        cmocka_unit_test(a_follow_up_that_falls_short_is_blamed),
        cmocka_unit_test(under_mashing_every_press_gets_exactly_one_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
