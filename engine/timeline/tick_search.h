// Finding a tick in an array that is in the order of its ticks.
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

// The index of the first item on or after `tick`, else `count`. Each item has `size` bytes, with
// its tick at `offset` among them.
static inline ptrdiff_t tick_search(const void *items, ptrdiff_t count, size_t size, size_t offset,
                                    int32_t tick) {
    ptrdiff_t low = 0;
    for (ptrdiff_t high = count; low < high;) {
        const ptrdiff_t middle = (low + high) / 2;
        int32_t found;
        memcpy(&found, (const char *)items + (size_t)middle * size + offset, sizeof found);
        if (found < tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
