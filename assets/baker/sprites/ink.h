// Outlined, cel-shaded shapes.
//
// A shape is text: "x,y x,y! ..." lists points that a smooth curve runs through, `!` marks a
// corner, and `|` starts another curve. Every part is written upright and facing right, and a
// Frame places it on its bone. Curves that are painted together must all run clockwise.
#pragma once

#include "assets/baker/sprites/vec.h"

#include <cairo.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    Vec origin;
    double up;            // the heading of the shape's y axis
    double width, height; // scales; a negative width mirrors
    double curl;          // degrees that the y axis turns for each pixel along it
} Frame;

typedef struct {
    Vec at;
    bool corner;
} Knot;

typedef struct {
    uint32_t light, base, shade; // 0xRRGGBB
} Material;

enum { INK_OUTLINE = 0x17111d };

// COAT with NAVY, and SCARF, lie in the two hue bands that assets/palettes.json recolours. The
// others stay clear of both bands.
extern const Material COAT, NAVY, SCARF, SKIN, HAIR, LINEN, LEATHER, GOLD, STEEL, IRON, WOOD;

Frame frame_at(Vec origin, double up);
Frame frame_scaled(Frame frame, double width, double height);
Frame frame_moved(Frame frame, double x, double y);
Vec frame_point(Frame frame, double x, double y);

void ink_colour(cairo_t *cr, uint32_t rgb, double alpha);

// These add to the current path.
void ink_curve(cairo_t *cr, const Knot *knots, int count, bool closed);
void ink_trace(cairo_t *cr, Frame frame, const char *shape);

// Paints the current path with its cast shadow, outline, rim light and a shade `depth` pixels
// deep. What is drawn until ink_end stays inside it.
void ink_begin(cairo_t *cr, const Material *material, double depth);
void ink_end(cairo_t *cr);

// Trace, begin and end in one.
void ink_part(cairo_t *cr, Frame frame, const char *shape, const Material *material, double depth);
void ink_fill(cairo_t *cr, Frame frame, const char *shape, uint32_t rgb);
void ink_line(cairo_t *cr, Frame frame, const char *shape, uint32_t rgb, double width);
void ink_stud(cairo_t *cr, Vec centre, double radius, const Material *material);
