#include "game/ui/painter.h"
#include "game/ui/pixels.h"

// A shape's edges are found on this many lines through each row of pixels.
enum { SUBROWS = 4 };

// Plain comparisons: fminf and floorf are library calls here, in the innermost loops.
static float lesser(float a, float b) {
    return a < b ? a : b;
}

static float greater(float a, float b) {
    return a > b ? a : b;
}

// The whole part of `value`, held within `low` to `high`, which are not negative.
static int within(float value, int low, int high) {
    return (int)lesser(greater(value, (float)low), (float)high);
}

static uint32_t *row_at(const Painter *painter, int y) {
    const SDL_Surface *pixels = painter->frame.pixels;
    return (uint32_t *)pixels->pixels + (ptrdiff_t)y * (pixels->pitch / 4);
}

static void fill_span(uint32_t *row, int from, int to, uint32_t pixel) {
    int x = from;
    if (pixel >> 24 == 255) {
        for (; x + 4 <= to; x += 4) {
            quad_store(row + x, quad_of(pixel));
        }
    }
    for (; x + 4 <= to; x += 4) {
        quad_store(row + x, quad_over(quad_load(row + x), quad_of(pixel)));
    }
    for (; x < to; x++) {
        row[x] = pixel_over(row[x], pixel);
    }
}

static void blend_span(uint32_t *row, int from, int to, const uint32_t *pixels) {
    int x = from;
    for (; x + 4 <= to; x += 4) {
        quad_store(row + x, quad_over(quad_load(row + x), quad_load(pixels + x)));
    }
    for (; x < to; x++) {
        row[x] = pixel_over(row[x], pixels[x]);
    }
}

static uint32_t pixel_along(Gradient fill, int at, float start, float length) {
    const bool flat = fill.from == fill.to;
    return pixel_from_color(
        flat ? fill.from : color_mix(fill.from, fill.to, ((float)at + 0.5F - start) / length));
}

// A gradient that runs across is the same on every row, and so is worked out once.
static void prepare_across(Painter *painter, Gradient fill, Rect bounds) {
    const SDL_Rect clip = painter->clip;
    const int end = within(bounds.x + bounds.w + 1, clip.x, clip.x + clip.w);
    for (int x = within(bounds.x, clip.x, clip.x + clip.w); fill.across && x < end; x++) {
        painter->row[x] = pixel_along(fill, x, bounds.x, bounds.w);
    }
}

static void paint_span(Painter *painter, int y, int from, int to, Gradient fill, uint32_t pixel) {
    if (fill.across) {
        blend_span(row_at(painter, y), from, to, painter->row);
    } else {
        fill_span(row_at(painter, y), from, to, pixel);
    }
}

static void paint_rect(Painter *painter, SDL_Rect rect, Gradient fill) {
    const Rect bounds = {(float)rect.x, (float)rect.y, (float)rect.w, (float)rect.h};
    SDL_Rect shown;
    if (!SDL_IntersectRect(&rect, &painter->clip, &shown)) {
        return;
    }
    prepare_across(painter, fill, bounds);
    for (int y = shown.y; y < shown.y + shown.h; y++) {
        paint_span(painter, y, shown.x, shown.x + shown.w, fill,
                   pixel_along(fill, y, bounds.y, bounds.h));
    }
}

// Widens each subrow's span to where the edge crosses it.
static void trace_edge(Painter *painter, Point a, Point b, int top, int bottom) {
    const Point upper = a.y < b.y ? a : b;
    const Point lower = a.y < b.y ? b : a;
    const int first = within(upper.y * SUBROWS + 0.5F, top * SUBROWS, bottom * SUBROWS);
    const int end = within(lower.y * SUBROWS + 0.5F, top * SUBROWS, bottom * SUBROWS);
    const float slope = first < end ? (lower.x - upper.x) / (lower.y - upper.y) : 0;
    for (int i = first; i < end; i++) {
        const float x = upper.x + (((float)i + 0.5F) / SUBROWS - upper.y) * slope;
        painter->left[i] = lesser(painter->left[i], x);
        painter->right[i] = greater(painter->right[i], x);
    }
}

static void paint_fringe(Painter *painter, int y, int from, int to, Gradient fill, uint32_t pixel) {
    const float *left = painter->left + y * SUBROWS;
    const float *right = painter->right + y * SUBROWS;
    uint32_t *row = row_at(painter, y);
    for (int x = from; x < to; x++) {
        float covered = 0;
        for (int i = 0; i < SUBROWS; i++) {
            covered += greater(lesser(right[i], (float)x + 1) - greater(left[i], (float)x), 0);
        }
        const uint32_t share = (uint32_t)(covered * 256 / SUBROWS);
        row[x] = pixel_over(row[x], pixel_scale(fill.across ? painter->row[x] : pixel, share));
    }
}

static void paint_traced_row(Painter *painter, int y, Gradient fill, uint32_t pixel) {
    const float *left = painter->left + y * SUBROWS;
    const float *right = painter->right + y * SUBROWS;
    float outer[2] = {left[0], right[0]};
    float inner[2] = {left[0], right[0]};
    for (int i = 1; i < SUBROWS; i++) {
        outer[0] = lesser(outer[0], left[i]);
        outer[1] = greater(outer[1], right[i]);
        inner[0] = greater(inner[0], left[i]);
        inner[1] = lesser(inner[1], right[i]);
    }
    const float round_up = 0.998F;
    const int clip_end = painter->clip.x + painter->clip.w;
    const int start = within(outer[0], painter->clip.x, clip_end);
    const int end = within(outer[1] + round_up, start, clip_end);
    const int solid_start = within(inner[0] + round_up, start, end);
    const int solid_end = within(inner[1], solid_start, end);
    paint_fringe(painter, y, start, solid_start, fill, pixel);
    paint_span(painter, y, solid_start, solid_end, fill, pixel);
    paint_fringe(painter, y, solid_end, end, fill, pixel);
}

static void paint_convex(Painter *painter, const Point *points, int count, Rect bounds,
                         Gradient fill) {
    const SDL_Rect clip = painter->clip;
    const int top = within(bounds.y, clip.y, clip.y + clip.h);
    const int bottom = within(bounds.y + bounds.h + 1, top, clip.y + clip.h);
    for (int i = top * SUBROWS; i < bottom * SUBROWS; i++) {
        painter->left[i] = INFINITY;
        painter->right[i] = -INFINITY;
    }
    for (int i = 0; i < count; i++) {
        trace_edge(painter, points[i], points[i + 1 < count ? i + 1 : 0], top, bottom);
    }
    prepare_across(painter, fill, bounds);
    for (int y = top; y < bottom; y++) {
        paint_traced_row(painter, y, fill, pixel_along(fill, y, bounds.y, bounds.h));
    }
}

// Which side of a joint's line a pixel is on. Two segments that meet ask this with the same
// numbers, so each pixel goes to just one, and a translucent line shows no beads.
static bool is_past(Point point, Point joint, float x, float y) {
    return (y - point.y) * joint.x >= (x - point.x) * joint.y;
}

static void paint_segment(Painter *painter, const Point ends[2], const Point joints[2], float reach,
                          uint32_t pixel) {
    const SDL_Rect clip = painter->clip;
    const Point a = ends[0];
    const Point b = ends[1];
    const Point pad = {reach * greater(fabsf(joints[0].x), fabsf(joints[1].x)),
                       reach * greater(fabsf(joints[0].y), fabsf(joints[1].y))};
    const int left = within(lesser(a.x, b.x) - pad.x + 0.5F, clip.x, clip.x + clip.w);
    const int right = within(greater(a.x, b.x) + pad.x + 0.501F, left, clip.x + clip.w);
    const int top = within(lesser(a.y, b.y) - pad.y + 0.499F, clip.y, clip.y + clip.h);
    const int bottom = within(greater(a.y, b.y) + pad.y + 0.501F, top, clip.y + clip.h);
    const float length = sqrtf((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
    const Point normal = {(b.y - a.y) / length, (a.x - b.x) / length};
    const bool level = fabsf(normal.x) < 1e-3F;
    const float run = level ? 0 : -normal.y / normal.x;
    const float half_span = level ? INFINITY : reach / fabsf(normal.x);
    for (int y = top; y < bottom && left < right; y++) {
        const float row_y = (float)y + 0.5F;
        const float middle = a.x + (row_y - a.y) * run;
        const int end = within(middle + half_span + 0.5F, left, right);
        uint32_t *row = row_at(painter, y);
        for (int x = within(middle - half_span + 0.5F, left, right); x < end; x++) {
            const float at = (float)x + 0.5F;
            if (is_past(a, joints[0], at, row_y) && !is_past(b, joints[1], at, row_y)) {
                const float distance = fabsf((at - a.x) * normal.x + (row_y - a.y) * normal.y);
                const uint32_t share = (uint32_t)(unit_clamp(reach - distance) * 256);
                row[x] = pixel_over(row[x], pixel_scale(pixel, share));
            }
        }
    }
}

static void paint_stroke(Painter *painter, const Point *points, const Point *joints, int count,
                         float width, Color color) {
    for (int i = 0; i + 1 < count; i++) {
        paint_segment(painter, points + i, joints + i, (width + 1) / 2, pixel_from_color(color));
    }
}

const PainterOps painter_software = {paint_rect, paint_convex, paint_stroke,
                                     painter_software_image};
