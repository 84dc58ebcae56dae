#include <unistd.h>

#include "game/platform/files.h"
#include "game/platform/watcher.h"
#include "tests/engine/testing.h"
#include "tests/game/scratch.h"

static Watcher *watcher;

static int watch(void **state) {
    scratch_reset(state);
    scratch_write("combos/sword.json", "1");
    watcher = watcher_open(scratch_path("combos").text);
    return watcher ? 0 : -1;
}

static int unwatch(void **state) {
    (void)state;
    watcher_close(watcher);
    return 0;
}

// The weapon files reported over that many ticks, each followed by a space.
static const char *reported(int ticks) {
    static char text[256];
    size_t length = 0;
    text[0] = '\0';
    while (ticks-- > 0) {
        const char *const *names = NULL;
        const size_t count = watcher_poll(watcher, &names);
        for (size_t i = 0; i < count; i++) {
            if (path_has_extension(names[i], ".json")) {
                length += (size_t)snprintf(text + length, sizeof text - length, "%s ", names[i]);
            }
        }
    }
    return text;
}

static void move(const char *from, const char *to) {
    assert_true(files_rename(scratch_path(from).text, scratch_path(to).text, NULL));
}

static FILE *begin_writing(const char *name) {
    FILE *file = fopen(scratch_path(name).text, "w");
    assert_non_null(file);
    fputs("{\"half\":", file);
    fflush(file);
    return file;
}

static void saves_in_quick_succession_are_each_seen_on_the_next_tick(void **state) {
    (void)state;
    assert_string_equal(reported(3), "");
    for (int save = 0; save < 3; save++) {
        scratch_write("combos/sword.json", "2");
        assert_string_equal(reported(1), "sword.json ");
    }
    assert_string_equal(reported(3), "");
}

static void saving_by_rename_works_every_time(void **state) {
    (void)state;
    for (int save = 0; save < 3; save++) {
        scratch_write("combos/sword.tmp", "2");
        move("combos/sword.tmp", "combos/sword.json");
        assert_string_equal(reported(1), "sword.json ");
    }
    scratch_write("combos/sword.json", "3");
    assert_string_equal(reported(1), "sword.json ");
}

static void a_half_written_file_is_not_reported_even_after_a_whole_save(void **state) {
    (void)state;
    scratch_write("combos/sword.json", "2");
    FILE *old = begin_writing("combos/sword.json");
    FILE *added = begin_writing("combos/axe.json");
    assert_string_equal(reported(30), "");
    fclose(old);
    assert_string_equal(reported(1), "sword.json ");
    fclose(added);
    assert_string_equal(reported(1), "axe.json ");
}

static void an_editor_that_moves_the_old_file_aside_causes_one_report(void **state) {
    (void)state;
    move("combos/sword.json", "combos/sword.json~");
    assert_string_equal(reported(1), "");
    FILE *file = begin_writing("combos/sword.json");
    assert_string_equal(reported(5), "");
    fclose(file);
    assert_string_equal(reported(5), "sword.json ");
}

static void removals_and_renames_are_seen_within_two_ticks(void **state) {
    (void)state;
    move("combos/sword.json", "combos/blade.json");
    assert_string_equal(reported(2), "blade.json sword.json ");
    scratch_remove("combos/blade.json");
    assert_string_equal(reported(2), "blade.json ");
}

static void the_folder_may_go_and_come_back(void **state) {
    (void)state;
    scratch_remove("combos");
    assert_string_equal(reported(2), "sword.json ");
    assert_string_equal(reported(3), "");
    scratch_write("combos/axe.json", "1");
    assert_string_equal(reported(2), "axe.json ");
    // Within one tick, so that the new folder may well get the old one's number.
    scratch_remove("combos");
    scratch_write("combos/axe.json", "2");
    assert_string_equal(reported(2), "axe.json ");
    scratch_write("combos/axe.json", "3");
    assert_string_equal(reported(1), "axe.json ");
}

static void the_folder_may_be_swapped_for_another(void **state) {
    (void)state;
    scratch_write("next/axe.json", "1");
    move("combos", "old");
    move("next", "combos");
    assert_string_equal(reported(2), "sword.json axe.json ");
    scratch_write("old/sword.json", "2");
    assert_string_equal(reported(3), "");
}

static void the_folder_may_be_absent_at_first(void **state) {
    (void)state;
    watcher_close(watcher);
    watcher = watcher_open(scratch_path("later/combos").text);
    assert_string_equal(reported(3), "");
    scratch_write("later/combos/axe.json", "1");
    assert_string_equal(reported(2), "axe.json ");
}

static void a_link_is_reported_when_its_target_is_saved(void **state) {
    (void)state;
    scratch_write("elsewhere/mine.txt", "1");
    assert_int_equal(symlink("../elsewhere/mine.txt", scratch_path("combos/axe.json").text), 0);
    assert_string_equal(reported(1), "axe.json ");
    for (int save = 0; save < 2; save++) {
        assert_true(files_write(scratch_path("elsewhere/mine.txt").text, "2", 1, NULL));
        assert_string_equal(reported(1), "axe.json ");
    }
    scratch_write("elsewhere/other.json", "1");
    assert_string_equal(reported(3), "");
}

#define watcher_test(function) cmocka_unit_test_setup_teardown(function, watch, unwatch)

int main(void) {
    const struct CMUnitTest tests[] = {
        watcher_test(saves_in_quick_succession_are_each_seen_on_the_next_tick),
        watcher_test(saving_by_rename_works_every_time),
        watcher_test(a_half_written_file_is_not_reported_even_after_a_whole_save),
        watcher_test(an_editor_that_moves_the_old_file_aside_causes_one_report),
        watcher_test(removals_and_renames_are_seen_within_two_ticks),
        watcher_test(the_folder_may_go_and_come_back),
        watcher_test(the_folder_may_be_swapped_for_another),
        watcher_test(the_folder_may_be_absent_at_first),
        watcher_test(a_link_is_reported_when_its_target_is_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
