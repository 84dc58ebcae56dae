// The settings page: a row for each setting in the table that has a group.
#pragma once

#include "game/screens/screen.h"

void settings_screen_show(App *app);
