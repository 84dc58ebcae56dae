#include "game/view/camera.h"
#include "tests/engine/testing.h"

enum { EDGE = 840, BODY = 220 };
static const Tables tables = {.fighter.stage_edge = EDGE};

static State placed(int32_t x1, int32_t x2, int32_t y2) {
    State state = {0};
    state.fighters[0].x = x1 * SUBPIXELS;
    state.fighters[1].x = x2 * SUBPIXELS;
    state.fighters[1].y = y2 * SUBPIXELS;
    return state;
}

static void assert_frames(Camera camera, const State *state) {
    for (const Fighter *fighter = state->fighters; fighter < state->fighters + PLAYERS; fighter++)
        assert_in_range((int)camera_to_screen(camera, world_point(fighter->x, 0)).x, 60,
                        CANVAS_WIDTH - 60);
}

static void both_fighters_are_on_screen_wherever_they_stand_and_at_once(void **unused) {
    (void)unused;
    Camera following = {.zoom = 1};
    for (int32_t x1 = -EDGE; x1 <= EDGE; x1 += 120)
        for (int32_t x2 = -EDGE; x2 <= EDGE; x2 += 120) {
            State state = placed(x1, x2, 0), mirrored = placed(-x2, -x1, 0);
            following = camera_follow(following, &tables, &state);
            assert_frames(following, &state);
            assert_frames(camera_frame(&tables, &state), &state);
            assert_true(camera_frame(&tables, &state).x == -camera_frame(&tables, &mirrored).x);
        }
}

static void a_launched_fighter_stays_under_the_health_bars(void **unused) {
    (void)unused;
    for (int32_t y = 0; y <= 600; y += 50) {
        State state = placed(0, 100, y);
        Camera camera = camera_frame(&tables, &state);
        assert_true(camera_to_screen(camera, (Point){100, (float)(y + BODY)}).y > 96);
        assert_true(camera_to_screen(camera, (Point){0, 0}).y < CANVAS_HEIGHT);
    }
}

static void it_eases_back_to_exactly_full_size_when_the_fighters_close_in(void **unused) {
    (void)unused;
    State apart = placed(-EDGE, EDGE, 0), close = placed(-100, 100, 0);
    Camera camera = camera_frame(&tables, &apart);
    for (int tick = 0; tick < 120; tick++) {
        Camera next = camera_follow(camera, &tables, &close);
        assert_true(next.zoom >= camera.zoom && next.zoom < camera.zoom + 0.02F);
        camera = next;
    }
    assert_true(camera.zoom == 1);
}

static void a_point_comes_back_from_the_screen_to_where_it_was(void **unused) {
    (void)unused;
    Camera camera = {120, 0.75F, 30};
    Point back = camera_to_world(camera, camera_to_screen(camera, (Point){-310, 85}));
    assert_float_equal(back.x, -310, 0.01F);
    assert_float_equal(back.y, 85, 0.01F);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_fighters_are_on_screen_wherever_they_stand_and_at_once),
        cmocka_unit_test(a_launched_fighter_stays_under_the_health_bars),
        cmocka_unit_test(it_eases_back_to_exactly_full_size_when_the_fighters_close_in),
        cmocka_unit_test(a_point_comes_back_from_the_screen_to_where_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
