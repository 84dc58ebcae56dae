// The switches of the lab's overlays. They live in the settings, as `app->settings.overlays`, so
// training and the replay viewer share them and they outlast the run.
#pragma once

#include "game/screens/app.h"

// F1 to F7 each switch one. Returns whether the event was such a key.
bool lab_switches_event(App *app, const SDL_Event *event);

// A heading and a row for each, for a screen's page of options.
void lab_switches_menu(App *app, Menu *menu);
