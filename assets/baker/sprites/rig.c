#include "assets/baker/sprites/rig.h"

enum { SPINE = 70, SHOULDER_HEIGHT = 57, ANKLE_HEIGHT = 11, BALL_OF_FOOT = 23, GRIP_PASSES = 24 };

static Vec within_reach(Vec root, Vec target, double reach) {
    return vec_step(root, vec_heading(root, target), fmin(vec_distance(root, target), reach - 0.2));
}

// Two-bone IK. `bulge` picks the side of the joint; a size under 1 turns it towards the viewer.
static Limb solve_limb(Vec root, Vec target, double upper, double lower, double bulge) {
    Vec end = within_reach(root, target, upper + lower);
    double span = fmax(vec_distance(root, end), 8), heading = vec_heading(root, end);
    double along = (upper * upper - lower * lower + span * span) / (2 * span);
    double out = sqrt(fmax(upper * upper - along * along, 0)) * bulge;
    return (Limb){root, vec_step(vec_step(root, heading, along), heading + 90, out), end, 90};
}

// A planted foot lies flat until the shin leans far enough to lift the heel; a free one points.
static Limb solve_leg(Vec hip, Vec sole, double bulge, bool airborne, double scale) {
    Vec ankle = {sole.x, sole.y + ANKLE_HEIGHT};
    Limb leg = solve_limb(hip, ankle, THIGH * scale, SHIN * scale, bulge);
    double shin_up = vec_heading(leg.end, leg.joint);
    if (airborne || sole.y > 16) {
        leg.foot_up = shin_up - 42;
        return leg;
    }
    double heel = clamp(remainder(90 - shin_up, 360) - 38, 0, 52);
    heel = clamp(heel + (vec_distance(leg.end, ankle) + sole.y) * 3, 0, 55);
    ankle = vec_turn(ankle, (Vec){sole.x + BALL_OF_FOOT, sole.y}, -heel);
    leg = solve_limb(hip, ankle, THIGH, SHIN, bulge);
    leg.foot_up = 90 - heel;
    return leg;
}

// The limb that lands a blow is drawn a little longer than life.
static double stretch(const Pose *pose, Strike limb) {
    return pose->hit != 0 && (Strike)pose->strike == limb ? 1.12 : 1;
}

static void solve_arms(Rig *rig) {
    const Pose *pose = rig->pose;
    Vec near_root = frame_point(rig->torso, lerp(-15, 13, pose->twist), SHOULDER_HEIGHT);
    Vec far_root = frame_point(rig->torso, lerp(15, -11, pose->twist), SHOULDER_HEIGHT);
    Vec near = vec_add(rig->chest, pose->near), far = vec_add(rig->chest, pose->far);
    double reach = UPPER_ARM + FOREARM, spacing = pose->both * pose->length;
    // The weapon gives way until both arms reach it.
    for (int pass = 0; pose->both != 0 && pass < GRIP_PASSES; pass++) {
        near = within_reach(near_root, near, reach);
        far = within_reach(far_root, vec_step(near, pose->aim, spacing), reach);
        near = vec_step(far, pose->aim, -spacing);
    }
    double near_scale = stretch(pose, STRIKE_NEAR), far_scale = stretch(pose, STRIKE_FAR);
    rig->near =
        solve_limb(near_root, near, UPPER_ARM * near_scale, FOREARM * near_scale, -pose->elbows[0]);
    rig->far =
        solve_limb(far_root, far, UPPER_ARM * far_scale, FOREARM * far_scale, -pose->elbows[1]);
    Frame held = frame_scaled(frame_at(rig->near.end, pose->aim), 1, pose->length);
    rig->weapon = frame_moved(held, 0, -pose->slide);
}

static void spin(Rig *rig, Vec centre, double degrees) {
    Frame *frames[] = {&rig->torso, &rig->head, &rig->weapon};
    for (int i = 0; i < 3; i++) {
        frames[i]->origin = vec_turn(frames[i]->origin, centre, degrees);
        frames[i]->up += degrees;
    }
    Limb *limbs[] = {&rig->near, &rig->far, &rig->rear, &rig->lead};
    for (int i = 0; i < 4; i++) {
        Limb *limb = limbs[i];
        *limb =
            (Limb){vec_turn(limb->root, centre, degrees), vec_turn(limb->joint, centre, degrees),
                   vec_turn(limb->end, centre, degrees), limb->foot_up + degrees};
    }
    rig->chest = vec_turn(rig->chest, centre, degrees);
}

Rig rig_solve(const Pose *pose, Gear gear) {
    bool airborne = pose->air != 0;
    Rig rig = {.pose = pose, .gear = gear, .floor = airborne ? -HUGE_VAL : 3};
    rig.torso = frame_at(pose->hip, 90 - pose->lean);
    rig.torso.curl = -pose->bend / SPINE;
    rig.chest = frame_point(rig.torso, 0, SHOULDER_HEIGHT);

    // The head stays nearly level, watching the opponent, however far the body leans.
    double tilt = (pose->lean + pose->bend) * 0.2 + pose->head;
    Vec neck = frame_point(rig.torso, 2, SPINE);
    Vec skull = vec_step(neck, 84 - (tilt + pose->lean + pose->bend) / 2, 17);
    rig.head = frame_scaled(frame_at(skull, 90 - tilt), 1.05, 1.05);

    bool free_feet = airborne || pose->spin != 0;
    rig.rear = solve_leg(frame_point(rig.torso, -6, -2), pose->rear, pose->knees[0], free_feet,
                         stretch(pose, STRIKE_REAR));
    rig.lead = solve_leg(frame_point(rig.torso, 6, -2), pose->lead, pose->knees[1], free_feet,
                         stretch(pose, STRIKE_LEAD));
    solve_arms(&rig);
    spin(&rig, pose->hip, -pose->spin);

    // Derived from the pose, so that cloth moves from cel to cel yet equal poses share a picture.
    rig.phase = radians(pose->phase + pose->lean * 7 + pose->hip.x * 3);
    return rig;
}

static Frame bone(Vec top, Vec bottom, double length) {
    return frame_scaled(frame_at(top, vec_heading(bottom, top)), 1,
                        fmax(vec_distance(top, bottom) / length, 0.45));
}

Frame rig_upper(const Limb *limb, double length) {
    return bone(limb->root, limb->joint, length);
}

Frame rig_lower(const Limb *limb, double length) {
    return bone(limb->joint, limb->end, length);
}
