// Colours, noise and canvases for painting the stage and the effects.
#pragma once

#include <cairo.h>
#include <stdint.h>

typedef struct {
    double r, g, b, a; // 0 to 1, not premultiplied
} Tint;

typedef struct {
    double at;
    uint32_t rgb;
} Stop;

Tint tint_of(uint32_t rgb, double alpha);
Tint tint_mix(Tint from, Tint to, double share);
Tint tint_lit(Tint base, uint32_t light, double strength);
Tint tint_ramp(const Stop *stops, int count, double at);

// 0 before `from`, 1 after `to` and smooth between; the edges may come in either order.
double ease(double from, double to, double at);

// All from 0 to 1, and the same on every run.
double noise_hash(int x, int y);
double noise_smooth(double x, double y);
double noise_layered(double x, double y, int octaves);

// A rectangle of the picture, drawn in the picture's own coordinates.
typedef struct {
    int x, y, width, height;
} Area;

cairo_t *brush_open(Area area);
void brush_save(cairo_t *cr, const char *path); // also closes the canvas; exits on failure

// Paints what `shader` returns for each pixel of the canvas over what is there.
void brush_shade(cairo_t *cr, Tint (*shader)(double x, double y, const void *data),
                 const void *data);
void brush_color(cairo_t *cr, uint32_t rgb, double alpha);
void brush_gradient(cairo_t *cr, double y0, Tint top, double y1, Tint bottom);
void brush_box(cairo_t *cr, double x, double y, double width, double height);
void brush_oval(cairo_t *cr, double x, double y, double rx, double ry);
void brush_polygon(cairo_t *cr, const double *xy, int points);
void brush_glow(cairo_t *cr, double x, double y, double rx, double ry, Tint tint);
