// The menu's Join page.
#pragma once

#include "game/screens/online_client.h"
#include "game/screens/screen.h"

// With the address that was last joined.
void join_screen_show(App *app);

// With what an attempt used, to try again or mend it.
void join_screen_show_for(App *app, const ClientOptions *options);
