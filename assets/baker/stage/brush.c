#include "assets/baker/stage/brush.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

Tint tint_of(uint32_t rgb, double alpha) {
    return (Tint){(rgb >> 16 & 255) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0, alpha};
}

static double unit(double value) {
    return fmin(1, fmax(0, value));
}

Tint tint_mix(Tint from, Tint to, double share) {
    double t = unit(share);
    return (Tint){from.r + (to.r - from.r) * t, from.g + (to.g - from.g) * t,
                  from.b + (to.b - from.b) * t, from.a + (to.a - from.a) * t};
}

Tint tint_lit(Tint base, uint32_t light, double strength) {
    Tint add = tint_of(light, 1);
    return (Tint){base.r + add.r * strength, base.g + add.g * strength, base.b + add.b * strength,
                  base.a};
}

Tint tint_ramp(const Stop *stops, int count, double at) {
    int i = 1;
    while (i < count - 1 && at > stops[i].at)
        i++;
    return tint_mix(tint_of(stops[i - 1].rgb, 1), tint_of(stops[i].rgb, 1),
                    (at - stops[i - 1].at) / (stops[i].at - stops[i - 1].at));
}

double ease(double from, double to, double at) {
    double t = unit((at - from) / (to - from));
    return t * t * (3 - 2 * t);
}

double noise_hash(int x, int y) {
    uint32_t h = (uint32_t)x * 0x9e3779b1U + (uint32_t)y * 0x85ebca77U + 0x1234567U;
    h = (h ^ h >> 15) * 0x2c1b3c6dU;
    h = (h ^ h >> 12) * 0x297a2d39U;
    return (h ^ h >> 15) / 4294967296.0;
}

double noise_smooth(double x, double y) {
    int column = (int)floor(x), row = (int)floor(y);
    double u = ease(0, 1, x - column), v = ease(0, 1, y - row);
    double top = noise_hash(column, row) * (1 - u) + noise_hash(column + 1, row) * u;
    double bottom = noise_hash(column, row + 1) * (1 - u) + noise_hash(column + 1, row + 1) * u;
    return top * (1 - v) + bottom * v;
}

double noise_layered(double x, double y, int octaves) {
    double sum = 0, total = 0;
    for (int i = 0; i < octaves; i++) {
        double size = pow(2.03, i);
        sum += noise_smooth(x * size + i * 17.3, y * size + i * 5.7) / size;
        total += 1 / size;
    }
    return sum / total;
}

cairo_t *brush_open(Area area) {
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, area.width, area.height);
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_translate(cr, -area.x, -area.y);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    return cr;
}

void brush_save(cairo_t *cr, const char *path) {
    if (cairo_surface_write_to_png(cairo_get_target(cr), path) != CAIRO_STATUS_SUCCESS) {
        fprintf(stderr, "%s: cannot write it; run the baker from the project's root\n", path);
        exit(1);
    }
    cairo_destroy(cr);
}

static uint32_t premultiplied(Tint tint) {
    double alpha = unit(tint.a) * 255;
    return (uint32_t)lround(alpha) << 24 | (uint32_t)lround(unit(tint.r) * alpha) << 16 |
           (uint32_t)lround(unit(tint.g) * alpha) << 8 | (uint32_t)lround(unit(tint.b) * alpha);
}

void brush_shade(cairo_t *cr, Tint (*shader)(double x, double y, const void *data),
                 const void *data) {
    int width = cairo_image_surface_get_width(cairo_get_target(cr));
    int height = cairo_image_surface_get_height(cairo_get_target(cr));
    cairo_surface_t *coat = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    uint32_t *pixels = (uint32_t *)cairo_image_surface_get_data(coat);
    for (int row = 0; row < height; row++)
        for (int column = 0; column < width; column++) {
            double x = column + 0.5, y = row + 0.5;
            cairo_device_to_user(cr, &x, &y);
            pixels[row * width + column] = premultiplied(shader(x, y, data));
        }
    cairo_surface_mark_dirty(coat);
    cairo_save(cr);
    cairo_identity_matrix(cr);
    cairo_set_source_surface(cr, coat, 0, 0);
    cairo_paint(cr);
    cairo_restore(cr);
    cairo_surface_destroy(coat);
}

void brush_color(cairo_t *cr, uint32_t rgb, double alpha) {
    Tint tint = tint_of(rgb, alpha);
    cairo_set_source_rgba(cr, tint.r, tint.g, tint.b, tint.a);
}

void brush_gradient(cairo_t *cr, double y0, Tint top, double y1, Tint bottom) {
    cairo_pattern_t *pattern = cairo_pattern_create_linear(0, y0, 0, y1);
    cairo_pattern_add_color_stop_rgba(pattern, 0, top.r, top.g, top.b, top.a);
    cairo_pattern_add_color_stop_rgba(pattern, 1, bottom.r, bottom.g, bottom.b, bottom.a);
    cairo_set_source(cr, pattern);
    cairo_pattern_destroy(pattern);
}

void brush_box(cairo_t *cr, double x, double y, double width, double height) {
    cairo_rectangle(cr, x, y, width, height);
    cairo_fill(cr);
}

void brush_oval(cairo_t *cr, double x, double y, double rx, double ry) {
    if (rx <= 0 || ry <= 0)
        return;
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, rx, ry);
    cairo_new_sub_path(cr);
    cairo_arc(cr, 0, 0, 1, 0, 2 * M_PI);
    cairo_restore(cr);
}

void brush_polygon(cairo_t *cr, const double *xy, int points) {
    cairo_new_sub_path(cr);
    for (int i = 0; i < points; i++)
        cairo_line_to(cr, xy[2 * i], xy[2 * i + 1]);
    cairo_fill(cr);
}

void brush_glow(cairo_t *cr, double x, double y, double rx, double ry, Tint tint) {
    enum { STEPS = 10 };
    cairo_pattern_t *pattern = cairo_pattern_create_radial(0, 0, 0, 0, 0, 1);
    for (int i = 0; i <= STEPS; i++) {
        double out = (double)i / STEPS;
        cairo_pattern_add_color_stop_rgba(pattern, out, tint.r, tint.g, tint.b,
                                          tint.a * (1 - out) * (1 - out));
    }
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, rx, ry);
    cairo_set_source(cr, pattern);
    cairo_paint(cr);
    cairo_restore(cr);
    cairo_pattern_destroy(pattern);
}
