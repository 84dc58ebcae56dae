// Everything is drawn here, in units that the current view maps to real pixels. Shapes and text
// are made at the real size, so they are sharp in any window. A screen's view is the stage of 1280
// by 720 units; see Screen's `fills_window` for the other kind.
//
// In software, flat and graded fills and unscaled images are cheap, even translucent and over the
// whole window. Smoothly scaled images cost several times more for each pixel.
#pragma once

#include "game/platform/window.h"
#include "game/ui/image.h"

enum {
    CANVAS_WIDTH = 1280,
    CANVAS_HEIGHT = 720,
    CANVAS_MAX_POINTS = 256, // of one polygon or polyline
    CANVAS_MAX_DEPTH = 16,   // of canvas_push
};

#define CANVAS_STAGE ((Rect){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT})

typedef struct Canvas Canvas;

// `fonts_folder` holds Lato. NULL, with the reason in SDL_GetError(), if it cannot be read.
Canvas *canvas_open(const char *fonts_folder);
void canvas_close(Canvas *canvas);

// Starts a black frame whose view is the whole window: at least 1280 by 720 units, each one point
// of the desktop where the window is large enough.
void canvas_begin(Canvas *canvas, WindowFrame frame);

// --- Views

// Keeps drawing inside `clip` until the matching pop, which also undoes what follows here.
void canvas_push(Canvas *canvas, Rect clip);
void canvas_pop(Canvas *canvas);

// From now on (0, 0) is at `origin` and everything is `zoom` times as large.
void canvas_transform(Canvas *canvas, Point origin, float zoom);

// Multiplies the opacity of all that follows.
void canvas_fade(Canvas *canvas, float opacity);

// Pushes a view in which the stage fits, centred, into `area`: a fight inside a panel.
void canvas_push_stage(Canvas *canvas, Rect area);

// What the clip lets through, in current units.
Rect canvas_bounds(const Canvas *canvas);

// Real pixels to a unit.
float canvas_scale(const Canvas *canvas);

// Between current units and the window's mouse positions.
Point canvas_from_window(const Canvas *canvas, Point position);
Point canvas_to_window(const Canvas *canvas, Point point);

// Whether a graphics card draws, so that scaled images cost nothing.
bool canvas_is_accelerated(const Canvas *canvas);

// --- Shapes. Rectangles snap to whole pixels; all other edges are smoothed.

void canvas_rect(Canvas *canvas, Rect rect, Color color);
void canvas_gradient(Canvas *canvas, Rect rect, Color top, Color bottom);
void canvas_gradient_across(Canvas *canvas, Rect rect, Color left, Color right);
void canvas_rounded(Canvas *canvas, Rect rect, float radius, Color color);

// A border that lies inside `rect`; `radius` may be 0.
void canvas_outline(Canvas *canvas, Rect rect, float radius, float width, Color color);

// A bar that fills `rect` but for two corners: its top is `lean` units right of its bottom.
void canvas_slant(Canvas *canvas, Rect rect, float lean, Color left, Color right);

// Convex, wound either way.
void canvas_polygon(Canvas *canvas, const Point *points, int count, Color color);
void canvas_polygon_gradient(Canvas *canvas, const Point *points, int count, Color top,
                             Color bottom);

void canvas_circle(Canvas *canvas, Point center, float radius, Color color);
void canvas_ellipse(Canvas *canvas, Rect rect, Color color);

// Angles are in turns, clockwise from three o'clock: 0 to 1 is a ring.
void canvas_arc(Canvas *canvas, Point center, float radius, float from_turns, float to_turns,
                float width, Color color);

void canvas_line(Canvas *canvas, Point from, Point to, float width, Color color);
void canvas_polyline(Canvas *canvas, const Point *points, int count, bool closed, float width,
                     Color color);

// A cubic Bézier curve, and the point `t` of the way along one.
void canvas_curve(Canvas *canvas, const Point controls[4], float width, Color color);
Point curve_point(const Point controls[4], float t);

// Stretches `part` of the image (all of it if empty) over `place`. At its own size in real pixels
// it snaps to them.
void canvas_image(Canvas *canvas, Image *image, SDL_Rect part, Rect place, ImageStyle style);
