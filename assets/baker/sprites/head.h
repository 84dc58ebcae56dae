// The face, the hair that does not trail, and the scarf's turns round the neck.
#pragma once

#include "assets/baker/sprites/rig.h"

void head_draw(cairo_t *cr, const Rig *rig);
