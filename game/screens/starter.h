// The user's own copy of the shipped weapons and assets.
#pragma once

#include "game/screens/library.h"

typedef struct {
    DataFolders folders; // FOLDER/combos and FOLDER/assets
    int32_t copied, kept;
} StarterCopy;

// Copies what `folder` lacks, and overwrites nothing. False after an error that names the file.
bool starter_copy(const char *folder, StarterCopy *result, Diagnostics *out);
