// Performs a Route with ordinary buttons, for either player and side: state in, buttons out. It
// tries each input on a copy of the fight, and presses on the first tick on which that acts.
#pragma once

#include "engine/agents/gesture.h"
#include "engine/agents/route.h"
#include "engine/sim/sim.h"

typedef enum {
    FAULT_NONE,
    // It goes on after these two.
    FAULT_GAP,          // the opponent was free for `gap_ticks` before the step made contact
    FAULT_OUT_OF_REACH, // the step touched nothing
    // These end it.
    FAULT_NO_STATE,  // its weapon or state is gone
    FAULT_NO_BRANCH, // nothing leads there from the step before
    FAULT_CLOSED,    // a branch does, but its window, condition or the chain limit kept it shut
    FAULT_NO_METER,
    FAULT_INTERRUPTED, // the performer was hit, or another attack came out
} RouteFaultKind;

typedef struct {
    RouteFaultKind kind;
    int32_t step, gap_ticks;
} RouteFault;

// A value: copying it saves its place. Callers read the first group of fields.
typedef struct {
    const Route *route; // borrowed
    int player;
    int32_t step;     // how many steps have begun
    bool finished;    // the last step has had its hits, or a fault ended it
    RouteFault fault; // the first

    Gesture gesture; // being made; `gesture_at` is its next tick
    int32_t gesture_at;
    int32_t step_ticks, free_ticks, idle_ticks;
    int32_t attack_step; // the latest attack begun, else -1
    int32_t opponent_hits;
    uint16_t serial;
    bool started, acted, touched, attack_touched, opponent_open;
} Performer;

Performer performer_start(const Route *route, int player);

// The buttons to hold on the tick that follows `state`. Call it once before every tick; `content`
// may change between calls. It takes the opponent to keep holding what it holds.
Buttons performer_buttons(Performer *performer, const Content *content, const State *state);

// Whether the next tick is a gap: one on which the fighter is out of a combo or block string.
bool fighter_gets_away(const Fighter *fighter);

enum { ROUTE_FAULT_TEXT_SIZE = 2 * MAX_NAME_BYTES + 96 };

// The way into a step: "cut_2 → cut_3".
void route_link_format(const Route *route, int32_t index, char text[ROUTE_FAULT_TEXT_SIZE]);

// "cut_2 → cut_3 has a 2-frame gap". Empty for no fault.
void route_fault_format(const Route *route, RouteFault fault, char text[ROUTE_FAULT_TEXT_SIZE]);

typedef struct {
    RouteFault fault;
    int32_t hits, damage; // of all its hits; not those blocked
    int32_t ticks;
} RouteOutcome;

// Performs the whole route from `start`, against an opponent who holds `opponent` throughout.
RouteOutcome route_try(const Route *route, int player, const Content *content, const State *start,
                       Buttons opponent);

// Removes each delay without which the route comes out the same from `start`.
void route_tighten(Route *route, int player, const Content *content, const State *start);
