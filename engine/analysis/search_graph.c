#include "engine/analysis/search_graph.h"

#include <stdlib.h>
#include <string.h>

#include "engine/content/ds.h"
#include "engine/content/memory.h"

enum {
    PART_COUNT = 128,
    MOST_PART_NODES = 32,
    MOST_BATCH_MOVES = 1 << 16, // beyond this, batches shrink
    FIRST_SLOT_COUNT = 1 << 10,
    KEY_BLOCK_BYTES = 1 << 20,
    LENGTH_BYTES = 2,
};

// A move whose end may be new, in which case `node.key` is not set and `key_at` says where it is.
typedef struct {
    GraphEdge edge;
    GraphNode node;
    uint32_t from; // a place in the queue
    size_t key_at;
} Found;

// One thread's share of a batch.
struct GraphPart {
    const Graph *graph;
    Found *found;
    uint8_t *keys;
    uint32_t from;
    ptrdiff_t first_found; // of `from`
    Cutoff cutoffs[MOST_PART_NODES], *cutoff;
    int64_t ticks;
    char cache_line[64]; // so that neighbours do not share one
};

static size_t key_size(const uint8_t *key) {
    return LENGTH_BYTES + (key[0] | (size_t)key[1] << 8);
}

// Packs `point` into `key`, and describes it.
static GraphNode describe(const Graph *graph, const SearchPoint *point, uint8_t *key) {
    const size_t length = space_pack(&graph->space, point, key + LENGTH_BYTES);
    key[0] = (uint8_t)length;
    key[1] = (uint8_t)(length >> 8);
    return (GraphNode){.key = key,
                       .hash = (uint32_t)stbds_hash_bytes(key, key_size(key), 0),
                       .label = space_label(&graph->space, point),
                       .ceiling = ceiling_at(&graph->ceilings, point),
                       .lead = {NO_LEAD, NO_LEAD},
                       .launched = point->state.fighters[DEFENDER].status == STATUS_LAUNCHED,
                       .corner = point->corner,
                       .blocking = point->defence == DEFENCE_BLOCK,
                       .touched = point->touched,
                       .by_switch = point->state.fighters[ATTACKER].combo.attack.by_switch};
}

static bool same_key(const uint8_t *a, const uint8_t *b) {
    return key_size(a) == key_size(b) && memcmp(a, b, key_size(a)) == 0;
}

// The slot that has the node, or the empty one where it belongs.
static uint32_t *slot_of(const Graph *graph, const GraphNode *node) {
    for (size_t at = node->hash;; at++) {
        uint32_t *slot = &graph->slots[at & (graph->slot_count - 1)];
        const GraphNode *other = *slot ? &graph->nodes[*slot - 1] : NULL;
        if (!other || (other->hash == node->hash && same_key(other->key, node->key)))
            return slot;
    }
}

static void resize_slots(Graph *graph, size_t count) {
    free(graph->slots);
    graph->slots = memory_alloc(count * sizeof *graph->slots);
    graph->slot_count = count;
    for (uint32_t i = 0; i < graph_size(graph); i++)
        *slot_of(graph, &graph->nodes[i]) = i + 1;
}

static const uint8_t *keep_key(Graph *graph, const uint8_t *key) {
    if (!graph->key_blocks || graph->key_block_used + key_size(key) > KEY_BLOCK_BYTES) {
        arrput(graph->key_blocks, memory_alloc(KEY_BLOCK_BYTES));
        graph->key_block_used = 0;
    }
    uint8_t *kept = arrlast(graph->key_blocks) + graph->key_block_used;
    graph->key_block_used += key_size(key);
    return memcpy(kept, key, key_size(key));
}

static uint32_t intern(Graph *graph, GraphNode node) {
    if (2 * (size_t)graph_size(graph) >= graph->slot_count)
        resize_slots(graph, 2 * graph->slot_count);
    uint32_t *slot = slot_of(graph, &node);
    if (*slot == 0) {
        node.key = keep_key(graph, node.key);
        arrput(graph->nodes, node);
        *slot = graph_size(graph);
    }
    return *slot - 1;
}

void graph_init(Graph *graph, const Tables *tables, SearchDepth depth, bool walled, bool prunes) {
    space_init(&graph->space, tables, depth, walled);
    if (prunes)
        ceilings_init(&graph->ceilings, &graph->space);
    graph->parts = memory_alloc(PART_COUNT * sizeof *graph->parts);
    graph->part_nodes = 1;
    resize_slots(graph, FIRST_SLOT_COUNT);
}

void graph_free(Graph *graph) {
    for (ptrdiff_t i = 0; i < arrlen(graph->key_blocks); i++)
        free(graph->key_blocks[i]);
    for (int i = 0; graph->parts && i < PART_COUNT; i++) {
        arrfree(graph->parts[i].found);
        arrfree(graph->parts[i].keys);
    }
    arrfree(graph->key_blocks);
    arrfree(graph->nodes);
    arrfree(graph->edges);
    arrfree(graph->queue);
    ceilings_free(&graph->ceilings);
    free(graph->parts);
    free(graph->slots);
    space_free(&graph->space);
    *graph = (Graph){0};
}

uint32_t graph_size(const Graph *graph) {
    return (uint32_t)arrlenu(graph->nodes);
}

size_t graph_bytes(const Graph *graph) {
    return graph_size(graph) * sizeof(GraphNode) + arrlenu(graph->edges) * sizeof(GraphEdge) +
           graph->slot_count * sizeof *graph->slots + arrlenu(graph->key_blocks) * KEY_BLOCK_BYTES;
}

uint32_t graph_find(const Graph *graph, const SearchPoint *point) {
    uint8_t key[LENGTH_BYTES + MAX_KEY_BYTES];
    const GraphNode node = describe(graph, point, key);
    return *slot_of(graph, &node) - 1;
}

uint32_t graph_add(Graph *graph, const SearchPoint *point) {
    uint8_t key[LENGTH_BYTES + MAX_KEY_BYTES];
    const uint32_t node = intern(graph, describe(graph, point, key));
    graph_offer(graph, node);
    return node;
}

void graph_point(const Graph *graph, uint32_t node, SearchPoint *point) {
    space_unpack(&graph->space, graph->nodes[node].key + LENGTH_BYTES, point);
}

GraphEdges graph_edges(const Graph *graph, uint32_t node) {
    const GraphNode *from = &graph->nodes[node];
    return (GraphEdges){from->edge_count ? graph->edges + from->first_edge : NULL,
                        from->edge_count};
}

int64_t graph_promise(const GraphNode *node) {
    if (node->ceiling.damage[1] == NO_CEILING)
        return INT64_MAX;
    if (node->ceiling.damage[1] == 0)
        return 0;
    const int64_t plain = (int64_t)node->lead[0] + node->ceiling.damage[0];
    const int64_t spending = (int64_t)node->lead[1] + node->ceiling.damage[1];
    return plain > spending ? plain : spending;
}

void graph_pass_lead(Graph *graph, uint32_t from, GraphEdge edge, bool spends_meter) {
    const int64_t lead = graph->nodes[from].lead[spends_meter];
    int32_t *onward = &graph->nodes[edge.to].lead[spends_meter];
    if (lead != NO_LEAD && (spends_meter || !edge.spends_meter) && lead + edge.damage > *onward)
        *onward = lead + edge.damage < INT32_MAX ? (int32_t)(lead + edge.damage) : INT32_MAX;
}

void graph_offer(Graph *graph, uint32_t node) {
    if (graph->nodes[node].queued || graph_promise(&graph->nodes[node]) <= 0)
        return;
    graph->nodes[node].queued = true;
    arrput(graph->queue, node);
}

// Delays that end alike come close together, so only the latest moves are compared.
static bool repeats(const GraphPart *part, const Found *found) {
    enum { LOOK_BACK = 32 };
    const ptrdiff_t count = arrlen(part->found);
    for (ptrdiff_t i = count - 1; i >= part->first_found && i >= count - LOOK_BACK; i--) {
        const Found *other = &part->found[i];
        if (other->node.hash == found->node.hash &&
            memcmp(&other->edge, &found->edge, sizeof(GraphEdge)) == 0 &&
            (found->edge.to != NO_NODE || same_key(part->keys + other->key_at, found->node.key)))
            return true;
    }
    return false;
}

static Bound bound_of(const Graph *graph, const SearchMove *move) {
    Bound bound = ceiling_at(&graph->ceilings, move->to);
    for (int spends = 0; spends < 2; spends++) {
        const int64_t sum = (int64_t)bound.damage[spends] + move->damage;
        bound.damage[spends] = move->spends_meter && !spends ? 0
                               : sum < NO_CEILING            ? (int32_t)sum
                                                             : NO_CEILING;
    }
    return bound;
}

// A node is expanded again if its lead grows, and then keeps all the moves that it had.
static Cutoff cutoff_of(const Graph *graph, const GraphNode *node) {
    if (node->ceiling.damage[1] == NO_CEILING || graph->space.depth == SEARCH_PLAIN)
        return (Cutoff){.floor = {{0, -!node->launched}}};
    Cutoff cutoff = {.floor = node->ceiling};
    for (int spends = 0; spends < 2; spends++)
        if (node->lead[spends] > -node->ceiling.damage[spends])
            cutoff.floor.damage[spends] = node->lead[spends] < 0 ? -node->lead[spends] : 0;
    return cutoff;
}

static void take_move(void *context, const SearchMove *move) {
    GraphPart *part = context;
    if (!cutoff_passes(part->cutoff, bound_of(part->graph, move)))
        return;
    uint8_t key[LENGTH_BYTES + MAX_KEY_BYTES];
    Found found = {.node = describe(part->graph, move->to, key),
                   .from = part->from,
                   .key_at = arrlenu(part->keys)};
    found.edge =
        (GraphEdge){*slot_of(part->graph, &found.node) - 1, (uint32_t)move->damage & 0x3FFFFFFF,
                    move->touches, move->spends_meter};
    if (repeats(part, &found))
        return;
    if (found.edge.to == NO_NODE)
        memcpy(arraddnptr(part->keys, key_size(key)), key, key_size(key));
    found.node.key = NULL;
    arrput(part->found, found);
}

static void run_part(void *data, int32_t index) {
    const Graph *graph = data;
    GraphPart *part = &graph->parts[index];
    const uint32_t first = graph->queue_at + (uint32_t)index * graph->part_nodes;
    part->graph = graph;
    part->ticks = 0;
    arrsetlen(part->found, (size_t){0});
    arrsetlen(part->keys, (size_t){0});
    for (uint32_t at = first; at < first + graph->part_nodes && at < graph->batch_end; at++) {
        SearchPoint point;
        graph_point(graph, graph->queue[at], &point);
        part->from = at;
        part->first_found = arrlen(part->found);
        part->cutoff = &part->cutoffs[at - first];
        *part->cutoff = cutoff_of(graph, &graph->nodes[graph->queue[at]]);
        const MoveSink sink = {take_move, part, part->cutoff, NULL};
        part->ticks += search_moves(&graph->space, &graph->ceilings, &point, &sink);
    }
}

static void add_edge(Graph *graph, uint32_t from, Found found, const uint8_t *keys) {
    if (found.edge.to == NO_NODE) {
        found.node.key = keys + found.key_at;
        found.node.depth = (graph->nodes[from].depth + 1U) & 0xFFFFFF;
        found.edge.to = intern(graph, found.node);
    }
    arrput(graph->edges, found.edge);
    graph->nodes[from].edge_count++;
    graph_pass_lead(graph, from, found.edge, false);
    graph_pass_lead(graph, from, found.edge, true);
    graph_offer(graph, found.edge.to);
}

// Gives the part's nodes their edges, in order.
static void merge(Graph *graph, const GraphPart *part, uint32_t budget) {
    ptrdiff_t next = 0;
    graph->ticks += part->ticks;
    for (const Cutoff *cutoff = part->cutoffs;
         graph->queue_at <= part->from && graph_size(graph) < budget; graph->queue_at++) {
        const uint32_t from = graph->queue[graph->queue_at];
        graph->nodes[from].first_edge = (uint32_t)arrlenu(graph->edges);
        graph->nodes[from].edge_count = 0;
        graph->nodes[from].ceiling = cutoff++->withheld;
        for (; next < arrlen(part->found) && part->found[next].from == graph->queue_at; next++)
            add_edge(graph, from, part->found[next], part->keys);
    }
}

void graph_grow(Graph *graph, uint32_t budget, const SearchRunner *runner) {
    const uint32_t waiting = (uint32_t)arrlenu(graph->queue) - graph->queue_at;
    const uint32_t most = PART_COUNT * graph->part_nodes;
    const uint32_t count = waiting < most ? waiting : most;
    const int32_t parts = (int32_t)((count + graph->part_nodes - 1) / graph->part_nodes);
    graph->batch_end = graph->queue_at + count;
    if (runner && parts > 1)
        runner->run(runner->context, run_part, graph, parts);
    else
        for (int32_t i = 0; i < parts; i++)
            run_part(graph, i);
    ptrdiff_t moves = 0;
    for (int32_t i = 0; i < parts; i++) {
        moves += arrlen(graph->parts[i].found);
        merge(graph, &graph->parts[i], budget);
    }
    if (moves > MOST_BATCH_MOVES && graph->part_nodes > 1)
        graph->part_nodes /= 2;
    else if (moves < MOST_BATCH_MOVES / 2 && count == most && graph->part_nodes < MOST_PART_NODES)
        graph->part_nodes *= 2;
}
