// Seeded matches between CPUs on the shipped weapons: every pairing of starting weapons, from both
// sides.
#include <stdio.h>

#include "bench/bench.h"
#include "engine/analysis/search.h"
#include "engine/content/ds.h"
#include "tests/engine/duel.h"

enum { SEEDS = 4, MIRROR_SEEDS = 16 };

typedef struct {
    double wins, matches;
} Score;

typedef struct {
    Content *content;
    Route *routes; // stb_ds array; their steps are the findings'
    uint64_t seed;
    double ticks, rounds, timeouts;
} Tournament;

// The first duelist's share of the win, from the side that the seed gives it.
static double play(Tournament *tournament, Duelist first, Duelist second) {
    const int side = (int)(++tournament->seed % PLAYERS);
    Duelist duelists[PLAYERS];
    duelists[side] = first;
    duelists[!side] = second;
    const Duel duel = duel_play(tournament->content, duelists, tournament->seed, tournament->routes,
                                (int32_t)arrlen(tournament->routes));
    tournament->ticks += duel.ticks;
    tournament->rounds += duel.rounds;
    tournament->timeouts += duel.timeouts;
    return duel.winner == NO_PLAYER ? 0.5 : duel.winner == side;
}

static void add(Score *score, double share) {
    score->wins += share;
    score->matches++;
}

static void compare_levels(Tournament *tournament, CpuLevel upper, CpuLevel lower) {
    const int32_t count = tournament->content->weapon_count;
    Score score = {0};
    for (int32_t i = 0; i < count * count * SEEDS; i++)
        add(&score, play(tournament, (Duelist){upper, (uint8_t)(i / SEEDS % count)},
                         (Duelist){lower, (uint8_t)(i / SEEDS / count)}));
    char what[96];
    snprintf(what, sizeof what, "%s beats %s, of %.0f matches", cpu_level_names[upper],
             cpu_level_names[lower], score.matches);
    bench_target(what, 100 * score.wins / score.matches, "%", AT_LEAST, 65);
}

static void compare_weapons(Tournament *tournament, CpuLevel level) {
    const int32_t count = tournament->content->weapon_count;
    Score scores[MAX_WEAPONS] = {0};
    for (int32_t first = 0; first < count; first++) {
        for (int32_t i = 0; i < first * MIRROR_SEEDS; i++) {
            const int32_t second = i / MIRROR_SEEDS;
            const double share = play(tournament, (Duelist){level, (uint8_t)first},
                                      (Duelist){level, (uint8_t)second});
            add(&scores[first], share);
            add(&scores[second], 1 - share);
        }
    }
    for (int32_t i = 0; count > 1 && i < count; i++) {
        char what[2 * MAX_NAME_BYTES];
        snprintf(what, sizeof what, "%s against itself: starting with %s wins, of %.0f",
                 cpu_level_names[level], tournament->content->wheel[i]->name, scores[i].matches);
        bench_figure(what, 100 * scores[i].wins / scores[i].matches, "%");
    }
}

void bench_tournament(void) {
    Tournament tournament = {.content = bench_content()};
    Findings *findings = search_run(tournament.content, (SearchOptions){0}, NULL);
    for (int32_t i = 0; i < findings->count; i++)
        if (findings->items[i].kind == FINDING_ROUTE)
            arrput(tournament.routes, findings->items[i].route);
    const double start = bench_seconds();
    compare_levels(&tournament, CPU_NORMAL, CPU_EASY);
    compare_levels(&tournament, CPU_HARD, CPU_NORMAL);
    compare_levels(&tournament, CPU_HARD, CPU_EASY);
    for (int level = 0; level < CPU_LEVEL_COUNT; level++)
        compare_weapons(&tournament, (CpuLevel)level);
    bench_figure("a round, with its calls", tournament.ticks / tournament.rounds / TICKS_PER_SECOND,
                 "s");
    bench_figure("rounds that ran out of time", 100 * tournament.timeouts / tournament.rounds, "%");
    bench_figure("one CPU's thinking for a tick, on average",
                 (bench_seconds() - start) / tournament.ticks / PLAYERS * 1e6, "us");
    arrfree(tournament.routes);
    findings_free(findings);
}
