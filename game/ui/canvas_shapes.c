// Every shape becomes a rectangle, a convex polygon or a stroked path in real pixels.
#include "game/ui/canvas_state.h"

#define TURN_RADIANS 6.2831853F

_Static_assert((int)CANVAS_MAX_POINTS == (int)PAINTER_MAX_POINTS, "a path must fit the painter");

typedef struct {
    Point points[CANVAS_MAX_POINTS + 1];
    int count;
} Outline;

static void add_point(Outline *path, Point point) {
    const Point *last = path->count ? &path->points[path->count - 1] : NULL;
    const bool repeats = last && fabsf(last->x - point.x) + fabsf(last->y - point.y) < 0.05F;
    if (!repeats && path->count < CANVAS_MAX_POINTS && isfinite(point.x + point.y)) {
        path->points[path->count++] = point;
    }
}

static void add_points(const Canvas *canvas, Outline *path, const Point *points, int count) {
    path->count = 0;
    for (int i = 0; i < count; i++) {
        add_point(path, canvas_pixel_point(canvas, points[i]));
    }
}

// Takes enough steps to stay within a tenth of a pixel of the true curve.
static void add_arc(Outline *path, Point center, Point radii, float from_turns, float turns) {
    const float for_ring = fminf(4 + 7 * sqrtf(fmaxf(radii.x, radii.y)), CANVAS_MAX_POINTS - 16);
    const int steps = 1 + (int)(for_ring * unit_clamp(fabsf(turns)));
    const float step = turns * TURN_RADIANS / (float)steps;
    const Point turn = {cosf(step), sinf(step)};
    Point at = {cosf(from_turns * TURN_RADIANS), sinf(from_turns * TURN_RADIANS)};
    for (int i = 0; i <= steps; i++) {
        add_point(path, (Point){center.x + at.x * radii.x, center.y + at.y * radii.y});
        at = (Point){at.x * turn.x - at.y * turn.y, at.x * turn.y + at.y * turn.x};
    }
}

static void add_rounded(Outline *path, Rect rect, float radius) {
    const float r = fmaxf(fminf(radius, fminf(rect.w, rect.h) / 2), 0);
    const Rect centers = rect_inset(rect, r, r);
    path->count = 0;
    for (int corner = 0; corner < 4; corner++) {
        const Point center = {centers.x + (corner == 0 || corner == 3 ? centers.w : 0),
                              centers.y + (corner < 2 ? centers.h : 0)};
        add_arc(path, center, (Point){r, r}, (float)corner / 4, 0.25F);
    }
}

static void drop_closing_point(Outline *path) {
    const int count = path->count;
    if (count > 1) {
        add_point(path, path->points[0]);
        path->count = path->count > count || count == CANVAS_MAX_POINTS ? count : count - 1;
    }
}

static Rect bounds_of(const Outline *path) {
    Point low = path->points[0];
    Point high = low;
    for (int i = 1; i < path->count; i++) {
        const Point point = path->points[i];
        low = (Point){SDL_min(low.x, point.x), SDL_min(low.y, point.y)};
        high = (Point){SDL_max(high.x, point.x), SDL_max(high.y, point.y)};
    }
    return (Rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

// False if nothing would be seen.
static bool fade_fill(const Canvas *canvas, Gradient *fill) {
    fill->from = color_fade(fill->from, canvas->view.opacity);
    fill->to = color_fade(fill->to, canvas->view.opacity);
    fill->across &= fill->from != fill->to;
    return ((fill->from | fill->to) & 0xFFU) != 0;
}

static void fill_path(Canvas *canvas, Outline *path, Gradient fill) {
    drop_closing_point(path);
    if (path->count >= 3 && fade_fill(canvas, &fill)) {
        const Rect bounds = bounds_of(path);
        if (canvas_shows(canvas, bounds)) {
            canvas->painter.ops->convex(&canvas->painter, path->points, path->count, bounds, fill);
        }
    }
}

static void stroke_path(Canvas *canvas, Outline *path, bool closed, float width_px, Color color) {
    if (closed) {
        drop_closing_point(path);
    }
    // A line thinner than a pixel is drawn fainter instead.
    color = color_fade(color, canvas->view.opacity * unit_clamp(width_px));
    width_px = fmaxf(width_px, 1);
    if (path->count < 2 || !(color & 0xFFU) ||
        !canvas_shows(canvas, rect_inset(bounds_of(path), -2 * width_px, -2 * width_px))) {
        return;
    }
    Point joints[CANVAS_MAX_POINTS + 1];
    painter_joints(path->points, path->count, closed, joints);
    path->points[path->count] = path->points[0];
    joints[path->count] = joints[0];
    canvas->painter.ops->stroke(&canvas->painter, path->points, joints, path->count + closed,
                                width_px, color);
}

static Rect rect_of(SDL_Rect rect) {
    return (Rect){(float)rect.x, (float)rect.y, (float)rect.w, (float)rect.h};
}

static void fill_pixels(Canvas *canvas, SDL_Rect pixels, Gradient fill) {
    if (canvas_shows(canvas, rect_of(pixels)) && fade_fill(canvas, &fill)) {
        canvas->painter.ops->rect(&canvas->painter, pixels, fill);
    }
}

void canvas_rect(Canvas *canvas, Rect rect, Color color) {
    canvas_gradient(canvas, rect, color, color);
}

void canvas_gradient(Canvas *canvas, Rect rect, Color top, Color bottom) {
    fill_pixels(canvas, canvas_pixel_rect(canvas, rect), (Gradient){top, bottom, false});
}

void canvas_gradient_across(Canvas *canvas, Rect rect, Color left, Color right) {
    fill_pixels(canvas, canvas_pixel_rect(canvas, rect), (Gradient){left, right, true});
}

void canvas_rounded(Canvas *canvas, Rect rect, float radius, Color color) {
    const Rect pixels = rect_of(canvas_pixel_rect(canvas, rect));
    if (radius * canvas->view.scale < 1) {
        canvas_rect(canvas, rect, color);
    } else if (canvas_shows(canvas, pixels)) {
        Outline path;
        add_rounded(&path, pixels, radius * canvas->view.scale);
        fill_path(canvas, &path, (Gradient){color, color, false});
    }
}

void canvas_outline(Canvas *canvas, Rect rect, float radius, float width, Color color) {
    const SDL_Rect box = canvas_pixel_rect(canvas, rect);
    const int edge = SDL_max(canvas_snap(width * canvas->view.scale), 1);
    const Gradient fill = {color, color, false};
    const float half = (float)edge / 2;
    if (2 * edge >= SDL_min(box.w, box.h)) {
        canvas_rounded(canvas, rect, radius, color);
    } else if (radius * canvas->view.scale < half + 1) {
        const int side = box.h - 2 * edge;
        fill_pixels(canvas, (SDL_Rect){box.x, box.y, box.w, edge}, fill);
        fill_pixels(canvas, (SDL_Rect){box.x, box.y + box.h - edge, box.w, edge}, fill);
        fill_pixels(canvas, (SDL_Rect){box.x, box.y + edge, edge, side}, fill);
        fill_pixels(canvas, (SDL_Rect){box.x + box.w - edge, box.y + edge, edge, side}, fill);
    } else if (canvas_shows(canvas, rect_of(box))) {
        Outline path;
        add_rounded(&path, rect_inset(rect_of(box), half, half),
                    radius * canvas->view.scale - half);
        stroke_path(canvas, &path, true, (float)edge, color);
    }
}

void canvas_slant(Canvas *canvas, Rect rect, float lean, Color left, Color right) {
    // Only the level edges snap, so that a draining bar moves smoothly.
    const Rect snapped = rect_of(canvas_pixel_rect(canvas, rect));
    const float x = canvas_pixel_point(canvas, (Point){rect.x, rect.y}).x;
    const float shift = fabsf(lean) * canvas->view.scale;
    const float length = rect.w * canvas->view.scale - shift;
    const Point top = {lean > 0 ? x + shift : x, snapped.y};
    const Point bottom = {lean > 0 ? x : x + shift, snapped.y + snapped.h};
    Outline path;
    path.count = 0;
    add_point(&path, top);
    add_point(&path, (Point){top.x + length, top.y});
    add_point(&path, (Point){bottom.x + length, bottom.y});
    add_point(&path, bottom);
    if (length > 0) {
        fill_path(canvas, &path, (Gradient){left, right, true});
    }
}

void canvas_polygon(Canvas *canvas, const Point *points, int count, Color color) {
    canvas_polygon_gradient(canvas, points, count, color, color);
}

void canvas_polygon_gradient(Canvas *canvas, const Point *points, int count, Color top,
                             Color bottom) {
    Outline path;
    add_points(canvas, &path, points, count);
    fill_path(canvas, &path, (Gradient){top, bottom, false});
}

void canvas_circle(Canvas *canvas, Point center, float radius, Color color) {
    canvas_ellipse(canvas, (Rect){center.x - radius, center.y - radius, 2 * radius, 2 * radius},
                   color);
}

void canvas_ellipse(Canvas *canvas, Rect rect, Color color) {
    if (rect.w > 0 && rect.h > 0 && rect_overlaps(rect, canvas_bounds(canvas))) {
        const Point radii = {rect.w * canvas->view.scale / 2, rect.h * canvas->view.scale / 2};
        Outline path;
        path.count = 0;
        add_arc(&path, canvas_pixel_point(canvas, rect_center(rect)), radii, 0, 1);
        fill_path(canvas, &path, (Gradient){color, color, false});
    }
}

void canvas_arc(Canvas *canvas, Point center, float radius, float from_turns, float to_turns,
                float width, Color color) {
    const float radius_px = fmaxf(radius * canvas->view.scale, 0);
    const float turns = SDL_clamp(to_turns - from_turns, -1.0F, 1.0F);
    Outline path;
    path.count = 0;
    add_arc(&path, canvas_pixel_point(canvas, center), (Point){radius_px, radius_px}, from_turns,
            turns);
    stroke_path(canvas, &path, fabsf(turns) >= 1, width * canvas->view.scale, color);
}

void canvas_line(Canvas *canvas, Point from, Point to, float width, Color color) {
    canvas_polyline(canvas, (Point[]){from, to}, 2, false, width, color);
}

void canvas_polyline(Canvas *canvas, const Point *points, int count, bool closed, float width,
                     Color color) {
    Outline path;
    add_points(canvas, &path, points, count);
    stroke_path(canvas, &path, closed, width * canvas->view.scale, color);
}

Point curve_point(const Point controls[4], float t) {
    const float s = 1 - t;
    const float weights[4] = {s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t};
    Point point = {0, 0};
    for (int i = 0; i < 4; i++) {
        point.x += weights[i] * controls[i].x;
        point.y += weights[i] * controls[i].y;
    }
    return point;
}

void canvas_curve(Canvas *canvas, const Point controls[4], float width, Color color) {
    float bend = 0;
    for (int i = 0; i < 2; i++) {
        const Point *p = controls + i;
        bend = fmaxf(bend, hypotf(p[0].x - 2 * p[1].x + p[2].x, p[0].y - 2 * p[1].y + p[2].y));
    }
    // Wang's formula, for an error of a fifth of a pixel.
    const int steps = 1 + (int)fminf(sqrtf(3.75F * bend * canvas->view.scale), 120);
    Outline path;
    path.count = 0;
    for (int i = 0; i <= steps; i++) {
        add_point(&path,
                  canvas_pixel_point(canvas, curve_point(controls, (float)i / (float)steps)));
    }
    stroke_path(canvas, &path, false, width * canvas->view.scale, color);
}
