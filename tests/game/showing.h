// A fight with one weapon file of the test's own, shown by a FightView on a headless canvas.
#pragma once

#include "engine/sim/sim.h"
#include "game/view/fight_view.h"
#include "tests/game/driver.h"

#define SHIPPED_ASSETS REKKA_SOURCE_DIR "/assets"
#define showing_test(function)                                                                     \
    cmocka_unit_test_setup_teardown(function, scratch_reset, showing_close)

typedef struct {
    Art *art;
    FightView *view;
    Content *content;
    State state;
    Events events;
    Rect area;
} Showing;

// There is one at a time. The weapon's file lies in the scratch folder. The fighters
// stand at -70 and 70, and the art has loaded.
Showing *showing_open(const char *assets_folder, const char *weapon_text);
int showing_close(void **state);

// Runs and shows ticks on which the players hold these buttons.
void showing_run(int ticks, Buttons p1, Buttons p2);

// Draws a frame, for driver_pixel and driver_texts, and returns a digest of its pixels.
uint32_t showing_draw(void);
