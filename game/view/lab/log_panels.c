// The panels that list what has just happened, and the two chips of the calm screen.
#include "game/view/lab/panels.h"

enum { MOST_TICKS_SHOWN = 99, DROP_SHOWN_TICKS = 5 * TICKS_PER_SECOND, DROP_FADE_TICKS = 20 };

static Color line_color(const WhyLine *line) {
    static const Color colors[] = {
        [WHY_ACTED] = THEME_TEXT, [WHY_DROPPED] = THEME_WARNING, [WHY_BROKE] = 0xFF8490FFU};
    return colors[line->kind];
}

// A list's panel is as tall as its rows, and has one for saying that it is empty.
static Rect fit_rows(Rect rect, int32_t count) {
    rect.h = fminf(rect.h, PANEL_HEIGHT(SDL_max(count, 1)));
    return rect;
}

// The marks of its buttons, then its text.
static void draw_line(Canvas *canvas, Rect row, const WhyLine *line, float opacity) {
    const Point at = {row.x, rect_center(row).y};
    TextStyle style = PANEL_TEXT;
    style.color = color_fade(line_color(line), opacity);
    if (!line->buttons)
        canvas_circle(canvas, (Point){at.x + 7.5F, at.y}, 3.5F, style.color);
    rect_cut_left(&row, fmaxf(panel_buttons(canvas, at, line->buttons), 17) + 5);
    text_in(canvas, row, style, line->text);
}

void why_panel_draw(const Lab *lab, Canvas *canvas, Rect rect, int player) {
    const Log *log = &lab->logs[player];
    Rect rest = panel_begin(canvas, fit_rows(rect, log->line_count), "WHY", "");
    if (log->line_count == 0)
        text_in(canvas, rect_cut_top(&rest, PANEL_ROW), PANEL_NOTE,
                "Every press is explained here.");
    for (int32_t i = 0; i < SDL_min(log->line_count, LOG_LINES); i++) {
        const bool old = log->lines[0].tick - log->lines[i].tick > 2 * TICKS_PER_SECOND;
        draw_line(canvas, rect_cut_top(&rest, PANEL_ROW), &log->lines[i].line, old ? 0.62F : 1);
    }
}

void inputs_panel_draw(const Lab *lab, Canvas *canvas, Rect rect, int player) {
    const Log *log = &lab->logs[player];
    rect = fit_rows(rect, log->input_count);
    Rect rest = panel_begin(canvas, rect, "INPUTS", "");
    canvas_push(canvas, rect);
    for (int32_t i = 0; i < SDL_min(log->input_count, LOG_INPUTS); i++) {
        const LoggedInput *input = &log->inputs[i];
        const Rect row = rect_cut_top(&rest, PANEL_ROW);
        const float y = rect_center(row).y;
        const TextStyle style = {FONT_BOLD, 13, i ? THEME_TEXT_DIM : THEME_TEXT,
                                 .align = ALIGN_RIGHT};
        text_printf(canvas, (Point){row.x + 22, y}, style, "%d%s",
                    SDL_min(input->ticks, MOST_TICKS_SHOWN),
                    input->ticks > MOST_TICKS_SHOWN ? "+" : "");
        panel_arrow(canvas, (Point){row.x + 36, y}, buttons_numpad(input->held, 1), THEME_TEXT);
        panel_buttons(canvas, (Point){row.x + 48, y}, input->held);
    }
    canvas_pop(canvas);
}

static void draw_hit(Canvas *canvas, Rect row, const LoggedHit *hit) {
    char text[16];
    TextStyle style = PANEL_NOTE;
    snprintf(text, sizeof text, "%d", hit->number);
    text_in(canvas, rect_cut_left(&row, 18), style, hit->number ? text : "–");
    style.align = ALIGN_RIGHT;
    snprintf(text, sizeof text, "%d%%", hit->scaling);
    text_in(canvas, rect_cut_right(&row, 42), style, hit->number ? text : "chip");
    style =
        (TextStyle){FONT_BOLD, 14, hit->counter ? THEME_ERROR : THEME_TEXT, .align = ALIGN_RIGHT};
    snprintf(text, sizeof text, "%d", hit->damage);
    rect_cut_right(&row, text_in(canvas, row, style, text) + 4);
    text_in(canvas, row, PANEL_TEXT, hit->name);
}

void damage_panel_draw(const Lab *lab, Canvas *canvas, Rect rect, int player) {
    const Log *log = &lab->logs[player];
    char total[32] = "";
    if (log->hit_count > 0)
        snprintf(total, sizeof total, "%lld in all", (long long)log->combo_damage);
    Rect rest = panel_begin(canvas, fit_rows(rect, log->hit_count), "DAMAGE", total);
    if (log->hit_count == 0)
        text_in(canvas, rect_cut_top(&rest, PANEL_ROW), PANEL_NOTE, "No hit yet.");
    for (int32_t i = SDL_min(log->hit_count, LOG_HITS) - 1; i >= 0; i--)
        draw_hit(canvas, rect_cut_top(&rest, PANEL_ROW), &log->hits[i]);
}

void advantage_chip_draw(const Lab *lab, Canvas *canvas, Rect rect, int player) {
    const Meter *meter = &lab->meter;
    if (meter->stage != ADVANTAGE_KNOWN)
        return;
    const int32_t advantage = meter_advantage(meter, player);
    const char *label = meter->blocked ? "on block" : "on hit";
    const TextStyle big = {FONT_DISPLAY, 20, .color = panel_advantage_color(advantage)};
    const TextStyle small = {FONT_BOLD, 14, .color = THEME_TEXT_DIM};
    char number[16];
    panel_advantage_text(advantage, number, sizeof number);
    rect = rect_centered(
        rect, text_width(canvas, big, number) + text_width(canvas, small, label) + 40, rect.h);
    canvas_slant(canvas, rect, 7, THEME_GLASS, THEME_GLASS);
    Point at = {rect.x + 16, rect_center(rect).y};
    at.x += text_draw(canvas, at, big, number) + 8;
    text_draw(canvas, at, small, label);
}

void drop_chip_draw(const Lab *lab, Canvas *canvas, Rect rect, int player) {
    const LoggedLine *drop = &lab->logs[player].last_drop;
    const int32_t ticks_left = drop->tick + DROP_SHOWN_TICKS - lab->tick;
    if (!drop->line.text[0] || ticks_left <= 0)
        return;
    rect = rect_centered(rect, fminf(text_width(canvas, PANEL_TEXT, drop->line.text) + 56, rect.w),
                         rect.h);
    canvas_push(canvas, rect);
    canvas_fade(canvas, (float)ticks_left / DROP_FADE_TICKS);
    canvas_slant(canvas, rect, 7, THEME_GLASS, THEME_GLASS);
    draw_line(canvas, rect_inset(rect, 16, 0), &drop->line, 1);
    canvas_pop(canvas);
}
