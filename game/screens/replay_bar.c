#include "game/screens/replay_bar.h"

#include "game/ui/messages.h"
#include "game/ui/widgets.h"

enum { NARROWEST_SPAN_TICKS = 2 * TICKS_PER_SECOND };
#define MARK_WIDTH 2.0F

// Each kind has a lane, in shares of the track's height, so that none hides another.
static const struct {
    const char *label;
    Color color;
    float top, height;
} lanes[] = {
    [MARK_P1_HIT] = {"P1 hit", THEME_INFO, 0.08F, 0.3F},
    [MARK_P2_HIT] = {"P2 hit", THEME_ACCENT, 0.38F, 0.3F},
    [MARK_DROP] = {"Dropped press", THEME_ERROR, 0.74F, 0.2F},
    [MARK_RELOAD] = {"Reload", THEME_GOOD, 0, 1},
    [MARK_CUT] = {"Reset, rewind", THEME_TEXT_FAINT, 0, 1},
};

void replay_clock_text(int32_t ticks, char text[CLOCK_TEXT_SIZE]) {
    const int32_t seconds = ticks / TICKS_PER_SECOND;
    if (seconds < 3600)
        snprintf(text, CLOCK_TEXT_SIZE, "%d:%02d", seconds / 60, seconds % 60);
    else
        snprintf(text, CLOCK_TEXT_SIZE, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60,
                 seconds % 60);
}

static void fit(ReplayBar *bar, int32_t length) {
    if (bar->span < 1 || bar->span > length)
        bar->span = SDL_max(length, 1);
    bar->first = SDL_max(SDL_min(bar->first, length - bar->span), 0);
}

void replay_bar_zoom(ReplayBar *bar, int direction, int32_t cursor, int32_t length) {
    fit(bar, length);
    bar->span = direction > 0 ? SDL_max(bar->span / 2, NARROWEST_SPAN_TICKS) : bar->span * 2 + 1;
    bar->first = cursor - bar->span / 2;
    fit(bar, length);
}

static float x_of(const ReplayBar *bar, Rect track, int32_t tick) {
    return track.x + track.w * (float)(tick - bar->first) / (float)bar->span;
}

// At most one mark of a kind to a column, however many hours lie under it.
static void draw_lane(const ReplayBar *bar, Canvas *canvas, Rect track, const ReplayMarks *marks,
                      MarkKind kind) {
    const int32_t column_ticks = SDL_max((int32_t)((float)bar->span * MARK_WIDTH / track.w), 1);
    for (int32_t tick = replay_marks_next(marks, kind, bar->first); tick < bar->first + bar->span;
         tick = replay_marks_next(marks, kind, tick - tick % column_ticks + column_ticks))
        canvas_rect(canvas,
                    (Rect){x_of(bar, track, tick + 1) - MARK_WIDTH / 2,
                           track.y + track.h * lanes[kind].top, MARK_WIDTH,
                           track.h * lanes[kind].height},
                    lanes[kind].color);
}

static void draw_track(const ReplayBar *bar, Canvas *canvas, Rect track, const ReplayMarks *marks,
                       int32_t cursor, int32_t length) {
    const float x = x_of(bar, track, cursor);
    canvas_push(canvas, track);
    canvas_rect(canvas, track, THEME_INK);
    canvas_rect(canvas, (Rect){track.x, track.y, x - track.x, track.h}, THEME_CONTROL);
    if (marks->failed_tick >= 0) {
        const float from = fmaxf(x_of(bar, track, marks->failed_tick) - MARK_WIDTH, track.x);
        canvas_rect(canvas, (Rect){from, track.y, track.w, track.h}, color_fade(THEME_ERROR, 0.3F));
    }
    for (int kind = SDL_arraysize(lanes) - 1; kind >= 0; kind--)
        draw_lane(bar, canvas, track, marks, (MarkKind)kind);
    canvas_pop(canvas);
    if (bar->span < length) {
        const float from = x_of(&(ReplayBar){0, length}, track, bar->first);
        const float width = fmaxf(track.w * (float)bar->span / (float)length, 4);
        canvas_rect(canvas, (Rect){from, track.y + track.h + 1, width, 2}, THEME_GOLD);
    }
    canvas_rect(canvas, (Rect){x - 1, track.y - 2, 2, track.h + 4}, THEME_TEXT);
    ui_draw_arrow(canvas, (Point){x, track.y - 2}, 0, 5, THEME_TEXT);
}

int32_t replay_bar_draw(ReplayBar *bar, Ui *ui, Rect track, const ReplayMarks *marks,
                        int32_t cursor, int32_t length) {
    const UiId id = ui_id("replay track", 0);
    const Rect grip = rect_inset(track, -6, -6);
    const UiPointer pointer = ui_pointer(ui, id, grip);
    const float notches = ui_wheel(ui, id, grip);
    if (notches != 0)
        replay_bar_zoom(bar, notches > 0 ? 1 : -1, cursor, length);
    if (cursor < bar->first || cursor > bar->first + bar->span)
        bar->first = cursor - bar->span / 2;
    fit(bar, length);
    draw_track(bar, ui_canvas(ui), track, marks, cursor, length);
    const int32_t pointed =
        ui_value_along(track, pointer.position.x, bar->first, bar->first + bar->span);
    if (pointer.hovered && !pointer.held) {
        char clock[CLOCK_TEXT_SIZE];
        replay_clock_text(pointed, clock);
        ui_tooltip(ui, grip, clock);
    }
    return pointer.held && pointer.button == SDL_BUTTON_LEFT ? pointed : -1;
}

void replay_bar_draw_legend(Canvas *canvas, Point right) {
    const TextStyle style = {.size = 12, .color = THEME_TEXT_DIM, .align = ALIGN_RIGHT};
    for (int kind = SDL_arraysize(lanes) - 1; kind >= 0; kind--) {
        right.x -= text_draw(canvas, right, style, lanes[kind].label) + 8;
        canvas_rect(canvas, (Rect){right.x, right.y - 5, 3, 10}, lanes[kind].color);
        right.x -= 10;
    }
}
