#include "game/platform/files.h"
#include "tests/game/probe.h"

#define PAD(name) SDL_CONTROLLER_BUTTON_##name
#define SETTINGS "config/rekka/settings.json"

static void the_menu_pauses_the_screen_and_shows_its_options(void **state) {
    (void)state;
    const Probe *probe = probe_open(NULL);
    const int ticks = probe->ticks;
    // All within one frame, as a script would send them.
    const SDL_Scancode keys[] = {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN,
                                 SDL_SCANCODE_RETURN};
    for (size_t i = 0; i < SDL_arraysize(keys); i++) {
        driver_key(keys[i], true);
        driver_key(keys[i], false);
    }
    driver_settle();
    assert_shows("Probe options");
    assert_true(probe->option);
    assert_int_equal(probe->ticks, ticks);
    driver_tap(SDL_SCANCODE_ESCAPE);
    driver_shot("menu");
    driver_click_text("Resume");
    assert_true(probe->ticks > ticks);
    assert_int_equal(probe->notices[NOTICE_UNCOVERED], 1);
}

static void a_pad_alone_works_the_menu_and_quits(void **state) {
    (void)state;
    probe_open(NULL);
    SDL_Joystick *pad = driver_plug_pad();
    driver_pad_tap(pad, PAD(START));
    driver_pad_tap(pad, PAD(DPAD_DOWN));
    driver_pad_tap(pad, PAD(A));
    assert_shows("Probe switch");
    driver_pad_tap(pad, PAD(START));
    assert_does_not_show("Resume");
    driver_pad_tap(pad, PAD(START));
    driver_pad_stick(pad, 0, -1);
    driver_frames(3);
    driver_pad_stick(pad, 0, 0);
    assert_true(driver_frames(1));
    driver_pad_tap(pad, PAD(A));
    assert_false(driver_frames(1));
}

static void a_screen_with_unsaved_work_asks_before_a_quit(void **state) {
    (void)state;
    Probe *probe = probe_open(NULL);
    probe->asks_to_leave = true;
    driver_tap(SDL_SCANCODE_ESCAPE);
    driver_click_text("Quit");
    assert_shows("Unsaved edits");
    driver_shot("dialog");
    driver_tap(SDL_SCANCODE_ESCAPE);
    assert_true(driver_frames(1));
    assert_does_not_show("Unsaved edits");
    assert_does_not_show("Resume");
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    driver_settle();
    driver_click_text("Leave");
    assert_false(driver_frames(1));
}

static void a_switch_waits_for_the_answer_and_destroys_the_loser(void **state) {
    (void)state;
    static int destroyed[3];
    App *app = NULL;
    Probe *probes[] = {probe_open(&app), probe_create(), probe_create()};
    for (int i = 0; i < 3; i++) {
        probes[i]->destroyed = &destroyed[i];
    }
    probes[0]->asks_to_leave = true;
    app_switch(app, &probes[1]->screen);
    driver_settle();
    driver_click_text("Stay");
    assert_memory_equal(destroyed, ((int[]){0, 1, 0}), sizeof destroyed);
    app_switch(app, &probes[2]->screen);
    driver_settle();
    driver_tap(SDL_SCANCODE_RETURN);
    assert_ptr_equal(app_top(app), probes[2]);
    assert_memory_equal(destroyed, ((int[]){1, 1, 0}), sizeof destroyed);
}

static void it_quits_after_exactly_the_ticks_asked_for_even_when_catching_up(void **state) {
    (void)state;
    App *app = driver_open((AppOptions){.quit_after_ticks = 3});
    Probe *probe = probe_create();
    app_push(app, &probe->screen);
    assert_true(app_frame(app, 0));
    assert_false(app_frame(app, 70000000));
    assert_int_equal(probe->ticks, 3);
}

static void a_screen_sets_its_speed_and_hears_of_lost_focus(void **state) {
    (void)state;
    Probe *probe = probe_open(NULL);
    probe->screen.rate = 0.25;
    driver_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    driver_frames(42);
    assert_int_equal(probe->ticks, 1 + 11);
    assert_int_equal(probe->notices[NOTICE_FOCUS_LOST], 1);
}

static void open_page(const char *name) {
    driver_tap(SDL_SCANCODE_ESCAPE);
    driver_click_text(name);
}

static void changed_settings_are_there_next_time_with_unknown_keys_kept(void **state) {
    (void)state;
    scratch_write(SETTINGS, "\xEF\xBB\xBF{\"Music_Volume\": 30.0,\r\n\"from_a_mod\": [7]}");
    App *app = NULL;
    probe_open(&app);
    open_page("Settings");
    assert_shows("30%");
    driver_tap(SDL_SCANCODE_LEFT);
    driver_click_text("Shake");
    const float y = rect_center(driver_find_text("Effects")).y;
    driver_drag((Point){450, y}, (Point){0, y + 200}, SDL_BUTTON_LEFT);
    driver_shot("settings");
    probe_open(&app);
    assert_int_equal(app->settings.master_volume, 75);
    assert_int_equal(app->settings.sound_volume, 0);
    assert_int_equal(app->settings.music_volume, 30);
    assert_false(app->settings.shake);
    assert_contains(scratch_read(SETTINGS), "from_a_mod");
}

static void a_bad_settings_file_is_named_and_never_overwritten(void **state) {
    (void)state;
    static const struct {
        const char *text, *message;
    } cases[] = {
        {"{\"shake\": false,\n}", "comma"},
        {"", "empty"},
        {"[]", "expected an object"},
        {"{\"format\": 2}", "newer Rekka"},
        {"{\"music_volume\": 101}", "music_volume"},
        {"{\"shake\": true, \"Shake\": false}", "shake: error: duplicate key"},
        {"{\"shake\": \"no\"}", "shake: error: expected true or false"},
        {"{\"p1_keys\": {\"light\": \"Escape\"}}", "p1_keys.light: error: \"Escape\""},
        {"{\"p2_pad\": {\"soul\": \"z\"}}", "p2_pad.soul: error: \"z\""},
    };
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        scratch_write(SETTINGS, cases[i].text);
        probe_open(NULL);
        assert_shows("settings.json");
        assert_shows(cases[i].message);
        driver_tap(SDL_SCANCODE_F11);
        driver_frames(30);
        assert_shows("could not be saved");
        driver_shot("bad_settings");
        driver_close(NULL);
        assert_string_equal(scratch_read(SETTINGS), cases[i].text);
    }
}

static void a_misspelt_setting_is_pointed_out(void **state) {
    (void)state;
    scratch_write(SETTINGS, "{\"music_volum\": 0}");
    probe_open(NULL);
    assert_shows("did you mean \"music_volume\"");
    scratch_write(SETTINGS, "{\"p1_keys\": {\"ligth\": \"U\"}}");
    probe_open(NULL);
    assert_shows("p1_keys.ligth: warning: unknown key");
}

static void nothing_is_written_until_something_changes(void **state) {
    (void)state;
    probe_open(NULL);
    open_page("Settings");
    driver_close(NULL);
    assert_false(files_exists(scratch_path("config").text));
}

static void a_rebound_key_trades_places_and_lasts(void **state) {
    (void)state;
    probe_open(NULL);
    open_page("Controls");
    driver_click_text("Light");
    driver_tap(SDL_SCANCODE_F11);
    assert_shows("F11 has another use");
    driver_shot("controls");
    driver_tap(SDL_SCANCODE_K); // which in a menu would also mean "back"
    assert_shows("Restore defaults");
    driver_click_text("Dodge");
    driver_tap(SDL_SCANCODE_ESCAPE);
    assert_does_not_show("Press a key");
    assert_shows("Restore defaults");
    App *app = NULL;
    const Probe *probe = probe_open(&app);
    driver_tap(SDL_SCANCODE_K);
    assert_int_equal(probe_presses(probe, 0, BUTTON_LIGHT), 1);
    assert_int_equal(app->settings.bindings.keys[0][BUTTON_HEAVY], SDL_SCANCODE_J);
    assert_int_equal(app->settings.bindings.keys[0][BUTTON_DODGE], SDL_SCANCODE_L);
    assert_false(app->settings.fullscreen);
}

static void a_pad_rebinds_itself_and_defaults_come_back(void **state) {
    (void)state;
    App *app = NULL;
    probe_open(&app);
    SDL_Joystick *pad = driver_plug_pad();
    open_page("Controls");
    driver_pad_tap(pad, PAD(DPAD_DOWN));
    driver_pad_tap(pad, PAD(A));
    driver_pad_tap(pad, PAD(DPAD_DOWN));
    driver_pad_tap(pad, PAD(A));
    driver_pad_tap(pad, PAD_LEFT_TRIGGER);
    const Probe *probe = probe_open(&app);
    driver_pad_tap(driver_plug_pad(), PAD_LEFT_TRIGGER);
    assert_int_equal(probe_presses(probe, 0, BUTTON_LIGHT), 1);
    open_page("Controls");
    driver_tap(SDL_SCANCODE_UP);
    driver_shot("controls_with_pad");
    driver_click_text("Restore defaults");
    assert_int_equal(app->settings.bindings.pad[0][BUTTON_LIGHT], PAD(X));
}

static void the_menu_takes_clicks_in_a_window_of_any_shape(void **state) {
    (void)state;
    App *app = NULL;
    probe_open(&app);
    window_set_size(app->window, 2000, 1500);
    open_page("Settings");
    driver_click_text("Flashes");
    driver_shot("large");
    assert_false(app->settings.flashes);
    assert_int_equal(driver_pixel(1000, 100), 0xFF);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driver_test(the_menu_pauses_the_screen_and_shows_its_options),
        driver_test(a_pad_alone_works_the_menu_and_quits),
        driver_test(a_screen_with_unsaved_work_asks_before_a_quit),
        driver_test(a_switch_waits_for_the_answer_and_destroys_the_loser),
        driver_test(it_quits_after_exactly_the_ticks_asked_for_even_when_catching_up),
        driver_test(a_screen_sets_its_speed_and_hears_of_lost_focus),
        driver_test(changed_settings_are_there_next_time_with_unknown_keys_kept),
        driver_test(a_bad_settings_file_is_named_and_never_overwritten),
        driver_test(a_misspelt_setting_is_pointed_out),
        driver_test(nothing_is_written_until_something_changes),
        driver_test(a_rebound_key_trades_places_and_lasts),
        driver_test(a_pad_rebinds_itself_and_defaults_come_back),
        driver_test(the_menu_takes_clicks_in_a_window_of_any_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
