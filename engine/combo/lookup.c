#include "engine/combo/lookup.h"

bool combo_condition_holds(ComboCondition on, uint8_t contact) {
    switch (on) {
    case ON_HIT:
        return (contact & CONTACT_HIT) != 0;
    case ON_BLOCK:
        return (contact & CONTACT_BLOCK) != 0;
    case ON_CONTACT:
        return contact != 0;
    case ON_WHIFF:
        return contact == 0;
    case ON_COUNTER:
        return (contact & CONTACT_COUNTER) != 0;
    default:
        return true;
    }
}

bool combo_at_chain_limit(const ComboPlace *place) {
    return place->weapon->chain_limit > 0 && place->attack->chain >= place->weapon->chain_limit;
}

int32_t combo_branch_cost(const ComboWeapon *weapon, const ComboBranch *branch) {
    const bool soul =
        combo_input_needs_press(&branch->input) && buttons_has(branch->input.buttons, BUTTON_SOUL);
    return weapon->states[branch->to].cost + (soul ? weapon->soul_cost : 0);
}

bool combo_cancel_open(const ComboCancel *cancel, const ComboAttack *attack) {
    return cancel->allowed && combo_window_has(cancel->window, attack->frame) &&
           combo_condition_holds(cancel->on, attack->contact);
}

uint8_t combo_switch_target(const ComboWheel *wheel, uint8_t weapon, Button button) {
    const int32_t step = button == BUTTON_SWITCH_RIGHT ? 1 : wheel->count - 1;
    return (uint8_t)((weapon + step) % wheel->count);
}

static bool can_take(const ComboPlace *place, const ComboBranch *branch, uint8_t contact) {
    return combo_condition_holds(branch->on, contact) &&
           combo_stance_fits(&place->weapon->states[branch->to], place->airborne) &&
           combo_branch_cost(place->weapon, branch) <= place->meter;
}

static bool next_applies(const ComboPlace *place, const ComboBranch *branch) {
    const int32_t frame = place->attack->frame;
    return (combo_window_has(branch->window, frame) || combo_window_has(branch->grace, frame)) &&
           can_take(place, branch, place->attack->contact);
}

static bool next_in_play(const ComboPlace *place) {
    return place->state && !place->attack->by_switch && !combo_at_chain_limit(place);
}

static ComboLead lead_on(const ComboPlace *place, const ComboBranch *branch) {
    const uint16_t chain = place->attack->chain;
    return (ComboLead){branch, place->running ? VIA_CANCEL : VIA_GRACE,
                       chain < UINT16_MAX ? (uint16_t)(chain + 1) : chain};
}

ComboLead combo_follow_roots(const ComboPlace *place, const ComboBuffer *buffer, Button button,
                             Buttons partners) {
    const ComboBranches *roots = &place->weapon->roots[place->airborne];
    const uint8_t contact = place->running ? place->attack->contact : 0;
    for (int32_t i = 0; i < roots->press_count; i++) {
        const ComboBranch *branch = &roots->items[i];
        if (combo_buffer_matches(buffer, &branch->input, button, partners) &&
            can_take(place, branch, contact))
            return (ComboLead){branch, place->running ? VIA_CANCEL : VIA_ROOT, 1};
    }
    return (ComboLead){0};
}

ComboLead combo_follow_press(const ComboPlace *place, const ComboBuffer *buffer, Button button,
                             Buttons partners) {
    if (next_in_play(place)) {
        const ComboBranches *next = &place->state->next;
        for (int32_t i = 0; i < next->press_count; i++) {
            const ComboBranch *branch = &next->items[i];
            if (buttons_has(branch->input.buttons, button) && next_applies(place, branch) &&
                combo_buffer_matches(buffer, &branch->input, button, partners))
                return lead_on(place, branch);
        }
    }
    if (!place->running ||
        (place->attack->by_switch && combo_window_has(place->state->cancel, place->attack->frame)))
        return combo_follow_roots(place, buffer, button, partners);
    return (ComboLead){0};
}

static bool unpressed_input_holds(const ComboPlace *place, const ComboInput *input, Buttons held) {
    switch (input->trigger) {
    case TRIGGER_HOLD:
        return (held & input->buttons) != 0;
    case TRIGGER_RELEASE:
        return (held & input->buttons) == 0;
    case TRIGGER_LAND:
        return place->attack->flew && !place->airborne;
    default:
        return true;
    }
}

ComboLead combo_follow_unpressed(const ComboPlace *place, Buttons held) {
    if (next_in_play(place)) {
        const ComboBranches *next = &place->state->next;
        for (int32_t i = next->press_count; i < next->count; i++) {
            const ComboBranch *branch = &next->items[i];
            if (next_applies(place, branch) && unpressed_input_holds(place, &branch->input, held))
                return lead_on(place, branch);
        }
    }
    return (ComboLead){0};
}

bool combo_branch_open(const ComboWheel *wheel, const Combo *combo, const ComboFacts *facts,
                       const ComboBranch *branch) {
    const ComboPlace place =
        combo_place(wheel, combo->weapon, &combo->attack, facts->airborne, facts->meter);
    return !facts->barred && combo->cooldown_ticks == 0 && next_in_play(&place) &&
           next_applies(&place, branch);
}
