// The frame meter, against cases worked out by hand. A jab of 20 frames that hits on its 5th has 15
// left, so 20 of hitstun is +5 and 12 of blockstun is -3.
#include "engine/analysis/meter.h"
#include "tests/engine/bout.h"

static const char BLADE[] =
    "{'actions': {'cut': {'damage': 10, 'hitstun': 20, 'blockstun': 12, 'hitstop': 6, 'active': 2,"
    "                     'box': [0, 0, 200, 200]}},"
    " 'defaults': {'action': 'cut'},"
    " 'roots': {'ground': {'light': 'jab', 'heavy': 'sweep', 'soul': 'bolt'}},"
    " 'states': {"
    "  'jab': {'frames': 20, 'hits': [5], 'cancel': [9, 14], 'grace': 3, 'next': {'light': 'two'}},"
    "  'two': {'frames': 16, 'hits': [3, 8], 'invulnerable': [1, 2]},"
    "  'sweep': {'frames': 10, 'hits': [{'at': 4, 'knockdown': 100}]},"
    "  'bolt': {'frames': 6, 'hits': [{'at': 2, 'box': [0, 0, 10, 100],"
    "                                  'projectile': {'life': 90, 'speed': [600, 0]}}]}}}";

static Meter meter;

static void start(int32_t distance) {
    bout_start(CONTENT("blade", BLADE), -distance / 2, distance / 2);
}

static void watch(int32_t ticks) {
    bout_run(ticks);
    Timeline *timeline = bout_timeline();
    meter = (Meter){0};
    timeline_seek(timeline, 0);
    for (const Events *events; (events = timeline_advance(timeline));)
        meter_tick(&meter, &timeline_content(timeline)->tables, timeline_state(timeline), events);
}

static char kind_letter(const MeterCell *cell) {
    return (cell->invulnerable ? "IIIIIIII" : ".sardbhf")[cell->kind];
}

static char opening_letter(const MeterCell *cell) {
    return ".cg"[cell->opening];
}

static char press_letter(const MeterCell *cell) {
    return ".vx"[(cell->pressed != 0) + (cell->dropped != 0)];
}

static const char *row(int player, char (*letter)(const MeterCell *)) {
    static char text[METER_CELLS + 1];
    for (int32_t i = 0; i < meter.busy_count; i++)
        text[i] = letter(meter_cell(&meter, player, i));
    text[meter.busy_count] = '\0';
    return text;
}

static void assert_advantage(int player, int32_t ticks) {
    assert_int_equal(meter.stage, ADVANTAGE_KNOWN);
    assert_int_equal(meter_advantage(&meter, player), ticks);
}

TEST(a_jab_that_hits_is_plus_five_and_hitstop_takes_no_cell) {
    start(100);
    bout_tap(P1, 10, "light");
    watch(100);
    assert_string_equal(row(P1, kind_letter), "ssssaarrrrrrrrrrrrrr.....");
    assert_string_equal(row(P2, kind_letter), ".....hhhhhhhhhhhhhhhhhhhh");
    assert_string_equal(row(P1, opening_letter), "........cccccc......ggg..");
    assert_int_equal(meter.sides[P1].startup, 5);
    assert_int_equal(meter.sides[P1].total, 20);
    assert_advantage(P1, 5);
    assert_advantage(P2, -5);
    assert_false(meter.blocked);
}

TEST(the_same_jab_is_minus_three_on_block_for_either_player) {
    for (int player = P1; player <= P2; player++) {
        start(100);
        bout_hold(!player, 0, 99, "block");
        bout_tap(player, 10, "light");
        watch(100);
        assert_advantage(player, -3);
        assert_true(meter.blocked);
    }
}

TEST(advantage_holds_when_both_act_on_their_first_free_frame) {
    start(100);
    bout_tap(P1, 10, "light");
    bout_tap(P1, 34, "dodge");
    bout_tap(P2, 38, "soul");
    watch(43);
    assert_logged("36 p1 dodge");
    assert_logged("41 p2 attack bolt");
    assert_advantage(P1, 5);
}

TEST(plus_five_links_with_no_free_cell_and_one_tick_later_leaves_one) {
    start(100);
    bout_tap(P1, 10, "light");
    bout_tap(P1, 37, "heavy");
    watch(41);
    assert_logged("40 p1 hit sweep 10 #2");
    assert_string_equal(row(P2, kind_letter), ".....hhhhhhhhhhhhhhhhhhhh");
    start(100);
    bout_tap(P1, 10, "light");
    bout_tap(P1, 38, "heavy");
    watch(42);
    assert_logged("41 p1 hit sweep 10 #1");
    assert_string_equal(row(P2, kind_letter), ".....hhhhhhhhhhhhhhhhhhhh.");
}

TEST(a_guard_comes_up_on_that_free_cell_and_no_sooner) {
    for (int late = 0; late < 2; late++) {
        start(100);
        bout_tap(P1, 10, "light");
        bout_hold(P2, 20, 99, "block");
        bout_tap(P1, 37 + late, "heavy");
        watch(60);
        assert_logged(late ? "41 p1 blocked sweep" : "40 p1 hit sweep 10 #2");
        assert_int_equal(meter.blocked, late);
    }
}

TEST(a_cancel_is_measured_as_the_new_attack_and_presses_are_marked_where_they_were_made) {
    start(1000);
    bout_tap(P1, 10, "light");
    bout_tap(P1, 16, "light");
    bout_tap(P1, 21, "heavy");
    watch(100);
    assert_string_equal(row(P1, kind_letter), "ssssaarrIIaarrraarrrrrrr");
    assert_string_equal(row(P1, press_letter), "v.....v....x............");
    assert_int_equal(meter.sides[P1].startup, 3);
    assert_int_equal(meter.sides[P1].total, 16);
    assert_int_equal(meter.stage, ADVANTAGE_NONE);
}

TEST(a_long_knockdown_is_counted_in_full_but_leaves_the_attack_on_the_meter) {
    start(100);
    bout_tap(P1, 10, "heavy");
    watch(300);
    // It falls on the first of the sweep's 6 last frames, lies for 100 and takes 18 to rise.
    assert_advantage(P1, 1 + 100 + 18 - 6);
    assert_in_range(meter.busy_count, 10, 30);
    assert_int_equal(meter_cell(&meter, P1, 0)->kind, CELL_STARTUP);
    assert_true(meter_cell(&meter, P2, meter.busy_count - 1)->squeezed);
}

TEST(a_projectile_that_lands_late_gives_all_its_stun_and_hitstop) {
    start(300);
    bout_tap(P1, 10, "soul");
    watch(200);
    assert_advantage(P1, 20 + 6);
}

TEST(after_a_rest_the_next_attack_starts_the_meter_afresh) {
    start(1000);
    bout_tap(P1, 10, "light");
    bout_tap(P1, 100, "heavy");
    watch(200);
    assert_string_equal(row(P1, kind_letter), "sssaarrrrr");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jab_that_hits_is_plus_five_and_hitstop_takes_no_cell),
        cmocka_unit_test(the_same_jab_is_minus_three_on_block_for_either_player),
        cmocka_unit_test(advantage_holds_when_both_act_on_their_first_free_frame),
        cmocka_unit_test(plus_five_links_with_no_free_cell_and_one_tick_later_leaves_one),
        cmocka_unit_test(
            a_cancel_is_measured_as_the_new_attack_and_presses_are_marked_where_they_were_made),
        cmocka_unit_test(a_guard_comes_up_on_that_free_cell_and_no_sooner),
        cmocka_unit_test(a_long_knockdown_is_counted_in_full_but_leaves_the_attack_on_the_meter),
        cmocka_unit_test(a_projectile_that_lands_late_gives_all_its_stun_and_hitstop),
        cmocka_unit_test(after_a_rest_the_next_attack_starts_the_meter_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
