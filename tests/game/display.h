// A display of the test's own (Xvfb), for a real window with real keys and a real mouse.
//
//     display_start(1280, 720);
//     const Process game = process_start(ARGS(REKKA_PROGRAM, "play"));
//     display_wait_for_window(game);
//     XDOTOOL("key", "j");
#pragma once

#include "game/ui/geometry.h"
#include "tests/game/process.h"

// Fails the test if xdotool does.
#define XDOTOOL(...) display_run_tool(ARGS("xdotool", __VA_ARGS__))

// Sets DISPLAY, for this program and those that it starts. Call it after any scratch_reset.
void display_start(int width, int height);

// Also a cmocka tear-down function.
int display_stop(void **state);

// Waits until the game has drawn a frame, and gives its window the keys and the mouse. Returns the
// window's number, for xdotool.
const char *display_wait_for_window(Process game);

// What the display shows there now, opaque.
Color display_pixel(int x, int y);

// Returns the tool's output.
const char *display_run_tool(const char *const *arguments);
