#include <stdio.h>
#include <stdlib.h>

#include "bench/bench.h"
#include "engine/content/names.h"

// clang-format off
static const struct {
    const char *name;
    void (*run)(void);
} groups[] = {
    {"engine", bench_engine},
    {"startup", bench_startup},
    {"training", bench_training},
    {"editor", bench_editor},
    {"screens", bench_screens},
    {"commands", bench_commands},
    {"analysis", bench_analysis},
    {"tournament", bench_tournament},
    {"replay", bench_replay},
    {"server", bench_server},
    {"corrections", bench_corrections},
};
// clang-format on

static int targets, misses;

static void print_value(const char *what, double value, const char *unit) {
    printf("  %-66s %10.*f %-8s", what, value >= 100 ? 0 : value >= 10 ? 1 : 2, value, unit);
}

void bench_target(const char *what, double value, const char *unit, Bound bound, double target) {
    const bool met = bound == AT_MOST ? value <= target : value >= target;
    targets++;
    misses += !met;
    print_value(what, value, unit);
    printf(" target %s %-6g %s\n", bound == AT_MOST ? "<=" : ">=", target, met ? "ok" : "MISSED");
}

void bench_figure(const char *what, double value, const char *unit) {
    print_value(what, value, unit);
    putchar('\n');
}

int main(int argc, char **argv) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    int ran = 0;
    for (size_t i = 0; i < sizeof groups / sizeof groups[0]; i++) {
        if (argc > 1 && name_find((const char *const *)argv + 1, groups[i].name) < 0)
            continue;
        printf("%s\n", groups[i].name);
        groups[i].run();
        ran++;
    }
    if (ran == 0) {
        fputs("No such group. There are:", stderr);
        for (size_t i = 0; i < sizeof groups / sizeof groups[0]; i++)
            fprintf(stderr, " %s", groups[i].name);
        fputc('\n', stderr);
        return 2;
    }
    printf("%d of %d targets met\n", targets - misses, targets);
    return EXIT_SUCCESS;
}
