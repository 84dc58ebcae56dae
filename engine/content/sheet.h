// A sprite sheet's JSON, as Aseprite exports it (hash or array): its cels and its clips.
//
// Two slices mean something. "origin" marks the feet, and a cel with a non-empty key of "hit" is
// an impact cel: one that shows a blow landing.
#pragma once

#include "engine/content/diagnostics.h"
#include "engine/content/memory.h"
#include "engine/sim/tables.h"

enum {
    MAX_SHEET_BYTES = 8 << 20,
    MAX_SHEET_CELS = 4096,
    MAX_SHEET_CLIPS = 1024,
    MAX_IMAGE_SIDE = 16384,
    MAX_IMAGE_PIXELS = 4096 * 8192, // also the most that a sheet's cels may add up to
};

// In pixels, with y down. The canvas is the artist's frame before trimming.
typedef struct {
    int32_t x, y, width, height; // in the image
    IntPoint offset;             // of those pixels on the canvas
    IntPoint canvas;             // its size
    IntPoint origin;             // on the canvas: the "origin" slice, else the bottom centre
    int32_t duration_ms;
    int32_t same_as; // the first cel that shows the same part of the image; often itself
    bool impact;
} Cel;

typedef enum { CLIP_FORWARD, CLIP_REVERSE, CLIP_PINGPONG, CLIP_PINGPONG_REVERSE } ClipDirection;

typedef struct {
    const char *name;
    int32_t from, to; // cels, inclusive
    ClipDirection direction;
} Clip;

typedef struct {
    Cel *cels; // at least one
    int32_t cel_count;
    Clip *clips; // in file order; of tags that share a name, the first
    int32_t clip_count;
    const char *image; // as written, so perhaps a path on the artist's machine; or NULL
    Arena arena;
} Sheet;

// NULL after an error. `file` is what messages call it.
Sheet *sheet_load(const char *text, size_t size, const char *file, Diagnostics *out);
void sheet_free(Sheet *sheet); // takes NULL

// NULL if there is none, or if `sheet` or `name` is NULL.
const Clip *sheet_find_clip(const Sheet *sheet, const char *name);

// The places in one cycle: a ping-pong does not repeat its ends.
int32_t clip_length(const Clip *clip);

// The index in the sheet of the cel at a place, from 0 to clip_length - 1.
int32_t clip_cel(const Clip *clip, int32_t place);
