// One scripted fight at a time, and what happened in it as lines of text.
//
//     bout_start(CONTENT("sword", "{...}"), -50, 50);
//     bout_tap(P1, 10, "down light");
//     bout_run(60);
//     assert_logged("15 p1 hit cut 40 #1");
#pragma once

#include <string.h>

#include "engine/timeline/timeline.h"
#include "tests/engine/weapons.h"

enum { P1, P2, BOUT_TICKS = 2000 };

#define assert_logged(line) bout_expect(line, true, __FILE__, __LINE__)
#define assert_not_logged(line) bout_expect(line, false, __FILE__, __LINE__)

// Takes over `content`. Both fighters hold the first weapon.
void bout_start(Content *content, int32_t p1_x, int32_t p2_x);
void bout_start_with(Content *content, const Setup *setup);

// Buttons by name, held on the ticks from `from` to `to`.
void bout_hold(int player, int32_t from, int32_t to, const char *buttons);
void bout_tap(int player, int32_t tick, const char *buttons);

// Runs the ticks before `tick`.
void bout_run(int32_t tick);

// Takes over `content`.
void bout_reload(Content *content);

Timeline *bout_timeline(void);
const Fighter *bout_fighter(int player);
int32_t bout_x(int player); // pixels

// Lines of the log are "TICK PLAYER EVENT" and then, as they apply, the state, how it began, the
// damage,
// "#" and the combo count, "counter", and a dropped press's button, reason and `by`.
int bout_count(const char *words);

// Looks for whole words anywhere in the log.
void bout_expect(const char *words, bool wanted, const char *file, int line);
