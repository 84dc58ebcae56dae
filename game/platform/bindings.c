#include "game/platform/bindings.h"

// Between the two a trigger keeps its state, so that a trembling finger is one press.
enum { TRIGGER_DOWN = 10000, TRIGGER_UP = 6000 };

static const struct {
    SDL_Scancode keys[LOCAL_PLAYERS];
    PadControl pad;
} defaults[BUTTON_COUNT] = {
    [BUTTON_LEFT] = {{SDL_SCANCODE_A, SDL_SCANCODE_LEFT}, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    [BUTTON_RIGHT] = {{SDL_SCANCODE_D, SDL_SCANCODE_RIGHT}, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    [BUTTON_UP] = {{SDL_SCANCODE_W, SDL_SCANCODE_UP}, SDL_CONTROLLER_BUTTON_DPAD_UP},
    [BUTTON_DOWN] = {{SDL_SCANCODE_S, SDL_SCANCODE_DOWN}, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    [BUTTON_LIGHT] = {{SDL_SCANCODE_J, SDL_SCANCODE_SEMICOLON}, SDL_CONTROLLER_BUTTON_X},
    [BUTTON_HEAVY] = {{SDL_SCANCODE_K, SDL_SCANCODE_APOSTROPHE}, SDL_CONTROLLER_BUTTON_Y},
    [BUTTON_SOUL] = {{SDL_SCANCODE_I, SDL_SCANCODE_LEFTBRACKET}, SDL_CONTROLLER_BUTTON_B},
    [BUTTON_DODGE] = {{SDL_SCANCODE_L, SDL_SCANCODE_SLASH}, SDL_CONTROLLER_BUTTON_A},
    [BUTTON_BLOCK] = {{SDL_SCANCODE_SPACE, SDL_SCANCODE_RSHIFT}, PAD_RIGHT_TRIGGER},
    [BUTTON_SWITCH_LEFT] = {{SDL_SCANCODE_Q, SDL_SCANCODE_MINUS},
                            SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    [BUTTON_SWITCH_RIGHT] = {{SDL_SCANCODE_E, SDL_SCANCODE_EQUALS},
                             SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
};

Bindings bindings_default(void) {
    Bindings bindings;
    for (int player = 0; player < LOCAL_PLAYERS; player++) {
        for (int button = 0; button < BUTTON_COUNT; button++) {
            bindings.keys[player][button] = defaults[button].keys[player];
            bindings.pad[player][button] = defaults[button].pad;
        }
    }
    return bindings;
}

static bool key_is_reserved(SDL_Scancode key) {
    static const SDL_Scancode reserved[] = {
        SDL_SCANCODE_UNKNOWN, SDL_SCANCODE_ESCAPE,    SDL_SCANCODE_P,     SDL_SCANCODE_R,
        SDL_SCANCODE_TAB,     SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_COMMA, SDL_SCANCODE_PERIOD,
        SDL_SCANCODE_LCTRL,   SDL_SCANCODE_RCTRL,     SDL_SCANCODE_LALT,  SDL_SCANCODE_RALT,
        SDL_SCANCODE_LGUI,    SDL_SCANCODE_RGUI};
    for (size_t i = 0; i < SDL_arraysize(reserved); i++) {
        if (key == reserved[i]) {
            return true;
        }
    }
    // A key whose name leads elsewhere could not be read back from the settings file.
    return (key >= SDL_SCANCODE_F1 && key <= SDL_SCANCODE_F12) ||
           SDL_GetScancodeFromName(SDL_GetScancodeName(key)) != key;
}

bool bindings_set_key(Bindings *bindings, int player, Button button, SDL_Scancode key) {
    if (key_is_reserved(key)) {
        return false;
    }
    const SDL_Scancode old = bindings->keys[player][button];
    for (int owner = 0; owner < LOCAL_PLAYERS; owner++) {
        for (int other = 0; other < BUTTON_COUNT; other++) {
            if (bindings->keys[owner][other] == key) {
                bindings->keys[owner][other] = old;
            }
        }
    }
    bindings->keys[player][button] = key;
    return true;
}

bool bindings_set_pad(Bindings *bindings, int player, Button button, PadControl control) {
    if (control == PAD_NONE || control == SDL_CONTROLLER_BUTTON_START ||
        control == SDL_CONTROLLER_BUTTON_BACK || control == SDL_CONTROLLER_BUTTON_GUIDE) {
        return false;
    }
    PadControl *controls = bindings->pad[player];
    const PadControl old = controls[button];
    for (int other = 0; other < BUTTON_COUNT; other++) {
        if (controls[other] == control) {
            controls[other] = old;
        }
    }
    controls[button] = control;
    return true;
}

const char *pad_control_name(PadControl control) {
    if (control >= PAD_LEFT_TRIGGER) {
        return control == PAD_LEFT_TRIGGER ? "lefttrigger" : "righttrigger";
    }
    return SDL_GameControllerGetStringForButton((SDL_GameControllerButton)control);
}

PadControl pad_control_from_name(const char *name) {
    for (PadControl control = 0; control < PAD_CONTROL_COUNT; control++) {
        if (SDL_strcasecmp(name, pad_control_name(control)) == 0) {
            return control;
        }
    }
    return PAD_NONE;
}

const char *pad_control_label(PadControl control) {
    static const char *const labels[PAD_CONTROL_COUNT] = {
        [SDL_CONTROLLER_BUTTON_A] = "A",
        [SDL_CONTROLLER_BUTTON_B] = "B",
        [SDL_CONTROLLER_BUTTON_X] = "X",
        [SDL_CONTROLLER_BUTTON_Y] = "Y",
        [SDL_CONTROLLER_BUTTON_BACK] = "Back",
        [SDL_CONTROLLER_BUTTON_START] = "Start",
        [SDL_CONTROLLER_BUTTON_LEFTSTICK] = "LS",
        [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = "RS",
        [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = "LB",
        [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = "RB",
        [SDL_CONTROLLER_BUTTON_DPAD_UP] = "↑",
        [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = "↓",
        [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = "←",
        [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = "→",
        [PAD_LEFT_TRIGGER] = "LT",
        [PAD_RIGHT_TRIGGER] = "RT",
    };
    return labels[control] ? labels[control] : pad_control_name(control);
}

const char *key_label(SDL_Scancode key) {
    // There is no layout to ask until a display is open.
    const char *label = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    return label[0] ? label : SDL_GetScancodeName(key);
}

PadControl pad_control_of_event(const SDL_Event *event, bool *down) {
    if (event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP) {
        *down = event->type == SDL_CONTROLLERBUTTONDOWN;
        return event->cbutton.button < PAD_LEFT_TRIGGER ? event->cbutton.button : PAD_NONE;
    }
    if (event->type != SDL_CONTROLLERAXISMOTION ||
        event->caxis.axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT ||
        (event->caxis.value > TRIGGER_UP && event->caxis.value < TRIGGER_DOWN)) {
        return PAD_NONE;
    }
    *down = event->caxis.value >= TRIGGER_DOWN;
    return event->caxis.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? PAD_LEFT_TRIGGER
                                                                : PAD_RIGHT_TRIGGER;
}
