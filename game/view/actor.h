// One fighter on the screen: its pose, and the cross-fades, afterimages, shake and flashes that
// follow from how its state has been changing.
#pragma once

#include "game/view/pose.h"

enum { TRAIL_TICKS = 10 };

// All that is needed to draw the fight.
typedef struct {
    Art *art;
    const Content *content;
    const State *state;
    Camera camera;
    float between; // how far the present is from the tick before (0) to this one (1)
    bool shake, flashes;
} Scene;

typedef struct {
    Pose pose;
    Point feet;
    Color glow; // zero where it leaves no afterimage
} Footprint;

typedef struct {
    PoseClock clock;
    Footprint trail[TRAIL_TICKS]; // the newest first
    Point feet, last_feet;        // in the world, with the error
    Point error;                  // left by a correction
    int32_t error_ticks;
    Pose faded; // the pose that is fading out
    float fade, fade_step;
    int32_t struck_ticks; // since it was last struck
} Actor;

void actor_snap(Actor *actor, const Scene *scene, int player);
void actor_tick(Actor *actor, const Scene *scene, int player);

// The scene's state has replaced a wrong one for the same tick.
void actor_correct(Actor *actor, const Scene *scene, int player, bool blend);

void actor_draw_shadow(const Actor *actor, const Scene *scene, Canvas *canvas);
void actor_draw(const Actor *actor, const Scene *scene, int player, const char *palette,
                Canvas *canvas);
void actor_draw_projectiles(const Scene *scene, int player, Canvas *canvas);
