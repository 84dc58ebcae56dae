// The layers of the shrine at dusk, far to near. Each paints in screen pixels with the camera at
// rest: x = 0 is the middle of the screen and y = 0 its top.
#pragma once

#include "assets/baker/stage/brush.h"

enum {
    FEET_Y = 628,    // where the fighters stand
    TERRACE_Y = 540, // the floor's far edge
    VANISH_Y = 340,  // where the floor's lines meet
    SUN_X = 0,
    SUN_Y = 292,
};

void paint_sky(cairo_t *cr);
void paint_peaks(cairo_t *cr);
void paint_hills(cairo_t *cr);
void paint_shrine(cairo_t *cr);
void paint_terrace(cairo_t *cr);
void paint_icon(cairo_t *cr); // from (0, 0) to (256, 256)

// Shapes that stand on (x, y), in the current colour.
void shape_fir(cairo_t *cr, double x, double y, double height);
void shape_pagoda(cairo_t *cr, double x, double y, double scale, int storeys);
void shape_gate(cairo_t *cr, double x, double y, double scale);
void shape_maple(cairo_t *cr, double x, double y, double lean, int seed); // in its own colours
