// The replay viewer and the browser, driven with keys, mouse and pad.
#include <stdlib.h>
#include <unistd.h>

#include "game/screens/auto_record.h"
#include "game/screens/replay_screen.h"
#include "game/screens/training.h"
#include "tests/game/blade_files.h"
#include "tests/game/process.h"

#define RECORDINGS REKKA_SOURCE_DIR "/tests/recordings/"
enum { TRACK_Y = 675, TRACK_LEFT = 106, TRACK_RIGHT = 1066 };
enum { KO_TICK = 654 }; // the first in rounds.rekka

static App *watch(const char *path) {
    App *app = blade_app_open();
    replay_screen_show_file(app, path);
    driver_frames(1);
    return app;
}

static App *watch_cuts(void) {
    blade_record(scratch_path("cuts.rekka").text);
    return watch(scratch_path("cuts.rekka").text);
}

static int shown_tick(void) {
    const char *text = strstr(driver_texts(), "\ntick ");
    return text ? (int)strtol(text + strlen("\ntick "), NULL, 10) : -1;
}

static int ticks_in(int frames) {
    const int before = shown_tick();
    driver_frames(frames);
    return shown_tick() - before;
}

static void it_plays_pauses_steps_and_stops_at_the_end(void **state) {
    (void)state;
    watch_cuts();
    assert_int_equal(ticks_in(20), 20);
    driver_tap(SDL_SCANCODE_SPACE);
    const int paused = shown_tick();
    assert_int_equal(ticks_in(20), 0);
    driver_tap(SDL_SCANCODE_RIGHT);
    assert_int_equal(shown_tick(), paused + 1);
    driver_tap(SDL_SCANCODE_COMMA);
    driver_tap(SDL_SCANCODE_LEFT);
    assert_int_equal(shown_tick(), paused - 1);
    driver_tap(SDL_SCANCODE_SPACE);
    assert_true(driver_frames(BLADE_TICKS));
    assert_int_equal(shown_tick(), BLADE_TICKS - 1);
    driver_tap(SDL_SCANCODE_SPACE);
    assert_in_range(shown_tick(), 0, 9);
}

static void speeds_run_from_an_eighth_to_eightfold(void **state) {
    (void)state;
    watch(RECORDINGS "every-mechanic.rekka");
    for (int i = 0; i < 5; i++)
        driver_tap(SDL_SCANCODE_DOWN);
    assert_int_equal(ticks_in(16), 2);
    for (int i = 0; i < 8; i++)
        driver_tap(SDL_SCANCODE_UP);
    assert_int_equal(ticks_in(10), 80);
}

static void a_knockout_slows_down_at_normal_speed_only(void **state) {
    (void)state;
    App *app = watch(RECORDINGS "rounds.rekka");
    replay_screen_seek(app_base(app), KO_TICK + 2);
    driver_frames(1);
    assert_in_range(ticks_in(20), 5, 7);
    driver_tap(SDL_SCANCODE_DOWN);
    assert_int_equal(ticks_in(20), 10);
}

static void the_mouse_scrubs_and_the_wheel_zooms(void **state) {
    (void)state;
    watch_cuts();
    driver_click_text("Play");
    driver_click((Point){(TRACK_LEFT + TRACK_RIGHT) / 2.0F, TRACK_Y}, SDL_BUTTON_LEFT);
    assert_int_equal(shown_tick(), BLADE_TICKS / 2 - 1);
    driver_drag((Point){600, TRACK_Y}, (Point){1270, 300}, SDL_BUTTON_LEFT);
    assert_int_equal(shown_tick(), BLADE_TICKS - 1);
    driver_close(NULL);

    watch(RECORDINGS "every-mechanic.rekka");
    driver_tap(SDL_SCANCODE_SPACE);
    for (int i = 0; i < 6; i++)
        driver_wheel((Point){600, TRACK_Y}, 1);
    driver_click((Point){TRACK_RIGHT, TRACK_Y}, SDL_BUTTON_LEFT);
    assert_int_equal(shown_tick(), 2 * TICKS_PER_SECOND - 1);
}

static void a_pad_scrubs_ever_faster_and_jumps_between_combos(void **state) {
    (void)state;
    watch(RECORDINGS "every-mechanic.rekka");
    SDL_Joystick *pad = driver_plug_pad();
    driver_pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
    driver_pad(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    const int slowly = ticks_in(50);
    assert_true(slowly > 10 && ticks_in(50) > 2 * slowly);
    driver_pad(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, false);
    driver_pad_tap(pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    const int first = shown_tick();
    driver_pad_tap(pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    assert_true(shown_tick() > first);
    driver_pad_tap(pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    assert_int_equal(shown_tick(), first);
    driver_unplug_pad(pad);
}

static int track_pixels(Color color, int y) {
    int count = 0;
    for (int x = TRACK_LEFT; x < TRACK_RIGHT; x++)
        count += driver_pixel(x, y) == color;
    return count;
}

static void the_track_marks_hits_drops_and_reloads(void **state) {
    (void)state;
    watch_cuts();
    assert_int_equal(track_pixels(THEME_INFO, TRACK_Y - 6), 3 * 2);
    assert_int_equal(track_pixels(THEME_ERROR, TRACK_Y + 8), 0);
    driver_close(NULL);
    App *app = watch(RECORDINGS "reloads.rekka");
    assert_int_equal(track_pixels(THEME_GOOD, TRACK_Y - 11), 4 * 2);
    assert_true(track_pixels(THEME_ERROR, TRACK_Y + 8) > 0);
    for (int key = SDL_SCANCODE_F2; key <= SDL_SCANCODE_F7; key++)
        driver_tap((SDL_Scancode)key);
    assert_true(app->settings.overlays[LAB_METER]);
    art_wait(app->art);
    driver_frames(270);
    driver_shot("viewer");
}

static void a_torn_file_and_a_failed_check_are_shown(void **state) {
    (void)state;
    blade_record(scratch_path("cuts.rekka").text);
    assert_int_equal(
        truncate(scratch_path("cuts.rekka").text, (off_t)strlen(scratch_read("cuts.rekka")) - 5),
        0);
    App *app = watch(scratch_path("cuts.rekka").text);
    assert_shows("torn");
    assert_does_not_show("check failed");
    replay_screen_show_file(app, RECORDINGS "must-fail.rekka");
    driver_frames(2);
    assert_shows("check failed at tick 120: p2.health");
    driver_shot("viewer-failed");
}

static void a_takeover_plays_on_from_there_and_replays_exactly(void **state) {
    (void)state;
    App *app = watch(RECORDINGS "commands.rekka");
    const Path taken = scratch_path("taken.rekka");
    app->options.record_path = taken.text;
    driver_tap(SDL_SCANCODE_SPACE);
    driver_tap(SDL_SCANCODE_END);
    driver_tap(SDL_SCANCODE_LEFT);
    const int tick = shown_tick() + 1;
    char ticks[16];
    snprintf(ticks, sizeof ticks, "%d", tick);
    driver_tap(SDL_SCANCODE_2);
    assert_true(screen_is_training(app_top(app)));
    assert_int_equal(training_human(app_top(app)), 1);
    for (int i = 0; i < 8; i++) {
        driver_tap(SDL_SCANCODE_J);
        driver_frames(20);
    }
    driver_close(NULL);
    const Path source = path_from(RECORDINGS "commands.rekka");
    const char *before =
        RUN_REKKA("replay", source.text, "--headless", "--events", "--ticks", ticks).out;
    const Outcome outcome = RUN_REKKA("replay", "taken.rekka", "--headless", "--events");
    assert_int_equal(outcome.exit_code, 0);
    assert_memory_equal(outcome.out, before, strlen(before));
    assert_contains(outcome.out + strlen(before), "\"player\": 2, \"event\": \"attack\"");
}

static App *browse(void) {
    App *app = blade_app_open();
    app_push(app, training_open(app));
    driver_tap(SDL_SCANCODE_ESCAPE);
    driver_click_text("Replays");
    return app;
}

static void the_browser_lists_recordings_and_opens_one(void **state) {
    (void)state;
    const Path folder = auto_record_kept_folder();
    blade_record(path_join(folder.text, "three cuts.rekka").text);
    assert_true(files_write(path_join(folder.text, "notes.rekka").text, "hello", 5, NULL));
    browse();
    assert_shows("0:02\nblade vs blade\nKept");
    assert_shows("Automatic");
    assert_shows("not a recording");
    driver_shot("browser");
    driver_double_click(rect_center(driver_find_text("notes")));
    assert_shows("notes.rekka:1:1: error");
    driver_double_click(rect_center(driver_find_text("three cuts")));
    assert_shows("three cuts.rekka");
    assert_shows("Take over P1");
}

static void name_it(const char *name) {
    driver_chord(SDL_SCANCODE_LCTRL, SDL_SCANCODE_A);
    driver_type(name);
    driver_tap(SDL_SCANCODE_RETURN);
}

static void a_kept_recording_is_never_pruned_and_never_replaces_another(void **state) {
    (void)state;
    const Path kept = auto_record_kept_folder();
    blade_record(path_join(kept.text, "taken.rekka").text);
    App *app = browse();
    const Path automatic = training_session(app_base(app))->recording_path;
    driver_tap(SDL_SCANCODE_DOWN);
    driver_tap(SDL_SCANCODE_F2);
    name_it("taken");
    assert_shows("Another recording has that name");
    driver_shot("browser-name");
    name_it("../away");
    assert_shows("no slash");
    assert_true(files_exists(automatic.text));
    name_it("my best");
    assert_does_not_show("Automatic");
    driver_close(NULL);
    auto_record_prune(auto_record_folder().text, 0);
    const Path best = path_join(kept.text, "my best.rekka");
    assert_int_equal(RUN_REKKA("replay", best.text, "--headless").exit_code, 0);
}

static void a_pad_pages_through_many_recordings_and_keeps_one(void **state) {
    (void)state;
    for (int i = 0; i < 30; i++)
        blade_record(auto_record_new_path(auto_record_folder().text, "versus").text);
    browse();
    SDL_Joystick *pad = driver_plug_pad();
    driver_pad_tap(pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    driver_pad_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    assert_shows("15 of 31");
    driver_pad_tap(pad, SDL_CONTROLLER_BUTTON_Y);
    driver_pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
    assert_shows("\nKept");
    driver_unplug_pad(pad);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driver_test(it_plays_pauses_steps_and_stops_at_the_end),
        driver_test(speeds_run_from_an_eighth_to_eightfold),
        driver_test(a_knockout_slows_down_at_normal_speed_only),
        driver_test(the_mouse_scrubs_and_the_wheel_zooms),
        driver_test(a_pad_scrubs_ever_faster_and_jumps_between_combos),
        driver_test(the_track_marks_hits_drops_and_reloads),
        driver_test(a_torn_file_and_a_failed_check_are_shown),
        driver_test(a_takeover_plays_on_from_there_and_replays_exactly),
        driver_test(the_browser_lists_recordings_and_opens_one),
        driver_test(a_kept_recording_is_never_pruned_and_never_replaces_another),
        driver_test(a_pad_pages_through_many_recordings_and_keeps_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
