// The fight: step(tables, state, inputs) -> next state + events. Integers only, no allocation, and
// the same for either player: swapping the two and mirroring the stage mirrors the result.
#pragma once

#include "engine/sim/events.h"
#include "engine/sim/state.h"

// Pressed together, they break a throw.
enum { TECH_BUTTONS = BUTTON_BIT(BUTTON_LIGHT) | BUTTON_BIT(BUTTON_HEAVY) };

typedef struct {
    uint8_t weapon;
    int32_t x; // pixels
    int32_t health, meter;
} FighterSetup;

typedef struct {
    FighterSetup fighters[PLAYERS];
    Options options;
} Setup;

// Both fighters fresh, mid-stage and holding the first weapon, with no options.
Setup sim_default_setup(const Tables *tables);

// Best of three, 99 seconds a round.
Options sim_versus_options(void);

State sim_start(const Tables *tables, const Setup *setup);

// Runs one tick, and replaces `events` with that tick's.
void sim_step(const Tables *tables, State *state, const Buttons held[PLAYERS], Events *events);

// Starts the match again from these positions (pixels), with the same weapons and options.
void sim_reset(const Tables *tables, State *state, const int32_t x[PLAYERS]);

// A rectangle on the stage, in subpixels. All zero is none.
typedef struct {
    int32_t left, bottom, right, top;
} Area;

Area sim_place_box(Box box, int32_t x, int32_t y, int facing);
Area sim_hurt_area(const Tables *tables, const Fighter *fighter);
Area sim_push_area(const Tables *tables, const Fighter *fighter);
// The box of the hit whose active frames these are, even once it has connected.
Area sim_hit_area(const Tables *tables, const Fighter *fighter);
Area sim_projectile_area(const Tables *tables, const Projectile *projectile);

bool sim_invulnerable(const Tables *tables, const Fighter *fighter);
bool sim_armored(const Tables *tables, const Fighter *fighter);

// What the fighter's controller is told in this state, for combo_branch_open.
ComboFacts sim_facts(const Tables *tables, const State *state, int player);
