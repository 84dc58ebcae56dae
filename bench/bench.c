#include "bench/bench.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>

#include "engine/content/ds.h"

extern char **environ;

double bench_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static int compare_samples(const void *a, const void *b) {
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first > second) - (first < second);
}

double bench_percentile(double *samples, size_t count, double percent) {
    qsort(samples, count, sizeof *samples, compare_samples);
    return samples[(size_t)((double)(count - 1) * percent / 100)];
}

DataFolders bench_folders(void) {
    return (DataFolders){path_join(paths_shipped().text, "combos"),
                         path_join(paths_shipped().text, "assets"), NULL};
}

Content *bench_content(void) {
    static Library *library;
    if (!library) {
        const DataFolders folders = bench_folders();
        library = library_open(&folders, false);
    }
    if (library_problems(library)->errors > 0) {
        fputs("The shipped weapons do not load; see `rekka check`.\n", stderr);
        exit(EXIT_FAILURE);
    }
    return library_content(library);
}

double bench_command(const char *const *arguments, int runs) {
    char **argv = NULL;
    arrput(argv, memory_text(REKKA_PROGRAM));
    for (; *arguments; arguments++)
        arrput(argv, memory_text(*arguments));
    arrput(argv, NULL);
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    posix_spawn_file_actions_addopen(&quiet, 1, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&quiet, 1, 2);
    double *samples = memory_alloc((size_t)runs * sizeof *samples);
    for (int run = 0; run < runs; run++) {
        const double start = bench_seconds();
        pid_t child = 0;
        int status = -1;
        if (posix_spawn(&child, argv[0], &quiet, NULL, argv, environ) == 0)
            waitpid(child, &status, 0);
        samples[run] = bench_seconds() - start;
        if (status != 0) {
            fprintf(stderr, "`rekka %s` failed, so there is nothing to time.\n", argv[1]);
            exit(EXIT_FAILURE);
        }
    }
    const double median = bench_percentile(samples, (size_t)runs, 50);
    posix_spawn_file_actions_destroy(&quiet);
    for (ptrdiff_t i = 0; i < arrlen(argv); i++)
        free(argv[i]);
    arrfree(argv);
    free(samples);
    return median;
}

double bench_thread_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}
