// Palettes as colour maps, so that one sheet serves every player: assets/palettes.json.
#pragma once

#include "engine/content/diagnostics.h"
#include "engine/content/names.h"

enum { MAX_PALETTES = 32, MAX_PALETTE_BANDS = 8 };

// A colour of over 20% saturation whose hue lies in the band, which may wrap past 360, is turned
// so that the band's middle becomes `to_hue`. Its saturation and value are scaled by percents.
typedef struct {
    int32_t from_hue, until_hue, to_hue, saturation, value;
} PaletteBand;

typedef struct {
    char name[MAX_NAME_BYTES + 1];
    PaletteBand bands[MAX_PALETTE_BANDS]; // the first that fits wins
    int32_t band_count;
} Palette;

typedef struct {
    Palette items[MAX_PALETTES];
    int32_t count;
} Palettes;

// Leaves `palettes` as they were after an error.
bool palettes_read(const char *path, Palettes *palettes, Diagnostics *out);

// NULL, which maps each colour to itself, if there is none or `name` is NULL.
const Palette *palettes_find(const Palettes *palettes, const char *name);

void palette_map(const Palette *palette, uint8_t rgb[3]);
