#include "engine/analysis/rig.h"

#include <string.h>

State rig_start(const Tables *tables, int weapon, int32_t x, int32_t meter) {
    const Setup setup = {.fighters = {{.weapon = (uint8_t)weapon,
                                       .x = x - tables->fighter.push_width,
                                       .health = MAX_HEALTH,
                                       .meter = meter},
                                      {.x = x, .health = MAX_HEALTH}},
                         .options.refill_health = 1};
    return sim_start(tables, &setup);
}

void rig_enter(State *state, int attack, int32_t frame) {
    Fighter *attacker = &state->fighters[ATTACKER];
    attacker->combo.attack = (ComboAttack){.state = (int16_t)attack,
                                           .frame = frame - 1,
                                           .chain = 1,
                                           .flew = fighter_airborne(attacker)};
}

Buttons rig_step(const Tables *tables, State *state, Buttons held, Defence defence,
                 Events *events) {
    Buttons both[PLAYERS] = {held, defence == DEFENCE_BLOCK ? BUTTON_BIT(BUTTON_BLOCK) : 0};
    if (defence == DEFENCE_NONE) {
        sim_step(tables, state, both, events);
        return 0;
    }
    const State before = *state;
    sim_step(tables, state, both, events);
    const Event *hit = rig_find(events, EVENT_HIT);
    const ComboEvent *about = hit ? &hit->about : NULL;
    if (about &&
        tables->weapons[about->weapon]->moves[about->state].hits[about->hit].action.guard ==
            GUARD_LOW) {
        *state = before;
        both[DEFENDER] |= BUTTON_BIT(BUTTON_DOWN);
        sim_step(tables, state, both, events);
    }
    return both[DEFENDER];
}

Buttons rig_prepare(State *state, const Gesture *gesture) {
    ComboBuffer *buffer = &state->fighters[ATTACKER].combo.buffer;
    if (gesture->count > 1) {
        ComboBuffer made = *buffer;
        for (int32_t i = 0; i < gesture->count - 1; i++)
            combo_buffer_tick(&made, gesture->ticks[i], false);
        buffer->directions = made.directions;
        memcpy(buffer->direction_ticks, made.direction_ticks, sizeof made.direction_ticks);
    }
    return gesture->ticks[gesture->count - 1];
}

Buttons rig_trigger_buttons(const ComboState *state, ComboTrigger trigger) {
    Buttons buttons = 0;
    for (int32_t i = state->next.press_count; i < state->next.count; i++)
        if (state->next.items[i].input.trigger == trigger)
            buttons |= state->next.items[i].input.buttons;
    return buttons;
}

bool rig_threatens(const Tables *tables, const State *state) {
    const Fighter *attacker = &state->fighters[ATTACKER];
    const ComboState *running = combo_running(&tables->wheel, &attacker->combo);
    return (running && attacker->combo.attack.hits_done < running->hit_count &&
            attacker->combo.attack.frame < running->hits[running->hit_count - 1].to) ||
           fighter_has_projectile(attacker) || state->fighters[DEFENDER].status == STATUS_HELD;
}
