// Finds this tick's contacts, for both fighters from the same picture.
#include "engine/sim/contact.h"

enum { MAX_CONTACTS = PLAYERS * (1 + MAX_PROJECTILES) };

typedef struct {
    Contact items[MAX_CONTACTS];
    int count;
} Contacts;

static bool can_touch(const Step *step, const Action *action, const Fighter *defender) {
    if (sim_invulnerable(step->tables, defender))
        return false;
    if (action->guard == GUARD_THROW)
        return !fighter_stunned(defender) && !fighter_airborne(defender);
    return defender->status != STATUS_LAUNCHED ||
           defender->juggle + action->juggle_cost <= step->tables->fighter.juggle_limit;
}

static Contact attack_contact(const Step *step, int player, int hit) {
    const Fighter *attacker = &step->state->fighters[player];
    const Combo *combo = &attacker->combo;
    Contact contact = {.event = {.player = (int8_t)player,
                                 .about = {.weapon = combo->weapon,
                                           .hit = (int8_t)hit,
                                           .state = combo->attack.state,
                                           .serial = combo->serial,
                                           .frame = combo->attack.frame,
                                           .from_state = COMBO_NONE}},
                       .action = &step->moves[player]->hits[hit].action,
                       .profile = &step->tables->weapons[combo->weapon]->damage,
                       .direction = toward_opponent(step->state, player)};
    event_place(&contact.event,
                sim_place_box(contact.action->box, attacker->x, attacker->y, attacker->facing),
                sim_hurt_area(step->tables, &step->state->fighters[!player]));
    return contact;
}

static void find_attack(const Step *step, int player, Contacts *contacts) {
    const Fighter *attacker = &step->state->fighters[player];
    const Fighter *defender = &step->state->fighters[!player];
    const int hit = combo_live_hit(&attacker->combo);
    if (hit != COMBO_NONE &&
        areas_overlap(sim_hit_area(step->tables, attacker),
                      sim_hurt_area(step->tables, defender)) &&
        can_touch(step, &step->moves[player]->hits[hit].action, defender))
        contacts->items[contacts->count++] = attack_contact(step, player, hit);
}

static void find_projectiles(const Step *step, int player, Contacts *contacts) {
    const Fighter *defender = &step->state->fighters[!player];
    const Area hurt = sim_hurt_area(step->tables, defender);
    for (int i = 0; i < MAX_PROJECTILES; i++) {
        Projectile *projectile = &step->state->fighters[player].projectiles[i];
        if (projectile->life_ticks == 0)
            continue;
        const Action *action = &projectile_hit(step->tables, projectile)->action;
        const Area area = sim_projectile_area(step->tables, projectile);
        if (!areas_overlap(area, hurt) || !can_touch(step, action, defender))
            continue;
        Contact *contact = &contacts->items[contacts->count++];
        *contact = (Contact){.event = {.player = (int8_t)player, .about.from_state = COMBO_NONE},
                             .action = action,
                             .profile = &step->tables->weapons[projectile->weapon]->damage,
                             .direction = (int8_t)projectile->facing};
        projectile_describe(projectile, &contact->event);
        event_place(&contact->event, area, hurt);
        *projectile = (Projectile){0};
    }
}

// A throw that holds its victim for `tech` ticks before it lands.
static bool is_grab(const Contact *contact) {
    return contact->action->guard == GUARD_THROW && contact->action->tech > 0 &&
           !contact->event.projectile;
}

static void start_grab(const Step *step, const Contact *contact) {
    Fighter *attacker = &step->state->fighters[contact->event.player];
    Fighter *victim = &step->state->fighters[!contact->event.player];
    Event *event = step_emit(step, EVENT_GRAB, NO_PLAYER);
    *event = contact->event;
    event->kind = EVENT_GRAB;
    combo_connect(&attacker->combo, event->about.hit, 0);
    combo_interrupt(&victim->combo);
    fighter_set_status(victim, STATUS_HELD, 0);
    fighter_face_opponent(step->state, !contact->event.player);
    victim->crouching = false;
    attacker->freeze_ticks = victim->freeze_ticks = (uint16_t)contact->action->tech;
}

// Nothing else connects during a hold, as both fighters are frozen.
static void continue_grab(const Step *step, int player) {
    const Fighter *victim = &step->state->fighters[player];
    if ((victim->combo.buffer.waiting & TECH_BUTTONS) == TECH_BUTTONS) {
        contact_tech(step, player, TECH_BUTTONS);
    } else if (victim->freeze_ticks == 0) {
        const Combo *thrower = &step->state->fighters[!player].combo;
        const Contact contact = attack_contact(step, !player, thrower->attack.hits_done - 1);
        contact_land(step, &contact);
    }
}

// A grab takes hold only when it is the tick's one contact: any strike beats it, and two grabs
// tech each other.
static void resolve(const Step *step, const Contacts *contacts) {
    int grabs = 0;
    for (int i = 0; i < contacts->count; i++) {
        if (is_grab(&contacts->items[i]))
            grabs++;
        else
            contact_resolve(step, &contacts->items[i]);
    }
    if (grabs != contacts->count)
        return;
    if (grabs == 1)
        start_grab(step, &contacts->items[0]);
    for (int player = 0; grabs == PLAYERS && player < PLAYERS; player++)
        contact_tech(step, player, 0);
}

void combat_run(const Step *step) {
    Contacts contacts;
    contacts.count = 0;
    for (int player = 0; player < PLAYERS; player++) {
        const Fighter *fighter = &step->state->fighters[player];
        if (fighter->status == STATUS_HELD) {
            continue_grab(step, player);
            return;
        }
        if (fighter->frozen || step->state->phase != PHASE_FIGHT)
            continue;
        find_attack(step, player, &contacts);
        if (fighter_has_projectile(fighter))
            find_projectiles(step, player, &contacts);
    }
    if (contacts.count > 0)
        resolve(step, &contacts);
}
