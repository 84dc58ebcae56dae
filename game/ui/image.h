// Pictures for canvas_image.
#pragma once

#include <SDL.h>

#include "game/ui/geometry.h"

enum { IMAGE_MAX_SIDE = 16384 };

typedef struct {
    int width, height;
    bool opaque;
    uint32_t *pixels;     // premultiplied ARGB, until they move to `texture`
    SDL_Texture *texture; // made when a graphics card first draws the image
} Image;

// Zero draws the image as it is.
typedef struct {
    Color tint; // multiplies colour and opacity; zero for none
    bool flip;  // left for right
    bool additive;
    bool nearest; // square pixels when scaled: for pixel art, and faster in software
} ImageStyle;

// Copies RGBA bytes with straight alpha, as stb_image gives them; `pitch` is the bytes from one row
// to the next. Any thread may call it. NULL if a side is not within 1 to IMAGE_MAX_SIDE.
Image *image_create(const uint8_t *rgba, int width, int height, int pitch);

// One that has been drawn must be destroyed on the game's thread, before the window closes.
void image_destroy(Image *image);
