#include "game/view/actor.h"

#include <string.h>

#include "engine/sim/sim.h"
#include "game/ui/theme.h"

enum { CORRECTION_TICKS = 6, FLASH_TICKS = 4, TRAIL_GAP_TICKS = 3 };
#define DODGE_GLOW 0x78B4FFFFU
#define BLOCK_GLOW 0x70C8FFFFU

static Footprint footprint_of(const Actor *actor, const Scene *scene, int player) {
    const Tables *tables = &scene->content->tables;
    const Fighter *fighter = &scene->state->fighters[player];
    const Move *move = fighter_move(tables, fighter);
    Color glow = fighter->status == STATUS_DODGE ? DODGE_GLOW : 0;
    if (move && move->trail)
        glow = weapon_color(tables->weapons[fighter->combo.weapon]);
    return (Footprint){
        pose_of_fighter(scene->art, scene->content, scene->state, player, actor->clock),
        actor->feet, glow};
}

static void place_feet(Actor *actor, const Fighter *fighter) {
    Point feet = world_point(fighter->x, fighter->y);
    float share = (float)actor->error_ticks / CORRECTION_TICKS;
    actor->feet = (Point){feet.x + actor->error.x * share, feet.y + actor->error.y * share};
}

void actor_snap(Actor *actor, const Scene *scene, int player) {
    *actor = (Actor){.clock = POSE_CLOCK_START, .struck_ticks = MAX_TICKS};
    place_feet(actor, &scene->state->fighters[player]);
    actor->last_feet = actor->feet;
    actor->trail[0] = footprint_of(actor, scene, player);
}

static void start_fade(Actor *actor, Pose from, float opacity, int ticks) {
    actor->faded = from;
    actor->fade = opacity;
    actor->fade_step = opacity / (float)ticks;
}

void actor_tick(Actor *actor, const Scene *scene, int player) {
    const Fighter *fighter = &scene->state->fighters[player];
    actor->clock = pose_clock_tick(actor->clock, fighter);
    actor->error_ticks -= actor->error_ticks > 0;
    actor->struck_ticks += actor->struck_ticks < MAX_TICKS;
    actor->fade = fmaxf(actor->fade - actor->fade_step, 0);
    actor->last_feet = actor->feet;
    place_feet(actor, fighter);
    memmove(actor->trail + 1, actor->trail, (TRAIL_TICKS - 1) * sizeof *actor->trail);
    actor->trail[0] = footprint_of(actor, scene, player);
    Pose now = actor->trail[0].pose, before = actor->trail[1].pose;
    if ((now.clip != before.clip || now.flip != before.flip) && actor->error_ticks == 0)
        start_fade(actor, before, now.sudden ? 0 : 0.42F, 3);
}

void actor_correct(Actor *actor, const Scene *scene, int player, bool blend) {
    const Fighter *fighter = &scene->state->fighters[player];
    Point shown = actor->feet;
    Pose before = actor->trail[0].pose;
    actor->error_ticks = blend ? actor->error_ticks : 0;
    place_feet(actor, fighter);
    Pose now = footprint_of(actor, scene, player).pose;
    bool moved = shown.x != actor->feet.x || shown.y != actor->feet.y;
    bool changed =
        now.clip != before.clip || now.flip != before.flip || now.sprite.cel != before.sprite.cel;
    if (blend && (moved || changed)) {
        Point truth = world_point(fighter->x, fighter->y);
        actor->error = (Point){shown.x - truth.x, shown.y - truth.y};
        actor->error_ticks = CORRECTION_TICKS;
        actor->feet = shown;
    }
    if (blend && changed)
        start_fade(actor, before, 0.9F, CORRECTION_TICKS);
    actor->trail[0] = footprint_of(actor, scene, player);
}

static Point present_feet(const Actor *actor, const Scene *scene) {
    float back = 1 - scene->between;
    return (Point){actor->feet.x + (actor->last_feet.x - actor->feet.x) * back,
                   actor->feet.y + (actor->last_feet.y - actor->feet.y) * back};
}

void actor_draw_shadow(const Actor *actor, const Scene *scene, Canvas *canvas) {
    Point feet = present_feet(actor, scene);
    float nearness = 1 / (1 + fmaxf(feet.y, 0) / 420);
    art_draw(scene->art, canvas, art_cel(art_effect(scene->art, "shadow"), 0),
             camera_to_screen(scene->camera, (Point){feet.x, -1}),
             (SpriteStyle){.scale = scene->camera.zoom * nearness,
                           .tint = color_fade(0xFFFFFFFF, nearness)});
}

static void draw_pose(const Scene *scene, Canvas *canvas, Pose pose, Point feet,
                      SpriteStyle style) {
    style.scale = scene->camera.zoom;
    style.flip = pose.flip;
    if (style.tint & 0xFFU)
        art_draw(scene->art, canvas, pose.sprite, camera_to_screen(scene->camera, feet), style);
}

static void draw_afterimages(const Actor *actor, const Scene *scene, Canvas *canvas) {
    for (int age = TRAIL_TICKS - 1; age > 0; age -= TRAIL_GAP_TICKS) {
        const Footprint *print = &actor->trail[age];
        float apart = hypotf(print->feet.x - actor->feet.x, print->feet.y - actor->feet.y);
        float opacity = 0.46F * (1 - (float)age / (TRAIL_TICKS + 2)) * unit_clamp(apart / 24);
        draw_pose(scene, canvas, print->pose, print->feet,
                  (SpriteStyle){.tint = color_fade(print->glow, opacity), .silhouette = true});
    }
}

// The victim rattles in hitstop, less and less as it runs out.
static float rattle(const Actor *actor, const Fighter *fighter) {
    if (!fighter->freeze_ticks || fighter->status < STATUS_BLOCKSTUN)
        return 0;
    float reach = fminf(1.5F + (float)fighter->freeze_ticks * 0.7F, 9);
    return (fighter_blocking(fighter) ? reach / 2 : reach) * (float)fighter->facing *
           (actor->struck_ticks % 2 ? 1.0F : -1.0F);
}

static Color glow_of(const Actor *actor, const Scene *scene, const Fighter *fighter) {
    if (scene->flashes && actor->struck_ticks < FLASH_TICKS)
        return color_fade(fighter_blocking(fighter) ? BLOCK_GLOW : 0xFFF0E0FF,
                          0.6F * (1 - (float)actor->struck_ticks / FLASH_TICKS));
    return sim_armored(&scene->content->tables, fighter) ? color_fade(THEME_ACCENT, 0.26F) : 0;
}

void actor_draw(const Actor *actor, const Scene *scene, int player, const char *palette,
                Canvas *canvas) {
    const Fighter *fighter = &scene->state->fighters[player];
    // Looked up again, as its sheet may have loaded since the tick.
    Pose pose = pose_of_fighter(scene->art, scene->content, scene->state, player, actor->clock);
    Point feet = present_feet(actor, scene);
    feet.x += scene->shake ? rattle(actor, fighter) : 0;
    draw_afterimages(actor, scene, canvas);
    draw_pose(scene, canvas, actor->faded, feet,
              (SpriteStyle){.palette = palette, .tint = color_fade(0xFFFFFFFF, actor->fade)});
    draw_pose(
        scene, canvas, pose, feet,
        (SpriteStyle){.palette = palette, .tint = color_fade(0xFFFFFFFF, 1.5F - actor->fade)});
    draw_pose(scene, canvas, pose, feet,
              (SpriteStyle){
                  .tint = glow_of(actor, scene, fighter), .silhouette = true, .additive = true});
}

void actor_draw_projectiles(const Scene *scene, int player, Canvas *canvas) {
    for (int i = 0; i < MAX_PROJECTILES; i++) {
        const Projectile *projectile = &scene->state->fighters[player].projectiles[i];
        if (!projectile->life_ticks)
            continue;
        const ProjectileData *data =
            &projectile_hit(&scene->content->tables, projectile)->action.projectile;
        ArtClip clip =
            art_clip(scene->art, scene->content->weapons[projectile->weapon], data->clip);
        if (!clip.clip)
            clip = art_effect(scene->art, "projectile");
        Pose pose = {.sprite =
                         art_play(clip, SDL_max(data->life - projectile->life_ticks, 0), true),
                     .flip = projectile->facing < 0};
        float opacity = (float)projectile->life_ticks / 4;
        draw_pose(scene, canvas, pose, world_point(projectile->x, projectile->y),
                  (SpriteStyle){.tint = color_fade(0xFFFFFFFF, opacity)});
    }
}
