// What a weapon file names that the assets lack.
#pragma once

#include "engine/content/content.h"

// Adds a warning, at its place in the weapon's file, for each missing or unreadable sheet, clip,
// cel and sound. It reads the sheets' JSON but decodes no image.
void asset_check_weapon(const char *assets, const DataFile *weapon, Diagnostics *out);
