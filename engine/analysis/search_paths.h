// Inside the route search: longest paths and cycles in the graph of decision points.
#pragma once

#include "engine/analysis/search_graph.h"

// The graph's strongly connected components.
typedef struct {
    uint32_t *of;    // by node: its component, or NO_NODE for a node that was left out
    uint32_t *order; // the nodes, each component together and after all that it leads to
    bool *cyclic;    // by node: it lies on a cycle
    bool any_cycle;
} Components;

// Leaves out the nodes whose label is set in `skipped`, unless that is NULL.
Components components_find(const Graph *graph, const bool *skipped, bool spends_meter);
void components_free(Components *components);

// By node: the worth of the best way on from it, which is its damage and then its hits. Within a
// cycle only moves away from the start count, so that it is finite.
typedef struct {
    int64_t *worth;
    bool *endless; // a cycle can be reached
    Components components;
    bool spends_meter;
} Worths;

Worths worths_find(const Graph *graph, bool spends_meter);
void worths_free(Worths *worths);

// A walk through the graph. `edges` is an stb_ds array.
typedef struct {
    uint32_t from;
    GraphEdge *edges;
} Walk;

int32_t worths_damage(const Worths *worths, uint32_t node);
bool worths_allow(const Graph *graph, const Worths *worths, uint32_t node, GraphEdge edge);

// The worth of taking `edge` from `node` and going on in the best way; 0 if it may not be taken.
int64_t worths_through(const Graph *graph, const Worths *worths, uint32_t node, GraphEdge edge);

// Appends the best way on from the walk's end.
void walk_extend_best(const Graph *graph, const Worths *worths, Walk *walk);

// The shortest walk of at least one move from any of `from` to `to`, inside the component of `to`
// if `components` is given. It has no edges if there is none.
Walk walk_shortest(const Graph *graph, const uint32_t *from, int32_t count, uint32_t to,
                   const Components *components);
