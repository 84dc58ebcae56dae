// The held weapons. Each is written pointing up, with the main grip at the origin.
#pragma once

#include "assets/baker/sprites/rig.h"

typedef struct {
    double tip, butt;      // along the weapon from its grip
    double girth;          // half the width of the striking end
    double smear;          // how much of its length leaves a smear
    uint32_t bright, deep; // the colours of its effects
} GearTraits;

const GearTraits *gear_traits(Gear gear);
void gear_draw(cairo_t *cr, const Rig *rig);
