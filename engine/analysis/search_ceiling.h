// Inside the route search: the most damage that a juggle could still do if everything connected,
// wherever the fighters are. A juggle that cannot beat the best route even so is not followed. A
// finite ceiling also proves that no loop lies ahead, as each lap would spend juggle, or meter
// that it does not win back.
#pragma once

#include "engine/analysis/search_space.h"

enum { NO_CEILING = INT32_MAX };

// The most damage, and the most meter gained, which need not come from the same hits.
typedef struct {
    int32_t damage, meter;
} Ceiling;

typedef struct {
    const Space *space;
    Ceiling *values;      // NULL if the data is too large to have ceilings
    int32_t *first_place; // by label: a state has a place to enter it, and one before each hit
    int32_t place_count, hit_counts, juggles, uses, cheapest_meter;
    int32_t depth;
} Ceilings;

void ceilings_init(Ceilings *ceilings, const Space *space);
void ceilings_free(Ceilings *ceilings);

// Damage still to come: without spending meter, then with.
typedef struct {
    int32_t damage[2];
} Bound;

#define UNBOUNDED ((Bound){{NO_CEILING, NO_CEILING}})

// UNBOUNDED unless the defender is launched. Both may be called on many threads at once.
Bound ceiling_at(const Ceilings *ceilings, const SearchPoint *point);

// The same, for starting that state next at `cost` meter.
Bound ceiling_through(const Ceilings *ceilings, const SearchPoint *point, int weapon, int state,
                      int32_t cost);

// Which of a point's moves are worth making: those that might do more than `floor`.
typedef struct {
    Bound floor;
    Bound withheld; // the most that the others might do
} Cutoff;

bool cutoff_passes(Cutoff *cutoff, Bound bound);
