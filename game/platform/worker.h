// Work away from the game's thread.
#pragma once

#include <stdbool.h>

// One background thread on which the newest job wins. Its owner calls it from one thread.
typedef struct Worker Worker;

typedef struct {
    // Runs on the worker's thread and leaves its result in `data`. A long job asks
    // worker_is_cancelled now and then, and returns early.
    void (*run)(void *data, Worker *worker);
    // Frees `data`, run or not, if it will never be collected. Called on either thread.
    void (*discard)(void *data);
    void *data;
} WorkerJob;

// NULL if no thread can be started.
Worker *worker_open(void);

// Cancels, and waits for the running job to return.
void worker_close(Worker *worker);

// Cancels every earlier job, finished or not, and runs this one.
void worker_submit(Worker *worker, WorkerJob job);
void worker_cancel(Worker *worker);

// The newest job's `data` once it has run, now the caller's; otherwise NULL. Never waits.
void *worker_collect(Worker *worker);

// The same, after waiting for the job to end.
void *worker_wait(Worker *worker);

bool worker_is_busy(Worker *worker);
bool worker_is_cancelled(Worker *worker);

// For a job: from now on its thread runs only when the game's has nothing to do.
void worker_lower_priority(void);

int worker_cpu_count(void);
