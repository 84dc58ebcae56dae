// What every command with a window shares: the weapons, the App and a first screen.
#pragma once

#include "game/cli/cli.h"
#include "game/screens/app.h"

// For a command's table of options, where it has `launch_options` read them.
#define LAUNCH_RECORD_OPTION                                                                       \
    { "record", "FILE", "record to FILE, which must be new" }
#define LAUNCH_TICKS_OPTION                                                                        \
    { "ticks", "N", "quit after N ticks" }

typedef struct {
    AppOptions app; // the library and the assets folder are filled in
    // The screen brings its own weapons, so it opens even if no local one loads.
    // library_content(app->library) is NULL until one does.
    bool own_weapons;
    // NULL after a message, which ends the command with 1.
    Screen *(*open)(App *app, void *context);
    void *context;
} Launch;

// Takes --record and --ticks. Anything but EXIT_OK comes after a message.
ExitCode launch_options(const Call *call, Launch *launch);

// Finds out now, and not after the user has played, that the recording cannot be made. Takes NULL.
ExitCode launch_try_record_path(const char *path);

// Opens the window and runs it to its end. Weapon files that fail are reported and left out.
ExitCode launch_run(const Call *call, const Launch *launch);
