// The skeleton: where a pose puts each joint, with feet planted and both hands on the weapon.
// The near arm and the rear leg are on the viewer's side.
#pragma once

#include "assets/baker/sprites/ink.h"
#include "assets/baker/sprites/script.h"

enum { THIGH = 57, SHIN = 55, UPPER_ARM = 38, FOREARM = 41 };

typedef struct {
    Vec root, joint, end; // shoulder, elbow, fist; or hip, knee, ankle
    double foot_up;
} Limb;

typedef struct {
    const Pose *pose;
    Gear gear;
    Frame torso, head, weapon;
    Vec chest;
    Limb near, far, rear, lead;
    double phase; // of the ripple in cloth and flame, in radians
    double floor; // the lowest y that cloth may reach
} Rig;

Rig rig_solve(const Pose *pose, Gear gear);

// Frames in which a limb's two bones hang down from the origin.
Frame rig_upper(const Limb *limb, double length);
Frame rig_lower(const Limb *limb, double length);
