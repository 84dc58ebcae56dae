// Projectiles leave, fly and clash here; combat.c lands them.
#include <stdlib.h>

#include "engine/sim/step.h"

// Past the stage's edge by this much, a projectile is out of every picture.
enum { OFF_STAGE_PIXELS = 600 };

void projectile_throw(const Step *step, int player, const ComboEvent *opened) {
    Fighter *fighter = &step->state->fighters[player];
    const Move *move = &step->tables->weapons[opened->weapon]->moves[opened->state];
    const ProjectileData *data = &move->hits[opened->hit].action.projectile;
    if (data->life == 0 || combo_live_hit(&fighter->combo) == COMBO_NONE)
        return;
    combo_connect(&fighter->combo, opened->hit, 0);
    Projectile *slot = &fighter->projectiles[0];
    for (int i = 1; i < MAX_PROJECTILES; i++)
        if (fighter->projectiles[i].life_ticks < slot->life_ticks)
            slot = &fighter->projectiles[i];
    *slot = (Projectile){.x = fighter->x + data->from.x * SUBPIXELS * fighter->facing,
                         .y = fighter->y + data->from.y * SUBPIXELS,
                         .life_ticks = (uint16_t)(data->life + 1), // it ages on this tick too
                         .state = opened->state,
                         .serial = opened->serial,
                         .weapon = opened->weapon,
                         .hit = (uint8_t)opened->hit,
                         .facing = fighter->facing};
}

static void move_projectile(const Step *step, Projectile *projectile) {
    const IntPoint speed = projectile_hit(step->tables, projectile)->action.projectile.speed;
    const int32_t edge = (step->tables->fighter.stage_edge + OFF_STAGE_PIXELS) * SUBPIXELS;
    projectile->x += speed.x * projectile->facing;
    projectile->y += speed.y;
    if (--projectile->life_ticks == 0 || abs(projectile->x) > edge || projectile->y < 0 ||
        projectile->y > MAX_PIXELS * SUBPIXELS)
        *projectile = (Projectile){0};
}

// All that touch an opposing one are found first, so that neither player's go first.
static void clash(const Step *step) {
    Fighter *fighters = step->state->fighters;
    Area areas[PLAYERS][MAX_PROJECTILES];
    for (int player = 0; player < PLAYERS; player++)
        for (int i = 0; i < MAX_PROJECTILES; i++)
            areas[player][i] = sim_projectile_area(step->tables, &fighters[player].projectiles[i]);
    for (int player = 0; player < PLAYERS; player++) {
        for (int i = 0; i < MAX_PROJECTILES; i++) {
            Projectile *own = &fighters[player].projectiles[i];
            for (int k = 0; own->life_ticks > 0 && k < MAX_PROJECTILES; k++) {
                const Area other = areas[!player][k];
                if (other.left == other.right || !areas_overlap(areas[player][i], other))
                    continue;
                Event *event = step_emit(step, EVENT_CLASH, player);
                projectile_describe(own, event);
                event_place(event, areas[player][i], other);
                *own = (Projectile){0};
            }
        }
    }
}

void projectile_describe(const Projectile *projectile, Event *event) {
    event->projectile = true;
    event->about.weapon = projectile->weapon;
    event->about.state = projectile->state;
    event->about.hit = (int8_t)projectile->hit;
    event->about.serial = projectile->serial;
}

void projectiles_run(const Step *step) {
    int owners = 0;
    for (int player = 0; player < PLAYERS; player++) {
        Fighter *owner = &step->state->fighters[player];
        if (!fighter_has_projectile(owner))
            continue;
        owners++;
        for (int i = 0; !owner->frozen && i < MAX_PROJECTILES; i++)
            if (owner->projectiles[i].life_ticks > 0)
                move_projectile(step, &owner->projectiles[i]);
    }
    if (owners == PLAYERS)
        clash(step);
}
