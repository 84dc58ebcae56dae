// The blade of tests/engine/blade.h on disk, in the scratch folder, and an App that plays it.
#pragma once

#include "tests/engine/blade.h"
#include "tests/game/driver.h"

// Writes combos/blade.json.
void blade_save(Blade blade);

// Writes the three cuts as a recording, making the folders on the way.
void blade_record(const char *path);

// An App that follows combos/, where it first saves the plain blade.
App *blade_app_open(void);

// Runs frames for BLADE_TICKS, tapping light on these ticks of them.
void blade_press(const int32_t *ticks, int count);

// Saves the blade, and runs frames until the App has loaded it.
void blade_reload(App *app, Blade blade);
