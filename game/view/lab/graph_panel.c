// The held weapon's graph around the fighter: the state that it is in, that state's branches, lit
// while they are open, and where there is room the states that follow those.
#include "engine/combo/lookup.h"
#include "game/view/lab/panels.h"

enum { COLUMNS = 2, DIGIT_BITS = 4 };

#define NODE_WIDTH 90.0F
#define EDGE_WIDTH 22.0F
#define BRANCH_WIDTH 127.0F

typedef struct {
    Canvas *canvas;
    const Tables *tables;
    const Combo *combo;
    const ComboWeapon *weapon;
    ComboFacts facts;
    const ComboState *state; // NULL in neutral
    const ComboBranches *branches;
    bool roots;
} Graph;

static Graph graph_of(const Lab *lab, Canvas *canvas, int player) {
    const Tables *tables = &lab->content->tables;
    const Combo *combo = &lab->state.fighters[player].combo;
    const ComboWeapon *weapon = tables->wheel.weapons[combo->weapon];
    Graph graph = {canvas, tables, combo, weapon, .facts = sim_facts(tables, &lab->state, player)};
    const ComboState *state =
        combo->attack.state == COMBO_NONE ? NULL : &weapon->states[combo->attack.state];
    const bool follows_next = state && !combo->attack.by_switch;
    if (state && (combo->attack.frame <= state->frames ||
                  (follows_next && state->next.count && combo->attack.frame <= state->last_frame)))
        graph.state = state;
    graph.roots = !graph.state || !follows_next;
    graph.branches = graph.roots ? &weapon->roots[graph.facts.airborne] : &state->next;
    return graph;
}

static bool is_open(const Graph *graph, const ComboBranch *branch) {
    if (!graph->roots)
        return combo_branch_open(&graph->tables->wheel, graph->combo, &graph->facts, branch);
    const bool ready =
        graph->state
            ? combo_window_has(graph->state->cancel, graph->combo->attack.frame)
            : !graph->facts.barred && !graph->facts.busy_ticks && !graph->combo->cooldown_ticks;
    return ready && combo_branch_cost(graph->weapon, branch) <= graph->facts.meter;
}

static Color input_color(const ComboInput *input) {
    return input->buttons ? theme_button_color(buttons_first(input->buttons)) : THEME_TEXT_DIM;
}

// Directions are as if facing right. Returns its width.
static float draw_input(Canvas *canvas, Point at, const ComboInput *input) {
    static const char *const words[] = {[TRIGGER_HOLD] = "hold",
                                        [TRIGGER_RELEASE] = "release",
                                        [TRIGGER_LAND] = "land",
                                        [TRIGGER_AUTO] = "auto"};
    float width = 0;
    if (!combo_input_needs_press(input))
        width = text_draw(canvas, at, (TextStyle){.size = 12, .color = THEME_TEXT_DIM},
                          words[input->trigger]) +
                3;
    for (int place = COMBO_MAX_MOTION - 1; place >= 0; place--) {
        const uint8_t digit = input->motion >> (place * DIGIT_BITS) & 0xFU;
        if (digit) {
            panel_arrow(canvas, (Point){at.x + width + 7, at.y}, digit, THEME_TEXT);
            width += 15;
        }
    }
    return width + panel_buttons(canvas, (Point){at.x + width, at.y}, input->buttons);
}

// An input and the state that it leads to. Returns its width.
static float draw_step(const Graph *graph, Rect row, const ComboBranch *branch, float opacity) {
    Canvas *canvas = graph->canvas;
    canvas_push(canvas, row);
    canvas_fade(canvas, opacity);
    float width = draw_input(canvas, (Point){row.x, rect_center(row).y}, &branch->input) + 4;
    rect_cut_left(&row, width);
    width += text_in(canvas, row, (TextStyle){FONT_BOLD, .size = 13},
                     graph->weapon->states[branch->to].name);
    canvas_pop(canvas);
    return width;
}

static void draw_branch(const Graph *graph, Rect row, const ComboBranch *branch, bool open) {
    static const char *const conditions[] = {"", "hit", "block", "contact", "whiff", "counter"};
    const Color color = input_color(&branch->input);
    canvas_rect(graph->canvas, (Rect){row.x, row.y, row.w, row.h - 1},
                open ? color_mix(THEME_PANEL, color, 0.34F) : THEME_PANEL);
    row = rect_inset(row, 3, 0);
    const TextStyle note = {.size = 11, .color = THEME_TEXT_DIM, .align = ALIGN_RIGHT};
    const bool late =
        branch->own_window && graph->state && branch->window.from > graph->state->cancel.from;
    rect_cut_right(&row,
                   text_in(graph->canvas, row, note,
                           branch->on == ON_ALWAYS && late ? "later" : conditions[branch->on]));
    draw_step(graph, row, branch, open ? 1 : 0.5F);
}

// What every state inherits would only crowd out what tells them apart.
static void draw_followers(const Graph *graph, Rect row, const ComboBranch *branch) {
    const ComboBranches *next = &graph->weapon->states[branch->to].next;
    const ComboBranch *first = NULL;
    int32_t others = 0;
    for (int32_t i = 0; i < next->count; i++) {
        others += first && !next->items[i].inherited;
        first = first || next->items[i].inherited ? first : &next->items[i];
    }
    if (!first)
        return;
    const float y = rect_center(row).y;
    canvas_rect(graph->canvas, (Rect){rect_cut_left(&row, 13).x, y, 10, 1}, THEME_TEXT_FAINT);
    rect_cut_right(&row, others ? 18 : 0);
    const float width = draw_step(graph, row, first, 0.55F);
    if (others)
        text_printf(graph->canvas, (Point){row.x + width + 5, y},
                    (TextStyle){.size = 11, .color = THEME_TEXT_DIM}, "+%d", others);
}

// The state's name over a bar of its frames.
static void draw_node(const Graph *graph, Rect node) {
    Canvas *canvas = graph->canvas;
    const ComboState *state = graph->state;
    const int32_t frame = graph->combo->attack.frame;
    canvas_rounded(canvas, node, THEME_RADIUS, THEME_CONTROL);
    canvas_outline(canvas, node, THEME_RADIUS, 1.5F, state ? THEME_GOLD : THEME_TEXT_FAINT);
    Rect rest = rect_inset(node, 7, 5);
    const char *idle = graph->facts.airborne ? "in the air" : "neutral";
    text_in(canvas, state ? rect_cut_top(&rest, 20) : rest,
            (TextStyle){FONT_DISPLAY, 15, .align = ALIGN_CENTER}, state ? state->name : idle);
    if (!state)
        return;
    const Rect bar = rect_cut_top(&rest, 5);
    const float unit = bar.w / (float)state->frames;
    canvas_rect(canvas, bar, THEME_INK);
    canvas_rect(canvas, (Rect){bar.x, bar.y, unit * (float)SDL_min(frame, state->frames), bar.h},
                THEME_GOLD);
    text_printf(canvas, (Point){rect_center(rest).x, rest.y + 10},
                (TextStyle){.size = 12, .color = THEME_TEXT_DIM, .align = ALIGN_CENTER}, "%d of %d",
                frame, state->frames);
}

static void draw_edge(Canvas *canvas, Point from, Point to, Color color, bool open) {
    const float middle = (from.x + to.x) / 2;
    canvas_curve(canvas, (Point[]){from, {middle, from.y}, {middle, to.y}, to}, open ? 2 : 1,
                 open ? color : THEME_TEXT_FAINT);
}

static void draw_branches(const Graph *graph, Rect area, Point from) {
    const int32_t count = SDL_min(graph->branches->count, GRAPH_ROWS * COLUMNS);
    const int32_t rows = count > GRAPH_ROWS ? (count + 1) / COLUMNS : count;
    const float top = rect_center(area).y - (float)rows * PANEL_ROW / 2;
    for (int32_t i = 0; i < count; i++) {
        const ComboBranch *branch = &graph->branches->items[i];
        const bool open = is_open(graph, branch);
        Rect row = {area.x + (i < rows ? 0 : BRANCH_WIDTH + 6), top + (float)(i % rows) * PANEL_ROW,
                    area.w, PANEL_ROW};
        if (i < rows)
            draw_edge(graph->canvas, from, (Point){row.x, rect_center(row).y},
                      input_color(&branch->input), open);
        draw_branch(graph, rect_cut_left(&row, BRANCH_WIDTH), branch, open);
        if (rows == count)
            draw_followers(graph, row, branch);
    }
    if (count == 0)
        text_in(graph->canvas, area, PANEL_NOTE, "No branch follows.");
}

void graph_panel_draw(const Lab *lab, Canvas *canvas, Rect rect, int player) {
    const Graph graph = graph_of(lab, canvas, player);
    const int32_t hidden = graph.branches->count - GRAPH_ROWS * COLUMNS;
    char remark[MAX_NAME_BYTES + 64];
    snprintf(remark, sizeof remark, "%s", graph.weapon->name);
    if (graph.state && graph.weapon->chain_limit)
        text_append(remark, sizeof remark, " · chain %d of %d", graph.combo->attack.chain,
                    graph.weapon->chain_limit);
    if (hidden > 0)
        text_append(remark, sizeof remark, " · %d more branches", hidden);
    Rect rest = panel_begin(canvas, rect, "GRAPH", remark);
    const Rect node =
        rect_centered(rect_cut_left(&rest, NODE_WIDTH), NODE_WIDTH, graph.state ? 52 : 34);
    rect_cut_left(&rest, EDGE_WIDTH);
    draw_branches(&graph, rest, (Point){node.x + node.w, rect_center(node).y});
    draw_node(&graph, node);
}
