// Infinites that were planted, and near misses that are none.
#include "tests/engine/searching.h"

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

static void a_deep_search_lists_each_loop_once(void **unused) {
    (void)unused;
    const SearchOptions deep = {.depth = SEARCH_DEEP};
    assert_loops(search_with(CONTENT("w", WEAPON(OPENS("jab"), SELF_CANCEL "}")), deep),
                 FINDING_INFINITE, "jab > ...|");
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

#define PAID(cost, gain)                                                                           \
    WEAPON(OPENS("jab") "'soul': {'cost': " cost "},",                                             \
           "'jab': {'hits': [{'at': 5, 'meter': " gain                                             \
           "}], 'cancel': [8, 9], 'next': {'soul': 'super'}},"                                     \
           "'super': {'cancel': [8, 9], 'next': {'light': 'jab'}}")

static void a_loop_may_pay_for_its_own_meter(void **unused) {
    (void)unused;
    assert_infinites(PAID("50", "50"), "jab > super > ...|");
    assert_infinites(PAID("50", "70"), "jab > super > ...|");
    assert_infinites(PAID("200", "200"), "jab > super > ...|");
    assert_infinites(PAID("201", "201"), "");
    Findings *findings = search(CONTENT("w", PAID("50", "50")));
    assert_true(findings_best(findings, "w", false)->endless);
    assert_false(findings_best(findings, "w", true)->endless);
    findings_free(findings);
}

static void a_loop_that_loses_meter_each_lap_is_a_long_route(void **unused) {
    (void)unused;
    Findings *findings = search(CONTENT("w", PAID("50", "49")));
    // A super starts from each of 200, 199, ... 50, and a jab comes first and last.
    assert_int_equal(findings_best(findings, "w", false)->hits, 2 * 151 + 1);
    assert_loops(findings, FINDING_INFINITE, "");
}

#define PAID_JUGGLE(gain)                                                                          \
    WEAPON(OPENS("lift"),                                                                          \
           "'lift': {'frames': 20, 'cost': 100, 'hits': [{'at': 5, 'launch': [0, 660], "           \
           "'juggle_cost': 0, 'meter': " gain "}]}")

static void a_juggle_may_pay_for_its_own_meter(void **unused) {
    (void)unused;
    assert_infinites(PAID_JUGGLE("100"), "lift, ...|");
    Findings *findings = search(CONTENT("w", PAID_JUGGLE("75")));
    assert_int_equal(findings_best(findings, "w", false)->hits, 5);
    assert_loops(findings, FINDING_INFINITE, "");
}

static void gained_meter_may_end_a_loop_by_opening_another_branch(void **unused) {
    (void)unused;
    assert_infinites(WEAPON(OPENS("jab"),
                            "'jab': {'hits': [{'at': 5, 'meter': 1}], 'cancel': [8, 9],"
                            " 'next': {'light': ['dear', 'jab']}}, 'dear': {'cost': 100}"),
                     "");
}

#define THROUGH(key, more)                                                                         \
    WEAPON(OPENS("jab"),                                                                           \
           "'jab': {'cancel': [8, 9], 'next': {'heavy': 'between'}},"                              \
           "'between': {'frames': 4, 'cancel': [2, 3], 'next': {'" key "': 'jab'}, " more "}")

static void a_loop_may_pass_through_a_state_that_touches_nothing(void **unused) {
    (void)unused;
    const char *const loop = "jab > between > ...|";
    assert_infinites(THROUGH("light", "'hits': []"), loop);
    assert_infinites(THROUGH("release+heavy", "'hits': []"), loop);
    assert_infinites(THROUGH("hold+heavy", "'hits': []"), loop);
    assert_infinites(THROUGH("auto", "'hits': []"), loop);
    assert_infinites(THROUGH("light", "'hits': [{'at': 1, 'box': [900, 0, 9, 9]}]"), loop);
    assert_infinites(WEAPON(OPENS("jab"), "'jab': {'cancel': [8, 9], 'next': {'heavy': 'stance'}},"
                                          "'stance': {'frames': 2, 'hits': []}"),
                     "jab > stance, ...|");
}

#define BY(key, more)                                                                              \
    WEAPON(OPENS("jab"), "'jab': {'cancel': [8, 9], 'next': {'" key "': 'jab'}" more "}")

static void a_loop_may_take_any_kind_of_input(void **unused) {
    (void)unused;
    assert_infinites(BY("auto", ""), "jab > ...|");
    assert_infinites(BY("hold+heavy", ""), "jab > ...|");
    assert_infinites(BY("release+heavy", ""), "jab > ...|");
    assert_infinites(BY("light+heavy", ""), "jab > ...|");
    assert_infinites(BY("236+heavy", ""), "jab > ...|");
    assert_infinites(BY("41236+light", ""), "jab > ...|");
    assert_infinites(BY("back+light", ""), "jab > ...|");
    assert_infinites(BY("up+light", ""), "jab > ...|");
    assert_infinites(BY("light", ", 'queue': true"), "jab > ...|");
}

static void a_loop_may_need_a_pause(void **unused) {
    (void)unused;
#define PAUSED(from)                                                                               \
    WEAPON(OPENS("slow"), "'slow': {'hits': [20], 'cancel': [22, 23], 'next': {'light': 'jab'}},"  \
                          "'jab': {'frames': 9, 'next': {'heavy': {'to': 'jab', 'window': ['" from \
                          "', 'end+9']}}}")
    assert_infinites(PAUSED("end+4"), "jab ~> ...|");
    assert_infinites(PAUSED("end+5"), "");
}

static void a_loop_may_start_in_the_air_alone(void **unused) {
    (void)unused;
    assert_infinites(WEAPON("'roots': {'air': {'light': 'jab'}},", SELF_CANCEL "}"), "jab > ...|");
    // This one reaches only on the way down, and its loop is on the ground.
    assert_infinites(WEAPON("'roots': {'air': {'light': 'dive'}},",
                            "'dive': {'frames': 60, 'hits': [], 'cancel': [1, 60], 'next': "
                            "{'land': 'jab'}}," SELF_CANCEL "}"),
                     "jab > ...|");
}

#define PUSHING(hit, speed)                                                                        \
    WEAPON(OPENS("jab"), SELF_CANCEL ", 'hits': [{'at': 5, " hit                                   \
                                     "}], 'move': [{'window': [1, 4], 'x': " speed "}]}")

static void pushback_ends_a_loop_unless_its_attacks_move_forward(void **unused) {
    (void)unused;
    assert_infinites(PUSHING("'push': 40", "0"), "");
    assert_infinites(PUSHING("'push': 40", "480"), "");
    assert_infinites(PUSHING("'push': 10", "150"), "jab > ...|");
    assert_infinites(PUSHING("'push': 40", "900"), "jab > ...|");
}

static void a_loop_on_the_ground_may_need_the_corner(void **unused) {
    (void)unused;
    // A projectile's push is not handed back to its thrower by the wall.
    assert_infinites(PUSHING("'push': 60, 'projectile': {'life': 2, 'speed': [0, 0]}", "0"),
                     "corner: jab > ...|");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_infinite_planted_in_the_examples_is_found),
        cmocka_unit_test(a_self_cancel_is_an_infinite_until_something_stops_it),
        cmocka_unit_test(a_link_loop_needs_its_last_frame_of_advantage),
        cmocka_unit_test(a_link_that_grace_would_take_over_follows_a_tap_of_block),
        cmocka_unit_test(a_loop_may_cross_weapons),
        cmocka_unit_test(a_juggle_may_loop_in_the_corner_alone),
        cmocka_unit_test(a_deep_search_lists_each_loop_once),
        cmocka_unit_test(a_loop_is_found_behind_a_gap),
        cmocka_unit_test(a_block_string_may_never_end_though_the_combo_does),
        cmocka_unit_test(a_loop_may_pay_for_its_own_meter),
        cmocka_unit_test(a_loop_that_loses_meter_each_lap_is_a_long_route),
        cmocka_unit_test(a_juggle_may_pay_for_its_own_meter),
        cmocka_unit_test(gained_meter_may_end_a_loop_by_opening_another_branch),
        cmocka_unit_test(a_loop_may_pass_through_a_state_that_touches_nothing),
        cmocka_unit_test(a_loop_may_take_any_kind_of_input),
        cmocka_unit_test(a_loop_may_need_a_pause),
        cmocka_unit_test(a_loop_may_start_in_the_air_alone),
        cmocka_unit_test(pushback_ends_a_loop_unless_its_attacks_move_forward),
        cmocka_unit_test(a_loop_on_the_ground_may_need_the_corner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
