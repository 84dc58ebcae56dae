#include "game/screens/controls_screen.h"

#include <stdlib.h>

#include "engine/content/memory.h"
#include "game/platform/clock.h"
#include "game/screens/app.h"
#include "game/ui/hints.h"

#define LISTEN_NS (6 * NS_PER_SECOND)
#define PAD_COLUMN 150.0F

typedef struct {
    Screen screen;
    Menu menu;
    int player;
    bool listening;
    bool just_bound; // the press that was bound must not also move in the menu
    Button button;
    int64_t listen_until_ns;
} ControlsScreen;

static const Button shown_order[BUTTON_COUNT] = {
    BUTTON_LIGHT,        BUTTON_HEAVY, BUTTON_SOUL,  BUTTON_DODGE, BUTTON_BLOCK, BUTTON_SWITCH_LEFT,
    BUTTON_SWITCH_RIGHT, BUTTON_LEFT,  BUTTON_RIGHT, BUTTON_UP,    BUTTON_DOWN,
};

static void finish_binding(ControlsScreen *self, App *app, bool bound, const char *name) {
    if (bound) {
        self->listening = false;
        self->just_bound = true;
        app_settings_changed(app);
    } else {
        ui_toast(app->ui, TONE_WARNING, "%s has another use in Rekka. Try something else.", name);
    }
}

static bool event(Screen *screen, App *app, const SDL_Event *event) {
    ControlsScreen *self = (ControlsScreen *)screen;
    Bindings *bindings = &app->settings.bindings;
    if (!self->listening) {
        return false;
    }
    bool down = false;
    const PadControl control = pad_control_of_event(event, &down);
    if (event_is_key(event, SDL_SCANCODE_ESCAPE) || event->type == SDL_MOUSEBUTTONDOWN ||
        event_is_pad_button(event, SDL_CONTROLLER_BUTTON_START)) {
        self->listening = false;
    } else if (event->type == SDL_KEYDOWN && !event->key.repeat) {
        const SDL_Scancode key = event->key.keysym.scancode;
        finish_binding(self, app, bindings_set_key(bindings, self->player, self->button, key),
                       key_label(key));
    } else if (control != PAD_NONE && down) {
        finish_binding(self, app, bindings_set_pad(bindings, self->player, self->button, control),
                       pad_control_label(control));
    } else {
        return event->type == SDL_KEYDOWN;
    }
    return true;
}

static void add_button(ControlsScreen *self, App *app, Button button) {
    const Bindings *bindings = &app->settings.bindings;
    const bool waits = self->listening && self->button == button;
    MenuRow row = menu_row(&self->menu, theme_button_label(button),
                           waits ? "Esc or Start leaves it as it is."
                                 : "Confirm, then press the key or pad button that you want. "
                                   "If it is taken, the two change places.");
    const Point at = {row.value.x, rect_center(row.value).y};
    const Color color = button < BUTTON_LEFT ? theme_button_color(button) : 0;
    if (waits) {
        row.text.color = THEME_GOLD;
        text_in(app->canvas, row.value, row.text, "Press a key or button…");
    } else {
        key_cap_draw(app->canvas, at, key_label(bindings->keys[self->player][button]), color);
        key_cap_draw(app->canvas, (Point){at.x + PAD_COLUMN, at.y},
                     pad_control_label(bindings->pad[self->player][button]), color);
    }
    if (row.confirmed) {
        self->listening = true;
        self->button = button;
        self->listen_until_ns = app->now_ns + LISTEN_NS;
    }
}

static void draw_pads(const App *app) {
    Rect rest = {MENU_SIDE.x + 50, MENU_SIDE.y, MENU_SIDE.w - 50, 174};
    theme_panel(app->canvas, rest, THEME_GLASS);
    rest = rect_inset(rest, 22, 16);
    text_in(app->canvas, rect_cut_top(&rest, 34), (TextStyle){.font = FONT_DISPLAY, .size = 22},
            "Pads");
    for (int player = 0; player < LOCAL_PLAYERS; player++) {
        const char *name = input_pad_name(app->input, player);
        Rect row = rect_cut_top(&rest, 28);
        text_in(app->canvas, rect_cut_left(&row, 90), (TextStyle){.font = FONT_BOLD},
                player == 0 ? "Player 1" : "Player 2");
        text_in(app->canvas, row, (TextStyle){.color = name ? THEME_GOOD : THEME_TEXT_FAINT},
                name ? name : "none plugged in");
    }
    rect_cut_top(&rest, 8);
    text_wrapped(app->canvas, rest, (TextStyle){.color = THEME_TEXT_DIM},
                 "Each row shows a key, then a pad button. The left stick always moves. When you "
                 "play alone, every pad is yours.");
}

static void draw(Screen *screen, App *app) {
    static const char *const players[LOCAL_PLAYERS] = {"Player 1", "Player 2"};
    ControlsScreen *self = (ControlsScreen *)screen;
    Menu *menu = &self->menu;
    self->listening &= app->now_ns < self->listen_until_ns;
    ui_set_enabled(app->ui, !self->listening && !self->just_bound);
    self->just_bound = false;
    menu_begin(menu, app->ui, "Controls");
    menu_choice(menu, "Show", "Player 2's controls are used in versus.", players, LOCAL_PLAYERS,
                &self->player);
    for (int i = 0; i < BUTTON_COUNT; i++) {
        add_button(self, app, shown_order[i]);
    }
    if ((input_pad_name(app->input, 0) || input_pad_name(app->input, 1)) &&
        menu_action(menu, "Swap pads", "Each player gets the other's pad.")) {
        input_swap_pads(app->input);
    }
    if (menu_action(menu, "Restore defaults", "For both players, keys and pads.")) {
        app->settings.bindings = bindings_default();
        app_settings_changed(app);
    }
    if (menu_end(menu)) {
        app_pop(app);
    }
    draw_pads(app);
}

void controls_screen_show(App *app) {
    static const ScreenType type = {
        .overlay = true, .event = event, .draw = draw, .destroy = screen_free};
    ControlsScreen *self = memory_alloc(sizeof *self);
    self->screen.type = &type;
    app_push(app, &self->screen);
}
