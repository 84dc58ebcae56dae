#include "assets/baker/sprites/head.h"

static void draw_eyes(cairo_t *cr, Frame head, Face face) {
    if (face == FACE_HURT || face == FACE_OUT) {
        ink_line(cr, head,
                 face == FACE_HURT ? "0,3 8,-0.5! 0.5,-2|15,2 12,-0.5! 14.5,-2"
                                   : "0,0.5 4,-1.5 8,-0.5|12,-0.5 14.5,-1",
                 INK_OUTLINE, 1.6);
        return;
    }
    ink_fill(cr, head, "-1.5,3.6! 9,0! 8,-3.2! 1,-2.6|11.6,0! 15,2.6! 14.6,-3! 12,-3!", 0xffffff);
    ink_fill(cr, head,
             face == FACE_SHOUT ? "5,0.6! 7,0! 7,-2! 5,-2!|13.4,0.6! 15,1! 15,-2! 13.4,-2!"
                                : "4,2! 7.6,0! 7.4,-3! 4.4,-3!|13,1! 15,2! 14.6,-3! 13,-3!",
             0x3a1c0a);
    ink_fill(cr, head,
             "-3.5,5.6! 4,3.8 10,0.6! 9.4,-1.2! 4,1.4 -1.5,2.6!|11.2,0.6! 16,4.4! 16,2! 11.6,-1!",
             INK_OUTLINE);
}

static void draw_face(cairo_t *cr, Frame head, Face face) {
    ink_trace(cr, head, "-12,8 -4,16 9,15 14.5,7 14.8,-1 14.6,-7 12,-13 8,-17.5! -2,-14 -10,-6");
    ink_begin(cr, &SKIN, 3.5);
    draw_eyes(cr, head, face);
    ink_end(cr);
    ink_trace(cr, head, "-9,-4! 0,-6 7,-5.4 12,-3.4! 16.6,-6.6! 14,-13 9,-19! -2,-15.5 -10,-9");
    ink_begin(cr, &NAVY, 4);
    ink_line(cr, head, "12,-4 13,-8 9.5,-17", NAVY.light, 0.9);
    ink_end(cr);
}

static void draw_hair(cairo_t *cr, Frame head, double sway) {
    ink_part(cr, head, "-14,9! -2,9! -3.6,1 -3,-7! -8,-1! -11,-8! -14,-5! -21,-6! -17,0! -25,4!",
             &HAIR, 3);
    ink_part(cr, head, "-15,7! -14,13! 2,14 15,13! 15.4,7! 2,7.6", &SCARF, 1.5);
    Frame crown = frame_moved(head, 0, 10);
    crown.curl = sway;
    ink_trace(cr, crown,
              "-14,1! -27,5! -18,8! -23,12 -28,18! -19,16 -12,14! -14,18 -15,23! -6,20 0,15! "
              "1,18 1,22! 8,17 11,12! 17,10 23,4! 18,3.5! 20,-2 19,-8! 16,-2 12,2! 10.5,-1 11,-5! "
              "6,-1 4,3! -5,2.6");
    ink_begin(cr, &HAIR, 3.5);
    ink_fill(cr, crown, "-12,14! -4,10 3,5! -6,8|0,15! 5,11 9,5! 3,10|-18,8! -8,3! -14,4",
             HAIR.shade);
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
