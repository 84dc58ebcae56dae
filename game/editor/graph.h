// The graph panel: where the cards and wires lie, and what the mouse does to them.
//
// The automatic layout is made once and then kept, so that an edit never reshuffles the picture. A
// card with a `position` lies there instead, and one that would be covered moves down.
#pragma once

#include "engine/analysis/branch_label.h"
#include "game/editor/edits.h"
#include "game/editor/layout.h"
#include "game/ui/ui.h"

typedef struct Editor Editor;

// For each card of the outline.
typedef struct {
    Rect rect;
    int32_t laid; // its index in the layout, or NO_CARD
    bool pinned;
    const Diagnostic *problem;
} Seat;

// For each link.
typedef struct {
    const Point *lanes;
    const BranchLabel *label;
} Wire;

// A branch or root that waits for its input to be picked.
typedef struct {
    uint32_t from, to; // hashes of cards
    bool is_root, makes_state;
    EntryKind root;
    Point place; // of the state to make
} PendingLink;

// Starts as {0}. The pointers are stb_ds arrays.
typedef struct {
    Layout layout;
    uint32_t *laid_hashes;
    IntPoint *laid_links; // from and to
    Seat *seats;
    Wire *wires;

    Rect area;
    Point origin; // where the graph's (0, 0) lies in the area
    float zoom;
    bool steered;         // the user has panned or zoomed; until then it stays fitted
    bool shows_selection; // at the next frame: it is new, and may lie out of view
    Name search;

    Point place_at_press, menu_place;
    bool wiring; // a wire is being dragged from `wire_start`
    Point wire_start;
    int32_t hovered_card, hovered_link;
    PendingLink pending;
} Graph;

void graph_draw(Editor *editor, Rect area);

// Search, a new state, fit and tidy, along a bar.
void graph_draw_tools(Editor *editor, Rect bar);

// After the outline has been read again.
void graph_refresh(Editor *editor);
void graph_release(Graph *graph);

// Lays the graph out afresh, and forgets dragged positions.
void graph_tidy(Editor *editor);
void graph_fit(Editor *editor);

// Pans, and zooms in if need be, until the card can be read.
void graph_show_card(Editor *editor, int32_t card);

// --- Between the graph's own files

#define GRAPH_MIN_ZOOM 0.04F
#define GRAPH_MAX_ZOOM 2.0F
#define GRAPH_DETAIL_ZOOM 0.42F // below it, cards have only their names

// The first place from `wish` downward at which a new card covers no other.
Point graph_free_place(const Editor *editor, Point wish);
bool graph_matches(const Editor *editor, int32_t card);
Point graph_port(const Editor *editor, int32_t link);
Point graph_new_port(const Editor *editor, int32_t card);
Rect graph_row(const Editor *editor, int32_t link);

void graph_paint(Editor *editor);

// The link whose wire passes within `reach` of the point, or -1.
int32_t graph_wire_at(const Editor *editor, Point point, float reach);

// What keys, menus and drags do. Each acts on the selection unless it says otherwise.
void graph_add_state(Editor *editor, Point place);
void graph_duplicate(Editor *editor);
void graph_delete(Editor *editor);
void graph_ask_link(Editor *editor, PendingLink link);
void graph_add_entry(Editor *editor, EntryKind kind);
void graph_rewire(Editor *editor, int32_t link, int32_t to, Point place);
void graph_open_menu(Editor *editor, Point place);
void graph_take_answers(Editor *editor);
