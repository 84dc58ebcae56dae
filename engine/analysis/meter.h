// The frame meter: what both fighters did on each recent frame, and the startup, total and
// advantage that this adds up to. It only watches, so it cannot disagree with the fight.
//
// Hitstop that holds both fighters is left out. After a rest, the next action starts it afresh.
#pragma once

#include "engine/sim/sim.h"

enum { METER_CELLS = 128, METER_REST_TICKS = 24 };

typedef enum {
    CELL_FREE,
    CELL_STARTUP,
    CELL_ACTIVE,
    CELL_RECOVERY, // all of an attack that has no hit, and a cooldown
    CELL_DODGE,
    CELL_BLOCKSTUN,
    CELL_HITSTUN, // launched, held, down and waking too
    CELL_FROZEN,
    CELL_KIND_COUNT
} CellKind;

typedef enum { OPENING_NONE, OPENING_CANCEL, OPENING_GRACE } Opening;

typedef struct {
    CellKind kind;
    Opening opening;
    bool invulnerable;
    bool squeezed; // it stands for several frames of a long fall, all of which `run` counts
    int32_t run;   // its place, from 1, among cells of one kind, attack and hit
    Buttons pressed, dropped; // pressed here; and of those, the ones that led nowhere
} MeterCell;

typedef struct {
    MeterCell cells[METER_CELLS]; // read with meter_cell
    // Of the latest attack; 0 until they have happened. Startup counts the first active frame.
    int32_t startup, total;
    int32_t free_tick; // its first since the last contact, or 0
    int32_t pressed_at[ACTION_BUTTON_COUNT];
    Buttons held;
    CellKind doing; // as the last tick ended
} MeterSide;

typedef enum { ADVANTAGE_NONE, ADVANTAGE_PENDING, ADVANTAGE_KNOWN } AdvantageStage;

// Starts as {0}.
typedef struct {
    MeterSide sides[PLAYERS];
    int32_t count;      // cells since it started afresh, of which the last METER_CELLS are kept
    int32_t busy_count; // the same, without the rest at the end
    int32_t tick;
    AdvantageStage stage;
    int32_t advantage; // ticks by which player 1 was free first
    bool blocked;      // the contact that it is about
} Meter;

// Takes in a tick: the state after it, and its events.
void meter_tick(Meter *meter, const Tables *tables, const State *state, const Events *events);

// Empties it, as the fight has jumped to `state`.
void meter_restart(Meter *meter, const State *state);

static inline const MeterCell *meter_cell(const Meter *meter, int player, int32_t index) {
    return &meter->sides[player].cells[index % METER_CELLS];
}

static inline int32_t meter_advantage(const Meter *meter, int player) {
    return player == 0 ? meter->advantage : -meter->advantage;
}
