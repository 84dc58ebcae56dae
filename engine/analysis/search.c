#include "engine/analysis/search.h"

#include <stdlib.h>

#include "engine/agents/performer.h"
#include "engine/analysis/search_plan.h"
#include "engine/analysis/search_report.h"
#include "engine/content/ds.h"

enum { FIRST_LOOK_NODES = 60000 };

// A deep search follows a plain one, so that running out of budget never makes its answer worse.
// Last comes a plain one between the real walls, for routes that carry the defender to one.
struct Search {
    SearchOptions options;
    Findings *findings;
    Graph graph;
    Start *starts;
    int64_t plan_nodes; // at which size to plan again; 0 until all on the ground is known
    int64_t look_nodes; // at which size to look for an infinite again
    bool led_in, done;
};

static void add_start(Search *search, Start start, SearchPoint point) {
    space_normalize(&search->graph.space, &point);
    start.node = graph_add(&search->graph, &point);
    arrput(search->starts, start);
}

static void begin(Search *search, SearchDepth depth, bool walled) {
    const Tables *tables = &search->findings->content->tables;
    const Space *space = &search->graph.space;
    graph_init(&search->graph, tables, depth, walled, !search->options.follow_every_juggle);
    search->plan_nodes = 0;
    search->look_nodes = FIRST_LOOK_NODES;
    search->led_in = false;
    const int32_t full = tables->fighter.meter_max;
    for (int kind = 0; kind < 8; kind++) {
        Start start = {.corner = kind & 1,
                       .meter = kind & 2 ? full : 0,
                       .defence = kind & 4 ? DEFENCE_BLOCK : DEFENCE_NONE};
        if ((walled && start.corner) ||
            (kind & 2 ? full == 0 : full > 0 && !space->meter_hides_moves))
            continue;
        for (; start.weapon < tables->wheel.count; start.weapon++)
            add_start(search, start,
                      space_start(space, start.weapon, start.corner, start.meter, start.defence));
    }
}

static void end(Search *search) {
    for (ptrdiff_t i = 0; i < arrlen(search->starts); i++)
        arrfree(search->starts[i].lead_in);
    arrfree(search->starts);
    graph_free(&search->graph);
}

// Adds a start on the first frame of `state`, reached from `start` however many gaps that takes.
static void lead_in(Search *search, Start start, int state) {
    const Content *content = search->findings->content;
    const Space *space = &search->graph.space;
    Route route = route_to_state(content, start.weapon, state);
    Performer performer = performer_start(&route, ATTACKER);
    SearchPoint point = space_start(space, start.weapon, start.corner, start.meter, start.defence);
    Fighter *attacker = &point.state.fighters[ATTACKER];
    Events events;
    Buttons *buttons = NULL;
    const bool branches = route.count > 1 && route.steps[route.count - 1].kind == ROUTE_CANCEL;
    while (branches && !performer.finished && attacker->combo.attack.state != state) {
        const Buttons held = performer_buttons(&performer, content, &point.state);
        arrput(buttons, held);
        rig_step(space_tables(space, &point), &point.state, held, start.defence, &events);
    }
    point.opening = false;
    start.lead_in = buttons;
    if (branches && attacker->combo.attack.state == state)
        add_start(search, start, point);
    else
        arrfree(buttons);
    route_free(&route);
}

// A loop may lie behind a branch that is no combo, so every state not yet seen gets a start.
static void lead_into_unseen_states(Search *search) {
    const Graph *graph = &search->graph;
    const size_t labels = (size_t)space_label_count(&graph->space) + 1;
    uint8_t *seen = memory_alloc(labels);
    for (uint32_t i = 0; i < graph_size(graph); i++) {
        const GraphNode *node = &graph->nodes[i];
        seen[node->label] |= (uint8_t)(!node->by_switch << (2 * node->blocking + node->corner));
    }
    for (ptrdiff_t i = 0, count = arrlen(search->starts); i < count; i++) {
        const Start start = search->starts[i];
        const int32_t *first = &graph->space.first_label[start.weapon];
        const int bit = 1 << (2 * (start.defence == DEFENCE_BLOCK) + start.corner);
        for (int32_t label = first[0]; label < first[1]; label++)
            if (!(seen[label] & bit))
                lead_in(search, start, label - first[0]);
    }
    free(seen);
    search->led_in = true;
}

Search *search_create(Content *content, SearchOptions options) {
    Search *search = memory_alloc(sizeof *search);
    search->options = options;
    search->options.budget = options.budget > 0 ? options.budget : SEARCH_DEFAULT_BUDGET;
    search->findings = memory_alloc(sizeof *search->findings);
    *search->findings = (Findings){.content = content_retain(content), .depth = options.depth};
    begin(search, SEARCH_PLAIN, false);
    return search;
}

// The size that is told is that of the largest graph, as each has the whole budget.
static void note_size(Findings *findings, const Graph *graph) {
    findings->ticks += graph->ticks;
    if (graph_size(graph) < findings->nodes)
        return;
    findings->nodes = graph_size(graph);
    findings->juggle_nodes = 0;
    for (uint32_t i = 0; i < graph_size(graph); i++)
        findings->juggle_nodes += graph->nodes[i].launched;
    findings->bytes = (int64_t)graph_bytes(graph);
}

static void conclude(Search *search, bool exhausted) {
    const Graph *graph = &search->graph;
    const bool deep = graph->space.depth != SEARCH_PLAIN;
    const bool walled = graph->space.walled;
    Findings *findings = search->findings;
    // The plain search's loops would only be repeated. Its routes are the ones to beat.
    while (deep && exhausted && findings->count > 0 &&
           arrlast(findings->items).kind != FINDING_ROUTE) {
        finding_free(&findings->items[--findings->count]);
        arrsetlen(findings->items, (size_t)findings->count);
    }
    findings->complete = search_report(graph, search->starts, findings) && exhausted &&
                         (!walled || findings->complete);
    note_size(findings, graph);
    search->done = search->options.depth == SEARCH_PLAIN || walled || !exhausted;
    end(search);
    if (!search->done)
        begin(search, deep ? SEARCH_PLAIN : search->options.depth, deep);
}

static void plan(Search *search) {
    if (search->graph.ceilings.values)
        search_plan(&search->graph, search->starts, search->findings);
    const SearchProgress progress = search_progress(search);
    search->plan_nodes = progress.nodes + progress.nodes / 2 + 1;
    if (progress.waiting == 0 && search->led_in)
        conclude(search, true);
    else if (progress.waiting == 0)
        lead_into_unseen_states(search);
}

static bool has_seen_enough(Search *search, int64_t nodes) {
    if (!search->options.stops_at_infinite || nodes < search->look_nodes)
        return false;
    search->look_nodes = nodes + nodes / 2;
    return search_has_infinite(&search->graph);
}

bool search_step(Search *search, const SearchRunner *runner) {
    if (search->done)
        return false;
    const SearchProgress progress = search_progress(search);
    if (progress.waiting == 0 || (search->plan_nodes > 0 && progress.nodes >= search->plan_nodes))
        plan(search);
    else if (progress.nodes >= search->options.budget || has_seen_enough(search, progress.nodes))
        conclude(search, false);
    else
        graph_grow(&search->graph, (uint32_t)search->options.budget, runner);
    return !search->done;
}

SearchProgress search_progress(const Search *search) {
    const int64_t nodes = graph_size(&search->graph);
    return (SearchProgress){nodes, arrlen(search->graph.queue) - search->graph.queue_at};
}

Findings *search_finish(Search *search) {
    Findings *findings = search->findings;
    search->findings = NULL;
    search_destroy(search);
    return findings;
}

void search_destroy(Search *search) {
    end(search);
    findings_free(search->findings);
    free(search);
}

Findings *search_run(Content *content, SearchOptions options, const SearchRunner *runner) {
    Search *search = search_create(content, options);
    while (search_step(search, runner))
        continue;
    return search_finish(search);
}
