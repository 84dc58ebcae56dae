// Training's shortcuts: one table runs them and lists them. To add one, add a row.
#include <stdlib.h>

#include "game/screens/editor_screen.h"
#include "game/screens/lab_switches.h"
#include "game/screens/training_state.h"
#include "game/ui/hints.h"
#include "game/ui/theme.h"

static void use_right_stick(Training *self) {
    if (self->taping)
        training_toggle_taping(self);
    else if (self->paused)
        training_step_on(self);
    else
        training_load_slot(self);
}

static void open_editor(Training *self) {
    editor_screen_show(self->app);
}

typedef struct {
    const char *keys, *pad, *does; // for the list
    void (*press)(Training *self), (*release)(Training *self);
    SDL_Scancode key;
    PadControl control; // looked at only if there is a `pad`
    bool repeats;
} Shortcut;

// clang-format off
static const Shortcut shortcuts[] = {
    {"R", "Back", "Reset. Hold ← → for a corner, ↓ for the middle, ↑ to swap",
     training_reset_as_held, .key = SDL_SCANCODE_R, .control = SDL_CONTROLLER_BUTTON_BACK},
    {"P", "LS", "Pause",
     training_toggle_pause, .key = SDL_SCANCODE_P, .control = SDL_CONTROLLER_BUTTON_LEFTSTICK},
    {".", NULL, "Step a frame on", training_step_on, .key = SDL_SCANCODE_PERIOD, .repeats = true},
    {",", NULL, "Step a frame back", training_step_back, .key = SDL_SCANCODE_COMMA, .repeats = true},
    {"Backspace", "LT", "Hold to rewind", training_begin_rewind, training_end_rewind,
     .key = SDL_SCANCODE_BACKSPACE, .control = PAD_LEFT_TRIGGER},
    {"O", NULL, "Slow motion", training_cycle_speed, .key = SDL_SCANCODE_O},
    {"1–4", NULL, "Load a slot; with Ctrl, save it", .press = NULL},
    {NULL, "RS", "Load the slot; step when paused; stop recording",
     use_right_stick, .control = SDL_CONTROLLER_BUTTON_RIGHTSTICK},
    {"B", NULL, "Record the dummy, and stop", training_toggle_taping, .key = SDL_SCANCODE_B},
    {"N", NULL, "Have it play that back, and stop", training_toggle_playback, .key = SDL_SCANCODE_N},
    {"C", NULL, "Keep the last combo as a recording", training_keep_combo, .key = SDL_SCANCODE_C},
    {"F1–F7", NULL, "Advantage, boxes, frame meter, inputs, damage, graph, why", .press = NULL},
    {"F8", NULL, "Mark a loop, end it, stop it; twice loops the last combo",
     training_toggle_loop, .key = SDL_SCANCODE_F8},
    {"X", NULL, "Loop with exact or re-timed presses", training_toggle_exact, .key = SDL_SCANCODE_X},
    {"F9", NULL, "Show a found route or infinite; again for the next",
     training_show_route, .key = SDL_SCANCODE_F9},
    {"Tab", NULL, "Edit this weapon", open_editor, .key = SDL_SCANCODE_TAB},
    {"H", NULL, "This list", training_show_keys, .key = SDL_SCANCODE_H},
};
// clang-format on

// What the user has bound to a fight button is no shortcut.
static bool is_bound(const App *app, SDL_Scancode key, PadControl control) {
    const Bindings *bindings = &app->settings.bindings;
    for (Button button = 0; button < BUTTON_COUNT; button++)
        if (bindings->keys[0][button] == key || bindings->pad[0][button] == control)
            return true;
    return false;
}

static bool use_slot_key(Training *self, const SDL_KeyboardEvent *key) {
    const int slot = (int)key->keysym.scancode - SDL_SCANCODE_1;
    if (key->type != SDL_KEYDOWN || key->repeat || slot < 0 || slot >= SAVE_SLOTS)
        return false;
    self->slot = slot;
    if (key->keysym.mod & KMOD_CTRL)
        training_save_slot(self);
    else
        training_load_slot(self);
    return true;
}

static bool use_shortcut(Training *self, const Shortcut *shortcut, bool down) {
    void (*act)(Training *) = down ? shortcut->press : shortcut->release;
    if (act)
        act(self);
    return true;
}

static bool use_key(Training *self, const SDL_KeyboardEvent *key) {
    const bool down = key->type == SDL_KEYDOWN;
    if (key->keysym.scancode == SDL_SCANCODE_UNKNOWN ||
        is_bound(self->app, key->keysym.scancode, PAD_NONE))
        return false;
    for (const Shortcut *one = shortcuts; one < shortcuts + SDL_arraysize(shortcuts); one++)
        if (one->key == key->keysym.scancode && (!key->repeat || one->repeats) &&
            !(down && key->keysym.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI)))
            return use_shortcut(self, one, down);
    return use_slot_key(self, key);
}

bool training_event(Screen *screen, App *app, const SDL_Event *event) {
    Training *self = (Training *)screen;
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP)
        return lab_switches_event(app, event) || use_key(self, &event->key);
    bool down = false;
    const PadControl control = pad_control_of_event(event, &down);
    if (control == PAD_NONE || is_bound(app, SDL_SCANCODE_UNKNOWN, control))
        return false;
    for (const Shortcut *one = shortcuts; one < shortcuts + SDL_arraysize(shortcuts); one++)
        if (one->pad && one->control == control)
            return use_shortcut(self, one, down);
    return false;
}

static Hint move_hint(const Input *input) {
    static const Button directions[] = {BUTTON_UP, BUTTON_LEFT, BUTTON_DOWN, BUTTON_RIGHT};
    Hint hint = {"D-pad", "Move", 0};
    size_t used = 0;
    for (size_t i = 0; !input_pad_is_in_use(input) && i < SDL_arraysize(directions); i++)
        used += (size_t)snprintf(hint.key + used, sizeof hint.key - used, i ? " %.4s" : "%.4s",
                                 input_label(input, 0, directions[i]));
    return hint;
}

void training_draw_hints(const Training *self) {
    const Input *input = self->app->input;
    const bool pad = input_pad_is_in_use(input);
    Hint hints[16];
    int count = 0;
    if (self->paused) {
        hints[count++] = pad ? (Hint){"LS", "Play on", 0} : (Hint){"P", "Play on", 0};
        hints[count++] = pad ? (Hint){"LT", "Frame back", 0} : (Hint){",", "Frame back", 0};
        hints[count++] = pad ? (Hint){"RS", "Frame on", 0} : (Hint){".", "Frame on", 0};
    } else {
        static const Button buttons[] = {BUTTON_LIGHT, BUTTON_HEAVY, BUTTON_SOUL,
                                         BUTTON_DODGE, BUTTON_BLOCK, BUTTON_SWITCH_RIGHT};
        hints[count++] = move_hint(input);
        for (size_t i = 0; i < SDL_arraysize(buttons); i++)
            hints[count++] = hint_for_button(input, 0, buttons[i]);
        hints[count - 1].label = "Switch";
    }
    if (self->taping)
        hints[count++] = pad ? (Hint){"RS", "Stop recording", 0} : (Hint){"B", "Stop recording", 0};
    else
        hints[count++] = pad ? (Hint){"Back", "Reset", 0} : (Hint){"R", "Reset", 0};
    if (!pad) {
        hints[count++] = (Hint){"F3", "Frame meter", 0};
        hints[count++] = (Hint){"Tab", "Editor", 0};
        hints[count++] = (Hint){"H", "More keys", 0};
    }
    hints[count++] = pad ? (Hint){"Start", "Menu", 0} : (Hint){"Esc", "Menu", 0};
    Canvas *canvas = self->app->canvas;
    canvas_gradient(canvas, (Rect){0, LAB_BOTTOM - 6, CANVAS_WIDTH, CANVAS_HEIGHT - LAB_BOTTOM + 6},
                    color_fade(THEME_INK, 0), color_fade(THEME_INK, 0.8F));
    hints_draw(canvas, (Point){CANVAS_WIDTH / 2.0F, (LAB_BOTTOM + CANVAS_HEIGHT) / 2.0F},
               ALIGN_CENTER, hints, count);
}

static void draw_list(Screen *screen, App *app) {
    (void)screen;
    const float row_height = 30;
    const Rect panel =
        rect_centered(CANVAS_STAGE, 720, row_height * SDL_arraysize(shortcuts) + 124);
    Canvas *canvas = app->canvas;
    canvas_rect(canvas, CANVAS_STAGE, color_fade(THEME_INK, 0.5F));
    theme_panel(canvas, panel, THEME_PANEL);
    Rect rest = rect_inset(panel, 32, 16);
    text_in(canvas, rect_cut_top(&rest, 56), (TextStyle){FONT_DISPLAY, 32, .shadow = true},
            "Shortcuts");
    for (const Shortcut *one = shortcuts; one < shortcuts + SDL_arraysize(shortcuts); one++) {
        Rect row = rect_cut_top(&rest, row_height);
        const float y = rect_center(row).y;
        if (one->keys)
            key_cap_draw(canvas, (Point){row.x, y}, one->keys, 0);
        if (one->pad)
            key_cap_draw(canvas, (Point){row.x + 96, y}, one->pad, THEME_TEXT_DIM);
        rect_cut_left(&row, 164);
        text_in(canvas, row, (TextStyle){.size = 16}, one->does);
    }
    text_in(
        canvas, rest, (TextStyle){.color = THEME_TEXT_DIM},
        "The dummy and all the rest are under Training options in the menu. Any key closes this.");
}

static bool close_list(Screen *screen, App *app, const SDL_Event *event) {
    (void)screen;
    const bool closes = (event->type == SDL_KEYDOWN && !event->key.repeat) ||
                        event->type == SDL_CONTROLLERBUTTONDOWN ||
                        event->type == SDL_MOUSEBUTTONDOWN;
    if (closes)
        app_pop(app);
    return closes;
}

void training_show_keys(Training *self) {
    static const ScreenType type = {
        .overlay = true, .event = close_list, .draw = draw_list, .destroy = screen_free};
    Screen *list = memory_alloc(sizeof *list);
    list->type = &type;
    app_push(self->app, list);
}
