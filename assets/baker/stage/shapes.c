// Trees and buildings.
#include "assets/baker/stage/scenery.h"

#include <math.h>

void shape_fir(cairo_t *cr, double x, double y, double height) {
    enum { TIERS = 7 };
    for (int i = 0; i < TIERS; i++) {
        double top = y - height + height * 0.8 * i / TIERS, hem = top + height * 0.27;
        double half = height * (0.05 + 0.028 * i) * (0.8 + 0.4 * noise_hash((int)x, i));
        double tier[] = {x, top, x + half, hem, x, hem - height * 0.04, x - half, hem};
        brush_polygon(cr, tier, 4);
    }
}

static void roof(cairo_t *cr, double y, double half, double rise) {
    cairo_move_to(cr, -half, y - 9);
    cairo_curve_to(cr, -half * 0.7, y - 5, -half * 0.45, y - rise * 0.6, -half * 0.25, y - rise);
    cairo_line_to(cr, half * 0.25, y - rise);
    cairo_curve_to(cr, half * 0.45, y - rise * 0.6, half * 0.7, y - 5, half, y - 9);
    cairo_curve_to(cr, half * 0.9, y + 2, half * 0.7, y + 1, half * 0.5, y + 6);
    cairo_line_to(cr, -half * 0.5, y + 6);
    cairo_curve_to(cr, -half * 0.7, y + 1, -half * 0.9, y + 2, -half, y - 9);
    cairo_fill(cr);
}

static void lit_windows(cairo_t *cr, double y, int storey) {
    cairo_save(cr);
    brush_glow(cr, 0, y + 6, 46, 24, tint_of(0xff9040, 0.3));
    for (int i = -1; i <= 1; i++) {
        brush_color(cr, 0xffb866, 0.35 + 0.6 * noise_hash(i, storey));
        brush_box(cr, i * 12 - 3.5, y, 7, 11);
    }
    cairo_restore(cr);
}

void shape_pagoda(cairo_t *cr, double x, double y, double scale, int storeys) {
    enum { STOREY = 50 };
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, scale, scale);
    for (int i = 0; i < storeys; i++) {
        double wall = 44 - i * 4.5, floor_y = -i * STOREY;
        brush_box(cr, -wall, floor_y - STOREY, 2 * wall, STOREY + 1);
        brush_box(cr, -wall - 11, floor_y - 22, 2 * wall + 22, 2);
        for (int side = -1; side <= 1; side += 2)
            brush_box(cr, side * (wall + 9) - 1, floor_y - 22, 2, 14);
        roof(cr, floor_y - STOREY + 6, 98 - i * 8, 28);
        lit_windows(cr, floor_y - 35, i);
    }
    double top = -storeys * STOREY - 20;
    brush_box(cr, -1.5, top - 68, 3, 70);
    brush_oval(cr, 0, top, 11, 8);
    for (int i = 0; i < 7; i++)
        brush_oval(cr, 0, top - 14 - i * 6, 7.5 - i * 0.7, 1.8);
    cairo_fill(cr);
    cairo_restore(cr);
}

static void lintel(cairo_t *cr, double y, double half, double thick) {
    cairo_move_to(cr, -half, y - 17);
    cairo_curve_to(cr, -half * 0.6, y + 4, half * 0.6, y + 4, half, y - 17);
    cairo_line_to(cr, half - thick * 0.55, y - 16 + thick);
    cairo_curve_to(cr, half * 0.6, y + thick + 3, -half * 0.6, y + thick + 3, thick * 0.55 - half,
                   y - 16 + thick);
    cairo_fill(cr);
}

void shape_gate(cairo_t *cr, double x, double y, double scale) {
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, scale, scale);
    for (int side = -1; side <= 1; side += 2) {
        double post[] = {side * 158, 0, side * 143, -326, side * 123, -326, side * 131, 0};
        brush_polygon(cr, post, 4);
        brush_box(cr, side * 133 - 16, -324, 32, 7);
        brush_box(cr, side * 136 - 21, -279, 42, 6);
    }
    brush_box(cr, -186, -275, 372, 16);
    brush_box(cr, -6, -322, 12, 50);
    brush_box(cr, -14, -313, 28, 33);
    lintel(cr, -333, 202, 15);
    lintel(cr, -344, 224, 13);
    cairo_restore(cr);
}

// Leaves in three coats, each smaller and nearer to the light than the last.
static void foliage(cairo_t *cr, double x, double y, double size, int seed) {
    static const uint32_t coats[] = {0x261433, 0x461c3c, 0x702946, 0x9e414e};
    double to_sun = x > SUN_X ? -1 : 1;
    for (int coat = 0; coat < 4; coat++) {
        brush_color(cr, coats[coat], 1);
        for (int i = 0; i < 150 - coat * 42; i++) {
            int leaf = coat * 200 + i;
            double angle = 2 * M_PI * noise_hash(seed, leaf);
            double out = sqrt(noise_hash(seed + 1, leaf)) * size * (1 - coat * 0.15);
            cairo_save(cr);
            cairo_translate(cr, x + cos(angle) * out + to_sun * coat * size * 0.13,
                            y + sin(angle) * out * 0.36 - coat * size * 0.05);
            cairo_rotate(cr, to_sun * 1.3 * noise_hash(seed + 2, leaf));
            brush_polygon(cr, (double[]){-5.5, 0, -1, -2.7, 5.5, 0, -1, 2.7}, 4);
            cairo_restore(cr);
        }
    }
}

typedef struct {
    double x, y, angle, length, girth;
} Bough;

static void grow(cairo_t *cr, Bough bough, int depth, int seed) {
    enum { JOINTS = 8, LAST_DEPTH = 4 };
    brush_color(cr, 0x171027, 1);
    for (int i = 0; i < JOINTS; i++) {
        cairo_set_line_width(cr, bough.girth);
        cairo_move_to(cr, bough.x, bough.y);
        bough.angle += 0.5 * (noise_hash(seed, i) - 0.5);
        bough.x += sin(bough.angle) * bough.length / JOINTS;
        bough.y -= cos(bough.angle) * bough.length / JOINTS * (depth > 1 ? 0.7 : 1);
        bough.girth *= 0.945;
        cairo_line_to(cr, bough.x, bough.y);
        cairo_stroke(cr);
    }
    for (int fork = 0; depth < LAST_DEPTH && fork < 2; fork++) {
        Bough next = bough;
        next.angle = bough.angle * 0.8 + (fork - 0.5) * (0.9 + 0.7 * noise_hash(seed, 20 + fork));
        next.length *= 0.55 + 0.22 * noise_hash(seed, 30 + fork);
        grow(cr, next, depth + 1, seed * 2 + fork);
    }
    if (depth >= LAST_DEPTH - 1)
        foliage(cr, bough.x, bough.y, 34 + 20 * noise_hash(seed, 40), seed * 3);
}

void shape_maple(cairo_t *cr, double x, double y, double lean, int seed) {
    grow(cr, (Bough){x, y, lean, 175, 38}, 0, seed);
}
