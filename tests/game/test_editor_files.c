// The editor and the disk: nothing is lost, and nothing is overwritten unasked.
#include <signal.h>
#include <sys/resource.h>

#include "game/editor/templates.h"
#include "tests/game/designer.h"
#include "tests/game/process.h"

#define CLUB "combos/club.json"

static const char theirs[] = "{\"states\": {\"theirs\": {\"frames\": 5}}}";

static void save(void) {
    driver_chord(SDL_SCANCODE_LCTRL, SDL_SCANCODE_S);
}

static App *open_and_edit(void) {
    App *app = designer_open(designer_club);
    designer_enter(designer_value("Frames"), "18");
    return app;
}

static void assert_set_aside(const char *part) {
    FileData data;
    assert_true(files_read(path_join(paths_user_data().text, "set-aside/club-1.json").text,
                           MAX_DATA_FILE_BYTES, &data, NULL));
    assert_contains(data.bytes, part);
    free(data.bytes);
}

static void one_changed_number_is_all_that_a_save_changes(void **state) {
    (void)state;
    open_and_edit();
    save();
    char expected[1024];
    snprintf(expected, sizeof expected, "%s", designer_club);
    char *digits = strstr(expected, "\"frames\": 20") + strlen("\"frames\": ");
    digits[0] = '1';
    digits[1] = '8';
    assert_string_equal(scratch_read(CLUB), expected);
    driver_frames(3);
    assert_int_equal(designer_in_play()->combo.states[0].frames, 18);
    assert_does_not_show("changed on disk");
}

static void a_file_from_windows_keeps_its_mark_and_line_ends(void **state) {
    (void)state;
#define WINDOWS_FILE(frames)                                                                       \
    "\xEF\xBB\xBF{\r\n  \"states\": {\r\n    \"a\": {\"frames\": " frames "}\r\n  }\r\n}\r\n"
    designer_open(WINDOWS_FILE("20"));
    designer_select("a");
    designer_enter(designer_value("Frames"), "18");
    save();
    assert_string_equal(scratch_read(CLUB), WINDOWS_FILE("18"));
    assert_does_not_show("reloaded");
    driver_click_text("Undo");
    save();
    assert_string_equal(scratch_read(CLUB), WINDOWS_FILE("20"));
}

static void a_file_changed_outside_reloads_and_undo_brings_the_old_one_back(void **state) {
    (void)state;
    designer_open(designer_club);
    scratch_write(CLUB, theirs);
    driver_settle();
    assert_string_equal(designer_editor()->outline.cards[0].name, "theirs");
    assert_string_equal(designer_in_play()->combo.states[0].name, "theirs");
    driver_click_text("Undo");
    assert_string_equal(designer_text(), designer_club);
}

static void keeping_my_edits_in_a_conflict_sets_the_file_aside(void **state) {
    (void)state;
    open_and_edit();
    scratch_write(CLUB, theirs);
    save();
    assert_string_equal(scratch_read(CLUB), theirs);
    driver_click_text("Keep my edits");
    save();
    assert_contains(scratch_read(CLUB), "\"frames\": 18");
    assert_set_aside("theirs");
}

static void loading_the_file_in_a_conflict_sets_my_edits_aside(void **state) {
    (void)state;
    open_and_edit();
    scratch_write(CLUB, theirs);
    driver_settle();
    driver_click_text("Load the file");
    assert_string_equal(designer_in_play()->combo.states[0].name, "theirs");
    assert_set_aside("\"frames\": 18");
}

static void a_file_that_is_not_json_is_explained_and_opens_once_mended(void **state) {
    (void)state;
    designer_open("{'states': {},}");
    assert_shows("club.json cannot be edited here");
    assert_shows("a trailing comma");
    save();
    assert_string_equal(scratch_read(CLUB), "{\"states\": {},}");
    scratch_write(CLUB, designer_club);
    designer_settle();
    assert_shows("true combo");
    assert_int_equal(designer_in_play()->combo.state_count, 3);
}

static void unsaved_edits_never_overwrite_a_file_that_is_not_json(void **state) {
    (void)state;
    open_and_edit();
    scratch_write(CLUB, "{half written");
    save();
    assert_shows("was not saved: the file on disk cannot be read as JSON");
    assert_string_equal(scratch_read(CLUB), "{half written");
    assert_contains(designer_text(), "\"frames\": 18");
}

static void a_failed_save_says_why_and_keeps_the_old_file(void **state) {
    (void)state;
    open_and_edit();
    // As a full disk would, this fails the write part of the way through, even for root.
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, limit.rlim_max}), 0);
    save();
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
    assert_shows("club.json was not saved: File too large");
    assert_string_equal(scratch_read(CLUB), designer_club);
    assert_shows("club •");
}

static void a_file_removed_under_unsaved_edits_is_written_again(void **state) {
    (void)state;
    open_and_edit();
    scratch_remove(CLUB);
    driver_frames(4);
    save();
    assert_contains(scratch_read(CLUB), "\"frames\": 18");
}

static void quitting_asks_even_from_training(void **state) {
    (void)state;
    App *app = open_and_edit();
    app_request_quit(app);
    driver_settle();
    driver_tap(SDL_SCANCODE_ESCAPE);
    driver_tap(SDL_SCANCODE_TAB);
    app_request_quit(app);
    assert_true(driver_frames(4));
    assert_shows("Save your edits?");
    driver_click_text("Save");
    assert_false(driver_frames(1));
    assert_contains(scratch_read(CLUB), "\"frames\": 18");
}

static void discarded_edits_are_not_offered_again(void **state) {
    (void)state;
    app_request_quit(open_and_edit());
    driver_settle();
    driver_click_text("Discard");
    assert_false(driver_frames(1));
    designer_open(NULL);
    assert_does_not_show("Recover");
    assert_string_equal(designer_text(), designer_club);
}

static void edits_outlive_a_run_that_ends_without_asking(void **state) {
    (void)state;
    open_and_edit();
    designer_open(NULL);
    driver_click_text("Recover");
    assert_int_equal(designer_in_play()->combo.states[0].frames, 18);
    assert_string_equal(scratch_read(CLUB), designer_club);
}

static void a_new_weapon_that_was_never_saved_is_recovered_too(void **state) {
    (void)state;
    designer_open(designer_club);
    driver_click_text("New");
    driver_click_text("Create");
    designer_open(NULL);
    driver_click_text("Recover");
    save();
    assert_contains(scratch_read("combos/weapon_1.json"), "opener");
}

static void a_new_weapon_takes_no_name_that_is_in_use_or_is_a_path(void **state) {
    (void)state;
    designer_open(designer_club);
    driver_click_text("New");
    driver_type("CLUB");
    driver_tap(SDL_SCANCODE_RETURN);
    assert_shows("There is a weapon named CLUB already.");
    designer_enter(rect_center(driver_find_text("CLUB")), "../club");
    assert_shows("no slash or leading dot");
    designer_enter(rect_center(driver_find_text("../club")), " Club.json ");
    assert_shows("There is a weapon named Club already.");
}

static void every_template_passes_a_strict_check(void **state) {
    (void)state;
    for (int i = 0; i < TEMPLATE_COUNT; i++) {
        scratch_write(CLUB, template_text(i));
        assert_string_equal(RUN_REKKA("check", "--strict", CLUB).err, "");
    }
}

static void edit_names_the_nearest_weapon_to_a_misspelt_one(void **state) {
    (void)state;
    scratch_write(CLUB, designer_club);
    const Outcome outcome = RUN_REKKA("edit", "clubb");
    assert_int_equal(outcome.exit_code, 1);
    assert_contains(outcome.err, "did you mean \"club\"?");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driver_test(one_changed_number_is_all_that_a_save_changes),
        driver_test(a_file_from_windows_keeps_its_mark_and_line_ends),
        driver_test(a_file_changed_outside_reloads_and_undo_brings_the_old_one_back),
        driver_test(keeping_my_edits_in_a_conflict_sets_the_file_aside),
        driver_test(loading_the_file_in_a_conflict_sets_my_edits_aside),
        driver_test(a_file_that_is_not_json_is_explained_and_opens_once_mended),
        driver_test(unsaved_edits_never_overwrite_a_file_that_is_not_json),
        driver_test(a_failed_save_says_why_and_keeps_the_old_file),
        driver_test(a_file_removed_under_unsaved_edits_is_written_again),
        driver_test(quitting_asks_even_from_training),
        driver_test(discarded_edits_are_not_offered_again),
        driver_test(edits_outlive_a_run_that_ends_without_asking),
        driver_test(a_new_weapon_that_was_never_saved_is_recovered_too),
        driver_test(a_new_weapon_takes_no_name_that_is_in_use_or_is_a_path),
        driver_test(every_template_passes_a_strict_check),
        driver_test(edit_names_the_nearest_weapon_to_a_misspelt_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
