// Training's hold on time and on the dummy. Whatever is done, the recording replays exactly.
#include <stdlib.h>

#include "tests/engine/masher.h"
#include "tests/game/trainee.h"

static int32_t attack_frame(void) {
    return trainee_fighter(0)->combo.attack.frame;
}

static void hold(SDL_Scancode key, int frames) {
    driver_key(key, true);
    driver_frames(frames);
    driver_key(key, false);
    driver_frames(1);
}

static void reset_holding(SDL_Scancode direction) {
    driver_key(direction, true);
    driver_tap(SDL_SCANCODE_R);
    driver_key(direction, false);
    driver_frames(5);
}

static void assert_positions(int32_t first, int32_t second) {
    assert_int_equal(trainee_x(0), first);
    assert_int_equal(trainee_x(1), second);
}

static int32_t count_commands(void) {
    int32_t count = 0;
    timeline_commands(trainee_session()->timeline, &count);
    return count;
}

TEST(a_press_during_a_pause_acts_on_the_next_step_and_steps_go_both_ways) {
    trainee_open(true);
    driver_tap(SDL_SCANCODE_P);
    const int32_t paused_at = trainee_tick();
    driver_tap(SDL_SCANCODE_J);
    driver_frames(30);
    assert_int_equal(trainee_tick(), paused_at);
    assert_shows("PAUSED");
    for (int frame = 1; frame <= 4; frame++) {
        driver_tap(SDL_SCANCODE_PERIOD);
        assert_int_equal(attack_frame(), frame);
    }
    driver_tap(SDL_SCANCODE_COMMA);
    driver_tap(SDL_SCANCODE_COMMA);
    assert_int_equal(attack_frame(), 2);
    driver_tap(SDL_SCANCODE_PERIOD);
    assert_int_equal(attack_frame(), 3);
    driver_tap(SDL_SCANCODE_COMMA);
    driver_tap(SDL_SCANCODE_BACKSPACE);
    assert_int_equal(attack_frame(), 1);
    trainee_assert_replays_exactly();
}

TEST(slow_motion_runs_fewer_ticks_and_loses_no_tap) {
    trainee_open(true);
    driver_tap(SDL_SCANCODE_O);
    driver_tap(SDL_SCANCODE_O);
    const int32_t before = trainee_tick();
    hold(SDL_SCANCODE_J, 1);
    driver_frames(38);
    assert_int_equal(trainee_tick() - before, 10);
    assert_int_equal(trainee_fighter(1)->damage_taken, 40);
}

TEST(a_held_rewind_is_one_restore_and_takes_the_overlays_back_too) {
    trainee_open(true);
    driver_tap(SDL_SCANCODE_F7);
    trainee_wait(60);
    driver_tap(SDL_SCANCODE_J);
    trainee_wait(40);
    assert_shows("light → jab");
    const int32_t before = trainee_tick();
    driver_key(SDL_SCANCODE_BACKSPACE, true);
    driver_frames(60);
    assert_shows("REWINDING");
    assert_does_not_show("light → jab");
    assert_int_equal(trainee_tick(), before);
    assert_int_equal(count_commands(), 0);
    driver_key(SDL_SCANCODE_BACKSPACE, false);
    driver_frames(30);
    assert_int_equal(count_commands(), 1);
    assert_int_equal(trainee_fighter(1)->damage_taken, 0);
    assert_does_not_show("light → jab");
    trainee_assert_replays_exactly();
}

TEST(a_rewind_ends_when_the_menu_swallows_its_key) {
    trainee_open(true);
    driver_key(SDL_SCANCODE_BACKSPACE, true);
    driver_tap(SDL_SCANCODE_ESCAPE);
    driver_key(SDL_SCANCODE_BACKSPACE, false);
    driver_tap(SDL_SCANCODE_ESCAPE);
    assert_does_not_show("REWINDING");
}

TEST(a_slot_comes_back_on_the_weapons_as_they_are_now) {
    trainee_open(true);
    driver_tap(SDL_SCANCODE_2);
    assert_shows("Slot 2 is empty");
    hold(SDL_SCANCODE_D, 10);
    const int32_t x = trainee_x(0);
    driver_chord(SDL_SCANCODE_LCTRL, SDL_SCANCODE_2);
    hold(SDL_SCANCODE_A, 60);
    trainee_write_blade(99);
    driver_frames(2);
    driver_tap(SDL_SCANCODE_2);
    assert_int_equal(trainee_x(0), x);
    driver_tap(SDL_SCANCODE_J);
    driver_frames(10);
    assert_int_equal(trainee_fighter(1)->damage_taken, 99);
    trainee_assert_replays_exactly();
}

TEST(a_slot_saved_in_a_pause_holds_the_reset_made_in_it) {
    trainee_open(true);
    driver_tap(SDL_SCANCODE_P);
    reset_holding(SDL_SCANCODE_A);
    driver_chord(SDL_SCANCODE_LCTRL, SDL_SCANCODE_1);
    driver_tap(SDL_SCANCODE_P);
    reset_holding(SDL_SCANCODE_S);
    driver_tap(SDL_SCANCODE_1);
    assert_positions(-640, -840);
    trainee_assert_replays_exactly();
}

TEST(a_reset_goes_to_the_middle_or_either_corner_on_either_side) {
    trainee_open(true);
    reset_holding(SDL_SCANCODE_D);
    assert_positions(640, 840);
    reset_holding(SDL_SCANCODE_W);
    assert_positions(840, 640);
    assert_int_equal(trainee_fighter(0)->y, 0);
    reset_holding(SDL_SCANCODE_S);
    assert_positions(100, -100);
    hold(SDL_SCANCODE_D, 20);
    driver_tap(SDL_SCANCODE_R);
    assert_positions(100, -100);
    trainee_option("Position", SDL_SCANCODE_RIGHT, 1);
    assert_positions(-840, -640);
    trainee_assert_replays_exactly();
}

TEST(without_the_refill_a_knockout_resets_the_fight) {
    trainee_write_blade(5000);
    trainee_open(true);
    trainee_option("Health refills", SDL_SCANCODE_RETURN, 1);
    driver_tap(SDL_SCANCODE_J);
    driver_frames(20);
    assert_int_equal(trainee_fighter(1)->status, STATUS_DEAD);
    trainee_wait(240);
    assert_int_equal(trainee_fighter(1)->health, trainee_fighter(1)->max_health);
    trainee_assert_replays_exactly();
}

TEST(the_dummy_repeats_what_the_user_did_with_it_even_after_a_side_swap) {
    trainee_open(true);
    driver_tap(SDL_SCANCODE_B);
    driver_frames(30);
    hold(SDL_SCANCODE_D, 10);
    assert_shows("RECORDING 1");
    assert_int_equal(trainee_x(0), -100);
    const int32_t backed = trainee_x(1) - 100;
    assert_true(backed > 0);
    driver_tap(SDL_SCANCODE_B);
    reset_holding(SDL_SCANCODE_W);
    driver_frames(30);
    assert_positions(100, -100 - backed);
    trainee_assert_replays_exactly();
}

TEST(the_dummy_answers_with_the_move_chosen_in_the_menu) {
    trainee_open(true);
    trainee_option("Blocks", SDL_SCANCODE_RIGHT, 1);
    trainee_option("After a block", SDL_SCANCODE_LEFT, 1);
    driver_tap(SDL_SCANCODE_J);
    trainee_wait(60);
    assert_int_equal(trainee_fighter(0)->damage_taken, 40);
    assert_int_equal(trainee_fighter(1)->damage_taken, 0);
    trainee_assert_replays_exactly();
}

TEST(the_dummy_can_be_the_cpu) {
    trainee_open(true);
    trainee_option("Action", SDL_SCANCODE_LEFT, 1);
    assert_shows("CPU · Normal");
    trainee_wait(600);
    assert_true(trainee_fighter(0)->damage_taken > 0);
    trainee_assert_replays_exactly();
}

TEST(a_key_that_is_bound_to_a_button_is_no_shortcut) {
    App *app = trainee_open(true);
    assert_true(bindings_set_key(&app->settings.bindings, 0, BUTTON_LIGHT, SDL_SCANCODE_H));
    driver_tap(SDL_SCANCODE_H);
    assert_does_not_show("Shortcuts");
    assert_int_equal(trainee_fighter(0)->combo.serial, 1);
}

TEST(a_takeover_waits_for_a_press_while_the_other_side_carries_on_as_recorded) {
    App *app = trainee_open(false);
    driver_frames(30);
    driver_tap(SDL_SCANCODE_J);
    driver_frames(40);
    Timeline *timeline = timeline_excerpt(trainee_session()->timeline, 0, INT32_MAX);
    const Path path = scratch_path("run.rekka");
    timeline_seek(timeline, 20);
    app->options.record_path = path.text;
    app_switch(app, training_take_over(app, timeline, 1));
    driver_frames(10);
    assert_int_equal(trainee_tick(), 20);
    driver_key(SDL_SCANCODE_SPACE, true);
    driver_frames(60);
    assert_shows("+3\non block");
    driver_key(SDL_SCANCODE_SPACE, false);
    driver_tap(SDL_SCANCODE_1);
    trainee_wait(60);
    assert_int_equal(trainee_fighter(1)->damage_taken, 40);
    trainee_assert_replays_exactly();
}

TEST(any_mix_of_controls_and_saves_replays_exactly) {
    static const SDL_Scancode keys[] = {
        SDL_SCANCODE_J,      SDL_SCANCODE_J,         SDL_SCANCODE_D, SDL_SCANCODE_W,
        SDL_SCANCODE_L,      SDL_SCANCODE_R,         SDL_SCANCODE_P, SDL_SCANCODE_COMMA,
        SDL_SCANCODE_PERIOD, SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_1, SDL_SCANCODE_2,
        SDL_SCANCODE_LCTRL,  SDL_SCANCODE_B,         SDL_SCANCODE_N, SDL_SCANCODE_C,
        SDL_SCANCODE_P};
    Masher dice = masher_start(5);
    App *app = trainee_open(true);
    memset(app->settings.overlays, true, sizeof app->settings.overlays);
    for (int turn = 0; turn < 250; turn++) {
        const SDL_Scancode key = keys[masher_random(&dice, SDL_arraysize(keys))];
        const bool saves = key == SDL_SCANCODE_LCTRL;
        driver_key(key, true);
        driver_key(saves ? SDL_SCANCODE_1 : SDL_SCANCODE_S, true);
        if (turn % 23 == 0)
            trainee_write_blade(turn);
        driver_frames(1);
        driver_key(saves ? SDL_SCANCODE_1 : SDL_SCANCODE_S, false);
        driver_key(key, false);
        for (uint32_t ticks = masher_random(&dice, 8); ticks > 1; ticks--)
            training_step(app_base(app), 0);
    }
    assert_true(count_commands() > 40);
    trainee_assert_replays_exactly();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driver_test(a_press_during_a_pause_acts_on_the_next_step_and_steps_go_both_ways),
        driver_test(slow_motion_runs_fewer_ticks_and_loses_no_tap),
        driver_test(a_held_rewind_is_one_restore_and_takes_the_overlays_back_too),
        driver_test(a_rewind_ends_when_the_menu_swallows_its_key),
        driver_test(a_slot_comes_back_on_the_weapons_as_they_are_now),
        driver_test(a_slot_saved_in_a_pause_holds_the_reset_made_in_it),
        driver_test(a_reset_goes_to_the_middle_or_either_corner_on_either_side),
        driver_test(without_the_refill_a_knockout_resets_the_fight),
        driver_test(the_dummy_repeats_what_the_user_did_with_it_even_after_a_side_swap),
        driver_test(the_dummy_answers_with_the_move_chosen_in_the_menu),
        driver_test(the_dummy_can_be_the_cpu),
        driver_test(a_key_that_is_bound_to_a_button_is_no_shortcut),
        driver_test(a_takeover_waits_for_a_press_while_the_other_side_carries_on_as_recorded),
        driver_test(any_mix_of_controls_and_saves_replays_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
