#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/analysis/search.h"
#include "engine/content/ds.h"
#include "game/cli/commands.h"
#include "game/cli/routes_save.h"
#include "game/platform/clock.h"
#include "game/platform/files.h"
#include "game/platform/pool.h"
#include "game/platform/worker.h"

enum { PROGRESS_SECONDS = 2, LARGE_SEARCH_NODES = 200000 };

typedef struct {
    Findings *findings;
    FindingChange *changes;
    bool compared;
    Path *paths; // by finding; NULL unless saved
} Answer;

static Findings *find(Content *content, SearchOptions options, int threads) {
    Pool *pool = pool_open(threads);
    const SearchRunner runner = {pool_run, pool};
    Search *search = search_create(content, options);
    int64_t told_ns = clock_now_ns();
    while (search_step(search, &runner)) {
        if (clock_now_ns() - told_ns < PROGRESS_SECONDS * NS_PER_SECOND)
            continue;
        told_ns = clock_now_ns();
        const SearchProgress progress = search_progress(search);
        fprintf(stderr, "searching: %" PRId64 " nodes of at most %d, %" PRId64 " still to try\n",
                progress.nodes, options.budget, progress.waiting);
    }
    pool_close(pool);
    return search_finish(search);
}

static cJSON *finding_json(const Answer *answer, int32_t index) {
    const Finding *finding = &answer->findings->items[index];
    const bool route = finding->kind == FINDING_ROUTE;
    cJSON *item = cJSON_CreateObject();
    cJSON_AddStringToObject(item, "weapon", finding->weapon);
    if (route) {
        cJSON_AddNumberToObject(item, "damage", finding->damage);
        cJSON_AddNumberToObject(item, "hits", finding->hits);
    }
    cJSON_AddStringToObject(item, route ? "route" : "loop", finding->text);
    cJSON_AddItemToObject(item, "file",
                          answer->paths ? cJSON_CreateString(answer->paths[index].text)
                                        : cJSON_CreateNull());
    cJSON_AddBoolToObject(item, "corner", finding->corner);
    cJSON_AddNumberToObject(item, "meter", finding->meter);
    if (route) {
        cJSON_AddItemToObject(item, "tightest_window",
                              finding->tightest_ticks ? cJSON_CreateNumber(finding->tightest_ticks)
                                                      : cJSON_CreateNull());
        cJSON_AddBoolToObject(item, "endless", finding->endless);
    }
    return item;
}

static void print_json(const Answer *answer) {
    const Findings *findings = answer->findings;
    cJSON *top = cJSON_CreateObject();
    cJSON_AddBoolToObject(top, "complete", findings->complete);
    cJSON *best = cJSON_AddArrayToObject(top, "best");
    cJSON *lists[3];
    lists[FINDING_INFINITE] = cJSON_AddArrayToObject(top, "infinites");
    cJSON *kills = cJSON_AddArrayToObject(top, "kills");
    lists[FINDING_BLOCK_STRING] = cJSON_AddArrayToObject(top, "block_strings");
    lists[FINDING_ROUTE] = cJSON_AddArrayToObject(top, "routes");
    for (int32_t i = 0; i < findings->count; i++) {
        cJSON_AddItemToArray(lists[findings->items[i].kind], finding_json(answer, i));
        if (findings->items[i].best)
            cJSON_AddItemToArray(best, finding_json(answer, i));
        if (findings->items[i].kills)
            cJSON_AddItemToArray(kills, finding_json(answer, i));
    }
    cJSON *changes = answer->compared ? cJSON_AddArrayToObject(top, "changes") : NULL;
    for (ptrdiff_t i = 0; i < arrlen(answer->changes); i++)
        cJSON_AddItemToArray(changes, cJSON_CreateString(answer->changes[i].text));
    cJSON_AddStringToObject(top, "space", findings_space(findings->depth));
    cJSON_AddNumberToObject(top, "nodes", (double)findings->nodes);
    cJSON_AddNumberToObject(top, "ticks", (double)findings->ticks);
    cli_print_json(top);
}

static void print_finding(const Answer *answer, int32_t index) {
    const Finding *finding = &answer->findings->items[index];
    const char *place = finding->corner ? "corner" : "middle";
    if (finding->best)
        printf("%s\n  damage hits meter window  from    route\n", finding->weapon);
    if (finding->kind == FINDING_ROUTE) {
        char window[16] = "-";
        if (finding->tightest_ticks > 0)
            snprintf(window, sizeof window, "%d", finding->tightest_ticks);
        printf("  %5d%s %4d %5d %6s  %s  %s\n", finding->damage, finding->endless ? "+" : " ",
               finding->hits, finding->meter, window, place, finding->text);
    } else {
        printf("%s (%s, %s): %s\n",
               finding->kind == FINDING_INFINITE ? "INFINITE" : "ENDLESS BLOCK STRING",
               finding->weapon, place, finding->text);
    }
    if (finding->kills)
        printf("%34sKILLS from full health\n", "");
    if (answer->paths)
        printf("%*s%s\n", finding->kind == FINDING_ROUTE ? 34 : 2, "", answer->paths[index].text);
}

static void print_wrapped(const char *text) {
    enum { WIDTH = 100 };
    while (strlen(text) > WIDTH) {
        int length = WIDTH;
        while (text[length] != ' ')
            length--;
        printf("%.*s\n", length, text);
        text += length + 1;
    }
    printf("%s.\n", text);
}

static void print_text(const Answer *answer) {
    const Findings *findings = answer->findings;
    for (int32_t i = 0; !answer->compared && i < findings->count; i++) {
        print_finding(answer, i);
        if (i + 1 == findings->count || findings->items[i + 1].best ||
            findings->items[i + 1].kind != findings->items[i].kind)
            putchar('\n');
    }
    for (ptrdiff_t i = 0; i < arrlen(answer->changes); i++)
        puts(answer->changes[i].text);
    if (answer->compared)
        puts(answer->changes ? "" : findings->complete ? "no change\n" : "no change found\n");
    const int32_t infinites = findings_count(findings, FINDING_INFINITE);
    if (findings->complete)
        printf("Complete, with %d infinite%s.\n", infinites, infinites == 1 ? "" : "s");
    else
        puts("NOT complete: there may be better routes and further loops.");
    printf("%" PRId64 " nodes, %" PRId64 " of them in juggles.", findings->nodes,
           findings->juggle_nodes);
    if (findings->nodes > LARGE_SEARCH_NODES && 2 * findings->juggle_nodes > findings->nodes)
        fputs(" A higher juggle_cost on launchers and ground attacks makes them fewer.", stdout);
    puts(findings->complete ? "\nSearched:" : "\nSearched in part (--budget goes further):");
    print_wrapped(findings_space(findings->depth));
}

static bool fails(const Call *call, const Findings *findings) {
    bool flawed = !findings->complete;
    for (int32_t i = 0; i < findings->count; i++)
        flawed |= findings->items[i].kills || findings->items[i].kind == FINDING_BLOCK_STRING;
    return findings_count(findings, FINDING_INFINITE) > 0 || (flawed && cli_option(call, "strict"));
}

static ExitCode answer_with(const Call *call, Content *content, Content *old, SearchOptions options,
                            int threads) {
    const char *folder = cli_option(call, "save");
    FileError error;
    if (folder && !files_make_folders(folder, &error))
        return cli_fail("%s: %s", folder, error.text);
    Findings *before = old ? find(old, options, threads) : NULL;
    Answer answer = {.findings = find(content, options, threads), .compared = old != NULL};
    if (before) {
        answer.changes = findings_compare(before, answer.findings);
        if (!before->complete)
            fputs("rekka: the search of the old weapons is not complete\n", stderr);
    }
    if (folder)
        answer.paths = memory_alloc((size_t)answer.findings->count * sizeof(Path));
    const bool saved = !folder || routes_save(answer.findings, folder, answer.paths);
    if (saved)
        (cli_option(call, "json") ? print_json : print_text)(&answer);
    const bool failed = !saved || fails(call, answer.findings);
    free(answer.paths);
    finding_changes_free(answer.changes);
    findings_free(answer.findings);
    findings_free(before);
    return failed ? EXIT_FAILED : EXIT_OK;
}

static ExitCode run(const Call *call) {
    SearchOptions options = {.depth = cli_option(call, "deepest") ? SEARCH_DEEPEST
                                      : cli_option(call, "deep")  ? SEARCH_DEEP
                                                                  : SEARCH_PLAIN,
                             .budget = SEARCH_DEFAULT_BUDGET};
    int32_t threads = worker_cpu_count();
    if (!cli_number(call, "threads", 1, POOL_MAX_THREADS, &threads) ||
        !cli_number(call, "budget", 1, SEARCH_MAX_BUDGET, &options.budget))
        return EXIT_WRONG_CALL;
    const char *against = cli_option(call, "against");
    Call old_call = *call;
    old_call.folders.combos = path_from(against ? against : "");
    Library *library = cli_open_library(call);
    Library *old = library && against ? cli_open_library(&old_call) : NULL;
    ExitCode code = EXIT_FAILED;
    if (library && (old || !against))
        code = answer_with(call, library_content(library), old ? library_content(old) : NULL,
                           options, threads);
    library_close(old);
    library_close(library);
    return code;
}

const CliCommand routes_command = {
    .name = "routes",
    .operands = "",
    .summary = "search for each weapon's best routes, and for infinites (exit 1 if there is one)",
    .example = "rekka routes --save found",
    .options =
        (const CliOption[]){
            {"json", NULL, "print JSON instead of tables"},
            {"save", "DIR", "write a recording of each route and loop there"},
            {"against", "OLD_DIR", "print what has changed since the weapons in that folder"},
            {"deep", NULL, "also try dodge cancels, short walks and, outside juggles, every delay"},
            {"deepest", NULL, "every delay in juggles too; for few or small weapons"},
            {"strict", NULL,
             "also fail on a kill, an endless block string or an incomplete search"},
            {"budget", "NODES", "stop after this many nodes, of some 170 bytes (default 4000000)"},
            {"threads", "N", "how many to use (default: one for each core)"},
            {0}},
    .run = run,
};
