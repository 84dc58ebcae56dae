// The real program on a machine where something is full, missing or forbidden.
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tests/game/display.h"
#include "tests/game/trainee.h"

#define window_test(name) cmocka_unit_test_setup_teardown(name, scratch_reset, display_stop)

// No file may grow past that many bytes, which is to the program as a full disk is.
#define WITH_ROOM_FOR(bytes, ...) ARGS("prlimit", ("--fsize=" #bytes), REKKA_PROGRAM, __VA_ARGS__)

static const char SCRIPT[] = "{\"rekka\": 1}\n{\"tick\": 5, \"end\": true}\n";

static int count_lines(const char *text) {
    int count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

static size_t count_files(const char *folder) {
    FileList list;
    assert_true(files_list(scratch_path(folder).text, &list, NULL));
    const size_t count = list.count;
    files_list_free(&list);
    return count;
}

static void assert_fails_with(Outcome outcome, const char *cause) {
    assert_contains(outcome.err, cause);
    assert_int_equal(outcome.exit_code, 1);
}

// Root may write anywhere, until it gives that right up.
static Outcome run_unprivileged(const char *const *arguments) {
    const char *all[16] = {"setpriv", "--bounding-set=-dac_override", REKKA_PROGRAM};
    for (int i = 0; arguments[i]; i++)
        all[3 + i] = arguments[i];
    return process_run(geteuid() == 0 ? all : all + 2);
}

static void prepare_to_play(void) {
    trainee_write_blade(40);
    display_start(1280, 720);
}

static Outcome replay(const char *file) {
    return RUN_REKKA("replay", file, "--headless", "--events");
}

static void wait_for_message(Process game, const char *part) {
    for (int waited = 0; !strstr(process_peek(game).err, part);)
        keep_waiting(&waited, part);
}

static void wait_for_file_to_hold(const char *file, const char *part) {
    for (int waited = 0;
         !files_exists(scratch_path(file).text) || !strstr(scratch_read(file), part);)
        keep_waiting(&waited, part);
}

TEST(a_full_disk_leaves_old_files_whole_and_no_half_written_ones) {
    trainee_write_blade(40);
    scratch_write("out/script.rekka", SCRIPT);
    scratch_write("out/shot.png", "mine");
    assert_fails_with(process_run(WITH_ROOM_FOR(300, "replay", "out/script.rekka", "--shot", "1",
                                                "out/shot.png")),
                      "shot.png: File too large");
    assert_string_equal(scratch_read("out/shot.png"), "mine");
    assert_fails_with(process_run(WITH_ROOM_FOR(300, "routes", "--save", "out")), "File too large");
    assert_int_equal(count_files("out"), 2);
    assert_fails_with(process_run(WITH_ROOM_FOR(300, "fmt", "combos/blade.json")),
                      "File too large");
    assert_int_equal(count_files("combos"), 1);
    assert_int_equal(RUN_REKKA("check").exit_code, 0);
}

TEST(init_can_be_run_again_after_a_full_disk) {
    assert_fails_with(process_run(WITH_ROOM_FOR(300, "init", "mon jeu é")), "File too large");
    assert_int_equal(count_files("mon jeu é/combos"), 0);
    assert_int_equal(RUN_REKKA("init", "mon jeu é").exit_code, 0);
    assert_int_equal(RUN_REKKA("check", "--combos", "mon jeu é/combos").exit_code, 0);
}

TEST(a_disk_that_fills_in_play_keeps_what_was_recorded) {
    prepare_to_play();
    assert_int_equal(RUN_REKKA("--ticks", "61", "--record", "whole.rekka").exit_code, 0);
    char limit[32];
    snprintf(limit, sizeof limit, "--fsize=%zu", strlen(scratch_read("whole.rekka")) - 100);
    assert_fails_with(process_run(ARGS("prlimit", limit, REKKA_PROGRAM, "--ticks", "130",
                                       "--record", "torn.rekka")),
                      "torn.rekka: File too large");
    assert_contains(scratch_read("torn.rekka"), "{\"tick\":60,\"check\"");
    assert_int_equal(replay("torn.rekka").exit_code, 0);
}

TEST(a_full_disk_keeps_the_old_settings) {
    prepare_to_play();
    scratch_write("config/rekka/settings.json", "{\"shake\": false}");
    const Process game = process_start(WITH_ROOM_FOR(700, "play"));
    display_wait_for_window(game);
    XDOTOOL("key", "F2");
    wait_for_message(game, "settings.json: error: File too large");
    assert_int_equal(process_stop(game).exit_code, 0);
    assert_string_equal(scratch_read("config/rekka/settings.json"), "{\"shake\": false}");
    assert_int_equal(count_files("config/rekka"), 1);
}

TEST(a_read_only_folder_fails_what_was_asked_for_but_not_play) {
    prepare_to_play();
    scratch_write("script.rekka", SCRIPT);
    assert_int_equal(mkdir(scratch_path("data").text, 0555), 0);
    assert_fails_with(run_unprivileged(ARGS("init", "data")), "Permission denied");
    assert_fails_with(run_unprivileged(ARGS("--record", "data/a.rekka")), "Permission denied");
    assert_fails_with(run_unprivileged(ARGS("replay", "script.rekka", "--shot", "1", "data/a.png")),
                      "Permission denied");
    const Outcome played = run_unprivileged(ARGS("--ticks", "3"));
    assert_contains(played.err, "Permission denied; this run is not recorded");
    assert_int_equal(played.exit_code, 0);
}

TEST(with_no_home_it_plays_and_says_why_nothing_is_kept) {
    prepare_to_play();
    const Process game = process_start(
        ARGS("env", "-u", "HOME", "-u", "XDG_DATA_HOME", "-u", "XDG_CONFIG_HOME", REKKA_PROGRAM));
    display_wait_for_window(game);
    XDOTOOL("key", "F2");
    wait_for_message(game, "settings.json: error: HOME is not set");
    const Outcome played = process_stop(game);
    assert_contains(played.err, "rekka: HOME is not set; this run is not recorded\n");
    assert_int_equal(played.exit_code, 0);
}

TEST(no_sound_device_takes_one_line_to_say) {
    prepare_to_play();
    const Process game =
        process_start(ARGS("env", "SDL_AUDIODRIVER=alsa", "AUDIODEV=no_such_card", REKKA_PROGRAM));
    wait_for_message(game, "no sound device");
    const Outcome played = process_stop(game);
    assert_int_equal(count_lines(played.err), 2); // the other names the weapons' folder
    assert_int_equal(played.exit_code, 0);
}

TEST(play_outlives_its_combos_folder_and_the_recording_outlives_a_kill) {
    prepare_to_play();
    const Process game = process_start(ARGS(REKKA_PROGRAM, "--record", "déjà vu.rekka"));
    display_wait_for_window(game);
    scratch_remove("combos");
    XDOTOOL("key", "j");
    for (int waited = 0; !strstr(replay("déjà vu.rekka").out, "\"damage\": 40");)
        keep_waiting(&waited, "a hit");
    wait_for_file_to_hold("déjà vu.rekka", "{\"tick\":120,\"check\"");
    kill(game.pid, SIGKILL);
    assert_int_equal(process_finish(game).exit_code, 128 + SIGKILL);
    const Outcome replayed = replay("déjà vu.rekka");
    assert_contains(replayed.out, "\"damage\": 40");
    assert_int_equal(replayed.exit_code, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_full_disk_leaves_old_files_whole_and_no_half_written_ones),
        scratch_test(init_can_be_run_again_after_a_full_disk),
        window_test(a_disk_that_fills_in_play_keeps_what_was_recorded),
        window_test(a_full_disk_keeps_the_old_settings),
        window_test(a_read_only_folder_fails_what_was_asked_for_but_not_play),
        window_test(with_no_home_it_plays_and_says_why_nothing_is_kept),
        window_test(no_sound_device_takes_one_line_to_say),
        window_test(play_outlives_its_combos_folder_and_the_recording_outlives_a_kill),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
