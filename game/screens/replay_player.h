// A stored timeline, shown: it moves the cursor, and keeps the picture in step with it.
#pragma once

#include "engine/recording/recording.h"
#include "game/screens/app.h"
#include "game/view/fight_view.h"

typedef struct {
    Timeline *timeline; // borrowed
    FightView *view;
    Lab *lab;
    int explained;     // the player whom the overlays are about
    const bool *shown; // of the frame being drawn
    float bottom;
} ReplayPlayer;

// Begins at tick 0.
void replay_player_open(ReplayPlayer *player, App *app, Timeline *timeline,
                        const Role roles[PLAYERS]);
void replay_player_close(ReplayPlayer *player);

// Runs and shows the next tick. NULL at the end.
const Events *replay_player_step(ReplayPlayer *player);

// Shows the state at `tick`, silently, with the sparks and the camera that play leaves there.
void replay_player_seek(ReplayPlayer *player, int32_t tick);

// The fight, and the overlays that the settings switch on, which keep above `bottom`.
void replay_player_draw(ReplayPlayer *player, App *app, float bottom);

// Switches on the boxes, and all the other overlays, without saving the settings.
void replay_player_switch_on(App *app, bool boxes, bool overlays);
