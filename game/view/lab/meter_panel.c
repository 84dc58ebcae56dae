// The frame meter: the player's row with its presses above, then the opponent's with its presses
// below. Each row is underlined with its windows.
#include "game/view/lab/panels.h"

enum { SHOWN_CELLS = 80, LEAST_NUMBERED_RUN = 2 };
_Static_assert(SHOWN_CELLS + METER_REST_TICKS <= METER_CELLS, "the meter keeps all that is shown");

#define CELL_WIDTH 10.0F
#define CELL_HEIGHT 13.0F
#define INVULNERABLE_COLOR 0xFFFFFFFFU

static const Color kind_colors[CELL_KIND_COUNT] = {
    [CELL_FREE] = 0x2B2A50FFU,     [CELL_STARTUP] = 0x2FC795FFU, [CELL_ACTIVE] = 0xFF4D78FFU,
    [CELL_RECOVERY] = 0x4C92F2FFU, [CELL_DODGE] = 0x8E8AB8FFU,   [CELL_BLOCKSTUN] = 0xC9B458FFU,
    [CELL_HITSTUN] = 0xFFDC4AFFU,  [CELL_FROZEN] = 0x716E96FFU};

static const Color opening_colors[] = {
    [OPENING_NONE] = 0, [OPENING_CANCEL] = THEME_ACCENT, [OPENING_GRACE] = 0xD98CFFFFU};

// A full meter scrolls, so that its last busy frame is always on it.
static int32_t first_shown(const Meter *meter) {
    return SDL_max(meter->busy_count - SHOWN_CELLS, 0);
}

static Rect cell_place(Point corner, int32_t column) {
    return (Rect){corner.x + (float)column * CELL_WIDTH, corner.y, CELL_WIDTH - 1, CELL_HEIGHT};
}

static void draw_cells(Canvas *canvas, Point corner, const Meter *meter, int player) {
    for (int32_t column = 0, at = first_shown(meter); column < SHOWN_CELLS; column++, at++) {
        const Rect place = cell_place(corner, column);
        if (at >= meter->busy_count) {
            canvas_rect(canvas, place, THEME_INK);
            continue;
        }
        const MeterCell *cell = meter_cell(meter, player, at);
        canvas_rect(canvas, place,
                    cell->invulnerable ? INVULNERABLE_COLOR : kind_colors[cell->kind]);
        if (cell->invulnerable)
            canvas_rect(canvas, (Rect){place.x, place.y + place.h - 3, place.w, 3},
                        kind_colors[cell->kind]);
        canvas_rect(canvas, (Rect){place.x, place.y + place.h + 1, CELL_WIDTH, 3},
                    opening_colors[cell->opening]);
    }
}

// A slash through the cells before one that stands for many.
static void draw_squeezes(Canvas *canvas, Point corner, const Meter *meter, int player) {
    const int32_t first = first_shown(meter);
    for (int32_t at = first + 3; at < meter->busy_count; at++)
        if (meter_cell(meter, player, at)->squeezed)
            canvas_slant(canvas, cell_place(corner, at - first - 3), 5, THEME_INK, THEME_INK);
}

// Each run's length, in its last cells.
static void draw_lengths(Canvas *canvas, Point corner, const Meter *meter, int player) {
    const int32_t first = first_shown(meter);
    for (int32_t at = first + 1; at < meter->busy_count; at++) {
        const MeterCell *cell = meter_cell(meter, player, at);
        const bool last = at + 1 == meter->busy_count;
        if (cell->run < LEAST_NUMBERED_RUN ||
            (!last && meter_cell(meter, player, at + 1)->run > 1) ||
            (cell->kind == CELL_FREE && (last || cell->run == at + 1)))
            continue;
        const Rect place = cell_place(corner, at - first);
        const Color ground = cell->invulnerable ? INVULNERABLE_COLOR : kind_colors[cell->kind];
        const TextStyle style = {FONT_BOLD, 12, cell->kind == CELL_FREE ? THEME_TEXT : THEME_INK,
                                 .align = ALIGN_RIGHT};
        if (cell->run > 9)
            canvas_rect(canvas, (Rect){place.x - 1, place.y, 1, place.h}, ground);
        text_printf(canvas, (Point){place.x + place.w - 1, rect_center(place).y}, style, "%d",
                    cell->run);
    }
}

// A press is a pointer in its button's colour, and a dropped one a cross.
static void draw_presses(Canvas *canvas, Point corner, const Meter *meter, int player, bool below) {
    const float top = below ? corner.y + CELL_HEIGHT + 12 : corner.y - 9;
    const float tip = top + (below ? -7.0F : 7.0F);
    const int32_t first = first_shown(meter);
    for (int32_t at = first; at < meter->busy_count; at++) {
        const MeterCell *cell = meter_cell(meter, player, at);
        if (!cell->pressed)
            continue;
        const Buttons acted = cell->pressed & (Buttons)~cell->dropped;
        const Color color = theme_button_color(buttons_first(acted ? acted : cell->pressed));
        const float x = rect_center(cell_place(corner, at - first)).x;
        if (acted) {
            canvas_polygon(canvas, (Point[]){{x - 5, top}, {x + 5, top}, {x, tip}}, 3, color);
        } else {
            canvas_line(canvas, (Point){x - 4, top}, (Point){x + 4, tip}, 2, color);
            canvas_line(canvas, (Point){x + 4, top}, (Point){x - 4, tip}, 2, color);
        }
    }
}

static void draw_figure(Canvas *canvas, Point at, const char *label, const char *value,
                        Color color) {
    at.x += text_draw(canvas, at, PANEL_NOTE, label) + 7;
    text_draw(canvas, at, (TextStyle){FONT_DISPLAY, 17, .color = value ? color : THEME_TEXT_FAINT},
              value ? value : "–");
}

static void draw_figures(Canvas *canvas, Point at, const Meter *meter, int player) {
    const MeterSide *side = &meter->sides[player];
    const int32_t advantage = meter_advantage(meter, player);
    char text[16];
    snprintf(text, sizeof text, "%d", side->startup);
    draw_figure(canvas, at, "Startup", side->startup ? text : NULL, THEME_TEXT);
    snprintf(text, sizeof text, "%d", side->total);
    draw_figure(canvas, (Point){at.x + 104, at.y}, "Total", side->total ? text : NULL, THEME_TEXT);
    panel_advantage_text(advantage, text, sizeof text);
    draw_figure(canvas, (Point){at.x + 194, at.y}, "Advantage",
                meter->stage == ADVANTAGE_KNOWN ? text : NULL, panel_advantage_color(advantage));
}

static void draw_legend(Canvas *canvas, Point at) {
    const struct {
        const char *label;
        Color color;
        float height;
    } keys[] = {
        {"startup", kind_colors[CELL_STARTUP], 8},   {"active", kind_colors[CELL_ACTIVE], 8},
        {"recovery", kind_colors[CELL_RECOVERY], 8}, {"stun", kind_colors[CELL_HITSTUN], 8},
        {"invulnerable", INVULNERABLE_COLOR, 8},     {"cancel", opening_colors[OPENING_CANCEL], 3},
        {"grace", opening_colors[OPENING_GRACE], 3}};
    for (size_t i = 0; i < SDL_arraysize(keys); i++) {
        canvas_rect(canvas, (Rect){at.x, at.y - keys[i].height / 2, 8, keys[i].height},
                    keys[i].color);
        at.x += 11;
        at.x +=
            text_draw(canvas, at, (TextStyle){.size = 11, .color = THEME_TEXT_DIM}, keys[i].label) +
            9;
    }
}

void meter_panel_draw(const Lab *lab, Canvas *canvas, Rect rect, int player) {
    const float left = rect.x + 32;
    const float right = left + SHOWN_CELLS * CELL_WIDTH + 14;
    canvas_rect(canvas, rect, THEME_GLASS);
    draw_legend(canvas, (Point){right, rect.y + 8});
    for (int row = 0; row < PLAYERS; row++) {
        const int shown = player ^ row;
        const Point corner = {left, rect.y + 11 + (float)row * (CELL_HEIGHT + 6)};
        const float middle = corner.y + CELL_HEIGHT / 2;
        text_printf(canvas, (Point){rect.x + 8, middle},
                    (TextStyle){FONT_DISPLAY, 13, .color = row ? THEME_TEXT_DIM : THEME_GOLD},
                    "P%d", shown + 1);
        draw_cells(canvas, corner, &lab->meter, shown);
        draw_presses(canvas, corner, &lab->meter, shown, row > 0);
        draw_squeezes(canvas, corner, &lab->meter, shown);
        draw_lengths(canvas, corner, &lab->meter, shown);
        draw_figures(canvas, (Point){right, middle + 8}, &lab->meter, shown);
    }
}
