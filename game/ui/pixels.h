// Arithmetic on premultiplied ARGB pixels, singly and four at a time. Shares run from 0 to 256.
#pragma once

#include <string.h>

#include "game/ui/geometry.h"

// GCC's and Clang's vector types, which become SSE2 or NEON.
typedef uint32_t Quad __attribute__((vector_size(16)));
typedef uint16_t QuadLanes __attribute__((vector_size(16)));
typedef uint8_t QuadBytes __attribute__((vector_size(16)));

static inline uint32_t pixel_scale(uint32_t pixel, uint32_t share) {
    return ((pixel & 0xFF00FFU) * share >> 8 & 0xFF00FFU) |
           ((pixel >> 8 & 0xFF00FFU) * share & 0xFF00FF00U);
}

static inline uint32_t pixel_over(uint32_t below, uint32_t above) {
    return above + pixel_scale(below, 256 - (above >> 24));
}

static inline uint32_t pixel_from_color(Color color) {
    return pixel_scale(color >> 8 | 0xFF000000U, (color & 0xFFU) + 1);
}

static inline Quad quad_of(uint32_t pixel) {
    return (Quad){pixel, pixel, pixel, pixel};
}

static inline Quad quad_load(const uint32_t *pixels) {
    Quad quad;
    memcpy(&quad, pixels, sizeof quad);
    return quad;
}

static inline void quad_store(uint32_t *pixels, Quad quad) {
    memcpy(pixels, &quad, sizeof quad);
}

// `even` holds the shares of red and blue, `odd` those of alpha and green.
static inline Quad quad_multiply(Quad quad, Quad even, Quad odd) {
    const QuadLanes lanes = (QuadLanes)quad;
    return (Quad)((lanes & 0xFF) * (QuadLanes)even >> 8 | ((lanes >> 8) * (QuadLanes)odd & 0xFF00));
}

static inline Quad quad_mix(Quad from, Quad to, Quad shares) {
    const QuadLanes k = (QuadLanes)(shares | shares << 16);
    const QuadLanes a = (QuadLanes)from;
    const QuadLanes b = (QuadLanes)to;
    return (Quad)(((a & 0xFF) * (256 - k) + (b & 0xFF) * k) >> 8 |
                  (((a >> 8) * (256 - k) + (b >> 8) * k) & 0xFF00));
}

static inline Quad quad_over(Quad below, Quad above) {
    const Quad kept = 256 - (above >> 24);
    return above + quad_multiply(below, kept | kept << 16, kept | kept << 16);
}

static inline Quad quad_add(Quad below, Quad above) {
    const QuadBytes sum = (QuadBytes)below + (QuadBytes)above;
    return (Quad)(sum | (QuadBytes)(sum < (QuadBytes)below));
}
