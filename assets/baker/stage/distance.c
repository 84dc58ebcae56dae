// The sky and the mountains.
#include "assets/baker/stage/scenery.h"

#include <math.h>
#include <stddef.h>

enum { SUN_RADIUS = 132 };

static double sun_distance(double x, double y) {
    return hypot(x - SUN_X, y - SUN_Y);
}

static Tint sky_shader(double x, double y, const void *data) {
    (void)data;
    static const Stop dusk[] = {{-30, 0x0e0f2c}, {90, 0x201a47},  {190, 0x45285f},
                                {280, 0x83406c}, {350, 0xc2616a}, {430, 0xee9a6c}};
    Tint sky = tint_ramp(dusk, 6, y - x * x / 7000 + 14);
    double distance = sun_distance(x, y);
    sky = tint_lit(sky, 0xff7a40, 0.5 * exp(-fmax(0, distance - SUN_RADIUS) / 95));
    Tint disc = tint_mix(tint_of(0xfff0c8, 1), tint_of(0xff9a62, 1),
                         ease(SUN_Y - SUN_RADIUS * 1.1, SUN_Y + SUN_RADIUS, y));
    return tint_mix(sky, disc, ease(SUN_RADIUS + 1, SUN_RADIUS - 1, distance));
}

static double cloud_density(double x, double y) {
    double drift = y + fabs(x) * 0.05 + 16 * noise_layered(x / 90, y / 50, 4);
    double clear_sun = 0.13 * ease(260, 60, sun_distance(x, y + 40));
    return noise_layered(x / 420 + 7.3, drift / 36 + 2.2, 4) - clear_sun - 0.12 * ease(150, 0, y);
}

// The sun is below the clouds, so a cloud is bright where it thins out downwards.
static Tint cloud_shader(double x, double y, const void *data) {
    (void)data;
    static const Stop shade[] = {{0, 0x1c1840}, {160, 0x3c245a}, {300, 0x7c3b68}, {420, 0xb55868}};
    static const Stop light[] = {{0, 0x4a2f68}, {140, 0xa8507a}, {260, 0xf58a72}, {420, 0xffc088}};
    double density = cloud_density(x, y);
    double underside = ease(0.0, 0.085, density - cloud_density(x, y + 6));
    double near_sun = exp(-fabs(x - SUN_X) / 620);
    Tint cloud = tint_mix(tint_ramp(shade, 4, y + 60 * near_sun - 40), tint_ramp(light, 4, y),
                          underside * (0.25 + 0.75 * near_sun));
    cloud.a = 0.88 * ease(0.515, 0.56, density);
    return cloud;
}

static void paint_birds(cairo_t *cr) {
    brush_color(cr, 0x351d48, 0.85);
    for (int i = 0; i < 7; i++) {
        double x = 170 + i * 21 + 26 * noise_hash(i, 1), y = 232 - i * 7 + 34 * noise_hash(i, 2);
        double span = 4 + 4 * noise_hash(i, 3), lift = span * (0.1 + 0.6 * noise_hash(i, 4));
        double wings[] = {x - span, y - lift, x, y - 0.6, x + span, y - lift - 1, x, y + 1.8};
        brush_polygon(cr, wings, 4);
    }
}

void paint_sky(cairo_t *cr) {
    brush_shade(cr, sky_shader, NULL);
    for (int i = 0; i < 190; i++) {
        double y = -20 + 240 * noise_hash(i, 11);
        brush_color(cr, 0xe8e0ff, noise_hash(i, 12) * ease(230, 0, y));
        double radius = 0.5 + 0.9 * pow(noise_hash(i, 13), 4);
        brush_oval(cr, (noise_hash(i, 10) - 0.5) * 1340, y, radius, radius);
        cairo_fill(cr);
    }
    brush_shade(cr, cloud_shader, NULL);
    paint_birds(cr);
}

typedef struct {
    double base_y, height, period, seed;
    double valley; // how much of the height is cut away in front of the sun
    double mist_y;
    uint32_t rock, lit, mist;
} Ridge;

static double creased(double x, double y, int octaves) {
    double sum = 0;
    for (int i = 0; i < octaves; i++) {
        double size = pow(2.1, i);
        sum += (1 - fabs(2 * noise_smooth(x * size + i * 3.1, y * size) - 1)) / pow(2.2, i);
    }
    return sum / 1.8;
}

static double ridge_top(const Ridge *ridge, double x) {
    double rise = pow(creased(x / ridge->period + ridge->seed, ridge->seed, 6), 1.6);
    return ridge->base_y - ridge->height * rise * (1 - ridge->valley * ease(520, 40, fabs(x)));
}

static Tint ridge_shader(double x, double y, const void *data) {
    const Ridge *ridge = data;
    double depth = y - ridge_top(ridge, x);
    if (depth < -1)
        return (Tint){0};
    // Spurs wander down from the skyline; the slopes that face the sun catch its light.
    double spur = x + depth * 2.4 * (noise_layered(x / 70 + ridge->seed, y / 34, 4) - 0.5);
    double slope = (ridge_top(ridge, spur - 7) - ridge_top(ridge, spur + 7)) / 14;
    double facing = ease(0.04, 0.16, x > SUN_X ? slope : -slope) * ease(10, 150, fabs(x - SUN_X));
    double near_sun = exp(-fabs(x - SUN_X) / 420);
    Tint rock = tint_mix(tint_of(ridge->rock, 1), tint_of(ridge->lit, 1),
                         facing * 0.6 * ease(110, 0, depth) + 0.5 * ease(3, 0, depth) * near_sun);
    double wisps = 60 * (noise_layered(x / 210 + ridge->seed, y / 20, 4) - 0.5);
    rock =
        tint_mix(rock, tint_of(ridge->mist, 1), ease(ridge->mist_y - 90, ridge->mist_y, y + wisps));
    rock = tint_lit(rock, 0xff7040, 0.2 * exp(-sun_distance(x, y) / 210));
    rock.a = ease(-0.8, 0.8, depth);
    return rock;
}

void paint_peaks(cairo_t *cr) {
    static const Ridge far = {418, 215, 260, 3.4, 0.72, 430, 0x593669, 0xb05f78, 0x9c5673};
    static const Ridge near = {446, 150, 220, 9.7, 0.6, 475, 0x432b5d, 0x85496f, 0x784670};
    brush_shade(cr, ridge_shader, &far);
    brush_shade(cr, ridge_shader, &near);
}

static Tint valley_mist_shader(double x, double y, const void *data) {
    (void)data;
    double wisps = 70 * (noise_layered(x / 190, y / 17, 4) - 0.5);
    Tint mist = tint_of(0x5c3d6a, 0.92 * ease(440, 530, y + wisps));
    return tint_lit(mist, 0xff7040, 0.16 * exp(-fabs(x - SUN_X) / 260));
}

void paint_hills(cairo_t *cr) {
    static const Ridge hills = {490, 135, 300, 21.2, 0.62, 600, 0x2d214b, 0x4a2f58, 0x3c2a56};
    brush_color(cr, 0x2f224d, 1);
    for (int i = 0; i < 520; i++) {
        double x = (noise_hash(i, 20) - 0.5) * 1500;
        if (noise_smooth(x / 60, 4) > 0.3)
            shape_fir(cr, x, ridge_top(&hills, x) + 7, 12 + 17 * noise_hash(i, 21));
    }
    shape_pagoda(cr, -345, ridge_top(&hills, -345) + 6, 0.24, 3);
    brush_shade(cr, ridge_shader, &hills);
    cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
    brush_shade(cr, valley_mist_shader, NULL);
}
