// An online match in the window, from connecting to its end.
#pragma once

#include "game/screens/app.h"
#include "game/screens/online_client.h"

// For `rekka join`, `command` makes the outcome the program's: it quits with 1 if it cannot join,
// and when a match of a set length is over.
Screen *online_join(App *app, const ClientOptions *options, bool command);

// Runs a server inside this process, on the App's weapons, and joins it. NULL with the cause.
Screen *online_host(App *app, const SocketAddress *address, char reason[SOCKET_REASON_SIZE]);

// Closes the server of a screen that is hosting, so that its port is free. Any screen may be given.
void online_stop_hosting(Screen *screen);
