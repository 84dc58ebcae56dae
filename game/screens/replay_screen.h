// The replay viewer.
#pragma once

#include "engine/recording/playback.h"
#include "game/screens/app.h"

typedef struct {
    const char *name; // copied
    bool boxes, overlays;
    PlaybackReader *reader; // hears of the ticks that are played forwards; may be NULL
    void *context;
} ReplayOptions;

// Takes over the recording, and leaves it empty.
Screen *replay_screen_open(App *app, Recording *recording, const ReplayOptions *options);

// Switches to the viewer on that file, or says in a toast why it cannot.
void replay_screen_show_file(App *app, const char *path);

// Shows the state at `tick`.
void replay_screen_seek(Screen *screen, int32_t tick);

// The recording's first check that fails, or NULL.
const char *replay_screen_failure(const Screen *screen);
