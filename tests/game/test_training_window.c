// The real program, in a real window, with real keys.
#include "tests/game/display.h"
#include "tests/game/trainee.h"

#define window_test(name) cmocka_unit_test_setup_teardown(name, scratch_reset, display_stop)

static Outcome replay(void) {
    return RUN_REKKA("replay", "run.rekka", "--headless", "--events");
}

// The recording grows once a second, and replays as far as it goes.
static void wait_for_event(const char *part) {
    for (int waited = 0; !strstr(replay().out, part);)
        keep_waiting(&waited, part);
}

static Process start_game(void) {
    trainee_write_blade(40);
    display_start(1280, 720);
    const Process game = process_start(ARGS(REKKA_PROGRAM, "--record", "run.rekka"));
    display_wait_for_window(game);
    return game;
}

TEST(attack_edit_the_weapon_attack_again_and_replay_without_the_files) {
    const Process game = start_game();
    XDOTOOL("key", "j");
    wait_for_event("\"combo_end\"");
    trainee_write_blade(77);
    wait_for_event("\"reload\"");
    XDOTOOL("key", "j");
    wait_for_event("\"damage\": 77");
    const Outcome played = process_stop(game);
    assert_int_equal(played.exit_code, 0);
    assert_contains(played.err, path_resolve(scratch_path("combos").text).text);
    assert_contains(scratch_read("run.rekka"), "\"end\":true}\n");
    scratch_remove("combos");
    const Outcome replayed = replay();
    assert_int_equal(replayed.exit_code, 0);
    assert_contains(replayed.out, "\"damage\": 40");
    assert_contains(replayed.out, "\"damage\": 77");
    assert_contains(RUN_REKKA("replay", "run.rekka", "--headless", "--why").out,
                    "p1 light → jab\n");
}

TEST(it_starts_beside_a_bad_weapon_file_and_ends_on_the_tick_asked_for) {
    trainee_write_blade(40);
    scratch_write("combos/bad.json", "{");
    scratch_write("run.rekka", "");
    display_start(1280, 720);
    const Outcome played = RUN_REKKA("play", "--ticks", "75", "--record", "run.rekka");
    assert_int_equal(played.exit_code, 0);
    assert_contains(played.err, "bad.json:1:");
    assert_contains(scratch_read("run.rekka"), "{\"tick\":75,\"end\":true}\n");
    assert_int_equal(replay().exit_code, 0);
}

TEST(it_refuses_to_record_over_a_file_or_to_start_with_no_weapon) {
    scratch_write("combos/bad.json", "{");
    scratch_write("run.rekka", "mine");
    const Outcome taken = RUN_REKKA("--record", "run.rekka");
    assert_int_equal(taken.exit_code, 1);
    assert_contains(taken.err, "never replaces");
    assert_string_equal(scratch_read("run.rekka"), "mine");
    const Outcome empty = RUN_REKKA("--record", "new.rekka");
    assert_int_equal(empty.exit_code, 1);
    assert_contains(empty.err, "bad.json:1:");
    assert_false(files_exists(scratch_path("new.rekka").text));
    assert_int_equal(RUN_REKKA("--ticks", "soon").exit_code, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        window_test(attack_edit_the_weapon_attack_again_and_replay_without_the_files),
        window_test(it_starts_beside_a_bad_weapon_file_and_ends_on_the_tick_asked_for),
        window_test(it_refuses_to_record_over_a_file_or_to_start_with_no_weapon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
