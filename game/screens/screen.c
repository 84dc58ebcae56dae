#include "game/screens/screen.h"

#include <stdlib.h>

void screen_free(Screen *screen, App *app) {
    (void)app;
    free(screen);
}

bool event_is_key(const SDL_Event *event, SDL_Scancode key) {
    return event->type == SDL_KEYDOWN && !event->key.repeat && event->key.keysym.scancode == key &&
           !(event->key.keysym.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI));
}

bool event_is_pad_button(const SDL_Event *event, SDL_GameControllerButton button) {
    return event->type == SDL_CONTROLLERBUTTONDOWN && event->cbutton.button == button;
}
