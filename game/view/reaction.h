// What each event looks and sounds like.
#pragma once

#include "engine/sim/events.h"
#include "game/view/art.h"

typedef enum {
    CALLOUT_NONE,
    CALLOUT_COUNTER,
    CALLOUT_TECH,
    CALLOUT_GUARD_BREAK,
    CALLOUT_ARMOR,
    CALLOUT_COUNT
} Callout;

enum { REACTION_LAYERS = 2 };

// Zero is no reaction.
typedef struct {
    const char *effects[REACTION_LAYERS]; // clips of the effects sheet; constants
    const char *sounds[REACTION_LAYERS];  // to be played at once, as they point into the content
    int32_t step;                         // of the combo, which picks each sound's variant
    Point at;                             // in the world
    bool flip;
    int embers;  // flying sparks
    Color color; // of those
    float shake; // of the camera, in units
    Color veil;  // washes over the stage, and fades
    Callout callout;
    int callout_player;
} Reaction;

// `state` is the one that the event's tick left.
Reaction reaction_to(const Content *content, const State *state, const Event *event);
