// A weapon of three cuts with a few numbers to turn, and a combo on it: for tests that change a
// weapon under recorded play.
#pragma once

#include "engine/timeline/timeline.h"
#include "tests/engine/weapons.h"

// Zero leaves a number as it is: 40 damage, 6 ticks of hitstop, and a cut_3 that hits on frame 5.
typedef struct {
    int damage, hitstop, last_startup, last_reach;
    const char *last_branch; // where light leads from cut_2
} Blade;

// The weapon file, until the next call.
const char *blade_text(Blade blade);
Content *blade_content(Blade blade);

// Light is pressed on each of these ticks.
enum { BLADE_PRESSES = 3, BLADE_TICKS = 120 };
extern const int32_t blade_press_ticks[BLADE_PRESSES];

// Player 1 lands all three cuts on the plain blade: 3 hits, 120 damage.
Timeline *blade_three_cuts(void);
