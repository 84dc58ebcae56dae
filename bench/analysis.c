// The route search and frame data, on the shipped weapons and on larger ones made from them.
#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "bench/bench.h"
#include "engine/analysis/frame_sheet.h"
#include "engine/analysis/search.h"

enum { LARGER = 10, EDITOR_STATES = 256, SLICE_TICKS = 20000, MEGABYTE = 1000000 };

static double cpu_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static void name_copy(char name[MAX_NAME_BYTES], const char *state, int copy) {
    snprintf(name, MAX_NAME_BYTES, copy ? "%s_copy%d" : "%s", state, copy);
}

// Leads each branch under `item` to another copy of its state, so that all copies are in play.
static void spread(cJSON *item, int copies, int *turn) {
    const bool field =
        item->string && (!strcmp(item->string, "on") || !strcmp(item->string, "window") ||
                         !strcmp(item->string, "note"));
    if (field)
        return;
    if (cJSON_IsString(item)) {
        char name[MAX_NAME_BYTES];
        name_copy(name, item->valuestring, (*turn += 7) / 3 % copies);
        cJSON_SetValuestring(item, name);
    }
    for (cJSON *child = item->child; child; child = child->next)
        spread(child, copies, turn);
}

// Doubles a state's first two branches under other inputs, for more choices as well as more states.
static void widen(cJSON *next) {
    static const char *const keys[] = {"up+light", "up+heavy"};
    const cJSON *branch = next->child;
    for (int i = 0, count = cJSON_GetArraySize(next); i < 2 && i < count;
         i++, branch = branch->next)
        if (!cJSON_IsNull(branch) && !cJSON_HasObjectItem(next, keys[i]))
            cJSON_AddItemToObject(next, keys[i], cJSON_Duplicate(branch, true));
}

static DataFile *enlarge(const DataFile *weapon, int copies) {
    cJSON *top = cJSON_Parse(weapon->source.text);
    cJSON *originals = cJSON_DetachItemFromObject(top, "states");
    cJSON *states = cJSON_AddObjectToObject(top, "states");
    int turn = 0;
    for (int copy = 0; copy < copies; copy++) {
        for (const cJSON *original = originals->child; original; original = original->next) {
            char name[MAX_NAME_BYTES];
            name_copy(name, original->string, copy);
            cJSON *state = cJSON_Duplicate(original, true);
            cJSON *next = cJSON_GetObjectItem(state, "next");
            if (next) {
                widen(next);
                spread(next, copies, &turn);
            }
            // So that copies do not end alike.
            cJSON *frames = cJSON_GetObjectItem(state, "frames");
            if (frames)
                cJSON_SetNumberValue(frames, frames->valueint + copy % 3);
            cJSON_AddItemToObject(states, name, state);
        }
    }
    char *text = cJSON_PrintUnformatted(top);
    Diagnostics problems = {0};
    DataFile *larger = data_file_load_weapon(
        &(Source){weapon->source.name, weapon->source.path, text, strlen(text), false}, &problems);
    if (!larger)
        abort();
    diagnostics_clear(&problems);
    cJSON_free(text);
    cJSON_Delete(originals);
    cJSON_Delete(top);
    return larger;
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
    DataFile *weapon = enlarge(shipped->weapons[0], (EDITOR_STATES + states - 1) / states);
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
        weapons[i] = enlarge(shipped->weapons[i], LARGER);
    Content *larger = content_create(shipped->fighter, weapons, shipped->weapon_count);
    time_search("ten times the states, each with up to two more branches", larger, SEARCH_PLAIN, 0);
    for (int32_t i = 0; i < shipped->weapon_count; i++)
        data_file_release(weapons[i]);
    content_release(larger);
    time_sheet(shipped);
}
