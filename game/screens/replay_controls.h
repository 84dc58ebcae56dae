// The viewer's keys, pad buttons and panel: what the user asks for, apart from how it is done.
#pragma once

#include "game/screens/app.h"
#include "game/screens/replay_bar.h"

typedef enum {
    ASK_NOTHING,
    ASK_PLAY, // or pause
    ASK_STEP_BACK,
    ASK_STEP_ON,
    ASK_SLOWER,
    ASK_FASTER,
    ASK_PREVIOUS_COMBO,
    ASK_NEXT_COMBO,
    ASK_START,
    ASK_END,
    ASK_ZOOM_OUT,
    ASK_ZOOM_IN,
    ASK_HIDE_PANEL,
    ASK_TAKE_P1,
    ASK_TAKE_P2,
} ReplayAsk;

// Starts as {0}.
typedef struct {
    bool back_key, on_key;
    Buttons pad; // the directions held on the tick before
    int direction;
    int32_t held_ticks;
} ReplayControls;

ReplayAsk replay_controls_event(ReplayControls *controls, const SDL_Event *event);

// Once a tick, for what is held. `scrub_ticks` gets how far to move: left and right step once, and
// then run ever faster, so that a few seconds cross `length`.
ReplayAsk replay_controls_tick(ReplayControls *controls, const Input *input, int32_t length,
                               int32_t *scrub_ticks);

typedef struct {
    const char *name, *speed;
    int32_t cursor, length;
    bool playing;
} ReplayStatus;

enum { REPLAY_PANEL_HEIGHT = 62 };

// Draws all of the panel but the track, and returns that one's place in `track`.
ReplayAsk replay_controls_draw(App *app, const ReplayStatus *status, Rect *track);
