// The running program: a window, its devices, the user's settings and a stack of screens.
//
//     App *app = app_open(&options);
//     app_push(app, training_open(app));
//     app_run(app);
//     app_close(app);
#pragma once

#include "game/platform/input.h"
#include "game/platform/mixer.h"
#include "game/platform/pacer.h"
#include "game/platform/paths.h"
#include "game/screens/scout.h"
#include "game/screens/screen.h"
#include "game/screens/settings.h"
#include "game/ui/messages.h"
#include "game/view/art.h"

// Zero is a window of 1280 by 720 on the shipped assets, open until the user quits.
typedef struct {
    bool headless;         // draws to memory: no display, no sound
    bool default_settings; // leaves the user's folders alone: no settings, no automatic recording
    int width, height;
    const char *assets_folder;
    int64_t quit_after_ticks;
    struct Library *library; // the weapons that screens play with; borrowed, and polled each tick
    const char *record_path; // where the first session that records does so
} AppOptions;

struct App {
    // For screens.
    Window *window;
    Canvas *canvas;
    Ui *ui;
    Input *input;
    Mixer *mixer;
    Art *art;            // updated before each frame is drawn
    int64_t art_changes; // counts the updates after which the art may be different
    Settings settings;   // after changing them, call app_settings_changed
    Path assets_folder;
    struct Library *library;
    Scout *scout;   // the routes found in the library's weapons
    int64_t now_ns; // this frame's time, which in tests is not the real one
    int64_t ticks;  // since the start, paused or not
    int exit_code;  // for the command to return

    // The App's own.
    AppOptions options;
    Pacer pacer;
    Screen **screens, **closed_screens; // stb_ds arrays
    Screen *leaving_for;                // while may_leave is being asked; NULL for a quit
    SDL_Event held_event;
    bool holds_event, top_changed, quitting, devices_started, fullscreen;
    int64_t save_settings_ns; // when to, or 0
};

// NULL after a message on stderr: no display, say.
App *app_open(const AppOptions *options);

// Destroys the screens, top first, and saves changed settings. Returns the final `exit_code`.
int app_close(App *app);

// Runs frames in real time until a quit, a signal or the last screen's end.
void app_run(App *app);

// One frame at that time: events, the ticks that are due, drawing, presenting. False once over.
bool app_frame(App *app, int64_t now_ns);

// Only draws and presents: for a screenshot (then window_save_png) or a benchmark.
void app_draw(App *app);

// Each takes over the screen, and does nothing with NULL. A screen that is removed is destroyed at
// the end of the frame, so it may pop itself and carry on.
void app_push(App *app, Screen *screen);
void app_pop(App *app);

// Replaces every screen, once each has agreed through may_leave.
void app_switch(App *app, Screen *screen);

// Quits, once each has agreed.
void app_request_quit(App *app);

// After a refusal: carries on with that switch or quit, without asking the top screen again, or
// gives it up.
void app_answer_leave(App *app, bool agreed);

// Quits at the end of this frame, asking nobody.
void app_quit(App *app);

// Pops all overlays.
void app_resume(App *app);

// The top screen, and the top one that is no overlay; NULL if there is none.
Screen *app_top(const App *app);
Screen *app_base(const App *app);

// The library's weapons; NULL without a library, or until one of its files loads.
Content *app_content(const App *app);

// Puts app->settings into effect now, and saves them in a moment.
void app_settings_changed(App *app);
