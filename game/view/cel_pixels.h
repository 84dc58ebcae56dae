// A cel's pixels as runs of one colour. Flat-shaded art takes a fraction of the memory this way,
// and a palette maps each run once instead of each pixel.
#pragma once

#include "game/ui/image.h"
#include "game/view/asset_files.h"
#include "game/view/palette.h"

typedef struct {
    uint8_t rgba[4];
    uint8_t length;
} PixelRun;

typedef struct {
    PixelRun *runs; // for free()
    size_t count;
} CelPixels;

typedef struct {
    const Palette *palette;
    bool silhouette; // all white, for tinting
    int shrink;      // each square of this many pixels a side becomes one; at least 1
} CelFinish;

// The cel must lie inside the picture.
CelPixels cel_pixels_pack(const Picture *picture, const Cel *cel);

// NULL for a cel without pixels.
Image *cel_pixels_unpack(const CelPixels *pixels, const Cel *cel, CelFinish finish);
