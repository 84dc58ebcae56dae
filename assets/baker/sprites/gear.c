#include "assets/baker/sprites/gear.h"

static const Material HOT = {0xffffff, 0xffe27a, 0xff9a30};
static const Material JADE = {0xffffff, 0xa8ffd8, 0x35d69c};

const GearTraits *gear_traits(Gear gear) {
    static const GearTraits TRAITS[] = {
        [GEAR_NONE] = {0, 0, 12, 48, 0xfff0c8, 0xffc878},
        [GEAR_SWORD] = {120, -28, 10, 86, 0xffe38a, 0xff8a2e},
        [GEAR_HAMMER] = {140, -36, 42, 84, 0xffc24a, 0xff6a1e},
        [GEAR_SPEAR] = {236, -30, 14, 84, 0x9cffd6, 0x2fd9a0},
        [GEAR_GAUNTLETS] = {0, 0, 18, 60, 0xffd060, 0xff7a26},
    };
    return &TRAITS[gear];
}

static void draw_sword(cairo_t *cr, Frame frame, double glow) {
    ink_trace(cr, frame, "-3.4,10! 3.4,10! 3.6,-26! -3.6,-26!");
    ink_begin(cr, &SCARF, 2);
    ink_line(cr, frame, "-4,-8 4,-12|-4,-14 4,-18|-4,-20 4,-24", INK_OUTLINE, 1);
    ink_end(cr);
    ink_stud(cr, frame_point(frame, 0, -27), 4, &GOLD);
    ink_trace(cr, frame, "-4.5,12! -3,48 -4,86 -9,121! 2,110 6.8,90 7.8,50 5.5,12!");
    ink_begin(cr, glow > 0.5 ? &HOT : &STEEL, 1.5);
    ink_fill(cr, frame, "-6,12! -6,86! -9,121! -2,101 0.8,82 1.4,50 0,12!",
             glow > 0.5 ? HOT.shade : STEEL.shade);
    ink_part(cr, frame, "-7,12! -7,21! 0,25! 8,20! 8,12!", &GOLD, 2);
    ink_end(cr);
    ink_part(cr, frame, "-13,17! -6,14 6,14 13,17! 11,10 0,8 -11,10", &GOLD, 2);
}

static void draw_hammer(cairo_t *cr, Frame frame, double glow) {
    ink_trace(cr, frame, "-4,96! 4,96! 4,-30! -4,-30!");
    ink_begin(cr, &WOOD, 3);
    ink_line(cr, frame, "-5,-22 5,-18|-5,-14 5,-10|-5,14 5,18|-5,22 5,26|-5,46 5,50|-5,54 5,58",
             SCARF.base, 3.5);
    ink_end(cr);
    ink_part(cr, frame, "-5,-26! 5,-26! 8,-33! 0,-41! -8,-33!", &GOLD, 3);
    ink_part(cr, frame, "-10,92! 10,92! 5,74! -5,74!", &GOLD, 3);

    // The head keeps its bulk when the haft is foreshortened.
    Frame head = frame_moved(frame, 0, 112);
    head.height = 1;
    ink_part(cr, head, "-8,20! 0,35! 8,20!", &GOLD, 3);
    ink_trace(cr, head, "-33,24! -14,20! 14,20! 33,24! 33,-24! 14,-20! -14,-20! -33,-24!");
    ink_begin(cr, &IRON, 9);
    ink_line(cr, head,
             "-30,9 -22,9! -18,3! -10,3|30,-9 22,-9! 18,-3! 10,-3|"
             "-30,-9 -22,-9! -18,-3! -10,-3|30,9 22,9! 18,3! 10,3",
             glow > 0 ? HOT.base : IRON.shade, 2 + glow);
    ink_end(cr);
    for (int side = -1; side <= 1; side += 2) {
        Frame face = frame_scaled(head, side, 1);
        ink_part(cr, face, "33,27! 41,25! 45,18! 45,-18! 41,-25! 33,-27!",
                 glow > 1.5 ? &HOT : &STEEL, 5);
        ink_part(cr, face, "28,28! 34,29! 34,-29! 28,-28!", &GOLD, 2.5);
    }
    ink_part(cr, head, "0,19! 14,0! 0,-19! -14,0!", &GOLD, 3);
    ink_stud(cr, head.origin, 6 + glow, glow > 0 ? &HOT : &SCARF);
}

static void draw_spear(cairo_t *cr, const Rig *rig) {
    Frame frame = rig->weapon;
    ink_trace(cr, frame, "-3,186! 3,186! 3,-22! -3,-22!");
    ink_begin(cr, &WOOD, 2.4);
    ink_line(cr, frame, "-4,150 4,150|-4,158 4,158|-4,90 4,90|-4,-12 4,-12", GOLD.base, 3.5);
    ink_end(cr);
    ink_part(cr, frame, "-4.5,-18! 4.5,-18! 4,-26! 0,-35! -4,-26!", &GOLD, 2);

    Vec collar = frame_point(frame, 0, 178);
    double hang = heading_lerp(frame.up + 180, rig->pose->wind + 35, 0.6);
    Frame tassel = frame_at(collar, hang + 180);
    tassel.curl = sin(rig->phase) * 0.8;
    ink_part(cr, tassel, "0,3 7,-6 10,-22! 5,-17! 1,-33! -3,-19! -9,-26! -7,-7", &SCARF, 4);

    const Material *metal = rig->pose->glow > 0.5 ? &JADE : &STEEL;
    ink_trace(cr, frame, "-4,184! -10,197! -6,214 0,238! 6,214 10,197! 4,184!");
    ink_begin(cr, metal, 1.5);
    ink_fill(cr, frame, "0,184! -12,184! -12,238! 0,238!", metal->shade);
    ink_end(cr);
    ink_part(cr, frame, "-4,174! -7,181 -15,191! -6,187! 0,191! 6,187! 15,191! 7,181 4,174!", &GOLD,
             2);
}

void gear_draw(cairo_t *cr, const Rig *rig) {
    // The edge leads, so a rising cut turns the blade over.
    if (rig->gear == GEAR_SWORD)
        draw_sword(cr, frame_scaled(rig->weapon, rig->pose->sweep < 0 ? -1 : 1, 1),
                   rig->pose->glow);
    else if (rig->gear == GEAR_HAMMER)
        draw_hammer(cr, rig->weapon, rig->pose->glow);
    else if (rig->gear == GEAR_SPEAR)
        draw_spear(cr, rig);
}
