// Training under the driver, on weapon files in the scratch folder.
#pragma once

#include "game/screens/training.h"
#include "tests/game/driver.h"

// Saves combos/blade.json. Its jab does `damage`, and is +5 on hit and -3 on block.
void trainee_write_blade(int damage);

// Writes a blade of 40 damage first, unless there is one. It records to run.rekka if `named`.
App *trainee_open(bool named);

Session *trainee_session(void);
const Fighter *trainee_fighter(int player);
int32_t trainee_x(int player); // pixels
int32_t trainee_tick(void);

// Lets that many ticks pass with nothing held, and draws only the last, as drawing is what is slow.
void trainee_wait(int ticks);

// With the keys: opens the options, presses `key` on the row that many times, and closes the menu.
void trainee_option(const char *label, SDL_Scancode key, int times);

// Ends the run, replays run.rekka with its checks, and compares the last states.
void trainee_assert_replays_exactly(void);
