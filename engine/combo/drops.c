// Why a press was dropped: of everything that it could have led to, the nearest miss.
#include "engine/combo/lookup.h"

const char *const drop_reason_names[DROP_REASON_COUNT] = {
    "none",      "too_early", "too_late", "no_branch", "condition", "chain_limit", "superseded",
    "dodge_won", "cooldown",  "no_meter", "stunned",   "blocking",  "dead",        "combat_off"};

typedef struct {
    ComboPlace place;
    const Combo *combo;
    const ComboFacts *facts;
    Button button;
    ComboEvent *verdict;
} Inquiry;

// A miss in time tells the player more than a failed condition, and that more than no branch.
static int weight(DropReason reason) {
    switch (reason) {
    case DROP_NO_BRANCH:
        return 0;
    case DROP_CONDITION:
        return 1;
    case DROP_TOO_EARLY:
    case DROP_TOO_LATE:
        return 2;
    default:
        return 3;
    }
}

static void consider(const Inquiry *inquiry, DropReason reason, int32_t by, ComboWindow window) {
    ComboEvent *verdict = inquiry->verdict;
    const int lead = weight(reason) - weight((DropReason)verdict->reason);
    if (lead > 0 || (lead == 0 && by < verdict->by)) {
        verdict->reason = (uint8_t)reason;
        verdict->by = by;
        verdict->window = window;
    }
}

static void consider_reason(const Inquiry *inquiry, DropReason reason) {
    consider(inquiry, reason, 0, (ComboWindow){0});
}

// The press would have worked had it lasted `frames` longer. Hitstop lies between frames, so the
// same shift in ticks may be larger.
static void consider_early(const Inquiry *inquiry, int32_t frames, ComboWindow window) {
    const ComboBuffer *buffer = &inquiry->combo->buffer;
    const ComboPress *press = &buffer->presses[inquiry->button];
    const int32_t spare = press->age_ticks - frames;
    const int32_t ago =
        spare >= 0 ? combo_buffer_ticks_ago(buffer, spare) : spare - inquiry->facts->freeze_ticks;
    consider(inquiry, DROP_TOO_EARLY, press->since_ticks - ago + 1, window);
}

static void consider_late(const Inquiry *inquiry, ComboWindow window) {
    const ComboBuffer *buffer = &inquiry->combo->buffer;
    const int32_t by = combo_buffer_ticks_ago(buffer, inquiry->place.attack->frame - window.to) -
                       buffer->presses[inquiry->button].since_ticks;
    if (by > 0)
        consider(inquiry, DROP_TOO_LATE, by, window);
    else // It was in the buffer while the window was open, but the condition came true later.
        consider_reason(inquiry, DROP_CONDITION);
}

// The first frame on which `on` can hold, or 0 if it no longer can.
static int32_t condition_frame(const ComboPlace *place, ComboCondition on) {
    if (combo_condition_holds(on, place->attack->contact))
        return 1;
    const int32_t frame = place->attack->frame;
    for (int32_t i = place->attack->hits_done; on != ON_WHIFF && i < place->state->hit_count; i++)
        if (place->state->hits[i].from > frame)
            return place->state->hits[i].from + 1;
    return 0;
}

static void consider_window(const Inquiry *inquiry, ComboWindow window, ComboCondition on) {
    if (!combo_window_exists(window))
        return;
    const int32_t frame = inquiry->place.attack->frame;
    const int32_t possible = condition_frame(&inquiry->place, on);
    const int32_t opens = possible > window.from ? possible : window.from;
    if (possible == 0 || opens > window.to || (frame >= opens && frame <= window.to))
        consider_reason(inquiry, DROP_CONDITION);
    else if (frame < opens)
        consider_early(inquiry, opens - frame, window);
    else
        consider_late(inquiry, window);
}

// No attack starts during the cooldown, so a window that begins in it opens only afterwards.
static void consider_branch_window(const Inquiry *inquiry, ComboWindow window, ComboCondition on) {
    const ComboState *state = inquiry->place.state;
    const int32_t cooled = state->frames + state->cooldown + 1;
    const ComboAttack *attack = inquiry->place.attack;
    if (inquiry->combo->cooldown_ticks > 0 && combo_window_has(window, attack->frame) &&
        combo_condition_holds(on, attack->contact))
        consider_reason(inquiry, DROP_COOLDOWN);
    if (window.from > state->frames && window.from < cooled)
        window = window.to < cooled ? (ComboWindow){0} : (ComboWindow){cooled, window.to};
    consider_window(inquiry, window, on);
}

// Whether the press is this branch's input and only timing can be what kept it from acting.
static bool branch_in_reach(const Inquiry *inquiry, const ComboBranch *branch) {
    const ComboBuffer *buffer = &inquiry->combo->buffer;
    const ComboPlace *place = &inquiry->place;
    if (!combo_buffer_matches(buffer, &branch->input, inquiry->button,
                              combo_buffer_partners(buffer, inquiry->button)))
        return false;
    if (!combo_stance_fits(&place->weapon->states[branch->to], place->airborne))
        consider_reason(inquiry, DROP_CONDITION);
    else if (combo_branch_cost(place->weapon, branch) > place->meter)
        consider_reason(inquiry, DROP_NO_METER);
    else
        return true;
    return false;
}

// Returns whether the attack has a key for the press.
static bool consider_next(const Inquiry *inquiry) {
    bool has_key = false;
    const ComboBranches *next = &inquiry->place.state->next;
    for (int32_t i = 0; i < next->press_count; i++) {
        const ComboBranch *branch = &next->items[i];
        if (!branch_in_reach(inquiry, branch))
            continue;
        has_key = true;
        if (combo_at_chain_limit(&inquiry->place)) {
            consider_reason(inquiry, DROP_CHAIN_LIMIT);
            continue;
        }
        consider_branch_window(inquiry, branch->window, branch->on);
        consider_branch_window(inquiry, branch->grace, branch->on);
    }
    return has_key;
}

// What a free fighter may do is a matter of waiting for the end of the attack or dodge.
static void consider_waiting(const Inquiry *inquiry, int32_t further_frames) {
    const ComboPlace *place = &inquiry->place;
    const int32_t frames = place->running ? place->state->frames + 1 - place->attack->frame
                                          : inquiry->facts->busy_ticks;
    // A free fighter with a way open lost the tick to another press.
    if (frames == 0)
        consider_reason(inquiry, DROP_SUPERSEDED);
    else
        consider_early(inquiry, frames + further_frames, (ComboWindow){0});
}

static void consider_roots(const Inquiry *inquiry) {
    const ComboPlace *place = &inquiry->place;
    const ComboBranches *roots = &place->weapon->roots[place->airborne];
    for (int32_t i = 0; i < roots->press_count; i++) {
        const ComboBranch *branch = &roots->items[i];
        if (!branch_in_reach(inquiry, branch))
            continue;
        if (place->running && place->attack->by_switch)
            consider_window(inquiry, place->state->cancel, branch->on);
        if (!combo_condition_holds(branch->on, 0))
            consider_reason(inquiry, DROP_CONDITION);
        else if (inquiry->combo->cooldown_ticks > 0)
            consider_reason(inquiry, DROP_COOLDOWN);
        else
            consider_waiting(inquiry, place->running ? place->state->cooldown : 0);
    }
}

static void consider_cancel(const Inquiry *inquiry, const ComboCancel *cancel) {
    if (cancel->allowed)
        consider_window(inquiry, cancel->window, cancel->on);
    if (inquiry->verdict->reason != DROP_CONDITION)
        consider_waiting(inquiry, 0);
}

static void consider_switch(const Inquiry *inquiry) {
    const ComboPlace *place = &inquiry->place;
    if (place->wheel->count < 2)
        return;
    const ComboWeapon *target =
        place->wheel
            ->weapons[combo_switch_target(place->wheel, inquiry->combo->weapon, inquiry->button)];
    const int16_t attack = target->switch_attack[place->airborne];
    if (!place->running || attack == COMBO_NONE)
        consider_waiting(inquiry, 0);
    else if (target->states[attack].cost > place->meter)
        consider_reason(inquiry, DROP_NO_METER);
    else
        consider_cancel(inquiry, &place->state->switch_cancel);
}

static void consider_dodge(const Inquiry *inquiry) {
    if (inquiry->facts->no_dodge)
        consider_reason(inquiry, DROP_CONDITION);
    else if (inquiry->place.running)
        consider_cancel(inquiry, &inquiry->place.state->dodge_cancel);
    else
        consider_waiting(inquiry, 0);
}

void combo_explain_drop(const ComboWheel *wheel, const Combo *combo, const ComboFacts *facts,
                        Button button, ComboEvent *event) {
    const Inquiry inquiry = {
        combo_place(wheel, combo->weapon, &combo->attack, facts->airborne, facts->meter), combo,
        facts, button, event};
    const ComboPlace *place = &inquiry.place;
    event->reason = DROP_NO_BRANCH;
    if (facts->barred) {
        event->reason = (uint8_t)facts->barred;
    } else if (button == BUTTON_DODGE) {
        consider_dodge(&inquiry);
    } else if (!place->running && facts->busy_ticks == 0 &&
               buttons_has(facts->held, BUTTON_BLOCK)) {
        event->reason = DROP_BLOCKING;
    } else if (button == BUTTON_SWITCH_LEFT || button == BUTTON_SWITCH_RIGHT) {
        consider_switch(&inquiry);
    } else {
        const bool has_key = place->state && !combo->attack.by_switch && consider_next(&inquiry);
        const bool windowless = has_key && event->reason == DROP_NO_BRANCH;
        if (!place->running || combo->attack.by_switch || windowless)
            consider_roots(&inquiry);
    }
}
