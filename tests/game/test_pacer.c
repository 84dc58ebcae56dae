#include <math.h>

#include "game/platform/clock.h"
#include "game/platform/pacer.h"
#include "tests/engine/testing.h"

typedef struct {
    int ticks, frames, double_steps;
} Tally;

// A minute of the game's loop. Sleeps overshoot by up to 1 ms, a frame takes 2 to 5 ms, and
// presenting waits for the display's next refresh, unless `refresh_hz` is 0.
static Tally play_a_minute(double refresh_hz, double rate) {
    Pacer pacer = {0};
    Tally tally = {0};
    uint32_t seed = 1;
    for (int64_t now = 12345; now < 60 * NS_PER_SECOND; tally.frames++) {
        const int ticks = pacer_take_ticks(&pacer, now, rate);
        tally.ticks += ticks;
        tally.double_steps += ticks > 1;
        seed = seed * 1664525U + 1013904223U;
        now += 2 * NS_PER_MS + (seed >> 8) % (3 * NS_PER_MS);
        if (refresh_hz > 0) {
            const double refresh_ns = 1e9 / refresh_hz;
            now = llround(ceil((double)now / refresh_ns) * refresh_ns);
        }
        now += pacer_wait_ns(&pacer, now) + (seed >> 4) % NS_PER_MS;
    }
    return tally;
}

static void the_game_runs_at_sixty_on_any_display(void **state) {
    (void)state;
    const double displays[] = {0, 30, 50, 60, 75, 120, 144, 165, 240};
    for (size_t i = 0; i < sizeof displays / sizeof *displays; i++) {
        assert_in_range(play_a_minute(displays[i], 1).ticks, 3588, 3601);
    }
    assert_in_range(play_a_minute(144, 1).ticks, 3599, 3601);
    assert_in_range(play_a_minute(0, 1).ticks, 3599, 3601);
}

static void a_display_near_sixty_or_above_never_gets_two_ticks_in_a_frame(void **state) {
    (void)state;
    const double displays[] = {59.9, 59.94, 60, 60.05, 75, 119.88, 144, 0};
    for (size_t i = 0; i < sizeof displays / sizeof *displays; i++) {
        const Tally tally = play_a_minute(displays[i], 1);
        assert_int_equal(tally.double_steps, 0);
        assert_int_equal(tally.frames, tally.ticks);
    }
}

static void a_hiccup_is_made_up_but_a_stall_is_not(void **state) {
    (void)state;
    Pacer pacer = {0};
    assert_int_equal(pacer_take_ticks(&pacer, 0, 1), 1);
    assert_int_equal(pacer_take_ticks(&pacer, 51 * NS_PER_MS, 1), 3);
    assert_int_equal(pacer_take_ticks(&pacer, 9 * NS_PER_SECOND, 1), PACER_MAX_CATCH_UP_TICKS);
    assert_int_equal(pacer_take_ticks(&pacer, 9 * NS_PER_SECOND + 17 * NS_PER_MS, 1), 1);
}

static void slow_motion_has_fewer_ticks_and_as_many_frames(void **state) {
    (void)state;
    const Tally tally = play_a_minute(60, 0.25);
    assert_in_range(tally.ticks, 899, 901);
    assert_in_range(tally.frames, 3500, 3700);
}

static void a_rate_follows_another_clock_or_winds_forward(void **state) {
    (void)state;
    assert_in_range(play_a_minute(144, 1.01).ticks, 3635, 3637);
    assert_in_range(play_a_minute(60, 0.99).ticks, 3563, 3565);
    assert_in_range(play_a_minute(60, 8).ticks, 28780, 28801);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_game_runs_at_sixty_on_any_display),
        cmocka_unit_test(a_display_near_sixty_or_above_never_gets_two_ticks_in_a_frame),
        cmocka_unit_test(a_hiccup_is_made_up_but_a_stall_is_not),
        cmocka_unit_test(slow_motion_has_fewer_ticks_and_as_many_frames),
        cmocka_unit_test(a_rate_follows_another_clock_or_winds_forward),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
