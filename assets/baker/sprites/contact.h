// A contact sheet for judging poses: clips in rows on a floor line, with their hit boxes.
#pragma once

#include "assets/baker/sprites/script.h"

// Writes the named clips as a PNG. Prints the cause and exits if it cannot.
void contact_write(const Script *script, const char *path, char *const *clips, int count);
