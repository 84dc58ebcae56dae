// The move list: a page made from the loaded weapon files, which follows their saves.
#pragma once

#include "game/screens/app.h"

// For the menu. It opens on the weapon in the player's hand.
void move_list_show(App *app);

// An input as arrows and the keys or pad buttons in use, cut off the left of `area`.
void move_list_draw_input(App *app, Rect *area, const ComboInput *input);
