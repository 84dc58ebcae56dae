#include "game/ui/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "engine/content/utf8.h"
#include "game/ui/canvas_state.h"
#include "game/ui/theme.h"

#define CAPITAL_HEIGHT 0.72F
#define LINE_HEIGHT 1.35F

enum { ELLIPSIS = 0x2026, PRINTF_SIZE = 1024 };

// A style in real pixels, with its defaults filled in.
typedef struct {
    Canvas *canvas;
    TextStyle style;
    int size_px;
} Pen;

typedef struct {
    const char *start, *end;
    int width_px;
    bool ellipsis;
} Line;

static float size_of(TextStyle style) {
    return style.size > 0 ? style.size : THEME_TEXT_SIZE;
}

static Pen pen_of(Canvas *canvas, TextStyle style) {
    style.size = size_of(style);
    style.color = style.color ? style.color : THEME_TEXT;
    style.outline_color = style.outline_color ? style.outline_color : THEME_INK;
    const int size_px = canvas_snap(style.size * canvas->view.scale);
    return (Pen){canvas, style, SDL_clamp(size_px, 1, GLYPH_MAX_SIZE_PX)};
}

static Glyph glyph_of(const Pen *pen, int outline_px, uint32_t character) {
    return glyphs_get(pen->canvas->glyphs, pen->style.font, pen->size_px, outline_px,
                      character < ' ' ? ' ' : character);
}

static int kerning_px(const Pen *pen, uint32_t previous, uint32_t character) {
    return glyphs_kerning_px(pen->canvas->glyphs, pen->style.font, pen->size_px, previous,
                             character);
}

static int advance_px(const Pen *pen, uint32_t previous, uint32_t character) {
    return kerning_px(pen, previous, character) + glyph_of(pen, 0, character).advance;
}

// As much of the text as fits.
static Line fit(const Pen *pen, const char *text, int room_px, bool stop_at_newline) {
    Line line = {text, text, 0, false};
    for (uint32_t previous = 0; *text && !(stop_at_newline && *text == '\n'); line.end = text) {
        const uint32_t character = utf8_next(&text);
        const int advance = advance_px(pen, previous, character);
        if (advance > room_px - line.width_px) {
            break;
        }
        line.width_px += advance;
        previous = character;
    }
    return line;
}

static Line shorten(const Pen *pen, const char *text, int room_px, bool stop_at_newline) {
    Line line = fit(pen, text, room_px, stop_at_newline);
    if (*line.end) {
        const int ellipsis_px = advance_px(pen, 0, ELLIPSIS);
        line = fit(pen, text, room_px - ellipsis_px, stop_at_newline);
        line.ellipsis = ellipsis_px <= room_px;
        line.width_px += line.ellipsis ? ellipsis_px : 0;
    }
    return line;
}

static void paint_line(const Pen *pen, Line line, SDL_Point at, int outline_px, Color color) {
    Canvas *canvas = pen->canvas;
    const ImageStyle style = {.tint = color_fade(color, canvas->view.opacity), .nearest = true};
    uint32_t previous = 0;
    for (const char *text = line.start; text < line.end || line.ellipsis;) {
        line.ellipsis &= text < line.end;
        const uint32_t character = text < line.end ? utf8_next(&text) : ELLIPSIS;
        const Glyph glyph = glyph_of(pen, outline_px, character);
        at.x += kerning_px(pen, previous, character);
        if (glyph.image) {
            const SDL_Rect whole = {0, 0, glyph.image->width, glyph.image->height};
            const Rect place = {(float)(at.x + glyph.left), (float)(at.y + glyph.top),
                                (float)whole.w, (float)whole.h};
            if (canvas_shows(canvas, place)) {
                canvas->painter.ops->image(&canvas->painter, glyph.image, whole, place, style);
            }
        }
        at.x += glyph.advance;
        previous = character;
    }
}

static void report(const Canvas *canvas, const char *text, Rect pixels) {
    if (canvas->observer && text && canvas_shows(canvas, pixels)) {
        const float density = canvas->painter.frame.density;
        canvas->observer(
            canvas->observer_context, text,
            (Rect){pixels.x / density, pixels.y / density, pixels.w / density, pixels.h / density});
    }
}

// `whole` is the text that the line is part of, if the observer is yet to hear of it.
static float draw_line(const Pen *pen, Line line, Point at, const char *whole) {
    const Canvas *canvas = pen->canvas;
    const TextStyle *style = &pen->style;
    const float size = (float)pen->size_px;
    const float width = (float)line.width_px;
    Point start = canvas_pixel_point(canvas, at);
    start.x -= width * (float)style->align / 2;
    const Rect box = {start.x, start.y - size / 2, width, size};
    const float opacity = (float)(style->color & 0xFFU) / 255;
    if (opacity * canvas->view.opacity > 0 && canvas_shows(canvas, rect_inset(box, -size, -size))) {
        const SDL_Point origin = {canvas_snap(start.x),
                                  canvas_snap(start.y + roundf(size * CAPITAL_HEIGHT) / 2)};
        const int outline_px =
            (int)ceilf(SDL_clamp(style->outline * canvas->view.scale, 0, GLYPH_MAX_OUTLINE_PX));
        if (style->shadow) {
            const int drop = 1 + pen->size_px / 20;
            paint_line(pen, line, (SDL_Point){origin.x + drop / 2, origin.y + drop}, outline_px,
                       color_fade(THEME_SHADOW, opacity));
        }
        if (outline_px > 0) {
            paint_line(pen, line, origin, outline_px, color_fade(style->outline_color, opacity));
        }
        paint_line(pen, line, origin, 0, style->color);
        report(canvas, whole, box);
    }
    return width / canvas->view.scale;
}

float text_draw(Canvas *canvas, Point at, TextStyle style, const char *text) {
    const Pen pen = pen_of(canvas, style);
    return draw_line(&pen, fit(&pen, text, SDL_MAX_SINT32 / 2, false), at, text);
}

float text_printf(Canvas *canvas, Point at, TextStyle style, const char *format, ...) {
    char text[PRINTF_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return text_draw(canvas, at, style, text);
}

static Point anchor_in(Rect rect, Align align) {
    return (Point){rect.x + rect.w * (float)align / 2, rect.y + rect.h / 2};
}

float text_in(Canvas *canvas, Rect rect, TextStyle style, const char *text) {
    const Pen pen = pen_of(canvas, style);
    const Line line = shorten(&pen, text, canvas_snap(rect.w * canvas->view.scale), false);
    return draw_line(&pen, line, anchor_in(rect, style.align), text);
}

// Takes one line off the text: whole words if it can, and at least one character.
static Line break_line(const Pen *pen, const char **text, int room_px) {
    Line line = fit(pen, *text, room_px, true);
    if (*line.end && *line.end != '\n') {
        const char *space = line.end;
        while (space > line.start && *space != ' ') {
            space--;
        }
        if (space > line.start) {
            line.end = space;
        } else if (line.end == line.start) {
            utf8_next(&line.end);
        }
        line.width_px = 0;
        uint32_t previous = 0;
        for (const char *at = line.start; at < line.end;) {
            const uint32_t character = utf8_next(&at);
            line.width_px += advance_px(pen, previous, character);
            previous = character;
        }
    }
    *text = line.end + strspn(line.end, " ");
    *text += **text == '\n';
    return line;
}

static float wrap(Canvas *canvas, Rect rect, TextStyle style, const char *text, bool draw) {
    const Pen pen = pen_of(canvas, style);
    const int room_px = canvas_snap(rect.w * canvas->view.scale);
    const float step = text_line_height(style);
    float used = 0;
    bool last = false;
    for (const char *rest = text; *rest && !last;) {
        last = rect.h > 0 && used + 2 * step > rect.h + 0.5F;
        const Line line =
            last ? shorten(&pen, rest, room_px, true) : break_line(&pen, &rest, room_px);
        if (draw) {
            const Point at = anchor_in((Rect){rect.x, rect.y + used, rect.w, step}, style.align);
            draw_line(&pen, line, at, line.start == text ? text : NULL);
        }
        used += step;
    }
    return used;
}

float text_wrapped(Canvas *canvas, Rect rect, TextStyle style, const char *text) {
    return wrap(canvas, rect, style, text, true);
}

float text_wrapped_height(Canvas *canvas, float width, TextStyle style, const char *text) {
    return wrap(canvas, (Rect){.w = width}, style, text, false);
}

float text_width(Canvas *canvas, TextStyle style, const char *text) {
    const Pen pen = pen_of(canvas, style);
    return (float)fit(&pen, text, SDL_MAX_SINT32 / 2, false).width_px / canvas->view.scale;
}

float text_line_height(TextStyle style) {
    return roundf(size_of(style) * LINE_HEIGHT);
}

float text_advance(Canvas *canvas, TextStyle style, uint32_t previous, uint32_t character) {
    const Pen pen = pen_of(canvas, style);
    return (float)advance_px(&pen, previous, character) / canvas->view.scale;
}

void text_observe(Canvas *canvas, TextObserver *observer, void *context) {
    canvas->observer = observer;
    canvas->observer_context = context;
}
