#include "assets/baker/sprites/cloth.h"

enum { LINKS = 12 };

typedef struct {
    Vec root;
    double leave, stream; // headings at the root and once the wind has it
    double length, ripple, phase;
    double widths[3]; // at the root, middle and end
    bool forked;
} Ribbon;

static double ribbon_width(const Ribbon *ribbon, double s) {
    const double *widths = ribbon->widths;
    double width = s < 0.4 ? lerp(widths[0], widths[1], sin(s / 0.4 * M_PI / 2))
                           : lerp(widths[1], widths[2], (s - 0.4) / 0.6);
    // Flat cloth narrows where it turns edge on.
    return ribbon->forked ? width * (0.8 + 0.25 * cos(s * 9 - ribbon->phase)) : width;
}

static void draw_ribbon(cairo_t *cr, const Rig *rig, Ribbon ribbon, const Material *material) {
    Knot edge[2 * LINKS + 3], crease[LINKS + 1];
    Vec at = ribbon.root;
    for (int i = 0; i <= LINKS; i++) {
        double s = (double)i / LINKS, half = ribbon_width(&ribbon, s) / 2;
        double heading = heading_lerp(ribbon.leave, ribbon.stream, fmin(s * 2.5, 1)) +
                         ribbon.ripple * (0.3 + s) * sin(s * 7.5 - ribbon.phase);
        if (at.y < rig->floor + half + 3 && sin(radians(heading)) < 0)
            heading = cos(radians(ribbon.stream)) > 0 ? 0 : 180;
        edge[i] = (Knot){vec_step(at, heading + 90, half), i == LINKS};
        edge[2 * LINKS + 2 - i] = (Knot){vec_step(at, heading - 90, half), i == LINKS};
        edge[LINKS + 1] = (Knot){vec_step(at, heading, ribbon.forked ? -7 : 2), true};
        crease[i] = (Knot){vec_step(at, heading + 90, half * 0.7 * sin(s * 6 + ribbon.phase)), 0};
        at = vec_step(at, heading, ribbon.length / LINKS);
    }
    ink_curve(cr, edge, 2 * LINKS + 3, true);
    ink_begin(cr, material, ribbon.widths[1] * 0.28);
    ink_curve(cr, crease, LINKS + 1, false);
    ink_colour(cr, material->shade, 1);
    cairo_set_line_width(cr, 1.2);
    cairo_stroke(cr);
    ink_end(cr);
}

// A panel that leaves the waist along `hang` and is swung towards the wind by `give`.
static Frame panel(const Rig *rig, double x, double hang, double give, double length) {
    const Pose *pose = rig->pose;
    double swing = remainder(pose->wind - hang, 360) * give * (0.25 + 0.75 * pose->gust);
    double flap = sin(rig->phase - 1) * (9 + 18 * pose->gust) * give;
    swing = clamp(swing, -80, 60);
    Frame frame = frame_at(frame_point(rig->torso, x, 10), hang + 180 + swing * 0.45 - flap * 0.3);
    frame.curl = -(swing * 0.8 + flap) / length;
    // Near the floor it fans out instead of sinking in.
    bool forward = x > 0 || pose->spin != 0;
    for (int i = 0; i < 60 && frame_point(frame, 0, -length * 0.9).y < rig->floor + 16; i++) {
        frame.up += forward ? 1.5 : -1.5;
        frame.curl += (forward ? -1.5 : 1.5) / length;
    }
    return frame;
}

static void draw_panel(cairo_t *cr, Frame frame, const Material *material) {
    ink_trace(cr, frame,
              "-10,2! 11,2! 15,-20 17,-42 15,-62! 3,-69 -8,-73 -21,-82! -20,-56 -16,-26");
    ink_begin(cr, material, 6);
    ink_fill(cr, frame, "-2,-6! -3,-36 -8,-66! -7,-36|6,-14! 9,-36 7,-58! 6,-36", material->shade);
    ink_line(cr, frame, "11,2 15,-20 17,-42 15,-62! 3,-69 -8,-73 -21,-82", GOLD.base, 6);
    ink_line(cr, frame, "13,-54 1,-61 -9,-65 -22,-73", material->light, 1.3);
    ink_end(cr);
}

void cloth_draw_trailing(cairo_t *cr, const Rig *rig) {
    const Pose *pose = rig->pose;
    double back = rig->torso.up - pose->bend + 90, ripple = 20 + 12 * pose->gust;
    draw_panel(cr, frame_scaled(panel(rig, -6, rig->torso.up + 160, 1, 88), 1.05, 1.12), &NAVY);
    Vec nape = frame_point(rig->torso, -9, 72);
    double leave = heading_lerp(back, pose->wind, 0.5);
    draw_ribbon(
        cr, rig,
        (Ribbon){nape, leave + 15, pose->wind + 17, 80, ripple, rig->phase + 2, {9, 13, 12}, true},
        &SCARF);
    draw_ribbon(cr, rig,
                (Ribbon){nape, leave, pose->wind, 104, ripple, rig->phase, {11, 17, 16}, true},
                &SCARF);
    Vec tie = frame_point(rig->head, -13, 11);
    draw_ribbon(cr, rig,
                (Ribbon){tie,
                         rig->head.up + 55,
                         pose->wind + 4,
                         66,
                         ripple * 0.8,
                         rig->phase + 1,
                         {7, 15, 0.5},
                         false},
                &HAIR);
}

static void draw_torso(cairo_t *cr, const Rig *rig) {
    Frame torso = rig->torso;
    ink_trace(cr, torso,
              "-15,5! -14.5,16 -20,34 -24,52 -19,66 -4,72 12,69 21,60 24,47 19,33 14,17 15,5!");
    ink_begin(cr, &COAT, 9);
    ink_fill(cr, torso, "-14,20! -5,24 2,32! -6,27.5|-19,36! -10,35 -3,40! -11,39", COAT.shade);

    // The open front slides out of sight as the shoulders turn, and the back's crest slides in.
    Frame front = frame_moved(torso, 8 + rig->pose->twist * 17, 0);
    ink_trace(cr, front, "-9,74! 11,74! 10,52 5,30 2,10! -2,10! -4,32 -8,52");
    ink_begin(cr, &NAVY, 4);
    ink_fill(cr, front, "-12,47! -5,43 2,46! 7,43.5 13,47! 7,40.5 2,42.5! -5,39.5", NAVY.shade);
    ink_line(cr, front, "2,60 2.5,46 0,26|-5,34 0.5,33 6,34", NAVY.shade, 1.2);
    ink_end(cr);
    const char *lapels = "-10,74 -9.5,52 -5.5,32 -3,10|12.5,74 11.5,52 6.5,30 3.5,10";
    ink_line(cr, front, lapels, INK_OUTLINE, 5);
    ink_line(cr, front, lapels, GOLD.base, 3.2);
    ink_fill(cr, frame_moved(torso, -37 + rig->pose->twist * 26, 42),
             "0,-11 -7,-5 -6,4! -3,0! -2,7 2,13! 3,5 7,-3", GOLD.base);
    ink_end(cr);
}

static void draw_sash(cairo_t *cr, const Rig *rig) {
    Frame torso = rig->torso;
    ink_trace(cr, torso, "-16.5,19! 0,16.5 16,18! 17.5,10 17,3! 0,1 -17.5,4! -18,11");
    ink_begin(cr, &SCARF, 4);
    ink_line(cr, torso, "-17,13 0,9 16,12|-17,8 -4,5.5", SCARF.shade, 1.2);
    ink_end(cr);
    Vec knot = frame_point(torso, 6 + rig->pose->twist * 10, 9);
    double hang = heading_lerp(275, rig->pose->wind, rig->pose->gust * 0.7);
    draw_ribbon(cr, rig, (Ribbon){knot, torso.up + 185, hang, 40, 12, rig->phase, {5, 9, 10}, true},
                &SCARF);
    ink_stud(cr, knot, 5, &GOLD);
}

void cloth_draw_coat(cairo_t *cr, const Rig *rig) {
    double down = rig->torso.up + 180;
    double lead = heading_lerp(down, vec_heading(rig->lead.root, rig->lead.joint), 0.8);
    double rear = heading_lerp(down, vec_heading(rig->rear.root, rig->rear.joint), 0.35);
    draw_panel(cr, frame_scaled(panel(rig, 11, lead + 4, 0.05, 42), -0.6, 0.55), &COAT);
    draw_panel(cr, frame_scaled(panel(rig, -8, rear - 12, 0.75, 74), 0.95, 0.95), &COAT);
    draw_torso(cr, rig);
    draw_sash(cr, rig);
}
