// Tuning on a loop in training, with real keys and real saves.
#include "game/screens/training.h"
#include "tests/game/blade_files.h"
#include "tests/game/process.h"

static App *loop_three_cuts(void) {
    App *app = blade_app_open();
    static Path path;
    path = scratch_path("run.rekka");
    app->options.record_path = path.text;
    app_push(app, training_open(app));
    driver_tap(SDL_SCANCODE_F8);
    assert_shows("MARKING");
    blade_press(blade_press_ticks, BLADE_PRESSES);
    driver_tap(SDL_SCANCODE_F8);
    return app;
}

static const Fighter *dummy(App *app) {
    return &session_state(training_session(app_base(app)))->fighters[1];
}

// Over two passes.
static int longest_combo(App *app) {
    int hits = 0;
    for (int i = 0; i < 4 * BLADE_TICKS; i++) {
        driver_frames(1);
        hits = SDL_max(hits, dummy(app)->combo_hits);
    }
    return hits;
}

static void a_marked_stretch_repeats_until_a_button_is_pressed(void **state) {
    (void)state;
    App *app = loop_three_cuts();
    assert_shows("3 hits 120");
    assert_int_equal(longest_combo(app), 3);
    assert_int_equal(longest_combo(app), 3);
    driver_tap(SDL_SCANCODE_S);
    assert_does_not_show("LOOP");
    driver_frames(BLADE_TICKS);
    assert_int_equal(longest_combo(app), 0);
}

static void each_save_reruns_it_and_is_compared_with_the_one_before(void **state) {
    (void)state;
    App *app = loop_three_cuts();
    blade_reload(app, (Blade){.last_startup = 18});
    assert_shows("3 hits 120 → 2 hits 80; no longer possible: cut_2 → cut_3 now has a 2-frame gap");
    assert_int_equal(longest_combo(app), 2);
    blade_reload(app, (Blade){.damage = 50});
    assert_shows("2 hits 80 → 3 hits 150");
    driver_close(NULL);
    assert_int_equal(RUN_REKKA("replay", "run.rekka", "--headless").exit_code, 0);
}

static void a_longer_hitstop_is_re_timed_unless_exact_presses_are_asked_for(void **state) {
    (void)state;
    App *app = loop_three_cuts();
    blade_reload(app, (Blade){.hitstop = 30});
    assert_shows("3 hits 120; your timing now misses at cut_3");
    assert_int_equal(longest_combo(app), 3);
    driver_tap(SDL_SCANCODE_X);
    assert_shows("3 hits 120 → 2 hits 80; your timing now misses at cut_3");
    assert_int_equal(longest_combo(app), 2);
}

static uint32_t picture(void) {
    uint32_t sum = 0;
    for (int y = 400; y < 640; y += 2)
        for (int x = 300; x < 980; x += 2)
            sum = sum * 31 + driver_pixel(x, y);
    return sum;
}

static void the_run_before_shows_as_a_ghost(void **state) {
    (void)state;
    App *app = loop_three_cuts();
    blade_reload(app, (Blade){.hitstop = 30});
    art_wait(app->art);
    driver_frames(70);
    driver_tap(SDL_SCANCODE_P);
    driver_shot("loop");
    const uint32_t with_ghost = picture();
    driver_frames(3);
    assert_int_equal(picture(), with_ghost);
    driver_tap(SDL_SCANCODE_F8);
    assert_int_not_equal(picture(), with_ghost);
}

static void f8_twice_loops_the_last_combo_and_a_step_back_keeps_its_place(void **state) {
    (void)state;
    App *app = blade_app_open();
    app_push(app, training_open(app));
    driver_tap(SDL_SCANCODE_F8);
    driver_tap(SDL_SCANCODE_F8);
    assert_shows("no loop");
    blade_press(blade_press_ticks, BLADE_PRESSES);
    driver_tap(SDL_SCANCODE_F8);
    driver_tap(SDL_SCANCODE_F8);
    while (dummy(app)->combo_hits < 2)
        driver_frames(1);
    for (int i = 0; i < 15; i++)
        driver_tap(SDL_SCANCODE_COMMA);
    assert_int_equal(dummy(app)->combo_hits, 1);
    driver_tap(SDL_SCANCODE_P);
    driver_frames(45);
    assert_int_equal(dummy(app)->combo_hits, 3);
    assert_shows("LOOP");
    driver_tap(SDL_SCANCODE_R);
    assert_does_not_show("LOOP");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driver_test(a_marked_stretch_repeats_until_a_button_is_pressed),
        driver_test(each_save_reruns_it_and_is_compared_with_the_one_before),
        driver_test(a_longer_hitstop_is_re_timed_unless_exact_presses_are_asked_for),
        driver_test(the_run_before_shows_as_a_ghost),
        driver_test(f8_twice_loops_the_last_combo_and_a_step_back_keeps_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
