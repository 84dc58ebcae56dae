// A script's cels packed into one image, with Aseprite JSON that describes it.
#pragma once

#include "assets/baker/sprites/script.h"

// Writes FOLDER/NAME.png and FOLDER/NAME.json. Prints the cause and exits if it cannot.
void sheet_write(const Script *script, const char *folder, const char *name);
