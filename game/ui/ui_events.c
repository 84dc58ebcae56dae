// SDL's events, gathered into what one frame of widgets will see.
#include "engine/content/utf8.h"
#include "game/ui/ui_state.h"

#define PAD_REPEAT_DELAY 0.38
#define PAD_REPEAT_INTERVAL 0.09

static int plain_modifiers(Uint16 modifiers) {
    return (modifiers & (KMOD_CTRL | KMOD_GUI) ? KMOD_CTRL : 0) |
           (modifiers & KMOD_SHIFT ? KMOD_SHIFT : 0) | (modifiers & KMOD_LALT ? KMOD_ALT : 0);
}

static void move_mouse(Ui *ui, int x, int y) {
    const Point place = {(float)x, (float)y};
    ui->input.moved |= place.x != ui->mouse.x || place.y != ui->mouse.y;
    ui->mouse = place;
}

// What lies under the mouse is known only once a frame has been drawn with it there.
static bool prepare_for_press(Ui *ui, const SDL_MouseButtonEvent *press) {
    move_mouse(ui, press->x, press->y);
    ui->input.blur |= ui->focus.id && !rect_contains(ui->focus.place, ui->mouse);
    return !ui->input.moved && !ui->input.blur;
}

static bool is_for_field(const SDL_Keysym *key) {
    const bool letter = key->sym >= SDLK_a && key->sym <= SDLK_z;
    return !letter || !(plain_modifiers(key->mod) & KMOD_CTRL) || SDL_strchr("acvxyz", key->sym);
}

static bool ends_typing(const Ui *ui) {
    const SDL_Keycode last = ui->input.key_count ? ui->input.keys[ui->input.key_count - 1].key : 0;
    return ui->focus.id && (last == SDLK_RETURN || last == SDLK_TAB || last == SDLK_ESCAPE);
}

static bool has_shortcut(const Ui *ui) {
    return ui->input.key_count && (ui->input.keys[ui->input.key_count - 1].modifiers & KMOD_CTRL);
}

bool ui_prepare_for(Ui *ui, const SDL_Event *event) {
    const UiInput *input = &ui->input;
    if (input->pressed || input->released || input->blur || ends_typing(ui) || has_shortcut(ui) ||
        ui->focus.wanted || ui->focus.next_wanted_frames || ui->popup.answered ||
        ui->claimed.dialog_clicked || (input->nav && ui->claimed.nav) ||
        input->key_count > UI_MAX_KEYS / 2) {
        return false;
    }
    switch (event->type) {
    case SDL_MOUSEBUTTONDOWN:
        return prepare_for_press(ui, &event->button);
    case SDL_MOUSEWHEEL:
        return !input->moved;
    case SDL_KEYDOWN:
        ui->input.blur = ui->focus.id && !is_for_field(&event->key.keysym);
        return !input->blur;
    case SDL_QUIT:
        ui->input.blur = ui->focus.id != 0;
        return !input->blur;
    default:
        return true;
    }
}

static Nav nav_of_key(const SDL_KeyboardEvent *event) {
    static const struct {
        SDL_Scancode keys[4];
        Nav nav;
    } moves[] = {
        {{SDL_SCANCODE_UP, SDL_SCANCODE_W}, NAV_UP},
        {{SDL_SCANCODE_DOWN, SDL_SCANCODE_S}, NAV_DOWN},
        {{SDL_SCANCODE_LEFT, SDL_SCANCODE_A}, NAV_LEFT},
        {{SDL_SCANCODE_RIGHT, SDL_SCANCODE_D}, NAV_RIGHT},
        {{SDL_SCANCODE_RETURN, SDL_SCANCODE_KP_ENTER, SDL_SCANCODE_SPACE, SDL_SCANCODE_J},
         NAV_CONFIRM},
        {{SDL_SCANCODE_ESCAPE, SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_K}, NAV_BACK},
    };
    for (size_t move = 0; move < SDL_arraysize(moves); move++) {
        for (int i = 0; i < 4 && moves[move].keys[i]; i++) {
            if (moves[move].keys[i] == event->keysym.scancode) {
                return event->repeat && moves[move].nav >= NAV_CONFIRM ? NAV_NONE : moves[move].nav;
            }
        }
    }
    return NAV_NONE;
}

static void add_key(Ui *ui, UiKey key) {
    if (ui->input.key_count < UI_MAX_KEYS) {
        ui->input.keys[ui->input.key_count++] = key;
    }
}

static void press_key(Ui *ui, const SDL_KeyboardEvent *event) {
    const SDL_Keycode key = event->keysym.sym == SDLK_KP_ENTER ? SDLK_RETURN : event->keysym.sym;
    add_key(ui, (UiKey){.key = key, .modifiers = ui->modifiers});
    if (!ui->focus.id && !(ui->modifiers & (KMOD_CTRL | KMOD_ALT))) {
        ui->input.nav = nav_of_key(event);
    }
}

static void change_button(Ui *ui, const SDL_MouseButtonEvent *event) {
    move_mouse(ui, event->x, event->y);
    if (event->type == SDL_MOUSEBUTTONUP) {
        ui->input.released = event->button == ui->button;
    } else if (!ui->button || ui->button == event->button) {
        ui->button = event->button;
        ui->input.pressed = true;
        ui->input.clicks = event->clicks;
    }
}

void ui_event(Ui *ui, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        ui->modifiers = plain_modifiers(event->key.keysym.mod);
    }
    switch (event->type) {
    case SDL_MOUSEMOTION:
        move_mouse(ui, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        change_button(ui, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        ui->input.wheel += event->wheel.preciseY;
        break;
    case SDL_KEYDOWN:
        press_key(ui, &event->key);
        break;
    case SDL_TEXTINPUT:
        for (const char *text = event->text.text; *text;) {
            add_key(ui, (UiKey){.character = utf8_next(&text)});
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
        if (event->cbutton.button == SDL_CONTROLLER_BUTTON_A) {
            ui->input.nav = NAV_CONFIRM;
        } else if (event->cbutton.button == SDL_CONTROLLER_BUTTON_B) {
            ui->input.nav = NAV_BACK;
        }
        break;
    default:
        break;
    }
}

static Nav nav_of_directions(Buttons directions) {
    if (directions & (BUTTON_BIT(BUTTON_UP) | BUTTON_BIT(BUTTON_DOWN))) {
        return buttons_has(directions, BUTTON_UP) ? NAV_UP : NAV_DOWN;
    }
    return buttons_has(directions, BUTTON_LEFT) ? NAV_LEFT : NAV_RIGHT;
}

void ui_set_pad(Ui *ui, Buttons directions, bool in_use) {
    ui->pad_in_use = in_use;
    // Only a move from rest counts, so that a stick wobbling through a diagonal changes no value.
    if (directions && !ui->pad_directions) {
        ui->input.nav = ui->pad_nav = nav_of_directions(directions);
        ui->pad_repeat_time = ui->time + PAD_REPEAT_DELAY;
    } else if (directions && ui->pad_nav && !ui->input.nav && ui->time >= ui->pad_repeat_time) {
        ui->input.nav = ui->pad_nav = nav_of_directions(directions);
        ui->pad_repeat_time = ui->time + PAD_REPEAT_INTERVAL;
    }
    ui->pad_directions = directions;
}
