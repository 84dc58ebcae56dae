// The real program in a real window, under Xvfb and so on the software renderer.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/bench.h"
#include "game/platform/clock.h"
#include "tests/game/display.h"

enum { RUNS = 7, PATIENCE_SECONDS = 20 };

static const Color BLACK = 0xFF;

// Waits until the stage is in the middle of the display, or is gone from there.
static void wait_for_stage(bool shown) {
    const double start = bench_seconds();
    while ((display_pixel(640, 360) != BLACK) != shown) {
        if (bench_seconds() - start > PATIENCE_SECONDS) {
            fputs("The game's window did not come or go, so there is nothing to time.\n", stderr);
            exit(EXIT_FAILURE);
        }
        clock_sleep_ns(NS_PER_MS);
    }
}

static double peak_megabytes(Process process) {
    char line[256];
    double kilobytes = NAN;
    snprintf(line, sizeof line, "/proc/%d/status", (int)process.pid);
    FILE *status = fopen(line, "r");
    while (status && fgets(line, sizeof line, status))
        if (strncmp(line, "VmHWM:", 6) == 0)
            kilobytes = strtod(line + 6, NULL);
    if (status)
        fclose(status);
    return kilobytes * 1024 / 1e6;
}

// Every overlay on, and every weapon swung.
static double memory_in_play(void) {
    const Process game = process_start(ARGS(REKKA_PROGRAM));
    display_wait_for_window(game);
    XDOTOOL("key", "F2", "F3", "F4", "F5", "F6", "F7");
    for (int32_t i = 0; i < bench_content()->weapon_count; i++)
        XDOTOOL("key", "--delay", "350", "j", "j", "k", "i", "r", "e");
    const double megabytes = peak_megabytes(game);
    process_stop(game);
    return megabytes;
}

void bench_startup(void) {
    double samples[RUNS];
    scratch_reset(NULL);
    display_start(1280, 720);
    for (int run = 0; run < RUNS; run++) {
        const double start = bench_seconds();
        const Process game = process_start(ARGS(REKKA_PROGRAM));
        wait_for_stage(true);
        samples[run] = (bench_seconds() - start) * 1e3;
        process_stop(game);
        wait_for_stage(false);
    }
    bench_target("process start to the first playable frame on the display",
                 bench_percentile(samples, RUNS, 50), "ms", AT_MOST, 200);
    bench_target("peak resident memory in training", memory_in_play(), "MB", AT_MOST, 120);
    display_stop(NULL);
}
