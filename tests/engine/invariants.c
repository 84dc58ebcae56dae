#include "tests/engine/invariants.h"

#include <stdlib.h>
#include <string.h>

// What waited, plus what was pressed, is what ended in an event, plus what still waits.
static bool presses_add_up(const ComboBuffer *before, const ComboBuffer *after,
                           const Events *events, int player) {
    for (Button button = 0; button < (Button)ACTION_BUTTON_COUNT; button++) {
        int count = buttons_has(before->waiting, button) - buttons_has(after->waiting, button) +
                    (buttons_has(after->held, button) && !buttons_has(before->held, button));
        for (const Event *event = events->items; event < events->items + events->count; event++)
            count -= event->player == player && buttons_has(event->about.buttons, button);
        if (count != 0)
            return false;
    }
    return true;
}

const char *invariant_of_step(const Tables *tables, const State *before, const State *after,
                              const Events *events) {
    for (int player = 0; player < PLAYERS; player++) {
        const Fighter *fighter = &after->fighters[player];
        if (!presses_add_up(&before->fighters[player].combo.buffer, &fighter->combo.buffer, events,
                            player))
            return "a press was lost or acted twice";
        if (abs(fighter->x) > tables->fighter.stage_edge * SUBPIXELS || fighter->y < 0)
            return "a fighter is off the stage";
        if ((fighter->health == 0) != (fighter->status == STATUS_DEAD))
            return "health and death disagree";
        if (fighter->combo_hits > 0 && !fighter_in_combo(fighter))
            return "a combo outlived its stun";
        if (fighter->status != STATUS_FREE && fighter_move(tables, fighter))
            return "a fighter who is not free is attacking";
    }
    return NULL;
}

const char *invariant_of_state(const Tables *tables, const State *state) {
    State copy = {0};
    for (const StateField *field = state_fields; field < state_fields + state_field_count; field++)
        if (!state_field_set(field, &copy, state_field_get(field, state)))
            return field->name;
    state_fit(tables, &copy);
    return memcmp(&copy, state, sizeof copy) != 0 ? "a snapshot by named values differs" : NULL;
}

const char *invariant_step_at_random(const Tables *tables, State *state, Masher mashers[PLAYERS]) {
    const State before = *state;
    const Buttons held[] = {masher_next(&mashers[0], state, 0), masher_next(&mashers[1], state, 1)};
    Events events;
    sim_step(tables, state, held, &events);
    const char *broken = invariant_of_step(tables, &before, state, &events);
    return broken ? broken : invariant_of_state(tables, state);
}
