// The menu's "Replays": the user's recordings, to watch and to keep.
#pragma once

#include "game/screens/screen.h"

void browser_screen_show(App *app);
