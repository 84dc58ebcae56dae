#include "game/view/pose.h"
#include "game/view/reaction.h"
#include "tests/game/showing.h"

#define LIGHT BUTTON_BIT(BUTTON_LIGHT)
#define BLOCK BUTTON_BIT(BUTTON_BLOCK)

static const char blade[] =
    "{\"actions\": {\"cut\": {\"damage\": 40, \"hitstun\": 30, \"hitstop\": 6, \"effect\": "
    "\"pierce\", \"sound\": \"spear_hit\", \"box\": [20, 60, 200, 90]}},"
    "\"roots\": {\"ground\": {\"light\": \"cut\"}},"
    "\"states\": {\"cut\": {\"frames\": 24, \"hits\": [4, 9], \"action\": \"cut\"}}}";

static const Event *run_until(Showing *showing, EventKind kind, Buttons p1, Buttons p2) {
    for (int tick = 0; tick < 600; tick++) {
        showing_run(1, p1, p2);
        for (int32_t i = 0; i < showing->events.count; i++)
            if (showing->events.items[i].kind == kind)
                return &showing->events.items[i];
    }
    fail_msg("no %s event", event_names[kind]);
    return NULL;
}

static const char *clip_shown(const Showing *showing, int player) {
    Pose pose =
        pose_of_fighter(showing->art, showing->content, &showing->state, player, POSE_CLOCK_START);
    return pose.clip ? pose.clip->name : "";
}

static void a_weapon_without_art_plays_with_the_base_sheet(void **unused) {
    (void)unused;
    Showing *showing = showing_open(SHIPPED_ASSETS, blade);
    showing_run(1, BUTTON_BIT(BUTTON_RIGHT), BUTTON_BIT(BUTTON_RIGHT));
    assert_string_equal(clip_shown(showing, 0), "walk");
    assert_string_equal(clip_shown(showing, 1), "walk_back");
    showing_run(1, LIGHT, BUTTON_BIT(BUTTON_DOWN));
    assert_string_equal(clip_shown(showing, 0), "attack");
    assert_string_equal(clip_shown(showing, 1), "crouch");
    run_until(showing, EVENT_HIT, 0, BUTTON_BIT(BUTTON_DOWN));
    Sprite sprite = pose_of_attack(showing->art, showing->content->weapons[0], 0, 4, false);
    assert_true(art_sheet(showing->art, NULL)->cels[sprite.cel].impact);
    assert_string_equal(clip_shown(showing, 1), "flinch_low");
    run_until(showing, EVENT_JUMP, BUTTON_BIT(BUTTON_UP), 0);
    assert_string_equal(clip_shown(showing, 0), "jump");
}

static void a_hit_has_its_weapons_spark_and_a_sound_for_its_step_of_the_combo(void **unused) {
    (void)unused;
    Showing *showing = showing_open(SHIPPED_ASSETS, blade);
    for (int hit = 0; hit < 2; hit++) {
        const Event *event = run_until(showing, EVENT_HIT, LIGHT, 0);
        Reaction reaction = reaction_to(showing->content, &showing->state, event);
        assert_contains(reaction.effects[1], "pierce");
        assert_non_null(art_effect(showing->art, reaction.effects[1]).clip);
        assert_string_equal(art_sound(showing->art, reaction.sounds[0], reaction.step),
                            hit ? "spear_hit_2" : "spear_hit_1");
    }
    showing_run(60, 0, 0);
    const Event *blocked = run_until(showing, EVENT_BLOCKED, LIGHT, BLOCK);
    assert_string_equal(reaction_to(showing->content, &showing->state, blocked).effects[0],
                        "block");
}

static void the_combo_count_shows_its_damage_lingers_and_can_be_switched_off(void **unused) {
    (void)unused;
    Showing *showing = showing_open(SHIPPED_ASSETS, blade);
    run_until(showing, EVENT_COMBO_END, LIGHT, 0);
    showing_draw();
    assert_shows("80 DAMAGE");
    fight_view_options(showing->view)->hud &= ~(unsigned)HUD_COMBO;
    showing_draw();
    assert_does_not_show("DAMAGE");
    fight_view_options(showing->view)->hud = HUD_ALL;
    showing_run(90, 0, 0);
    showing_draw();
    assert_does_not_show("DAMAGE");
}

static void shake_and_flashes_can_each_be_turned_off(void **unused) {
    (void)unused;
    Showing *showing = showing_open(SHIPPED_ASSETS, blade);
    Point calm = fight_view_to_screen(showing->view, (Point){0});
    run_until(showing, EVENT_HIT, LIGHT, 0);
    assert_true(fight_view_to_screen(showing->view, (Point){0}).y != calm.y);
    fight_view_options(showing->view)->shake = false;
    assert_true(fight_view_to_screen(showing->view, (Point){0}).y == calm.y);
    uint32_t flashing = showing_draw();
    assert_int_equal(showing_draw(), flashing);
    fight_view_options(showing->view)->flashes = false;
    assert_int_not_equal(showing_draw(), flashing);
}

static void a_ko_slows_the_fight_for_a_moment(void **unused) {
    (void)unused;
    Showing *showing = showing_open(SHIPPED_ASSETS, blade);
    showing->state.fighters[1].health = 1;
    assert_true(fight_view_speed(showing->view) == 1);
    run_until(showing, EVENT_KO, LIGHT, 0);
    showing_run(8, 0, 0);
    showing_draw();
    assert_shows("K.O.");
    int due = 0;
    for (int frame = 0; frame < 20; frame++)
        due += fight_view_tick_due(showing->view);
    assert_in_range(due, 4, 8);
    showing_run(60, 0, 0);
    assert_true(fight_view_speed(showing->view) == 1);
}

static void a_predicted_ko_is_announced_only_once_confirmed(void **unused) {
    (void)unused;
    Showing *showing = showing_open(SHIPPED_ASSETS, blade);
    fight_view_options(showing->view)->predicted = true;
    showing->state.fighters[1].health = 1;
    run_until(showing, EVENT_KO, LIGHT, 0);
    showing_run(8, 0, 0);
    showing_draw();
    assert_does_not_show("K.O.");
    fight_view_confirm(showing->view, &showing->state);
    showing_run(8, 0, 0);
    showing_draw();
    assert_shows("K.O.");
    assert_true(fight_view_speed(showing->view) == 1);
}

static void a_correction_slides_into_place_in_six_ticks_or_jumps_without_blending(void **unused) {
    (void)unused;
    Showing *showing = showing_open(SHIPPED_ASSETS, blade);
    showing->state.fighters[1].x += 60 * SUBPIXELS;
    fight_view_correct(showing->view, showing->content, &showing->state);
    for (int tick = 0; tick < 8; tick++) {
        assert_int_equal(lroundf(fight_view_feet(showing->view, 1).x), 70 + 10 * SDL_min(tick, 6));
        showing_run(1, 0, 0);
        fight_view_correct(showing->view, showing->content, &showing->state);
    }
    fight_view_options(showing->view)->blending = false;
    showing->state.fighters[1].x += 60 * SUBPIXELS;
    fight_view_correct(showing->view, showing->content, &showing->state);
    assert_float_equal(fight_view_feet(showing->view, 1).x, 190, 0.01);
}

static void a_rerun_that_changes_nothing_changes_no_pixel(void **unused) {
    (void)unused;
    Showing *showing = showing_open(SHIPPED_ASSETS, blade);
    State state = showing->state;
    const Buttons held[] = {LIGHT, BUTTON_BIT(BUTTON_UP)};
    showing_run(8, held[0], held[1]);
    uint32_t before = showing_draw();
    fight_view_rollback(showing->view, 8);
    for (int tick = 0; tick < 8; tick++) {
        sim_step(&showing->content->tables, &state, held, &showing->events);
        fight_view_rerun(showing->view, showing->content, &state, &showing->events);
    }
    fight_view_correct(showing->view, showing->content, &state);
    assert_int_equal(showing_draw(), before);
}

static void rounds_are_called_and_the_winner_is_named(void **unused) {
    (void)unused;
    Showing *showing = showing_open(SHIPPED_ASSETS, blade);
    Setup setup = sim_default_setup(&showing->content->tables);
    setup.options = sim_versus_options();
    setup.options.round_ticks = 120;
    showing->state = sim_start(&showing->content->tables, &setup);
    showing_run(20, 0, 0);
    showing_draw();
    assert_shows("ROUND 1");
    run_until(showing, EVENT_FIGHT, 0, 0);
    showing_run(10, 0, 0);
    showing_draw();
    assert_shows("FIGHT!");
    showing->state.fighters[0].health--;
    run_until(showing, EVENT_ROUND_OVER, 0, 0);
    showing_run(10, 0, 0);
    showing_draw();
    assert_shows("TIME");
    showing_run(80, 0, 0);
    showing_draw();
    assert_shows("PLAYER 2 WINS");
    assert_shows("PERFECT");
}

static void in_a_panel_it_keeps_to_its_area_and_maps_points_both_ways(void **unused) {
    (void)unused;
    Showing *showing = showing_open(SHIPPED_ASSETS, blade);
    showing->area = (Rect){100, 100, 640, 400};
    uint32_t alone = showing_draw();
    assert_int_equal(driver_pixel(98, 300), driver_pixel(0, 0));
    assert_int_not_equal(driver_pixel(102, 300), driver_pixel(0, 0));
    Point feet = fight_view_to_screen(showing->view, (Point){70, 0});
    assert_float_equal(feet.x, 420 + 35, 0.01);
    assert_float_equal(fight_view_to_world(showing->view, feet).x, 70, 0.01);
    State elsewhere = showing->state;
    elsewhere.fighters[0].x -= 200 * SUBPIXELS;
    fight_view_ghost(showing->view, showing->content, &elsewhere);
    assert_int_not_equal(showing_draw(), alone);
    fight_view_ghost(showing->view, NULL, NULL);
    assert_int_equal(showing_draw(), alone);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        showing_test(a_weapon_without_art_plays_with_the_base_sheet),
        showing_test(a_hit_has_its_weapons_spark_and_a_sound_for_its_step_of_the_combo),
        showing_test(the_combo_count_shows_its_damage_lingers_and_can_be_switched_off),
        showing_test(shake_and_flashes_can_each_be_turned_off),
        showing_test(a_ko_slows_the_fight_for_a_moment),
        showing_test(a_predicted_ko_is_announced_only_once_confirmed),
        showing_test(a_correction_slides_into_place_in_six_ticks_or_jumps_without_blending),
        showing_test(a_rerun_that_changes_nothing_changes_no_pixel),
        showing_test(rounds_are_called_and_the_winner_is_named),
        showing_test(in_a_panel_it_keeps_to_its_area_and_maps_points_both_ways),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
