// What a route search found. Each finding has been replayed on the real stage, and its numbers, its
// route and its recording all come from that one replay.
#pragma once

#include "engine/agents/route.h"
#include "engine/timeline/timeline.h"

enum { LOOP_LAPS = 6, MAX_LOOPS = 16 };

// Each covers the one before.
typedef enum { SEARCH_PLAIN, SEARCH_DEEP, SEARCH_DEEPEST } SearchDepth;

typedef enum {
    FINDING_ROUTE,
    FINDING_INFINITE,
    FINDING_BLOCK_STRING, // with no gap and no end
} FindingKind;

typedef struct {
    FindingKind kind;
    const char *weapon;          // that a route starts with, or a loop's first attack belongs to
    char *text;                  // the route in notation; of a loop, one lap and "..."
    Route route;                 // all of it, for a Performer as player 1 from `start`
    int32_t damage, hits, meter; // `meter` is what it spends
    // The fewest ticks on which any one press may come without changing the outcome. 0 where
    // nothing needs timing, and for loops and routes of over a minute.
    int32_t tightest_ticks;
    bool corner;  // it starts with the defender against the wall
    bool best;    // no route that starts with this weapon does more
    bool kills;   // from full health; set on a `best` route that meets no loop
    bool endless; // a loop can be reached from the same start, so there is no true best
    State start;
    Buttons (*inputs)[PLAYERS];
    int32_t ticks;
} Finding;

typedef struct {
    Content *content; // retained
    SearchDepth depth;
    bool complete; // else there may be better routes and further loops
    int64_t nodes, juggle_nodes, ticks, bytes;
    // Routes by weapon and then by falling damage; then infinites; then block strings.
    Finding *items;
    int32_t count;
} Findings;

void finding_free(Finding *finding);
void findings_free(Findings *findings); // takes NULL

// The finding as a recording, with the cursor at 0.
Timeline *finding_timeline(const Findings *findings, const Finding *finding);

// The weapon's top route; with `plain`, its top one mid-screen and without meter. NULL for none.
const Finding *findings_best(const Findings *findings, const char *weapon, bool plain);

int32_t findings_count(const Findings *findings, FindingKind kind);

// The searched space, in words.
const char *findings_space(SearchDepth depth);

typedef struct {
    bool loud;              // a new infinite, kill or endless block string
    const Finding *finding; // of the later search, to show it; NULL for what is gone
    char *text; // "best sword route 310 → 365", "new infinite: cut > switch > jab > ..."
} FindingChange;

// What differs, loud changes first, as an stb_ds array. `before` may be NULL, and then only the
// loud ones count. Nothing is called gone or changed unless the searches were complete.
FindingChange *findings_compare(const Findings *before, const Findings *after);
void finding_changes_free(FindingChange *changes);
