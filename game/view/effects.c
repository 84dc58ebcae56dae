#include "game/view/effects.h"

#include "engine/sim/sim.h"
#include "game/ui/theme.h"
#include "game/view/cel_timing.h"

enum { SHAKE_TICKS = 14, VEIL_TICKS = 26, EMBER_TICKS = 30, LEAVES = 16 };

// From 0 to 1, and always the same for the same numbers.
static float scatter(int64_t a, int b) {
    uint32_t bits = (uint32_t)a * 0x9E3779B1U + (uint32_t)b * 0x85EBCA77U;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    return (float)((bits ^ bits >> 13) & 0xFFFF) / 0x10000;
}

Point effects_camera_shake(const Cues *cues) {
    Point shake = {0};
    float strongest = 0;
    for (const Cue *cue = cues->items; cue < cues->items + cues->count; cue++) {
        float age = (float)cue->age_ticks, left = unit_clamp(1 - age / SHAKE_TICKS);
        float reach = cue->reaction.shake * left * left * cue_opacity(cue);
        if (reach > strongest)
            shake = (Point){cosf(age * 2.3F) * (cue->reaction.flip ? reach : -reach),
                            cosf(age * 2.9F) * reach * 0.7F};
        strongest = fmaxf(strongest, reach);
    }
    return shake;
}

static void draw_leaves(const Scene *scene, int64_t tick, Canvas *canvas) {
    const float width = CANVAS_WIDTH + 400, height = CAMERA_FEET_Y;
    ArtClip clip = art_effect(scene->art, "leaf");
    float time = (float)(tick % 1000000) + scene->between;
    for (int i = 0; i < LEAVES; i++) {
        float nearness = 0.5F + 0.5F * scatter(i, 1);
        float x =
            fmodf(width * (1 + scatter(i, 2)) + (time * 1.3F - scene->camera.x) * nearness, width);
        float fallen = fmodf(scatter(i, 3) + time * nearness / 900, 1);
        Point at = {x - 200 + 22 * sinf(time / 47 + (float)i), 130 + fallen * (height - 130)};
        float opacity = fminf(fallen, 1 - fallen) * 8 * nearness;
        art_draw(scene->art, canvas, art_play(clip, tick + i * 13, true), at,
                 (SpriteStyle){.scale = 0.4F + nearness, .tint = color_fade(0xFFFFFFFF, opacity)});
    }
}

void effects_draw_backdrop(const Cues *cues, const Scene *scene, Canvas *canvas) {
    draw_leaves(scene, cues->tick, canvas);
    Color veil = 0;
    for (const Cue *cue = cues->items; scene->flashes && cue < cues->items + cues->count; cue++) {
        float left = unit_clamp(1.6F - 1.6F * (float)cue->age_ticks / VEIL_TICKS);
        Color own = color_fade(cue->reaction.veil, left * cue_opacity(cue));
        veil = (own & 0xFFU) > (veil & 0xFFU) ? own : veil;
    }
    if (veil)
        canvas_rect(canvas, CANVAS_STAGE, veil);
}

// Thrown along the blow, slowed by the air and pulled down.
static Point ember_at(const Cue *cue, int ember, float age) {
    int64_t seed = cue->event.about.serial * 131 + cue->event.about.hit * 17 + ember;
    float angle = (scatter(seed, 1) - 0.35F) * 2.6F;
    float flown = (90 + 210 * scatter(seed, 2)) * (1 - expf(-age / 9));
    return (Point){cue->reaction.at.x + cosf(angle) * (cue->reaction.flip ? -flown : flown),
                   fmaxf(cue->reaction.at.y + sinf(angle) * flown - age * age * 0.11F, 0)};
}

static void draw_embers(const Cue *cue, const Scene *scene, Canvas *canvas) {
    float age = (float)cue->age_ticks + scene->between;
    for (int i = 0; i < cue->reaction.embers; i++) {
        float left = 1 - age / (EMBER_TICKS * (0.5F + 0.5F * scatter(i, 5)));
        if (left > 0)
            canvas_line(canvas,
                        camera_to_screen(scene->camera, ember_at(cue, i, age * 0.9F - 0.9F)),
                        camera_to_screen(scene->camera, ember_at(cue, i, age)), 1 + 2 * left,
                        color_fade(color_mix(cue->reaction.color, 0xFFFFFFFF, left * left),
                                   unit_clamp(left * 3) * cue_opacity(cue)));
    }
}

void effects_draw_sparks(const Cues *cues, const Scene *scene, Canvas *canvas) {
    for (const Cue *cue = cues->items; cue < cues->items + cues->count; cue++) {
        const Reaction *reaction = &cue->reaction;
        float opacity = cue_opacity(cue) * (scene->flashes ? 1 : 0.55F);
        for (int i = 0; i < REACTION_LAYERS && opacity > 0; i++) {
            ArtClip clip = art_effect(scene->art, reaction->effects[i]);
            if (!clip.clip || cue->age_ticks * 1000 / TICKS_PER_SECOND >=
                                  cel_timing_length_ms(clip.sheet, clip.clip))
                continue;
            art_draw(scene->art, canvas, art_play(clip, cue->age_ticks, false),
                     camera_to_screen(scene->camera, reaction->at),
                     (SpriteStyle){.scale = scene->camera.zoom,
                                   .flip = reaction->flip,
                                   .tint = color_fade(0xFFFFFFFF, opacity)});
        }
        draw_embers(cue, scene, canvas);
    }
}

static void draw_area(const Scene *scene, Canvas *canvas, Area area, Color color, float fill) {
    if (area.right <= area.left)
        return;
    Point from = camera_to_screen(scene->camera, world_point(area.left, area.top));
    Point to = camera_to_screen(scene->camera, world_point(area.right, area.bottom));
    Rect rect = {from.x, from.y, to.x - from.x, to.y - from.y};
    canvas_rect(canvas, rect, color_fade(color, fill));
    canvas_outline(canvas, rect, 0, fill > 0 ? 2 : 1, color);
}

void effects_draw_boxes(const Scene *scene, Canvas *canvas) {
    const Tables *tables = &scene->content->tables;
    const Fighter *fighters = scene->state->fighters;
    for (const Fighter *fighter = fighters; fighter < fighters + PLAYERS; fighter++) {
        Color hurt = sim_invulnerable(tables, fighter) ? THEME_TEXT
                     : sim_armored(tables, fighter)    ? THEME_ACCENT
                                                       : THEME_GOOD;
        draw_area(scene, canvas, sim_hurt_area(tables, fighter), hurt, 0.16F);
        draw_area(scene, canvas, sim_push_area(tables, fighter), THEME_GOLD, 0);
    }
    for (const Fighter *fighter = fighters; fighter < fighters + PLAYERS; fighter++) {
        draw_area(scene, canvas, sim_hit_area(tables, fighter), THEME_ERROR, 0.3F);
        for (int i = 0; i < MAX_PROJECTILES; i++)
            if (fighter->projectiles[i].life_ticks)
                draw_area(scene, canvas, sim_projectile_area(tables, &fighter->projectiles[i]),
                          THEME_ERROR, 0.3F);
    }
}
