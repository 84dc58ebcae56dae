// A trial's steps as a list, with their inputs and what has become of each.
#pragma once

#include "engine/analysis/trial.h"
#include "game/screens/app.h"

// From the top of `area`. A list that is too long for it follows the attempt.
void trial_panel_draw(App *app, Rect area, const char *title, const Trial *trial,
                      const TrialJudge *judge);
