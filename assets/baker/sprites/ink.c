#include "assets/baker/sprites/ink.h"

#include <assert.h>
#include <stdlib.h>

enum { MAX_KNOTS = 64 };

static const Vec TO_LIGHT = {0.62, 0.78};
static const double OUTLINE_WIDTH = 2.3, RIM_WIDTH = 1.7, CAST_LENGTH = 0.7;

const Material COAT = {0x8fe6ff, 0x22a3e8, 0x1762b8};
const Material NAVY = {0x4a7cc4, 0x24468a, 0x182c5e};
const Material SCARF = {0xff8a98, 0xf02a50, 0xa51442};
const Material SKIN = {0xffe6c4, 0xf5b788, 0xcc7e58};
const Material HAIR = {0xffffff, 0xf4f1f8, 0xb7abce};
const Material LINEN = {0xfffdf4, 0xece2d2, 0xaf9fb4};
const Material LEATHER = {0x8d7f9f, 0x4a3e5e, 0x2e253e};
const Material GOLD = {0xfff4b8, 0xf5bd42, 0xb5722a};
const Material STEEL = {0xffffff, 0xe2e2ee, 0x9891b0};
const Material IRON = {0xd9d3e6, 0x8c85a0, 0x574d6e};
const Material WOOD = {0xe8a868, 0xb0662f, 0x743c1f};

Frame frame_at(Vec origin, double up) {
    return (Frame){origin, up, 1, 1, 0};
}

Frame frame_scaled(Frame frame, double width, double height) {
    frame.width *= width;
    frame.height *= height;
    return frame;
}

Frame frame_moved(Frame frame, double x, double y) {
    frame.origin = frame_point(frame, x, y);
    frame.up += frame.curl * y * frame.height;
    return frame;
}

Vec frame_point(Frame frame, double x, double y) {
    double along = y * frame.height, turn = frame.curl * along, half = radians(turn) / 2;
    double chord = fabs(half) < 1e-6 ? along : along * sin(half) / half;
    Vec spine = vec_step(frame.origin, frame.up + turn / 2, chord);
    return vec_step(spine, frame.up + turn - 90, x * frame.width);
}

void ink_colour(cairo_t *cr, uint32_t rgb, double alpha) {
    cairo_set_source_rgba(cr, (rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0,
                          alpha);
}

static Vec handle(const Knot *knots, int count, int i, bool closed, double reach) {
    if (knots[i].corner || (!closed && (i == 0 || i == count - 1)))
        return knots[i].at;
    double heading = vec_heading(knots[(i + count - 1) % count].at, knots[(i + 1) % count].at);
    return vec_step(knots[i].at, heading, reach);
}

void ink_curve(cairo_t *cr, const Knot *knots, int count, bool closed) {
    assert(count > 1);
    cairo_move_to(cr, knots[0].at.x, knots[0].at.y);
    for (int i = 0; i < (closed ? count : count - 1); i++) {
        int next = (i + 1) % count;
        double reach = vec_distance(knots[i].at, knots[next].at) * 0.35;
        Vec a = handle(knots, count, i, closed, reach);
        Vec b = handle(knots, count, next, closed, -reach);
        cairo_curve_to(cr, a.x, a.y, b.x, b.y, knots[next].at.x, knots[next].at.y);
    }
    if (closed)
        cairo_close_path(cr);
}

static void trace(cairo_t *cr, Frame frame, const char *shape, bool closed) {
    Knot knots[MAX_KNOTS];
    int count = 0;
    while (*shape) {
        char *end;
        double x = strtod(shape, &end);
        assert(*end == ',' && count < MAX_KNOTS);
        double y = strtod(end + 1, &end);
        knots[count++] = (Knot){frame_point(frame, x, y), *end == '!'};
        shape = end + (*end == '!');
        if (*shape != ' ') {
            ink_curve(cr, knots, count, closed);
            count = 0;
            shape += *shape == '|';
        }
    }
}

void ink_trace(cairo_t *cr, Frame frame, const char *shape) {
    trace(cr, frame, shape, true);
}

static void shift_to_light(cairo_t *cr, const cairo_path_t *path, double distance) {
    cairo_save(cr);
    cairo_translate(cr, TO_LIGHT.x * distance, TO_LIGHT.y * distance);
    cairo_new_path(cr);
    cairo_append_path(cr, path);
    cairo_restore(cr);
}

void ink_begin(cairo_t *cr, const Material *material, double depth) {
    cairo_path_t *path = cairo_copy_path(cr);
    cairo_save(cr);
    shift_to_light(cr, path, -1.5 - depth * CAST_LENGTH);
    cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
    ink_colour(cr, 0x201028, 0.24);
    cairo_fill(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);

    shift_to_light(cr, path, 0);
    ink_colour(cr, INK_OUTLINE, 1);
    cairo_set_line_width(cr, OUTLINE_WIDTH);
    cairo_stroke_preserve(cr);
    ink_colour(cr, material->light, 1);
    cairo_fill_preserve(cr);
    cairo_clip(cr);

    cairo_save(cr);
    shift_to_light(cr, path, -fmin(RIM_WIDTH, depth * 0.6));
    ink_colour(cr, material->shade, 1);
    cairo_fill_preserve(cr);
    cairo_clip(cr);
    shift_to_light(cr, path, depth);
    ink_colour(cr, material->base, 1);
    cairo_fill(cr);
    cairo_restore(cr);
    cairo_path_destroy(path);
}

void ink_end(cairo_t *cr) {
    cairo_restore(cr);
}

void ink_part(cairo_t *cr, Frame frame, const char *shape, const Material *material, double depth) {
    ink_trace(cr, frame, shape);
    ink_begin(cr, material, depth);
    ink_end(cr);
}

void ink_fill(cairo_t *cr, Frame frame, const char *shape, uint32_t rgb) {
    ink_trace(cr, frame, shape);
    ink_colour(cr, rgb, 1);
    cairo_fill(cr);
}

void ink_line(cairo_t *cr, Frame frame, const char *shape, uint32_t rgb, double width) {
    trace(cr, frame, shape, false);
    ink_colour(cr, rgb, 1);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

void ink_stud(cairo_t *cr, Vec centre, double radius, const Material *material) {
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * M_PI);
    ink_begin(cr, material, radius * 0.5);
    ink_end(cr);
}
