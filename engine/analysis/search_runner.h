// How the route search's caller lends it threads.
#pragma once

#include <stdint.h>

typedef void SearchTask(void *data, int32_t index);

typedef struct {
    // Calls task(data, i) for each i below `count`, on any threads and in any order, and returns
    // once all have.
    void (*run)(void *context, SearchTask *task, void *data, int32_t count);
    void *context;
} SearchRunner;
