// Trials, from the menu to a clear, with real keys.
#include "game/screens/auto_record.h"
#include "game/screens/recording_file.h"
#include "game/screens/training.h"
#include "tests/game/blade_files.h"
#include "tests/game/process.h"

static void open_list(void) {
    driver_tap(SDL_SCANCODE_ESCAPE);
    driver_click_text("Trials");
}

static App *train(void) {
    App *app = blade_app_open();
    app_push(app, training_open(app));
    return app;
}

static App *try_three_cuts(void) {
    blade_record(path_join(auto_record_kept_folder().text, "cuts.rekka").text);
    App *app = train();
    open_list();
    driver_tap(SDL_SCANCODE_RETURN);
    assert_shows("3 hits, 120 damage · 0 of 3 steps");
    return app;
}

static void a_combo_kept_in_training_becomes_a_trial_that_can_be_cleared(void **state) {
    (void)state;
    train();
    driver_frames(30);
    blade_press(blade_press_ticks, BLADE_PRESSES);
    driver_tap(SDL_SCANCODE_C);
    open_list();
    driver_tap(SDL_SCANCODE_RETURN);
    assert_shows("J\ncut_1\nJ\ncut_2\nJ\ncut_3");
    blade_press(blade_press_ticks, BLADE_PRESSES);
    assert_shows("3 of 3 steps");
    assert_shows("Cleared on attempt 1");
    driver_frames(BLADE_TICKS);
    assert_shows("0 of 3 steps");
}

static void the_overlays_keep_clear_of_the_steps(void **state) {
    (void)state;
    try_three_cuts();
    driver_tap(SDL_SCANCODE_F5);
    driver_tap(SDL_SCANCODE_F6);
    const Rect steps = driver_find_text("3 hits, 120 damage · 0 of 3 steps");
    assert_true(driver_find_text("GRAPH").x > steps.x + steps.w);
    assert_true(driver_find_text("DAMAGE").x > steps.x + steps.w);
}

static void a_combo_that_opens_in_the_air_says_to_jump(void **state) {
    (void)state;
    scratch_write(
        "combos/awl.json",
        "{\"roots\": {\"air\": {\"light\": \"dive\"}}, \"actions\": {\"a\": {\"damage\": 200,"
        " \"hitstun\": 9, \"box\": [0, -400, 600, 600]}}, \"states\":"
        " {\"dive\": {\"frames\": 60, \"hits\": [3, 6], \"action\": \"a\"}}}");
    train();
    open_list();
    for (int waited = 0; !strstr(driver_texts(), "mid-screen"); keep_waiting(&waited, "the search"))
        driver_frames(1);
    driver_tap(SDL_SCANCODE_DOWN);
    assert_shows("dive (jump in)");
}

static void a_drop_gives_its_reason(void **state) {
    (void)state;
    App *app = try_three_cuts();
    blade_press((int32_t[]){10}, 1);
    assert_shows("cut_2 never came");
    blade_press((int32_t[]){10, 18, 26}, 3);
    assert_shows("light dropped: ");
    assert_shows("too early");
    assert_shows("2 of 3 steps");
    art_wait(app->art);
    driver_frames(1);
    driver_shot("trial");
    blade_press((int32_t[]){10, 42}, 2);
    assert_shows("cut_2 came too late; combo broke: 6-frame gap");
    driver_tap(SDL_SCANCODE_R);
    driver_tap(SDL_SCANCODE_J);
    driver_frames(14);
    driver_tap(SDL_SCANCODE_K);
    driver_frames(20);
    assert_shows("cut_3 came out in place of cut_2");
    driver_frames(60);
    blade_press(blade_press_ticks, BLADE_PRESSES);
    assert_shows("Cleared on attempt 5");
}

static void the_demonstration_ticks_every_step_but_clears_nothing(void **state) {
    (void)state;
    try_three_cuts();
    driver_tap(SDL_SCANCODE_TAB);
    driver_frames(BLADE_TICKS);
    assert_shows("3 of 3 steps");
    assert_does_not_show("Cleared");
    driver_tap(SDL_SCANCODE_S);
    assert_shows("0 of 3 steps");
}

static void a_trial_follows_the_weapon_files(void **state) {
    (void)state;
    App *app = try_three_cuts();
    blade_reload(app, (Blade){.damage = 50, .hitstop = 12});
    assert_shows("3 hits, 150 damage");
    blade_reload(app, (Blade){.last_startup = 18});
    assert_shows("cut_2 → cut_3 now has a 2-frame gap");
    driver_tap(SDL_SCANCODE_BACKSPACE);
    assert_shows("This makes no trial");
}

static void a_combo_of_player_2_becomes_the_users(void **state) {
    (void)state;
    const Path folder = auto_record_kept_folder();
    static const char script[] = "{\"rekka\": 1}\n{\"tick\": 10, \"p2\": \"light\"}\n"
                                 "{\"tick\": 11, \"p2\": \"\"}\n{\"tick\": 28, \"p2\": \"light\"}\n"
                                 "{\"tick\": 99, \"end\": true}\n";
    files_make_folders(folder.text, NULL);
    assert_true(
        files_write(path_join(folder.text, "two.rekka").text, script, strlen(script), NULL));
    train();
    open_list();
    driver_tap(SDL_SCANCODE_RETURN);
    blade_press(blade_press_ticks, 2);
    assert_shows("Cleared");
}

static void a_found_route_is_a_trial(void **state) {
    (void)state;
    train();
    open_list();
    for (int waited = 0; !strstr(driver_texts(), "mid-screen"); keep_waiting(&waited, "the search"))
        driver_frames(1);
    driver_tap(SDL_SCANCODE_DOWN);
    driver_shot("trial-list");
    assert_shows("blade: ");
    driver_tap(SDL_SCANCODE_RETURN);
    driver_tap(SDL_SCANCODE_TAB);
    driver_frames(BLADE_TICKS);
    assert_shows("3 hits, 120 damage · 3 of 3 steps");
}

static void a_long_route_can_be_cut_to_its_opening(void **state) {
    (void)state;
    scratch_write(
        "combos/awl.json",
        "{\"chain_limit\": 9, \"roots\": {\"ground\": {\"light\": \"jab\"}}, \"actions\":"
        " {\"a\": {\"damage\": 90, \"hitstun\": 12, \"box\": [0, 0, 600, 200]}}, \"states\":"
        " {\"jab\": {\"frames\": 30, \"hits\": [3], \"action\": \"a\", \"cancel\": [6, 9],"
        " \"next\": {\"light\": \"jab\"}}}}");
    train();
    open_list();
    for (int waited = 0; !strstr(driver_texts(), "mid-screen"); keep_waiting(&waited, "the search"))
        driver_frames(1);
    driver_tap(SDL_SCANCODE_DOWN);
    assert_shows("9 hits, 810 damage");
    driver_tap(SDL_SCANCODE_UP);
    driver_tap(SDL_SCANCODE_RIGHT);
    driver_tap(SDL_SCANCODE_DOWN);
    assert_shows("4 hits, 360 damage · 0 of 4 steps");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driver_test(a_combo_kept_in_training_becomes_a_trial_that_can_be_cleared),
        driver_test(the_overlays_keep_clear_of_the_steps),
        driver_test(a_combo_that_opens_in_the_air_says_to_jump),
        driver_test(a_drop_gives_its_reason),
        driver_test(the_demonstration_ticks_every_step_but_clears_nothing),
        driver_test(a_trial_follows_the_weapon_files),
        driver_test(a_combo_of_player_2_becomes_the_users),
        driver_test(a_found_route_is_a_trial),
        driver_test(a_long_route_can_be_cut_to_its_opening),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
