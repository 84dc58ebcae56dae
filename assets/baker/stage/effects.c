#include "assets/baker/stage/effects.h"

#include "assets/baker/common/atlas.h"
#include "assets/baker/stage/brush.h"
#include "engine/content/ds.h"

#include <math.h>

// Paints the moment `t`, from 0 to 1, around (0, 0). A blow travels towards +x.
typedef struct {
    const char *name;
    void (*paint)(cairo_t *cr, double t);
    double scale;
    int cels, cel_ms;
    double end; // the moment after the last cel: 1 for a loop, less where nothing would show
} Effect;

enum {
    WHITE = 0xffffff,
    GOLD = 0xffd45a,
    EMBER = 0xff7a2a,
    FLAME = 0xff4a28,
    ICE = 0x8fe4ff,
    AZURE = 0x3a8cff,
    ROSE = 0xff3860,
    JADE = 0x70ffc0,
    DUST = 0xc9a3b4,
};

static double out_fast(double t) {
    return 1 - pow(1 - t, 2.6);
}

// A sliver along `angle`, between two distances from the middle, widest at `belly` of its length.
static void sliver(cairo_t *cr, double angle, double from, double to, double width, double belly) {
    double widest = from + (to - from) * belly;
    cairo_save(cr);
    cairo_rotate(cr, angle);
    brush_polygon(cr, (double[]){from, 0, widest, -width, to, 0, widest, width}, 4);
    cairo_restore(cr);
}

typedef struct {
    int count;
    double spread, reach, width;
    uint32_t color;
} Spray;

static void spray(cairo_t *cr, double t, Spray s) {
    for (int i = 0; i < s.count; i++) {
        double angle = ((i + noise_hash(i, s.count)) / s.count - 0.5) * s.spread;
        double reach = s.reach * (0.5 + 0.5 * noise_hash(i, 61));
        double tip = reach * (0.5 + 0.5 * out_fast(t)), tail = tip * (0.15 + 0.83 * out_fast(t));
        double width = s.width * (1 - 0.7 * t) * (0.5 + 0.5 * noise_hash(i, 62));
        brush_color(cr, s.color, 1);
        sliver(cr, angle, tail, tip, width, 0.7);
        brush_color(cr, WHITE, 1 - t);
        sliver(cr, angle, tail, tip, width * 0.45, 0.7);
    }
}

static void star(cairo_t *cr, double radius, int points, double waist) {
    for (int i = 0; i < points * 2; i++) {
        double angle = (i + 0.6 * noise_hash(i, 63) - 0.3) * M_PI / points + 0.2;
        double out = radius * (i % 2 ? waist : 0.55 + 0.45 * noise_hash(i, 64));
        cairo_line_to(cr, cos(angle) * out, sin(angle) * out);
    }
    cairo_fill(cr);
}

// The flash at the point of contact: whole at once, then eaten away from the middle.
static void burst(cairo_t *cr, double t, double radius, int points, uint32_t edge, uint32_t body) {
    if (t > 0.55)
        return;
    brush_glow(cr, 0, 0, radius * 1.15, radius * 1.15, tint_of(edge, 0.8 * (1 - t / 0.55)));
    double size = radius * (0.85 + 0.6 * t);
    cairo_push_group(cr);
    brush_color(cr, edge, 1);
    star(cr, size, points, 0.32);
    brush_color(cr, body, 1);
    star(cr, size * 0.85, points, 0.3);
    brush_color(cr, WHITE, 1);
    star(cr, size * 0.66, points, 0.3);
    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
    star(cr, size * t * 1.5, points, 0.62);
    cairo_pop_group_to_source(cr);
    cairo_paint(cr);
}

static void ring(cairo_t *cr, double t, double rx, double ry, uint32_t color) {
    double grown = 0.35 + 0.65 * out_fast(t), thick = 9 * pow(1 - t, 2) + 0.5;
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    brush_color(cr, color, 1 - t * t);
    brush_oval(cr, 0, 0, rx * grown, ry * grown);
    brush_oval(cr, -thick * 0.3, 0, rx * grown - thick, ry * grown - thick * fmin(1, ry / rx));
    cairo_fill(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
}

static void cut(cairo_t *cr, double t, double angle, double reach, uint32_t color) {
    double width = 11 * pow(1 - t, 2), from = reach * (-1 + 1.3 * t * t);
    double to = reach * (0.8 + 0.3 * out_fast(t));
    brush_color(cr, color, 0.35);
    sliver(cr, angle, from, to, width * 2, 0.5);
    brush_color(cr, color, 1);
    sliver(cr, angle, from, to, width * 1.2, 0.5);
    brush_color(cr, WHITE, 1);
    sliver(cr, angle, from, to, width * 0.7, 0.5);
}

static void spark(cairo_t *cr, double t) {
    ring(cr, t, 44, 70, WHITE);
    burst(cr, t, 66, 8, EMBER, GOLD);
    spray(cr, t, (Spray){9, 3, 115, 4, GOLD});
}

static void spark_heavy(cairo_t *cr, double t) {
    ring(cr, t, 70, 104, EMBER);
    spray(cr, t, (Spray){14, 2 * M_PI, 110, 3, EMBER});
    spark(cr, t);
}

static void slash(cairo_t *cr, double t) {
    burst(cr, t, 54, 5, FLAME, GOLD);
    spray(cr, t, (Spray){10, 2.4, 120, 3, GOLD});
    cut(cr, t, 0.62, 125, FLAME);
}

static void slash_heavy(cairo_t *cr, double t) {
    ring(cr, t, 84, 84, GOLD);
    slash(cr, t);
    cut(cr, t, -0.85, 110, FLAME);
}

static void pierce(cairo_t *cr, double t) {
    burst(cr, t, 46, 4, 0x20c090, JADE);
    cairo_save(cr);
    for (int i = 0; i < 2; i++) {
        ring(cr, t, 22 - i * 6, 62 - i * 20, i ? JADE : WHITE);
        cairo_translate(cr, 26 + 26 * t, 0);
    }
    cut(cr, t, 0, 110, JADE);
    cairo_restore(cr);
    spray(cr, t, (Spray){8, 1.2, 150, 3, GOLD});
}

static void pierce_heavy(cairo_t *cr, double t) {
    spray(cr, t, (Spray){13, 2 * M_PI, 95, 3, JADE});
    pierce(cr, t);
}

static void shards(cairo_t *cr, double t, double reach, uint32_t color) {
    for (int i = 0; i < 13; i++) {
        double out = reach * (0.25 + 0.75 * out_fast(t)) * (0.5 + 0.5 * noise_hash(i, 65));
        double size = (5 + 8 * noise_hash(i, 66)) * (1 - t);
        cairo_save(cr);
        cairo_translate(cr, cos(i * 2.4) * out, sin(i * 2.4) * out + 26 * t * t);
        cairo_rotate(cr, i + t * 5);
        brush_color(cr, i % 3 ? color : WHITE, 1);
        brush_polygon(cr, (double[]){-size, 0, size * 0.3, -size * 0.7, size, size * 0.5}, 3);
        cairo_restore(cr);
    }
}

static void blunt(cairo_t *cr, double t) {
    ring(cr, t, 80, 88, GOLD);
    burst(cr, t, 82, 11, FLAME, 0xffb040);
    shards(cr, t, 112, EMBER);
}

static void blunt_heavy(cairo_t *cr, double t) {
    spray(cr, t, (Spray){16, 2 * M_PI, 128, 5, EMBER});
    blunt(cr, t);
}

static void soul(cairo_t *cr, double t) {
    ring(cr, t, 92, 92, 0xe56bff);
    burst(cr, t, 74, 6, 0x9a40ff, 0xf0a0ff);
    spray(cr, t, (Spray){11, 2 * M_PI, 120, 4, 0xe56bff});
}

// A curved shield that faces the blow and throws its sparks back.
static void block(cairo_t *cr, double t) {
    static const uint32_t coats[] = {AZURE, ICE, WHITE};
    double tall = 66 + 22 * out_fast(t), thick = 30 * pow(1 - t, 1.5);
    brush_glow(cr, 4, 0, 50, tall * 1.1, tint_of(AZURE, 0.9 * (1 - t)));
    for (int i = 0; i < 3; i++) {
        double inner = -22 + thick * (1 - i * 0.36);
        brush_color(cr, coats[i], (i ? 1 : 0.6) * (1 - t * t));
        cairo_move_to(cr, 30, -tall);
        cairo_curve_to(cr, -22, -tall / 2, -22, tall / 2, 30, tall);
        cairo_curve_to(cr, inner, tall / 2, inner, -tall / 2, 30, -tall);
        cairo_fill(cr);
    }
    cairo_rotate(cr, M_PI);
    spray(cr, t, (Spray){7, 2.9, 80, 3, ICE});
}

static void counter(cairo_t *cr, double t) {
    ring(cr, t, 125, 125, ROSE);
    spray(cr, t, (Spray){10, 2 * M_PI, 165, 7, ROSE});
}

static void clash(cairo_t *cr, double t) {
    ring(cr, t, 100, 100, WHITE);
    burst(cr, t, 56, 4, 0xb070ff, 0xe8d0ff);
    cut(cr, t, M_PI / 2, 130, 0xc8a0ff);
    spray(cr, t, (Spray){12, 2 * M_PI, 110, 3, GOLD});
}

static void guard_break(cairo_t *cr, double t) {
    burst(cr, t, 70, 7, AZURE, ICE);
    cairo_scale(cr, 1.5, 1.5);
    shards(cr, t, 100, ICE);
}

static void weapon_switch(cairo_t *cr, double t) {
    ring(cr, t, 88, 88, GOLD);
    spray(cr, t, (Spray){8, 2 * M_PI, 112, 2.5, GOLD});
}

static void charge(cairo_t *cr, double t) {
    ring(cr, 0.9 - t * 0.7, 100, 100, GOLD);
    spray(cr, 0.9 - t * 0.8, (Spray){12, 2 * M_PI, 130, 3, EMBER});
}

static void aura(cairo_t *cr, double t) {
    ring(cr, t, 150, 34, ICE);
    for (int i = 0; i < 15; i++) {
        double top = (110 + 190 * noise_hash(i, 67)) * (0.4 + 0.6 * out_fast(t));
        cairo_save(cr);
        cairo_translate(cr, (i - 7) * 13, 0);
        brush_color(cr, i % 3 ? ICE : WHITE, 0.85);
        sliver(cr, -M_PI / 2, top * t, top, 4.5 * (1 - t), 0.3);
        cairo_restore(cr);
    }
}

// Puffs that roll along the floor towards -x and thin out from below.
static void dust(cairo_t *cr, double t) {
    cairo_push_group(cr);
    for (int coat = 0; coat < 3; coat++)
        for (int i = 0; i < 6; i++) {
            double radius = (5 + i * 2.2 + 5 * noise_hash(i, 68)) * (0.55 + 0.65 * out_fast(t));
            double x = -(8 + i * 14) * (0.35 + 0.65 * out_fast(t));
            double y = -radius * 0.7 - t * i * 3 * noise_hash(i, 69);
            double size = (double[]){1, 0.78, t * 1.15}[coat] * radius;
            cairo_set_operator(cr, coat == 2 ? CAIRO_OPERATOR_CLEAR : CAIRO_OPERATOR_OVER);
            brush_color(cr, coat ? DUST : 0x8a6a8c, 1);
            brush_oval(cr, x + (coat == 2) * radius * 0.3,
                       y + (double[]){0, -0.2, 0.3}[coat] * radius, size * 1.15, size);
            cairo_fill(cr);
        }
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, 0.7 - 0.4 * t);
}

static void land(cairo_t *cr, double t) {
    for (int side = -1; side <= 1; side += 2) {
        cairo_save(cr);
        cairo_scale(cr, side, 0.75);
        cairo_translate(cr, -22, 0);
        dust(cr, t);
        cairo_restore(cr);
    }
}

static void quake(cairo_t *cr, double t) {
    ring(cr, t, 125, 17, 0xffe0c0);
    land(cr, t);
    cairo_rotate(cr, -M_PI / 2);
    spray(cr, t, (Spray){9, 2.2, 85, 2.5, DUST});
}

static void shadow(cairo_t *cr, double t) {
    (void)t;
    for (int i = 0; i < 8; i++) {
        brush_color(cr, 0x0a0616, 0.13);
        brush_oval(cr, 0, 0, 88 - i * 5, 16 - i * 1.2);
        cairo_fill(cr);
    }
}

static void leaf(cairo_t *cr, double t) {
    cairo_rotate(cr, t * 2 * M_PI);
    brush_color(cr, t < 0.5 ? 0xd8605c : 0xa83c50, 1);
    sliver(cr, 0, -6, 6, 1 + 2.2 * fabs(cos(t * 2 * M_PI)), 0.4);
}

static void projectile(cairo_t *cr, double t) {
    brush_glow(cr, 0, 0, 62, 50, tint_of(AZURE, 1));
    for (int i = 0; i < 7; i++) {
        brush_color(cr, i % 2 ? ICE : AZURE, 0.9);
        sliver(cr, M_PI + (i - 3) * 0.11, -10, 70 + 22 * sin(i * 2.1 + t * 2 * M_PI), 9, 0.3);
    }
    brush_color(cr, WHITE, 1);
    brush_oval(cr, 0, 0, 21, 16);
    cairo_fill(cr);
}

static const Effect effects[] = {
    {"spark", spark, 0.9, 5, 38, 0.75},
    {"spark_heavy", spark_heavy, 1.35, 6, 45, 0.75},
    {"slash", slash, 0.95, 5, 38, 0.75},
    {"slash_heavy", slash_heavy, 1.4, 6, 45, 0.75},
    {"pierce", pierce, 0.9, 5, 38, 0.75},
    {"pierce_heavy", pierce_heavy, 1.35, 6, 45, 0.75},
    {"blunt", blunt, 0.9, 5, 38, 0.75},
    {"blunt_heavy", blunt_heavy, 1.3, 6, 45, 0.75},
    {"soul", soul, 1, 5, 38, 0.75},
    {"soul_heavy", soul, 1.5, 6, 45, 0.75},
    {"block", block, 1, 5, 38, 0.75},
    {"counter", counter, 1, 5, 45, 0.75},
    {"clash", clash, 1, 5, 45, 0.75},
    {"guard_break", guard_break, 1, 6, 55, 0.75},
    {"switch", weapon_switch, 0.9, 5, 38, 0.75},
    {"charge", charge, 0.9, 5, 38, 0.75},
    {"aura", aura, 1, 6, 55, 0.9},
    {"dust", dust, 1, 8, 45, 0.9},
    {"land", land, 0.85, 8, 38, 0.9},
    {"quake", quake, 1.6, 8, 50, 0.9},
    {"shadow", shadow, 1, 1, 100, 1},
    {"leaf", leaf, 1, 12, 110, 1},
    {"projectile", projectile, 1, 6, 50, 1},
};

void bake_effects(void) {
    enum { REACH = 330 };
    AtlasCel *cels = NULL;
    for (const Effect *effect = effects; effect < effects + sizeof effects / sizeof *effects;
         effect++)
        for (int i = 0; i < effect->cels; i++) {
            cairo_t *cr = brush_open((Area){-REACH, -REACH, 2 * REACH, 2 * REACH});
            cairo_scale(cr, effect->scale, effect->scale);
            effect->paint(cr, effect->end * i / effect->cels);
            AtlasCel cel = atlas_trim(cr, REACH, REACH, effect->name);
            cel.ms = effect->cel_ms;
            arrput(cels, cel);
        }
    atlas_write(cels, (int)arrlen(cels), "assets/effects", "effects");
    arrfree(cels);
}
