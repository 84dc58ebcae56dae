#include "assets/baker/sprites/head.h"

static void draw_eyes(cairo_t *cr, Frame head, Face face) {
    if (face == FACE_HURT || face == FACE_OUT) {
        ink_line(cr, head,
                 face == FACE_HURT ? "1,2 8,-1! 1.5,-2|15,1.5 12,-1! 14.5,-2"
                                   : "1,-0.5 4.5,-2 8,-1|12,-1 14.5,-1.5",
                 INK_OUTLINE, 1.4);
        return;
    }
    ink_fill(cr, head, "0,2! 8.5,0! 7.5,-3! 2,-2.6|11.8,0! 15,1.5! 14.5,-2.6! 12,-2.8!", 0xffffff);
    ink_fill(cr, head, "4.6,1! 7.6,0! 7.4,-3! 4.8,-3!|13,0.6! 15,1! 14.6,-2.6! 13,-2.7!", 0x4a2208);
    ink_line(cr, head, "-0.5,2 4,1.4 8.8,-0.3|11.8,-0.2 15.5,1.8", INK_OUTLINE, 1.6);
    ink_line(cr, head, "1,5.2 9.5,1.8", INK_OUTLINE, 1.1);
}

static void draw_face(cairo_t *cr, Frame head, Face face) {
    ink_trace(cr, head, "-12,8 -4,16 9,15 14.5,7 14.8,-1 14.6,-7 12,-13 8,-17.5! -2,-14 -10,-6");
    ink_begin(cr, &SKIN, 3.5);
    draw_eyes(cr, head, face);
    ink_end(cr);
    ink_trace(cr, head, "-9,-5! 0,-6 7,-5 12,-2.6! 17,-6! 14.5,-12 9,-19! -2,-16 -10,-10");
    ink_begin(cr, &NAVY, 4);
    ink_line(cr, head, "12,-3 13,-8 9.5,-17", NAVY.light, 0.9);
    ink_end(cr);
    ink_part(cr, head, "-9.5,2 -5.5,2 -4.5,-3 -6,-6.5 -9.5,-3", &SKIN, 2);
}

static void draw_hair(cairo_t *cr, Frame head, double sway) {
    Frame crown = head;
    crown.curl = sway;
    ink_trace(cr, crown,
              "-10,-8! -19,-9! -15,-3! -26,1! -17,7! -23,11 -29,19! -21,18 -14,17! -17,22 -18,30! "
              "-10,25 -4,21! -3,25 -3,31! 4,25 8,20! 13,21 20,19! 15,14! 14,7! -4,6! -8,2!");
    ink_begin(cr, &HAIR, 5);
    ink_fill(cr, crown, "-14,17! -6,13 0,12! -7,16|-4,21! 1,16 6,14! 1,19|-17,7! -8,8! -12,10",
             HAIR.shade);
    ink_end(cr);
    ink_part(cr, head, "-13,6! -13,11! 2,12 15,11! 15.3,6! 2,6.8", &SCARF, 1.5);
    ink_trace(cr, head,
              "-6,14! 2,19 12,19 19,13 21,3! 16,9! 14,7 11,2! 9,10! 7,12! 2,10 -2,4! -2.5,-4! "
              "-6,3");
    ink_begin(cr, &HAIR, 2.5);
    ink_end(cr);
}

void head_draw(cairo_t *cr, const Rig *rig) {
    Frame neck = frame_moved(rig->torso, 1, 68);
    neck.curl = 0;
    neck.up = heading_lerp(neck.up, rig->head.up, 0.35);
    ink_trace(cr, neck, "-17,2 -16,11 -4,13 13,10 19,3 15,-6 5,-11 -9,-6");
    ink_begin(cr, &SCARF, 4);
    ink_line(cr, neck, "-16,7 -4,0 8,-2 18,3|-12,-1 -2,-5 9,-7", SCARF.shade, 1.5);
    ink_end(cr);
    draw_face(cr, rig->head, (Face)rig->pose->face);
    draw_hair(cr, rig->head, rig->pose->gust * 0.3 + sin(rig->phase) * 0.12);
}
