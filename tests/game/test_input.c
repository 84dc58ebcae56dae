#include "tests/game/probe.h"

#define LIGHT BUTTON_BIT(BUTTON_LIGHT)
#define PAD(name) SDL_CONTROLLER_BUTTON_##name

static void the_default_keys_and_pad_are_the_documented_ones(void **state) {
    (void)state;
    static const struct {
        Button button;
        SDL_Scancode key;
        PadControl control;
    } table[] = {
        {BUTTON_UP, SDL_SCANCODE_W, PAD(DPAD_UP)},
        {BUTTON_LEFT, SDL_SCANCODE_A, PAD(DPAD_LEFT)},
        {BUTTON_DOWN, SDL_SCANCODE_S, PAD(DPAD_DOWN)},
        {BUTTON_RIGHT, SDL_SCANCODE_D, PAD(DPAD_RIGHT)},
        {BUTTON_LIGHT, SDL_SCANCODE_J, PAD(X)},
        {BUTTON_HEAVY, SDL_SCANCODE_K, PAD(Y)},
        {BUTTON_SOUL, SDL_SCANCODE_I, PAD(B)},
        {BUTTON_DODGE, SDL_SCANCODE_L, PAD(A)},
        {BUTTON_BLOCK, SDL_SCANCODE_SPACE, PAD_RIGHT_TRIGGER},
        {BUTTON_SWITCH_LEFT, SDL_SCANCODE_Q, PAD(LEFTSHOULDER)},
        {BUTTON_SWITCH_RIGHT, SDL_SCANCODE_E, PAD(RIGHTSHOULDER)},
    };
    const Probe *probe = probe_open(NULL);
    SDL_Joystick *pad = driver_plug_pad();
    for (size_t i = 0; i < SDL_arraysize(table); i++) {
        driver_key(table[i].key, true);
        driver_frames(1);
        assert_int_equal(probe_held(probe, 0), BUTTON_BIT(table[i].button));
        driver_key(table[i].key, false);
        driver_frames(1);
        assert_int_equal(probe_held(probe, 0), 0);
        driver_pad(pad, table[i].control, true);
        driver_frames(1);
        assert_int_equal(probe_held(probe, 0), BUTTON_BIT(table[i].button));
        driver_pad(pad, table[i].control, false);
    }
}

static void tap_between_ticks(SDL_Scancode key) {
    driver_key(key, true);
    driver_key(key, false);
}

static void a_tap_between_two_ticks_is_held_for_one_and_drawn_at_once(void **state) {
    (void)state;
    const Probe *probe = probe_open(NULL);
    tap_between_ticks(SDL_SCANCODE_J);
    driver_frames(1);
    assert_int_equal(probe_held(probe, 0), LIGHT);
    assert_int_equal(probe->ticks_when_drawn, probe->ticks);
    driver_frames(1);
    assert_int_equal(probe_held(probe, 0), 0);
}

static void taps_on_neighbouring_ticks_are_two_presses(void **state) {
    (void)state;
    const Probe *probe = probe_open(NULL);
    tap_between_ticks(SDL_SCANCODE_J);
    driver_frames(1);
    tap_between_ticks(SDL_SCANCODE_J);
    driver_frames(5);
    assert_int_equal(probe_presses(probe, 0, BUTTON_LIGHT), 2);
}

static void a_held_key_is_one_press_however_it_repeats(void **state) {
    (void)state;
    const Probe *probe = probe_open(NULL);
    driver_key(SDL_SCANCODE_J, true);
    for (int i = 0; i < 5; i++) {
        driver_frames(2);
        SDL_PushEvent(&(SDL_Event){
            .key = {SDL_KEYDOWN, .repeat = 1, .keysym = {.scancode = SDL_SCANCODE_J}}});
    }
    assert_int_equal(probe_held(probe, 0), LIGHT);
    assert_int_equal(probe_presses(probe, 0, BUTTON_LIGHT), 1);
}

static void a_press_during_a_pause_acts_on_the_next_step(void **state) {
    (void)state;
    Probe *probe = probe_open(NULL);
    probe->paused = true;
    driver_tap(SDL_SCANCODE_J);
    driver_frames(30);
    probe->paused = false;
    driver_frames(1);
    assert_int_equal(probe_held(probe, 0), LIGHT);
}

static void a_press_just_before_the_menu_waits_for_the_fight(void **state) {
    (void)state;
    const Probe *probe = probe_open(NULL);
    tap_between_ticks(SDL_SCANCODE_I);
    driver_tap(SDL_SCANCODE_ESCAPE);
    assert_int_equal(probe_presses(probe, 0, BUTTON_SOUL), 0);
    driver_tap(SDL_SCANCODE_ESCAPE);
    assert_int_equal(probe_presses(probe, 0, BUTTON_SOUL), 1);
}

static void the_press_that_closes_the_menu_does_not_reach_the_fight(void **state) {
    (void)state;
    App *app = NULL;
    const Probe *probe = probe_open(&app);
    SDL_Joystick *pad = driver_plug_pad();
    driver_tap(SDL_SCANCODE_ESCAPE);
    driver_key(SDL_SCANCODE_J, true);
    driver_frames(10);
    assert_ptr_equal(app_top(app), probe);
    driver_pad_tap(pad, PAD(START));
    assert_shows("Resume");
    driver_pad(pad, PAD(A), true);
    driver_frames(5);
    driver_pad_stick(pad, 0.1F, 0);
    driver_frames(5);
    assert_ptr_equal(app_top(app), probe);
    assert_int_equal(probe_presses(probe, 0, BUTTON_LIGHT), 0);
    assert_int_equal(probe_presses(probe, 0, BUTTON_DODGE), 0);
    driver_key(SDL_SCANCODE_J, false);
    driver_tap(SDL_SCANCODE_J);
    assert_int_equal(probe_presses(probe, 0, BUTTON_LIGHT), 1);
}

static void a_fight_that_runs_under_the_menu_gets_no_buttons(void **state) {
    (void)state;
    Probe *probe = probe_open(NULL);
    probe->screen.runs_when_covered = true;
    driver_key(SDL_SCANCODE_D, true);
    driver_tap(SDL_SCANCODE_ESCAPE);
    const int ticks = probe->ticks;
    driver_tap(SDL_SCANCODE_I);
    assert_true(probe->ticks > ticks);
    assert_int_equal(probe_held(probe, 0), 0);
    assert_int_equal(probe_presses(probe, 0, BUTTON_SOUL), 0);
}

static void a_shortcut_is_not_a_move(void **state) {
    (void)state;
    const Probe *probe = probe_open(NULL);
    driver_chord(SDL_SCANCODE_LCTRL, SDL_SCANCODE_S);
    assert_int_equal(probe_presses(probe, 0, BUTTON_DOWN), 0);
}

static void a_round_stick_reaches_all_eight_directions(void **state) {
    (void)state;
    static const uint8_t clockwise[] = {6, 3, 2, 1, 4, 7, 8, 9};
    const Probe *probe = probe_open(NULL);
    SDL_Joystick *pad = driver_plug_pad();
    for (int degrees = -15; degrees < 345; degrees += 15) {
        const float angle = (float)degrees * (float)M_PI / 180;
        driver_pad_stick(pad, 0.6F * cosf(angle), 0.6F * sinf(angle));
        driver_frames(1);
        assert_int_equal(buttons_numpad(probe_held(probe, 0), 1), clockwise[(degrees + 15) / 45]);
    }
    driver_pad_stick(pad, 0.2F, -0.2F);
    driver_frames(1);
    assert_int_equal(probe_held(probe, 0), 0);
}

static void letting_go_of_the_stick_does_not_jump(void **state) {
    (void)state;
    const Probe *probe = probe_open(NULL);
    SDL_Joystick *pad = driver_plug_pad();
    driver_pad_stick(pad, 0.93F, -0.35F);
    driver_frames(2);
    driver_pad_stick(pad, 0, 0);
    driver_frames(2);
    assert_int_equal(probe_presses(probe, 0, BUTTON_RIGHT), 1);
    assert_int_equal(probe_presses(probe, 0, BUTTON_UP), 0);
}

static void unplugging_a_pad_lets_go_and_leaves_the_other_with_its_player(void **state) {
    (void)state;
    Probe *probe = probe_open(NULL);
    probe->screen.two_players = true;
    SDL_Joystick *first = driver_plug_pad();
    SDL_Joystick *second = driver_plug_pad();
    driver_pad(first, PAD_RIGHT_TRIGGER, true);
    driver_pad_stick(first, -1, 0);
    driver_pad(second, PAD(X), true);
    driver_frames(1);
    assert_int_equal(probe_held(probe, 0), BUTTON_BIT(BUTTON_BLOCK) | BUTTON_BIT(BUTTON_LEFT));
    driver_unplug_pad(first);
    driver_frames(2);
    assert_int_equal(probe_held(probe, 0), 0);
    assert_int_equal(probe_held(probe, 1), LIGHT);
    assert_int_equal(probe->notices[NOTICE_PAD_REMOVED], 1);
    driver_pad(driver_plug_pad(), PAD(Y), true);
    driver_frames(1);
    assert_int_equal(probe_held(probe, 0), BUTTON_BIT(BUTTON_HEAVY));
    assert_int_equal(probe_held(probe, 1), LIGHT);
}

static void a_pad_plugged_in_again_goes_back_to_its_player(void **state) {
    (void)state;
    App *app = NULL;
    Probe *probe = probe_open(&app);
    probe->screen.two_players = true;
    SDL_Joystick *pad = driver_plug_pad();
    input_swap_pads(app->input);
    driver_unplug_pad(pad);
    driver_settle();
    driver_pad_tap(driver_plug_pad(), PAD(X));
    assert_int_equal(probe_presses(probe, 0, BUTTON_LIGHT), 0);
    assert_int_equal(probe_presses(probe, 1, BUTTON_LIGHT), 1);
}

static void alone_every_pad_is_the_players_and_the_second_keys_are_idle(void **state) {
    (void)state;
    Probe *probe = probe_open(NULL);
    driver_plug_pad();
    driver_pad_tap(driver_plug_pad(), PAD(X));
    driver_tap(SDL_SCANCODE_LEFT);
    assert_int_equal(probe_presses(probe, 0, BUTTON_LIGHT), 1);
    assert_int_equal(probe_presses(probe, 1, BUTTON_LEFT), 0);
    probe->screen.two_players = true;
    driver_tap(SDL_SCANCODE_LEFT);
    assert_int_equal(probe_presses(probe, 1, BUTTON_LEFT), 1);
    assert_int_equal(probe_presses(probe, 0, BUTTON_LEFT), 0);
}

static void every_default_key_is_bindable_and_used_once(void **state) {
    (void)state;
    const Bindings defaults = bindings_default();
    int uses[SDL_NUM_SCANCODES] = {0};
    for (int player = 0; player < LOCAL_PLAYERS; player++) {
        for (Button button = 0; button < BUTTON_COUNT; button++) {
            Bindings bindings = defaults;
            assert_true(bindings_set_key(&bindings, player, button, defaults.keys[player][button]));
            assert_int_equal(++uses[defaults.keys[player][button]], 1);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driver_test(the_default_keys_and_pad_are_the_documented_ones),
        driver_test(a_tap_between_two_ticks_is_held_for_one_and_drawn_at_once),
        driver_test(taps_on_neighbouring_ticks_are_two_presses),
        driver_test(a_held_key_is_one_press_however_it_repeats),
        driver_test(a_press_during_a_pause_acts_on_the_next_step),
        driver_test(a_press_just_before_the_menu_waits_for_the_fight),
        driver_test(the_press_that_closes_the_menu_does_not_reach_the_fight),
        driver_test(a_fight_that_runs_under_the_menu_gets_no_buttons),
        driver_test(a_shortcut_is_not_a_move),
        driver_test(a_round_stick_reaches_all_eight_directions),
        driver_test(letting_go_of_the_stick_does_not_jump),
        driver_test(unplugging_a_pad_lets_go_and_leaves_the_other_with_its_player),
        driver_test(a_pad_plugged_in_again_goes_back_to_its_player),
        driver_test(alone_every_pad_is_the_players_and_the_second_keys_are_idle),
        driver_test(every_default_key_is_bindable_and_used_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
