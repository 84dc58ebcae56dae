// One pose, drawn and trimmed.
#pragma once

#include "assets/baker/sprites/script.h"

#include <cairo.h>

// In pixels from the point between the feet, with y down as in an image.
typedef struct {
    int x, y, w, h;
} Rect;

typedef struct {
    cairo_surface_t *image; // the caller's to destroy
    Rect bounds;
    Rect hit; // empty unless this is an impact cel
} Cel;

// `clip` names the pose in the message if the picture is empty or outgrows the canvas.
Cel cel_draw(const Pose *pose, Gear gear, const char *clip);
