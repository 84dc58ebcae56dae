#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "game/platform/files.h"
#include "tests/engine/testing.h"
#include "tests/game/scratch.h"

static FileError read_error(const char *name, size_t max_size) {
    FileData data;
    FileError error;
    assert_false(files_read(scratch_path(name).text, max_size, &data, &error));
    return error;
}

static void a_file_that_cannot_be_read_says_why(void **state) {
    (void)state;
    scratch_write("folder/épée 1.json", "12345");
    assert_int_equal(mkfifo(scratch_path("pipe").text, 0600), 0);
    assert_int_equal(read_error("absent", 9).kind, FILE_ABSENT);
    assert_contains(read_error("folder", 9).text, "folder");
    assert_contains(read_error("pipe", 9).text, "Not a plain file");
    assert_contains(read_error("folder/épée 1.json", 4).text, "5 bytes long; the limit is 4");
    FileData data;
    assert_true(files_read(scratch_path("folder/épée 1.json").text, 5, &data, NULL));
    assert_string_equal(data.bytes, "12345");
    free(data.bytes);
}

static void a_save_that_runs_out_of_room_keeps_the_old_file_and_leaves_nothing(void **state) {
    (void)state;
    scratch_write("sword.json", "old");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    FileError error;
    const bool saved = files_write(scratch_path("sword.json").text, "far too long", 12, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(saved);
    assert_contains(error.text, "too large");
    assert_string_equal(scratch_read("sword.json"), "old");
    FileList list;
    assert_true(files_list(scratch_folder(), &list, NULL));
    assert_int_equal(list.count, 1);
    files_list_free(&list);
}

static void a_save_goes_through_a_link_and_keeps_permissions(void **state) {
    (void)state;
    scratch_write("real/sword.json", "old");
    chmod(scratch_path("real/sword.json").text, 0640);
    assert_int_equal(symlink("real/sword.json", scratch_path("sword.json").text), 0);
    assert_true(files_write(scratch_path("sword.json").text, "new", 3, NULL));
    assert_string_equal(scratch_read("real/sword.json"), "new");
    struct stat status;
    assert_int_equal(stat(scratch_path("real/sword.json").text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
}

static void creating_and_copying_overwrite_nothing(void **state) {
    (void)state;
    scratch_write("a", "first");
    scratch_write("b", "second");
    FileError error;
    assert_null(files_create(scratch_path("a").text, &error));
    assert_int_equal(error.kind, FILE_EXISTS);
    assert_false(files_copy(scratch_path("a").text, scratch_path("b").text, NULL));
    assert_string_equal(scratch_read("b"), "second");
    assert_true(files_copy(scratch_path("a").text, scratch_path("c").text, NULL));
    assert_string_equal(scratch_read("c"), "first");
}

static void folders_are_made_in_depth_and_listed_in_order(void **state) {
    (void)state;
    assert_true(files_make_folders(scratch_path("x/b/deep/").text, NULL));
    scratch_write("x/c", "");
    scratch_write("x/a", "");
    FileList list;
    assert_true(files_list(scratch_path("x").text, &list, NULL));
    assert_int_equal(list.count, 3);
    assert_string_equal(list.names[0], "a");
    assert_string_equal(list.names[2], "c");
    files_list_free(&list);
    FileError error;
    assert_false(files_make_folders(scratch_path("x/a/under").text, &error));
    assert_contains(error.text, "Not a folder");
    assert_true(files_is_writable(scratch_path("x/new").text));
    assert_false(files_is_writable(scratch_path("nowhere/new").text));
}

static void paths_are_joined_and_split_and_never_cut_short(void **state) {
    (void)state;
    assert_string_equal(path_join("a/", "b").text, "a/b");
    assert_string_equal(path_join("a", "/b").text, "/b");
    assert_string_equal(path_folder("b").text, ".");
    assert_string_equal(path_folder("/b").text, "/");
    assert_true(path_has_extension("Sword.JSON", ".json"));
    assert_string_equal(path_without_extension("a/Sword.JSON", ".json").text, "a/Sword");
    assert_string_equal(path_without_extension("v1.2", ".json").text, "v1.2");
    Path name = {{0}};
    memset(name.text, 'x', PATH_SIZE - 2);
    assert_string_equal(path_join("folder", name.text).text, "");
}

static void the_users_folders_follow_the_desktop_rules(void **state) {
    (void)state;
    assert_string_equal(paths_settings().text, scratch_path("config/rekka").text);
    setenv("XDG_DATA_HOME", "relative/and/so/ignored", 1);
    assert_string_equal(paths_user_data().text, scratch_path(".local/share/rekka").text);
    assert_true(files_exists(path_join(paths_shipped().text, "fonts/Lato-Bold.ttf").text));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_file_that_cannot_be_read_says_why),
        scratch_test(a_save_that_runs_out_of_room_keeps_the_old_file_and_leaves_nothing),
        scratch_test(a_save_goes_through_a_link_and_keeps_permissions),
        scratch_test(creating_and_copying_overwrite_nothing),
        scratch_test(folders_are_made_in_depth_and_listed_in_order),
        scratch_test(paths_are_joined_and_split_and_never_cut_short),
        scratch_test(the_users_folders_follow_the_desktop_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
