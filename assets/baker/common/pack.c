#include "assets/baker/common/pack.h"

#include "engine/content/ds.h"

#include <stdlib.h>

// Cels are few and much alike in size, so trying every subset of the tallest few is quick, and
// wastes half as much as a skyline packer does.
enum { CANDIDATES = 18 };

static int taller_first(const void *a, const void *b) {
    const Place *first = *(Place *const *)a, *second = *(Place *const *)b;
    return first->h != second->h ? second->h - first->h : first->id - second->id;
}

// The set, as bits, that includes the tallest place and covers most of a shelf.
static unsigned fullest_shelf(Place *const *waiting, int count, int width) {
    unsigned best = 1;
    int best_area = 0;
    for (unsigned set = 1; set < 1U << count; set += 2) {
        int used = 0, area = 0;
        for (int i = 0; i < count && used <= width; i++) {
            if (set >> i & 1) {
                used += waiting[i]->w;
                area += waiting[i]->w * waiting[i]->h;
            }
        }
        if (used <= width && area > best_area) {
            best = set;
            best_area = area;
        }
    }
    return best;
}

int pack_shelves(Place *places, int count, int width) {
    Place **waiting = NULL;
    for (int i = 0; i < count; i++)
        arrput(waiting, &places[i]);
    if (waiting)
        qsort(waiting, (size_t)count, sizeof *waiting, taller_first);
    int y = 0;
    while (arrlen(waiting) > 0) {
        int candidates = arrlen(waiting) < CANDIDATES ? (int)arrlen(waiting) : CANDIDATES;
        unsigned set = fullest_shelf(waiting, candidates, width);
        int x = 0, height = waiting[0]->h;
        for (int i = candidates - 1; i >= 0; i--) {
            if (set >> i & 1) {
                waiting[i]->x = x;
                waiting[i]->y = y;
                x += waiting[i]->w;
                arrdel(waiting, (size_t)i);
            }
        }
        y += height;
    }
    arrfree(waiting);
    return y;
}
