// Plane geometry in pixels and degrees: x is forward, y is up, and angles turn from x towards y.
#pragma once

#include <math.h>

typedef struct {
    double x, y;
} Vec;

static inline double radians(double degrees) {
    return degrees * M_PI / 180;
}

static inline double lerp(double a, double b, double t) {
    return a + (b - a) * t;
}

static inline double clamp(double value, double low, double high) {
    return fmin(fmax(value, low), high);
}

static inline Vec vec_add(Vec a, Vec b) {
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_sub(Vec a, Vec b) {
    return (Vec){a.x - b.x, a.y - b.y};
}

static inline Vec vec_lerp(Vec a, Vec b, double t) {
    return (Vec){lerp(a.x, b.x, t), lerp(a.y, b.y, t)};
}

static inline double vec_distance(Vec a, Vec b) {
    return hypot(b.x - a.x, b.y - a.y);
}

static inline double vec_heading(Vec from, Vec to) {
    return atan2(to.y - from.y, to.x - from.x) * 180 / M_PI;
}

static inline Vec vec_step(Vec from, double heading, double distance) {
    return (Vec){from.x + cos(radians(heading)) * distance,
                 from.y + sin(radians(heading)) * distance};
}

static inline Vec vec_turn(Vec point, Vec centre, double degrees) {
    return vec_step(centre, vec_heading(centre, point) + degrees, vec_distance(centre, point));
}

// The heading `t` of the way from `a` to `b`, by the shorter way round.
static inline double heading_lerp(double a, double b, double t) {
    return a + remainder(b - a, 360) * t;
}
