// The real program in a real window, driven by mouse and keys alone. A headless twin is given the
// same gestures, only to learn where on the screen things are.
#include <signal.h>
#include <sys/stat.h>

#include "tests/game/designer.h"
#include "tests/game/display.h"

typedef struct {
    char x[16], y[16];
} Spelt;

static Spelt spell(Point place) {
    Spelt spelt;
    snprintf(spelt.x, sizeof spelt.x, "%ld", lroundf(place.x));
    snprintf(spelt.y, sizeof spelt.y, "%ld", lroundf(place.y));
    return spelt;
}

static void click(const char *text) {
    const Spelt at = spell(rect_center(driver_find_text(text)));
    XDOTOOL("mousemove", at.x, at.y, "click", "1");
    driver_click_text(text);
}

static void drag(Point from, Point to) {
    const Spelt start = spell(from);
    const Spelt end = spell(to);
    XDOTOOL("mousemove", start.x, start.y, "mousedown", "1", "mousemove", end.x, end.y, "mouseup",
            "1");
    driver_drag(from, to, SDL_BUTTON_LEFT);
}

static void branch_to_a_new_state(const char *from) {
    const Point port = designer_port(from);
    drag(port, (Point){port.x + 50, port.y + 60});
    click("light");
}

static Process start_program(const char *program) {
    designer_open_in("twin", NULL, (AppOptions){0});
    display_start(CANVAS_WIDTH, CANVAS_HEIGHT);
    const Process game = process_start(ARGS(program, "edit", "--record", "fight.rekka"));
    XDOTOOL("windowmove", "--sync", display_wait_for_window(game), "0", "0");
    return game;
}

static Process start_editor(void) {
    scratch_write("combos/.keep", "");
    const Process game = start_program(REKKA_PROGRAM);
    click("New");
    click("Create");
    return game;
}

static bool combo_has_landed(void) {
    const Outcome replay = RUN_REKKA("replay", "--headless", "--events", "fight.rekka");
    return strstr(replay.out, "\"state\": \"attack_2\", \"damage\": 24, \"combo\": 4") != NULL;
}

static void a_new_weapon_is_built_saved_and_its_combo_landed(void **state) {
    (void)state;
    const Process game = start_editor();
    branch_to_a_new_state("opener");
    click("+ Hit");
    drag(designer_lane("Length", 24), designer_lane("Length", 28));
    branch_to_a_new_state("attack");
    XDOTOOL("key", "ctrl+s");
    for (int waited = 0; !files_exists(scratch_path("combos/weapon_1.json").text);)
        keep_waiting(&waited, "the saved weapon");
    const char *saved = scratch_read("combos/weapon_1.json");
    assert_contains(saved, "\"next\": {\"light\": \"attack\"}");
    assert_contains(saved, "\"attack\": {\"clip\": \"attack\", \"frames\": 28, \"hits\": [7, 12]");
    assert_contains(saved, "\"next\": {\"light\": \"attack_2\"}");
    assert_int_equal(RUN_REKKA("check", "--strict", "combos").exit_code, 0);
    XDOTOOL("keydown", "d");
    for (int waited = 0; !combo_has_landed(); waited += 3000) {
        // An attacking fighter does not walk, so each try begins with time to close in.
        XDOTOOL("sleep", "1.5", "key", "--repeat", "40", "--repeat-delay", "40", "j");
        keep_waiting(&waited, "a combo of four hits");
    }
    XDOTOOL("keyup", "d");
    assert_int_equal(process_stop(game).exit_code, 0);
    assert_int_equal(RUN_REKKA("replay", "--headless", "fight.rekka").exit_code, 0);
}

static bool edits_are_kept(void) {
    Draft draft;
    draft_open(&draft, scratch_path("combos/weapon_1.json").text, NULL);
    const bool kept = draft.recovered && strstr(draft.recovered, "[6, 11]");
    draft_close(&draft);
    return kept;
}

static void edits_are_recovered_after_the_program_is_killed(void **state) {
    (void)state;
    const Process game = start_editor();
    click("+ Hit");
    for (int waited = 0; !edits_are_kept();)
        keep_waiting(&waited, "the copy for recovery");
    kill(game.pid, SIGKILL);
    assert_int_equal(process_finish(game).exit_code, 128 + SIGKILL);
    designer_open(NULL);
    driver_click_text("Recover");
    assert_contains(designer_text(), "\"hits\": [6, 11]");
}

#define INSTALLED "share/rekka/combos/"

static Process start_installed(void) {
    const Path shipped = paths_shipped();
    scratch_write("twin/club.json", designer_club);
    scratch_write(INSTALLED "club.json", designer_club);
    assert_int_equal(chmod(scratch_path(INSTALLED "club.json").text, 0444), 0);
    display_run_tool(ARGS("install", "-D", REKKA_PROGRAM, "bin/rekka"));
    display_run_tool(ARGS("ln", "-s", path_join(shipped.text, "assets").text,
                          path_join(shipped.text, "fonts").text, "share/rekka"));
    return start_program(scratch_path("bin/rekka").text);
}

// The first edit brings the offer up, and Enter takes the folder that it suggests.
static void accept_the_copy_and_save(const char *file, const char *part) {
    XDOTOOL("key", "Return");
    for (int waited = 0;
         !files_exists(scratch_path(file).text) || !strstr(scratch_read(file), part);
         keep_waiting(&waited, "the edit in the user's copy"))
        XDOTOOL("key", "ctrl+s");
    assert_string_equal(scratch_read(INSTALLED "club.json"), designer_club);
}

static void an_installed_weapon_is_edited_in_a_copy(void **state) {
    (void)state;
    const Process game = start_installed();
    click("+ Hit");
    accept_the_copy_and_save("rekka/combos/club.json", "\"hits\": [6, 10]");
    assert_int_equal(process_stop(game).exit_code, 0);
}

static void a_new_weapon_is_not_saved_among_the_installed_ones(void **state) {
    (void)state;
    const Process game = start_installed();
    click("New");
    click("Create");
    click("+ Hit");
    accept_the_copy_and_save("rekka/combos/weapon_1.json", "opener");
    assert_false(files_exists(scratch_path(INSTALLED "weapon_1.json").text));
    assert_int_equal(process_stop(game).exit_code, 0);
}

static int close_both(void **state) {
    driver_close(state);
    return display_stop(state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_new_weapon_is_built_saved_and_its_combo_landed,
                                        scratch_reset, close_both),
        cmocka_unit_test_setup_teardown(edits_are_recovered_after_the_program_is_killed,
                                        scratch_reset, close_both),
        cmocka_unit_test_setup_teardown(an_installed_weapon_is_edited_in_a_copy, scratch_reset,
                                        close_both),
        cmocka_unit_test_setup_teardown(a_new_weapon_is_not_saved_among_the_installed_ones,
                                        scratch_reset, close_both),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
