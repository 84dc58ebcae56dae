// Random play with reloads, restores and resets, every tick held to the invariants: soak TICKS
#include <stdio.h>
#include <stdlib.h>

#include "engine/timeline/timeline.h"
#include "tests/engine/invariants.h"
#include "tests/engine/weapons.h"

enum { FIGHT_TICKS = 100000, CONTENTS = 3, COMMAND_RARITY = 500, DEEP_CHECK_RARITY = 50 };

static Command random_command(Timeline *timeline, Content *const *contents, Masher *dice) {
    const int32_t x = (int32_t)masher_random(dice, 1800) - 900;
    Command command = {.kind = (CommandKind)masher_random(dice, COMMAND_RESTORE + 1),
                       .from = (int32_t)masher_random(dice, (uint32_t)timeline_tick(timeline) + 1),
                       .x = {x, x + (int32_t)masher_random(dice, 400) - 200},
                       .options = masher_random(dice, 2) ? (Options){1, x > 0, 0, 0, 0, 0}
                                                         : (Options){0, 0, 9, 900, 10, 10}};
    command.snapshot.content = contents[masher_random(dice, CONTENTS)];
    return command;
}

static const char *fight(Timeline *timeline, Content *const *contents, Masher mashers[PLAYERS]) {
    for (const char *broken = NULL; timeline_tick(timeline) < FIGHT_TICKS;) {
        if (!masher_random(&mashers[0], COMMAND_RARITY)) {
            const Command command = random_command(timeline, contents, &mashers[0]);
            timeline_command(timeline, &command);
        }
        const Tables *tables = &timeline_content(timeline)->tables;
        const State before = *timeline_state(timeline);
        const Buttons held[] = {masher_next(&mashers[0], &before, 0),
                                masher_next(&mashers[1], &before, 1)};
        const Events *events = timeline_play(timeline, held);
        broken = invariant_of_step(tables, &before, timeline_state(timeline), events);
        if (!broken && !masher_random(&mashers[0], DEEP_CHECK_RARITY))
            broken = invariant_of_state(tables, timeline_state(timeline));
        if (broken)
            return broken;
    }
    return NULL;
}

int main(int argc, char **argv) {
    const long long ticks = argc == 2 ? strtoll(argv[1], NULL, 10) : 0;
    Content *contents[CONTENTS] = {
        content_with_everything(),
        CONTENT("quick", "tests/weapons/slow.json", "slow", "tests/weapons/quick.json", "fighter",
                "{'health': 300, 'stage_edge': 300, 'gravity': 30}"),
        CONTENT("quick", "tests/weapons/quick.json", "maul", "tests/examples/combos/maul.json")};
    const char *broken = ticks > 0 ? NULL : "usage: soak TICKS";
    uint64_t seed = 0;
    for (; !broken && (long long)seed * FIGHT_TICKS < ticks; seed++) {
        const Setup setup = sim_default_setup(&contents[0]->tables);
        const State start = sim_start(&contents[0]->tables, &setup);
        Timeline *timeline = timeline_create(contents[0], &start);
        broken = fight(timeline, contents, (Masher[]){masher_start(seed), masher_start(~seed)});
        if (broken)
            fprintf(stderr, "fight %d, tick %d: ", (int)seed, timeline_tick(timeline));
        timeline_destroy(timeline);
    }
    for (int i = 0; i < CONTENTS; i++)
        content_release(contents[i]);
    if (broken)
        fprintf(stderr, "%s\n", broken);
    else
        printf("%lld ticks, and every invariant held\n", (long long)seed * FIGHT_TICKS);
    return broken != NULL;
}
