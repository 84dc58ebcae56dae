// Inside the route search: one decision point being played out. search_moves.c chooses what to try,
// and these run each try to its end.
#pragma once

#include "engine/analysis/search_moves.h"
#include "engine/combo/lookup.h"
#include "engine/content/fields.h"

// A state's own and those that it inherits.
enum { MAX_BRANCHES_IN_PLAY = 2 * MAX_BRANCHES };

// What has been tried at its first legal tick. Pairs are left and right, or back and forward.
enum {
    TRIED_SWITCH_ATTACK,
    TRIED_SWITCH = TRIED_SWITCH_ATTACK + 2,
    TRIED_JUMP = TRIED_SWITCH + 2,
    TRIED_DODGE = TRIED_JUMP + 3,
    TRIED_BLOCK = TRIED_DODGE + 2,
    TRIED_WALK,
    TRIED_COUNT
};

typedef struct {
    SearchPoint point;
    int32_t ticks;
} Cursor;

typedef struct {
    const Space *space;
    const Ceilings *ceilings;
    const Tables *tables;
    const MoveSink *sink;
    int64_t ticks;
    Cursor waiting;
    const ComboState *attack; // the one that the wait began in, while its chain lasts
    int32_t frame;            // which the next tick shows
    Buttons hold;
    bool shadowed; // a branch has taken a press that was meant for a root
    bool tried[TRIED_COUNT];
    bool tried_next[2][MAX_BRANCHES_IN_PLAY]; // before and after the end
    int32_t root_ticks[2][MAX_BRANCHES];      // on the ground and in the air: when to try each next
    Events events;
} Turn;

typedef enum { TRY_NO_EFFECT, TRY_WHIFFED, TRY_DONE } TryResult;

static inline const Fighter *attacker_of(const Cursor *cursor) {
    return &cursor->point.state.fighters[ATTACKER];
}

static inline bool juggling(const Cursor *cursor) {
    return cursor->point.state.fighters[DEFENDER].status == STATUS_LAUNCHED;
}

static inline const ComboState *attack_of(const Turn *turn, const Cursor *cursor) {
    const Combo *combo = &attacker_of(cursor)->combo;
    return combo->attack.state == COMBO_NONE
               ? NULL
               : &turn->tables->wheel.weapons[combo->weapon]->states[combo->attack.state];
}

static inline bool branch_open(const ComboBranch *branch, int32_t frame, uint8_t contact) {
    return (combo_window_has(branch->window, frame) || combo_window_has(branch->grace, frame)) &&
           combo_condition_holds(branch->on, contact);
}

void turn_step(Turn *turn, Cursor *cursor, Buttons held);

// A charge is let go once no branch can read it.
Buttons turn_held(const Turn *turn, const Cursor *cursor);

// Adds the last tick's contacts to `move`. False if one of them ends what is being searched for.
bool turn_tally(const Turn *turn, SearchPoint *point, SearchMove *move);

bool turn_is_over(const Turn *turn, const Cursor *cursor);

void turn_emit(Turn *turn, Cursor *cursor, SearchMove move);

// Once for each set of buttons that the new attack's branches can tell apart.
TryResult turn_follow_attack(Turn *turn, Cursor *cursor, SearchMove move, const Event *started);
