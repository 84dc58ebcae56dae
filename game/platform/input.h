// Keys and game controllers, turned into the buttons that each local player holds on a tick.
//
// A press waits until it is taken, so a tap between two ticks is held for one, and one made during
// a pause acts on the next step. With one player, every pad and the first set of keys are theirs.
// With two, each has a set of keys and the pad in their place; a pad keeps its place until it is
// unplugged, and gets it back if it is still free. A new one takes the first that is free.
#pragma once

#include "game/platform/bindings.h"

enum { INPUT_MAX_PADS = 8 };

typedef struct Input Input;

// What an event meant, besides buttons.
typedef struct {
    bool pad_added;
    bool pad_removed;
    int player; // whose pad; -1 for one that drives nobody
} InputNotice;

// `bindings` is borrowed, and may change at any time.
Input *input_open(const Bindings *bindings);
void input_close(Input *input);

// Looks for pads from now on. It can be slow, so it is left until the first frame is out.
void input_start_pads(Input *input);

InputNotice input_event(Input *input, const SDL_Event *event);

// The buttons of player 0 or 1 for one tick. Call it once for each tick that is really run.
Buttons input_take(Input *input, int player);

// What is down right now, for display; takes nothing.
Buttons input_held(const Input *input, int player);

// While muted (a menu is open, or a text field), what is pressed never reaches the fight, even if
// it is still down afterwards. Earlier presses wait, unless the fight runs on: then input_take
// gives nothing and forgets them.
void input_set_muted(Input *input, bool muted);

// Forgets presses not yet taken, and ignores what is down until it is pressed again.
void input_clear(Input *input);

void input_set_player_count(Input *input, int count);

// The pad in a place (0 and 1 are the players'), or NULL.
const char *input_pad_name(const Input *input, int place);
void input_swap_pads(Input *input);

// The directions held on any pad's d-pad or stick, muted or not: for menus.
Buttons input_pad_directions(const Input *input);

// Whether the latest press came from a pad, so that hints can name the right thing.
bool input_pad_is_in_use(const Input *input);

// What to press for a button on the device in use: "J" or "X". Lasts until the next call.
const char *input_label(const Input *input, int player, Button button);
