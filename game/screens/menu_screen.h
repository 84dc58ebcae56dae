// The menu that Esc and Start open. To add an entry, add a row to the table in menu_screen.c.
#pragma once

#include "game/screens/screen.h"

// Opens it, and so pauses the screen below, unless some page is open already.
void menu_screen_show(App *app);
