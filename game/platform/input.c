#include "game/platform/input.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "engine/content/memory.h"

// Of the stick's full reach. It lets go nearer the centre than it takes hold, so as not to flutter.
#define STICK_ENGAGE 0.42F
#define STICK_RELEASE 0.32F
// sin(22.5°): eight equal sectors, so that a round gate reaches the diagonals.
#define STICK_SECTOR 0.3827F
#define STICK_SECTOR_SLACK 0.04F

_Static_assert(PAD_CONTROL_COUNT <= 32, "a pad's controls must fit its masks");

// Of what is physically down, only the `live` part, pressed while not muted, reaches the fight.
typedef struct {
    SDL_GameController *controller;
    SDL_JoystickID id;
    SDL_JoystickGUID kind;
    int removal_number;
    uint32_t down, live;
    Buttons stick, live_stick;
} Pad;

typedef struct {
    Buttons held;
    Buttons pressed; // since the last take
    Buttons taken;
} Player;

struct Input {
    const Bindings *bindings;
    bool live_keys[SDL_NUM_SCANCODES];
    Pad pads[INPUT_MAX_PADS];
    Player players[LOCAL_PLAYERS];
    int player_count;
    int removals;
    bool muted;
    bool pads_started;
    bool pad_in_use;
};

Input *input_open(const Bindings *bindings) {
    Input *input = memory_alloc(sizeof *input);
    input->bindings = bindings;
    input->player_count = 1;
    return input;
}

void input_close(Input *input) {
    if (!input) {
        return;
    }
    for (int place = 0; place < INPUT_MAX_PADS; place++) {
        if (input->pads[place].controller) {
            SDL_GameControllerClose(input->pads[place].controller);
        }
    }
    if (input->pads_started) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    free(input);
}

void input_start_pads(Input *input) {
    if (!input->pads_started) {
        // A designer tunes in a text editor with the pad still in hand.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        input->pads_started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    }
}

static int player_of_place(const Input *input, int place) {
    if (input->player_count == 1) {
        return 0;
    }
    return place < LOCAL_PLAYERS ? place : -1;
}

static Buttons bit_if(bool held, Button button) {
    return (Buttons)((unsigned)held << button);
}

static Buttons live_buttons(const Input *input, int player) {
    Buttons held = 0;
    for (Button button = 0; button < BUTTON_COUNT && player < input->player_count; button++) {
        held |= bit_if(input->live_keys[input->bindings->keys[player][button]], button);
    }
    for (int place = 0; place < INPUT_MAX_PADS; place++) {
        const Pad *pad = &input->pads[place];
        if (!pad->controller || player_of_place(input, place) != player) {
            continue;
        }
        held |= pad->live_stick;
        for (Button button = 0; button < BUTTON_COUNT; button++) {
            held |= bit_if(pad->live >> input->bindings->pad[player][button] & 1U, button);
        }
    }
    return held;
}

static void latch(Input *input) {
    for (int index = 0; index < LOCAL_PLAYERS; index++) {
        Player *player = &input->players[index];
        const Buttons held = live_buttons(input, index);
        player->pressed |= held & (Buttons)~player->held;
        player->held = held;
    }
}

static Pad *pad_with_id(Input *input, SDL_JoystickID id) {
    for (int place = 0; place < INPUT_MAX_PADS; place++) {
        if (input->pads[place].controller && input->pads[place].id == id) {
            return &input->pads[place];
        }
    }
    return NULL;
}

// The place that a pad of this kind left last, so that a knocked cable changes nothing; else the
// first that is free, or -1.
static int place_for(const Input *input, SDL_JoystickGUID kind) {
    int best = -1;
    int best_claim = -1;
    for (int place = 0; place < INPUT_MAX_PADS; place++) {
        const Pad *pad = &input->pads[place];
        const int claim = memcmp(&pad->kind, &kind, sizeof kind) == 0 ? pad->removal_number : 0;
        if (!pad->controller && claim > best_claim) {
            best = place;
            best_claim = claim;
        }
    }
    return best;
}

static InputNotice add_pad(Input *input, int device) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    const SDL_JoystickGUID kind = SDL_JoystickGetDeviceGUID(device);
    const int place = place_for(input, kind);
    if (place < 0 || pad_with_id(input, id)) {
        return (InputNotice){0};
    }
    Pad *pad = &input->pads[place];
    *pad = (Pad){.controller = SDL_GameControllerOpen(device), .id = id, .kind = kind};
    return (InputNotice){.pad_added = pad->controller != NULL,
                         .player = player_of_place(input, place)};
}

static InputNotice remove_pad(Input *input, Pad *pad) {
    if (!pad) {
        return (InputNotice){0};
    }
    SDL_GameControllerClose(pad->controller);
    *pad = (Pad){.kind = pad->kind, .removal_number = ++input->removals};
    input->pad_in_use = false;
    return (InputNotice){.pad_removed = true,
                         .player = player_of_place(input, (int)(pad - input->pads))};
}

static Buttons lean(Buttons before, Button direction, float share) {
    const float slack = buttons_has(before, direction) ? STICK_SECTOR_SLACK : 0;
    return bit_if(share > STICK_SECTOR - slack, direction);
}

// Both axes are read together: one event at a time would pass through directions never held.
static Buttons stick_directions(const Pad *pad) {
    const float x = SDL_GameControllerGetAxis(pad->controller, SDL_CONTROLLER_AXIS_LEFTX);
    const float y = SDL_GameControllerGetAxis(pad->controller, SDL_CONTROLLER_AXIS_LEFTY);
    const float reach = hypotf(x, y);
    if (reach < (pad->stick ? STICK_RELEASE : STICK_ENGAGE) * SDL_JOYSTICK_AXIS_MAX) {
        return 0;
    }
    return lean(pad->stick, BUTTON_LEFT, -x / reach) | lean(pad->stick, BUTTON_RIGHT, x / reach) |
           lean(pad->stick, BUTTON_UP, -y / reach) | lean(pad->stick, BUTTON_DOWN, y / reach);
}

static void update_pad(Input *input, Pad *pad, const SDL_Event *event) {
    if (!pad) {
        return;
    }
    bool is_down = false;
    const PadControl control = pad_control_of_event(event, &is_down);
    const uint32_t bit = control == PAD_NONE ? 0 : 1U << control;
    const uint32_t down = is_down ? pad->down | bit : pad->down & ~bit;
    const Buttons stick = stick_directions(pad);
    const uint32_t new_down = down & ~pad->down;
    const Buttons new_stick = stick & (Buttons)~pad->stick;
    input->pad_in_use |= new_down || new_stick;
    pad->live = (pad->live & down) | (input->muted ? 0 : new_down);
    pad->live_stick = (Buttons)((pad->live_stick & stick) | (input->muted ? 0 : new_stick));
    pad->down = down;
    pad->stick = stick;
}

static void update_key(Input *input, const SDL_KeyboardEvent *key) {
    if (key->repeat || key->keysym.scancode >= SDL_NUM_SCANCODES) {
        return;
    }
    const bool down = key->type == SDL_KEYDOWN;
    const bool shortcut = (key->keysym.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI)) != 0;
    input->live_keys[key->keysym.scancode] = down && !input->muted && !shortcut;
    input->pad_in_use &= !down;
}

InputNotice input_event(Input *input, const SDL_Event *event) {
    InputNotice notice = {0};
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        update_key(input, &event->key);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        update_pad(input, pad_with_id(input, event->cbutton.which), event);
        break;
    case SDL_CONTROLLERAXISMOTION:
        update_pad(input, pad_with_id(input, event->caxis.which), event);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        notice = add_pad(input, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        notice = remove_pad(input, pad_with_id(input, event->cdevice.which));
        break;
    default:
        return notice;
    }
    latch(input);
    return notice;
}

Buttons input_take(Input *input, int player) {
    if (input->muted) {
        input_clear(input);
    }
    Player *own = &input->players[player];
    // A button that was down last tick and has been pressed anew must be seen up for a tick first.
    const Buttons repeated = own->pressed & own->taken;
    own->taken = (own->held | own->pressed) & (Buttons)~repeated;
    own->pressed = repeated;
    return own->taken;
}

Buttons input_held(const Input *input, int player) {
    return input->players[player].held;
}

void input_set_muted(Input *input, bool muted) {
    input->muted = muted;
}

void input_clear(Input *input) {
    memset(input->live_keys, 0, sizeof input->live_keys);
    memset(input->players, 0, sizeof input->players);
    for (int place = 0; place < INPUT_MAX_PADS; place++) {
        input->pads[place].live = 0;
        input->pads[place].live_stick = 0;
    }
}

void input_set_player_count(Input *input, int count) {
    if (count != input->player_count) {
        input->player_count = count;
        input_clear(input);
    }
}

const char *input_pad_name(const Input *input, int place) {
    SDL_GameController *controller = input->pads[place].controller;
    if (!controller) {
        return NULL;
    }
    const char *name = SDL_GameControllerName(controller);
    return name ? name : "Pad";
}

void input_swap_pads(Input *input) {
    const Pad first = input->pads[0];
    input->pads[0] = input->pads[1];
    input->pads[1] = first;
    input_clear(input);
}

Buttons input_pad_directions(const Input *input) {
    const Bindings standard = bindings_default();
    Buttons held = 0;
    for (int place = 0; place < INPUT_MAX_PADS; place++) {
        const Pad *pad = &input->pads[place];
        held |= pad->stick;
        for (Button button = BUTTON_LEFT; button <= BUTTON_DOWN; button++) {
            held |= bit_if(pad->down >> standard.pad[0][button] & 1U, button);
        }
    }
    return held;
}

bool input_pad_is_in_use(const Input *input) {
    return input->pad_in_use;
}

const char *input_label(const Input *input, int player, Button button) {
    return input->pad_in_use ? pad_control_label(input->bindings->pad[player][button])
                             : key_label(input->bindings->keys[player][button]);
}
