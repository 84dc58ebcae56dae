#include "game/screens/scout.h"

#include <stdlib.h>

#include "engine/analysis/search.h"
#include "engine/content/ds.h"
#include "game/platform/worker.h"

enum {
    // The first frames and the art go first; and a dragged slider is one search, not many.
    FIRST_WAIT_TICKS = 45,
    WAIT_TICKS = 4,
    BUDGET_NODES = 250000, // some 35 MB while it runs
};

struct Scout {
    Worker *worker;
    Content *wanted; // retained
    int32_t wait_ticks;
    Findings *findings;
    FindingChange *changes;
    int32_t serial;
};

typedef struct {
    Content *content;
    Findings *findings;
} Job;

static void run_job(void *data, Worker *worker) {
    Job *job = data;
    worker_lower_priority();
    Search *search = search_create(
        job->content, (SearchOptions){.budget = BUDGET_NODES, .stops_at_infinite = true});
    while (!worker_is_cancelled(worker)) {
        if (!search_step(search, NULL)) {
            job->findings = search_finish(search);
            return;
        }
    }
    search_destroy(search);
}

static void discard_job(void *data) {
    Job *job = data;
    findings_free(job->findings);
    content_release(job->content);
    free(job);
}

Scout *scout_open(void) {
    return memory_alloc(sizeof(Scout));
}

void scout_close(Scout *scout) {
    if (!scout)
        return;
    worker_close(scout->worker);
    finding_changes_free(scout->changes);
    findings_free(scout->findings);
    content_release(scout->wanted);
    free(scout);
}

void scout_wake(Scout *scout) {
    if (!scout->worker)
        scout->worker = worker_open();
}

static void take_result(Scout *scout, Job *job) {
    finding_changes_free(scout->changes);
    scout->changes = findings_compare(scout->findings, job->findings);
    findings_free(scout->findings);
    scout->findings = job->findings;
    scout->serial++;
    job->findings = NULL;
    discard_job(job);
}

void scout_follow(Scout *scout, Content *content) {
    if (!scout->worker || !content)
        return;
    if (content != scout->wanted) {
        worker_cancel(scout->worker);
        scout->wait_ticks = scout->wanted ? WAIT_TICKS : FIRST_WAIT_TICKS;
        content_release(scout->wanted);
        scout->wanted = content_retain(content);
    }
    if (scout->wait_ticks > 0 && --scout->wait_ticks == 0) {
        Job *job = memory_alloc(sizeof *job);
        job->content = content_retain(content);
        worker_submit(scout->worker, (WorkerJob){run_job, discard_job, job});
    }
    Job *done = worker_collect(scout->worker);
    if (done)
        take_result(scout, done);
}

const Findings *scout_findings(const Scout *scout) {
    return scout->findings;
}

int32_t scout_serial(const Scout *scout) {
    return scout->serial;
}

bool scout_is_behind(const Scout *scout) {
    return !scout->findings || scout->findings->content != scout->wanted;
}

const FindingChange *scout_changes(const Scout *scout, int32_t *count) {
    *count = (int32_t)arrlen(scout->changes);
    return scout->changes;
}

void scout_teach(Scout *scout, Cpu *cpu, int32_t *serial) {
    if (*serial == scout->serial)
        return;
    *serial = scout->serial;
    Route *routes = NULL;
    for (int32_t i = 0; i < scout->findings->count; i++)
        if (scout->findings->items[i].kind == FINDING_ROUTE)
            arrput(routes, scout->findings->items[i].route);
    cpu_set_routes(cpu, routes, (int32_t)arrlen(routes));
    arrfree(routes);
}
