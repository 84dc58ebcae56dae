// The one window, or a picture in memory that stands in for it.
//
// A machine with a graphics card gets SDL's accelerated renderer. Any other, or one with
// SDL_RENDER_DRIVER=software set, gets plain pixels, which game/ui paints itself.
#pragma once

#include <SDL.h>
#include <stdbool.h>

enum { WINDOW_WIDTH = 1280, WINDOW_HEIGHT = 720, WINDOW_REASON_SIZE = 512 };

typedef struct Window Window;

typedef struct {
    bool headless; // needs no display
    bool fullscreen;
    int width, height;     // zero for 1280 by 720
    const char *icon_path; // a PNG; may be NULL or absent
} WindowOptions;

// What to draw this frame on: `renderer`, or else `pixels` (XRGB8888).
typedef struct {
    SDL_Renderer *renderer;
    SDL_Surface *pixels;
    int width, height; // in real pixels
    float density;     // real pixels for each unit of a mouse position: 2 on most HiDPI displays
} WindowFrame;

// Starts SDL; NULL with a reason if it cannot. Closing the window ends SDL, so close it last.
Window *window_open(const WindowOptions *options, char reason[WINDOW_REASON_SIZE]);
void window_close(Window *window);

// A frame is good until the next window_begin_frame.
WindowFrame window_begin_frame(Window *window);
void window_present(Window *window);

// Writes the frame as drawn so far. A headless window still has it after window_present. A
// failure's reason is in SDL_GetError().
bool window_save_png(Window *window, const char *path);

// Shown as "SUBJECT - Rekka", or "Rekka" for NULL.
void window_set_title(Window *window, const char *subject);
void window_set_fullscreen(Window *window, bool fullscreen);
void window_set_size(Window *window, int width, int height);
