// Inside the route search: the decision points found so far, and the moves between them. Points
// are numbered and expanded in an order that does not depend on the number of threads.
#pragma once

#include "engine/analysis/search_moves.h"
#include "engine/analysis/search_runner.h"

#define NO_NODE UINT32_MAX

enum { NO_LEAD = INT32_MIN };

typedef struct {
    uint32_t to;
    uint32_t damage : 30, touches : 1, spends_meter : 1;
} GraphEdge;

typedef struct {
    const uint8_t *key; // its length in two bytes, then the packed point
    uint32_t first_edge, edge_count;
    uint32_t hash;
    int32_t label;
    Bound ceiling; // once it is expanded, of the moves that were left out
    // The damage so far less that of the best route from the same start: without spending meter,
    // then with.
    int32_t lead[2];
    uint32_t depth : 24; // moves from the start that first led here
    uint32_t corner : 1, blocking : 1, touched : 1, by_switch : 1, launched : 1;
    uint32_t queued : 1;
} GraphNode;

typedef struct GraphPart GraphPart;

// Starts as {0}, then graph_init.
typedef struct {
    Space space;
    Ceilings ceilings;
    GraphNode *nodes; // stb_ds arrays
    GraphEdge *edges;
    uint32_t *queue; // those from `queue_at` on are still to be expanded
    uint32_t queue_at;
    int64_t ticks;

    uint32_t *slots; // a hash table of node numbers + 1, which many threads read at once
    size_t slot_count;
    uint8_t **key_blocks;
    size_t key_block_used;
    GraphPart *parts;
    uint32_t part_nodes, batch_end;
} Graph;

void graph_init(Graph *graph, const Tables *tables, SearchDepth depth, bool walled, bool prunes);
void graph_free(Graph *graph);

uint32_t graph_size(const Graph *graph);
size_t graph_bytes(const Graph *graph);

// The number of a normalized point, which graph_add makes if it is new; else NO_NODE.
uint32_t graph_find(const Graph *graph, const SearchPoint *point);
uint32_t graph_add(Graph *graph, const SearchPoint *point);
void graph_point(const Graph *graph, uint32_t node, SearchPoint *point);

// By how much a route through one of the node's untried moves might beat the best so far.
int64_t graph_promise(const GraphNode *node);

// Raises the lead at the edge's end to what it is by way of `from`.
void graph_pass_lead(Graph *graph, uint32_t from, GraphEdge edge, bool spends_meter);

// Queues the node if it has promise and has not been queued.
void graph_offer(Graph *graph, uint32_t node);

// Expands the next few thousand nodes of the queue, and stops early once there are `budget`.
void graph_grow(Graph *graph, uint32_t budget, const SearchRunner *runner);

typedef struct {
    const GraphEdge *items;
    uint32_t count;
} GraphEdges;

// None for a node that is not expanded yet.
GraphEdges graph_edges(const Graph *graph, uint32_t node);
