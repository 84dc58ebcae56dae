// Inside the controller: where a press leads, and why it led nowhere.
#pragma once

#include "engine/combo/controller.h"

// Where a press is looked up.
typedef struct {
    const ComboWheel *wheel;
    const ComboWeapon *weapon;
    const ComboAttack *attack;
    const ComboState *state; // NULL outside a chain
    bool running, airborne;
    int32_t meter;
} ComboPlace;

typedef struct {
    const ComboBranch *branch; // NULL for nowhere
    ComboVia via;
    uint16_t chain;
} ComboLead;

static inline ComboPlace combo_place(const ComboWheel *wheel, uint8_t weapon,
                                     const ComboAttack *attack, bool airborne, int32_t meter) {
    const ComboWeapon *held = wheel->weapons[weapon];
    const ComboState *state = attack->state == COMBO_NONE ? NULL : &held->states[attack->state];
    const bool running = state && attack->frame <= state->frames;
    return (ComboPlace){wheel, held, attack, state, running, airborne, meter};
}

static inline bool combo_stance_fits(const ComboState *state, bool airborne) {
    return state->stance != (airborne ? STANCE_GROUND : STANCE_AIR);
}

bool combo_at_chain_limit(const ComboPlace *place);
int32_t combo_branch_cost(const ComboWeapon *weapon, const ComboBranch *branch);
bool combo_cancel_open(const ComboCancel *cancel, const ComboAttack *attack);

// The place on the wheel that a switch button moves to.
uint8_t combo_switch_target(const ComboWheel *wheel, uint8_t weapon, Button button);

ComboLead combo_follow_press(const ComboPlace *place, const ComboBuffer *buffer, Button button,
                             Buttons partners);
ComboLead combo_follow_roots(const ComboPlace *place, const ComboBuffer *buffer, Button button,
                             Buttons partners);
ComboLead combo_follow_unpressed(const ComboPlace *place, Buttons held);

// Fills in `reason`, `by` and `window` for a press whose time is up.
void combo_explain_drop(const ComboWheel *wheel, const Combo *combo, const ComboFacts *facts,
                        Button button, ComboEvent *event);
