// The scenery, as assets/stage/stage.json describes it: far layers that slide by their parallax,
// and a ground that zooms with the fighters and is sheared row by row into perspective.
#pragma once

#include "engine/content/diagnostics.h"
#include "game/view/camera.h"

typedef struct Stage Stage;

// Reads the folder on another thread, and again when it changes.
Stage *stage_open(const char *folder);
void stage_close(Stage *stage);

// Returns whether a reading ended. One that fails leaves the scenery as it was.
bool stage_update(Stage *stage);
void stage_wait(Stage *stage);
const Diagnostics *stage_problems(const Stage *stage);

// Covers the canvas's stage; with plain gradients until the pictures are there.
void stage_draw(Stage *stage, Canvas *canvas, Camera camera);
