// Where cards lie, and the view onto them.
#include "engine/content/ds.h"
#include "game/editor/editor.h"

#define FIT_MARGIN 14.0F
#define FIT_MAX_ZOOM 1.15F
#define LANE_SLACK 40.0F // how far a card may move before its wires leave their lanes
#define READABLE_ZOOM 0.7F
#define CARD_CLEARANCE 4.0F

enum { FARTHEST = 1000000 };

static void lay_out(Editor *editor) {
    Graph *graph = &editor->graph;
    const Outline *outline = &editor->outline;
    layout_make(&graph->layout, outline);
    arrfree(graph->laid_hashes);
    arrfree(graph->laid_links);
    for (int32_t i = 0; i < outline_card_count(outline); i++) {
        arrput(graph->laid_hashes, outline->cards[i].hash);
        graph->seats[i].laid = i;
    }
    for (ptrdiff_t i = 0; i < arrlen(outline->links); i++)
        arrput(graph->laid_links, ((IntPoint){outline->links[i].from, outline->links[i].to}));
}

static int32_t find_laid(const Graph *graph, uint32_t hash, int32_t guess) {
    if (guess < arrlen(graph->laid_hashes) && graph->laid_hashes[guess] == hash)
        return guess;
    for (int32_t i = 0; i < arrlen(graph->laid_hashes); i++)
        if (graph->laid_hashes[i] == hash)
            return i;
    return NO_CARD;
}

// With its tags.
static Rect room_of(const Editor *editor, int32_t card) {
    Rect rect = editor->graph.seats[card].rect;
    rect_cut_top(&rect, editor->outline.cards[card].entry_count ? -CARD_TAG_HEIGHT : 0);
    return rect;
}

// How far down `rect` must move to clear them all.
static float drop_needed(Rect rect, const Rect *others) {
    const float start = rect.y;
    for (ptrdiff_t i = 0; i < arrlen(others); i++) {
        if (rect_overlaps(rect_inset(rect, -CARD_CLEARANCE, -CARD_CLEARANCE), others[i])) {
            rect.y = others[i].y + others[i].h + CARD_GAP;
            i = -1;
        }
    }
    return rect.y - start;
}

static int compare_heights(const void *a, const void *b) {
    const IntPoint *first = a;
    const IntPoint *second = b;
    return first->y != second->y ? first->y - second->y : first->x - second->x;
}

static void uncover_cards(Editor *editor) {
    Seat *seats = editor->graph.seats;
    Rect *settled = NULL;
    IntPoint *loose = NULL; // a card, and its y
    for (int32_t i = 0; i < arrlen(seats); i++) {
        if (seats[i].pinned)
            arrput(settled, room_of(editor, i));
        else
            arrput(loose, ((IntPoint){i, (int32_t)seats[i].rect.y}));
    }
    if (loose)
        qsort(loose, arrlenu(loose), sizeof *loose, compare_heights);
    for (ptrdiff_t i = 0; i < arrlen(loose); i++) {
        seats[loose[i].x].rect.y += drop_needed(room_of(editor, loose[i].x), settled);
        arrput(settled, room_of(editor, loose[i].x));
    }
    arrfree(settled);
    arrfree(loose);
}

Point graph_free_place(const Editor *editor, Point wish) {
    Rect *rooms = NULL;
    for (int32_t i = 0; i < outline_card_count(&editor->outline); i++)
        arrput(rooms, room_of(editor, i));
    wish.y += drop_needed((Rect){wish.x, wish.y, CARD_WIDTH, CARD_HEAD_HEIGHT}, rooms);
    arrfree(rooms);
    return wish;
}

static bool is_near_home(const Graph *graph, const Seat *seat) {
    if (seat->laid == NO_CARD)
        return false;
    const Point home = graph->layout.places[seat->laid];
    return fabsf(home.x - seat->rect.x) < LANE_SLACK && fabsf(home.y - seat->rect.y) < LANE_SLACK;
}

static const Point *find_lanes(const Graph *graph, const Link *link, ptrdiff_t guess) {
    if (link->to == NO_CARD || !is_near_home(graph, &graph->seats[link->from]) ||
        !is_near_home(graph, &graph->seats[link->to]))
        return NULL;
    for (ptrdiff_t tried = 0, count = arrlen(graph->laid_links); tried < count; tried++) {
        const ptrdiff_t i = (guess + tried) % count;
        if (graph->laid_links[i].x == graph->seats[link->from].laid &&
            graph->laid_links[i].y == graph->seats[link->to].laid)
            return graph->layout.lanes[i];
    }
    return NULL;
}

void graph_refresh(Editor *editor) {
    Graph *graph = &editor->graph;
    const Outline *outline = &editor->outline;
    bool homeless = !graph->laid_hashes;
    arrfree(graph->seats);
    arrfree(graph->wires);
    graph->hovered_card = graph->hovered_link = -1;
    for (int32_t i = 0; i < outline_card_count(outline); i++) {
        const Card *card = &outline->cards[i];
        const Node *position = node_get(card->node, "position");
        const Seat seat = {.rect = {(float)node_int(node_at(position, 0), -FARTHEST, FARTHEST, 0),
                                    (float)node_int(node_at(position, 1), -FARTHEST, FARTHEST, 0),
                                    CARD_WIDTH, card_height(card)},
                           .laid = find_laid(graph, card->hash, i),
                           .pinned = node_at(position, 1) != NULL};
        homeless |= !seat.pinned && seat.laid == NO_CARD;
        arrput(graph->seats, seat);
    }
    if (!graph->seats)
        return;
    if (homeless)
        lay_out(editor);
    for (Seat *seat = graph->seats; seat < graph->seats + arrlen(graph->seats); seat++) {
        if (!seat->pinned) {
            seat->rect.x = graph->layout.places[seat->laid].x;
            seat->rect.y = graph->layout.places[seat->laid].y;
        }
    }
    uncover_cards(editor);
    for (ptrdiff_t i = 0; i < arrlen(outline->links); i++)
        arrput(graph->wires, ((Wire){find_lanes(graph, &outline->links[i], i), NULL}));
}

void graph_release(Graph *graph) {
    layout_free(&graph->layout);
    arrfree(graph->laid_hashes);
    arrfree(graph->laid_links);
    arrfree(graph->seats);
    arrfree(graph->wires);
}

void graph_tidy(Editor *editor) {
    edit_forget_places(editor_root(editor));
    arrfree(editor->graph.laid_hashes);
    editor->graph.steered = false;
    editor_refresh(editor);
}

static void center_on(Graph *graph, Point point) {
    graph->origin = (Point){roundf(graph->area.w / 2 - point.x * graph->zoom),
                            roundf(graph->area.h / 2 - point.y * graph->zoom)};
}

void graph_fit(Editor *editor) {
    Graph *graph = &editor->graph;
    Point least = {0, 0};
    Point most = {0, 0};
    for (int32_t i = 0; i < outline_card_count(&editor->outline); i++) {
        const Rect room = room_of(editor, i);
        least = (Point){i ? fminf(least.x, room.x) : room.x, i ? fminf(least.y, room.y) : room.y};
        most = (Point){fmaxf(i ? most.x : room.x, room.x + room.w),
                       fmaxf(i ? most.y : room.y, room.y + room.h)};
    }
    const float zoom = fminf((graph->area.w - 3 * FIT_MARGIN) / fmaxf(most.x - least.x, 1),
                             (graph->area.h - FIT_MARGIN) / fmaxf(most.y - least.y, 1));
    graph->zoom = SDL_clamp(zoom, GRAPH_MIN_ZOOM, FIT_MAX_ZOOM);
    center_on(graph, (Point){(least.x + most.x) / 2, (least.y + most.y) / 2});
}

void graph_show_card(Editor *editor, int32_t card) {
    Graph *graph = &editor->graph;
    const Rect rect = graph->seats[card].rect;
    const Rect view = {0, 0, graph->area.w - rect.w * graph->zoom,
                       graph->area.h - rect.h * graph->zoom};
    const Point corner = {graph->origin.x + rect.x * graph->zoom,
                          graph->origin.y + rect.y * graph->zoom};
    if (graph->zoom >= GRAPH_DETAIL_ZOOM && rect_contains(view, corner))
        return;
    graph->zoom = fmaxf(graph->zoom, READABLE_ZOOM);
    graph->steered = true;
    center_on(graph, rect_center(rect));
}

static bool holds_text(const char *text, const char *part) {
    for (; text && *text; text++)
        if (SDL_strncasecmp(text, part, strlen(part)) == 0)
            return true;
    return false;
}

bool graph_matches(const Editor *editor, int32_t card) {
    const char *search = editor->graph.search.text;
    const Card *each = &editor->outline.cards[card];
    return !search[0] || holds_text(each->name, search) || holds_text(each->clip, search) ||
           holds_text(node_text(node_get(each->node, "action")), search);
}

Rect graph_row(const Editor *editor, int32_t link) {
    const int32_t card = editor->outline.links[link].from;
    const Rect rect = editor->graph.seats[card].rect;
    const float middle = rect.y + card_port_y(link - editor->outline.cards[card].first_link);
    return (Rect){rect.x, middle - CARD_ROW_HEIGHT / 2, rect.w, CARD_ROW_HEIGHT};
}

Point graph_port(const Editor *editor, int32_t link) {
    const Rect row = graph_row(editor, link);
    return (Point){row.x + row.w, row.y + row.h / 2};
}

Point graph_new_port(const Editor *editor, int32_t card) {
    const Rect rect = editor->graph.seats[card].rect;
    return (Point){rect.x + rect.w, rect.y + CARD_HEAD_HEIGHT / 3};
}
