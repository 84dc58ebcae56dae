#include "assets/baker/sprites/cel.h"

#include "assets/baker/sprites/cloth.h"
#include "assets/baker/sprites/effects.h"
#include "assets/baker/sprites/gear.h"
#include "assets/baker/sprites/head.h"
#include "assets/baker/sprites/limbs.h"

enum { CANVAS_WIDTH = 760, CANVAS_HEIGHT = 640, ORIGIN_X = 320, ORIGIN_Y = 480, FLOOR_DEPTH = 4 };

static void clip_to_floor(cairo_t *cr) {
    cairo_rectangle(cr, -CANVAS_WIDTH, -FLOOR_DEPTH, 2 * CANVAS_WIDTH, CANVAS_HEIGHT);
    cairo_clip(cr);
}

// A weapon that breaks the floor is sunk into it.
static void draw_weapon(cairo_t *cr, const Rig *rig) {
    cairo_save(cr);
    if (rig->pose->shock != 0)
        clip_to_floor(cr);
    gear_draw(cr, rig);
    cairo_restore(cr);
}

static void draw_figure(cairo_t *cr, const Rig *rig) {
    const Pose *pose = rig->pose;
    bool far_in_front = pose->both != 0 && pose->behind == 0;
    cloth_draw_trailing(cr, rig);
    limbs_draw_arm(cr, rig, &rig->far);
    if (pose->behind != 0)
        draw_weapon(cr, rig);
    limbs_draw_hand(cr, rig, &rig->far);
    limbs_draw_leg(cr, &rig->lead);
    limbs_draw_leg(cr, &rig->rear);
    cloth_draw_coat(cr, rig);
    if (far_in_front && pose->twist < 0.5)
        limbs_draw_forearm(cr, rig, &rig->far);
    head_draw(cr, rig);
    if (pose->behind == 0)
        draw_weapon(cr, rig);
    if (far_in_front)
        limbs_draw_hand(cr, rig, &rig->far);
    limbs_draw_arm(cr, rig, &rig->near);
    limbs_draw_shoulder_plate(cr, rig);
    limbs_draw_hand(cr, rig, &rig->near);
}

// The silhouette gets a heavier line than the parts inside it.
static void draw_outlined_figure(cairo_t *cr, const Rig *rig) {
    cairo_push_group(cr);
    draw_figure(cr, rig);
    cairo_pattern_t *figure = cairo_pop_group(cr);
    static const Vec SHIFTS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (int i = 0; i < 4; i++) {
        cairo_save(cr);
        cairo_translate(cr, SHIFTS[i].x, SHIFTS[i].y);
        ink_colour(cr, INK_OUTLINE, 0.75);
        cairo_mask(cr, figure);
        cairo_restore(cr);
    }
    cairo_set_source(cr, figure);
    cairo_paint(cr);
    cairo_pattern_destroy(figure);
}

static AtlasRect draw_pose(cairo_t *cr, const Pose *pose, Gear gear) {
    Rig rig = rig_solve(pose, gear);
    if ((Prop)pose->prop != PROP_NONE) {
        effects_draw_prop(cr, &rig);
        return (AtlasRect){0};
    }
    cairo_save(cr);
    if (pose->air == 0)
        clip_to_floor(cr);
    Box box = effects_draw(cr, &rig);
    cairo_restore(cr);
    draw_outlined_figure(cr, &rig);
    if (pose->hit == 0)
        return (AtlasRect){0};
    int left = (int)lround(pose->flip != 0 ? -box.right : box.left), top = (int)lround(box.top);
    return (AtlasRect){left, -top, (int)lround(box.right - box.left),
                       top - (int)lround(box.bottom)};
}

AtlasCel cel_draw(const Pose *pose, Gear gear, const char *clip) {
    cairo_surface_t *canvas =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, CANVAS_WIDTH, CANVAS_HEIGHT);
    cairo_t *cr = cairo_create(canvas);
    cairo_translate(cr, ORIGIN_X, ORIGIN_Y);
    cairo_scale(cr, pose->flip != 0 ? -1 : 1, -1);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_surface_destroy(canvas);
    AtlasRect hit = draw_pose(cr, pose, gear);
    AtlasCel cel = atlas_trim(cr, ORIGIN_X, ORIGIN_Y, clip);
    cel.hit = hit;
    cel.ms = (int)pose->ms;
    return cel;
}
