// What every measurement shares: player 1 attacks from the left, and player 2 only takes it.
#pragma once

#include "engine/agents/gesture.h"
#include "engine/sim/sim.h"

enum { ATTACKER, DEFENDER };

typedef enum { DEFENCE_NONE, DEFENCE_BLOCK } Defence;

// The fighters touching, the defender at `x` pixels and unable to die.
State rig_start(const Tables *tables, int weapon, int32_t x, int32_t meter);

// Makes the next tick show `frame` of `state`, as the first attack of a chain.
void rig_enter(State *state, int attack, int32_t frame);

// Runs one tick, and returns the defender's buttons: one who blocks crouches for lows alone.
Buttons rig_step(const Tables *tables, State *state, Buttons held, Defence defence, Events *events);

// Writes all but the gesture's last tick into the attacker's history of directions, as if it had
// been made during the ticks before, and returns that last tick's buttons.
Buttons rig_prepare(State *state, const Gesture *gesture);

// The attacker's first event of that kind, or NULL.
static inline const Event *rig_find(const Events *events, EventKind kind) {
    for (int32_t i = 0; i < events->count; i++)
        if (events->items[i].kind == kind && events->items[i].player == ATTACKER)
            return &events->items[i];
    return NULL;
}

// The buttons that the state's branches with that trigger name.
Buttons rig_trigger_buttons(const ComboState *state, ComboTrigger trigger);

// Whether the attacker has a hit still to come, in its attack or in flight.
bool rig_threatens(const Tables *tables, const State *state);
