// One thing that the window can show. A screen is a struct whose first member is a Screen:
//
//     typedef struct { Screen screen; Timeline *timeline; } Training;
//     static void training_tick(Screen *screen, App *app) { Training *self = (Training *)screen; }
//
// Each frame the App hands out events, runs the ticks that are due, draws and presents. Any of a
// type's functions but `destroy` may be NULL, and any of them may push, pop or switch screens.
#pragma once

#include "game/ui/menu.h"

typedef struct App App;
typedef struct Screen Screen;

typedef enum {
    NOTICE_FOCUS_LOST,
    NOTICE_PAD_REMOVED, // a pad that drove one of the players
    NOTICE_UNCOVERED,   // the screen is on top again
} Notice;

typedef struct {
    const char *title; // for the window and the menu: "Training"

    // A menu page: the screen under it still shows, and no button reaches the fight.
    bool overlay;

    // A tool: it draws in canvas_bounds(), which grows with the window from 1280 by 720, instead of
    // on a stage that is scaled to fit.
    bool fills_window;

    // The top screen's events, but for keys that a field or dialog has. Return true to keep one
    // from the App (Esc and Start open the menu) and from the widgets.
    bool (*event)(Screen *screen, App *app, const SDL_Event *event);

    // Every screen hears of lost focus and pads, covered or not.
    void (*notice)(Screen *screen, App *app, Notice notice);

    // 60 times a second, with the input just read: take it with input_take(app->input, player).
    void (*tick)(Screen *screen, App *app);

    // Once a frame, on app->canvas. Widgets and menus (app->ui) are called here.
    void (*draw)(Screen *screen, App *app);

    // Adds rows to the screen's own page of the menu, "Training options".
    void (*options)(Screen *screen, App *app, Menu *menu);

    // Asked before a quit or a switch. To ask the user first, return false: the screen comes to the
    // top, shows its question, and gives the outcome to app_answer_leave.
    bool (*may_leave)(Screen *screen, App *app);

    // Frees the screen. The window and the rest of the App are still there.
    void (*destroy)(Screen *screen, App *app);
} ScreenType;

// The screen may change these at any time.
struct Screen {
    const ScreenType *type;
    double rate;            // of ticks: 0.25 is slow motion; 0 stands for 1
    bool two_players;       // both sets of keys, and a pad each
    bool runs_when_covered; // an online match cannot wait for the menu
};

// A `destroy` for a screen that owns nothing but its own allocation.
void screen_free(Screen *screen, App *app);

// Whether the event is a fresh press of this key, without Ctrl or Alt; or of this pad button.
bool event_is_key(const SDL_Event *event, SDL_Scancode key);
bool event_is_pad_button(const SDL_Event *event, SDL_GameControllerButton button);
