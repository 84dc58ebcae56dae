// A route: what a player does, step by step and by name, so that it outlives a reload. A Performer
// turns one back into buttons.
//
// In notation, ">" cancels, "~>" takes a branch after the attack's end and "," starts afresh:
//   cut_1 > flurry(2) > switch > smash, jump forward, [12] air_cut
// "(2)" leaves an attack after its second hit, and "[12]" waits 12 frames from the step before.
#pragma once

#include "engine/content/content.h"
#include "engine/content/names.h"
#include "engine/sim/events.h"

typedef enum {
    // These four start `state`, by whichever input leads there: a press, a hold, a release or none.
    ROUTE_ROOT,          // an opener or a link
    ROUTE_CANCEL,        // a branch of the attack before; after a switch attack, a root
    ROUTE_GRACE,         // such a branch, once that attack has ended
    ROUTE_SWITCH_ATTACK, // of `weapon`
    ROUTE_SWITCH,        // to `weapon`, while free
    ROUTE_JUMP,
    ROUTE_DODGE,
    ROUTE_WALK,
    ROUTE_BLOCK, // for one tick, which ends the chain: a root that a branch would shadow can follow
} RouteStepKind;

typedef struct {
    RouteStepKind kind;
    char weapon[MAX_NAME_BYTES + 1]; // the one held after the step
    char state[MAX_NAME_BYTES + 1];
    int32_t after_hit;   // not before this hit of the attack before, from 1; 0 for no such wait
    int32_t delay_ticks; // not until this many unfrozen ticks after the step before began
    int32_t walk_ticks;
    int8_t direction; // of a jump, dodge or walk: +1 is toward the opponent, -1 away
    bool airborne;    // a root: it starts in the air
    bool lands;       // an attack: it is meant to make contact
    bool cancels;     // for notation: a jump or dodge that takes over from an attack
    bool cut_short;   // for notation: `after_hit` is not the last hit of the attack before
} RouteStep;

// Starts as {0}.
typedef struct {
    RouteStep *steps;
    int32_t count;
} Route;

static inline bool route_step_attacks(const RouteStep *step) {
    return step->kind <= ROUTE_SWITCH_ATTACK;
}

// Appends a step and returns it, until the next is added. `state` may be NULL.
RouteStep *route_add(Route *route, RouteStepKind kind, const char *weapon, const char *state);
Route route_slice(const Route *route, int32_t from, int32_t count); // a copy
void route_free(Route *route);

// Makes every step come as early as its `after_hit` allows.
void route_clear_delays(Route *route);

enum { ROUTE_STEP_TEXT_SIZE = MAX_NAME_BYTES + 48 };

// "cut_1", "switch > smash", "jump forward".
void route_step_format(const Route *route, int32_t index, char text[ROUTE_STEP_TEXT_SIZE]);
char *route_format(const Route *route); // for free()

// The route through these states of one weapon, each after as many hits of the one before as its
// branch allows. A state that is no branch of the one before is a link. It begins with a jump if
// the first is an air root.
Route route_from_path(const Weapon *weapon, const int16_t *states, int32_t count);

// A shortest route from neutral that ends in `state`, through the weapon's roots or else its switch
// attack. It is empty if there is none.
Route route_to_state(const Content *content, int weapon, int state);

// Writes down what one player does. Start it as {.player = N}; the caller frees `route`. Each step
// gets the delay with which it was played.
typedef struct {
    int player;
    Route route;
    int32_t step_ticks, walk_ticks;
    int8_t walk_direction;
    Combo before;
    bool was_airborne;
} RouteBuilder;

// Call it after each tick, with the state and the events that the tick gave.
void route_builder_add(RouteBuilder *builder, const Tables *tables, const State *state,
                       const Events *events);
