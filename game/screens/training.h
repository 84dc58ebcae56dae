// Training: one player against a dummy, with every frame explained.
#pragma once

#include "game/screens/session.h"

// NULL if the App has no weapons.
Screen *training_open(App *app);

// Plays on from the timeline's cursor, with the user as player `human` (0 or 1) and the dummy as
// the other. It takes the timeline over, and starts paused until the first press.
Screen *training_take_over(App *app, Timeline *timeline, int human);

// For the menu: switches to training, or returns to it.
void training_show(App *app);

// For a screen that shows the same fight while training lies under it, as the editor does.
bool screen_is_training(const Screen *screen);
Session *training_session(Screen *screen);
int training_human(const Screen *screen);

// Follows the library, then runs one tick in which the user holds `held` and the dummy answers.
const Events *training_step(Screen *screen, Buttons held);
