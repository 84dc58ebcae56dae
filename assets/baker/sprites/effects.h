// Smears, streaks, bursts and projectiles, and the box that a strike covers.
#pragma once

#include "assets/baker/sprites/rig.h"

typedef struct {
    double left, bottom, right, top;
} Box;

// Draws what lies behind the figure, and returns the box of the strike and its smear.
Box effects_draw(cairo_t *cr, const Rig *rig);

// Draws a projectile in place of the figure.
void effects_draw_prop(cairo_t *cr, const Rig *rig);
