// Inside the route search: the most damage that a juggle could still do if everything connected,
// wherever the fighters are. A juggle that cannot beat the best route even so is not followed. A
// finite ceiling also proves that no loop lies ahead, as each lap would spend juggle or meter.
#pragma once

#include "engine/analysis/search_space.h"

enum { NO_CEILING = INT32_MAX };

typedef struct {
    const Space *space;
    int32_t *values;      // NULL if the data is too large to have ceilings
    int32_t *first_place; // by label: a state has a place to enter it, and one before each hit
    int32_t place_count, hit_counts, juggles, uses, cheapest_meter;
    int32_t depth;
} Ceilings;

void ceilings_init(Ceilings *ceilings, const Space *space);
void ceilings_free(Ceilings *ceilings);

// NO_CEILING unless the defender is launched. It may be called on many threads at once.
int32_t ceiling_at(const Ceilings *ceilings, const SearchPoint *point, bool spends_meter);

// Whether starting that state of the held weapon, for `cost` meter, can lead to no more damage.
bool ceiling_is_nothing(const Ceilings *ceilings, const SearchPoint *point, int state,
                        int32_t cost);
