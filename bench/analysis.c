// The route search and frame data, on the shipped weapons and on larger ones made from them.
#include <stdio.h>

#include "bench/bench.h"
#include "engine/analysis/frame_sheet.h"
#include "engine/analysis/search.h"

enum { EDITOR_STATES = 256, SLICE_TICKS = 20000, MEGABYTE = 1000000 };

static double cpu_seconds(void) {
    return bench_thread_ms() / 1e3;
}

static void time_search(const char *what, Content *content, SearchDepth depth, double target) {
    const double start = cpu_seconds();
    Findings *findings = search_run(content, (SearchOptions){.depth = depth}, NULL);
    const double seconds = cpu_seconds() - start;
    char line[128];
    snprintf(line, sizeof line, "%s, one core%s", what,
             findings->complete ? "" : " (NOT complete)");
    if (target > 0)
        bench_target(line, findings->complete ? seconds : target + seconds, "s", AT_MOST, target);
    else
        bench_figure(line, seconds, "s");
    bench_target("  simulated ticks a second", (double)findings->ticks / seconds / 1e6, "million",
                 AT_LEAST, 3);
    bench_figure("  nodes", (double)findings->nodes, "");
    bench_figure("  memory of the graph", (double)findings->bytes / MEGABYTE, "MB");
    findings_free(findings);
}

static void time_sheet(const Content *shipped) {
    const int32_t states = shipped->wheel[0]->state_count;
    DataFile *weapon = bench_enlarge(shipped->weapons[0], (EDITOR_STATES + states - 1) / states);
    Content *content = content_create(shipped->fighter, &weapon, 1);
    FrameSheet *sheet = frame_sheet_create(content, 0);
    double total = 0;
    double longest = 0;
    for (bool done = false; !done;) {
        const double start = cpu_seconds();
        done = frame_sheet_run(sheet, SLICE_TICKS);
        const double seconds = cpu_seconds() - start;
        total += seconds;
        longest = seconds > longest ? seconds : longest;
    }
    bench_figure("frame data and labels of a weapon of 256 states or more", total * 1000, "ms");
    bench_figure("  its longest slice of 20,000 ticks", longest * 1000, "ms");
    frame_sheet_destroy(sheet);
    content_release(content);
    data_file_release(weapon);
}

void bench_analysis(void) {
    Content *shipped = bench_content();
    time_search("route search of the shipped weapons", shipped, SEARCH_PLAIN, 1);
    time_search("the same with --deep", shipped, SEARCH_DEEP, 30);
    DataFile *weapons[MAX_WEAPONS];
    for (int32_t i = 0; i < shipped->weapon_count; i++)
        weapons[i] = bench_enlarge(shipped->weapons[i], BENCH_LARGER);
    Content *larger = content_create(shipped->fighter, weapons, shipped->weapon_count);
    time_search("ten times the states, each with up to two more branches", larger, SEARCH_PLAIN, 0);
    for (int32_t i = 0; i < shipped->weapon_count; i++)
        data_file_release(weapons[i]);
    content_release(larger);
    time_sheet(shipped);
}
