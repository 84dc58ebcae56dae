// A sheet's pose file, laid over body.json and resolved into clips of plain poses.
#pragma once

#include "assets/baker/sprites/pose.h"

typedef enum { GEAR_NONE, GEAR_SWORD, GEAR_HAMMER, GEAR_SPEAR, GEAR_GAUNTLETS } Gear;

typedef struct {
    const char *name;
    Pose *cels; // stb_ds array
} Clip;

typedef struct {
    Gear gear;
    Clip *clips;         // stb_ds array
    cJSON *own, *shared; // the parsed files, which own the names
} Script;

// Reads FOLDER/NAME.json and FOLDER/body.json. Prints the cause and exits on a fault in either.
Script script_load(const char *folder, const char *name);
void script_free(Script *script);
