#include "game/platform/worker.h"

#include <SDL.h>
#include <malloc.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "engine/content/memory.h"

// A job with no `run` is an empty place.
struct Worker {
    SDL_Thread *thread;
    SDL_mutex *lock;
    SDL_cond *changed;
    WorkerJob waiting;
    WorkerJob finished;
    bool running;
    bool closing;
    atomic_bool cancelled;
};

static void discard(WorkerJob *job) {
    if (job->run && job->discard) {
        job->discard(job->data);
    }
    *job = (WorkerJob){0};
}

static int serve(void *argument) {
    Worker *worker = argument;
    SDL_LockMutex(worker->lock);
    while (!worker->closing) {
        if (!worker->waiting.run) {
            SDL_CondWait(worker->changed, worker->lock);
            continue;
        }
        const WorkerJob job = worker->waiting;
        worker->waiting = (WorkerJob){0};
        worker->running = true;
        worker->cancelled = false;
        SDL_UnlockMutex(worker->lock);
        job.run(job.data, worker);
        SDL_LockMutex(worker->lock);
        worker->running = false;
        worker->finished = job;
        if (worker->cancelled) {
            discard(&worker->finished);
        }
        SDL_CondBroadcast(worker->changed);
    }
    SDL_UnlockMutex(worker->lock);
    return 0;
}

Worker *worker_open(void) {
#ifdef __GLIBC__
    // Left to adapt, glibc keeps a decoded image's tens of megabytes in the thread's heap for good.
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
#endif
    Worker *worker = memory_alloc(sizeof *worker);
    worker->lock = SDL_CreateMutex();
    worker->changed = SDL_CreateCond();
    worker->thread = SDL_CreateThread(serve, "rekka worker", worker);
    if (!worker->thread) {
        worker_close(worker);
        return NULL;
    }
    return worker;
}

void worker_close(Worker *worker) {
    if (!worker) {
        return;
    }
    SDL_LockMutex(worker->lock);
    worker->closing = true;
    SDL_UnlockMutex(worker->lock);
    worker_cancel(worker);
    SDL_WaitThread(worker->thread, NULL);
    SDL_DestroyCond(worker->changed);
    SDL_DestroyMutex(worker->lock);
    free(worker);
}

void worker_submit(Worker *worker, WorkerJob job) {
    SDL_LockMutex(worker->lock);
    worker->cancelled = true;
    discard(&worker->waiting);
    discard(&worker->finished);
    worker->waiting = job;
    SDL_CondBroadcast(worker->changed);
    SDL_UnlockMutex(worker->lock);
}

void worker_cancel(Worker *worker) {
    worker_submit(worker, (WorkerJob){0});
}

void *worker_collect(Worker *worker) {
    SDL_LockMutex(worker->lock);
    void *data = worker->finished.data;
    worker->finished = (WorkerJob){0};
    SDL_UnlockMutex(worker->lock);
    return data;
}

static bool has_work(const Worker *worker) {
    return worker->waiting.run || (worker->running && !worker->cancelled);
}

void *worker_wait(Worker *worker) {
    SDL_LockMutex(worker->lock);
    while (has_work(worker)) {
        SDL_CondWait(worker->changed, worker->lock);
    }
    SDL_UnlockMutex(worker->lock);
    return worker_collect(worker);
}

bool worker_is_busy(Worker *worker) {
    SDL_LockMutex(worker->lock);
    const bool busy = has_work(worker);
    SDL_UnlockMutex(worker->lock);
    return busy;
}

bool worker_is_cancelled(Worker *worker) {
    return worker->cancelled;
}

void worker_lower_priority(void) {
    SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);
}

int worker_cpu_count(void) {
    return SDL_GetCPUCount();
}
