// What the mouse and the keys do in the graph.
#include "engine/content/ds.h"
#include "game/editor/editor.h"
#include "game/editor/look.h"
#include "game/ui/field.h"

#define ZOOM_A_NOTCH 1.18F
#define PORT_REACH 11.0F
#define WIRE_REACH 8.0F
#define SNAP 4.0F
#define DOT_PITCH 48.0F

static int32_t card_at(const Editor *editor, Point point) {
    for (int32_t i = outline_card_count(&editor->outline) - 1; i >= 0; i--)
        if (rect_contains(rect_inset(editor->graph.seats[i].rect, -PORT_REACH, 0), point))
            return i;
    return NO_CARD;
}

static Point to_graph(const Graph *graph, Point point) {
    return (Point){(point.x - graph->area.x - graph->origin.x) / graph->zoom,
                   (point.y - graph->area.y - graph->origin.y) / graph->zoom};
}

static void pan(Graph *graph, Point step) {
    graph->origin = (Point){graph->origin.x + step.x, graph->origin.y + step.y};
    graph->steered = true;
}

static void zoom_about(Graph *graph, Point fixed, float notches) {
    const Point before = to_graph(graph, fixed);
    graph->zoom =
        SDL_clamp(graph->zoom * powf(ZOOM_A_NOTCH, notches), GRAPH_MIN_ZOOM, GRAPH_MAX_ZOOM);
    const Point after = to_graph(graph, fixed);
    pan(graph, (Point){(after.x - before.x) * graph->zoom, (after.y - before.y) * graph->zoom});
}

static void select_link(Editor *editor, int32_t index) {
    const Link *link = &editor->outline.links[index];
    editor_select_card(editor, link->from);
    editor_select_branch(editor, link->input, link->place);
}

static void use_background(Editor *editor) {
    Graph *graph = &editor->graph;
    const UiPointer pointer = ui_pointer(editor->ui, ui_id("graph", 0), graph->area);
    const float notches = ui_wheel(editor->ui, ui_id("graph", 0), graph->area);
    const Point place = to_graph(graph, pointer.position);
    editor_hint(editor, graph->area, "%s",
                editor->preview.picking
                    ? "Click states in the order in which to play them."
                    : "Drag to pan, and turn the wheel to zoom. Double-click for a new state.");
    if (notches != 0)
        zoom_about(graph, pointer.position, notches);
    if (pointer.held && (pointer.step.x != 0 || pointer.step.y != 0))
        pan(graph, pointer.step);
    if (pointer.double_clicked) {
        graph_add_state(editor, (Point){place.x - CARD_WIDTH / 2, place.y - CARD_HEAD_HEIGHT / 2});
    } else if ((pointer.clicked && !pointer.dragging && card_at(editor, place) == NO_CARD) ||
               pointer.right_clicked) {
        const int32_t link = graph_wire_at(editor, place, WIRE_REACH / graph->zoom);
        if (link >= 0)
            select_link(editor, link);
        else
            editor_select_card(editor, NO_CARD);
    }
    if (pointer.right_clicked) {
        graph->menu_place = place;
        graph_open_menu(editor, pointer.position);
    }
}

static void drag_card(Editor *editor, int32_t card, UiPointer pointer) {
    Graph *graph = &editor->graph;
    Rect *rect = &graph->seats[card].rect;
    if (pointer.pressed)
        graph->place_at_press = (Point){rect->x, rect->y};
    if (!pointer.dragging)
        return;
    if (pointer.button != SDL_BUTTON_LEFT) {
        pan(graph, (Point){pointer.step.x * graph->zoom, pointer.step.y * graph->zoom});
        return;
    }
    rect->x = roundf((graph->place_at_press.x + pointer.moved.x) / SNAP) * SNAP;
    rect->y = roundf((graph->place_at_press.y + pointer.moved.y) / SNAP) * SNAP;
    graph->steered = true;
    for (ptrdiff_t i = 0; i < arrlen(editor->outline.links); i++)
        if (editor->outline.links[i].from == card || editor->outline.links[i].to == card)
            graph->wires[i].lanes = NULL;
    if (pointer.released)
        edit_place(editor->outline.cards[card].node,
                   (IntPoint){(int32_t)rect->x, (int32_t)rect->y});
}

static void hint_at_card(Editor *editor, int32_t index) {
    const Card *card = &editor->outline.cards[index];
    const Seat *seat = &editor->graph.seats[index];
    const char *note = node_text(node_get(card->node, "note"));
    if (seat->problem)
        editor_hint(editor, seat->rect, "%s: %s", seat->problem->path, seat->problem->message);
    else if (card->is_defaults)
        editor_hint(editor, seat->rect,
                    "Every state has these branches, unless it replaces or removes them. The label "
                    "is the worst among those states.");
    else if (card->hit_count)
        editor_hint(
            editor, seat->rect,
            "%s%sFirst hit on frame %d of %d, and %d damage before scaling. Right-click for more.",
            note ? note : "", note ? "  ·  " : "", card->startup, card->frames, card->damage);
    else
        editor_hint(editor, seat->rect, "%s%s%d frames, with no hit. Right-click for more.",
                    note ? note : "", note ? "  ·  " : "", card->frames);
}

static void use_card(Editor *editor, int32_t card) {
    const UiPointer pointer =
        ui_pointer(editor->ui, ui_id("card", card), editor->graph.seats[card].rect);
    if (pointer.hovered) {
        editor->graph.hovered_card = card;
        hint_at_card(editor, card);
    }
    if (pointer.pressed && pointer.button != SDL_BUTTON_MIDDLE)
        editor_select_card(editor, card);
    if (pointer.clicked && !pointer.dragging &&
        (editor->preview.picking || ui_modifiers(editor->ui) & KMOD_SHIFT))
        preview_add(editor, card);
    else if (pointer.double_clicked && !editor->preview.picking)
        inspector_rename(editor);
    if (pointer.right_clicked)
        graph_open_menu(editor, pointer.position);
    drag_card(editor, card, pointer);
}

// Returns whether a wire from the port was let go of over the graph, and where.
static bool drag_wire(Editor *editor, UiPointer pointer, Point port, int32_t *card, Point *place) {
    if (pointer.hovered || pointer.held)
        ui_set_cursor(editor->ui, SDL_SYSTEM_CURSOR_CROSSHAIR);
    if (!pointer.dragging || pointer.button != SDL_BUTTON_LEFT)
        return false;
    *card = editor->graph.hovered_card = card_at(editor, pointer.position);
    *place = (Point){pointer.position.x, pointer.position.y - CARD_HEAD_HEIGHT / 2};
    editor->graph.wiring = true;
    editor->graph.wire_start = port;
    return pointer.released && rect_contains(canvas_bounds(editor->canvas), pointer.position) &&
           (*card == NO_CARD || !editor->outline.cards[*card].is_defaults);
}

static Rect around(Point port, float reach) {
    return (Rect){port.x - reach, port.y - reach, 2 * reach, 2 * reach};
}

static void use_new_port(Editor *editor, int32_t card) {
    const Point port = graph_new_port(editor, card);
    const UiPointer pointer =
        ui_pointer(editor->ui, ui_id("new port", card), around(port, PORT_REACH + 2));
    PendingLink link = {.from = editor->outline.cards[card].hash, .makes_state = true};
    int32_t to = NO_CARD;
    editor_hint(editor, around(port, PORT_REACH + 2),
                "Drag to a state to branch to it, or to an empty place for a new state.");
    if (pointer.hovered)
        editor->graph.hovered_card = card;
    if (pointer.pressed)
        editor_select_card(editor, card);
    if (pointer.clicked && !pointer.dragging)
        link.place = graph_free_place(
            editor, (Point){port.x + COLUMN_GAP, editor->graph.seats[card].rect.y});
    else if (!drag_wire(editor, pointer, port, &to, &link.place))
        return;
    link.makes_state = to == NO_CARD;
    link.to = to == NO_CARD ? 0 : editor->outline.cards[to].hash;
    graph_ask_link(editor, link);
}

static void use_link(Editor *editor, int32_t index) {
    const Link *link = &editor->outline.links[index];
    Rect row = graph_row(editor, index);
    row.w += PORT_REACH;
    const UiPointer pointer = ui_pointer(editor->ui, ui_id("link", index), row);
    if (pointer.hovered) {
        char analysis[REFERENCE_WORDS_SIZE];
        look_explain(editor->graph.wires[index].label, analysis, sizeof analysis);
        editor_hint(editor, row, "%s leads to %s. %sDrag to rewire it.", link->input, link->target,
                    analysis);
        editor->graph.hovered_link = index;
    }
    if (pointer.pressed)
        select_link(editor, index);
    if (pointer.right_clicked)
        graph_open_menu(editor, pointer.position);
    int32_t to = NO_CARD;
    Point place;
    // A slip of the hand within the row is no loop back to its own state.
    if (drag_wire(editor, pointer, graph_port(editor, index), &to, &place) &&
        !rect_contains(row, pointer.position))
        graph_rewire(editor, index, to, place);
}

static void use_cards(Editor *editor) {
    Graph *graph = &editor->graph;
    const Rect view = rect_inset(canvas_bounds(editor->canvas), -PORT_REACH, 0);
    const int32_t selected = editor->selection.card;
    graph->hovered_card = graph->hovered_link = -1;
    graph->wiring = false;
    for (int32_t i = 0; i < outline_card_count(&editor->outline); i++) {
        const Card *card = &editor->outline.cards[i];
        if (!rect_overlaps(graph->seats[i].rect, view) && i != selected)
            continue;
        use_card(editor, i);
        if (graph->zoom < GRAPH_DETAIL_ZOOM || editor->preview.picking)
            continue;
        use_new_port(editor, i);
        for (int32_t link = 0; link < card->link_count; link++)
            use_link(editor, card->first_link + link);
    }
}

static void use_keys(Editor *editor) {
    Ui *ui = editor->ui;
    if (ui_mouse_is_held(ui))
        return;
    if (ui_key(ui, SDLK_DELETE, 0) || ui_key(ui, SDLK_BACKSPACE, 0))
        graph_delete(editor);
    if (ui_key(ui, SDLK_d, KMOD_CTRL))
        graph_duplicate(editor);
    if (ui_key(ui, SDLK_F2, 0))
        inspector_rename(editor);
    if (ui_key(ui, SDLK_f, 0) || ui_key(ui, SDLK_HOME, 0))
        editor->graph.steered = false;
    if (ui_key(ui, SDLK_f, KMOD_CTRL))
        ui_focus(ui, ui_id("search", 0));
}

static void paint_ground(const Editor *editor) {
    const Graph *graph = &editor->graph;
    const Rect area = graph->area;
    float pitch = DOT_PITCH * graph->zoom;
    while (pitch < DOT_PITCH * 0.6F)
        pitch *= 2;
    const Point first = {area.x + fmodf(graph->origin.x, pitch),
                         area.y + fmodf(graph->origin.y, pitch)};
    canvas_rect(editor->canvas, area, THEME_SURFACE);
    for (int row = 0; row <= (int)(area.h / pitch) + 1; row++)
        for (int column = 0; column <= (int)(area.w / pitch) + 1; column++)
            canvas_rect(editor->canvas,
                        (Rect){first.x + (float)column * pitch, first.y + (float)row * pitch, 2, 2},
                        0x222140FFU);
}

void graph_draw(Editor *editor, Rect area) {
    Graph *graph = &editor->graph;
    graph->area = area;
    if (!graph->steered && (!ui_mouse_is_held(editor->ui) || graph->zoom == 0))
        graph_fit(editor);
    if (graph->shows_selection && graph->steered && editor_card(editor))
        graph_show_card(editor, editor->selection.card);
    graph->shows_selection = false;
    graph_take_answers(editor);
    use_keys(editor);
    use_background(editor);
    canvas_push(editor->canvas, area);
    paint_ground(editor);
    if (outline_card_count(&editor->outline) == 0)
        look_empty(editor->canvas, area,
                   "This weapon has no states yet. Double-click here to make one.");
    canvas_transform(editor->canvas, (Point){area.x + graph->origin.x, area.y + graph->origin.y},
                     graph->zoom);
    use_cards(editor);
    graph_paint(editor);
    canvas_pop(editor->canvas);
}

// Goes to the first match from `start` on.
static void find_match(Editor *editor, int32_t start) {
    const int32_t count = outline_card_count(&editor->outline);
    for (int32_t i = 0; editor->graph.search.text[0] && i < count; i++) {
        const int32_t card = (start + i) % count;
        if (graph_matches(editor, card)) {
            editor_select_card(editor, card);
            graph_show_card(editor, card);
            return;
        }
    }
}

static void draw_search(Editor *editor, Rect rect) {
    Name *search = &editor->graph.search;
    editor_hint(editor, rect, "Finds states by name, clip or action (Ctrl+F).");
    if (search->text[0]) {
        if (ui_button(editor->ui, rect_cut_right(&rect, 22), "×", UI_QUIET))
            *search = (Name){0};
        if (ui_button(editor->ui, rect_cut_right(&rect, 40), "Next", UI_QUIET))
            find_match(editor, editor->selection.card + 1);
    }
    if (ui_text_field(editor->ui, ui_id("search", 0), rect, search->text, sizeof search->text,
                      "Search states")
            .changed)
        find_match(editor, 0);
}

static bool tool(Editor *editor, Rect *bar, float width, const char *label, const char *hint) {
    const Rect rect = rect_cut_left(bar, width);
    rect_cut_left(bar, 4);
    editor_hint(editor, rect, "%s", hint);
    return ui_button(editor->ui, rect, label, UI_PLAIN);
}

void graph_draw_tools(Editor *editor, Rect bar) {
    Graph *graph = &editor->graph;
    const Point middle = rect_center(graph->area);
    if (tool(editor, &bar, 64, "+ State",
             "Adds a state. To add one with a branch to it, drag from another's +.")) {
        const Point place = to_graph(graph, middle);
        graph_add_state(editor,
                        graph_free_place(editor, (Point){place.x - CARD_WIDTH / 2, place.y}));
    }
    if (tool(editor, &bar, 46, "Tidy",
             "Lays the graph out automatically, and forgets dragged positions."))
        graph_tidy(editor);
    if (tool(editor, &bar, 36, "Fit", "Shows the whole graph (F)."))
        graph->steered = false;
    if (tool(editor, &bar, 26, "−", "Zooms out."))
        zoom_about(graph, middle, -1);
    if (tool(editor, &bar, 26, "+", "Zooms in."))
        zoom_about(graph, middle, 1);
    bar.w = fminf(bar.w, 260);
    draw_search(editor, bar);
}
