// Inside the simulation: one tick in progress, and the parts that run it in turn.
#pragma once

#include "engine/sim/sim.h"

typedef struct {
    const Tables *tables;
    State *state;
    Events *events;
    const Buttons *held;
    const Move *moves[PLAYERS]; // each fighter's running attack, once it has acted
} Step;

Event *step_emit(const Step *step, EventKind kind, int player);

// Passes on what a controller reported, and does what it asks of the fighter.
void fighter_obey(const Step *step, int player, const ComboEvents *reported);

// Presses, advance and decide.
void fighter_act(Step *step, int player);
void fighter_age_presses(const Step *step, int player);

// `ticks` is how many unfrozen ticks a timed status lasts after this one.
void fighter_set_status(Fighter *fighter, Status status, int32_t ticks);
void fighter_knock_down(const Step *step, int player);
void fighter_end_combo(const Step *step, int player);
void fighter_add_meter(const Tables *tables, Fighter *fighter, int64_t amount);
void fighter_face_opponent(State *state, int player);

void motion_run(const Step *step);

void projectile_throw(const Step *step, int player, const ComboEvent *opened);
void projectiles_run(const Step *step);
void projectile_describe(const Projectile *projectile, Event *event);

void combat_run(const Step *step);

void rounds_begin_tick(const Step *step);
void rounds_end_tick(const Step *step);

static inline int32_t clamp(int64_t value, int32_t low, int32_t high) {
    return value < low ? low : value > high ? high : (int32_t)value;
}

static inline bool areas_overlap(Area a, Area b) {
    return a.left < b.right && b.left < a.right && a.bottom < b.top && b.bottom < a.top;
}

// The direction from `player` to its opponent.
static inline int8_t toward_opponent(const State *state, int player) {
    return (int8_t)(player == 0 ? state->side : -state->side);
}

// Puts `event` in the middle of where two areas meet.
void event_place(Event *event, Area a, Area b);
