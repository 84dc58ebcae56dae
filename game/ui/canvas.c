#include <stdlib.h>

#include "engine/content/memory.h"
#include "game/ui/canvas_state.h"

Canvas *canvas_open(const char *fonts_folder) {
    Glyphs *glyphs = glyphs_open(fonts_folder);
    if (!glyphs) {
        return NULL;
    }
    Canvas *canvas = memory_alloc(sizeof *canvas);
    canvas->glyphs = glyphs;
    canvas->view.scale = canvas->painter.frame.density = 1;
    return canvas;
}

void canvas_close(Canvas *canvas) {
    if (canvas) {
        glyphs_close(canvas->glyphs);
        free(canvas);
    }
}

static void apply_clip(Canvas *canvas) {
    canvas->painter.clip = canvas->view.clip;
    if (canvas->painter.frame.renderer) {
        SDL_RenderSetClipRect(canvas->painter.frame.renderer, &canvas->view.clip);
    }
}

static float stage_fit(float width, float height) {
    return fmaxf(fminf(width / CANVAS_WIDTH, height / CANVAS_HEIGHT), 1e-3F);
}

void canvas_begin(Canvas *canvas, WindowFrame frame) {
    const float fit = stage_fit((float)frame.width, (float)frame.height);
    canvas->painter.frame = frame;
    canvas->painter.ops = frame.renderer ? &painter_gpu : &painter_software;
    canvas->depth = 0;
    canvas->view = (CanvasView){
        // X11 reports no density, so a window of twice full HD is taken to be HiDPI.
        .scale = fminf(fit, fmaxf(frame.density, fit / 1.5F)),
        .opacity = 1,
        .clip = {0, 0, SDL_min(frame.width, IMAGE_MAX_SIDE), SDL_min(frame.height, IMAGE_MAX_SIDE)},
    };
    apply_clip(canvas);
    glyphs_trim(canvas->glyphs);
    canvas->painter.ops->rect(&canvas->painter, canvas->view.clip, (Gradient){0xFF, 0xFF, false});
}

SDL_Rect canvas_pixel_rect(const Canvas *canvas, Rect rect) {
    const Point start = canvas_pixel_point(canvas, (Point){rect.x, rect.y});
    const Point end = canvas_pixel_point(canvas, (Point){rect.x + rect.w, rect.y + rect.h});
    const int x = canvas_snap(start.x);
    const int y = canvas_snap(start.y);
    // A hairline must not vanish in a small window.
    return (SDL_Rect){x, y, rect.w > 0 ? SDL_max(canvas_snap(end.x) - x, 1) : 0,
                      rect.h > 0 ? SDL_max(canvas_snap(end.y) - y, 1) : 0};
}

bool canvas_shows(const Canvas *canvas, Rect pixels) {
    const SDL_Rect clip = canvas->view.clip;
    return pixels.w > 0 && pixels.h > 0 && clip.w > 0 && clip.h > 0 &&
           rect_overlaps(pixels,
                         (Rect){(float)clip.x, (float)clip.y, (float)clip.w, (float)clip.h});
}

void canvas_push(Canvas *canvas, Rect clip) {
    SDL_assert_release(canvas->depth < CANVAS_MAX_DEPTH);
    const CanvasView *outer = &canvas->outer_views[canvas->depth];
    canvas->outer_views[canvas->depth++] = canvas->view;
    const SDL_Rect wanted = canvas_pixel_rect(canvas, clip);
    if (!SDL_IntersectRect(&wanted, &outer->clip, &canvas->view.clip)) {
        canvas->view.clip = (SDL_Rect){0};
    }
    apply_clip(canvas);
}

void canvas_pop(Canvas *canvas) {
    SDL_assert_release(canvas->depth > 0);
    canvas->view = canvas->outer_views[--canvas->depth];
    apply_clip(canvas);
}

void canvas_transform(Canvas *canvas, Point origin, float zoom) {
    canvas->view.origin = canvas_pixel_point(canvas, origin);
    canvas->view.scale *= zoom;
}

void canvas_fade(Canvas *canvas, float opacity) {
    canvas->view.opacity *= unit_clamp(opacity);
}

void canvas_push_stage(Canvas *canvas, Rect area) {
    const float zoom = stage_fit(area.w, area.h);
    const Rect stage = rect_centered(area, CANVAS_WIDTH * zoom, CANVAS_HEIGHT * zoom);
    canvas_push(canvas, stage);
    canvas_transform(canvas, (Point){stage.x, stage.y}, zoom);
    canvas->view.origin = (Point){roundf(canvas->view.origin.x), roundf(canvas->view.origin.y)};
}

Rect canvas_bounds(const Canvas *canvas) {
    const CanvasView *view = &canvas->view;
    return (Rect){((float)view->clip.x - view->origin.x) / view->scale,
                  ((float)view->clip.y - view->origin.y) / view->scale,
                  (float)view->clip.w / view->scale, (float)view->clip.h / view->scale};
}

float canvas_scale(const Canvas *canvas) {
    return canvas->view.scale;
}

Point canvas_from_window(const Canvas *canvas, Point position) {
    const CanvasView *view = &canvas->view;
    const float density = canvas->painter.frame.density;
    return (Point){(position.x * density - view->origin.x) / view->scale,
                   (position.y * density - view->origin.y) / view->scale};
}

Point canvas_to_window(const Canvas *canvas, Point point) {
    const Point pixel = canvas_pixel_point(canvas, point);
    const float density = canvas->painter.frame.density;
    return (Point){pixel.x / density, pixel.y / density};
}

bool canvas_is_accelerated(const Canvas *canvas) {
    return canvas->painter.frame.renderer != NULL;
}

void canvas_image(Canvas *canvas, Image *image, SDL_Rect part, Rect place, ImageStyle style) {
    if (!image) {
        return;
    }
    const SDL_Rect whole = {0, 0, image->width, image->height};
    SDL_Rect shown = whole;
    if (!SDL_RectEmpty(&part) && !SDL_IntersectRect(&part, &whole, &shown)) {
        return;
    }
    const Point corner = canvas_pixel_point(canvas, (Point){place.x, place.y});
    Rect pixels = {corner.x, corner.y, place.w * canvas->view.scale, place.h * canvas->view.scale};
    if (fabsf(pixels.w - (float)shown.w) < 0.5F && fabsf(pixels.h - (float)shown.h) < 0.5F) {
        pixels = (Rect){(float)canvas_snap(corner.x), (float)canvas_snap(corner.y), (float)shown.w,
                        (float)shown.h};
    }
    style.tint = color_fade(style.tint ? style.tint : 0xFFFFFFFFU, canvas->view.opacity);
    if ((style.tint & 0xFFU) && canvas_shows(canvas, pixels)) {
        canvas->painter.ops->image(&canvas->painter, image, shown, pixels, style);
    }
}
