// Inside the route search: what is worth telling of a graph.
#pragma once

#include "engine/analysis/search_replay.h"

// Adds the graph's top routes and loops to `findings`, leaving out repeats. Returns
// false if one that mattered could not be replayed. `starts` is an stb_ds array.
bool search_report(const Graph *graph, const Start *starts, Findings *findings);

bool search_has_infinite(const Graph *graph);
