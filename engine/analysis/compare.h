// Whether a take still comes out the same on other weapons, and if not, where and why.
#pragma once

#include "engine/analysis/take.h"

typedef enum {
    VERDICT_SAME,       // the same blows, hits and damage
    VERDICT_CHANGED,    // every blow still lands with no new gap, but hits or damage differ
    VERDICT_IMPOSSIBLE, // a blow is lost, with every timing that was tried
    // A blow is lost, but re-timing does not give the take on its own weapons either, as when it
    // hangs on what the opponent did. So nothing is known of other timings.
    VERDICT_UNKNOWN,
} Verdict;

typedef struct {
    Verdict verdict;
    bool timing_misses;  // the exact presses do worse than the re-timed ones
    TakeRun exact, best; // the verdict is on `best`
} Comparison;

Comparison compare_take(const Take *take, Content *content);
void comparison_free(Comparison *comparison);

// The totals of one combo or block string.
typedef struct {
    int32_t first, count; // of the run's blows
    int32_t hits;
    int64_t damage;
} Tally;

// That which has the most damage; all zero if there is none.
Tally compare_biggest(const TakeRun *run);

enum { COMPARISON_TEXT_SIZE = ROUTE_FAULT_TEXT_SIZE + 256 };

// "5 hits 212 → 3 hits 130; no longer possible: cut_2 → cut_3 now has a 2-frame gap". The totals
// are those of the first combo that differs between `before` and `shown`, which is one of the
// comparison's two runs.
void comparison_format(const Take *take, const Comparison *comparison, const TakeRun *before,
                       const TakeRun *shown, char text[COMPARISON_TEXT_SIZE]);
