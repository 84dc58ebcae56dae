// The menu's Host page.
#pragma once

#include "game/screens/screen.h"

void host_screen_show(App *app);
