// Draws what the cues and the weather add to the scene, and the boxes. Each is a function of time
// alone, so nothing here has a state.
#pragma once

#include "game/view/actor.h"
#include "game/view/cues.h"

// How far the cues have knocked the camera, in units.
Point effects_camera_shake(const Cues *cues);

// Behind the fighters: drifting leaves, and the veils of counter hits and soul abilities.
void effects_draw_backdrop(const Cues *cues, const Scene *scene, Canvas *canvas);

void effects_draw_sparks(const Cues *cues, const Scene *scene, Canvas *canvas);

// Hit boxes are red. Hurt boxes are green, white when invulnerable and orange when armoured. Push
// boxes are a yellow outline.
void effects_draw_boxes(const Scene *scene, Canvas *canvas);
