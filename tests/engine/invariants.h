// What must hold of any tick on any weapons. Each returns what is broken, or NULL.
#pragma once

#include "engine/sim/sim.h"
#include "engine/sim/state_fields.h"
#include "tests/engine/masher.h"

const char *invariant_of_step(const Tables *tables, const State *before, const State *after,
                              const Events *events);

// Slower: it goes through every field.
const char *invariant_of_state(const Tables *tables, const State *state);

// Runs one tick of the mashers' play, and holds it to both.
const char *invariant_step_at_random(const Tables *tables, State *state, Masher mashers[PLAYERS]);
