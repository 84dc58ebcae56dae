// Each row is sampled into a working row, unless the image's own will do, and then blended.
#include "game/ui/painter.h"
#include "game/ui/pixels.h"

// Places in the image are fixed-point, with this many steps to a pixel.
enum { ONE = 1 << 16 };

typedef struct {
    int32_t start, step; // of the centres of the pixels shown
    int size;            // of the part of the image
} Axis;

static Axis axis_of(int size, float place, float extent, int first_shown, bool flip) {
    const double step = fmin((double)size / extent, size);
    const double start = fmin(fmax((first_shown + 0.5 - place) * step, 0), size);
    return flip ? (Axis){(int32_t)((size - start) * ONE), (int32_t)(-step * ONE), size}
                : (Axis){(int32_t)(start * ONE), (int32_t)(step * ONE), size};
}

static int32_t held(int32_t at, int size) {
    return SDL_clamp(at, 0, (size - 1) * ONE);
}

static void sample_nearest(uint32_t *out, const uint32_t *line, Axis x, int count) {
    for (int i = 0; i < count; i++) {
        out[i] = line[held(x.start + i * x.step, x.size) / ONE];
    }
}

static void mix_lines(uint32_t *out, const uint32_t *upper, const uint32_t *lower, int from, int to,
                      uint32_t share) {
    int x = from;
    for (; x + 4 <= to; x += 4) {
        quad_store(out + x, quad_mix(quad_load(upper + x), quad_load(lower + x), quad_of(share)));
    }
    for (; x < to; x++) {
        out[x] = quad_mix(quad_of(upper[x]), quad_of(lower[x]), quad_of(share))[0];
    }
}

static void sample_linear(Painter *painter, const uint32_t *upper, const uint32_t *lower,
                          uint32_t share, Axis x, int count) {
    const int32_t start = x.start - ONE / 2;
    const int first = held(start, x.size) / ONE;
    const int last = held(start + (count - 1) * x.step, x.size) / ONE;
    uint32_t *line = painter->source_row;
    mix_lines(line, upper, lower, SDL_min(first, last), SDL_min(SDL_max(first, last) + 2, x.size),
              share);
    line[x.size] = 0; // read beside the last pixel, with a share of nothing
    for (int i = 0; i < count; i += 4) {
        uint32_t at[4];
        for (int k = 0; k < 4; k++) {
            at[k] = (uint32_t)held(start + SDL_min(i + k, count) * x.step, x.size);
        }
        const uint32_t *const p[4] = {line + at[0] / ONE, line + at[1] / ONE, line + at[2] / ONE,
                                      line + at[3] / ONE};
        quad_store(painter->row + i, quad_mix((Quad){p[0][0], p[1][0], p[2][0], p[3][0]},
                                              (Quad){p[0][1], p[1][1], p[2][1], p[3][1]},
                                              (Quad){at[0], at[1], at[2], at[3]} >> 8 & 0xFF));
    }
}

typedef struct {
    Quad even, odd;
    bool tinted, additive;
} Blend;

static Blend blend_of(ImageStyle style) {
    const uint32_t tint = pixel_from_color(style.tint);
    return (Blend){quad_of((tint & 0xFF00FFU) + 0x10001U),
                   quad_of((tint >> 8 & 0xFF00FFU) + 0x10001U), style.tint != 0xFFFFFFFFU,
                   style.additive};
}

static inline Quad blend_quad(Quad below, Quad above, Blend blend) {
    if (blend.tinted) {
        above = quad_multiply(above, blend.even, blend.odd);
    }
    return blend.additive ? quad_add(below, above) : quad_over(below, above);
}

static void blend_row(uint32_t *out, const uint32_t *pixels, int count, Blend blend) {
    int x = 0;
    for (; x + 4 <= count; x += 4) {
        uint64_t halves[2];
        memcpy(halves, pixels + x, sizeof halves);
        if (halves[0] | halves[1]) {
            quad_store(out + x, blend_quad(quad_load(out + x), quad_load(pixels + x), blend));
        }
    }
    for (; x < count; x++) {
        out[x] = blend_quad(quad_of(out[x]), quad_of(pixels[x]), blend)[0];
    }
}

static int nearest_whole(float value, int low, int high) {
    return (int)SDL_clamp(value + 0.5F, (float)low, (float)high);
}

void painter_software_image(Painter *painter, Image *image, SDL_Rect part, Rect place,
                            ImageStyle style) {
    const SDL_Rect clip = painter->clip;
    const int left = nearest_whole(place.x, clip.x, clip.x + clip.w);
    const int count = nearest_whole(place.x + place.w, left, clip.x + clip.w) - left;
    const int top = nearest_whole(place.y, clip.y, clip.y + clip.h);
    const int bottom = nearest_whole(place.y + place.h, top, clip.y + clip.h);
    const Axis x = axis_of(part.w, place.x, place.w, left, style.flip);
    const Axis y = axis_of(part.h, place.y, place.h, top, false);
    const bool unscaled = place.w == (float)part.w && place.h == (float)part.h;
    const Blend blend = blend_of(style);
    const SDL_Surface *target = painter->frame.pixels;
    const uint32_t *origin = image->pixels + (ptrdiff_t)part.y * image->width + part.x;
    for (int row = top; row < bottom && count > 0; row++) {
        const bool smooth = !unscaled && !style.nearest;
        const int32_t at = held(y.start + (row - top) * y.step - (smooth ? ONE / 2 : 0), y.size);
        const uint32_t *line = origin + (ptrdiff_t)(at / ONE) * image->width;
        const uint32_t *pixels = painter->row;
        if (smooth) {
            sample_linear(painter, line, at % ONE ? line + image->width : line,
                          (uint32_t)at >> 8 & 0xFFU, x, count);
        } else if (unscaled && !style.flip) {
            pixels = line + x.start / ONE;
        } else {
            sample_nearest(painter->row, line, x, count);
        }
        uint32_t *out = (uint32_t *)target->pixels + (ptrdiff_t)row * (target->pitch / 4) + left;
        if (image->opaque && !blend.tinted && !blend.additive) {
            memcpy(out, pixels, (size_t)count * sizeof *out);
        } else {
            blend_row(out, pixels, count, blend);
        }
    }
}
