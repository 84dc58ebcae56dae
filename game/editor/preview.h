// A path through the graph, performed on a dummy over and over by the real simulation. It is a
// fight of its own and is not recorded, so it follows a drag at every step.
#pragma once

#include "engine/agents/performer.h"
#include "engine/timeline/timeline.h"
#include "game/ui/messages.h"
#include "game/view/fight_view.h"

typedef struct Editor Editor;

enum { PREVIEW_MAX_PATH = 64 };

// Starts as {0}.
typedef struct {
    bool shown;     // in place of the live fight
    bool picking;   // a click on a state adds it to the path
    uint32_t *path; // the states' hashes; if empty, the shortest way to the selected state
    bool stale;

    Route route;
    char *notation;
    char result[ROUTE_FAULT_TEXT_SIZE + 64];
    Tone tone;

    Timeline *timeline;
    FightView *view;
    Performer performer;
    int32_t rest_ticks;
} Preview;

// Adds a state to the path, and shows the loop.
void preview_add(Editor *editor, int32_t card);
void preview_clear(Editor *editor);

// Its place in the path, from 1; 0 if it has none.
int32_t preview_place_of(const Editor *editor, int32_t card);

void preview_tick(Editor *editor);
void preview_draw(Editor *editor, Rect area);
void preview_free(Preview *preview);
