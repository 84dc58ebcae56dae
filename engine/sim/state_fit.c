// Fitting a state to tables that it was not reached on: after a reload, or read from outside.
#include "engine/sim/state_fields.h"
#include "engine/sim/step.h"

static void fit_attack(const Tables *tables, Fighter *fighter) {
    Combo *combo = &fighter->combo;
    if (combo->weapon >= tables->wheel.count) {
        combo->weapon = 0;
        combo_interrupt(combo);
    }
    const ComboWeapon *weapon = tables->wheel.weapons[combo->weapon];
    if (combo->attack.state == COMBO_NONE || combo->attack.state >= weapon->state_count ||
        combo->attack.frame < 1 || fighter->status != STATUS_FREE) {
        combo_interrupt(combo);
        return;
    }
    if (combo->chord.place.state >= weapon->state_count)
        combo->chord = combo_start(0).chord;
    const ComboState *running = combo_running(&tables->wheel, combo);
    if (combo->open_hit != COMBO_NONE &&
        (!running || combo->open_hit >= running->hit_count ||
         !combo_window_has(running->hits[combo->open_hit], combo->attack.frame)))
        combo->open_hit = COMBO_NONE;
}

static void fit_projectile(const Tables *tables, Projectile *projectile) {
    const ComboWeapon *weapon =
        projectile->weapon < tables->wheel.count ? tables->wheel.weapons[projectile->weapon] : NULL;
    if (projectile->life_ticks == 0 || !weapon || projectile->state == COMBO_NONE ||
        projectile->state >= weapon->state_count ||
        projectile->hit >= weapon->states[projectile->state].hit_count ||
        projectile_hit(tables, projectile)->action.projectile.life == 0)
        *projectile = (Projectile){0};
}

// A hold lasts while both are frozen in it and the throw's hit exists.
static void fit_hold(const Tables *tables, Fighter *victim, const Fighter *thrower) {
    const ComboState *throwing = combo_running(&tables->wheel, &thrower->combo);
    const uint8_t hits_done = thrower->combo.attack.hits_done;
    if (victim->status == STATUS_HELD &&
        (!throwing || hits_done == 0 || hits_done > throwing->hit_count ||
         victim->freeze_ticks == 0 || thrower->freeze_ticks != victim->freeze_ticks))
        fighter_set_status(victim, STATUS_FREE, 0);
}

void state_fit(const Tables *tables, State *state) {
    const int32_t edge = tables->fighter.stage_edge * SUBPIXELS;
    state->side = state->side < 0 ? -1 : 1;
    if (state->options.rounds_to_win == 0)
        state->phase = PHASE_FIGHT;
    for (int player = 0; player < PLAYERS; player++) {
        Fighter *fighter = &state->fighters[player];
        fit_attack(tables, fighter);
        for (int i = 0; i < MAX_PROJECTILES; i++)
            fit_projectile(tables, &fighter->projectiles[i]);
        fighter->facing = fighter->facing < 0 ? -1 : 1;
        fighter->x = clamp(fighter->x, -edge, edge);
        fighter->health = clamp(fighter->health, 0, fighter->max_health);
        fighter_add_meter(tables, fighter, 0);
    }
    for (int player = 0; player < PLAYERS; player++)
        fit_hold(tables, &state->fighters[player], &state->fighters[!player]);
}
