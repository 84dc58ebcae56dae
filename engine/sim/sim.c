#include "engine/sim/sim.h"

#include <assert.h>

#include "engine/sim/step.h"

const char *const status_names[STATUS_COUNT + 1] = {"free",    "block",    "dodge", "blockstun",
                                                    "hitstun", "launched", "held",  "down",
                                                    "waking",  "dead",     NULL};

const char *const event_names[EVENT_KIND_COUNT] = {
    [EVENT_ATTACK] = "attack",
    [EVENT_END] = "end",
    [EVENT_SWITCH] = "switch",
    [EVENT_DODGE] = "dodge",
    [EVENT_JUMP] = "jump",
    [EVENT_DROPPED] = "dropped",
    [EVENT_ACTIVE] = "active",
    [EVENT_HIT] = "hit",
    [EVENT_BLOCKED] = "blocked",
    [EVENT_GUARD_BREAK] = "guard_break",
    [EVENT_ARMORED] = "armored",
    [EVENT_GRAB] = "grab",
    [EVENT_CLASH] = "clash",
    [EVENT_TECH] = "tech",
    [EVENT_LAND] = "land",
    [EVENT_KNOCKDOWN] = "knockdown",
    [EVENT_RECOVER] = "recover",
    [EVENT_KO] = "ko",
    [EVENT_COMBO_END] = "combo_end",
    [EVENT_ROUND] = "round",
    [EVENT_FIGHT] = "fight",
    [EVENT_ROUND_OVER] = "round_over",
    [EVENT_MATCH_OVER] = "match_over",
};

Event *step_emit(const Step *step, EventKind kind, int player) {
    assert(step->events->count < MAX_EVENTS);
    Event *event = &step->events->items[step->events->count++];
    *event = (Event){.kind = kind,
                     .player = (int8_t)player,
                     .about = {.hit = COMBO_NONE, .state = COMBO_NONE, .from_state = COMBO_NONE}};
    if (player != NO_PLAYER) {
        const Fighter *fighter = &step->state->fighters[player];
        event->about.weapon = fighter->combo.weapon;
        event->about.serial = fighter->combo.serial;
        event->x = fighter->x / SUBPIXELS;
        event->y = fighter->y / SUBPIXELS;
    }
    return event;
}

__attribute__((flatten)) void sim_step(const Tables *tables, State *state,
                                       const Buttons held[PLAYERS], Events *events) {
    Step step = {.tables = tables, .state = state, .events = events, .held = held};
    events->count = 0;
    if (state->options.rounds_to_win > 0)
        rounds_begin_tick(&step);
    for (int player = 0; player < PLAYERS; player++)
        fighter_act(&step, player);
    motion_run(&step);
    projectiles_run(&step);
    combat_run(&step);
    for (int player = 0; player < PLAYERS; player++)
        if (state->fighters[player].combo.buffer.waiting)
            fighter_age_presses(&step, player);
    if (state->options.rounds_to_win > 0)
        rounds_end_tick(&step);
}
