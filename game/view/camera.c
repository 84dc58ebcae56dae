#include "game/view/camera.h"

enum {
    HALF_WIDTH = CANVAS_WIDTH / 2,
    SIDE_ROOM = 230, // wanted beyond a fighter, in pixels
    LEAST_ROOM = 110,
    WALL_ROOM = 160, // shown beyond the stage's edge, for a fighter who reels into it
    BODY_HEIGHT = 225,
    HUD_BOTTOM = 96,
};
static const float LEAST_ZOOM_FOR_HEIGHT = 0.68F;

static float wall_of(const Tables *tables) {
    return fmaxf((float)(tables->fighter.stage_edge + WALL_ROOM), HALF_WIDTH);
}

// From `room` left of the one fighter to `room` right of the other, within the walls.
static void span_of(const Tables *tables, const State *state, float room, float span[2]) {
    float a = (float)state->fighters[0].x / SUBPIXELS, b = (float)state->fighters[1].x / SUBPIXELS;
    span[0] = fmaxf(fminf(a, b) - room, -wall_of(tables));
    span[1] = fminf(fmaxf(a, b) + room, wall_of(tables));
}

static float zoom_to_fit(const float span[2]) {
    return CANVAS_WIDTH / fmaxf(span[1] - span[0], CANVAS_WIDTH);
}

static float within_walls(const Tables *tables, float x, float zoom) {
    float reach = fmaxf(wall_of(tables) - HALF_WIDTH / zoom, 0);
    return SDL_clamp(x, -reach, reach);
}

Camera camera_frame(const Tables *tables, const State *state) {
    float span[2];
    span_of(tables, state, SIDE_ROOM, span);
    float top =
        BODY_HEIGHT + (float)SDL_max(state->fighters[0].y, state->fighters[1].y) / SUBPIXELS;
    float room = CAMERA_FEET_Y - HUD_BOTTOM;
    Camera camera;
    camera.zoom = fminf(zoom_to_fit(span),
                        fmaxf((room + CAMERA_MAX_LIFT * 0.8F) / top, LEAST_ZOOM_FOR_HEIGHT));
    camera.x = within_walls(tables, (span[0] + span[1]) / 2, camera.zoom);
    // It starts to rise well before it must, so that a jump carries the view with it.
    camera.lift = CAMERA_MAX_LIFT * unit_clamp((top * camera.zoom - room + 190) / 250);
    return camera;
}

// Ends exactly on `to`: at a zoom of just 1 sprites are sharpest and cheapest.
static float approach(float from, float to, float share, float least_step) {
    float step = fmaxf(fabsf(to - from) * share, least_step);
    return fabsf(to - from) <= step ? to : from + copysignf(step, to - from);
}

Camera camera_follow(Camera camera, const Tables *tables, const State *state) {
    Camera wanted = camera_frame(tables, state);
    camera.x = approach(camera.x, wanted.x, 0.12F, 0.2F);
    camera.zoom =
        approach(camera.zoom, wanted.zoom, wanted.zoom < camera.zoom ? 0.16F : 0.05F, 6e-4F);
    camera.lift = approach(camera.lift, wanted.lift, 0.14F, 0.2F);
    float span[2];
    span_of(tables, state, LEAST_ROOM, span);
    camera.zoom = fminf(camera.zoom, zoom_to_fit(span));
    float half = HALF_WIDTH / camera.zoom;
    camera.x =
        within_walls(tables, fmaxf(fminf(camera.x, span[0] + half), span[1] - half), camera.zoom);
    return camera;
}

Camera camera_mix(Camera from, Camera to, float share) {
    float rest = 1 - share;
    return (Camera){to.x + (from.x - to.x) * rest, to.zoom + (from.zoom - to.zoom) * rest,
                    to.lift + (from.lift - to.lift) * rest};
}

Point camera_to_screen(Camera camera, Point world) {
    return (Point){HALF_WIDTH + (world.x - camera.x) * camera.zoom,
                   CAMERA_FEET_Y + camera.lift - world.y * camera.zoom};
}

Point camera_to_world(Camera camera, Point screen) {
    return (Point){camera.x + (screen.x - HALF_WIDTH) / camera.zoom,
                   (CAMERA_FEET_Y + camera.lift - screen.y) / camera.zoom};
}
