// Host, Join and the simulated link, driven as a player drives them.
#include <stdlib.h>

#include "game/screens/online_lag.h"
#include "game/screens/online_screen.h"
#include "game/screens/online_server.h"
#include "game/screens/training.h"
#include "tests/game/driver.h"
#include "tests/game/serving.h"

#define online_test(function) cmocka_unit_test_setup_teardown(function, open_app, close_app)

enum { PATIENCE_FRAMES = 2000, SECOND = TICKS_PER_SECOND };

static Library *library;
static App *app;
// The other end, over a real socket. It ticks with the App's frames.
static Server *server;
static Client *other;
static Buttons other_holds;

// Any hit wins a round.
static int open_app(void **state) {
    scratch_reset(state);
    serving_save_weapon(100);
    scratch_write("assets/fighter.json", "{\"health\": 100}");
    library =
        library_open(&(DataFolders){scratch_path("served"), scratch_path("assets"), NULL}, true);
    app = driver_open((AppOptions){.library = library});
    app_push(app, training_open(app));
    driver_settle();
    return 0;
}

static int close_app(void **state) {
    driver_close(state);
    client_close(other);
    server_close(server, 0);
    library_close(library);
    other = NULL;
    server = NULL;
    other_holds = 0;
    return 0;
}

// Drawing is what takes the time, so most frames of a long wait are left out.
static void run(int ticks) {
    for (int i = 0; i < ticks; i++) {
        if (server)
            server_tick(server, library_content(library));
        if (other)
            client_tick(other, other_holds);
        Screen *base = app_base(app);
        if (i % 20 == 19 || i == ticks - 1)
            driver_frames(1);
        else
            base->type->tick(base, app);
    }
}

static void wait_to_see(const char *text) {
    for (int ticks = 0; !strstr(driver_texts(), text); ticks += 10) {
        if (ticks > PATIENCE_FRAMES)
            assert_shows(text);
        run(10);
    }
}

static void tap(SDL_Scancode key) {
    driver_key(key, true);
    run(1);
    driver_key(key, false);
    run(1);
}

static void choose(const char *entry) {
    driver_tap(SDL_SCANCODE_ESCAPE);
    driver_click_text(entry);
}

static void join_other(int32_t port, const char *code) {
    ClientOptions options = {.address = {SOCKET_LOOPBACK, port}};
    snprintf(options.code, sizeof options.code, "%.6s", code);
    client_close(other);
    other = client_open(&options, (Viewer){0});
}

static void win_round(const char *call) {
    wait_to_see(call);
    wait_to_see("FIGHT!");
    tap(SDL_SCANCODE_J);
    wait_to_see("K.O.");
}

static void hosting_shows_a_code_and_plays_a_best_of_three_with_a_rematch(void **unused) {
    (void)unused;
    app->settings.host_port = (int32_t)strtol(serving_free_port(), NULL, 10);
    choose("Host");
    driver_shot("host_page");
    driver_click_text("Start hosting");
    wait_to_see("Join code");
    driver_shot("host_waiting");
    char code[8];
    snprintf(code, sizeof code, "%.6s", strstr(driver_texts(), "Join code\n") + 10);
    join_other(app->settings.host_port, "");
    run(30);
    assert_int_equal(predictor_status(other->predictor).ending, ENDING_CODE_NEEDED);
    join_other(app->settings.host_port, code);
    win_round("ROUND 1");
    win_round("ROUND 2");
    wait_to_see("Play again?");
    other_holds = BUTTON_BIT(BUTTON_LIGHT);
    wait_to_see("The other player wants a rematch");
    driver_shot("rematch");
    tap(SDL_SCANCODE_J);
    wait_to_see("ROUND 1");

    serving_save_weapon(60);
    wait_to_see("club reloaded for both players");
    client_close(other);
    other = NULL;
    wait_to_see("The other player left");
    assert_shows("The recording is kept");
    run(SECOND);
    driver_shot("opponent_left");
    tap(SDL_SCANCODE_RETURN);
    wait_to_see(code);
    run(10);
    join_other(app->settings.host_port, code);
    wait_to_see("ROUND 1");
}

static void type_in_row(const char *text) {
    driver_tap(SDL_SCANCODE_RETURN);
    driver_type(text);
    driver_tap(SDL_SCANCODE_RETURN);
}

static void joining_with_a_wrong_code_says_so_and_lets_it_be_mended(void **unused) {
    (void)unused;
    char reason[SOCKET_REASON_SIZE];
    char address[32];
    server = server_open(&(ServerOptions){{"127.0.0.2", 0}, .options = sim_versus_options()},
                         library_content(library), reason);
    snprintf(address, sizeof address, "127.0.0.2:%d", socket_port(server->socket));
    choose("Join");
    driver_click_text("Join the match");
    assert_shows("Type the host's address");
    type_in_row(address);
    type_in_row("111111");
    driver_shot("join_page");
    driver_tap(SDL_SCANCODE_RETURN);
    wait_to_see("The join code is wrong.");
    driver_shot("wrong_code");
    driver_tap(SDL_SCANCODE_RETURN);
    driver_tap(SDL_SCANCODE_UP);
    type_in_row(server->code);
    driver_tap(SDL_SCANCODE_RETURN);
    wait_to_see("Waiting for an opponent");
    assert_string_equal(app->settings.join_address, address);
    authority_close(server->authority);
    wait_to_see("The host closed the server.");
}

static const State *shown(void) {
    return session_state(lag_fight(app_base(app))->session);
}

static void at_150_ms_a_key_shows_on_the_next_frame_unless_prediction_is_off(void **unused) {
    (void)unused;
    choose("Training options");
    while (!strstr(driver_texts(), "Feel online play alone"))
        driver_tap(SDL_SCANCODE_DOWN);
    driver_tap(SDL_SCANCODE_RETURN);
    run(2 * SECOND);
    assert_shows("ping\n150 ms\nloss\n0%\nlead\n");
    driver_key(SDL_SCANCODE_J, true);
    const int64_t ticks = app->ticks;
    while (app->ticks == ticks)
        driver_frames(1);
    assert_int_equal(shown()->fighters[0].combo.serial, 1);
    driver_key(SDL_SCANCODE_J, false);
    tap(SDL_SCANCODE_P);
    run(SECOND);
    assert_shows("Prediction off");
    tap(SDL_SCANCODE_J);
    run(5);
    assert_int_equal(shown()->fighters[0].combo.serial, 1);
    run(10);
    assert_int_equal(shown()->fighters[0].combo.serial, 2);
    tap(SDL_SCANCODE_F1);
    assert_does_not_show("ping");
    choose("Lag options");
    driver_shot("lag_options");
}

static Buttons hold_for_other(void *context, int player, const Timeline *timeline) {
    (void)context, (void)player, (void)timeline;
    return other_holds;
}

static OnlineFight *open_lag(int32_t lag_ms) {
    app_switch(app, lag_open(app, (LinkQuality){.lag_ms = lag_ms}, LAG_DUMMY_STANDS));
    lag_match(app_base(app))->clients[1].buttons = hold_for_other;
    run(SECOND);
    return lag_fight(app_base(app));
}

// The opponent jumps away, which is seen a round trip late.
static float largest_step(bool blending) {
    OnlineFight *fight = open_lag(150);
    fight->no_blending = !blending;
    art_wait(app->art);
    other_holds = BUTTON_BIT(BUTTON_RIGHT) | BUTTON_BIT(BUTTON_UP);
    float largest = 0;
    for (int tick = 0; tick < 25; tick++) {
        const float before = fight_view_feet(fight->session->view, 1).x;
        run(1);
        char name[32];
        snprintf(name, sizeof name, "%s_%02d", blending ? "blended" : "unblended", tick);
        driver_shot(name);
        largest = fmaxf(largest, fight_view_feet(fight->session->view, 1).x - before);
    }
    assert_int_equal(predictor_status(fight->predictor).counts.sync_errors[SYNC_POSITION], 1);
    assert_float_equal(fight_view_feet(fight->session->view, 1).x,
                       (float)shown()->fighters[1].x / SUBPIXELS, 0.01F);
    other_holds = 0;
    return largest;
}

static void a_correction_is_spread_over_several_frames(void **unused) {
    (void)unused;
    const float jump = largest_step(false);
    assert_true(jump > 30);
    assert_true(largest_step(true) < jump / 3);
}

// The mixer numbers its voices as they start.
static Voice sounds_of_five_hits(bool opponent_fidgets) {
    const OnlineFight *fight = open_lag(150);
    const Voice before = mixer_play(app->mixer, "fight", 0, 1);
    for (int tick = 0; tick < 5 * 40; tick++) {
        other_holds = opponent_fidgets && tick % 4 < 2 ? BUTTON_BIT(BUTTON_DOWN) : 0;
        if (tick % 40 == 0)
            tap(SDL_SCANCODE_J);
        run(1);
    }
    assert_int_equal(shown()->fighters[0].combo.serial, 5);
    assert_int_equal(predictor_status(fight->predictor).counts.rollbacks > 80, opponent_fidgets);
    return mixer_play(app->mixer, "fight", 0, 1) - before - 1;
}

static void rollbacks_play_no_sound_twice(void **unused) {
    (void)unused;
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    mixer_start(app->mixer);
    for (int waited = 0; !mixer_play(app->mixer, "fight", 0, 1); keep_waiting(&waited, "sound"))
        mixer_update(app->mixer);
    const Voice calm = sounds_of_five_hits(false);
    assert_true(calm >= 10);
    assert_int_equal(sounds_of_five_hits(true), calm);
}

// The opponent blocks just in time, which player 1 only learns after the hit has seemed to land.
static void a_ko_is_announced_only_once_it_is_confirmed(void **unused) {
    (void)unused;
    SimulatedMatch match = {.clients = {{.quality.lag_ms = 300}, {.buttons = hold_for_other}}};
    OnlineFight *fight = open_lag(300);
    SimulatedMatch *own = lag_match(app_base(app));
    online_fight_close(fight);
    simulated_free(own);
    match.clients[0].buttons = own->clients[0].buttons;
    match.clients[0].context = own->clients[0].context;
    match.clients[0].viewer = own->clients[0].viewer;
    *own = match; // the same, but with health that runs out
    simulated_start(own, library_content(library));
    fight->predictor = own->clients[0].predictor;
    run(3 * SECOND);
    for (int blocks = 1; blocks >= 0; blocks--) {
        other_holds = blocks ? BUTTON_BIT(BUTTON_BLOCK) : 0;
        run(blocks ? 1 : SECOND);
        tap(SDL_SCANCODE_J);
        run(4);
        assert_int_equal(shown()->fighters[1].status, STATUS_DEAD);
        for (int tick = 0; tick < (blocks ? 30 : 10); tick++) {
            assert_does_not_show("K.O.");
            run(1);
        }
        assert_int_equal(shown()->fighters[1].status == STATUS_DEAD, !blocks);
    }
    wait_to_see("K.O.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        online_test(hosting_shows_a_code_and_plays_a_best_of_three_with_a_rematch),
        online_test(joining_with_a_wrong_code_says_so_and_lets_it_be_mended),
        online_test(at_150_ms_a_key_shows_on_the_next_frame_unless_prediction_is_off),
        online_test(a_correction_is_spread_over_several_frames),
        online_test(rollbacks_play_no_sound_twice),
        online_test(a_ko_is_announced_only_once_it_is_confirmed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
