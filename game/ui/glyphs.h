// The fonts, and a cache of their characters as white images at each size in use.
#pragma once

#include "game/ui/image.h"
#include "game/ui/text.h"

enum { GLYPH_MAX_SIZE_PX = 1000, GLYPH_MAX_OUTLINE_PX = 60 };

typedef struct Glyphs Glyphs;

// In real pixels.
typedef struct {
    Image *image;  // NULL for a space
    int left, top; // of the image, from the pen on the baseline
    int advance;
} Glyph;

Glyphs *glyphs_open(const char *fonts_folder);
void glyphs_close(Glyphs *glyphs);

// With an outline, the image is the band round the character, that many pixels to each side.
Glyph glyphs_get(Glyphs *glyphs, Font font, int size_px, int outline_px, uint32_t character);

// What to add to the pen between two characters.
int glyphs_kerning_px(Glyphs *glyphs, Font font, int size_px, uint32_t first, uint32_t second);

// Empties the cache if it has outgrown its budget. Call between frames.
void glyphs_trim(Glyphs *glyphs);
