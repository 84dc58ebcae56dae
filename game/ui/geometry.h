// Points, rectangles and colours. x runs right and y down.
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    float x, y;
} Point;

typedef struct {
    float x, y, w, h;
} Rect;

// 0xRRGGBBAA. Zero draws nothing.
typedef uint32_t Color;

static inline Point rect_center(Rect rect) {
    return (Point){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

static inline bool rect_contains(Rect rect, Point point) {
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y &&
           point.y < rect.y + rect.h;
}

static inline bool rect_overlaps(Rect a, Rect b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

// Smaller by that much on each side; negative amounts grow it.
static inline Rect rect_inset(Rect rect, float x, float y) {
    return (Rect){rect.x + x, rect.y + y, rect.w - 2 * x, rect.h - 2 * y};
}

static inline Rect rect_centered(Rect within, float w, float h) {
    return (Rect){within.x + (within.w - w) / 2, within.y + (within.h - h) / 2, w, h};
}

// Layout by cutting: each takes a strip off one side of `rest` and returns it.
static inline Rect rect_cut_left(Rect *rest, float w) {
    rest->x += w;
    rest->w -= w;
    return (Rect){rest->x - w, rest->y, w, rest->h};
}

static inline Rect rect_cut_right(Rect *rest, float w) {
    rest->w -= w;
    return (Rect){rest->x + rest->w, rest->y, w, rest->h};
}

static inline Rect rect_cut_top(Rect *rest, float h) {
    rest->y += h;
    rest->h -= h;
    return (Rect){rest->x, rest->y - h, rest->w, h};
}

static inline Rect rect_cut_bottom(Rect *rest, float h) {
    rest->h -= h;
    return (Rect){rest->x, rest->y + rest->h, rest->w, h};
}

// Within 0 to 1; not-a-number gives 0.
static inline float unit_clamp(float value) {
    return value > 0 ? (value < 1 ? value : 1) : 0;
}

// The colour with its opacity multiplied by `opacity`.
static inline Color color_fade(Color color, float opacity) {
    return (color & 0xFFFFFF00U) | (Color)((float)(color & 0xFFU) * unit_clamp(opacity) + 0.5F);
}

// `from` at 0, `to` at 1.
static inline Color color_mix(Color from, Color to, float share) {
    const uint32_t k = (uint32_t)(unit_clamp(share) * 256);
    const uint32_t even = (from & 0xFF00FFU) * (256 - k) + (to & 0xFF00FFU) * k;
    const uint32_t odd = (from >> 8 & 0xFF00FFU) * (256 - k) + (to >> 8 & 0xFF00FFU) * k;
    return (even >> 8 & 0xFF00FFU) | (odd & 0xFF00FF00U);
}
