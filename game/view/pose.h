// Which picture shows a fighter: from its state to a cel.
#pragma once

#include "game/view/art.h"

// What a picture needs that the rules do not keep.
typedef struct {
    int32_t ticks;          // unfrozen, for clips that loop
    int32_t grounded_ticks; // since it was last in the air
} PoseClock;

#define POSE_CLOCK_START ((PoseClock){0, MAX_TICKS})

typedef struct {
    Sprite sprite;
    bool flip;
    const Clip *clip; // only to tell when it changes
    bool sudden;      // an attack or a blow taken, which must show at once and alone
} Pose;

PoseClock pose_clock_tick(PoseClock clock, const Fighter *fighter);
Pose pose_of_fighter(Art *art, const Content *content, const State *state, int player,
                     PoseClock clock);

// What shows on a frame (from 1) of a state: for thumbnails and scrubbing.
Sprite pose_of_attack(Art *art, const DataFile *weapon, int state, int32_t frame, bool airborne);
