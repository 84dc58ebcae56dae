// The camera that frames both fighters. The world is in pixels, with y up from the floor; the
// screen is the canvas's stage of 1280 by 720 units.
#pragma once

#include "engine/sim/state.h"
#include "game/ui/canvas.h"

enum {
    CAMERA_FEET_Y = 628,  // the screen row of the floor under the fighters
    CAMERA_MAX_LIFT = 80, // as far as the stage's layers reach
};

typedef struct {
    float x; // in the world, of the middle of the screen
    float zoom;
    float lift; // units by which the floor has moved down the screen
} Camera;

// The framing that the camera tends to.
Camera camera_frame(const Tables *tables, const State *state);

// One tick on from `camera`: smooth, but never so slow that a fighter leaves the screen.
Camera camera_follow(Camera camera, const Tables *tables, const State *state);

Camera camera_mix(Camera from, Camera to, float share);
Point camera_to_screen(Camera camera, Point world);
Point camera_to_world(Camera camera, Point screen);

static inline Point world_point(int32_t x_subpixels, int32_t y_subpixels) {
    return (Point){(float)x_subpixels / SUBPIXELS, (float)y_subpixels / SUBPIXELS};
}
