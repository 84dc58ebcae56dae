#include "assets/baker/sprites/effects.h"

#include "assets/baker/sprites/gear.h"

enum { WHITE = 0xffffff, ARC_STEPS = 28, BODY_FRONT = 20 };

typedef struct {
    cairo_t *cr;
    const Rig *rig;
    const GearTraits *traits;
    Vec pivot, base, tip; // the strike turns about `pivot` and runs from `base` to `tip`
    Box box;
} Stroke;

// An elliptical path that ends at a strike's tip.
typedef struct {
    Frame plane;
    double radius, end, sweep;
    Vec tip;
    double inward; // the heading from the tip down the weapon
} Arc;

static void cover(Box *box, Vec point, double radius) {
    *box = (Box){fmin(box->left, point.x - radius), fmin(box->bottom, point.y - radius),
                 fmax(box->right, point.x + radius), fmax(box->top, point.y + radius)};
}

static void fill(cairo_t *cr, uint32_t rgb, double alpha) {
    ink_colour(cr, rgb, alpha);
    cairo_fill(cr);
}

// Scatter in [0, 1) that is the same on every bake.
static double scatter(double seed) {
    double value = sin(seed * 12.9898) * 437.585;
    return value - floor(value);
}

static void aim_along(Stroke *stroke, Vec pivot, Vec base, Vec end, double overhang) {
    stroke->pivot = pivot;
    stroke->base = base;
    stroke->tip = vec_step(end, vec_heading(base, end), overhang);
}

static void find_strike(Stroke *stroke) {
    const Rig *rig = stroke->rig;
    const GearTraits *traits = stroke->traits;
    Vec hand = rig->near.end, hip = rig->torso.origin;
    switch ((Strike)rig->pose->strike) {
    case STRIKE_WEAPON:
        aim_along(stroke, rig->chest, hand, frame_point(rig->weapon, 0, traits->tip), 0);
        break;
    case STRIKE_BUTT:
        aim_along(stroke, rig->chest, hand, frame_point(rig->weapon, 0, traits->butt), 0);
        break;
    case STRIKE_NEAR:
        aim_along(stroke, rig->chest, rig->near.joint, hand, 24);
        break;
    case STRIKE_FAR:
        aim_along(stroke, rig->chest, rig->far.joint, rig->far.end, 24);
        break;
    case STRIKE_REAR:
        aim_along(stroke, hip, rig->rear.joint, rig->rear.end, 24);
        break;
    case STRIKE_LEAD:
        aim_along(stroke, hip, rig->lead.joint, rig->lead.end, 24);
        break;
    case STRIKE_ELBOW:
        aim_along(stroke, rig->chest, rig->far.root, rig->far.joint, 34);
        break;
    case STRIKE_KNEE:
        aim_along(stroke, hip, rig->rear.root, rig->rear.joint, 32);
        break;
    }
}

static Vec on_ellipse(const Arc *arc, double angle, double depth) {
    Vec point = vec_step((Vec){0, 0}, angle, arc->radius - depth);
    return frame_point(arc->plane, point.x, point.y);
}

// `s` runs from the tail to the tip, and `depth` inwards. The head lies along the weapon.
static Vec arc_point(const Arc *arc, double s, double depth) {
    Vec point = on_ellipse(arc, arc->end + arc->sweep * (1 - s), depth + (1 - s) * (1 - s) * 16);
    Vec error = vec_sub(vec_step(arc->tip, arc->inward, depth), on_ellipse(arc, arc->end, depth));
    return vec_lerp(point, vec_add(point, error), s * s * s);
}

static Arc arc_to(Vec pivot, Vec base, Vec tip, double sweep, double flatness) {
    // The tip has just passed the ellipse's far end, where the curve shows best.
    double end = -copysign(20, sweep);
    Vec unit = {cos(radians(end)), sin(radians(end)) * flatness};
    double tilt = vec_heading(pivot, tip) - vec_heading((Vec){0, 0}, unit);
    return (Arc){.plane = frame_scaled(frame_at(pivot, 90 + tilt), 1, flatness),
                 .radius = vec_distance(pivot, tip) / hypot(unit.x, unit.y),
                 .end = end,
                 .sweep = sweep,
                 .tip = tip,
                 .inward = vec_heading(tip, base)};
}

// A band that starts as a point at `from`, and ends blunt or, if `pointed`, as a point
// just short of the tip.
static void trace_band(cairo_t *cr, const Arc *arc, double from, double depth, double width,
                       bool pointed) {
    double to = pointed ? 0.84 : 1;
    for (int i = -ARC_STEPS; i <= ARC_STEPS; i++) {
        double t = 1 - fabs((double)i / ARC_STEPS);
        double swell = pointed ? sin(t * t * M_PI) : pow(t, 1.7);
        if (i == 0) {
            Vec outer = arc_point(arc, to, depth);
            cairo_line_to(cr, outer.x, outer.y);
        }
        Vec point = arc_point(arc, lerp(from, to, t), depth + (i >= 0 ? width * swell : 0));
        cairo_line_to(cr, point.x, point.y);
    }
    cairo_close_path(cr);
    cairo_new_sub_path(cr);
}

static void draw_arc(Stroke *stroke, const Arc *arc, double width) {
    cairo_t *cr = stroke->cr;
    const GearTraits *traits = stroke->traits;
    if (stroke->rig->pose->fade != 0) {
        trace_band(cr, arc, -0.2, 0, width * 0.08, true);
        trace_band(cr, arc, 0.1, width * 0.2, width * 0.04, true);
        trace_band(cr, arc, 0.35, width * 0.4, width * 0.03, true);
        fill(cr, traits->bright, 0.9);
        return;
    }
    trace_band(cr, arc, 0, -5, width * 0.72, false);
    for (int i = 0; i < 3; i++)
        trace_band(cr, arc, 0.2 + 0.17 * i, width * (0.32 + 0.19 * i), width * 0.26, false);
    fill(cr, traits->deep, 0.9);
    trace_band(cr, arc, 0.05, -3, width * 0.52, false);
    trace_band(cr, arc, 0.5, width * 0.42, width * 0.26, false);
    fill(cr, traits->bright, 1);
    trace_band(cr, arc, 0.12, -1.5, width * 0.3, false);
    fill(cr, WHITE, 1);
    // The thin tail does not hit.
    for (int i = ARC_STEPS * 2 / 5; i <= ARC_STEPS; i++)
        cover(&stroke->box, arc_point(arc, (double)i / ARC_STEPS, 0), 4);
}

static void draw_twirl(Stroke *stroke) {
    const Rig *rig = stroke->rig;
    Vec butt = frame_point(rig->weapon, 0, stroke->traits->butt);
    Vec centre = vec_lerp(butt, stroke->tip, 0.5), ends[] = {butt, stroke->tip};
    for (int i = 0; i < 2; i++) {
        Arc arc = arc_to(centre, centre, ends[i], rig->pose->twirl, 1);
        draw_arc(stroke, &arc, 56);
    }
}

// One shape in the effect's three colours, each smaller than the last.
static void draw_flare(const Stroke *stroke, Frame frame, const char *shape) {
    ink_trace(stroke->cr, frame, shape);
    fill(stroke->cr, stroke->traits->deep, 0.9);
    ink_fill(stroke->cr, frame_scaled(frame, 0.68, 0.8), shape, stroke->traits->bright);
    ink_fill(stroke->cr, frame_scaled(frame, 0.36, 0.58), shape, WHITE);
}

static void draw_stab(Stroke *stroke) {
    const Pose *pose = stroke->rig->pose;
    double heading = vec_heading(stroke->base, stroke->tip);
    double girth = fmin(stroke->traits->girth, 20) + 15 + pose->glow * 8;
    Vec point = vec_step(stroke->tip, heading, 14);
    Frame frame = frame_scaled(frame_at(point, heading), girth / 20, pose->stab / 100);
    draw_flare(stroke, frame,
               "0,0! 11,-13 20,-44! 12,-35! 14,-74! 7,-56! 0,-100! -7,-56! -14,-80! -12,-35! "
               "-20,-48! -11,-13");
    ink_fill(stroke->cr, frame,
             "18,-50! 19,-70! 15,-112! 17.4,-70!|-18,-56! -17.4,-76! -15,-118! -19,-76!",
             stroke->traits->bright);
    cover(&stroke->box, point, 0);
    cover(&stroke->box, vec_step(point, heading, -girth), girth);
}

static void draw_rocks(cairo_t *cr, Vec centre, double size, double seed) {
    for (int i = 0; i < 6; i++) {
        Vec at = vec_step(centre, 28 + i * 25, size * (0.55 + 0.4 * scatter(seed + i)));
        double scale = 0.6 + scatter(seed + i * 3) * 0.8;
        ink_part(cr, frame_scaled(frame_at(at, (seed + i) * 70), scale, scale),
                 "-5,2! 0,6! 6,2! 4,-4! -3,-5!", &IRON, 3);
    }
}

static void draw_shock(Stroke *stroke) {
    const Rig *rig = stroke->rig;
    double size = rig->pose->shock;
    Vec centre = {vec_step(stroke->tip, rig->weapon.up, -stroke->traits->girth * 0.6).x, -2};
    if (rig->pose->fade == 0) {
        draw_flare(stroke, frame_scaled(frame_at(centre, 90), size / 120, size / 100),
                   "-100,0! -60,10! -92,42! -46,30! -58,78! -26,48! -14,100! 2,54! 26,94! 30,44! "
                   "70,72! 50,28! 98,36! 62,10! 100,0!");
        cover(&stroke->box, (Vec){centre.x - size * 0.75, 0}, 0);
        cover(&stroke->box, (Vec){centre.x + size * 0.75, size * 0.9}, 0);
    }
    draw_rocks(stroke->cr, centre, size * 0.9, size);
}

static void draw_cuts(Stroke *stroke) {
    for (int i = 0; i < 4; i++) {
        double seed = stroke->rig->pose->cuts * 7 + i;
        Vec centre = {90 + i * 28 + scatter(seed) * 20, 75 + scatter(seed + 0.3) * 110};
        Frame frame = frame_at(centre, seed * 47);
        frame.curl = 0.22;
        draw_flare(stroke, frame, "0,100! 5.5,0 0,-100! -5.5,0");
        cover(&stroke->box, centre, 70);
    }
}

static void draw_glow(const Stroke *stroke) {
    const Rig *rig = stroke->rig;
    double size = stroke->traits->girth + 12 + rig->pose->glow * 7;
    Vec centre = vec_lerp(stroke->tip, stroke->base,
                          stroke->traits->girth * 0.7 / vec_distance(stroke->base, stroke->tip));
    Knot rays[24];
    for (int layer = 0; layer < 2; layer++) {
        for (int i = 0; i < 24; i++) {
            double reach = i % 2 ? 0.68 : 0.85 + 0.3 * scatter(i + rig->phase);
            rays[i] =
                (Knot){vec_step(centre, i * 15 + rig->phase * 20, size * reach * (1 - 0.2 * layer)),
                       i % 2 == 0};
        }
        ink_curve(stroke->cr, rays, 24, true);
        fill(stroke->cr, layer ? stroke->traits->bright : stroke->traits->deep, 0.9);
    }
}

static void draw_rush(const Stroke *stroke) {
    const Rig *rig = stroke->rig;
    for (int i = 0; i < 7; i++) {
        Frame line = frame_at(rig->torso.origin, rig->pose->wind);
        line = frame_moved(line, -48 + i * 20, 20 + 30 * scatter(i + rig->phase));
        ink_trace(stroke->cr, frame_scaled(line, 1, rig->pose->rush / 100),
                  "0,-30! 1.8,0! 0,70! -1.8,0!");
    }
    fill(stroke->cr, stroke->traits->bright, 0.7);
}

Box effects_draw(cairo_t *cr, const Rig *rig) {
    const Pose *pose = rig->pose;
    Stroke stroke = {.cr = cr, .rig = rig, .traits = gear_traits(rig->gear)};
    find_strike(&stroke);
    bool weapon = (Strike)pose->strike == STRIKE_WEAPON;
    double girth = weapon ? stroke.traits->girth : 20;
    stroke.box = (Box){BODY_FRONT, stroke.base.y, BODY_FRONT, stroke.base.y};
    cover(&stroke.box, stroke.base, 12);
    cover(&stroke.box, vec_step(stroke.tip, vec_heading(stroke.tip, stroke.base), girth * 0.8),
          girth);
    if (pose->rush != 0)
        draw_rush(&stroke);
    if (pose->sweep != 0) {
        Arc arc = arc_to(stroke.pivot, stroke.base, stroke.tip, pose->sweep, pose->flatness);
        draw_arc(&stroke, &arc, stroke.traits->smear * (1 + pose->glow * 0.12));
    }
    if (pose->twirl != 0)
        draw_twirl(&stroke);
    if (pose->stab != 0)
        draw_stab(&stroke);
    else if (pose->glow > 0 && pose->sweep == 0)
        draw_glow(&stroke);
    if (pose->shock != 0)
        draw_shock(&stroke);
    if (pose->cuts != 0)
        draw_cuts(&stroke);
    if (pose->air == 0)
        stroke.box.bottom = fmax(stroke.box.bottom, 0);
    return stroke.box;
}

static void draw_javelin(const Stroke *stroke, double phase) {
    Frame frame = frame_at((Vec){85, 0}, 0);
    draw_flare(stroke, frame_scaled(frame, 1 + 0.12 * sin(phase), 1),
               "0,0! 7,-18 14,-50! 6,-42! 5,-110! 11,-140! 3,-132! 0,-170! -3,-132! -11,-140! "
               "-5,-110! -6,-42! -14,-50! -7,-18");
    for (int i = 0; i < 4; i++) {
        double along = 40 + fmod(i * 30 + phase / (2 * M_PI) * 60, 120);
        ink_trace(stroke->cr, frame_moved(frame, i % 2 ? 12 : -12, -along),
                  "0,12! 1.8,4! 0,-14! -1.8,4!");
    }
    fill(stroke->cr, stroke->traits->bright, 1);
}

static void draw_wave(const Stroke *stroke, double phase) {
    for (int i = 0; i < 4; i++) {
        double height = 0.55 + 0.23 * i + 0.12 * sin(phase + i * 2);
        Frame flame = frame_scaled(frame_at((Vec){-36 + i * 22, 0}, 82), 1, height);
        flame.curl = 0.32 + 0.14 * cos(phase + i);
        draw_flare(stroke, flame, "-22,0! -22,30 -24,58! -12,46! -9,74 -4,100! 10,70 22,38 20,0!");
    }
    for (int i = 0; i < 4; i++) {
        double height = 0.45 + 0.17 * i + 0.14 * sin(phase + i * 1.7);
        Frame rock = frame_scaled(frame_at((Vec){-42 + i * 26, 2}, 84), 0.9, height);
        ink_trace(stroke->cr, rock, "-16,-2! -9,30! -2,38! 8,64! 14,30! 17,2!");
        ink_begin(stroke->cr, &IRON, 7);
        ink_line(stroke->cr, rock, "0,0 4,14! -1,24! 5,40", stroke->traits->bright, 1.8);
        ink_end(stroke->cr);
    }
    draw_rocks(stroke->cr, (Vec){0, 56}, 62, phase);
}

void effects_draw_prop(cairo_t *cr, const Rig *rig) {
    Stroke stroke = {.cr = cr, .rig = rig, .traits = gear_traits(rig->gear)};
    if ((Prop)rig->pose->prop == PROP_JAVELIN)
        draw_javelin(&stroke, radians(rig->pose->phase));
    else
        draw_wave(&stroke, radians(rig->pose->phase));
}
