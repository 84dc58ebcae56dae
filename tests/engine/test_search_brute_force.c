// The route search against the plainest thing that could do its job: every combination of buttons
// on every tick, on small weapons made up from a seed.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/analysis/search.h"
#include "engine/content/ds.h"
#include "tests/engine/weapons.h"

enum { SEEDS = 40, STATES = 3, ENDLESS_HITS = 24, LEAST_JUGGLE_COST = 4, TEXT_SIZE = 4096 };

static uint32_t seed;
static bool rough; // hits push, launch and earn meter, and attacks move and cost it

static int roll(int least, int most) {
    seed = seed * 1664525 + 1013904223;
    return least + (int)(seed >> 16) % (most - least + 1);
}

PRINTF_LIKE(2, 3) static void append(char *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + strlen(text), TEXT_SIZE - strlen(text), format, arguments);
    va_end(arguments);
}

static void invent_branch(char *text, const char *key) {
    append(text, "'%s': {'to': 's%d'", key, roll(0, STATES - 1));
    if (roll(0, 3) == 0)
        append(text, ", 'on': '%s'", roll(0, 3) ? "hit" : "whiff");
    if (roll(0, 3) == 0)
        append(text, ", 'window': ['end-%d', 'end+%d']", roll(0, 2), roll(0, 3));
    append(text, "}");
}

static void invent_force(char *text) {
    append(text, "'blockstun': 1, 'push': %d, ", roll(0, 3) * 15);
    append(text, "'meter': %d, ", roll(0, 2) * 50);
    append(text, "'juggle_cost': %d, ", roll(LEAST_JUGGLE_COST, 7));
    if (roll(0, 2) == 0) {
        append(text, "'launch': [%d, ", roll(0, 3) * 100);
        append(text, "%d], ", roll(3, 5) * 100);
    }
}

static void invent_state(char *text, int index) {
    static const char *const keys[] = {"heavy", "heavy",         "heavy",
                                       "auto",  "release+heavy", "hold+heavy"};
    const int first = roll(2, 5);
    const int last = first + roll(0, 1) * 2;
    append(text, "%s's%d': {'frames': %d, 'hits': [", index ? ", " : "", index, last + roll(1, 5));
    for (int at = first; at <= last && (index == 0 || roll(0, 7)); at += 2) {
        append(text, "%s{'at': %d, 'damage': %d, ", at > first ? ", " : "", at, roll(10, 90));
        append(text, "'hitstun': %d, ", roll(5, 12));
        if (rough)
            invent_force(text);
        append(text, "'hitstop': %d}", roll(0, 2));
    }
    append(text, "], 'grace': %d, ", roll(0, 3));
    if (rough) {
        append(text, "'move': [{'window': [1, 2], 'x': %d}], ", roll(0, 2) * 300);
        append(text, "'cost': %d, ", index == STATES - 1 ? roll(0, 1) * 150 : 0);
    }
    append(text, "'cooldown': %d, ", roll(0, 3) ? 0 : 2);
    append(text, "'queue': %s, ", roll(0, 3) ? "false" : "true");
    append(text, "'switch_cancel': %s, ", roll(0, 1) ? "false" : "true");
    append(text, "'dodge_cancel': false, 'cancel': ['hit%+d', 'end'], 'next': {", roll(-1, 3));
    invent_branch(text, "light");
    if (roll(0, 1)) {
        append(text, ", ");
        invent_branch(text, keys[roll(0, 5)]);
    }
    append(text, "}}");
}

static void invent_weapon(char *text) {
    text[0] = '\0';
    append(text, "{'walk_speed': 0, 'buffer': %d, ", rough ? 1 : roll(1, 3));
    append(text, "'chain_limit': %d, ", roll(2, 5));
    append(text, "'damage': {'scaling': [100, %d, 50], ", roll(60, 100));
    append(text, "'stun_scaling': [100, 90, 75, %d]}, ", roll(10, 60));
    append(text,
           "'actions': {'a': {'damage': 1, 'hitstun': 1, 'box': [0, 0, %d, 300]}}, "
           "'defaults': {'action': 'a'}, "
           "'roots': {'ground': {'light': 's0', 'heavy': 's1'}, 'switch': 's2'}, 'states': {",
           rough ? 130 : 500);
    for (int i = 0; i < STATES; i++)
        invent_state(text, i);
    append(text, "}}");
}

// The fight without its counters and moved to the middle, and the most damage with which it has
// been reached.
typedef struct {
    State key;
    int32_t value;
} Reached;

static State without_counters(State state) {
    state.fighters[0].x -= state.fighters[1].x;
    state.fighters[1].x = 0;
    for (int player = 0; player < PLAYERS; player++) {
        Fighter *fighter = &state.fighters[player];
        fighter->health = fighter->max_health;
        fighter->meter = player == 0 ? fighter->meter : 0;
        fighter->damage_taken = fighter->combo_damage = fighter->status_ticks = 0;
        fighter->combo.serial = fighter->combo.serial > 0;
        fighter->combo.buffer.frozen = 0;
        fighter->combo.buffer.direction_ticks[0] = 1;
    }
    return state;
}

// In a juggle, an attack with hits must connect before another follows.
static bool whiffs_in_juggle(const Tables *tables, const State *before, const State *after) {
    const Combo *combo = &before->fighters[0].combo;
    const ComboState *attack = combo_running(&tables->wheel, combo);
    return before->fighters[1].status == STATUS_LAUNCHED && attack && attack->hit_count > 0 &&
           combo->attack.contact == 0 &&
           (after->fighters[0].combo.serial != combo->serial ||
            combo->attack.frame >= attack->hits[attack->hit_count - 1].to);
}

// Whether the tick kept one combo going that began with the first weapon.
static bool still_counts(const State *before, const State *after, const Events *events) {
    const bool begun = before->fighters[1].combo_hits > 0;
    for (int32_t i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        const bool restarts = event->kind == EVENT_ATTACK && event->about.via == VIA_ROOT &&
                              before->fighters[0].combo.serial > 0;
        const bool switches_idly =
            event->kind == EVENT_SWITCH && after->fighters[0].combo.attack.state == COMBO_NONE;
        if (event->kind == EVENT_COMBO_END || (!begun && (restarts || switches_idly)))
            return false;
    }
    const Combo *combo = &after->fighters[0].combo;
    return after->fighters[1].combo_hits > 0 || combo->serial == 0 ||
           (combo->attack.state != COMBO_NONE && combo->attack.frame < 20);
}

enum { TOO_LARGE = -2, MOST_ROUGH_STATES = 60000 };

// The best damage, or -1 if a combo never has to end. Positions can make it TOO_LARGE.
static int32_t brute_force(const Content *content, int32_t meter) {
    static const Buttons choices[] = {0,
                                      1,
                                      2,
                                      3,
                                      BUTTON_BIT(BUTTON_SWITCH_RIGHT),
                                      BUTTON_BIT(BUTTON_SWITCH_RIGHT) | 2,
                                      BUTTON_BIT(BUTTON_BLOCK)};
    const Setup setup = {.fighters = {{0, -45, MAX_HEALTH, meter}, {0, 45, MAX_HEALTH, 0}}};
    Reached *reached = NULL;
    ptrdiff_t *stack = NULL;
    const State start = without_counters(sim_start(&content->tables, &setup));
    hmput(reached, start, 0);
    arrput(stack, 0);
    int32_t best = 0;
    while (arrlen(stack) > 0 && best >= 0) {
        const Reached from = reached[arrpop(stack)];
        for (size_t i = 0; i < sizeof choices / sizeof choices[0] && best >= 0; i++) {
            State state = from.key;
            Events events;
            sim_step(&content->tables, &state, (const Buttons[]){choices[i], 0}, &events);
            if (!still_counts(&from.key, &state, &events) ||
                whiffs_in_juggle(&content->tables, &from.key, &state))
                continue;
            const int32_t damage = from.value + state.fighters[1].combo_damage;
            best = state.fighters[1].combo_hits >= ENDLESS_HITS ? -1
                   : damage > best                              ? damage
                                                                : best;
            state = without_counters(state);
            const ptrdiff_t known = hmgeti(reached, state);
            if ((known >= 0 && reached[known].value >= damage) ||
                state.fighters[1].juggle + LEAST_JUGGLE_COST > content->tables.fighter.juggle_limit)
                continue;
            hmput(reached, state, damage);
            arrput(stack, known >= 0 ? known : hmlen(reached) - 1);
            best = rough && best >= 0 && hmlen(reached) > MOST_ROUGH_STATES ? TOO_LARGE : best;
        }
    }
    hmfree(reached);
    arrfree(stack);
    return best;
}

// The same, from the first weapon's routes mid-screen.
static int32_t searched(const Findings *findings) {
    for (const Finding *at = findings->items; at < findings->items + findings->count; at++)
        if (at->kind == FINDING_ROUTE && !at->corner && strcmp(at->weapon, "a") == 0)
            return at->endless ? -1 : at->damage;
    return 0;
}

typedef struct {
    int compared, endless, plain_agrees, juggles;
} Tally;

static Tally assert_agreement(SearchDepth depth) {
    Tally tally = {0};
    for (uint32_t i = 0; i < SEEDS; i++) {
        char texts[2][TEXT_SIZE];
        seed = i;
        invent_weapon(texts[0]);
        invent_weapon(texts[1]);
        Content *content = CONTENT("a", texts[0], "b", texts[1]);
        const int32_t expected = brute_force(content, content->tables.fighter.meter_max);
        if (expected == TOO_LARGE) {
            content_release(content);
            continue;
        }
        Findings *deep =
            search_run(content, (SearchOptions){.depth = depth, .budget = 300000}, NULL);
        Findings *plain = search_run(content, (SearchOptions){0}, NULL);
        if (!deep->complete || !plain->complete || searched(deep) != expected)
            fail_msg("seed %u: %d, not %d (complete: %d)\n%s\n%s", i, searched(deep), expected,
                     deep->complete, texts[0], texts[1]);
        assert_true(expected >= 0 || findings_count(deep, FINDING_INFINITE) > 0);
        tally.compared++;
        tally.endless += expected < 0;
        tally.plain_agrees += searched(plain) == expected;
        tally.juggles += deep->juggle_nodes > 0;
        findings_free(deep);
        findings_free(plain);
        content_release(content);
    }
    print_message("%d of %d endless, %d with juggles; the plain search agrees on %d\n",
                  tally.endless, tally.compared, tally.juggles, tally.plain_agrees);
    assert_true(tally.plain_agrees >= tally.compared - SEEDS / 10);
    return tally;
}

static void the_search_finds_what_brute_force_finds(void **unused) {
    (void)unused;
    rough = false;
    const Tally tally = assert_agreement(SEARCH_DEEP);
    assert_int_equal(tally.compared, SEEDS);
    assert_in_range(tally.endless, SEEDS / 10, SEEDS - SEEDS / 3);
}

static void also_with_pushback_launches_and_meter(void **unused) {
    (void)unused;
    rough = true;
    assert_in_range(assert_agreement(SEARCH_DEEPEST).juggles, SEEDS / 3, SEEDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_finds_what_brute_force_finds),
        cmocka_unit_test(also_with_pushback_launches_and_meter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
