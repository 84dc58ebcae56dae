// Inside the lab: what it remembers, and the panels that show it.
#pragma once

#include "engine/analysis/meter.h"
#include "engine/analysis/why.h"
#include "game/ui/text.h"
#include "game/ui/theme.h"
#include "game/view/lab/lab.h"

enum { LOG_INPUTS = 19, LOG_HITS = 10, LOG_LINES = 7, GRAPH_ROWS = 7 };

typedef struct {
    Buttons held;
    int32_t ticks;
} LoggedInput;

typedef struct {
    char name[MAX_NAME_BYTES + 1];
    int32_t number, damage, scaling; // `number` is 0 for a blocked one
    bool counter;
} LoggedHit;

typedef struct {
    WhyLine line;
    int32_t tick;
} LoggedLine;

// One player's. Each list has its newest first, and counts all that were ever added.
typedef struct {
    LoggedInput inputs[LOG_INPUTS];
    LoggedHit hits[LOG_HITS];
    LoggedLine lines[LOG_LINES];
    LoggedLine last_drop;
    int32_t input_count, hit_count, line_count;
    int64_t combo_damage;
} Log;

struct Lab {
    Content *content; // retained; NULL before the first state
    State state;
    int32_t tick; // counts those taken in
    Meter meter;
    Why why;
    Log logs[PLAYERS];
    float left; // see lab_leave_room
    // As attached to a view.
    bool shown[LAB_OVERLAY_COUNT];
    int player;
};

#define PANEL_ROW 17.0F
#define PANEL_HEIGHT(rows) (30 + (float)(rows)*PANEL_ROW)
#define PANEL_TEXT ((TextStyle){.size = 14})
#define PANEL_NOTE ((TextStyle){.size = 13, .color = THEME_TEXT_DIM})

// Draws a panel with a title, and a remark at its right. Returns the space for its rows.
Rect panel_begin(Canvas *canvas, Rect rect, const char *title, const char *remark);

// A row of round marks, one a button, from `at` rightwards. Returns their width.
float panel_buttons(Canvas *canvas, Point at, Buttons buttons);

// Of a numpad direction; 5 is a dot.
void panel_arrow(Canvas *canvas, Point center, uint8_t numpad, Color color);

Color panel_advantage_color(int32_t advantage);

// "+5", "0", "−3".
void panel_advantage_text(int32_t advantage, char *text, size_t size);

void meter_panel_draw(const Lab *lab, Canvas *canvas, Rect rect, int player);
void graph_panel_draw(const Lab *lab, Canvas *canvas, Rect rect, int player);
void inputs_panel_draw(const Lab *lab, Canvas *canvas, Rect rect, int player);
void damage_panel_draw(const Lab *lab, Canvas *canvas, Rect rect, int player);
void why_panel_draw(const Lab *lab, Canvas *canvas, Rect rect, int player);
void advantage_chip_draw(const Lab *lab, Canvas *canvas, Rect rect, int player);
void drop_chip_draw(const Lab *lab, Canvas *canvas, Rect rect, int player);
