// A headless App, run frame by frame on a clock of the test's own, with real SDL events. There is
// one at a time. Places are the window's, which at 1280 by 720 are the stage's.
//
//     App *app = driver_open((AppOptions){0});
//     app_push(app, training_open(app));
//     driver_tap(SDL_SCANCODE_ESCAPE);
//     driver_click_text("Settings");
//     assert_shows("Volume");
#pragma once

#include "game/screens/app.h"
#include "game/screens/library.h"
#include "tests/engine/testing.h"
#include "tests/game/scratch.h"

#define assert_shows(part) assert_contains(driver_texts(), part)
#define assert_does_not_show(part) assert_null(strstr(driver_texts(), part))

// A test that starts with an empty scratch folder and ends by closing the App.
#define driver_test(function) cmocka_unit_test_setup_teardown(function, scratch_reset, driver_close)

App *driver_open(AppOptions options);

// The same, following the files in these folders with a Library that is closed with the App.
App *driver_open_following(const DataFolders *folders, AppOptions options);

int driver_close(void **state);

// Each frame is a sixtieth of a second, and so one tick. False once the App has quit.
bool driver_frames(int count);

// These queue an event for the next frame. Modifier keys that are down apply to later keys.
void driver_key(SDL_Scancode key, bool down);
void driver_mouse_move(Point place);
void driver_mouse_button(int button, bool down);
void driver_window_event(SDL_WindowEventID event);

// Runs frames until every queued event has been acted on and the result drawn.
void driver_settle(void);

// These act and then settle, which takes a few ticks.
void driver_tap(SDL_Scancode key);
void driver_chord(SDL_Scancode modifier, SDL_Scancode key);
void driver_type(const char *text);
void driver_click(Point place, int button);
void driver_double_click(Point place);
void driver_drag(Point from, Point to, int button);
void driver_wheel(Point place, int notches);
void driver_click_text(const char *text);

// Every text of the last frame, one a line.
const char *driver_texts(void);

// Where the last frame showed exactly that text (the last such). Fails the test if it did not.
Rect driver_find_text(const char *text);

Color driver_pixel(int x, int y);

// Saves the last frame as NAME.png in the folder that $REKKA_SHOTS names, if it names one.
void driver_shot(const char *name);

// A virtual game controller. What is done to it is seen in the next frame.
SDL_Joystick *driver_plug_pad(void);
void driver_unplug_pad(SDL_Joystick *pad);
void driver_pad(SDL_Joystick *pad, PadControl control, bool down);
void driver_pad_stick(SDL_Joystick *pad, float x, float y);
void driver_pad_tap(SDL_Joystick *pad, PadControl control);
