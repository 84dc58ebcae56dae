#include "game/ui/messages.h"

#include <stdarg.h>
#include <string.h>

#include "game/ui/ui_state.h"

#define TOAST_MAX_WIDTH 720.0F
#define TOAST_TOP 124.0F
#define TOAST_FADE_SECONDS 0.3
#define TOOLTIP_DELAY_SECONDS 0.45
#define TOOLTIP_MAX_WIDTH 320.0F
#define BANNER_PADDING_X 18.0F
#define BANNER_PADDING_Y 9.0F

Color tone_color(Tone tone) {
    static const Color colors[] = {THEME_INFO, THEME_GOOD, THEME_WARNING, THEME_ERROR};
    return colors[tone];
}

float banner_draw(Canvas *canvas, Rect rect, Tone tone, const char *title, const char *text) {
    const TextStyle body = {0};
    const float title_height = title ? 22 : 0;
    Rect inner = rect_inset(rect, BANNER_PADDING_X, BANNER_PADDING_Y);
    float text_height = text_wrapped_height(canvas, inner.w, body, text);
    if (rect.h > 0) {
        const float line = text_line_height(body);
        text_height = fminf(text_height, line * fmaxf(floorf((inner.h - title_height) / line), 1));
    }
    rect.h = title_height + text_height + 2 * BANNER_PADDING_Y;
    canvas_rect(canvas, rect, color_fade(color_mix(THEME_INK, tone_color(tone), 0.14F), 0.95F));
    canvas_rect(canvas, (Rect){rect.x, rect.y, 4, rect.h}, tone_color(tone));
    if (title) {
        text_in(canvas, rect_cut_top(&inner, title_height),
                (TextStyle){.font = FONT_BOLD, .size = 16, .color = tone_color(tone)}, title);
    }
    text_wrapped(canvas, rect_cut_top(&inner, text_height), body, text);
    return rect.h;
}

void ui_toast(Ui *ui, Tone tone, const char *format, ...) {
    UiToast toast = {.tone = tone};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(toast.text, sizeof toast.text, format, arguments);
    va_end(arguments);
    toast.until = ui->time + (tone >= TONE_WARNING ? 3.5 : 1.5) + (double)strlen(toast.text) / 25;
    // The newest is first. It pushes out its own twin, or else the oldest.
    size_t replaced = 0;
    while (replaced + 1 < UI_MAX_TOASTS && strcmp(ui->toasts[replaced].text, toast.text) != 0) {
        replaced++;
    }
    memmove(ui->toasts + 1, ui->toasts, replaced * sizeof toast);
    ui->toasts[0] = toast;
}

void ui_tooltip(Ui *ui, Rect rect, const char *text) {
    if (text && ui_is_over(ui, rect)) {
        SDL_utf8strlcpy(ui->tooltip, text, sizeof ui->tooltip);
    }
}

static void draw_toasts(const Ui *ui) {
    Canvas *canvas = ui->canvas;
    float y = TOAST_TOP;
    for (const UiToast *toast = ui->toasts; toast < ui->toasts + UI_MAX_TOASTS; toast++) {
        if (toast->until <= ui->time) {
            continue;
        }
        canvas_push_stage(canvas, canvas_bounds(canvas));
        canvas_fade(canvas, (float)((toast->until - ui->time) / TOAST_FADE_SECONDS));
        const float needed = text_width(canvas, (TextStyle){0}, toast->text) + 2;
        const float width = fminf(needed + 2 * BANNER_PADDING_X, TOAST_MAX_WIDTH);
        const Rect place = {(CANVAS_WIDTH - width) / 2, y, width, 0};
        y += banner_draw(canvas, place, toast->tone, NULL, toast->text) + 6;
        canvas_pop(canvas);
    }
}

static void draw_tooltip(const Ui *ui) {
    Canvas *canvas = ui->canvas;
    const TextStyle style = {.size = THEME_SMALL_SIZE};
    const Rect window = rect_inset(canvas_bounds(canvas), 12, 10);
    const Point mouse = ui_mouse(ui);
    Rect text = {mouse.x + 16, mouse.y + 26,
                 fminf(text_width(canvas, style, ui->tooltip) + 1, TOOLTIP_MAX_WIDTH), 0};
    text.h = text_wrapped_height(canvas, text.w, style, ui->tooltip);
    text.x = fminf(text.x, window.x + window.w - text.w);
    if (text.y + text.h > window.y + window.h) {
        text.y = mouse.y - 14 - text.h;
    }
    theme_panel(canvas, rect_inset(text, -9, -6), THEME_INK);
    text_wrapped(canvas, text, style, ui->tooltip);
}

void messages_draw(Ui *ui) {
    draw_toasts(ui);
    if (ui->tooltip[0] && ui->time - ui->mouse_rest_time >= TOOLTIP_DELAY_SECONDS) {
        draw_tooltip(ui);
    }
}
