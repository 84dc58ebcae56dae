// The controller on tables written by hand. This program links nothing else of the engine.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#include "engine/combo/controller.h"

enum { JAB, HOOK, LIGHT = BUTTON_BIT(BUTTON_LIGHT), HEAVY = BUTTON_BIT(BUTTON_HEAVY) };

static const ComboBranch to_jab = {.input = {TRIGGER_BUTTON, LIGHT, 0}, .to = JAB};
static const ComboBranch to_hook = {
    .input = {TRIGGER_BUTTON, HEAVY, 0}, .on = ON_HIT, .window = {6, 10}, .to = HOOK};
static const ComboState states[] = {
    [JAB] = {.name = "jab",
             .frames = 10,
             .last_frame = 11,
             .hits = (const ComboWindow[]){{3, 4}},
             .hit_count = 1,
             .next = {&to_hook, 1, 1}},
    [HOOK] = {.name = "hook",
              .frames = 8,
              .last_frame = 9,
              .hits = (const ComboWindow[]){{2, 3}, {4, 8}},
              .hit_count = 2},
};
static const ComboWeapon fists = {.name = "fists",
                                  .buffer_ticks = 4,
                                  .roots = {{&to_jab, 1, 1}},
                                  .switch_attack = {COMBO_NONE, COMBO_NONE},
                                  .states = states,
                                  .state_count = 2};
static const ComboWheel wheel = {(const ComboWeapon *const[]){&fists}, 1};

// One letter a tick: L or H presses, * is frozen, ! reports a hit, and . does nothing.
static const char *play(const char *ticks) {
    static const char *const kinds[] = {"attack", "end",     "switch", "dodge",
                                        "jump",   "dropped", "open",   "close"};
    static char log[512];
    log[0] = '\0';
    Combo combo = combo_start(0);
    for (int tick = 0; ticks[tick]; tick++) {
        const char letter = ticks[tick];
        const ComboFacts facts = {.held = letter == 'L'   ? LIGHT
                                          : letter == 'H' ? HEAVY
                                                          : 0,
                                  .facing = 1,
                                  .frozen = letter == '*'};
        ComboEvents events = {0};
        combo_tick(&wheel, &combo, &facts, &events);
        if (letter == '!') {
            const int hit = combo_live_hit(&combo);
            assert_int_not_equal(hit, COMBO_NONE);
            combo_connect(&combo, hit, CONTACT_HIT);
            assert_int_equal(combo_live_hit(&combo), COMBO_NONE);
        }
        combo_age(&wheel, &combo, &facts, &events);
        for (const ComboEvent *event = events.items; event < events.items + events.count; event++)
            snprintf(log + strlen(log), sizeof log - strlen(log), "%d %s %s, ", tick,
                     kinds[event->kind],
                     event->kind == COMBO_DROPPED ? drop_reason_names[event->reason]
                                                  : states[event->state].name);
    }
    return log;
}

static void a_press_attacks_at_once_and_the_hit_window_opens_and_closes(void **state) {
    (void)state;
    assert_string_equal(play("L..........."),
                        "0 attack jab, 2 open jab, 4 close jab, 10 end jab, ");
}

static void a_reported_hit_opens_a_branch_and_each_hit_has_its_own_window(void **state) {
    (void)state;
    assert_string_equal(play("L.!H..!.!......"),
                        "0 attack jab, 2 open jab, 4 close jab, 5 attack hook, 6 open hook, "
                        "8 close hook, 8 open hook, 13 close hook, 13 end hook, ");
}

static void without_a_hit_that_branch_stays_shut(void **state) {
    (void)state;
    assert_string_equal(play("L..H......."),
                        "0 attack jab, 2 open jab, 4 close jab, 6 dropped condition, 10 end jab, ");
}

static void freezing_stops_the_attack_and_the_buffer(void **state) {
    (void)state;
    assert_string_equal(play("L.!H********.."),
                        "0 attack jab, 2 open jab, 12 close jab, 13 attack hook, ");
}

static void a_held_button_is_one_press(void **state) {
    (void)state;
    assert_string_equal(play("LLLLLLLLLLLLLLL"),
                        "0 attack jab, 2 open jab, 4 close jab, 10 end jab, ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_press_attacks_at_once_and_the_hit_window_opens_and_closes),
        cmocka_unit_test(a_reported_hit_opens_a_branch_and_each_hit_has_its_own_window),
        cmocka_unit_test(without_a_hit_that_branch_stays_shut),
        cmocka_unit_test(freezing_stops_the_attack_and_the_buffer),
        cmocka_unit_test(a_held_button_is_one_press),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
