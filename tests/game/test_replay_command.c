// `rekka replay`: several files, pictures, --diff and the window.
#include <stdlib.h>

#include "game/platform/files.h"
#include "tests/game/blade_files.h"
#include "tests/game/display.h"

#define RECORDINGS REKKA_SOURCE_DIR "/tests/recordings/"

static void the_kept_recordings_pass_their_checks(void **state) {
    (void)state;
    FileList list;
    assert_true(files_list(RECORDINGS, &list, NULL));
    int replayed = 0;
    for (size_t i = 0; i < list.count; i++) {
        if (!path_has_extension(list.names[i], ".rekka") || strstr(list.names[i], "must-fail"))
            continue;
        const Path path = path_join(RECORDINGS, list.names[i]);
        const Outcome outcome = RUN_REKKA("replay", path.text, "--headless");
        assert_string_equal(outcome.err, "");
        assert_int_equal(outcome.exit_code, 0);
        replayed++;
    }
    assert_true(replayed >= 5);
    files_list_free(&list);
}

static void one_failing_file_fails_the_call_and_the_rest_still_run(void **state) {
    (void)state;
    blade_record(scratch_path("cuts.rekka").text);
    const Path failing = path_from(RECORDINGS "must-fail.rekka");
    const Outcome outcome =
        RUN_REKKA("replay", failing.text, "absent.rekka", "cuts.rekka", "--headless", "--events");
    assert_int_equal(outcome.exit_code, 1);
    assert_contains(outcome.err, "must-fail.rekka: check failed at tick 120: p2.health is");
    assert_contains(outcome.err, "absent.rekka");
    assert_contains(outcome.out, "cut_3");
}

static void ticks_ends_a_headless_run_early(void **state) {
    (void)state;
    blade_record(scratch_path("cuts.rekka").text);
    assert_null(
        strstr(RUN_REKKA("replay", "cuts.rekka", "--headless", "--events", "--ticks", "14").out,
               "\"hit\""));
    assert_contains(
        RUN_REKKA("replay", "cuts.rekka", "--headless", "--events", "--ticks", "15").out,
        "\"hit\"");
}

static bool same_files(const char *one, const char *other) {
    return process_run(ARGS("cmp", one, other)).exit_code == 0;
}

static void shoot(const char *file, const char *tick, const char *png, const char *option) {
    assert_int_equal(RUN_REKKA("replay", file, "--shot", tick, png, option).exit_code, 0);
}

static void a_shot_shows_its_own_tick_and_is_always_the_same(void **state) {
    (void)state;
    unsetenv("DISPLAY");
    blade_save((Blade){0});
    scratch_write("idle.rekka", "{\"rekka\": 1}\n{\"tick\": 20, \"end\": true}\n");
    scratch_write("cut.rekka", "{\"rekka\": 1}\n{\"tick\": 10, \"p1\": \"switch_left dodge\"}\n"
                               "{\"tick\": 20, \"end\": true}\n");
    shoot("idle.rekka", "9", "idle9.png", NULL);
    shoot("cut.rekka", "9", "cut9.png", "--headless");
    shoot("idle.rekka", "10", "idle10.png", NULL);
    shoot("cut.rekka", "10", "cut10.png", NULL);
    shoot("cut.rekka", "10", "boxes.png", "--boxes");
    assert_true(same_files("idle9.png", "cut9.png"));
    assert_false(same_files("idle10.png", "cut10.png"));
    assert_false(same_files("cut10.png", "boxes.png"));
    assert_int_equal(RUN_REKKA("replay", "cut.rekka", "--frames", "a/b", "--every", "10").exit_code,
                     0);
    assert_true(same_files("cut10.png", "a/b/00000010.png"));
    assert_false(files_exists(scratch_path("a/b/00000020.png").text));
}

static void a_shot_that_cannot_be_taken_says_why(void **state) {
    (void)state;
    blade_record(scratch_path("cuts.rekka").text);
    Outcome outcome = RUN_REKKA("replay", "cuts.rekka", "--shot", "120", "a.png");
    assert_int_equal(outcome.exit_code, 1);
    assert_contains(outcome.err, "tick 120 is past the end; its last tick is 119");
    outcome = RUN_REKKA("replay", "cuts.rekka", "--shot", "119", "absent/a.png");
    assert_int_equal(outcome.exit_code, 1);
    assert_contains(outcome.err, "absent/a.png: No such file");
    assert_int_equal(RUN_REKKA("replay", "cuts.rekka", "--shot", "1", "cuts.rekka").exit_code, 2);
    assert_int_equal(RUN_REKKA("replay", "cuts.rekka", "--headless").exit_code, 0);
}

static Outcome diff_on(Blade blade) {
    blade_save(blade);
    return RUN_REKKA("replay", "cuts.rekka", "--headless", "--combos", "combos", "--diff");
}

static void diff_fails_on_a_change_but_not_on_new_timing(void **state) {
    (void)state;
    blade_record(scratch_path("cuts.rekka").text);
    Outcome outcome = diff_on((Blade){0});
    assert_string_equal(outcome.out, "cuts.rekka: same: 1 combo\n");
    assert_int_equal(outcome.exit_code, 0);
    outcome = diff_on((Blade){.hitstop = 30});
    assert_contains(outcome.out, "your timing now misses at cut_3");
    assert_contains(outcome.out, "cuts.rekka: same: 1 combo, 1 re-timed\n");
    assert_int_equal(outcome.exit_code, 0);
    outcome = diff_on((Blade){.last_startup = 18});
    assert_string_equal(outcome.out,
                        "cuts.rekka: tick 10, p1: 3 hits 120 → 2 hits 80; no longer possible: "
                        "cut_2 → cut_3 now has a 2-frame gap\ncuts.rekka: changed: 1 of 1 combo\n");
    assert_int_equal(outcome.exit_code, 1);
}

static void diff_compares_a_typed_script_with_the_default_weapons(void **state) {
    (void)state;
    blade_save((Blade){0});
    scratch_write("new/blade.json", blade_text((Blade){.damage = 45}));
    scratch_write("a.rekka", "{\"Rekka\": 1}\r\n\r\n{\"TICK\": 3, \"P1\": \"Light\"}\r\n"
                             "{\"tick\": 60, \"end\": true}\r\n");
    const Outcome outcome = RUN_REKKA("replay", "a.rekka", "--combos", "new", "--diff");
    assert_contains(outcome.out, "1 hit 40 → 1 hit 45");
    assert_contains(outcome.err, "compared with how it plays on combos");
    assert_int_equal(outcome.exit_code, 1);
}

static void the_window_needs_a_display_and_prints_the_same_events(void **state) {
    (void)state;
    blade_record(scratch_path("cuts.rekka").text);
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    Outcome outcome = RUN_REKKA("replay", "cuts.rekka");
    assert_int_equal(outcome.exit_code, 1);
    assert_contains(outcome.err, "no display");
    display_start(1280, 720);
    outcome = RUN_REKKA("replay", "cuts.rekka", "--events", "--ticks", "70");
    assert_int_equal(outcome.exit_code, 0);
    assert_contains(outcome.out, "cut_3");
    assert_string_equal(
        outcome.out,
        RUN_REKKA("replay", "cuts.rekka", "--events", "--ticks", "70", "--headless").out);
    const Path failing = path_from(RECORDINGS "must-fail.rekka");
    assert_int_equal(RUN_REKKA("replay", failing.text, "--ticks", "1").exit_code, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_kept_recordings_pass_their_checks),
        scratch_test(one_failing_file_fails_the_call_and_the_rest_still_run),
        scratch_test(ticks_ends_a_headless_run_early),
        scratch_test(a_shot_shows_its_own_tick_and_is_always_the_same),
        scratch_test(a_shot_that_cannot_be_taken_says_why),
        scratch_test(diff_fails_on_a_change_but_not_on_new_timing),
        scratch_test(diff_compares_a_typed_script_with_the_default_weapons),
        cmocka_unit_test_setup_teardown(the_window_needs_a_display_and_prints_the_same_events,
                                        scratch_reset, display_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
