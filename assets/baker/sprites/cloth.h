// The coat and everything that trails in the pose's wind.
#pragma once

#include "assets/baker/sprites/rig.h"

// The scarf's ends, the ponytail and the coat's back, all behind the body.
void cloth_draw_trailing(cairo_t *cr, const Rig *rig);

// The torso, the coat's skirts and the sash, over the legs.
void cloth_draw_coat(cairo_t *cr, const Rig *rig);
