// The editor, over training and on its fight. What is open in it belongs to that training screen,
// so unsaved edits and their undo history stay while the user goes back and forth.
#pragma once

#include "game/screens/app.h"

typedef struct Editor Editor;
typedef struct Workbench Workbench;

// Pushes training, and returns the editor to push over it. `weapon` is a file's stem, or NULL for
// the weapon in hand. It opens even if no weapon loads.
Screen *editor_screen_open(App *app, const char *weapon);

// For the menu and for training's key.
void editor_screen_show(App *app);

bool screen_is_editor(const Screen *screen);

// The weapon being edited, or NULL.
Editor *editor_screen_current(Screen *screen);

// For training, which calls each from its own function of that kind. They take NULL.
void workbench_tick_behind(Workbench *bench);
bool workbench_may_leave(Workbench *bench);
void workbench_close(Workbench *bench);
