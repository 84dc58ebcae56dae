// The controls page: what each player's keys and pad do, and rebinding them.
#pragma once

#include "game/screens/screen.h"

void controls_screen_show(App *app);
