// The move list: a page made from the loaded weapon files, which follows their saves.
#pragma once

#include "game/screens/app.h"

// For the menu. It opens on the weapon in the player's hand.
void move_list_show(App *app);
