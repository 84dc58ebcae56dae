// The gate, the pagoda and the trees beyond the terrace.
#include "assets/baker/stage/scenery.h"

#include <math.h>

static void paint_rope(cairo_t *cr) {
    for (int i = -26; i <= 26; i++) {
        double x = i * 5.0, y = 322 - x * x / 800, girth = 5 - fabs(x) / 50;
        brush_color(cr, i % 2 ? 0x5a2c40 : 0x6e3a48, 1);
        brush_oval(cr, x, y, 4.4, girth);
        cairo_fill(cr);
        if (i % 10 != 5 && i % 10 != -5)
            continue;
        brush_color(cr, 0x8d5560, 1);
        for (int fold = 0; fold < 3; fold++) {
            double left = x - 3 + fold % 2 * 3, top = y + 3 + fold * 7;
            double paper[] = {left, top, left + 6, top, left + 3, top + 9, left - 3, top + 9};
            brush_polygon(cr, paper, 4);
        }
    }
}

static void paint_gate(cairo_t *cr) {
    brush_gradient(cr, 190, tint_of(0xffa070, 1), 520, tint_of(0xa04c58, 1));
    shape_gate(cr, 0, 549, 0.992);
    brush_gradient(cr, 190, tint_of(0x3d1530, 1), 560, tint_of(0x5a2340, 1));
    shape_gate(cr, 0, 553, 1.005);
    for (int side = -1; side <= 1; side += 2) {
        brush_color(cr, 0x1d1531, 1);
        brush_box(cr, side * 145 - 18, 518, 36, 110);
    }
    paint_rope(cr);
}

static void paint_grove(cairo_t *cr, uint32_t color, double y, double height, int seed) {
    brush_gradient(cr, y - height, tint_of(color, 1), y + 30, tint_of(0x3f2c57, 1));
    for (int i = 0; i < 120; i++) {
        double x = (noise_hash(i, seed) - 0.5) * 1700;
        double tall = height * (0.5 + 0.5 * noise_hash(i, seed + 1)) * ease(120, 620, fabs(x));
        shape_fir(cr, x, y + 55, tall + 55 * ease(100, 400, fabs(x)));
    }
}

void paint_shrine(cairo_t *cr) {
    paint_grove(cr, 0x261c42, 545, 165, 30);
    brush_gradient(cr, 150, tint_of(0xc8666a, 1), 520, tint_of(0x4a2f58, 1));
    shape_pagoda(cr, 438.5, 499, 1, 5);
    brush_gradient(cr, 200, tint_of(0x1c1434, 1), 560, tint_of(0x2b1f47, 1));
    shape_pagoda(cr, 440, 500, 1, 5);
    brush_box(cr, 370, 498, 140, 130);
    paint_grove(cr, 0x1d1636, 570, 130, 40);
    paint_gate(cr);
    shape_maple(cr, -600, 605, 0.2, 5);
    shape_maple(cr, 790, 600, -0.2, 12);
}

void paint_icon(cairo_t *cr) {
    enum { CORNER = 52, NEAR = 8 + CORNER, FAR = 248 - CORNER };
    for (int i = 0; i < 4; i++)
        cairo_arc(cr, i == 0 || i == 3 ? FAR : NEAR, i < 2 ? FAR : NEAR, CORNER, i * M_PI / 2,
                  (i + 1) * M_PI / 2);
    cairo_clip(cr);
    brush_gradient(cr, 0, tint_of(0x1a1542, 1), 256, tint_of(0x8a3560, 1));
    cairo_paint(cr);
    brush_glow(cr, 128, 128, 190, 190, tint_of(0xff7a40, 0.9));
    brush_gradient(cr, 40, tint_of(0xffe9b0, 1), 215, tint_of(0xff6a48, 1));
    brush_oval(cr, 128, 124, 88, 88);
    cairo_fill(cr);
    brush_color(cr, 0x1c1030, 1);
    shape_gate(cr, 128, 250, 0.47);
    brush_box(cr, 0, 226, 256, 30);
    brush_color(cr, 0xffffff, 1);
    brush_polygon(cr, (double[]){14, 226, 122, 128, 244, 44, 134, 144}, 4);
}
