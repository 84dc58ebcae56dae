// Threads that share out many small tasks.
#pragma once

#include <stdint.h>

enum { POOL_MAX_THREADS = 256 };

typedef struct Pool Pool;

// `threads` counts the caller's own. It makes do with fewer if the system refuses more.
Pool *pool_open(int threads);
void pool_close(Pool *pool);

// Calls task(data, i) for each i below `count` and returns once all have. `context` is a Pool.
void pool_run(void *context, void (*task)(void *data, int32_t index), void *data, int32_t count);
