// Inside the route search: turning a walk through the graph into real buttons, and playing those on
// the real stage.
#pragma once

#include "engine/analysis/findings.h"
#include "engine/analysis/search_paths.h"

// Where walks begin.
typedef struct {
    uint32_t node;
    int weapon;
    int32_t meter;
    bool corner;
    Defence defence;
    Buttons *lead_in; // an stb_ds array: what leads there from neutral; NULL if it is neutral
} Start;

// Plays `walk`, then `lap` (unless NULL) LOOP_LAPS times. False, with nothing to free, unless that
// comes out as one combo with the damage that the graph promised.
bool search_replay(const Graph *graph, const Content *content, const Start *start, const Walk *walk,
                   const Walk *lap, Finding *finding);
