// Hits, blocks and each mechanic of the fight.
#include <stdio.h>

#include "tests/engine/bout.h"

// Light, heavy and soul each start an attack of 20 frames that hits on frame 5, in the air too. The
// arguments are further fields of light's hit, heavy's hit, and light's state.
static Content *arsenal(const char *damage, const char *light, const char *heavy,
                        const char *state) {
    char text[2048];
    snprintf(
        text, sizeof text,
        "{'damage': {%s}, 'soul': {'cost': 30},"
        " 'actions': {'hit': {'damage': 100, 'hitstun': 20, 'box': [0, 0, 200, 600]}},"
        " 'defaults': {'action': 'hit', 'frames': 20, 'hits': [5]},"
        " 'roots': {'ground': {'light': 'a', 'heavy': 'b', 'soul': 'c'},"
        "           'air': {'light': 'a', 'heavy': 'b'}},"
        " 'states': {'a': {'hits': [{'at': 5 %s}] %s}, 'b': {'hits': [{'at': 5 %s}]}, 'c': {}}}",
        damage, light, state, heavy);
    return CONTENT("w", text, "fighter", "{'juggle_limit': 2}");
}

static void start(const char *light, const char *heavy, const char *state) {
    bout_start(arsenal("'chip': 10", light, heavy, state), -50, 50);
}

TEST(a_hit_connects_once_however_long_it_is_active) {
    start(", 'active': 10", "", "");
    bout_tap(P1, 0, "light");
    bout_run(40);
    assert_int_equal(bout_count("hit"), 1);
    assert_int_equal(bout_fighter(P2)->health, 900);
}

TEST(each_hit_of_a_move_connects_and_an_override_ends_with_its_hit) {
    start(", 'active': 9, 'damage': 7}, {'at': 6", "", "");
    bout_tap(P1, 0, "light");
    bout_tap(P1, 60, "heavy");
    bout_run(80);
    assert_logged("4 p1 hit a 7 #1");
    assert_logged("5 p1 hit a 100 #2");
    assert_logged("64 p1 hit b 100 #1");
}

// Advantage is 20 - (20 - 5) = +5.
TEST(blocking_the_combo_count_and_scaling_agree_on_the_last_tick_of_stun) {
    for (int32_t late = 0; late <= 1; late++) {
        for (int blocks = 0; blocks <= 1; blocks++) {
            bout_start(arsenal("'scaling': [100, 50]", "", "", ""), -50, 50);
            bout_tap(P1, 0, "light");
            bout_tap(P1, 20 + late, "heavy");
            bout_hold(P2, 6, 40, blocks ? "block" : "");
            bout_run(40);
            assert_logged(!late    ? "24 p1 hit b 50 #2"
                          : blocks ? "25 p1 blocked b"
                                   : "hit b 100 #1");
            assert_int_equal(bout_count("25 p2 recover"), late);
        }
    }
}

TEST(scaling_never_rises_within_a_combo) {
    bout_start(arsenal("'scaling': [100, 40, 90], 'stun_scaling': [100, 50, 200], 'power': 155",
                       "}, {'at': 6}, {'at': 7", "", ""),
               -50, 50);
    bout_tap(P1, 0, "light");
    bout_run(40);
    assert_logged("4 p1 hit a 155 #1");
    assert_logged("6 p1 hit a 62 #3");
    assert_logged("17 p2 recover");
    assert_logged("17 p1 combo_end 279 #3");
}

TEST(a_trade_freezes_both_for_the_larger_hitstop) {
    start(", 'hitstop': 3", ", 'hitstop': 9", "");
    bout_tap(P1, 0, "light");
    bout_tap(P2, 0, "heavy");
    bout_run(50);
    assert_logged("34 p1 recover");
    assert_logged("34 p2 recover");
}

TEST(lows_overheads_and_unblockables_beat_the_right_blocks) {
    const char *const guards[] = {", 'guard': 'mid'", ", 'guard': 'low'", ", 'guard': 'overhead'",
                                  ", 'guard': 'unblockable'", ", 'guard': 'throw'"};
    for (int guard = 0; guard < 5; guard++) {
        for (int crouch = 0; crouch <= 1; crouch++) {
            start(guards[guard], "", "");
            bout_tap(P1, 0, "light");
            bout_hold(P2, 4, 10, crouch ? "down block" : "block");
            bout_run(10);
            assert_logged(guard == 0 || guard == 2 - crouch ? "blocked a 10" : "hit a 100");
        }
    }
}

TEST(a_fighter_in_blockstun_goes_on_blocking) {
    start("}, {'at': 15", "", "");
    bout_tap(P1, 0, "light");
    bout_tap(P2, 4, "block");
    bout_run(40);
    assert_int_equal(bout_count("blocked"), 2);
}

TEST(crouching_ducks_a_high_hit) {
    start(", 'box': [0, 160, 200, 40]", "", "");
    bout_hold(P2, 0, 20, "down");
    bout_tap(P1, 0, "light");
    bout_tap(P1, 30, "light");
    bout_run(50);
    assert_int_equal(bout_count("hit"), 1);
    assert_logged("34 p1 hit");
}

TEST(a_guard_break_opens_the_defender_to_the_next_hit) {
    start(", 'guard_break': 30", "", "");
    bout_hold(P2, 0, 60, "block");
    bout_tap(P1, 0, "light");
    bout_tap(P1, 20, "heavy");
    bout_run(40);
    assert_logged("4 p1 guard_break");
    assert_logged("24 p1 hit b 100 #1");
}

TEST(a_throw_misses_a_stunned_or_airborne_target) {
    const char *const defences[] = {"", "block", "up"};
    for (int i = 0; i < 3; i++) {
        start(", 'blockstun': 20", ", 'guard': 'throw'", "");
        bout_tap(P1, 0, i < 2 ? "light" : "");
        bout_hold(P2, 0, 10, defences[i]);
        bout_tap(P1, 20, "heavy");
        bout_run(40);
        assert_not_logged("hit b");
    }
}

TEST(a_throw_can_be_teched_until_its_last_held_tick) {
    for (int32_t tick = 12; tick <= 13; tick++) {
        start(", 'guard': 'throw', 'tech': 8", "", "");
        bout_tap(P1, 0, "light");
        bout_tap(P2, tick, "light heavy");
        bout_run(60);
        assert_logged("4 p1 grab");
        assert_logged(tick == 12 ? "12 p2 tech" : "12 p1 hit a 100");
        assert_int_equal(bout_fighter(P2)->health, tick == 12 ? 1000 : 900);
    }
}

TEST(a_strike_beats_a_grab_and_two_grabs_tech) {
    for (int both = 0; both <= 1; both++) {
        start(", 'guard': 'throw', 'tech': 8", "", "");
        bout_tap(P1, 0, "light");
        bout_tap(P2, 0, both ? "light" : "heavy");
        bout_run(40);
        assert_not_logged("grab");
        assert_int_equal(bout_count("tech"), 2 * both);
        assert_int_equal(bout_count("p2 hit b"), !both);
    }
}

TEST(a_counter_hit_has_its_bonus_and_opens_its_branch) {
    for (int counter = 0; counter <= 1; counter++) {
        start(", 'counter_damage': 25, 'counter_stun': 7", "",
              ", 'cancel': [6, 20], 'next': {'auto': {'to': 'c', 'on': 'counter'}}");
        bout_tap(P1, 0, "light");
        bout_tap(P2, 2, counter ? "heavy" : "");
        bout_run(5);
        assert_logged(counter ? "hit a 125 #1 counter" : "hit a 100 #1");
        assert_int_equal(bout_fighter(P2)->timer_ticks, counter ? 27 : 20);
        bout_run(8);
        assert_int_equal(bout_count("attack c cancel"), counter);
    }
}

TEST(armour_absorbs_so_many_hits_and_never_a_throw) {
    const char *const attacks[] = {"", "}, {'at': 6", ", 'guard': 'throw'"};
    for (int i = 0; i < 3; i++) {
        start("", attacks[i], ", 'armor': {'window': [1, 5], 'damage': 30}");
        bout_tap(P2, 0, "heavy");
        bout_tap(P1, 3, "light");
        bout_run(20);
        assert_int_equal(bout_count("4 p2 armored b 30"), i < 2);
        assert_int_equal(bout_count("7 p1 hit a"), i == 0);
    }
}

TEST(invulnerable_frames_and_a_dodge_let_a_hit_pass) {
    start("", ", 'box': [-900, 0, 1800, 600]", ", 'invulnerable': [1, 3]");
    bout_tap(P2, 0, "heavy");
    bout_tap(P1, 2, "light");
    bout_tap(P2, 100, "heavy");
    bout_tap(P1, 91, "dodge");
    bout_tap(P2, 200, "heavy");
    bout_tap(P1, 190, "dodge");
    bout_run(220);
    assert_int_equal(bout_count("p2 hit"), 1);
    assert_logged("204 p2 hit");
}

TEST(pushback_moves_the_defender_away_on_hit_and_on_block) {
    for (int blocks = 0; blocks <= 1; blocks++) {
        start(", 'push': 70, 'block_push': 110", "", "");
        bout_tap(P1, 0, "light");
        bout_hold(P2, 0, 10, blocks ? "block" : "");
        bout_run(60);
        assert_int_equal(bout_x(P1), -50);
        assert_int_equal(bout_x(P2), blocks ? 160 : 120);
    }
}

TEST(blocking_a_pull_does_not_pull) {
    start(", 'push': -60", "", "");
    bout_hold(P2, 0, 60, "block");
    bout_tap(P1, 0, "light");
    bout_run(60);
    assert_int_equal(bout_x(P2), 50);
}

TEST(what_the_wall_absorbs_moves_the_attacker) {
    bout_start(arsenal("", ", 'push': 100", "", ""), 710, 810);
    bout_tap(P1, 0, "light");
    bout_run(60);
    assert_int_equal(bout_x(P2), 840);
    assert_int_equal(bout_x(P1), 640);
}

TEST(nobody_takes_the_corner_by_walking_or_jumping_into_it) {
    for (int player = P1; player <= P2; player++) {
        bout_start(arsenal("", "", "", ""), player == P1 ? 700 : 840, player == P1 ? 840 : 700);
        bout_hold(player, 0, 200, "right");
        bout_tap(player, 40, "up");
        bout_run(200);
        assert_int_equal(bout_x(!player), 840);
        assert_int_equal(bout_x(player), 750);
    }
}

TEST(a_fighter_can_jump_over_the_other_and_both_turn) {
    start("", "", "");
    bout_tap(P1, 0, "up right");
    bout_run(60);
    assert_true(bout_x(P1) > bout_x(P2));
    assert_int_equal(bout_fighter(P1)->facing, -1);
    assert_int_equal(bout_fighter(P2)->facing, 1);
}

TEST(an_attack_moves_its_owner_but_never_through_the_opponent) {
    bout_start(arsenal("", "", "", ", 'move': [{'window': [2, 11], 'x': 600}]"), -400, 400);
    bout_tap(P2, 0, "light");
    bout_run(30);
    assert_int_equal(bout_x(P2), 300);
    start("", "", ", 'move': [{'window': [1, 2], 'x': 10000}]");
    bout_tap(P1, 0, "light");
    bout_run(30);
    assert_int_equal(bout_x(P2) - bout_x(P1), 90);
}

TEST(a_weapon_sets_the_walk_speed_and_a_charge_may_walk) {
    bout_start(CONTENT("w", "{'walk_speed': 50, 'roots': {'ground': {'light': 'a'}},"
                            " 'states': {'a': {'frames': 60, 'walk': 40}}}"),
               -400, 400);
    bout_hold(P1, 0, 119, "right");
    bout_tap(P1, 60, "light");
    bout_run(60);
    assert_int_equal(bout_x(P1), -250);
    bout_run(120);
    assert_int_equal(bout_x(P1), -190);
}

TEST(a_launched_fighter_is_helpless_until_the_juggle_limit_and_then_falls) {
    start(", 'launch': [0, 1500]", ", 'juggle': [0, 900], 'hitstun': 1", "");
    bout_tap(P1, 0, "light");
    for (int32_t tick = 20; tick <= 60; tick += 20)
        bout_tap(P1, tick, "heavy");
    bout_hold(P2, 5, 200, "block");
    bout_run(200);
    assert_logged("44 p1 hit b 100 #3");
    assert_int_equal(bout_count("hit"), 3);
    assert_logged("p2 knockdown");
    assert_logged("combo_end 300 #3");
}

TEST(a_waking_fighter_can_block_or_reverse_on_its_first_free_tick) {
    for (int reverses = 0; reverses <= 1; reverses++) {
        start(", 'knockdown': 30", ", 'active': 15", "");
        bout_tap(P1, 0, "light");
        bout_tap(P1, reverses ? 25 : 45, "heavy");
        bout_hold(P2, 50, 60, reverses ? "heavy" : "block");
        bout_run(70);
        assert_logged("54 p2 recover");
        assert_logged(reverses ? "54 p2 attack b root" : "54 p1 blocked b");
        assert_not_logged("p1 hit b");
    }
}

TEST(a_jump_cancel_leads_to_air_roots_and_landing_to_its_branch) {
    bout_start(content_with_everything(), -50, 50);
    bout_tap(P1, 0, "heavy");
    bout_hold(P1, 8, 20, "up right");
    bout_tap(P1, 26, "light");
    bout_tap(P1, 34, "heavy");
    bout_run(100);
    assert_logged("18 p1 jump");
    assert_logged("26 p1 attack air_one root");
    assert_logged("hit dive 14 #3");
    assert_logged("attack low cancel");
}

TEST(a_jump_has_one_air_dodge_and_its_own_switch_attack) {
    Content *content = content_with_everything();
    Setup setup = sim_default_setup(&content->tables);
    setup.fighters[P1] = (FighterSetup){.weapon = 1, .x = -700, .health = 1000};
    bout_start_with(content, &setup);
    bout_tap(P1, 0, "up");
    bout_tap(P1, 2, "dodge");
    bout_tap(P1, 27, "dodge");
    bout_tap(P1, 100, "up");
    bout_tap(P1, 101, "light");
    bout_tap(P1, 110, "switch_right");
    bout_run(140);
    assert_logged("2 p1 dodge");
    assert_int_equal(bout_count("p1 dodge") + bout_count("dropped dodge condition"), 2);
    assert_logged("131 p1 attack air_one switch");
}

TEST(hits_fill_the_meter_and_the_soul_spends_it) {
    start(", 'meter': 40", "", "");
    bout_tap(P1, 0, "light");
    bout_run(30);
    assert_int_equal(bout_fighter(P1)->meter, 40);
    assert_int_equal(bout_fighter(P2)->meter, 20);
    bout_tap(P1, 30, "soul");
    bout_tap(P1, 60, "soul");
    bout_run(80);
    assert_int_equal(bout_fighter(P1)->meter, 10);
    assert_logged("dropped soul no_meter");
}

#define DART ", 'hitstop': 10, 'box': [0, 0, 20, 99], 'projectile': {'life': 99, 'speed': [600, 0]}"

TEST(a_projectile_flies_and_freezes_its_target_alone) {
    bout_start(arsenal("", DART, "", ""), 0, 160);
    bout_tap(P1, 0, "light");
    bout_run(60);
    assert_logged("13 p1 hit a 100 #1");
    assert_logged("20 p1 end a");
    assert_logged("44 p2 recover");
}

TEST(opposing_projectiles_destroy_each_other) {
    bout_start(arsenal("", DART, "", ""), -300, 300);
    bout_tap(P1, 0, "light");
    bout_tap(P2, 7, "light");
    bout_run(120);
    assert_int_equal(bout_count("clash"), 2);
    assert_not_logged("hit");
}

TEST(a_ko_reports_the_full_damage_and_the_dead_do_nothing) {
    start(", 'damage': 5000", "", "");
    bout_tap(P1, 0, "light");
    bout_tap(P1, 30, "light");
    bout_tap(P2, 30, "light");
    bout_run(200);
    assert_logged("4 p1 hit a 5000 #1");
    assert_logged("4 p2 ko");
    assert_logged("dropped light dead");
    assert_int_equal(bout_count("hit"), 1);
}

TEST(training_health_refills_when_the_combo_ends) {
    Content *content = arsenal("", ", 'damage': 5000", "", "");
    Setup setup = sim_default_setup(&content->tables);
    setup.options.refill_health = true;
    bout_start_with(content, &setup);
    bout_tap(P1, 0, "light");
    bout_run(25);
    assert_int_equal(bout_fighter(P2)->health, 1);
    bout_run(26);
    assert_int_equal(bout_fighter(P2)->health, 1000);
}

TEST(rounds_end_by_ko_or_by_the_timer_and_two_win_the_match) {
    Content *content = arsenal("", ", 'damage': 5000", "", "");
    Setup setup = sim_default_setup(&content->tables);
    setup.options =
        (Options){.rounds_to_win = 2, .round_ticks = 100, .intro_ticks = 20, .outro_ticks = 30};
    bout_start_with(content, &setup);
    bout_tap(P2, 2, "light");
    bout_tap(P2, 20, "light");
    bout_tap(P2, 90, "heavy");
    bout_run(300);
    assert_logged("9 p2 dropped light combat_off");
    assert_logged("24 p2 round_over");
    assert_logged("75 p0 fight");
    assert_logged("174 p2 round_over");
    assert_logged("205 p2 match_over");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hit_connects_once_however_long_it_is_active),
        cmocka_unit_test(each_hit_of_a_move_connects_and_an_override_ends_with_its_hit),
        cmocka_unit_test(blocking_the_combo_count_and_scaling_agree_on_the_last_tick_of_stun),
        cmocka_unit_test(scaling_never_rises_within_a_combo),
        cmocka_unit_test(a_trade_freezes_both_for_the_larger_hitstop),
        cmocka_unit_test(lows_overheads_and_unblockables_beat_the_right_blocks),
        cmocka_unit_test(a_fighter_in_blockstun_goes_on_blocking),
        cmocka_unit_test(crouching_ducks_a_high_hit),
        cmocka_unit_test(a_guard_break_opens_the_defender_to_the_next_hit),
        cmocka_unit_test(a_throw_misses_a_stunned_or_airborne_target),
        cmocka_unit_test(a_throw_can_be_teched_until_its_last_held_tick),
        cmocka_unit_test(a_strike_beats_a_grab_and_two_grabs_tech),
        cmocka_unit_test(a_counter_hit_has_its_bonus_and_opens_its_branch),
        cmocka_unit_test(armour_absorbs_so_many_hits_and_never_a_throw),
        cmocka_unit_test(invulnerable_frames_and_a_dodge_let_a_hit_pass),
        cmocka_unit_test(pushback_moves_the_defender_away_on_hit_and_on_block),
        cmocka_unit_test(blocking_a_pull_does_not_pull),
        cmocka_unit_test(what_the_wall_absorbs_moves_the_attacker),
        cmocka_unit_test(nobody_takes_the_corner_by_walking_or_jumping_into_it),
        cmocka_unit_test(a_fighter_can_jump_over_the_other_and_both_turn),
        cmocka_unit_test(an_attack_moves_its_owner_but_never_through_the_opponent),
        cmocka_unit_test(a_weapon_sets_the_walk_speed_and_a_charge_may_walk),
        cmocka_unit_test(a_launched_fighter_is_helpless_until_the_juggle_limit_and_then_falls),
        cmocka_unit_test(a_waking_fighter_can_block_or_reverse_on_its_first_free_tick),
        cmocka_unit_test(a_jump_cancel_leads_to_air_roots_and_landing_to_its_branch),
        cmocka_unit_test(a_jump_has_one_air_dodge_and_its_own_switch_attack),
        cmocka_unit_test(hits_fill_the_meter_and_the_soul_spends_it),
        cmocka_unit_test(a_projectile_flies_and_freezes_its_target_alone),
        cmocka_unit_test(opposing_projectiles_destroy_each_other),
        cmocka_unit_test(a_ko_reports_the_full_damage_and_the_dead_do_nothing),
        cmocka_unit_test(training_health_refills_when_the_combo_ends),
        cmocka_unit_test(rounds_end_by_ko_or_by_the_timer_and_two_win_the_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
