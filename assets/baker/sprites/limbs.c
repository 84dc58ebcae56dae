#include "assets/baker/sprites/limbs.h"

static const char FOREARM_SHAPE[] = "-6.5,1 0,6 7,1 9,-10 5.5,-34! -5.5,-34! -8,-12";

static void draw_boot(cairo_t *cr, Frame shin, Frame foot) {
    ink_trace(cr, shin, "-10,-16! 9,-16! 7.5,-36 6.5,-57! -6.5,-57! -7,-44 -10.5,-28");
    ink_trace(cr, foot, "-7,4! 6,5! 13,-1.5 23,-4.5 27,-10.5! -9,-10.5! -9.5,-4");
    ink_begin(cr, &LEATHER, 4);
    ink_line(cr, foot, "-10,-9.6 28,-9.6", LINEN.shade, 2);
    ink_part(cr, foot, "16,2! 30,-2! 30,-8! 13,-8! 13.5,-3", &GOLD, 2);
    ink_line(cr, shin, "-12,-33 8,-31|-10,-45 8,-43", SCARF.base, 2.6);
    ink_end(cr);
    ink_part(cr, shin, "1,-21! 11.5,-17! 10.5,-34 8.5,-50! 3,-53! 0,-37", &GOLD, 3);
}

void limbs_draw_leg(cairo_t *cr, const Limb *leg) {
    Frame thigh = rig_upper(leg, THIGH), shin = rig_lower(leg, SHIN);
    draw_boot(cr, shin, frame_at(leg->end, leg->foot_up));
    ink_trace(cr, thigh, "-13,5 0,13 13,5 16.5,-16 15,-38 11,-57 0,-66 -13,-57 -18,-40 -17,-16");
    ink_trace(cr, shin, "-13,3 0,11 11,3 14,-10 14,-17! 8,-23! 0,-22! -10,-26! -17,-18! -16,-8");
    ink_begin(cr, &LINEN, 8);
    ink_fill(cr, thigh,
             "10,-10! 2,-28 -12,-42! -1,-25|13,-30! 5,-44 -10,-54! 3,-41|"
             "-14,-55! -5,-55 4,-59! -5,-52",
             LINEN.shade);
    ink_fill(cr, shin, "7,-4! 6,-14 2,-23! 3,-14|-5,-5! -4,-14 -6,-25! -8,-14", LINEN.shade);
    ink_line(cr, shin, "1,-22 3,-15|-8,-25 -9,-17", INK_OUTLINE, 0.9);
    ink_end(cr);
}

static void draw_bracer(cairo_t *cr, Frame forearm) {
    ink_trace(cr, forearm, "-9,-11! 0,-12 10,-9! 8,-22 6.5,-35! -6.5,-35! -7.5,-22");
    ink_begin(cr, &LINEN, 4);
    ink_line(cr, forearm, "-9,-18 10,-14|-9,-20 9,-23|-8,-28 8,-24", LINEN.shade, 1.1);
    ink_end(cr);
    ink_part(cr, forearm, "-7.5,-29! 7.5,-29! 7.5,-35! -7.5,-35!", &SCARF, 2);
}

static void draw_gauntlet_cuff(cairo_t *cr, Frame forearm) {
    ink_trace(cr, forearm, "-16,6! -6,-4! 4,-6 14.5,-3! 15,-17 11,-33! -11,-33! -15,-16");
    ink_begin(cr, &GOLD, 8);
    ink_line(cr, forearm, "-16,-6! -5,-11! 4,-12 15,-9", GOLD.light, 1.5);
    ink_line(cr, forearm, "-15,-29 15,-29", LEATHER.shade, 5);
    ink_end(cr);
    ink_stud(cr, frame_point(forearm, 0, -19), 4, &SCARF);
}

static void draw_forearm_gear(cairo_t *cr, const Rig *rig, Frame forearm) {
    if (rig->gear == GEAR_GAUNTLETS)
        draw_gauntlet_cuff(cr, forearm);
    else
        draw_bracer(cr, forearm);
}

void limbs_draw_arm(cairo_t *cr, const Rig *rig, const Limb *arm) {
    Frame upper = rig_upper(arm, UPPER_ARM), forearm = rig_lower(arm, FOREARM);
    ink_trace(cr, upper,
              "-10,3 0,10.5 10,3 10.5,-7 8.5,-13! 11,-22 7,-34 5,-41 -5,-41 -7.5,-32 -10.5,-19 "
              "-9.5,-11! -11,-4");
    ink_trace(cr, forearm, FOREARM_SHAPE);
    ink_begin(cr, &SKIN, 5);
    ink_fill(cr, upper, "9,-12! 2,-17 -6,-12! 2,-14.5|0,-17! 1,-27 5,-35! -1.2,-28", SKIN.shade);
    ink_line(cr, upper, "8.5,-13 4,-15.5", INK_OUTLINE, 0.9);
    ink_end(cr);
    draw_forearm_gear(cr, rig, forearm);
}

void limbs_draw_forearm(cairo_t *cr, const Rig *rig, const Limb *arm) {
    Frame forearm = rig_lower(arm, FOREARM);
    ink_part(cr, forearm, FOREARM_SHAPE, &SKIN, 5);
    draw_forearm_gear(cr, rig, forearm);
}

static void draw_fist(cairo_t *cr, Frame hand, const Material *glove, const Material *fingers) {
    ink_trace(cr, hand, "-6,7! 6,7! 8.5,1 8.5,-6 5.5,-9 -5,-9.5 -8.5,-6.5 -8.5,1");
    ink_begin(cr, glove, 3);
    ink_part(cr, hand, "-10,-1.5! 0,-3 10,-1.5! 10,-12! -10,-12!", fingers, 2);
    ink_line(cr, hand, "-4,-3.5 -4,-10|0,-4 0,-10|4,-3.5 4,-10", fingers->shade, 1);
    ink_end(cr);
    ink_part(cr, hand, "5,5 9.5,3 10.5,-3 7,-5.5 5,-1", fingers, 1.5);
}

static void draw_open_hand(cairo_t *cr, Frame hand, const Material *glove,
                           const Material *fingers) {
    ink_part(cr, hand,
             "-6,2! 6,4! 11,0 13.5,-7! 10,-6.5 7,-2! 7,-10 8.5,-16! 5,-15 3,-9! 3.5,-18! 0,-17 "
             "-1,-9! -1,-17! -4.5,-15 -4.5,-8! -6,-14! -8,-9",
             fingers, 1.5);
    ink_part(cr, hand, "-6,7! 6,7! 7.5,-3! 0,-5 -7.5,-3!", glove, 3);
}

void limbs_draw_hand(cairo_t *cr, const Rig *rig, const Limb *arm) {
    bool gauntlet = rig->gear == GEAR_GAUNTLETS, armed = rig->gear != GEAR_NONE && !gauntlet;
    bool holding = armed && (arm == &rig->near || rig->pose->both != 0);
    double size = gauntlet ? 1.7 : 1;
    Frame hand = frame_scaled(frame_at(arm->end, vec_heading(arm->end, arm->joint)), size, size);
    const Material *glove = gauntlet ? &IRON : &LEATHER, *fingers = gauntlet ? &GOLD : &SKIN;
    if (rig->pose->open != 0 && !holding)
        draw_open_hand(cr, hand, glove, fingers);
    else
        draw_fist(cr, hand, glove, fingers);
}

void limbs_draw_shoulder_plate(cairo_t *cr, const Rig *rig) {
    double arm_up = vec_heading(rig->near.joint, rig->near.root);
    double swing = clamp(remainder(arm_up - rig->torso.up, 360), -80, 90);
    Frame plate = frame_at(rig->near.root, rig->torso.up + swing * 0.6);
    ink_trace(cr, plate, "-13,0! 12,0! 12.5,-11! 1,-17! -14,-11!");
    ink_begin(cr, &STEEL, 4);
    ink_line(cr, plate, "12.5,-11! 1,-17! -14,-11!", GOLD.base, 4);
    ink_end(cr);
    ink_trace(cr, plate, "-21,12! -9,10.5 3,11 11,6 14.5,-3! 1,-9! -15,-2! -16,5");
    ink_begin(cr, &STEEL, 3);
    ink_fill(cr, plate, "-21,12! -7,6 -1,0 1,-9! -22,-4!", STEEL.shade);
    ink_line(cr, plate, "14.5,-3! 1,-9! -15,-2! -16,5 -21,12", GOLD.base, 5);
    ink_end(cr);
}
