#include "game/screens/menu_screen.h"

#include <stdlib.h>

#include "engine/content/memory.h"
#include "game/screens/app.h"
#include "game/screens/browser_screen.h"
#include "game/screens/controls_screen.h"
#include "game/screens/editor_screen.h"
#include "game/screens/host_screen.h"
#include "game/screens/join_screen.h"
#include "game/screens/move_list.h"
#include "game/screens/settings_screen.h"
#include "game/screens/training.h"
#include "game/screens/trial_screen.h"
#include "game/screens/versus.h"

// What follows Resume and the screen's own options. `choose` pushes a page or switches screens.
static const struct {
    const char *label, *help;
    void (*choose)(App *app);
} entries[] = {
    {"Training", "Try combos on a dummy, with every frame explained.", training_show},
    {"Editor", "Build and tune a weapon with the mouse, beside the fight.", editor_screen_show},
    {"Versus", "Best of three, against the CPU or a second player.", versus_setup_show},
    {"Host", "Play online: start a match for someone to join.", host_screen_show},
    {"Join", "Play online: enter a match that someone is hosting.", join_screen_show},
    {"Trials", "Learn the best routes and your own combos, step by step.", trial_list_show},
    {"Move list", "Every attack of every weapon, and how to string them.", move_list_show},
    {"Replays", "Watch your recordings, keep them, or take one over.", browser_screen_show},
    {"Controls", "See and change the keys and pad buttons.", controls_screen_show},
    {"Settings", "Sound, picture and online play.", settings_screen_show},
    {"Quit", "Close Rekka.", app_request_quit},
};

typedef struct {
    Screen screen;
    Menu menu;
} MenuScreen;

static void show(App *app, const ScreenType *type) {
    MenuScreen *self = memory_alloc(sizeof *self);
    self->screen.type = type;
    app_push(app, &self->screen);
}

static void name_options(const Screen *base, char *text, size_t size) {
    snprintf(text, size, "%s options", base->type->title ? base->type->title : "More");
}

static void draw_options(Screen *screen, App *app) {
    Menu *menu = &((MenuScreen *)screen)->menu;
    Screen *base = app_base(app);
    char title[64];
    name_options(base, title, sizeof title);
    menu_begin(menu, app->ui, title);
    base->type->options(base, app, menu);
    if (menu_end(menu)) {
        app_pop(app);
    }
}

static void draw_menu(Screen *screen, App *app) {
    static const ScreenType options = {
        .overlay = true, .draw = draw_options, .destroy = screen_free};
    Menu *menu = &((MenuScreen *)screen)->menu;
    const Screen *base = app_base(app);
    menu_begin(menu, app->ui, "Rekka");
    const bool resumed = menu_action(menu, "Resume", "Back to where you were.");
    if (base->type->options) {
        char label[64];
        name_options(base, label, sizeof label);
        if (menu_action(menu, label, "What can be changed on this screen.")) {
            show(app, &options);
        }
    }
    for (size_t i = 0; i < SDL_arraysize(entries); i++) {
        if (menu_action(menu, entries[i].label, entries[i].help)) {
            entries[i].choose(app);
        }
    }
    if (menu_end(menu) || resumed) {
        app_pop(app);
    }
}

void menu_screen_show(App *app) {
    static const ScreenType type = {.overlay = true, .draw = draw_menu, .destroy = screen_free};
    if (app_top(app) && app_top(app) == app_base(app)) {
        show(app, &type);
    }
}
