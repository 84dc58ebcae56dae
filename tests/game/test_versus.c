#include "game/screens/library.h"
#include "game/screens/training.h"
#include "game/screens/versus.h"
#include "tests/game/driver.h"
#include "tests/game/process.h"

#define WEAPON(order, sheet)                                                                       \
    "{\"order\": " order ", \"sheet\": \"" sheet                                                   \
    "\", \"roots\": {\"ground\": {\"light\": \"hit\"}},"                                           \
    " \"actions\": {\"a\": {\"damage\": 100, \"hitstun\": 20, \"box\": [0, 0, 900, 400]}},"        \
    " \"states\": {\"hit\": {\"frames\": 20, \"hits\": [4], \"action\": \"a\"}}}"

enum { PATIENCE_FRAMES = 4000 };

static App *app;

// Any hit wins a round.
static void open_app(const char *record_path) {
    scratch_write("combos/club.json", WEAPON("1", "hammer"));
    scratch_write("combos/pike.json", WEAPON("2", "spear"));
    scratch_write("assets/fighter.json", "{\"health\": 100}");
    app =
        driver_open_following(&(DataFolders){scratch_path("combos"), scratch_path("assets"), NULL},
                              (AppOptions){.record_path = record_path});
}

static const State *state(void) {
    return session_state(versus_session(app_base(app)));
}

static int32_t tick(void) {
    return timeline_tick(versus_session(app_base(app))->timeline);
}

static void wait_for(Phase phase) {
    for (int frames = 0; state()->phase != phase; frames++) {
        assert_true(frames < PATIENCE_FRAMES);
        driver_frames(1);
    }
}

static void start_match(int opponent) {
    app_push(app, versus_open(app, &(VersusRules){.opponent = opponent}));
    wait_for(PHASE_FIGHT);
}

static void win_round(SDL_Scancode key) {
    wait_for(PHASE_FIGHT);
    driver_tap(key);
    wait_for(PHASE_ROUND_OVER);
}

static void the_mouse_sets_up_a_match_and_the_opponent_is_remembered(void **unused) {
    (void)unused;
    open_app(NULL);
    app_push(app, training_open(app));
    driver_tap(SDL_SCANCODE_ESCAPE);
    driver_click_text("Versus");
    driver_click_text("CPU: normal");
    driver_click_text("Player 1's");
    driver_click_text("The CPU's");
    driver_click_text("Fight");
    assert_true(screen_is_versus(app_top(app)));
    assert_int_equal(versus_rules(app_top(app))->opponent, CPU_HARD);
    assert_int_equal(app->settings.versus_opponent, CPU_HARD);
    assert_int_equal(state()->fighters[0].combo.weapon, 1);
    assert_int_equal(state()->fighters[1].combo.weapon, 0);
    assert_shows("ROUND 1");
}

static void a_pad_sets_up_a_match_for_two(void **unused) {
    (void)unused;
    open_app(NULL);
    app_push(app, training_open(app));
    SDL_Joystick *pad = driver_plug_pad();
    versus_setup_show(app);
    driver_settle();
    const PadControl presses[] = {SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                  SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_UP,
                                  SDL_CONTROLLER_BUTTON_A};
    for (size_t i = 0; i < SDL_arraysize(presses); i++)
        driver_pad_tap(pad, presses[i]);
    assert_true(screen_is_versus(app_top(app)));
    assert_true(app_top(app)->two_players);
    driver_unplug_pad(pad);
}

static void two_players_play_best_of_three_and_a_rematch_starts_afresh(void **unused) {
    (void)unused;
    open_app(NULL);
    start_match(VERSUS_SECOND_PLAYER);
    win_round(SDL_SCANCODE_J);
    const int32_t knockout = tick();
    driver_frames(30);
    assert_in_range(tick() - knockout, 1, 20);
    win_round(SDL_SCANCODE_SEMICOLON);
    win_round(SDL_SCANCODE_SEMICOLON);
    wait_for(PHASE_MATCH_OVER);
    driver_frames(TICKS_PER_SECOND);
    driver_shot("versus_result");
    assert_shows("Player 2 wins");
    assert_shows("100\nDamage");
    assert_int_equal(versus_tally(app_base(app), 0)->damage, 100);
    assert_int_equal(versus_tally(app_base(app), 1)->damage, 200);
    driver_tap(SDL_SCANCODE_RETURN);
    assert_true(screen_is_versus(app_top(app)));
    assert_int_equal(state()->round, 1);
    assert_int_equal(state()->fighters[1].wins, 0);
}

static void the_cpu_beats_an_idle_player_and_the_recording_replays(void **unused) {
    const Path path = scratch_path("match.rekka");
    open_app(path.text);
    start_match(CPU_EASY);
    wait_for(PHASE_MATCH_OVER);
    driver_frames(TICKS_PER_SECOND);
    assert_shows("CPU wins");
    driver_close(unused);
    const Outcome replay = process_run(
        (const char *const[]){REKKA_PROGRAM, "replay", path.text, "--headless", "--events", NULL});
    assert_int_equal(replay.exit_code, 0);
    assert_contains(replay.out, "match_over");
}

static void assert_paused(const char *why) {
    driver_settle();
    const int32_t paused_at = tick();
    driver_frames(10);
    assert_shows(why);
    assert_int_equal(tick(), paused_at);
    driver_click_text("Resume");
    driver_frames(2);
    assert_true(tick() > paused_at);
}

static void it_pauses_when_the_focus_or_a_pad_goes(void **unused) {
    (void)unused;
    open_app(NULL);
    start_match(VERSUS_SECOND_PLAYER);
    SDL_Joystick *pad = driver_plug_pad();
    driver_settle();
    driver_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    driver_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    assert_paused("lost the focus");
    driver_unplug_pad(pad);
    assert_paused("pad was unplugged");
}

static void a_weapon_that_goes_while_the_match_is_set_up_gives_way_to_the_first(void **unused) {
    (void)unused;
    open_app(NULL);
    app_push(app, training_open(app));
    versus_setup_show(app);
    driver_settle();
    assert_shows("pike");
    scratch_remove("combos/pike.json");
    driver_frames(TICKS_PER_SECOND);
    driver_click_text("Fight");
    assert_int_equal(state()->fighters[1].combo.weapon, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driver_test(the_mouse_sets_up_a_match_and_the_opponent_is_remembered),
        driver_test(a_pad_sets_up_a_match_for_two),
        driver_test(two_players_play_best_of_three_and_a_rematch_starts_afresh),
        driver_test(the_cpu_beats_an_idle_player_and_the_recording_replays),
        driver_test(it_pauses_when_the_focus_or_a_pad_goes),
        driver_test(a_weapon_that_goes_while_the_match_is_set_up_gives_way_to_the_first),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    return failed;
}
