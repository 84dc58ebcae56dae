#include <stdlib.h>

#include "engine/content/ds.h"
#include "game/screens/library.h"
#include "game/screens/move_list.h"
#include "game/screens/move_list_tree.h"
#include "game/screens/training.h"
#include "tests/engine/weapons.h"
#include "tests/game/driver.h"

#define BLADE(note)                                                                                \
    "{'soul': {'name': 'Storm', 'description': 'Many cuts.', 'cost': 75},"                         \
    " 'actions': {'a': {'damage': 37, 'hitstun': 20, 'box': [0, 0, 200, 200]}},"                   \
    " 'defaults': {'frames': 20, 'hits': [5], 'action': 'a', 'cancel': [8, 14],"                   \
    "              'next': {'soul': 'storm'}},"                                                    \
    " 'roots': {'ground': {'236+heavy': 'low_cut', 'light': 'one', 'soul': 'storm'},"              \
    "           'switch': 'enter'},"                                                               \
    " 'states': {'one': {'note': '" note "', 'next': {'light': 'two'}},"                           \
    "  'two': {'note': 'Second.', 'next': {'light': 'one',"                                        \
    "          'heavy': {'to': 'late', 'on': 'hit', 'window': [22, 30]}}},"                        \
    "  'late': {}, 'low_cut': {'hits': [{'at': 9, 'guard': 'low'}], 'next': {'light': 'two'}},"    \
    "  'enter': {'note': 'Comes in.'}, 'storm': {}}}"

static App *app;

static void open_list(void) {
    scratch_write("assets/fighter.json", "{}");
    app = driver_open_following(
        &(DataFolders){scratch_path("combos"), scratch_path("assets"), NULL}, (AppOptions){0});
    app_push(app, training_open(app));
    move_list_show(app);
    driver_settle();
}

static void each_string_is_opened_out_once_so_loops_end(void **unused) {
    (void)unused;
    Content *content = CONTENT("blade", BLADE("First."));
    const ComboWeapon *weapon = content->wheel[0];
    MoveTreeRow *rows = move_tree_build(weapon);
    char text[256] = "";
    for (const MoveTreeRow *row = rows; row < rows + arrlen(rows); row++)
        snprintf(text + strlen(text), sizeof text - strlen(text), "%.*s%s%s ", row->depth, ">>>>",
                 weapon->states[row->state].name, row->continued_elsewhere ? "..." : "");
    assert_string_equal(text, "one >two >>one... >>late low_cut >two... storm enter ");
    arrfree(rows);
    content_release(content);
}

static void it_shows_inputs_conditions_notes_and_the_soul(void **unused) {
    (void)unused;
    scratch_write_json("combos/blade.json", BLADE("First."));
    open_list();
    assert_shows("↓\n↘\n→\nK\nLow cut\nlow");
    assert_shows("Late\nafter a pause, on hit");
    assert_shows("First.");
    assert_shows("37\ndamage");
    assert_shows("Also leads to Storm.");
    assert_shows("soul ability, 75 meter\nMany cuts.");
}

static void keys_pad_and_mouse_all_move_through_it(void **unused) {
    (void)unused;
    scratch_write_json("combos/blade.json", BLADE("First."));
    scratch_write_json("combos/empty.json", "{}");
    open_list();
    driver_tap(SDL_SCANCODE_DOWN);
    assert_shows("Second.");
    driver_click_text("Enter");
    assert_shows("Comes in.");
    driver_click_text("empty");
    driver_tap(SDL_SCANCODE_DOWN);
    assert_shows("no roots yet");
    SDL_Joystick *pad = driver_plug_pad();
    driver_settle();
    driver_pad_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_shows("X\nOne");
    driver_pad_tap(pad, SDL_CONTROLLER_BUTTON_B);
    assert_true(screen_is_training(app_top(app)));
    driver_unplug_pad(pad);
    move_list_show(app);
    driver_settle();
    driver_click(rect_center(driver_find_text("Late")), SDL_BUTTON_RIGHT);
    assert_true(screen_is_training(app_top(app)));
}

static void it_follows_a_save(void **unused) {
    (void)unused;
    scratch_write_json("combos/blade.json", BLADE("First."));
    open_list();
    scratch_write_json("combos/blade.json", BLADE("Retuned."));
    driver_frames(10);
    assert_shows("Retuned.");
}

static void save_chain(int number, int states) {
    enum { SIZE = 100 * MAX_STATES };
    char *text = malloc(SIZE);
    int used = snprintf(text, SIZE,
                        "{'order': %d, 'defaults': {'frames': 9, 'grace': 5},"
                        " 'roots': {'ground': {'light': 's0'}}, 'states': {",
                        number);
    for (int i = 0; i + 1 < states; i++)
        used += snprintf(text + used, (size_t)(SIZE - used),
                         "'s%d': {'next': {'light': 's%d', 'heavy': 's0'}},", i, i + 1);
    snprintf(text + used, (size_t)(SIZE - used), "'s%d': {'note': 'The end of %d.'}}}", states - 1,
             number);
    char name[32];
    snprintf(name, sizeof name, "combos/w%d.json", number);
    scratch_write_json(name, text);
    free(text);
}

static void the_last_move_of_the_largest_set_is_two_presses_away(void **unused) {
    (void)unused;
    for (int i = 1; i <= MAX_WEAPONS; i++)
        save_chain(i, i == MAX_WEAPONS ? MAX_STATES : 256);
    open_list();
    driver_tap(SDL_SCANCODE_LEFT);
    driver_tap(SDL_SCANCODE_UP);
    driver_shot("move_list_largest");
    assert_shows("w64");
    assert_shows("S1023\nfrom S1022");
    assert_shows("The end of 64.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_string_is_opened_out_once_so_loops_end),
        driver_test(it_shows_inputs_conditions_notes_and_the_soul),
        driver_test(keys_pad_and_mouse_all_move_through_it),
        driver_test(it_follows_a_save),
        driver_test(the_last_move_of_the_largest_set_is_two_presses_away),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    return failed;
}
