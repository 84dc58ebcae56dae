#include "engine/sim/sim.h"
#include "tests/engine/duel.h"
#include "tests/engine/weapons.h"

enum {
    CPU = 1,
    BOUT_TICKS = 12000,
    LIGHT = BUTTON_BIT(BUTTON_LIGHT),
    BLOCK = BUTTON_BIT(BUTTON_BLOCK),
    UP = BUTTON_BIT(BUTTON_UP),
};

#define WHOLE_STAGE "'box': [-2000, 0, 4000, 600]"
#define BLOW "'actions': {'blow': {'damage': 10, 'hitstun': 20, 'box': [0, 0, 160, 200]}}, "
#define WEAPON(roots, states)                                                                      \
    "{" BLOW "'defaults': {'action': 'blow', 'frames': 24}, 'roots': " roots ", 'states': " states \
    "}"
#define ONE_MOVE(fields) WEAPON("{'ground': {'light': 'move'}}", "{'move': {" fields "}}")
#define HARMLESS ONE_MOVE("'hits': [{'at': 5, 'box': [0, 5000, 1, 1]}]")
#define POKE ONE_MOVE("'hits': [5]")

// The CPU holds weapon "b". Its opponent holds "a", taps `tap` every `period_ticks` and holds
// `rest` in between.
typedef struct {
    const char *own, *opponents;
    CpuLevel level;
    Buttons tap, rest;
    int32_t period_ticks;
    const Route *found;
} Scene;

typedef struct {
    int32_t by_cpu[EVENT_KIND_COUNT], by_opponent[EVENT_KIND_COUNT];
    int32_t longest_combo, air_hits;
} Seen;

static State start(const Content *content, int32_t x) {
    Setup setup = sim_default_setup(&content->tables);
    setup.options.refill_health = true;
    setup.fighters[0].x = -x;
    setup.fighters[CPU].x = x;
    setup.fighters[CPU].weapon = 1;
    return sim_start(&content->tables, &setup);
}

static void note(Seen *seen, const State *state, const Events *events) {
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        (event->player == CPU ? seen->by_cpu : seen->by_opponent)[event->kind]++;
        if (event->kind != EVENT_HIT || event->player != CPU)
            continue;
        seen->air_hits += fighter_airborne(&state->fighters[0]);
        if (event->combo > seen->longest_combo)
            seen->longest_combo = event->combo;
    }
}

static Seen watch(Scene scene) {
    Content *content = CONTENT("a", scene.opponents ? scene.opponents : HARMLESS, "b", scene.own);
    Cpu *cpu = cpu_create(scene.level, CPU, 7);
    cpu_set_routes(cpu, scene.found, scene.found != NULL);
    State state = start(content, 100);
    Seen seen = {0};
    Events events;
    for (int32_t tick = 0; tick < BOUT_TICKS; tick++) {
        const bool taps = scene.period_ticks > 0 && tick % scene.period_ticks == 0;
        const Buttons held[PLAYERS] = {taps ? scene.tap : scene.rest,
                                       cpu_buttons(cpu, content, &state)};
        sim_step(&content->tables, &state, held, &events);
        note(&seen, &state, &events);
    }
    cpu_destroy(cpu);
    content_release(content);
    return seen;
}

static int32_t percent_blocked(CpuLevel level, const char *attack) {
    const Seen seen = watch((Scene){HARMLESS, attack, level, .tap = LIGHT, .period_ticks = 100});
    const int32_t blocked = seen.by_opponent[EVENT_BLOCKED];
    assert_true(blocked + seen.by_opponent[EVENT_HIT] > 100);
    return 100 * blocked / (blocked + seen.by_opponent[EVENT_HIT]);
}

// How long after the opponent's press the CPU first holds something that it otherwise would not.
static int32_t ticks_to_respond(Content *content, CpuLevel level, uint64_t seed) {
    enum { PRESS_TICK = 40, LAST_TICK = 74 };
    Cpu *cpus[2] = {cpu_create(level, CPU, seed), cpu_create(level, CPU, seed)};
    State states[2] = {start(content, 800), start(content, 800)};
    Events events;
    int32_t tick = 0;
    for (bool alike = true; alike && tick < LAST_TICK; tick += alike) {
        Buttons held[2][PLAYERS] = {{0}, {tick == PRESS_TICK ? LIGHT : 0}};
        for (int i = 0; i < 2; i++) {
            held[i][CPU] = cpu_buttons(cpus[i], content, &states[i]);
            sim_step(&content->tables, &states[i], held[i], &events);
        }
        alike = held[0][CPU] == held[1][CPU];
    }
    cpu_destroy(cpus[0]);
    cpu_destroy(cpus[1]);
    return tick - PRESS_TICK;
}

static void nothing_that_it_does_depends_on_a_press_younger_than_its_reaction_time(void **unused) {
    (void)unused;
    Content *content =
        CONTENT("a", ONE_MOVE("'frames': 50, 'hits': [{'at': 34, " WHOLE_STAGE "}]"), "b", POKE);
    for (int level = 0; level < CPU_LEVEL_COUNT; level++) {
        int32_t quickest = INT32_MAX;
        for (uint64_t seed = 0; seed < 40; seed++) {
            const int32_t ticks = ticks_to_respond(content, (CpuLevel)level, seed);
            quickest = ticks < quickest ? ticks : quickest;
        }
        const int32_t reaction_ticks = cpu_reaction_ticks((CpuLevel)level);
        assert_true(reaction_ticks >= TICKS_PER_SECOND / 4);
        assert_in_range(quickest, reaction_ticks + 1, reaction_ticks + 3);
    }
    content_release(content);
}

#define SLOW(guard)                                                                                \
    ONE_MOVE("'frames': 40, 'hits': [{'at': 24, 'guard': '" guard "', " WHOLE_STAGE "}]")

static void it_blocks_slow_lows_and_overheads_but_not_quick_ones(void **unused) {
    (void)unused;
    assert_true(percent_blocked(CPU_HARD, SLOW("low")) > 75);
    assert_true(percent_blocked(CPU_HARD, SLOW("overhead")) > 75);
    assert_true(percent_blocked(CPU_EASY, SLOW("overhead")) < 25);
    assert_true(
        percent_blocked(
            CPU_HARD, ONE_MOVE("'hits': [{'at': 9, 'guard': 'overhead', " WHOLE_STAGE "}]")) < 25);
}

static void it_punishes_an_opponent_who_blocks_except_to_swing(void **unused) {
    (void)unused;
    Scene scene = {POKE,     ONE_MOVE("'frames': 34, 'hits': [{'at': 5, 'box': [0, 5000, 1, 1]}]"),
                   CPU_HARD, LIGHT,
                   BLOCK,    100,
                   NULL};
    const Seen hard = watch(scene);
    scene.level = CPU_EASY;
    const Seen easy = watch(scene);
    assert_true(hard.by_cpu[EVENT_HIT] > hard.by_opponent[EVENT_ATTACK] * 2 / 3);
    assert_true(easy.by_cpu[EVENT_HIT] < hard.by_cpu[EVENT_HIT] / 2);
}

static void it_hits_a_jumping_opponent_with_the_one_move_that_reaches_up(void **unused) {
    (void)unused;
    const Seen seen =
        watch((Scene){WEAPON("{'ground': {'light': 'shin', 'down+heavy': 'sky'}}",
                             "{'shin': {'hits': [{'at': 5, 'box': [0, -50, 1, 1]}]},"
                             " 'sky': {'hits': [{'at': 8, 'box': [0, 300, 200, 100]}]}}"),
                      NULL, CPU_HARD, .tap = UP, .period_ticks = 100});
    assert_true(seen.air_hits > seen.by_opponent[EVENT_JUMP] / 2);
}

static void it_throws_an_opponent_who_only_blocks(void **unused) {
    (void)unused;
    const Seen seen = watch((Scene){WEAPON("{'ground': {'light': 'poke', 'light+heavy': 'toss'}}",
                                           "{'poke': {'hits': [4]},"
                                           " 'toss': {'hits': [{'at': 8, 'guard': 'throw'}]}}"),
                                    NULL, CPU_HARD, .rest = BLOCK});
    assert_true(seen.by_cpu[EVENT_HIT] > 50);
    assert_true(seen.by_cpu[EVENT_HIT] > seen.by_cpu[EVENT_BLOCKED]);
}

static void it_techs_some_throws_if_it_can_see_them_in_time(void **unused) {
    (void)unused;
    Scene scene = {HARMLESS,
                   ONE_MOVE("'hits': [{'at': 8, 'guard': 'throw', 'tech': 16, " WHOLE_STAGE "}]"),
                   CPU_HARD, .tap = LIGHT, .period_ticks = 100};
    const Seen seen = watch(scene);
    const int32_t grabs = seen.by_opponent[EVENT_GRAB];
    assert_in_range(seen.by_cpu[EVENT_TECH], grabs / 2, grabs * 4 / 5);
    scene.opponents = ONE_MOVE("'hits': [{'at': 4, 'guard': 'throw', 'tech': 6, " WHOLE_STAGE "}]");
    assert_int_equal(watch(scene).by_cpu[EVENT_TECH], 0);
}

static void it_finds_the_string_of_a_strange_weapon(void **unused) {
    (void)unused;
    Scene scene = {
        WEAPON(
            "{'ground': {'214+soul': 'wind'}}",
            "{'wind': {'cancel': [9, 20], 'next': {'release+soul': 'one'}},"
            " 'one': {'frames': 60, 'hits': [5], 'cancel': [8, 12], 'next': {'back+heavy': 'two'}},"
            " 'two': {'frames': 60, 'hits': [5], 'cancel': [8, 12], 'next': {'light+soul': "
            "'three'}},"
            " 'three': {'frames': 60, 'hits': [5]}}"),
        .level = CPU_NORMAL};
    assert_int_equal(watch(scene).longest_combo, 3);
    scene.level = CPU_EASY;
    assert_int_equal(watch(scene).longest_combo, 2);
}

static void the_top_level_alone_plays_the_routes_that_it_is_given(void **unused) {
    (void)unused;
    const char *weapon = WEAPON("{'ground': {'light': 'poke'}, 'switch': 'enter'}",
                                "{'poke': {'frames': 40, 'hits': [5], 'cancel': [8, 12]},"
                                " 'enter': {'frames': 40, 'hits': [5]}}");
    Route route = {0};
    route_add(&route, ROUTE_ROOT, "b", "poke");
    route_add(&route, ROUTE_SWITCH_ATTACK, "a", "enter")->after_hit = 1;
    assert_int_equal(watch((Scene){weapon, weapon, .level = CPU_HARD}).longest_combo, 1);
    assert_int_equal(watch((Scene){weapon, weapon, CPU_NORMAL, .found = &route}).longest_combo, 1);
    assert_int_equal(watch((Scene){weapon, weapon, CPU_HARD, .found = &route}).longest_combo, 2);
    route_free(&route);
}

static void it_leaves_a_weapon_that_has_no_attack(void **unused) {
    (void)unused;
    assert_true(watch((Scene){"{}", POKE, .level = CPU_EASY}).by_cpu[EVENT_HIT] > 20);
}

static void it_fights_on_through_reloads_that_take_its_weapon_away(void **unused) {
    (void)unused;
    Content *sets[2] = {content_with_everything(), CONTENT("zed", POKE)};
    Cpu *cpu = cpu_create(CPU_HARD, CPU, 3);
    State state = start(sets[0], 100);
    Seen seen[2] = {0};
    Events events;
    for (int32_t tick = 0, set = 0; tick < BOUT_TICKS; tick++) {
        if (tick % 53 == 52) {
            content_remap(sets[set], sets[!set], &state);
            set = !set;
        }
        const Buttons held[PLAYERS] = {0, cpu_buttons(cpu, sets[set], &state)};
        sim_step(&sets[set]->tables, &state, held, &events);
        note(&seen[set], &state, &events);
    }
    cpu_destroy(cpu);
    for (int set = 0; set < 2; set++) {
        assert_true(seen[set].by_cpu[EVENT_HIT] > 50);
        content_release(sets[set]);
    }
}

static void a_seed_gives_one_match(void **unused) {
    (void)unused;
    Content *content = content_with_everything();
    const Duelist duelists[PLAYERS] = {{CPU_HARD, 0}, {CPU_HARD, 1}};
    const Duel first = duel_play(content, duelists, 1, NULL, 0);
    const Duel again = duel_play(content, duelists, 1, NULL, 0);
    const Duel other = duel_play(content, duelists, 2, NULL, 0);
    assert_memory_equal(&first, &again, sizeof first);
    assert_memory_not_equal(&first, &other, sizeof first);
    content_release(content);
}

static void each_level_beats_the_one_below_from_either_side(void **unused) {
    (void)unused;
    enum { MATCHES = 12 };
    Content *content = content_with_everything();
    for (int level = CPU_NORMAL; level < CPU_LEVEL_COUNT; level++) {
        int wins = 0;
        for (int match = 0; match < MATCHES; match++) {
            const int side = match % 2;
            const uint8_t weapon = (uint8_t)(match / 2 % 2);
            Duelist duelists[PLAYERS];
            duelists[side] = (Duelist){(CpuLevel)level, weapon};
            duelists[!side] = (Duelist){(CpuLevel)(level - 1), weapon};
            wins += duel_play(content, duelists, (uint64_t)match, NULL, 0).winner == side;
        }
        assert_in_range(wins, MATCHES * 2 / 3, MATCHES);
    }
    content_release(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_that_it_does_depends_on_a_press_younger_than_its_reaction_time),
        cmocka_unit_test(it_blocks_slow_lows_and_overheads_but_not_quick_ones),
        cmocka_unit_test(it_punishes_an_opponent_who_blocks_except_to_swing),
        cmocka_unit_test(it_hits_a_jumping_opponent_with_the_one_move_that_reaches_up),
        cmocka_unit_test(it_throws_an_opponent_who_only_blocks),
        cmocka_unit_test(it_techs_some_throws_if_it_can_see_them_in_time),
        cmocka_unit_test(it_finds_the_string_of_a_strange_weapon),
        cmocka_unit_test(the_top_level_alone_plays_the_routes_that_it_is_given),
        cmocka_unit_test(it_leaves_a_weapon_that_has_no_attack),
        cmocka_unit_test(it_fights_on_through_reloads_that_take_its_weapon_away),
        cmocka_unit_test(a_seed_gives_one_match),
        cmocka_unit_test(each_level_beats_the_one_below_from_either_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
