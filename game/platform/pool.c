#include "game/platform/pool.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "engine/content/memory.h"

struct Pool {
    SDL_Thread *threads[POOL_MAX_THREADS];
    int thread_count;
    SDL_sem *started, *ended;
    void (*task)(void *data, int32_t index); // NULL tells the threads to end
    void *data;
    int32_t count;
    atomic_int next;
};

static void take_tasks(Pool *pool) {
    for (int32_t index; (index = pool->next++) < pool->count;)
        pool->task(pool->data, index);
}

static int serve(void *argument) {
    Pool *pool = argument;
    while (SDL_SemWait(pool->started) == 0 && pool->task) {
        take_tasks(pool);
        SDL_SemPost(pool->ended);
    }
    return 0;
}

Pool *pool_open(int threads) {
    Pool *pool = memory_alloc(sizeof *pool);
    pool->started = SDL_CreateSemaphore(0);
    pool->ended = SDL_CreateSemaphore(0);
    for (int i = 1; i < threads && i < POOL_MAX_THREADS; i++) {
        pool->threads[pool->thread_count] = SDL_CreateThread(serve, "rekka pool", pool);
        pool->thread_count += pool->threads[pool->thread_count] != NULL;
    }
    return pool;
}

void pool_close(Pool *pool) {
    pool->task = NULL;
    for (int i = 0; i < pool->thread_count; i++)
        SDL_SemPost(pool->started);
    for (int i = 0; i < pool->thread_count; i++)
        SDL_WaitThread(pool->threads[i], NULL);
    SDL_DestroySemaphore(pool->started);
    SDL_DestroySemaphore(pool->ended);
    free(pool);
}

void pool_run(void *context, void (*task)(void *data, int32_t index), void *data, int32_t count) {
    Pool *pool = context;
    pool->task = task;
    pool->data = data;
    pool->count = count;
    pool->next = 0;
    for (int i = 0; i < pool->thread_count; i++)
        SDL_SemPost(pool->started);
    take_tasks(pool);
    for (int i = 0; i < pool->thread_count; i++)
        SDL_SemWait(pool->ended);
}
