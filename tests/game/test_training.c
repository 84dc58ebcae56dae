// Training as it is played: what it shows, and how it follows the weapon files.
#include "engine/content/ds.h"
#include "game/screens/auto_record.h"
#include "tests/game/process.h"
#include "tests/game/trainee.h"

static void jab(void) {
    driver_tap(SDL_SCANCODE_J);
    trainee_wait(40);
}

static void jab_and_cross(void) {
    driver_tap(SDL_SCANCODE_J);
    driver_frames(8);
    driver_tap(SDL_SCANCODE_J);
    trainee_wait(50);
}

static int32_t dealt(void) {
    return trainee_fighter(1)->damage_taken;
}

TEST(the_first_screen_is_calm_and_names_the_keys) {
    trainee_open(true);
    assert_shows("Dummy");
    assert_shows("J\nLight");
    assert_does_not_show("Startup");
    assert_does_not_show("INPUTS");
    assert_does_not_show("WHY");
}

TEST(a_hit_shows_its_advantage_and_the_dummy_refills_when_the_combo_ends) {
    trainee_open(true);
    driver_tap(SDL_SCANCODE_J);
    driver_frames(10);
    assert_int_equal(trainee_fighter(1)->health, trainee_fighter(1)->max_health - 40);
    driver_frames(30);
    assert_int_equal(trainee_fighter(1)->health, trainee_fighter(1)->max_health);
    assert_shows("+5\non hit");
    trainee_option("Blocks", SDL_SCANCODE_RIGHT, 1);
    jab();
    assert_shows("−3\non block");
    assert_shows("blocks all");
}

TEST(a_dropped_press_is_shown_with_its_reason) {
    trainee_open(true);
    driver_tap(SDL_SCANCODE_J);
    driver_tap(SDL_SCANCODE_K);
    trainee_wait(20);
    assert_shows("jab has no heavy branch");
}

TEST(a_tap_between_two_ticks_attacks_once_on_the_next_frame) {
    trainee_open(true);
    driver_key(SDL_SCANCODE_J, true);
    driver_key(SDL_SCANCODE_J, false);
    driver_frames(1);
    assert_int_equal(trainee_fighter(0)->combo.attack.frame, 1);
    driver_frames(60);
    assert_int_equal(trainee_fighter(0)->combo.serial, 1);
}

TEST(the_menu_neither_eats_the_buffer_nor_adds_to_it) {
    App *app = trainee_open(true);
    driver_tap(SDL_SCANCODE_ESCAPE);
    driver_tap(SDL_SCANCODE_J); // Resume
    assert_ptr_equal(app_top(app), app_base(app));
    trainee_wait(20);
    assert_int_equal(trainee_fighter(0)->combo.serial, 0);
    driver_tap(SDL_SCANCODE_J);
    driver_frames(2);
    driver_tap(SDL_SCANCODE_J); // in hitstop
    driver_tap(SDL_SCANCODE_ESCAPE);
    driver_frames(30);
    assert_int_equal(trainee_fighter(0)->combo.serial, 1);
    driver_tap(SDL_SCANCODE_ESCAPE);
    driver_frames(30);
    assert_int_equal(dealt(), 40 + 20);
}

TEST(each_overlay_has_a_switch_that_outlasts_the_run) {
    static const char *const signs[] = {"Startup\n6\nTotal\n30", "INPUTS", "2\n50%\n20\ncross",
                                        "GRAPH", "light → cross, cancelled on frame 9"};
    trainee_open(false);
    jab_and_cross();
    for (size_t i = 0; i < SDL_arraysize(signs); i++) {
        assert_does_not_show(signs[i]);
        driver_tap((SDL_Scancode)(SDL_SCANCODE_F3 + i));
        assert_shows(signs[i]);
    }
    driver_shot("training_overlays");
    driver_tap(SDL_SCANCODE_F1);
    assert_does_not_show("on hit");
    driver_tap(SDL_SCANCODE_F4);
    trainee_open(false);
    assert_shows("GRAPH");
    assert_does_not_show("INPUTS");
}

TEST(the_dummys_options_outlast_the_run) {
    trainee_open(false);
    trainee_option("Action", SDL_SCANCODE_RIGHT, 1);
    trainee_option("Blocks", SDL_SCANCODE_RIGHT, 1);
    trainee_open(false);
    assert_shows("Crouches · blocks all");
    jab();
    assert_int_equal(dealt(), 0);
    trainee_option("Action", SDL_SCANCODE_RIGHT, 2);
    trainee_open(false);
    assert_shows("Stands · blocks all");
}

static int green_pixels_under_the_meter(void) {
    int count = 0;
    for (int x = 40; x < 850; x++)
        count += (driver_pixel(x, LAB_BOTTOM - 3) >> 16 & 0xFF) > 150;
    return count;
}

TEST(the_meter_marks_the_dummys_presses_too) {
    trainee_open(false);
    driver_tap(SDL_SCANCODE_F3);
    trainee_option("Blocks", SDL_SCANCODE_RIGHT, 1);
    jab();
    assert_int_equal(green_pixels_under_the_meter(), 0);
    trainee_option("After a block", SDL_SCANCODE_RIGHT, 1);
    jab();
    driver_shot("training_dummy_press");
    assert_true(green_pixels_under_the_meter() > 0);
}

static void collect_place(void *context, const char *text, Rect place) {
    (void)text;
    arrput(*(Rect **)context, rect_inset(place, 1, place.h / 4));
}

TEST(a_warning_under_a_loop_and_an_error_stays_above_the_panels) {
    App *app = trainee_open(false);
    memset(app->settings.overlays, true, sizeof app->settings.overlays);
    jab_and_cross();
    driver_tap(SDL_SCANCODE_F8);
    driver_tap(SDL_SCANCODE_F8);
    scratch_write("combos/bad.json", "{");
    driver_frames(2);
    session_notice(trainee_session(), TONE_WARNING, "Mind the gap");
    driver_frames(1);
    driver_shot("training_crowded");
    assert_shows("LOOP");
    assert_shows("bad.json:1:1");
    const Rect warning = driver_find_text("Mind the gap");
    assert_true(warning.y + warning.h + 10 < driver_find_text("GRAPH").y);
}

TEST(with_everything_on_no_two_texts_overlap) {
    App *app = trainee_open(true);
    memset(app->settings.overlays, true, sizeof app->settings.overlays);
    for (int i = 0; i < 5; i++)
        jab_and_cross();
    scratch_write("combos/bad.json", "{");
    driver_tap(SDL_SCANCODE_P);
    driver_chord(SDL_SCANCODE_LCTRL, SDL_SCANCODE_1);
    Rect *places = NULL;
    text_observe(app->canvas, collect_place, (void *)&places);
    app_draw(app);
    driver_shot("training_everything");
    assert_true(arrlen(places) > 80);
    for (ptrdiff_t i = 0; i < arrlen(places); i++)
        for (ptrdiff_t j = 0; j < i; j++)
            if (rect_overlaps(places[i], places[j]))
                fail_msg("two texts meet at %.0f, %.0f", places[i].x, places[i].y);
    arrfree(places);
}

TEST(a_save_is_live_within_two_ticks_in_the_middle_of_a_combo) {
    trainee_open(true);
    driver_tap(SDL_SCANCODE_J);
    driver_frames(8);
    driver_tap(SDL_SCANCODE_J);
    trainee_write_blade(100);
    driver_frames(2);
    assert_shows("blade reloaded");
    trainee_wait(40);
    assert_int_equal(dealt(), 40 + 50);
    trainee_assert_replays_exactly();
}

TEST(a_save_is_live_during_a_pause_too) {
    trainee_open(true);
    driver_tap(SDL_SCANCODE_P);
    trainee_write_blade(7);
    driver_frames(2);
    assert_int_equal(session_tables(trainee_session())->weapons[0]->moves[0].hits[0].action.damage,
                     7);
    trainee_assert_replays_exactly();
}

TEST(a_quit_just_after_a_save_and_a_reset_leaves_a_whole_recording) {
    trainee_open(true);
    jab();
    driver_tap(SDL_SCANCODE_P);
    trainee_write_blade(7);
    driver_tap(SDL_SCANCODE_R);
    char end[64];
    snprintf(end, sizeof end, "{\"tick\":%d,\"end\":true}\n", trainee_tick());
    driver_close(NULL);
    assert_contains(scratch_read("run.rekka"), end);
    assert_int_equal(RUN_REKKA("replay", "run.rekka", "--headless").exit_code, 0);
}

TEST(a_bad_file_gets_a_banner_until_it_is_mended_and_play_goes_on) {
    trainee_open(true);
    scratch_write("combos/blade.json", "{\n\"states\": {},\n}");
    trainee_wait(600);
    assert_shows("blade.json needs mending");
    assert_shows("blade.json:2:13: error:");
    jab();
    assert_int_equal(dealt(), 40);
    trainee_write_blade(50);
    driver_frames(2);
    assert_does_not_show("needs mending");
}

TEST(the_last_weapon_stays_when_its_file_goes) {
    trainee_open(true);
    scratch_remove("combos/blade.json");
    driver_frames(3);
    assert_shows("the last weapon stays in play");
    jab();
    assert_int_equal(dealt(), 40);
}

TEST(a_pad_alone_fights_resets_rewinds_and_sets_the_dummy) {
    trainee_open(true);
    SDL_Joystick *pad = driver_plug_pad();
    driver_pad_tap(pad, SDL_CONTROLLER_BUTTON_X);
    driver_frames(10);
    assert_int_equal(dealt(), 40);
    assert_shows("X\nLight");
    driver_pad(pad, PAD_LEFT_TRIGGER, true);
    driver_frames(30);
    driver_pad(pad, PAD_LEFT_TRIGGER, false);
    driver_frames(30);
    assert_int_equal(dealt(), 0);
    driver_pad(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    driver_frames(1);
    driver_pad_tap(pad, SDL_CONTROLLER_BUTTON_BACK);
    driver_pad(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, false);
    assert_int_equal(trainee_x(1), 840);
    const PadControl to_crouch[] = {SDL_CONTROLLER_BUTTON_START, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                    SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                    SDL_CONTROLLER_BUTTON_START};
    for (size_t i = 0; i < SDL_arraysize(to_crouch); i++)
        driver_pad_tap(pad, to_crouch[i]);
    assert_true(trainee_fighter(1)->crouching);
    assert_int_equal(trainee_x(0), 640);
    driver_unplug_pad(pad);
    trainee_assert_replays_exactly();
}

static size_t count_files(Path folder) {
    FileList list;
    files_list(folder.text, &list, NULL);
    const size_t count = list.count;
    files_list_free(&list);
    return count;
}

TEST(every_run_is_recorded_and_only_old_automatic_recordings_are_pruned) {
    const Path folder = auto_record_folder();
    const Path safe[] = {
        path_join(folder.text, "2001-01-01_00-00-00_training best.rekka"),
        path_join(folder.text, "mine.rekka"),
        path_join(auto_record_kept_folder().text, "2001-01-01_00-00-00_training.rekka")};
    assert_true(files_make_folders(folder.text, NULL));
    for (size_t i = 0; i < SDL_arraysize(safe); i++)
        assert_true(files_write(safe[i].text, "x", 1, NULL));
    for (int i = 0; i < AUTO_RECORD_MAX_FILES; i++) {
        char name[64];
        snprintf(name, sizeof name, "2002-01-01_00-00-%02d_versus.rekka", i);
        assert_true(files_write(path_join(folder.text, name).text, "x", 1, NULL));
    }
    trainee_open(false);
    const Path first = trainee_session()->recording_path;
    trainee_open(false);
    assert_string_not_equal(trainee_session()->recording_path.text, first.text);
    assert_true(files_exists(first.text));
    assert_int_equal(count_files(folder), AUTO_RECORD_MAX_FILES + 2);
    assert_false(files_exists(path_join(folder.text, "2002-01-01_00-00-01_versus.rekka").text));
    for (size_t i = 0; i < SDL_arraysize(safe); i++)
        assert_true(files_exists(safe[i].text));
}

TEST(play_goes_on_with_a_notice_where_nothing_can_be_recorded) {
    assert_true(files_make_folders(paths_user_data().text, NULL));
    assert_true(files_write(auto_record_kept_folder().text, "x", 1, NULL));
    trainee_open(false);
    assert_shows("this run is not recorded");
    jab();
    assert_int_equal(dealt(), 40);
}

TEST(one_key_keeps_the_last_combo_alone) {
    trainee_open(true);
    driver_tap(SDL_SCANCODE_C);
    assert_shows("no combo to keep");
    jab();
    trainee_wait(100);
    jab_and_cross();
    trainee_wait(200);
    driver_tap(SDL_SCANCODE_C);
    driver_tap(SDL_SCANCODE_C);
    FileList list;
    files_list(auto_record_kept_folder().text, &list, NULL);
    assert_int_equal(list.count, 2);
    assert_contains(list.names[0], "_2-hit-combo");
    Recording kept;
    assert_true(recording_file_read(&kept,
                                    path_join(auto_record_kept_folder().text, list.names[0]).text,
                                    &(DataFolders){0}, false, NULL));
    assert_int_equal(timeline_state(kept.timeline)->fighters[1].damage_taken, 40);
    assert_in_range(timeline_length(kept.timeline), 60, 150);
    timeline_seek(kept.timeline, INT32_MAX);
    assert_int_equal(timeline_state(kept.timeline)->fighters[1].damage_taken, 40 + 40 + 20);
    recording_free(&kept);
    files_list_free(&list);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driver_test(the_first_screen_is_calm_and_names_the_keys),
        driver_test(a_hit_shows_its_advantage_and_the_dummy_refills_when_the_combo_ends),
        driver_test(a_dropped_press_is_shown_with_its_reason),
        driver_test(a_tap_between_two_ticks_attacks_once_on_the_next_frame),
        driver_test(the_menu_neither_eats_the_buffer_nor_adds_to_it),
        driver_test(each_overlay_has_a_switch_that_outlasts_the_run),
        driver_test(the_dummys_options_outlast_the_run),
        driver_test(the_meter_marks_the_dummys_presses_too),
        driver_test(a_warning_under_a_loop_and_an_error_stays_above_the_panels),
        driver_test(with_everything_on_no_two_texts_overlap),
        driver_test(a_save_is_live_within_two_ticks_in_the_middle_of_a_combo),
        driver_test(a_save_is_live_during_a_pause_too),
        driver_test(a_quit_just_after_a_save_and_a_reset_leaves_a_whole_recording),
        driver_test(a_bad_file_gets_a_banner_until_it_is_mended_and_play_goes_on),
        driver_test(the_last_weapon_stays_when_its_file_goes),
        driver_test(a_pad_alone_fights_resets_rewinds_and_sets_the_dummy),
        driver_test(every_run_is_recorded_and_only_old_automatic_recordings_are_pruned),
        driver_test(play_goes_on_with_a_notice_where_nothing_can_be_recorded),
        driver_test(one_key_keeps_the_last_combo_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
