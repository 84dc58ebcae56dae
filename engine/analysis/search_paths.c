#include "engine/analysis/search_paths.h"

#include <stdlib.h>
#include <string.h>

#include "engine/content/ds.h"
#include "engine/content/memory.h"

// A hit is worth 1 and a point of damage this much.
#define DAMAGE_WORTH (INT64_C(1) << 20)

static uint32_t *no_nodes(uint32_t count) {
    uint32_t *nodes = memory_alloc(count * sizeof *nodes);
    return memset(nodes, 0xFF, count * sizeof *nodes);
}

typedef struct {
    uint32_t node, next_edge, low;
} Visit;

// Tarjan's algorithm, with a stack of its own as routes can be very long.
typedef struct {
    const Graph *graph;
    const bool *skipped;
    bool spends_meter;
    Components found;
    uint32_t *numbers; // by node: when it was first visited, from 1
    uint32_t *open;
    Visit *visits;
    uint32_t visited, placed;
} Tarjan;

static bool is_skipped(const Tarjan *tarjan, uint32_t node) {
    return tarjan->skipped && tarjan->skipped[tarjan->graph->nodes[node].label];
}

static void enter(Tarjan *tarjan, uint32_t node) {
    tarjan->numbers[node] = ++tarjan->visited;
    arrput(tarjan->open, node);
    arrput(tarjan->visits, ((Visit){node, 0, tarjan->visited}));
}

static int later_first(const void *a, const void *b) {
    const uint32_t first = *(const uint32_t *)a;
    const uint32_t second = *(const uint32_t *)b;
    return (first < second) - (first > second);
}

static void close_component(Tarjan *tarjan, uint32_t root) {
    Components *found = &tarjan->found;
    const uint32_t first = tarjan->placed;
    for (uint32_t node = NO_NODE; node != root && arrlen(tarjan->open) > 0;) {
        node = arrpop(tarjan->open);
        found->of[node] = root;
        found->order[tarjan->placed++] = node;
    }
    const uint32_t count = tarjan->placed - first;
    if (count == 1)
        return;
    qsort(found->order + first, count, sizeof *found->order, later_first);
    for (uint32_t i = first; i < tarjan->placed; i++)
        found->cyclic[found->order[i]] = found->any_cycle = true;
}

static void explore(Tarjan *tarjan) {
    while (arrlen(tarjan->visits) > 0) {
        Visit *visit = &arrlast(tarjan->visits);
        const GraphEdges edges = graph_edges(tarjan->graph, visit->node);
        if (visit->next_edge == edges.count) {
            const Visit done = arrpop(tarjan->visits);
            if (done.low == tarjan->numbers[done.node])
                close_component(tarjan, done.node);
            else if (done.low < arrlast(tarjan->visits).low)
                arrlast(tarjan->visits).low = done.low;
            continue;
        }
        const GraphEdge edge = edges.items[visit->next_edge++];
        const uint32_t to = edge.to;
        if (is_skipped(tarjan, to) || (edge.spends_meter && !tarjan->spends_meter))
            continue;
        if (to == visit->node)
            tarjan->found.cyclic[to] = tarjan->found.any_cycle = true;
        if (tarjan->numbers[to] == 0)
            enter(tarjan, to);
        else if (tarjan->found.of[to] == NO_NODE && tarjan->numbers[to] < visit->low)
            visit->low = tarjan->numbers[to];
    }
}

Components components_find(const Graph *graph, const bool *skipped, bool spends_meter) {
    const uint32_t count = graph_size(graph);
    Tarjan tarjan = {.graph = graph,
                     .skipped = skipped,
                     .spends_meter = spends_meter,
                     .found = {no_nodes(count), no_nodes(count), memory_alloc(count), false},
                     .numbers = memory_alloc(count * sizeof(uint32_t))};
    for (uint32_t node = 0; node < count; node++) {
        if (tarjan.numbers[node] == 0 && !is_skipped(&tarjan, node)) {
            enter(&tarjan, node);
            explore(&tarjan);
        }
    }
    free(tarjan.numbers);
    arrfree(tarjan.open);
    arrfree(tarjan.visits);
    return tarjan.found;
}

void components_free(Components *components) {
    free(components->of);
    free(components->order);
    free(components->cyclic);
}

int32_t worths_damage(const Worths *worths, uint32_t node) {
    const int64_t damage = worths->worth[node] / DAMAGE_WORTH;
    return damage < INT32_MAX ? (int32_t)damage : INT32_MAX;
}

bool worths_allow(const Graph *graph, const Worths *worths, uint32_t node, GraphEdge edge) {
    const uint32_t *of = worths->components.of;
    return (worths->spends_meter || !edge.spends_meter) &&
           (of[node] != of[edge.to] ||
            (edge.to > node && graph->nodes[edge.to].depth > graph->nodes[node].depth));
}

int64_t worths_through(const Graph *graph, const Worths *worths, uint32_t node, GraphEdge edge) {
    if (!worths_allow(graph, worths, node, edge))
        return 0;
    return edge.damage * DAMAGE_WORTH + edge.touches + worths->worth[edge.to];
}

Worths worths_find(const Graph *graph, bool spends_meter) {
    const uint32_t count = graph_size(graph);
    const Worths worths = {memory_alloc(count * sizeof(int64_t)), memory_alloc(count),
                           components_find(graph, NULL, spends_meter), spends_meter};
    const Components *components = &worths.components;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t node = components->order[i];
        const GraphEdges edges = graph_edges(graph, node);
        worths.endless[node] = components->cyclic[node] && graph->nodes[node].touched;
        for (uint32_t k = 0; k < edges.count; k++) {
            const GraphEdge edge = edges.items[k];
            const int64_t worth = worths_through(graph, &worths, node, edge);
            if (worth > worths.worth[node])
                worths.worth[node] = worth;
            worths.endless[node] |= worths.endless[edge.to] && (spends_meter || !edge.spends_meter);
        }
    }
    return worths;
}

void worths_free(Worths *worths) {
    free(worths->worth);
    free(worths->endless);
    components_free(&worths->components);
}

void walk_extend_best(const Graph *graph, const Worths *worths, Walk *walk) {
    uint32_t node = arrlen(walk->edges) > 0 ? arrlast(walk->edges).to : walk->from;
    while (worths->worth[node] > 0) {
        const GraphEdge *edge = graph_edges(graph, node).items;
        while (worths_through(graph, worths, node, *edge) != worths->worth[node])
            edge++;
        arrput(walk->edges, *edge);
        node = edge->to;
    }
}

static GraphEdge edge_between(const Graph *graph, uint32_t from, uint32_t to) {
    const GraphEdge *edge = graph_edges(graph, from).items;
    while (edge->to != to)
        edge++;
    return *edge;
}

static bool is_among(uint32_t node, const uint32_t *nodes, int32_t count) {
    while (count > 0 && nodes[count - 1] != node)
        count--;
    return count > 0;
}

Walk walk_shortest(const Graph *graph, const uint32_t *from, int32_t count, uint32_t to,
                   const Components *components) {
    uint32_t *parents = no_nodes(graph_size(graph));
    uint32_t *queue = NULL;
    for (int32_t i = 0; i < count; i++)
        arrput(queue, from[i]);
    for (ptrdiff_t at = 0; at < arrlen(queue) && parents[to] == NO_NODE; at++) {
        const GraphEdges edges = graph_edges(graph, queue[at]);
        for (uint32_t i = 0; i < edges.count; i++) {
            const uint32_t next = edges.items[i].to;
            if (parents[next] != NO_NODE ||
                (components && components->of[next] != components->of[to]))
                continue;
            parents[next] = queue[at];
            arrput(queue, next);
        }
    }
    Walk walk = {to, NULL};
    for (bool more = parents[to] != NO_NODE; more; more = !is_among(walk.from, from, count)) {
        arrput(walk.edges, edge_between(graph, parents[walk.from], walk.from));
        walk.from = parents[walk.from];
    }
    for (ptrdiff_t i = 0, k = arrlen(walk.edges) - 1; i < k; i++, k--) {
        const GraphEdge later = walk.edges[i];
        walk.edges[i] = walk.edges[k];
        walk.edges[k] = later;
    }
    free(parents);
    arrfree(queue);
    return walk;
}
