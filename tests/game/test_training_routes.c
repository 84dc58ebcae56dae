// The route search behind training: its lines after a save, and F9.
#include <stdlib.h>

#include "game/screens/training.h"
#include "tests/engine/weapons.h"
#include "tests/game/blade_files.h"
#include "tests/game/process.h"

static void write_blade(int damage, const char *after_cross) {
    char text[1024];
    snprintf(
        text, sizeof text,
        "{'actions': {'cut': {'damage': %d, 'hitstun': 20, 'blockstun': 2, 'box': [0, 0, 300, "
        "200]}},"
        " 'defaults': {'action': 'cut', 'cancel': [9, 12]}, 'roots': {'ground': {'light': 'jab'}},"
        " 'states': {'jab': {'frames': 30, 'hits': [5], 'next': {'236+light': 'cross'}},"
        "  'cross': {'frames': 30, 'hits': [6], 'next': {%s}}}}",
        damage, after_cross);
    scratch_write_json("combos/blade.json", text);
}

static void await_result(App *app) {
    const int32_t serial = scout_serial(app->scout);
    for (int waited = 0; scout_serial(app->scout) == serial; keep_waiting(&waited, "the search"))
        driver_frames(5);
    driver_frames(1);
}

static const Fighter *dummy(App *app) {
    return &session_state(training_session(app_base(app)))->fighters[1];
}

static App *open_searched(void) {
    App *app = blade_app_open();
    Content *first = library_content(app->library);
    write_blade(40, "");
    for (int waited = 0; library_content(app->library) == first;
         keep_waiting(&waited, "the reload"))
        driver_frames(1);
    app_push(app, training_open(app));
    scout_wake(app->scout);
    await_result(app);
    return app;
}

static void a_save_that_changes_the_best_route_gets_a_line_that_goes_away(void **unused) {
    (void)unused;
    App *app = open_searched();
    assert_does_not_show("route");
    write_blade(55, "");
    await_result(app);
    assert_shows("best blade route 80 → 110");
    driver_shot("routes-quiet");
    driver_frames(8 * TICKS_PER_SECOND);
    assert_does_not_show("best blade route");
}

static void a_new_infinite_is_announced_and_f9_plays_it(void **unused) {
    (void)unused;
    App *app = open_searched();
    write_blade(40, "'light': 'jab'");
    await_result(app);
    assert_shows("new infinite: jab > cross > ...");
    driver_shot("routes-loud");
    driver_tap(SDL_SCANCODE_F9);
    driver_frames(130);
    assert_true(dummy(app)->combo_hits >= 10);
}

static void f9_plays_the_best_route_until_the_user_takes_over(void **unused) {
    (void)unused;
    App *app = open_searched();
    driver_tap(SDL_SCANCODE_F9);
    assert_shows("80 damage: jab > cross");
    driver_frames(120);
    assert_int_equal(dummy(app)->damage_taken, 80);
    driver_tap(SDL_SCANCODE_F9);
    driver_tap(SDL_SCANCODE_S);
    driver_frames(120);
    assert_int_equal(dummy(app)->damage_taken, 0);
}

static void the_newest_save_wins(void **unused) {
    (void)unused;
    App *app = open_searched();
    Content *looping = CONTENT("blade", "tests/weapons/quick.json");
    library_preview(app->library, "blade", looping->weapons[0]);
    content_release(looping);
    driver_frames(4);
    library_preview(app->library, "blade", NULL);
    write_blade(60, "");
    do
        await_result(app);
    while (findings_best(scout_findings(app->scout), "blade", false)->damage != 120);
    assert_false(scout_is_behind(app->scout));
    assert_ptr_equal(scout_findings(app->scout)->content, library_content(app->library));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driver_test(a_save_that_changes_the_best_route_gets_a_line_that_goes_away),
        driver_test(a_new_infinite_is_announced_and_f9_plays_it),
        driver_test(f9_plays_the_best_route_until_the_user_takes_over),
        driver_test(the_newest_save_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
