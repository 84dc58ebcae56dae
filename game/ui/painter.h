// The four things that a canvas asks of whatever lies under it, in real pixels. One painter hands
// triangles to a graphics card. The other writes pixels itself, because SDL's software renderer is
// several times too slow at translucent fills, tinted and scaled images and triangles.
#pragma once

#include "game/platform/window.h"
#include "game/ui/image.h"

enum { PAINTER_MAX_POINTS = 256 };

// A colour that runs from one side of a shape's bounds to the other.
typedef struct {
    Color from, to;
    bool across; // left to right, not top to bottom
} Gradient;

typedef struct Painter Painter;

typedef struct {
    void (*rect)(Painter *painter, SDL_Rect rect, Gradient fill);
    void (*convex)(Painter *painter, const Point *points, int count, Rect bounds, Gradient fill);
    // Neighbouring points differ. `joints[i]` is the offset from point i to the line's edge for a
    // half width of one.
    void (*stroke)(Painter *painter, const Point *points, const Point *joints, int count,
                   float width, Color color);
    void (*image)(Painter *painter, Image *image, SDL_Rect part, Rect place, ImageStyle style);
} PainterOps;

struct Painter {
    const PainterOps *ops;
    WindowFrame frame;
    SDL_Rect clip; // never empty when an operation is called
    // Working rows for the software painter.
    uint32_t row[IMAGE_MAX_SIDE], source_row[IMAGE_MAX_SIDE + 1];
    float left[IMAGE_MAX_SIDE * 4], right[IMAGE_MAX_SIDE * 4];
};

extern const PainterOps painter_gpu, painter_software;

// For each point of a path, the mitred offset to one side for a half width of one.
void painter_joints(const Point *points, int count, bool closed, Point *joints);

void painter_software_image(Painter *painter, Image *image, SDL_Rect part, Rect place,
                            ImageStyle style);
