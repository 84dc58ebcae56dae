// The inside of a canvas, shared by the files that make it up.
#pragma once

#include "game/ui/canvas.h"
#include "game/ui/glyphs.h"
#include "game/ui/painter.h"
#include "game/ui/text.h"

typedef struct {
    Point origin; // in real pixels
    float scale;
    float opacity;
    SDL_Rect clip;
} CanvasView;

struct Canvas {
    CanvasView view;
    CanvasView outer_views[CANVAS_MAX_DEPTH];
    int depth;
    Glyphs *glyphs;
    TextObserver *observer;
    void *observer_context;
    Painter painter;
};

static inline Point canvas_pixel_point(const Canvas *canvas, Point point) {
    const CanvasView *view = &canvas->view;
    return (Point){view->origin.x + point.x * view->scale, view->origin.y + point.y * view->scale};
}

// The nearest whole pixel, held to what an int can add up.
static inline int canvas_snap(float pixels) {
    const float limit = 1 << 22;
    const float held = pixels > -limit ? (pixels < limit ? pixels : limit) : -limit;
    return (int)((double)held + limit + 0.5) - (int)limit;
}

SDL_Rect canvas_pixel_rect(const Canvas *canvas, Rect rect);

// Whether any of a rectangle in real pixels is inside the clip.
bool canvas_shows(const Canvas *canvas, Rect pixels);
