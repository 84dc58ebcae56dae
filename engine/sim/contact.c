// What a contact does: it is blocked, absorbed by armour, or lands.
#include "engine/sim/contact.h"

// Hitstop from which a flinch is drawn as a heavy one.
enum { HEAVY_HITSTOP_TICKS = 11 };

static Fighter *attacker_of(const Step *step, const Contact *contact) {
    return &step->state->fighters[contact->event.player];
}

static Fighter *defender_of(const Step *step, const Contact *contact) {
    return &step->state->fighters[!contact->event.player];
}

static Event *announce(const Step *step, const Contact *contact, EventKind kind) {
    Event *event = step_emit(step, kind, NO_PLAYER);
    *event = contact->event;
    event->kind = kind;
    return event;
}

static int32_t scaled_damage(const Contact *contact, int32_t percent) {
    return action_damage(contact->action, contact->profile, percent);
}

static void freeze(Fighter *fighter, int32_t ticks) {
    if (fighter->freeze_ticks < ticks)
        fighter->freeze_ticks = (uint16_t)ticks;
}

// Hitstop, meter and the news for the attacker's branches. `meter` is the percent it earns.
static void make_contact(const Step *step, const Contact *contact, uint8_t result, int32_t meter) {
    Fighter *attacker = attacker_of(step, contact);
    const ComboEvent *about = &contact->event.about;
    freeze(defender_of(step, contact), contact->action->hitstop);
    if (!contact->event.projectile)
        freeze(attacker, contact->action->hitstop);
    if (about->serial == attacker->combo.serial)
        combo_connect(&attacker->combo, about->hit, result);
    fighter_add_meter(step->tables, attacker, (int64_t)contact->action->meter * meter / 100);
}

static void push_back(const Step *step, const Contact *contact, int32_t pixels) {
    Fighter *defender = defender_of(step, contact);
    defender->push = pixels * SUBPIXELS * contact->direction;
    defender->push_shared = pixels > 0 && !contact->event.projectile;
    defender->facing = (int8_t)-contact->direction;
}

static void take_damage(const Step *step, const Contact *contact, int32_t damage) {
    const int player = !contact->event.player;
    Fighter *defender = defender_of(step, contact);
    const int32_t least = step->state->options.refill_health ? 1 : 0;
    defender->damage_taken = clamp((int64_t)defender->damage_taken + damage, 0, INT32_MAX);
    defender->health = clamp((int64_t)defender->health - damage, least, MAX_HEALTH);
    if (defender->health > 0)
        return;
    combo_interrupt(&defender->combo);
    fighter_set_status(defender, STATUS_DEAD, 0);
    defender->crouching = false;
    step_emit(step, EVENT_KO, player);
    fighter_end_combo(step, player);
}

static bool blocks(const Fighter *defender, const Action *action) {
    return fighter_blocking(defender) &&
           (action->guard == GUARD_MID ||
            action->guard == (defender->crouching ? GUARD_LOW : GUARD_OVERHEAD));
}

static void block(const Step *step, const Contact *contact) {
    const Action *action = contact->action;
    Fighter *defender = defender_of(step, contact);
    Event *event = announce(step, contact, EVENT_BLOCKED);
    event->damage = scaled_damage(contact, contact->profile->chip);
    event->stun_ticks = action->guard_break ? action->guard_break : action->blockstun;
    fighter_set_status(defender, action->guard_break ? STATUS_HITSTUN : STATUS_BLOCKSTUN,
                       event->stun_ticks);
    if (action->guard_break) {
        announce(step, contact, EVENT_GUARD_BREAK)->stun_ticks = event->stun_ticks;
        defender->heavy_hit = true;
        defender->crouching = false;
    }
    make_contact(step, contact, CONTACT_BLOCK, step->tables->fighter.meter_on_block);
    push_back(step, contact, action->block_push);
    take_damage(step, contact, event->damage);
}

static void absorb(const Step *step, const Contact *contact) {
    Fighter *defender = defender_of(step, contact);
    Event *event = announce(step, contact, EVENT_ARMORED);
    event->damage = scaled_damage(contact, fighter_move(step->tables, defender)->armor_damage);
    defender->armor_hits++;
    make_contact(step, contact, CONTACT_BLOCK, step->tables->fighter.meter_on_block);
    take_damage(step, contact, event->damage);
}

// The percentage for the hit after `hits` others, which never rises within a combo.
static uint16_t next_percent(Percents table, int32_t hits, uint16_t lowest) {
    const int32_t percent = table.count == 0 ? 100 : table.items[clamp(hits, 0, table.count - 1)];
    return hits > 0 && lowest < percent ? lowest : (uint16_t)percent;
}

static void stun(const Step *step, const Contact *contact, int32_t ticks) {
    const Action *action = contact->action;
    Fighter *defender = defender_of(step, contact);
    const bool airborne = fighter_airborne(defender);
    const IntPoint flight = airborne && action->juggle.x != UNSET ? action->juggle : action->launch;
    if (defender->status == STATUS_LAUNCHED)
        defender->juggle = (uint16_t)clamp(defender->juggle + action->juggle_cost, 0, UINT16_MAX);
    if (flight.x != UNSET) {
        defender->vx = flight.x * contact->direction;
        defender->vy = flight.y;
    }
    if (flight.x != UNSET || defender->status == STATUS_LAUNCHED || action->knockdown > 0) {
        // Without height it is on the floor as soon as the hitstop ends.
        fighter_set_status(defender, STATUS_LAUNCHED, 0);
        defender->knockdown_ticks = (uint16_t)action->knockdown;
        defender->crouching = false;
    } else {
        fighter_set_status(defender, STATUS_HITSTUN, ticks);
    }
    defender->heavy_hit = action->hitstop >= HEAVY_HITSTOP_TICKS;
}

void contact_land(const Step *step, const Contact *contact) {
    const Action *action = contact->action;
    Fighter *defender = defender_of(step, contact);
    const int32_t before = defender->combo_hits;
    defender->scaling = next_percent(contact->profile->scaling, before, defender->scaling);
    defender->stun_scaling =
        next_percent(contact->profile->stun_scaling, before, defender->stun_scaling);
    defender->combo_hits = clamp((int64_t)before + 1, 1, INT32_MAX);

    Event *event = announce(step, contact, EVENT_HIT);
    event->counter = fighter_move(step->tables, defender) != NULL;
    event->combo = defender->combo_hits;
    event->scaling = defender->scaling;
    event->damage = scaled_damage(contact, defender->scaling);
    event->stun_ticks = action->hitstun * defender->stun_scaling / 100;
    if (event->counter) {
        event->damage += (int32_t)((int64_t)event->damage * action->counter_damage / 100);
        event->stun_ticks += action->counter_stun;
    }
    defender->combo_damage = clamp((int64_t)defender->combo_damage + event->damage, 0, INT32_MAX);

    combo_interrupt(&defender->combo);
    stun(step, contact, event->stun_ticks);
    make_contact(step, contact, event->counter ? CONTACT_HIT | CONTACT_COUNTER : CONTACT_HIT, 100);
    fighter_add_meter(step->tables, defender,
                      (int64_t)action->meter * step->tables->fighter.meter_when_hit / 100);
    push_back(step, contact, action->push);
    take_damage(step, contact, event->damage);
}

void contact_resolve(const Step *step, const Contact *contact) {
    const Action *action = contact->action;
    const Fighter *defender = defender_of(step, contact);
    if (defender->status == STATUS_DEAD)
        return;
    if (blocks(defender, action))
        block(step, contact);
    else if (sim_armored(step->tables, defender) && action->guard != GUARD_THROW &&
             action->guard_break == 0)
        absorb(step, contact);
    else
        contact_land(step, contact);
}

void contact_tech(const Step *step, int player, Buttons presses) {
    const FighterData *data = &step->tables->fighter;
    step_emit(step, EVENT_TECH, player)->about.buttons = presses;
    combo_buffer_remove(&step->state->fighters[player].combo.buffer, presses);
    for (int each = 0; each < PLAYERS; each++) {
        Fighter *fighter = &step->state->fighters[each];
        combo_interrupt(&fighter->combo);
        fighter_set_status(fighter, STATUS_BLOCKSTUN, data->tech_stun);
        fighter->freeze_ticks = 0;
        fighter->push = -toward_opponent(step->state, each) * data->tech_push * SUBPIXELS;
        fighter->push_shared = false;
    }
}
