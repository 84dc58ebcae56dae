// Where a fighter can hit and be hit, and when it cannot be.
#include "engine/sim/step.h"

Area sim_place_box(Box box, int32_t x, int32_t y, int facing) {
    const int32_t left = x + (facing > 0 ? box.x : -box.x - box.width) * SUBPIXELS;
    const int32_t bottom = y + box.y * SUBPIXELS;
    return (Area){left, bottom, left + box.width * SUBPIXELS, bottom + box.height * SUBPIXELS};
}

Area sim_hurt_area(const Tables *tables, const Fighter *fighter) {
    const FighterData *data = &tables->fighter;
    const Move *move = fighter_move(tables, fighter);
    const Box box = move && move->hurt_box.width > 0     ? move->hurt_box
                    : fighter->status == STATUS_LAUNCHED ? data->launched_box
                    : fighter_airborne(fighter)          ? data->air_box
                    : fighter->crouching                 ? data->crouch_box
                                                         : data->stand_box;
    return sim_place_box(box, fighter->x, fighter->y, fighter->facing);
}

Area sim_push_area(const Tables *tables, const Fighter *fighter) {
    const int32_t half = tables->fighter.push_width * SUBPIXELS / 2;
    return (Area){fighter->x - half, fighter->y, fighter->x + half,
                  fighter->y + tables->fighter.push_height * SUBPIXELS};
}

Area sim_hit_area(const Tables *tables, const Fighter *fighter) {
    if (fighter->combo.open_hit == COMBO_NONE)
        return (Area){0};
    const Action *action = &fighter_move(tables, fighter)->hits[fighter->combo.open_hit].action;
    if (action->projectile.life > 0)
        return (Area){0};
    return sim_place_box(action->box, fighter->x, fighter->y, fighter->facing);
}

Area sim_projectile_area(const Tables *tables, const Projectile *projectile) {
    if (projectile->life_ticks == 0)
        return (Area){0};
    return sim_place_box(projectile_hit(tables, projectile)->action.box, projectile->x,
                         projectile->y, projectile->facing);
}

bool sim_invulnerable(const Tables *tables, const Fighter *fighter) {
    if (fighter->status == STATUS_DODGE) {
        const FighterData *data = &tables->fighter;
        return fighter->status_ticks <
               (fighter_airborne(fighter) ? data->air_dodge : data->dodge).invulnerable;
    }
    const Move *move = fighter_move(tables, fighter);
    return fighter->status >= STATUS_HELD ||
           (move && combo_window_has(move->invulnerable, fighter->combo.attack.frame));
}

bool sim_armored(const Tables *tables, const Fighter *fighter) {
    const Move *move = fighter_move(tables, fighter);
    return move && combo_window_has(move->armor, fighter->combo.attack.frame) &&
           fighter->armor_hits < move->armor_hits;
}

void event_place(Event *event, Area a, Area b) {
    event->x = (clamp(a.left, b.left, b.right) + clamp(a.right, b.left, b.right)) / (2 * SUBPIXELS);
    event->y = (clamp(a.bottom, b.bottom, b.top) + clamp(a.top, b.bottom, b.top)) / (2 * SUBPIXELS);
}
