// The paved floor and the railing and lanterns on its far edge.
#include "assets/baker/stage/scenery.h"

#include <math.h>
#include <stddef.h>

enum { SLAB_WIDTH = 190, POST_GAP = 96, LANTERNS = 4 };
static const double lantern_x[LANTERNS] = {-720, -288, 288, 720};

// How large things look on this row, the fighters' row being 1.
static double row_scale(double y) {
    return (y - VANISH_Y) / (FEET_Y - VANISH_Y);
}

static Tint stone_at(double across, double deep) {
    double course = deep / 112 + 0.45;
    double slab = across / SLAB_WIDTH + 0.5;
    double grain = noise_layered(across / 70, deep / 45, 5);
    Tint stone = tint_mix(tint_of(0x241d3a, 1), tint_of(0x3b2f50, 1),
                          0.5 * noise_hash((int)floor(slab), (int)floor(course)) + 0.6 * grain);
    double from_side = (0.5 - fabs(slab - floor(slab) - 0.5)) * SLAB_WIDTH;
    double from_near = (course - floor(course)) * 112;
    double wear = 2.4 * noise_smooth(across / 14, deep / 14);
    double joint = fmax(ease(2.2 + wear, 0.4, from_side), ease(6 + wear, 2, from_near));
    stone = tint_lit(stone, 0xc08090, 0.09 * ease(102, 110, from_near));
    stone = tint_mix(stone, tint_of(0x120e22, 1), joint * 0.75);
    stone.a = (1 - joint * 0.8) * (0.55 + 0.9 * grain); // its polish
    return stone;
}

static double inlay_at(double across, double deep) {
    double radius = hypot(across, deep * 1.75);
    double rings = ease(7, 4, fabs(radius - 400)) + ease(3.5, 1, fabs(radius - 376));
    return rings * ease(0.2, 0.6, noise_layered(across / 30, deep / 20, 3));
}

static Tint floor_shader(double x, double y, const void *data) {
    (void)data;
    if (y < TERRACE_Y)
        return (Tint){0};
    double scale = row_scale(y), across = x / scale, deep = 700 / scale - 700;
    Tint stone = stone_at(across, deep);
    double polish = stone.a, far = ease(740, TERRACE_Y, y);
    double railing_shade = 1 - 0.55 * ease(TERRACE_Y + 24, TERRACE_Y + 2, y);
    double ripple = 0.7 + 0.6 * noise_layered(x / 90, y / 3.0, 2);
    double sun = exp(-pow(across / 250, 2)) * ripple * 0.27 + exp(-pow(across / 720, 2)) * 0.13;
    stone = tint_lit(stone, 0xff8558, sun * polish * (0.3 + 0.7 * far) * railing_shade);
    stone = tint_lit(stone, 0xe8a860, inlay_at(across, deep) * 0.17);
    for (int i = 0; i < LANTERNS; i++) {
        double aside = across - lantern_x[i] / row_scale(TERRACE_Y);
        double pool = exp(-pow(aside / 150, 2) - pow((deep - 215) / 130, 2));
        stone = tint_lit(stone, 0xff9440, 0.22 * pool * polish);
    }
    stone = tint_mix(stone, tint_of(0x0d0a1c, 1),
                     0.72 * ease(640, 770, y) + 0.6 * (1 - railing_shade) +
                         0.45 * ease(780, 1050, fabs(across)));
    stone.a = 1;
    return stone;
}

static void paint_fallen_leaves(cairo_t *cr) {
    for (int i = 0; i < 520; i++) {
        double y = TERRACE_Y + 4 + 230 * pow(noise_hash(i, 50), 2);
        double x = (noise_hash(i, 51) - 0.5) * 2100, size = 4.5 * row_scale(y);
        if (noise_hash(i, 52) > 0.15 + fabs(x) / 900)
            continue;
        double tilt = noise_hash(i, 53) * 3 - 1.5;
        brush_color(cr, i % 3 ? 0x7c2c45 : 0xb04a4c, 0.85 * ease(800, 600, y));
        double leaf[] = {x - size, y - tilt, x, y - size / 3, x + size, y + tilt, x, y + size / 3};
        brush_polygon(cr, leaf, 4);
    }
}

// A block of stone or wood whose top edge catches the sun.
static void block(cairo_t *cr, double x, double y, double width, double height) {
    brush_gradient(cr, y, tint_of(0x251a39, 1), y + height, tint_of(0x171128, 1));
    brush_box(cr, x - width / 2, y, width, height);
    brush_color(cr, 0xe08068, 0.12 + 0.5 * exp(-fabs(x) / 420));
    brush_box(cr, x - width / 2, y, width, 1.2);
}

static void paint_railing(cairo_t *cr) {
    for (int i = -12; i < 12; i++) {
        double x = (i + 0.5) * POST_GAP, bay = x + POST_GAP / 2.0;
        block(cr, bay, TERRACE_Y - 9, POST_GAP, 11);
        if (i >= -2 && i <= 0) // the way to the gate
            continue;
        for (int bar = -1; bar <= 1; bar++)
            block(cr, bay + bar * 23, TERRACE_Y - 26, 4, 18);
        block(cr, bay, TERRACE_Y - 29, POST_GAP, 4);
        block(cr, bay, TERRACE_Y - 44, POST_GAP, 6);
    }
    for (int i = -12; i < 12; i++) {
        double x = (i + 0.5) * POST_GAP;
        if (i == -1 || i == 0)
            continue;
        block(cr, x, TERRACE_Y - 52, 11, 55);
        brush_color(cr, 0x251a39, 1);
        brush_oval(cr, x, TERRACE_Y - 58, 5.5, 6);
        cairo_fill(cr);
        brush_polygon(
            cr, (double[]){x - 3, TERRACE_Y - 62, x, TERRACE_Y - 68, x + 3, TERRACE_Y - 62}, 3);
    }
}

static void paint_lantern(cairo_t *cr, double x) {
    cairo_save(cr);
    cairo_translate(cr, x, TERRACE_Y + 4);
    block(cr, 0, -9, 50, 9);
    block(cr, 0, -17, 36, 8);
    block(cr, 0, -58, 17, 41);
    block(cr, 0, -63, 30, 6);
    block(cr, 0, -69, 44, 7);
    block(cr, 0, -96, 30, 27);
    brush_gradient(cr, -92, tint_of(0xffa04c, 1), -72, tint_of(0xffe6a8, 1));
    brush_box(cr, -10, -91, 9, 18);
    brush_box(cr, 1, -91, 9, 18);
    brush_color(cr, 0x1d1531, 1);
    cairo_move_to(cr, -35, -103);
    cairo_curve_to(cr, -22, -100, -12, -108, -5, -116);
    cairo_line_to(cr, 5, -116);
    cairo_curve_to(cr, 12, -108, 22, -100, 35, -103);
    cairo_curve_to(cr, 30, -91, -30, -91, -35, -103);
    brush_oval(cr, 0, -121, 5.5, 7);
    cairo_fill(cr);
    brush_glow(cr, 0, -82, 62, 54, tint_of(0xff9440, 0.55));
    cairo_restore(cr);
}

void paint_terrace(cairo_t *cr) {
    brush_shade(cr, floor_shader, NULL);
    paint_fallen_leaves(cr);
    paint_railing(cr);
    for (int i = 0; i < LANTERNS; i++)
        paint_lantern(cr, lantern_x[i]);
}
