// A fighter as the combo controller's host: its status, and what it does with the decisions.
#include "engine/sim/step.h"

void fighter_set_status(Fighter *fighter, Status status, int32_t ticks) {
    fighter->status = (uint8_t)status;
    fighter->timer_ticks = ticks;
    fighter->status_ticks = 0;
    fighter->dodge_direction = 0;
}

void fighter_add_meter(const Tables *tables, Fighter *fighter, int64_t amount) {
    fighter->meter = clamp(fighter->meter + amount, 0, tables->fighter.meter_max);
}

void fighter_face_opponent(State *state, int player) {
    if (!fighter_airborne(&state->fighters[player]))
        state->fighters[player].facing = toward_opponent(state, player);
}

void fighter_end_combo(const Step *step, int player) {
    Fighter *fighter = &step->state->fighters[player];
    if (fighter->combo_hits > 0) {
        Event *event = step_emit(step, EVENT_COMBO_END, !player);
        event->combo = fighter->combo_hits;
        event->damage = fighter->combo_damage;
    }
    fighter->combo_hits = fighter->combo_damage = 0;
    fighter->scaling = fighter->stun_scaling = fighter->juggle = 0;
}

void fighter_knock_down(const Step *step, int player) {
    Fighter *fighter = &step->state->fighters[player];
    fighter_set_status(fighter, STATUS_DOWN,
                       fighter->knockdown_ticks ? fighter->knockdown_ticks
                                                : step->tables->fighter.knockdown);
    fighter->knockdown_ticks = 0;
    fighter->crouching = false;
    step_emit(step, EVENT_KNOCKDOWN, player);
    fighter_end_combo(step, player);
}

static void advance_status(const Step *step, int player) {
    Fighter *fighter = &step->state->fighters[player];
    const Status status = (Status)fighter->status;
    if (fighter->status_ticks < MAX_FRAME)
        fighter->status_ticks++;
    if (status <= STATUS_BLOCK || status == STATUS_LAUNCHED || status == STATUS_HELD ||
        status == STATUS_DEAD)
        return;
    if (fighter->timer_ticks > 0) {
        fighter->timer_ticks--;
    } else if (status == STATUS_DOWN && step->tables->fighter.wake_up > 0) {
        fighter_set_status(fighter, STATUS_WAKING, step->tables->fighter.wake_up - 1);
    } else {
        fighter_set_status(fighter, STATUS_FREE, 0);
        fighter->heavy_hit = false;
        fighter_end_combo(step, player);
        if (status != STATUS_DODGE)
            step_emit(step, EVENT_RECOVER, player);
    }
}

static inline ComboFacts facts_of(const Tables *tables, const State *state, int player,
                                  Buttons held) {
    const Fighter *fighter = &state->fighters[player];
    const bool airborne = fighter_airborne(fighter);
    const DropReason barred = (DropReason)(DROP_STUNNED * fighter_stunned(fighter) +
                                           DROP_DEAD * (fighter->status == STATUS_DEAD));
    return (ComboFacts){
        .held = held,
        .facing = fighter->facing,
        .airborne = airborne,
        .frozen = fighter->frozen,
        .no_dodge = airborne && fighter->air_dodges >= tables->fighter.air_dodges,
        .barred = barred == DROP_DEAD || state->phase == PHASE_FIGHT ? barred : DROP_COMBAT_OFF,
        .busy_ticks = fighter->status == STATUS_DODGE ? fighter->timer_ticks + 1 : 0,
        .freeze_ticks = fighter->freeze_ticks,
        .meter = fighter->meter,
    };
}

ComboFacts sim_facts(const Tables *tables, const State *state, int player) {
    return facts_of(tables, state, player, state->fighters[player].combo.buffer.held);
}

static int held_across(Buttons held) {
    return buttons_has(held, BUTTON_RIGHT) - buttons_has(held, BUTTON_LEFT);
}

static void begin_dodge(const Step *step, int player) {
    Fighter *fighter = &step->state->fighters[player];
    const FighterData *data = &step->tables->fighter;
    const bool airborne = fighter_airborne(fighter);
    const int across = held_across(step->held[player]);
    fighter_set_status(fighter, STATUS_DODGE,
                       (airborne ? data->air_dodge.frames : data->dodge.frames) - 1);
    fighter->dodge_direction = (int8_t)(across ? across : -fighter->facing);
    fighter->air_dodges = (uint8_t)(fighter->air_dodges + airborne);
    fighter->crouching = false;
}

static void begin_jump(const Step *step, int player) {
    Fighter *fighter = &step->state->fighters[player];
    fighter_face_opponent(step->state, player);
    fighter_set_status(fighter, STATUS_FREE, 0);
    fighter->vx = held_across(step->held[player]) * step->tables->fighter.jump_forward;
    fighter->vy = step->tables->fighter.jump_speed;
}

static void begin_attack(const Step *step, int player, const ComboEvent *attack) {
    Fighter *fighter = &step->state->fighters[player];
    if (attack->via != VIA_CANCEL)
        fighter_face_opponent(step->state, player);
    fighter_set_status(fighter, STATUS_FREE, 0);
    fighter_add_meter(step->tables, fighter, -attack->cost);
    fighter->armor_hits = 0;
}

void fighter_obey(const Step *step, int player, const ComboEvents *reported) {
    for (int32_t i = 0; i < reported->count; i++) {
        const ComboEvent *event = &reported->items[i];
        if (event->kind == COMBO_HIT_CLOSE)
            continue;
        step_emit(step, (EventKind)event->kind, player)->about = *event;
        if (event->kind == COMBO_ATTACK)
            begin_attack(step, player, event);
        else if (event->kind == COMBO_DODGE)
            begin_dodge(step, player);
        else if (event->kind == COMBO_JUMP)
            begin_jump(step, player);
        else if (event->kind == COMBO_HIT_OPEN)
            projectile_throw(step, player, event);
    }
}

static bool holds_crouch(const Fighter *fighter, Buttons held) {
    return buttons_numpad(held, 1) <= 3 && !fighter_airborne(fighter);
}

// Blocking and crouching, for a fighter who is neither stunned nor dodging.
static void take_stance(Fighter *fighter, const Move *move, Buttons held) {
    const Status status = !move && buttons_has(held, BUTTON_BLOCK) ? STATUS_BLOCK : STATUS_FREE;
    if (status != fighter->status)
        fighter_set_status(fighter, status, 0);
    fighter->crouching = move ? move->crouch : holds_crouch(fighter, held);
    if (!move)
        fighter->armor_hits = 0;
}

static void apply_options(const Step *step, Fighter *fighter) {
    const Options *options = &step->state->options;
    if (options->full_meter)
        fighter->meter = step->tables->fighter.meter_max;
    if (options->refill_health && fighter->status <= STATUS_BLOCK)
        fighter->health = fighter->max_health;
}

void fighter_act(Step *step, int player) {
    Fighter *fighter = &step->state->fighters[player];
    const Buttons held = step->held[player];
    fighter->frozen = fighter->freeze_ticks > 0;
    if (fighter->frozen)
        fighter->freeze_ticks--;
    else
        advance_status(step, player);
    apply_options(step, fighter);

    const ComboFacts facts = facts_of(step->tables, step->state, player, held);
    ComboEvents reported;
    reported.count = 0;
    combo_tick(&step->tables->wheel, &fighter->combo, &facts, &reported);
    if (reported.count > 0)
        fighter_obey(step, player, &reported);

    step->moves[player] = fighter_move(step->tables, fighter);
    // Even in hitstop, or a low and an overhead could land with no tick between them to react.
    if (fighter->status == STATUS_BLOCKSTUN)
        fighter->crouching = holds_crouch(fighter, held);
    else if (fighter->status <= STATUS_BLOCK && !fighter->frozen)
        take_stance(fighter, step->moves[player], step->state->phase == PHASE_FIGHT ? held : 0);
}

void fighter_age_presses(const Step *step, int player) {
    const ComboFacts facts = facts_of(step->tables, step->state, player, step->held[player]);
    ComboEvents reported;
    reported.count = 0;
    combo_age(&step->tables->wheel, &step->state->fighters[player].combo, &facts, &reported);
    if (reported.count > 0)
        fighter_obey(step, player, &reported);
}
