// Inside the route search: which juggles are still worth following.
#pragma once

#include "engine/analysis/search_replay.h"

// Whether routes from `start` are the ones to report for a player with full meter, or with none.
bool start_serves(const Graph *graph, const Start *start, bool spends_meter);

// The start like this one, but mid-screen.
const Start *start_in_middle(const Start *starts, const Start *start);

// Works out each node's lead over the best routes so far, in the graph or `known`, and queues those
// that could still beat one, the most promising first. `starts` is an stb_ds array.
void search_plan(Graph *graph, const Start *starts, const Findings *known);
