// Where presses lead, tick by tick. The fighters stand out of reach unless a test needs contact.
#include <stdio.h>

#include "tests/engine/bout.h"

#define ACTIONS "'actions': {'hit': {'damage': 10, 'hitstun': 30, 'box': [0, 0, 300, 300]}}"
#define PLAIN "'b': {'frames': 20}, 'c': {'frames': 20}, 'd': {'frames': 20}, 'e': {'frames': 20}"

// A weapon whose light starts `a`, given as its fields, and which has four plain states besides.
static const char *weapon(const char *top, const char *a) {
    static char texts[2][2048];
    static int turn;
    char *text = texts[turn ^= 1];
    snprintf(text, sizeof texts[0],
             "{%s " ACTIONS ", 'roots': {'ground': {'light': 'a'}, 'switch': 'e'},"
             " 'states': {'a': {'action': 'hit', %s}, " PLAIN "}}",
             top, a);
    return text;
}

static void start_a(const char *top, const char *a, int32_t distance) {
    bout_start(CONTENT("one", weapon(top, a), "two", weapon("", "'frames': 5")), 0, distance);
    bout_tap(P1, 0, "light");
}

static void start_with_roots(const char *roots) {
    char text[1024];
    snprintf(text, sizeof text,
             "{'roots': {'ground': {%s}}, 'soul': {'cost': 50}, 'states': {"
             "'a': {'frames': 20, 'cancel': [5, 20], 'next': {'light': 'd', 'heavy+light': 'e'}},"
             " " PLAIN "}}",
             roots);
    bout_start(CONTENT("one", text), -400, 400);
}

TEST(a_press_is_usable_for_exactly_the_buffer) {
    start_a("", "'frames': 30, 'cancel': [20, 30], 'next': {'heavy': 'b'}", 800);
    bout_tap(P1, 12, "heavy");
    bout_run(40);
    assert_logged("19 p1 attack b cancel");
    start_a("", "'frames': 30, 'cancel': [20, 30], 'next': {'heavy': 'b'}", 800);
    bout_tap(P1, 11, "heavy");
    bout_run(40);
    assert_logged("18 p1 dropped heavy too_early 1");
}

TEST(a_window_includes_its_last_frame) {
    start_a("", "'frames': 40, 'cancel': [5, 10], 'next': {'heavy': 'b'}", 800);
    bout_tap(P1, 9, "heavy");
    bout_run(40);
    assert_logged("9 p1 attack b cancel");
    start_a("", "'frames': 40, 'cancel': [5, 10], 'next': {'heavy': 'b'}", 800);
    bout_tap(P1, 12, "heavy");
    bout_run(40);
    assert_logged("dropped heavy too_late 3");
}

// Runs a hit with hitstop and one press, and returns the press's `by`, or 0 if it acted.
static int miss_by(const char *window, int32_t tick) {
    char fields[256];
    snprintf(fields, sizeof fields,
             "'frames': 80, 'hits': [{'at': 4, 'hitstop': 9}], 'cancel': %s, "
             "'next': {'heavy': 'b'}",
             window);
    start_a("", fields, 100);
    bout_tap(P1, tick, "heavy");
    bout_run(100);
    for (int by = 1; by < 40; by++) {
        char early[32];
        char late[32];
        snprintf(early, sizeof early, "too_early %d", by);
        snprintf(late, sizeof late, "too_late %d", by);
        if (bout_count(early) + bout_count(late))
            return bout_count(early) ? by : -by;
    }
    assert_logged("attack b");
    return 0;
}

TEST(by_is_the_fewest_real_ticks_that_would_have_worked_hitstop_included) {
    const char *const windows[] = {"[18, 22]", "[2, 3]", "[12, 12]", "[5, 6]"};
    int misses = 0;
    for (size_t i = 0; i < sizeof windows / sizeof windows[0]; i++) {
        for (int32_t tick = 1; tick < 36; tick++) {
            const int by = miss_by(windows[i], tick);
            if (by == 0)
                continue;
            misses++;
            assert_int_equal(miss_by(windows[i], tick + by), 0);
            assert_int_not_equal(miss_by(windows[i], tick + by + (by > 0 ? -1 : 1)), 0);
        }
    }
    assert_true(misses > 60);
}

TEST(each_drop_has_its_reason) {
    start_a("", "'frames': 40, 'cancel': [5, 40], 'cooldown': 30, 'next': {'soul': 'b'}", 800);
    bout_tap(P1, 2, "heavy");
    bout_tap(P1, 4, "heavy");
    bout_tap(P1, 41, "light");
    bout_hold(P1, 80, 100, "block");
    bout_tap(P1, 82, "light");
    bout_tap(P1, 110, "dodge");
    bout_tap(P1, 112, "light");
    bout_run(160);
    assert_logged("4 p1 dropped heavy superseded");
    assert_logged("11 p1 dropped heavy no_branch");
    assert_logged("48 p1 dropped light cooldown");
    assert_logged("89 p1 dropped light blocking");
    assert_logged("119 p1 dropped light too_early 15");
}

TEST(a_stunned_fighter_keeps_its_buffer_for_a_reversal) {
    start_a("", "'frames': 10, 'hits': [1]", 100);
    bout_tap(P2, 5, "light");
    bout_tap(P2, 24, "light");
    bout_run(40);
    assert_logged("12 p2 dropped light stunned");
    assert_logged("31 p2 attack a root");
}

TEST(the_newest_press_wins_and_one_that_leads_nowhere_waits) {
    start_a("", "'frames': 30, 'cancel': [8, 30], 'next': {'light': 'b', 'heavy': 'c'}", 800);
    bout_tap(P1, 3, "heavy");
    bout_tap(P1, 4, "light");
    bout_tap(P1, 5, "soul");
    bout_run(20);
    assert_logged("7 p1 attack b cancel");
    assert_logged("7 p1 dropped heavy superseded");
    assert_logged("7 p1 dropped soul superseded");
}

TEST(within_a_tick_heavy_beats_light_and_a_switch_beats_both) {
    start_a("", "'frames': 30, 'cancel': [8, 30], 'next': {'light': 'b', 'heavy': 'c'}", 800);
    bout_tap(P1, 9, "light heavy");
    bout_tap(P1, 60, "light heavy switch_left");
    bout_run(70);
    assert_logged("9 p1 attack c cancel");
    assert_logged("60 p1 switch two");
    assert_logged("61 p1 attack a root");
}

TEST(grace_and_cooldown_count_the_ending_tick_as_their_first) {
    for (int32_t tick = 10; tick < 17; tick++) {
        start_a("'buffer': 1,", "'frames': 10, 'grace': 5, 'cooldown': 2, 'next': {'light': 'b'}",
                800);
        bout_tap(P1, tick, "light");
        bout_run(30);
        assert_logged(tick < 12 ? "cooldown" : tick < 15 ? "attack b grace" : "attack a root");
        assert_int_equal(bout_count("attack a root"), tick < 15 ? 1 : 2);
    }
}

TEST(a_cancel_skips_the_cooldown) {
    start_a("", "'frames': 10, 'cancel': [5, 10], 'cooldown': 90, 'next': {'heavy': 'b'}", 800);
    bout_tap(P1, 5, "heavy");
    bout_tap(P1, 25, "light");
    bout_run(30);
    assert_logged("25 p1 attack a root");
}

TEST(rate_scales_plain_frames_and_not_offsets) {
    start_a("",
            "'frames': 25, 'hits': [9], 'rate': 200, 'cancel': ['hit+3', '90%'],"
            " 'next': {'heavy': 'b'}",
            100);
    const ComboState *a = timeline_content(bout_timeline())->wheel[0]->states;
    assert_int_equal(a->frames, 13);
    assert_int_equal(a->hits[0].from, 5);
    assert_int_equal(a->cancel.from, 8);
    assert_int_equal(a->cancel.to, 12);
}

TEST(in_a_list_the_first_branch_that_applies_wins) {
    const char *fields =
        "'frames': 30, 'hits': [3], 'cancel': [6, 30], 'next': {'heavy': [{'to': 'e', 'off': true},"
        " {'to': 'b', 'on': 'block'}, {'to': 'c', 'on': 'whiff'}, {'to': 'd', 'on': 'contact'}]}";
    const char *const results[] = {"attack b", "attack c", "attack d"};
    for (int i = 0; i < 3; i++) {
        start_a("", fields, i == 1 ? 800 : 100);
        bout_hold(P2, 0, 20, i == 0 ? "block" : "");
        bout_tap(P1, 8, "heavy");
        bout_run(12);
        assert_logged(results[i]);
    }
}

TEST(next_merges_with_the_defaults_and_null_removes_a_key) {
    start_a("'defaults': {'cancel': [2, 'end'], 'next': {'heavy': 'b', 'soul': 'c'}},",
            "'frames': 30, 'next': {'SOUL': null}", 800);
    bout_tap(P1, 2, "soul");
    bout_tap(P1, 12, "heavy");
    bout_tap(P1, 15, "soul");
    bout_run(20);
    assert_logged("dropped soul no_branch");
    assert_logged("12 p1 attack b cancel");
    assert_logged("15 p1 attack c cancel");
}

TEST(hold_and_auto_need_no_press_and_go_in_file_order) {
    const char *fields =
        "'frames': 30, 'cancel': [10, 30], 'next': {'hold+light': 'b', 'auto': 'c'}";
    start_a("", fields, 800);
    bout_run(12);
    assert_logged("9 p1 attack c cancel");
    start_a("", fields, 800);
    bout_hold(P1, 0, 20, "light");
    bout_run(12);
    assert_logged("9 p1 attack b cancel");
}

TEST(a_hit_that_is_cancelled_on_its_own_frame_never_lands) {
    start_a("", "'frames': 30, 'hits': [6], 'cancel': [6, 30], 'next': {'auto': 'b'}", 100);
    bout_run(30);
    assert_not_logged("hit");
}

TEST(a_dodge_waits_for_its_own_window_and_condition) {
    start_a("", "'frames': 40, 'hits': [3], 'dodge_cancel': {'on': 'hit', 'window': [9, 20]}", 100);
    bout_tap(P1, 4, "dodge");
    bout_run(20);
    assert_logged("8 p1 dodge");
    start_a("", "'frames': 40, 'hits': [3], 'dodge_cancel': {'on': 'hit', 'window': [9, 20]}", 800);
    bout_tap(P1, 4, "dodge");
    bout_run(20);
    assert_logged("dropped dodge condition");
}

TEST(queue_keeps_presses_but_not_a_dodge) {
    start_a("", "'frames': 40, 'queue': true", 800);
    bout_tap(P1, 3, "light dodge");
    bout_run(50);
    assert_logged("10 p1 dropped dodge too_early 30");
    assert_logged("40 p1 attack a root");
}

TEST(a_switch_on_the_ending_tick_attacks_unless_it_is_ruled_out) {
    const char *const fields[] = {"'frames': 10", "'frames': 10, 'switch_cancel': false",
                                  "'frames': 10, 'switch_cancel': {'on': 'hit'}",
                                  "'frames': 10, 'cooldown': 1"};
    for (int i = 0; i < 4; i++) {
        start_a("", fields[i], 800);
        bout_tap(P1, 6, "switch_right");
        bout_run(20);
        assert_logged("10 p1 switch two");
        assert_int_equal(bout_count("10 p1 attack e switch"), i == 0);
    }
}

TEST(the_chain_limit_never_stops_a_switch) {
    start_a("'chain_limit': 1,", "'frames': 30, 'cancel': [3, 30], 'next': {'heavy': 'b'}", 800);
    bout_tap(P1, 3, "heavy");
    bout_tap(P1, 15, "switch_right");
    bout_run(20);
    assert_logged("dropped heavy chain_limit");
    assert_logged("15 p1 attack e switch");
}

TEST(with_one_weapon_a_switch_leads_nowhere) {
    start_with_roots("'light': 'a'");
    bout_tap(P1, 0, "switch_left");
    bout_run(20);
    assert_logged("7 p1 dropped switch_left no_branch");
}

TEST(blocking_ends_the_chain) {
    start_a("", "'frames': 10, 'grace': 30, 'next': {'light': 'b'}", 800);
    bout_tap(P1, 12, "block");
    bout_tap(P1, 14, "light");
    bout_run(20);
    assert_logged("14 p1 attack a root");
}

TEST(a_direction_includes_its_diagonals_and_follows_facing) {
    start_with_roots("'light': 'a', 'back+light': 'b', 'down+light': 'c'");
    bout_tap(P1, 0, "down right light");
    bout_tap(P1, 30, "down left light");
    bout_tap(P1, 60, "left right light");
    bout_tap(P2, 0, "right light");
    bout_run(70);
    assert_logged("0 p1 attack c");
    assert_logged("30 p1 attack b");
    assert_logged("60 p1 attack a");
    assert_logged("0 p2 attack b");
}

TEST(a_direction_is_read_at_the_press_not_when_it_acts) {
    start_with_roots("'light': 'b', 'down+light': 'c'");
    bout_tap(P1, 0, "light");
    bout_tap(P1, 16, "down light");
    bout_run(30);
    assert_logged("20 p1 attack c root");
}

TEST(the_longest_motion_wins_and_must_lie_within_motion_ticks) {
    for (int32_t press = 25; press <= 26; press++) {
        start_with_roots("'heavy': 'a', 'forward+heavy': 'b', '36+heavy': 'c', '236+heavy': 'd'");
        bout_hold(P1, 2, 10, "down");
        bout_tap(P1, 12, "left");
        bout_tap(P1, 14, "down right");
        bout_hold(P1, 16, 30, "right");
        bout_tap(P1, press, "heavy");
        bout_run(30);
        assert_logged(press == 25 ? "attack d" : "attack c");
    }
}

TEST(a_second_button_within_two_ticks_replaces_the_first_attack) {
    for (int32_t apart = 0; apart <= 3; apart++) {
        start_with_roots("'light': 'b', 'light+heavy': 'c'");
        bout_tap(P1, 5, "light");
        bout_tap(P1, 5 + apart, "heavy");
        bout_run(20);
        assert_int_equal(bout_count("5 p1 attack b root"), apart > 0);
        assert_int_equal(bout_count("attack c root"), apart <= 2);
        assert_int_equal(bout_count("dropped"), apart > 2);
    }
}

TEST(a_chord_is_looked_up_where_its_first_press_was) {
    start_with_roots("'light': 'a', 'light+heavy': 'c'");
    bout_tap(P1, 0, "light");
    bout_tap(P1, 8, "light");
    bout_tap(P1, 10, "heavy");
    bout_run(20);
    assert_logged("8 p1 attack d cancel");
    assert_logged("10 p1 attack e cancel");
    assert_int_equal(bout_fighter(P1)->combo.attack.chain, 2);
}

TEST(a_first_press_that_fell_through_to_the_roots_finds_its_chord_there) {
    bout_start(CONTENT("w",
                       "{'roots': {'ground': {'light': 'a', 'light+heavy': 'c'}}, 'states': {"
                       "'a': {'frames': 20, 'grace': 10, 'next': {'heavy': 'b'}}, " PLAIN "}}"),
               -400, 400);
    bout_tap(P1, 0, "light");
    bout_tap(P1, 22, "light");
    bout_tap(P1, 23, "heavy");
    bout_run(30);
    assert_logged("23 p1 attack c root");
}

TEST(a_cooldown_or_a_missing_key_is_blamed_only_when_it_is_the_cause) {
    start_a("", "'frames': 30, 'cancel': [3, 6], 'cooldown': 15, 'next': {'heavy': 'b'}", 800);
    bout_tap(P1, 26, "heavy");
    bout_run(50);
    assert_logged("dropped heavy too_late 21");
    start_a("", "'frames': 30, 'next': {'light': 'b'}", 800);
    bout_tap(P1, 10, "light");
    bout_run(50);
    assert_logged("dropped light too_early 13");
}

TEST(a_soul_input_needs_its_meter) {
    start_with_roots("'soul': 'b'");
    bout_tap(P1, 0, "soul");
    bout_run(20);
    assert_logged("7 p1 dropped soul no_meter");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_press_is_usable_for_exactly_the_buffer),
        cmocka_unit_test(a_window_includes_its_last_frame),
        cmocka_unit_test(by_is_the_fewest_real_ticks_that_would_have_worked_hitstop_included),
        cmocka_unit_test(each_drop_has_its_reason),
        cmocka_unit_test(a_stunned_fighter_keeps_its_buffer_for_a_reversal),
        cmocka_unit_test(the_newest_press_wins_and_one_that_leads_nowhere_waits),
        cmocka_unit_test(within_a_tick_heavy_beats_light_and_a_switch_beats_both),
        cmocka_unit_test(grace_and_cooldown_count_the_ending_tick_as_their_first),
        cmocka_unit_test(a_cancel_skips_the_cooldown),
        cmocka_unit_test(rate_scales_plain_frames_and_not_offsets),
        cmocka_unit_test(in_a_list_the_first_branch_that_applies_wins),
        cmocka_unit_test(next_merges_with_the_defaults_and_null_removes_a_key),
        cmocka_unit_test(hold_and_auto_need_no_press_and_go_in_file_order),
        cmocka_unit_test(a_hit_that_is_cancelled_on_its_own_frame_never_lands),
        cmocka_unit_test(a_dodge_waits_for_its_own_window_and_condition),
        cmocka_unit_test(queue_keeps_presses_but_not_a_dodge),
        cmocka_unit_test(a_switch_on_the_ending_tick_attacks_unless_it_is_ruled_out),
        cmocka_unit_test(the_chain_limit_never_stops_a_switch),
        cmocka_unit_test(with_one_weapon_a_switch_leads_nowhere),
        cmocka_unit_test(blocking_ends_the_chain),
        cmocka_unit_test(a_direction_includes_its_diagonals_and_follows_facing),
        cmocka_unit_test(a_direction_is_read_at_the_press_not_when_it_acts),
        cmocka_unit_test(the_longest_motion_wins_and_must_lie_within_motion_ticks),
        cmocka_unit_test(a_second_button_within_two_ticks_replaces_the_first_attack),
        cmocka_unit_test(a_chord_is_looked_up_where_its_first_press_was),
        cmocka_unit_test(a_first_press_that_fell_through_to_the_roots_finds_its_chord_there),
        cmocka_unit_test(a_cooldown_or_a_missing_key_is_blamed_only_when_it_is_the_cause),
        cmocka_unit_test(a_soul_input_needs_its_meter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
