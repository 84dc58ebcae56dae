#include "engine/analysis/search_moves.h"

#include <stdlib.h>
#include <string.h>

#include "engine/analysis/search_turn.h"

enum { RETRY_TICKS = 3, WALK_STEP_TICKS = 4, LONGEST_WALK_TICKS = 12 };

static bool is_deep(const Turn *turn) {
    return turn->space->depth != SEARCH_PLAIN;
}

// In a juggle, each frame's delay makes a new height, and each hit multiplies them.
static bool every_delay(const Turn *turn) {
    return turn->space->depth == SEARCH_DEEPEST || (is_deep(turn) && !juggling(&turn->waiting));
}

// Whether a cancel needs no later try.
static bool is_settled(const Turn *turn, TryResult result) {
    return !every_delay(turn) && (result == TRY_DONE || (result == TRY_WHIFFED && !is_deep(turn)));
}

// A motion cannot be made on the ticks that another input's directions took.
static bool hand_is_free(const Fighter *fighter, const Gesture *gesture) {
    const ComboBuffer *buffer = &fighter->combo.buffer;
    return gesture->count == 1 || (buttons_numpad(buffer->held, 1) == 5 &&
                                   buffer->direction_ticks[0] >= gesture->count - 1);
}

static bool is_promising(const Turn *turn, int weapon, int state, int32_t cost) {
    return cutoff_passes(turn->sink->cutoff, ceiling_through(turn->ceilings, &turn->waiting.point,
                                                             weapon, state, cost));
}

static TryResult try_branch(Turn *turn, const ComboBranch *branch, bool root) {
    const ComboWeapon *weapon =
        turn->tables->wheel.weapons[attacker_of(&turn->waiting)->combo.weapon];
    const bool release = branch->input.trigger == TRIGGER_RELEASE;
    const int32_t cost = combo_branch_cost(weapon, branch);
    if (cost > attacker_of(&turn->waiting)->meter ||
        !combo_stance_fits(&weapon->states[branch->to],
                           fighter_airborne(attacker_of(&turn->waiting))) ||
        branch->input.trigger >= TRIGGER_LAND ||
        release != ((turn->hold & branch->input.buttons) != 0))
        return TRY_NO_EFFECT;
    if (!is_promising(turn, attacker_of(&turn->waiting)->combo.weapon, branch->to, cost))
        return TRY_DONE;
    Cursor cursor = turn->waiting;
    const Gesture gesture = gesture_for(&branch->input, attacker_of(&cursor)->facing);
    if (!hand_is_free(attacker_of(&cursor), &gesture))
        return TRY_NO_EFFECT;
    const SearchMove move = {.gesture = &gesture, .gesture_tick = cursor.ticks};
    const Buttons others = turn->hold & (Buttons)~branch->input.buttons;
    turn_step(turn, &cursor, rig_prepare(&cursor.point.state, &gesture) | others);
    const Event *started = rig_find(&turn->events, EVENT_ATTACK);
    turn->shadowed |= root && started && started->about.via == VIA_GRACE;
    if (!started || started->about.state != branch->to ||
        (root ? started->about.via == VIA_GRACE : started->about.via == VIA_ROOT))
        return TRY_NO_EFFECT;
    return turn_follow_attack(turn, &cursor, move, started);
}

static void try_next(Turn *turn) {
    const ComboAttack *attack = &attacker_of(&turn->waiting)->combo.attack;
    bool *tried = turn->tried_next[turn->frame > turn->attack->frames];
    for (int32_t i = 0; i < turn->attack->next.count; i++)
        if (!tried[i] && branch_open(&turn->attack->next.items[i], turn->frame, attack->contact))
            tried[i] = is_settled(turn, try_branch(turn, &turn->attack->next.items[i], false));
}

// A link that misses in the air is tried again until it connects. So is a jump-in that does
// connect, as only a late one lands in time to go on.
static void try_roots(Turn *turn, bool link) {
    const Fighter *attacker = attacker_of(&turn->waiting);
    const bool air = fighter_airborne(attacker);
    const ComboBranches *roots = &turn->tables->wheel.weapons[attacker->combo.weapon]->roots[air];
    int32_t *retry = turn->root_ticks[air];
    for (int32_t i = 0; i < roots->press_count; i++) {
        const bool due = turn->waiting.ticks >= retry[i];
        if (!due && (!is_deep(turn) || retry[i] == INT32_MAX))
            continue;
        const TryResult result = try_branch(turn, &roots->items[i], true);
        const bool again = link ? result == TRY_WHIFFED || (air && turn->waiting.point.opening)
                                : !is_settled(turn, result);
        if (due && result != TRY_NO_EFFECT && !every_delay(turn))
            retry[i] = again ? turn->waiting.ticks + RETRY_TICKS : INT32_MAX;
    }
}

// Ends a move that started no attack.
static void follow_other(Turn *turn, Cursor *cursor, Stage stage) {
    SearchMove move = {0};
    cursor->point.stage = (uint8_t)stage;
    cursor->point.hold = 0;
    if (turn_tally(turn, &cursor->point, &move) && (move.touches || !turn_is_over(turn, cursor)))
        turn_emit(turn, cursor, move);
}

// Idle switches go the shorter way round the wheel.
static bool may_switch_idly(const Turn *turn, int way) {
    const SearchPoint *point = &turn->waiting.point;
    const int count = turn->tables->wheel.count;
    return point->touched && point->stage <= STAGE_SWITCHED && point->switches * way >= 0 &&
           abs(point->switches) < (way > 0 ? count : count - 1) / 2;
}

static void try_switch(Turn *turn, int way, bool free) {
    bool *tried_attack = &turn->tried[TRIED_SWITCH_ATTACK + (way > 0)];
    bool *tried_idle = &turn->tried[TRIED_SWITCH + (way > 0)];
    const bool idly = free && !*tried_idle && may_switch_idly(turn, way);
    ComboAttack attack = attacker_of(&turn->waiting)->combo.attack;
    attack.frame = turn->frame;
    const bool ends = turn->attack && turn->frame == turn->attack->frames + 1;
    const bool cancels = turn->attack && combo_cancel_open(&turn->attack->switch_cancel, &attack);
    if (turn->tables->wheel.count < (way > 0 ? 2 : 3) ||
        !(idly || (ends && turn->attack->switch_cancel.allowed) || (cancels && !*tried_attack)))
        return;
    Cursor cursor = turn->waiting;
    turn_step(turn, &cursor,
              turn->hold | BUTTON_BIT(way > 0 ? BUTTON_SWITCH_RIGHT : BUTTON_SWITCH_LEFT));
    const Event *started = rig_find(&turn->events, EVENT_ATTACK);
    if (started && started->about.via == VIA_SWITCH) {
        *tried_attack =
            is_settled(turn, turn_follow_attack(turn, &cursor, (SearchMove){0}, started));
    } else if (idly && rig_find(&turn->events, EVENT_SWITCH)) {
        *tried_idle = true;
        cursor.point.switches = (int8_t)(cursor.point.switches + way);
        follow_other(turn, &cursor, STAGE_SWITCHED);
    }
}

static Buttons toward(const Turn *turn, int way) {
    return buttons_from_numpad((uint8_t)(5 + way), turn->waiting.point.state.side);
}

// Returns whether the input gave that event.
static bool try_leaving(Turn *turn, Buttons held, EventKind kind, Stage stage) {
    Cursor cursor = turn->waiting;
    turn_step(turn, &cursor, turn->hold | held);
    if (!rig_find(&turn->events, kind))
        return false;
    follow_other(turn, &cursor, stage);
    return true;
}

static void try_jumps_and_dodges(Turn *turn, bool free) {
    const SearchPoint *point = &turn->waiting.point;
    const bool deep = is_deep(turn);
    ComboAttack attack = attacker_of(&turn->waiting)->combo.attack;
    attack.frame = turn->frame;
    const bool jumps = free
                           ? turn->space->has_air_roots && point->stage < STAGE_MOVED
                           : turn->attack && combo_cancel_open(&turn->attack->jump_cancel, &attack);
    for (int i = 0; jumps && i < 2 + deep && !fighter_airborne(attacker_of(&turn->waiting)); i++) {
        bool *tried = &turn->tried[TRIED_JUMP + i];
        const Buttons held = toward(turn, i == 2 ? -1 : i) | BUTTON_BIT(BUTTON_UP);
        *tried = *tried ||
                 (try_leaving(turn, held, EVENT_JUMP, STAGE_MOVED) && (!every_delay(turn) || free));
    }
    if (!deep || free || !point->touched || !turn->attack ||
        !combo_cancel_open(&turn->attack->dodge_cancel, &attack))
        return;
    for (int way = -1; way <= 1; way += 2) {
        bool *tried = &turn->tried[TRIED_DODGE + (way > 0)];
        const Buttons held = toward(turn, way) | BUTTON_BIT(BUTTON_DODGE);
        *tried =
            *tried || (try_leaving(turn, held, EVENT_DODGE, STAGE_DODGED) && !every_delay(turn));
    }
}

// A tap of block ends a chain whose late branches would take the press meant for a root.
static void try_block(Turn *turn) {
    if (turn->tried[TRIED_BLOCK] || !turn->shadowed || turn->frame >= turn->attack->last_frame)
        return;
    turn->tried[TRIED_BLOCK] = true;
    Cursor cursor = turn->waiting;
    turn_step(turn, &cursor, BUTTON_BIT(BUTTON_BLOCK));
    follow_other(turn, &cursor, STAGE_READY);
}

static void try_walks(Turn *turn) {
    if (!is_deep(turn) || turn->tried[TRIED_WALK] || turn->waiting.point.stage >= STAGE_MOVED ||
        fighter_airborne(attacker_of(&turn->waiting)))
        return;
    turn->tried[TRIED_WALK] = true;
    Cursor cursor = turn->waiting;
    for (int32_t ticks = 1; ticks <= LONGEST_WALK_TICKS && !turn_is_over(turn, &cursor); ticks++) {
        turn_step(turn, &cursor, toward(turn, 1));
        if (rig_find(&turn->events, EVENT_ATTACK) || rig_find(&turn->events, EVENT_HIT) ||
            rig_find(&turn->events, EVENT_BLOCKED))
            return;
        if (ticks % WALK_STEP_TICKS == 0) {
            Cursor walked = cursor;
            follow_other(turn, &walked, STAGE_MOVED);
        }
    }
}

static void try_everything(Turn *turn) {
    const SearchPoint *point = &turn->waiting.point;
    const Fighter *attacker = attacker_of(&turn->waiting);
    turn->attack = attack_of(turn, &turn->waiting);
    turn->frame = attacker->combo.attack.frame + 1;
    if (attacker->freeze_ticks > 0 ||
        (attacker->status == STATUS_DODGE && attacker->timer_ticks > 0))
        return;
    const bool by_switch = attacker->combo.attack.by_switch;
    // Before the first contact, starting afresh gives nothing that the start does not.
    const bool free = (!turn->attack || turn->frame > turn->attack->frames) &&
                      (point->touched || point->opening || point->stage == STAGE_MOVED ||
                       fighter_has_projectile(attacker));
    if (turn->attack && !by_switch)
        try_next(turn);
    if (free && turn->attack && turn->frame == turn->attack->frames + 1)
        memset(turn->root_ticks, 0, sizeof turn->root_ticks);
    if (free || (turn->attack && by_switch && combo_window_has(turn->attack->cancel, turn->frame)))
        try_roots(turn, free);
    try_switch(turn, 1, free);
    try_switch(turn, -1, free);
    try_jumps_and_dodges(turn, free);
    if (free && point->touched) {
        try_block(turn);
        try_walks(turn);
    }
}

int64_t search_moves(const Space *space, const Ceilings *ceilings, const SearchPoint *from,
                     const MoveSink *sink) {
    Turn turn; // its events are too large to clear for every point
    memset(&turn, 0, offsetof(Turn, events));
    turn.space = space;
    turn.ceilings = ceilings;
    turn.tables = space_tables(space, from);
    turn.sink = sink;
    turn.waiting.point = *from;
    Cursor *cursor = &turn.waiting;
    if (from->touched && turn_is_over(&turn, cursor))
        return 0;
    do {
        turn.hold = turn_held(&turn, cursor);
        try_everything(&turn);
        turn_step(&turn, cursor, turn.hold);
        const Event *started = rig_find(&turn.events, EVENT_ATTACK);
        SearchMove move = {0};
        if (started)
            turn_follow_attack(&turn, cursor, move, started);
        if (started || !turn_tally(&turn, &cursor->point, &move))
            break;
        if (move.touches) {
            turn_emit(&turn, cursor, move);
            break;
        }
    } while (!turn_is_over(&turn, cursor));
    return turn.ticks;
}
