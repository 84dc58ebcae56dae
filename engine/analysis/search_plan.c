#include "engine/analysis/search_plan.h"

#include <stdlib.h>

#include "engine/content/ds.h"

bool start_serves(const Graph *graph, const Start *start, bool spends_meter) {
    if (start->defence != DEFENCE_NONE || start->lead_in)
        return false;
    // Without its costly moves, a start with full meter serves for one with none.
    return spends_meter ? start->meter > 0 : start->meter == 0 || !graph->space.meter_hides_moves;
}

const Start *start_in_middle(const Start *starts, const Start *start) {
    while (starts->weapon != start->weapon || starts->meter != start->meter || starts->corner)
        starts++;
    return starts;
}

static int32_t known_damage(const Findings *known, const Start *start, bool spends) {
    const char *weapon = known->content->wheel[start->weapon]->name;
    for (int32_t i = 0; i < known->count; i++) {
        const Finding *route = &known->items[i];
        if (route->kind == FINDING_ROUTE && route->weapon == weapon &&
            route->corner <= start->corner && (spends || route->meter == 0))
            return route->damage;
    }
    return 0;
}

static void find_leads(Graph *graph, const Start *starts, const Findings *known, bool spends) {
    Worths worths = worths_find(graph, spends);
    for (uint32_t i = 0; i < graph_size(graph); i++)
        graph->nodes[i].lead[spends] = NO_LEAD;
    // A corner route is of interest only if it beats the middle's as well.
    for (const Start *start = starts; start < starts + arrlen(starts); start++) {
        if (!start_serves(graph, start, spends))
            continue;
        const int32_t own = worths_damage(&worths, start->node);
        const int32_t middle = worths_damage(&worths, start_in_middle(starts, start)->node);
        const int32_t found = own > middle ? own : middle;
        const int32_t earlier = known_damage(known, start, spends);
        graph->nodes[start->node].lead[spends] = found > earlier ? -found : -earlier;
    }
    for (uint32_t i = graph_size(graph); i-- > 0;) {
        const uint32_t node = worths.components.order[i];
        const GraphEdges edges = graph_edges(graph, node);
        for (uint32_t k = 0; k < edges.count; k++)
            if (worths_allow(graph, &worths, node, edges.items[k]))
                graph_pass_lead(graph, node, edges.items[k], spends);
    }
    worths_free(&worths);
}

typedef struct {
    int64_t promise;
    uint32_t node;
} Candidate;

static int most_promising_first(const void *a, const void *b) {
    const Candidate *first = a;
    const Candidate *second = b;
    if (first->promise != second->promise)
        return first->promise > second->promise ? -1 : 1;
    return (first->node > second->node) - (first->node < second->node);
}

void search_plan(Graph *graph, const Start *starts, const Findings *known) {
    for (int spends = 0; spends < 2; spends++)
        find_leads(graph, starts, known, spends);
    Candidate *candidates = NULL;
    for (uint32_t i = 0; i < graph_size(graph); i++) {
        GraphNode *node = &graph->nodes[i];
        node->queued = false;
        if (graph_promise(node) > 0)
            arrput(candidates, ((Candidate){graph_promise(node), i}));
    }
    if (candidates)
        qsort(candidates, arrlenu(candidates), sizeof *candidates, most_promising_first);
    arrsetlen(graph->queue, (size_t){0});
    graph->queue_at = 0;
    for (ptrdiff_t i = 0; i < arrlen(candidates); i++)
        graph_offer(graph, candidates[i].node);
    arrfree(candidates);
}
