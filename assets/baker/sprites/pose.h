// One cel as numbers. docs/baker.md describes each field as the pose files spell it.
#pragma once

#include "assets/baker/sprites/vec.h"

#include <cJSON.h>
#include <stdbool.h>

enum { POSE_MAX_NUMBER = 2000 };

typedef enum { FACE_CALM, FACE_SHOUT, FACE_HURT, FACE_OUT } Face;

typedef enum {
    STRIKE_WEAPON,
    STRIKE_BUTT,
    STRIKE_NEAR,
    STRIKE_FAR,
    STRIKE_REAR,
    STRIKE_LEAD,
    STRIKE_ELBOW,
    STRIKE_KNEE
} Strike;

typedef enum { PROP_NONE, PROP_JAVELIN, PROP_WAVE } Prop;

// Doubles throughout, so that one table reads and mixes them all. The files' "wind" sets `wind`
// and `gust`, and their "sweep" sets `sweep` and `flatness`, so each pair stays adjacent.
typedef struct {
    Vec hip, lead, rear, near, far;
    double lean, bend, twist, head, spin;
    double knees[2], elbows[2];
    double aim, both, slide, length;
    double wind, gust, phase, glow;
    double face, open, behind, air, flip;
    double strike, sweep, flatness, fade, twirl, stab, shock, cuts, rush, prop;
    double hit, ms, mix;
} Pose;

// Sets the field that `member` names. False if there is none, or if the value does not suit it.
bool pose_set(Pose *pose, const cJSON *member);

// Moves the joints of `pose` to `t` of the way from `a` to `b`. Its effects and timing are kept.
void pose_mix(Pose *pose, const Pose *a, const Pose *b, double t);
