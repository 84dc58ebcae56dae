// Which key and which pad control stands for each button of each local player.
#pragma once

#include <SDL.h>

#include "engine/combo/buttons.h"

enum { LOCAL_PLAYERS = 2 };

// An SDL_GameControllerButton, or one of the triggers. The left stick always moves.
typedef int PadControl;
enum {
    PAD_NONE = SDL_CONTROLLER_BUTTON_INVALID,
    PAD_LEFT_TRIGGER = SDL_CONTROLLER_BUTTON_MAX,
    PAD_RIGHT_TRIGGER,
    PAD_CONTROL_COUNT,
};

// Keys are places on the keyboard, so W A S D keep their shape on any layout.
typedef struct {
    SDL_Scancode keys[LOCAL_PLAYERS][BUTTON_COUNT];
    PadControl pad[LOCAL_PLAYERS][BUTTON_COUNT];
} Bindings;

Bindings bindings_default(void);

// Whatever had that key or control gets this button's old one, so that none is left without. False
// for one that the program needs itself: Esc, F-keys, P, R, Tab, Backspace, comma, period, Ctrl,
// Alt and the logo key; Start, Back and Guide.
bool bindings_set_key(Bindings *bindings, int player, Button button, SDL_Scancode key);
bool bindings_set_pad(Bindings *bindings, int player, Button button, PadControl control);

// Names in the settings file, which are SDL's; PAD_NONE for an unknown one.
const char *pad_control_name(PadControl control);
PadControl pad_control_from_name(const char *name);

// What is printed on it: "RB", "Space". A key's label lasts until the next call.
const char *pad_control_label(PadControl control);
const char *key_label(SDL_Scancode key);

// The control that an event presses or releases, else PAD_NONE. A trigger repeats itself.
PadControl pad_control_of_event(const SDL_Event *event, bool *down);
