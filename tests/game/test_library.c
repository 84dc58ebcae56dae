// The weapon folder, followed while it is edited.
#include <stdio.h>

#include "game/platform/files.h"
#include "game/screens/library.h"
#include "tests/engine/bout.h"
#include "tests/engine/testing.h"
#include "tests/game/scratch.h"

static Library *library;

static void save(const char *name, int buffer) {
    char text[64];
    snprintf(text, sizeof text, "{\"buffer\": %d}", buffer);
    scratch_write(name, text);
}

static void open_with_sword(void) {
    save("combos/sword.json", 1);
    scratch_write("assets/fighter.json", "{\"health\": 700}");
    library_close(library);
    library =
        library_open(&(DataFolders){scratch_path("combos"), scratch_path("assets"), NULL}, true);
}

// What is in play two ticks later: "sword=1 spear=2 ".
static const char *in_play(void) {
    static char text[256];
    library_poll(library);
    library_poll(library);
    const Content *content = library_content(library);
    text[0] = '\0';
    for (int32_t i = 0; i < content->weapon_count; i++)
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s=%d ", content->wheel[i]->name,
                 content->wheel[i]->buffer_ticks);
    return text;
}

TEST(saving_in_any_way_adding_and_removing_are_in_play_within_two_ticks) {
    open_with_sword();
    save("combos/sword.json", 2);
    assert_string_equal(in_play(), "sword=2 ");
    for (int buffer = 3; buffer <= 4; buffer++) {
        save("combos/.sword.json.tmp", buffer);
        files_rename(scratch_path("combos/.sword.json.tmp").text,
                     scratch_path("combos/sword.json").text, NULL);
    }
    save("combos/axe.JSON", 5);
    save("combos/.#axe.json", 6);
    save("combos/axe.json~", 7);
    assert_string_equal(in_play(), "axe=5 sword=4 ");
    scratch_remove("combos/sword.json");
    assert_string_equal(in_play(), "axe=5 ");
    assert_int_equal(library_problems(library)->count, 0);
}

TEST(a_bad_save_keeps_the_last_good_version_and_says_why_until_it_is_mended) {
    open_with_sword();
    scratch_write("combos/sword.json", "{\"buffer\": 2,}");
    scratch_write("assets/fighter.json", "{\"helth\": 2}");
    assert_string_equal(in_play(), "sword=1 ");
    assert_int_equal(library_content(library)->tables.fighter.health, 700);
    assert_contains(problems_text(library_problems(library)), "sword.json:1:13: error: a trailing");
    assert_contains(problems_text(library_problems(library)), "did you mean \"health\"?");
    save("combos/sword.json", 3);
    scratch_write("assets/fighter.json", "{\"health\": 2}");
    assert_string_equal(in_play(), "sword=3 ");
    assert_int_equal(library_content(library)->tables.fighter.health, 2);
    assert_int_equal(library_problems(library)->count, 0);
}

TEST(the_last_weapon_stays_when_its_whole_folder_goes) {
    open_with_sword();
    scratch_remove("combos");
    assert_string_equal(in_play(), "sword=1 ");
    assert_contains(problems_text(library_problems(library)), "the last weapon stays in play");
    save("combos/spear.json", 2);
    assert_string_equal(in_play(), "spear=2 ");
}

TEST(saving_the_same_text_is_no_reload) {
    open_with_sword();
    const Content *before = library_content(library);
    save("combos/sword.json", 1);
    in_play();
    assert_ptr_equal(library_content(library), before);
}

TEST(an_unsaved_edit_outlasts_another_files_save) {
    open_with_sword();
    DataFile *edit = weapon_try("sword", "{'buffer': 9}", NULL);
    assert_true(library_preview(library, "sword", edit));
    data_file_release(edit);
    save("combos/axe.json", 2);
    assert_string_equal(in_play(), "axe=2 sword=9 ");
    library_preview(library, "sword", NULL);
    assert_string_equal(in_play(), "axe=2 sword=1 ");
}

TEST(two_names_for_one_weapon_and_too_many_weapons_are_errors) {
    open_with_sword();
    save("combos/SWORD.json", 2);
    assert_string_equal(in_play(), "sword=1 ");
    assert_contains(problems_text(library_problems(library)), "this is the same weapon as");
    for (int i = 0; i < MAX_WEAPONS; i++) {
        char name[32];
        snprintf(name, sizeof name, "combos/w%d.json", i);
        save(name, 1);
    }
    in_play();
    assert_int_equal(library_content(library)->weapon_count, MAX_WEAPONS);
    assert_contains(problems_text(library_problems(library)), "too many weapons: the limit is 64");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(saving_in_any_way_adding_and_removing_are_in_play_within_two_ticks),
        scratch_test(a_bad_save_keeps_the_last_good_version_and_says_why_until_it_is_mended),
        scratch_test(the_last_weapon_stays_when_its_whole_folder_goes),
        scratch_test(saving_the_same_text_is_no_reload),
        scratch_test(an_unsaved_edit_outlasts_another_files_save),
        scratch_test(two_names_for_one_weapon_and_too_many_weapons_are_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
