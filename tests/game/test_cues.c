#include "game/view/cues.h"
#include "tests/engine/testing.h"

static Cues cues;

static int start(void **unused) {
    (void)unused;
    memset(&cues, 0, sizeof cues);
    return 0;
}

static bool plays(EventKind kind, uint16_t serial, int8_t hit) {
    Event event = {.kind = kind, .about = {.serial = serial, .hit = hit}};
    return cues_add(&cues, &event, &(Reaction){0}) != NULL;
}

static void pass(int ticks, bool rerun) {
    while (ticks-- > 0)
        cues_tick(&cues, rerun);
}

static void a_hit_that_a_rerun_moves_to_another_tick_plays_once(void **unused) {
    (void)unused;
    pass(3, false);
    assert_true(plays(EVENT_HIT, 1, 0));
    pass(4, false);
    cues_roll_back(&cues, 6);
    pass(4, true);
    assert_false(plays(EVENT_HIT, 1, 0));
    pass(2, true);
    cues_settle(&cues, NULL);
    assert_int_equal(cues.count, 1);
    assert_int_equal(cues.items[0].age_ticks, 4);
    assert_true(cue_opacity(&cues.items[0]) == 1);
}

static void the_next_hit_and_the_next_attack_each_play(void **unused) {
    (void)unused;
    assert_true(plays(EVENT_HIT, 1, 0));
    assert_true(plays(EVENT_HIT, 1, 1));
    assert_true(plays(EVENT_HIT, 2, 0));
    assert_non_null(cues_add(&cues, &(Event){EVENT_HIT, 1, .about.serial = 1}, &(Reaction){0}));
}

static void a_hit_that_was_really_blocked_fades_and_the_block_plays(void **unused) {
    (void)unused;
    assert_true(plays(EVENT_LAND, 0, 0));
    pass(1, false);
    assert_true(plays(EVENT_HIT, 1, 0));
    cues_roll_back(&cues, 1);
    pass(1, true);
    assert_true(plays(EVENT_BLOCKED, 1, 0));
    cues_settle(&cues, NULL);
    assert_true(cue_opacity(&cues.items[1]) > 0.5F);
    pass(CUE_FADE_TICKS, false);
    assert_true(cue_opacity(&cues.items[0]) == 1);
    assert_true(cue_opacity(&cues.items[1]) == 0);
    assert_true(cue_opacity(&cues.items[2]) == 1);
}

static void an_event_put_off_past_the_present_is_not_heard_again_unless_much_later(void **unused) {
    (void)unused;
    pass(1, false);
    assert_true(plays(EVENT_ACTIVE, 1, 0));
    assert_true(plays(EVENT_HIT, 1, 0));
    cues_roll_back(&cues, 1);
    pass(1, true);
    cues_settle(&cues, NULL);
    pass(3, false);
    assert_false(plays(EVENT_ACTIVE, 1, 0));
    pass(CUE_LATE_TICKS, false);
    assert_true(plays(EVENT_HIT, 1, 0));
}

static void two_real_jumps_both_play_but_neither_does_in_any_number_of_reruns(void **unused) {
    (void)unused;
    for (int run = 0; run < 4; run++) {
        for (int jump = 0; jump < 2; jump++) {
            pass(5, run > 0);
            assert_int_equal(plays(EVENT_JUMP, 0, 0), run == 0);
        }
        cues_settle(&cues, NULL);
        assert_true(cue_opacity(&cues.items[0]) == 1 && cue_opacity(&cues.items[1]) == 1);
        cues_roll_back(&cues, 10);
    }
}

static void a_flood_of_events_replaces_the_oldest(void **unused) {
    (void)unused;
    for (int serial = 0; serial <= MAX_CUES; serial++)
        assert_true(plays(EVENT_HIT, (uint16_t)serial, 0));
    assert_int_equal(cues.items[0].event.about.serial, 1);
    pass(CUE_LIFE_TICKS + 1, false);
    assert_int_equal(cues.count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_hit_that_a_rerun_moves_to_another_tick_plays_once, start),
        cmocka_unit_test_setup(the_next_hit_and_the_next_attack_each_play, start),
        cmocka_unit_test_setup(a_hit_that_was_really_blocked_fades_and_the_block_plays, start),
        cmocka_unit_test_setup(
            an_event_put_off_past_the_present_is_not_heard_again_unless_much_later, start),
        cmocka_unit_test_setup(two_real_jumps_both_play_but_neither_does_in_any_number_of_reruns,
                               start),
        cmocka_unit_test_setup(a_flood_of_events_replaces_the_oldest, start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
