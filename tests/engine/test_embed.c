// The public header, beyond what the example shows.
#include <stdio.h>
#include <stdlib.h>

#include "engine/embed/rekka.h"
#include "tests/engine/bout.h"

static bool load(RekkaWeapons *weapons, int frames) {
    char text[256];
    const int size = snprintf(text, sizeof text,
                              "{\"roots\": {\"ground\": {\"light\": \"jab\"}},"
                              " \"states\": {\"jab\": {\"frames\": %d}}}",
                              frames);
    return rekka_weapons_load(weapons, "fists", text, (size_t)size);
}

static int ticks_until_the_end(RekkaController *controller) {
    const RekkaEvent *events = NULL;
    int ticks = 1;
    while (rekka_tick(controller, &(RekkaInput){0}, &events) == 0 && ticks < 100)
        ticks++;
    assert_int_equal(events[0].kind, REKKA_EVENT_END);
    return ticks;
}

TEST(a_reload_reaches_a_running_attack_a_bad_one_does_not_and_a_copy_rolls_back) {
    RekkaWeapons *weapons = rekka_weapons_create();
    assert_null(rekka_controller_create(weapons, NULL));
    assert_true(load(weapons, 10));
    assert_null(rekka_controller_create(weapons, "sword"));
    RekkaController *hero = rekka_controller_create(weapons, "FISTS");
    RekkaController *saved = rekka_controller_create(weapons, NULL);
    const RekkaEvent *events = NULL;
    assert_int_equal(rekka_tick(hero, &(RekkaInput){.held = REKKA_LIGHT}, &events), 1);
    assert_int_equal(rekka_frame(hero), 1);
    rekka_controller_copy(saved, hero);

    assert_false(load(weapons, 0));
    assert_string_equal(rekka_weapons_messages(weapons),
                        "fists: states.jab.frames: error: 0 is out of range (1 to 3600)\n");
    assert_int_equal(ticks_until_the_end(hero), 10);

    assert_true(load(weapons, 25));
    rekka_controller_copy(hero, saved);
    assert_int_equal(ticks_until_the_end(hero), 25);

    rekka_controller_copy(hero, saved);
    rekka_interrupt(hero);
    assert_int_equal(rekka_frame(hero), 0);
    rekka_controller_destroy(hero);
    rekka_controller_destroy(saved);
    rekka_weapons_destroy(weapons);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_reload_reaches_a_running_attack_a_bad_one_does_not_and_a_copy_rolls_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
