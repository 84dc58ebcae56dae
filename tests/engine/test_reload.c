// New data in the middle of a fight.
#include <stdio.h>

#include "tests/engine/bout.h"

static Content *version(const char *weapon, const char *states, const char *fighter) {
    char text[1024];
    snprintf(text, sizeof text,
             "{'actions': {'x': {'damage': 10, 'hitstun': 40, 'box': [0, 0, 300, 300]}},"
             " 'defaults': {'action': 'x', 'grace': 9, 'next': {'light': 'last'}},"
             " 'roots': {'ground': {'light': 'cut'}}, 'states': {%s, 'last': {'frames': 9}}}",
             states);
    return CONTENT(weapon, text, "fighter", fighter);
}

static void cut_until(int32_t tick) {
    bout_start(version("w", "'cut': {'frames': 20, 'hits': [5, 15]}", "{}"), -50, 50);
    bout_tap(P1, 0, "light");
    bout_run(tick);
}

TEST(an_attack_goes_on_by_name_with_its_new_numbers) {
    cut_until(10);
    bout_reload(version("W",
                        "'new': {'frames': 5}, 'CUT': {'frames': 30, 'hits': [12, "
                        "{'at': 16, 'damage': 77}]}",
                        "{}"));
    bout_run(40);
    assert_int_equal(bout_count("hit"), 2);
    assert_logged("15 p1 hit CUT 77 #2");
    assert_logged("30 p1 end CUT");
}

TEST(a_fighter_whose_frame_or_weapon_is_gone_returns_to_neutral) {
    for (int i = 0; i < 2; i++) {
        cut_until(10);
        bout_reload(
            version(i ? "other" : "w", i ? "'cut': {'frames': 20}" : "'cut': {'frames': 9}", "{}"));
        bout_tap(P1, 10, "light");
        bout_run(11);
        assert_logged("10 p1 attack cut root");
        assert_not_logged("end");
    }
}

TEST(an_attack_that_has_ended_stays_ended_when_it_grows) {
    cut_until(23);
    bout_reload(version("w", "'cut': {'frames': 60, 'hits': [5, 15, 30]}", "{}"));
    bout_tap(P1, 24, "light");
    bout_run(40);
    assert_logged("24 p1 attack last grace");
}

TEST(new_health_keeps_the_share_that_was_left) {
    cut_until(20);
    bout_reload(version("w", "'cut': {'frames': 20}", "{'health': 500}"));
    assert_int_equal(bout_fighter(P2)->max_health, 500);
    assert_int_equal(bout_fighter(P2)->health, 490);
}

TEST(a_restore_keeps_the_current_weapons) {
    cut_until(30);
    bout_reload(version("w", "'cut': {'frames': 20, 'hits': [{'at': 5, 'damage': 55}]}", "{}"));
    timeline_command(bout_timeline(), &(Command){.kind = COMMAND_RESTORE, .from = 2});
    bout_run(40);
    assert_logged("32 p1 hit cut 55 #1");
    assert_int_equal(bout_fighter(P2)->health, 945);
    assert_int_equal(timeline_before(bout_timeline(), 31), 2);
    assert_int_equal(timeline_before(bout_timeline(), 32), 31);
}

TEST(a_victim_is_let_go_when_the_throw_is_gone) {
    bout_start(version("w",
                       "'cut': {'frames': 20, 'hits': [{'at': 2, 'guard': 'throw', 'tech': 9}]}",
                       "{}"),
               -50, 50);
    bout_tap(P1, 0, "light");
    bout_run(5);
    assert_int_equal(bout_fighter(P2)->status, STATUS_HELD);
    bout_reload(version("w", "'cut': {'frames': 20}", "{}"));
    bout_run(30);
    assert_int_equal(bout_fighter(P2)->status, STATUS_FREE);
    assert_not_logged("hit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_attack_goes_on_by_name_with_its_new_numbers),
        cmocka_unit_test(a_fighter_whose_frame_or_weapon_is_gone_returns_to_neutral),
        cmocka_unit_test(an_attack_that_has_ended_stays_ended_when_it_grows),
        cmocka_unit_test(new_health_keeps_the_share_that_was_left),
        cmocka_unit_test(a_restore_keeps_the_current_weapons),
        cmocka_unit_test(a_victim_is_let_go_when_the_throw_is_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
