// `rekka replay --shot` and `--frames`: pictures of a recording, with no display.
#pragma once

#include "engine/recording/recording.h"
#include "game/cli/cli.h"

typedef struct {
    int32_t first, last, every; // the ticks after which a picture is taken
    const char *file, *folder;  // one of the two; a folder's pictures are named by their ticks
    bool boxes, overlays;
} ShotPlan;

// The user's settings play no part, so that a recording always gives the same pictures.
ExitCode replay_shots_take(const Call *call, const Recording *recording, const ShotPlan *plan);
