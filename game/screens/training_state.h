// Inside training: what its files share.
#pragma once

#include "game/screens/training.h"

typedef struct {
    Screen screen;
    App *app;
    Session *session;
    int human;
    bool paused;
} Training;
