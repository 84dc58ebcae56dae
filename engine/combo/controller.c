#include "engine/combo/controller.h"

#include <assert.h>

#include "engine/combo/lookup.h"

const char *const via_names[VIA_COUNT] = {"root", "cancel", "grace", "switch"};

// How long a chain is remembered past its last branch, so that a late press can be told so.
enum { AFTERTHOUGHT_FRAMES = 60 };

typedef struct {
    const ComboWheel *wheel;
    Combo *combo;
    const ComboFacts *facts;
    ComboEvents *events;
} Turn;

static ComboEvent *emit(const Combo *combo, ComboEvents *events, ComboEventKind kind) {
    assert(events->count < COMBO_MAX_EVENTS);
    ComboEvent *event = &events->items[events->count++];
    *event = (ComboEvent){.kind = (uint8_t)kind,
                          .weapon = combo->weapon,
                          .hit = combo->open_hit,
                          .state = combo->attack.state,
                          .serial = combo->serial,
                          .frame = combo->attack.frame,
                          .from_state = COMBO_NONE};
    return event;
}

// Ends the waiting presses of `buttons` in `event`.
static void spend(Combo *combo, Buttons buttons, ComboEvent *event) {
    event->buttons = buttons;
    if (buttons)
        event->waited =
            combo->buffer.presses[combo_buffer_newest(&combo->buffer, buttons)].since_ticks;
    combo_buffer_remove(&combo->buffer, buttons);
}

static void drop(Combo *combo, Buttons buttons, DropReason reason, ComboEvents *events) {
    for (Buttons rest = buttons & combo->buffer.waiting; rest; rest &= rest - 1) {
        ComboEvent *event = emit(combo, events, COMBO_DROPPED);
        event->reason = (uint8_t)reason;
        spend(combo, BUTTON_BIT(buttons_first(rest)), event);
    }
}

void combo_drop_all(Combo *combo, DropReason reason, ComboEvents *events) {
    drop(combo, BUTTONS_ACTIONS, reason, events);
}

static void close_chord(Combo *combo) {
    combo->chord = (ComboChord){.place.state = COMBO_NONE};
}

Combo combo_start(uint8_t weapon) {
    Combo combo = {.weapon = weapon};
    combo_interrupt(&combo);
    return combo;
}

void combo_interrupt(Combo *combo) {
    combo->attack = (ComboAttack){.state = COMBO_NONE};
    combo->open_hit = COMBO_NONE;
    close_chord(combo);
}

void combo_connect(Combo *combo, int hit, uint8_t contact) {
    if (combo->attack.state == COMBO_NONE)
        return;
    combo->attack.contact |= contact;
    if (hit >= combo->attack.hits_done)
        combo->attack.hits_done = (uint8_t)(hit + 1);
}

static void close_hit(const Turn *turn) {
    if (turn->combo->open_hit != COMBO_NONE)
        emit(turn->combo, turn->events, COMBO_HIT_CLOSE);
    turn->combo->open_hit = COMBO_NONE;
}

static void end_chain(const Turn *turn) {
    close_hit(turn);
    combo_interrupt(turn->combo);
}

static void take_presses(const Turn *turn) {
    Combo *combo = turn->combo;
    const ComboFacts *facts = turn->facts;
    const Buttons pressed = combo_buffer_tick(&combo->buffer, facts->held, facts->frozen);
    if (combo->chord.button)
        combo->chord.since_ticks++;
    if (!pressed)
        return;
    drop(combo, pressed, DROP_SUPERSEDED, turn->events);
    for (Buttons rest = pressed; rest; rest &= rest - 1)
        combo_buffer_add(&combo->buffer, buttons_first(rest), facts->facing,
                         turn->wheel->weapons[combo->weapon]->motion_ticks);
}

static void advance(const Turn *turn) {
    Combo *combo = turn->combo;
    ComboAttack *attack = &combo->attack;
    if (combo->cooldown_ticks > 0)
        combo->cooldown_ticks--;
    if (attack->state == COMBO_NONE)
        return;
    const ComboState *state = &turn->wheel->weapons[combo->weapon]->states[attack->state];
    attack->frame++;
    attack->flew |= turn->facts->airborne;
    if (attack->frame == state->frames + 1) {
        close_hit(turn);
        emit(combo, turn->events, COMBO_END);
        combo->cooldown_ticks = state->cooldown;
    } else if (attack->frame > state->last_frame + AFTERTHOUGHT_FRAMES) {
        combo_interrupt(combo);
    }
}

// Starts `attack`, for the presses in `buttons`. The caller has dropped all others.
static ComboEvent *start_attack(const Turn *turn, ComboAttack attack, ComboVia via,
                                Buttons buttons) {
    Combo *combo = turn->combo;
    const ComboAttack before = combo->attack;
    end_chain(turn);
    combo->attack = attack;
    combo->attack.frame = 1;
    combo->attack.flew = turn->facts->airborne;
    combo->cooldown_ticks = 0;
    combo->serial++;
    ComboEvent *event = emit(combo, turn->events, COMBO_ATTACK);
    event->via = (uint8_t)via;
    event->from_state = before.state;
    event->frame = before.frame;
    spend(combo, buttons, event);
    return event;
}

static ComboEvent *take_lead(const Turn *turn, ComboLead lead) {
    const ComboInput *input = &lead.branch->input;
    const Buttons buttons =
        combo_input_needs_press(input) ? input->buttons & turn->combo->buffer.waiting : 0;
    drop(turn->combo, (Buttons)~buttons, DROP_SUPERSEDED, turn->events);
    const ComboAttack attack = {.state = lead.branch->to, .chain = lead.chain};
    ComboEvent *event = start_attack(turn, attack, lead.via, buttons);
    event->cost = combo_branch_cost(turn->wheel->weapons[turn->combo->weapon], lead.branch);
    return event;
}

static bool try_dodge(const Turn *turn, const ComboPlace *place) {
    Combo *combo = turn->combo;
    if (!buttons_has(combo->buffer.waiting, BUTTON_DODGE) || turn->facts->no_dodge ||
        (place->running && !combo_cancel_open(&place->state->dodge_cancel, place->attack)))
        return false;
    drop(combo, (Buttons)~BUTTON_BIT(BUTTON_DODGE), DROP_DODGE_WON, turn->events);
    spend(combo, BUTTON_BIT(BUTTON_DODGE), emit(combo, turn->events, COMBO_DODGE));
    end_chain(turn);
    return true;
}

static bool switch_attack_follows(const Turn *turn, const ComboPlace *place) {
    if (!place->state)
        return false;
    const ComboCancel *cancel = &place->state->switch_cancel;
    if (place->running)
        return combo_cancel_open(cancel, place->attack);
    return place->attack->frame == place->state->frames + 1 && cancel->allowed &&
           combo_condition_holds(cancel->on, place->attack->contact) &&
           turn->combo->cooldown_ticks == 0;
}

static bool try_switch(const Turn *turn, const ComboPlace *place, Button button) {
    Combo *combo = turn->combo;
    if (turn->wheel->count < 2)
        return false;
    const uint8_t target = combo_switch_target(turn->wheel, combo->weapon, button);
    const ComboWeapon *weapon = turn->wheel->weapons[target];
    const int16_t state = weapon->switch_attack[place->airborne];
    const bool attacks = state != COMBO_NONE && switch_attack_follows(turn, place) &&
                         weapon->states[state].cost <= place->meter;
    if (!attacks && place->running)
        return false;
    if (attacks)
        drop(combo, (Buttons)~BUTTON_BIT(button), DROP_SUPERSEDED, turn->events);
    close_hit(turn);
    combo->weapon = target;
    ComboEvent *event = emit(combo, turn->events, COMBO_SWITCH);
    event->state = COMBO_NONE;
    spend(combo, BUTTON_BIT(button), event);
    if (attacks) {
        const ComboAttack attack = {.state = state, .chain = 1, .by_switch = true};
        start_attack(turn, attack, VIA_SWITCH, 0)->cost = weapon->states[state].cost;
    } else {
        combo_interrupt(combo);
    }
    return true;
}

static bool is_chord(ComboLead lead) {
    return lead.branch && lead.branch->input.trigger == TRIGGER_CHORD;
}

// The second press of a chord whose first has already started an attack.
static bool try_chord(const Turn *turn, Button button) {
    Combo *combo = turn->combo;
    if (!combo->chord.button || buttons_has(combo->chord.button, button) ||
        combo->chord.since_ticks - combo->buffer.presses[button].since_ticks > COMBO_CHORD_TICKS)
        return false;
    const ComboChord chord = combo->chord;
    const int32_t refund = combo->attack.contact ? 0 : chord.paid;
    const ComboPlace first = combo_place(turn->wheel, combo->weapon, &chord.place, chord.airborne,
                                         turn->facts->meter + refund);
    ComboLead lead = combo_follow_press(&first, &combo->buffer, button, chord.button);
    if (!is_chord(lead) && combo->attack.chain == 1) // the first press got as far as the roots
        lead = combo_follow_roots(&first, &combo->buffer, button, chord.button);
    if (!is_chord(lead))
        return false;
    drop(combo, chord.button, DROP_SUPERSEDED, turn->events);
    ComboEvent *event = take_lead(turn, lead);
    event->cost -= refund;
    event->from_state = chord.place.state;
    event->frame = chord.place.frame;
    return true;
}

static bool try_attack(const Turn *turn, const ComboPlace *place, Button button) {
    Combo *combo = turn->combo;
    if (try_chord(turn, button))
        return true;
    if (combo->cooldown_ticks > 0)
        return false;
    const ComboLead lead = combo_follow_press(place, &combo->buffer, button,
                                              combo_buffer_partners(&combo->buffer, button));
    if (!lead.branch)
        return false;
    const ComboAttack before = combo->attack;
    const ComboEvent *event = take_lead(turn, lead);
    if (!is_chord(lead) && event->waited < COMBO_CHORD_TICKS)
        combo->chord = (ComboChord){.place = before,
                                    .paid = event->cost,
                                    .button = BUTTON_BIT(button),
                                    .airborne = place->airborne,
                                    .since_ticks = event->waited};
    return true;
}

static bool try_presses(const Turn *turn, const ComboPlace *place) {
    const ComboBuffer *buffer = &turn->combo->buffer;
    for (Buttons rest = buffer->waiting & (Buttons)~BUTTON_BIT(BUTTON_DODGE); rest;) {
        const Button button = combo_buffer_newest(buffer, rest);
        const bool switches = button == BUTTON_SWITCH_LEFT || button == BUTTON_SWITCH_RIGHT;
        if (switches ? try_switch(turn, place, button) : try_attack(turn, place, button))
            return true;
        rest &= (Buttons)~BUTTON_BIT(button);
    }
    return false;
}

static bool try_unpressed(const Turn *turn, const ComboPlace *place) {
    if (!place->state || place->state->next.count == place->state->next.press_count ||
        turn->combo->cooldown_ticks > 0)
        return false;
    const ComboLead lead = combo_follow_unpressed(place, turn->facts->held);
    if (lead.branch)
        take_lead(turn, lead);
    return lead.branch != NULL;
}

static bool try_jump(const Turn *turn, const ComboPlace *place) {
    const Buttons held = turn->facts->held;
    if (!buttons_has(held, BUTTON_UP) || buttons_has(held, BUTTON_DOWN) || place->airborne ||
        (place->running && !combo_cancel_open(&place->state->jump_cancel, place->attack)))
        return false;
    emit(turn->combo, turn->events, COMBO_JUMP);
    end_chain(turn);
    return true;
}

static void decide(const Turn *turn) {
    Combo *combo = turn->combo;
    const ComboFacts *facts = turn->facts;
    const ComboPlace place =
        combo_place(turn->wheel, combo->weapon, &combo->attack, facts->airborne, facts->meter);
    if (place.running && combo->attack.frame < place.state->first_frame && !combo->chord.button)
        return;
    if (try_dodge(turn, &place))
        return;
    if (!place.running && buttons_has(facts->held, BUTTON_BLOCK)) {
        combo_interrupt(combo);
        return;
    }
    if (try_presses(turn, &place) || try_unpressed(turn, &place) || try_jump(turn, &place))
        return;
    if (place.running && place.state->land_cancel && combo->attack.flew && !facts->airborne)
        end_chain(turn);
}

// After deciding, so that a hit which is cancelled on its first frame never opens.
static void open_hit(const Turn *turn) {
    Combo *combo = turn->combo;
    const ComboState *state = combo_running(turn->wheel, combo);
    int8_t open = COMBO_NONE;
    for (int8_t i = 0; state && i < state->hit_count; i++)
        if (combo_window_has(state->hits[i], combo->attack.frame))
            open = i;
    if (open == combo->open_hit)
        return;
    close_hit(turn);
    combo->open_hit = open;
    if (open != COMBO_NONE)
        emit(combo, turn->events, COMBO_HIT_OPEN);
}

void combo_tick(const ComboWheel *wheel, Combo *combo, const ComboFacts *facts,
                ComboEvents *events) {
    const Turn turn = {wheel, combo, facts, events};
    take_presses(&turn);
    if (facts->frozen)
        return;
    advance(&turn);
    if (!facts->barred && facts->busy_ticks == 0)
        decide(&turn);
    if (combo->chord.since_ticks >= COMBO_CHORD_TICKS)
        close_chord(combo);
    open_hit(&turn);
}

void combo_age(const ComboWheel *wheel, Combo *combo, const ComboFacts *facts,
               ComboEvents *events) {
    if (facts->frozen || !combo->buffer.waiting)
        return;
    const ComboState *running = combo_running(wheel, combo);
    const Buttons aging = running && running->queue ? BUTTON_BIT(BUTTON_DODGE) : BUTTONS_ACTIONS;
    const int32_t first = events->count;
    for (Buttons rest =
             combo_buffer_age(&combo->buffer, aging, wheel->weapons[combo->weapon]->buffer_ticks);
         rest; rest &= rest - 1) {
        const Button button = buttons_first(rest);
        ComboEvent *event = emit(combo, events, COMBO_DROPPED);
        event->buttons = BUTTON_BIT(button);
        combo_explain_drop(wheel, combo, facts, button, event);
    }
    // Only now, so that both halves of a chord are explained as one.
    for (int32_t i = first; i < events->count; i++)
        spend(combo, events->items[i].buttons, &events->items[i]);
}
