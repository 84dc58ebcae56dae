#include "engine/analysis/search_turn.h"

#include <stdlib.h>

#include "engine/agents/performer.h"
#include "engine/content/ds.h"

void turn_step(Turn *turn, Cursor *cursor, Buttons held) {
    rig_step(turn->tables, &cursor->point.state, held, cursor->point.defence, &turn->events);
    if (turn->sink->log) {
        arrsetlen(*turn->sink->log, (size_t)cursor->ticks);
        arrput(*turn->sink->log, held);
    }
    cursor->ticks++;
    turn->ticks++;
}

Buttons turn_held(const Turn *turn, const Cursor *cursor) {
    const ComboState *attack = cursor->point.hold ? attack_of(turn, cursor) : NULL;
    for (int32_t i = attack ? attack->next.press_count : 0; attack && i < attack->next.count; i++) {
        const ComboBranch *branch = &attack->next.items[i];
        const int32_t frame = attacker_of(cursor)->combo.attack.frame;
        if (frame < branch->window.to || frame < branch->grace.to)
            return cursor->point.hold;
    }
    return 0;
}

bool turn_tally(const Turn *turn, SearchPoint *point, SearchMove *move) {
    for (int32_t i = 0; i < turn->events.count; i++) {
        const Event *event = &turn->events.items[i];
        if (event->kind != EVENT_HIT && event->kind != EVENT_BLOCKED)
            continue;
        if ((event->kind == EVENT_BLOCKED) != (point->defence == DEFENCE_BLOCK))
            return false;
        move->damage += event->damage;
        move->touches = point->touched = true;
    }
    return true;
}

bool turn_is_over(const Turn *turn, const Cursor *cursor) {
    const Fighter *attacker = attacker_of(cursor);
    const Fighter *defender = &cursor->point.state.fighters[DEFENDER];
    if (cursor->point.touched)
        return fighter_gets_away(defender);
    if (abs(attacker->x - defender->x) > 2 * turn->space->stages[1].fighter.stage_edge * SUBPIXELS)
        return true;
    const ComboState *attack = attack_of(turn, cursor);
    return !(attack && attacker->combo.attack.frame < attack->last_frame) &&
           !fighter_has_projectile(attacker) &&
           !(cursor->point.stage == STAGE_MOVED && fighter_airborne(attacker));
}

void turn_emit(Turn *turn, Cursor *cursor, SearchMove move) {
    space_normalize(turn->space, &cursor->point);
    move.to = &cursor->point;
    move.ticks = cursor->ticks;
    turn->sink->take(turn->sink->context, &move);
}

// Whether anything could take over from the attack on the next tick.
static bool choice_comes(const Turn *turn, const Cursor *cursor) {
    const ComboState *state = attack_of(turn, cursor);
    ComboAttack attack = attacker_of(cursor)->combo.attack;
    if (attacker_of(cursor)->freeze_ticks > 0)
        return false;
    if (!state || ++attack.frame > state->frames)
        return true;
    for (int32_t i = 0; !attack.by_switch && i < state->next.count; i++)
        if (branch_open(&state->next.items[i], attack.frame, attack.contact) &&
            (state->next.items[i].input.trigger != TRIGGER_LAND ||
             !fighter_airborne(attacker_of(cursor))))
            return true;
    return (attack.by_switch && combo_window_has(state->cancel, attack.frame)) ||
           combo_cancel_open(&state->switch_cancel, &attack) ||
           combo_cancel_open(&state->jump_cancel, &attack) ||
           (turn->space->depth != SEARCH_PLAIN && combo_cancel_open(&state->dodge_cancel, &attack));
}

static bool must_touch(const Turn *turn, const Cursor *cursor) {
    const Combo *combo = &attacker_of(cursor)->combo;
    return (juggling(cursor) || fighter_airborne(attacker_of(cursor))) &&
           space_must_touch(turn->tables->weapons[combo->weapon], combo->attack.state);
}

// Runs the attack that the last tick began up to its first contact or choice.
static TryResult settle(Turn *turn, Cursor *cursor, SearchMove move) {
    const bool strict = must_touch(turn, cursor);
    const uint16_t serial = attacker_of(cursor)->combo.serial;
    for (;;) {
        if (attacker_of(cursor)->combo.serial != serial)
            return TRY_WHIFFED;
        if (!turn_tally(turn, &cursor->point, &move))
            return TRY_DONE;
        if (move.touches)
            break;
        if (strict && !rig_threatens(turn->tables, &cursor->point.state))
            return TRY_WHIFFED;
        if (turn_is_over(turn, cursor))
            return TRY_DONE;
        if (!strict && choice_comes(turn, cursor))
            break;
        turn_step(turn, cursor, turn_held(turn, cursor));
    }
    turn_emit(turn, cursor, move);
    return TRY_DONE;
}

TryResult turn_follow_attack(Turn *turn, Cursor *cursor, SearchMove move, const Event *started) {
    const ComboState *attack = attack_of(turn, cursor);
    const Buttons charges = started->about.via == VIA_SWITCH
                                ? 0
                                : rig_trigger_buttons(attack, TRIGGER_HOLD) |
                                      rig_trigger_buttons(attack, TRIGGER_RELEASE);
    move.spends_meter = started->about.cost > 0;
    cursor->point.stage = STAGE_ANY;
    cursor->point.switches = 0;
    cursor->point.opening = false;
    if (!turn_tally(turn, &cursor->point, &move))
        return TRY_DONE;
    for (Buttons hold = charges; hold; hold = (hold - 1) & charges) {
        Cursor holding = *cursor;
        holding.point.hold = hold;
        turn->events.count = 0;
        settle(turn, &holding, move);
    }
    cursor->point.hold = 0;
    turn->events.count = 0;
    return settle(turn, cursor, move);
}
