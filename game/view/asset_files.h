// Finding and reading the files that weapons name. Names ignore letter case. Any thread may call
// these.
#pragma once

#include "engine/content/content.h"
#include "engine/content/json.h"
#include "engine/content/sheet.h"
#include "game/platform/files.h"
#include "game/platform/paths.h"

#define BASE_SHEET "base" // unarmed: it stands in for whatever a weapon's own sheet lacks

// RGBA bytes with straight alpha.
typedef struct {
    uint8_t *rgba;
    int width, height;
} Picture;

// ASSETS/sprites/NAME.json, whether or not it exists.
Path asset_named_sheet(const char *assets, const char *name);

// The weapon's own sheet, whether or not it exists. Empty if it names none, or if it gives a path
// but is not a local file.
Path asset_weapon_sheet(const char *assets, const DataFile *weapon);

// The path with its last part spelt as on the disk.
Path asset_find(const char *path);

// Each gives NULL, or a picture without pixels, after an error.
cJSON *asset_read_json(const char *path, Diagnostics *out);
Sheet *asset_read_sheet(const char *path, Diagnostics *out);
Picture asset_read_picture(const char *path, Diagnostics *out);
void picture_free(Picture *picture);

// The sheet's image: where the JSON says, else one of that name or the sheet's own beside it.
Path asset_sheet_image(const char *sheet_path, const Sheet *sheet);

// Reads that image, and checks that every cel lies inside it.
Picture asset_read_sheet_image(const char *sheet_path, const Sheet *sheet, Diagnostics *out);

// The same checks from the image's header alone, which is quick.
bool asset_check_sheet_image(const char *sheet_path, const Sheet *sheet, Diagnostics *out);

// The names of the files in ASSETS/FOLDER that end with `extension`, without it.
FileList asset_list(const char *assets, const char *folder, const char *extension);

// The sound NAME is NAME.wav, or else NAME_1.wav, NAME_2.wav and so on, which take turns along a
// combo. Returns the one of `sounds` for a step (from 1), or NULL.
const char *asset_sound_for_step(const FileList *sounds, const char *name, int32_t step);
