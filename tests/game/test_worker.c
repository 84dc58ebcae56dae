#include <stdatomic.h>

#include "game/platform/clock.h"
#include "game/platform/worker.h"
#include "tests/engine/testing.h"
#include "tests/game/process.h"

typedef struct {
    bool endless;
    atomic_int runs, discards;
} Job;

static void run(void *data, Worker *worker) {
    Job *job = data;
    job->runs++;
    while (job->endless && !worker_is_cancelled(worker)) {
        clock_sleep_ns(NS_PER_MS);
    }
}

static void discard(void *data) {
    ((Job *)data)->discards++;
}

static void start(Worker *worker, Job *job) {
    worker_submit(worker, (WorkerJob){run, discard, job});
    for (int waited = 0; job->runs == 0;) {
        keep_waiting(&waited, "the job to begin");
    }
}

static void the_newest_job_wins_and_each_other_is_discarded_once(void **state) {
    (void)state;
    Job jobs[3] = {{.endless = true}, {.endless = true}, {.endless = false}};
    Worker *worker = worker_open();
    start(worker, &jobs[0]);
    assert_true(worker_is_busy(worker));
    assert_null(worker_collect(worker));
    worker_submit(worker, (WorkerJob){run, discard, &jobs[1]});
    worker_submit(worker, (WorkerJob){run, discard, &jobs[2]});
    assert_ptr_equal(worker_wait(worker), &jobs[2]);
    assert_null(worker_collect(worker));
    worker_close(worker);
    assert_int_equal(jobs[0].discards, 1);
    assert_int_equal(jobs[1].discards, 1);
    assert_int_equal(jobs[2].discards, 0);
}

static void closing_stops_a_running_job(void **state) {
    (void)state;
    Job job = {.endless = true};
    Worker *worker = worker_open();
    start(worker, &job);
    worker_close(worker);
    assert_int_equal(job.discards, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_newest_job_wins_and_each_other_is_discarded_once),
        cmocka_unit_test(closing_stops_a_running_job),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
