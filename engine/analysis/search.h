// The exhaustive search for the best routes and for loops, as a job that is run a step at a time.
// findings_space states what it covers. The answer depends on the data and the options alone.
//
//     Search *search = search_create(content, (SearchOptions){0});
//     while (search_step(search, NULL)) {}
//     Findings *findings = search_finish(search);
//
// It stores only the points at which the attacker has a choice, stripped of all that cannot affect
// what follows. Damage is then the weight of an edge, and an infinite is a cycle.
#pragma once

#include "engine/analysis/findings.h"
#include "engine/analysis/search_runner.h"

enum { SEARCH_DEFAULT_BUDGET = 4000000, SEARCH_MAX_BUDGET = 100000000 };

typedef struct {
    SearchDepth depth;
    int32_t budget; // nodes, of some 170 bytes each; 0 for the default
    // Once it is large and has an infinite, it gives up: a loop that drifts multiplies positions.
    bool stops_at_infinite;
    bool follow_every_juggle; // even those that cannot win; it changes no answer, as a test shows
} SearchOptions;

typedef struct Search Search;

// Retains `content`.
Search *search_create(Content *content, SearchOptions options);

// Does some hundredths of a second of work, on `runner`'s threads unless that is NULL. Returns
// whether there is more.
bool search_step(Search *search, const SearchRunner *runner);

typedef struct {
    int64_t nodes, waiting; // found so far; and of those, still to be looked at
} SearchProgress;

SearchProgress search_progress(const Search *search);

// Each frees the search; the first only once search_step has returned false.
Findings *search_finish(Search *search);
void search_destroy(Search *search);

// All of the above at once.
Findings *search_run(Content *content, SearchOptions options, const SearchRunner *runner);
