// Trials: the menu's list of them, and the screen on which one is played.
#pragma once

#include "engine/analysis/trial.h"
#include "game/screens/app.h"

// Found routes and kept combos.
void trial_list_show(App *app);

// Switches to that trial, and takes it over.
void trial_screen_show(App *app, const char *title, Trial trial);

// Of the trial being played, else NULL.
const char *trial_screen_title(const App *app);
