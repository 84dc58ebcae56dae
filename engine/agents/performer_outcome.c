// Whole performances, and their faults in words.
#include <stdio.h>

#include "engine/agents/performer.h"

void route_link_format(const Route *route, int32_t index, char text[ROUTE_FAULT_TEXT_SIZE]) {
    const RouteStep *step = &route->steps[index];
    char name[ROUTE_STEP_TEXT_SIZE];
    route_step_format(route, index, name);
    const bool joined = index > 0 && route_step_attacks(step - 1);
    snprintf(text, ROUTE_FAULT_TEXT_SIZE, "%s%s%s", joined ? step[-1].state : "",
             joined ? " → " : "", route_step_attacks(step) ? step->state : name);
}

void route_fault_format(const Route *route, RouteFault fault, char text[ROUTE_FAULT_TEXT_SIZE]) {
    text[0] = '\0';
    if (fault.kind == FAULT_NONE)
        return;
    const RouteStep *step = &route->steps[fault.step];
    char link[ROUTE_FAULT_TEXT_SIZE];
    route_link_format(route, fault.step, link);
    static const char *const endings[] = {[FAULT_OUT_OF_REACH] = "is out of reach",
                                          [FAULT_NO_BRANCH] = "has no such branch",
                                          [FAULT_CLOSED] = "does not open",
                                          [FAULT_NO_METER] = "lacks meter",
                                          [FAULT_INTERRUPTED] = "was interrupted"};
    if (fault.kind == FAULT_GAP)
        snprintf(text, ROUTE_FAULT_TEXT_SIZE, "%s has %s %d-frame gap", link,
                 text_article(fault.gap_ticks), fault.gap_ticks);
    else if (fault.kind == FAULT_NO_STATE)
        snprintf(text, ROUTE_FAULT_TEXT_SIZE, "there is no %s%s%s", step->state,
                 step->state[0] ? " in " : "", step->weapon);
    else
        snprintf(text, ROUTE_FAULT_TEXT_SIZE, "%s %s", link, endings[fault.kind]);
}

RouteOutcome route_try(const Route *route, int player, const Content *content, const State *start,
                       Buttons opponent) {
    // A fighter who never lands or is never let fight would otherwise wait for ever.
    enum { LONGEST_TICKS = 3600 * TICKS_PER_SECOND };
    Performer performer = performer_start(route, player);
    RouteOutcome outcome = {0};
    State state = *start;
    Buttons held[PLAYERS];
    Events events;
    held[!player] = opponent;
    for (; outcome.ticks < LONGEST_TICKS; outcome.ticks++) {
        held[player] = performer_buttons(&performer, content, &state);
        if (performer.finished)
            break;
        sim_step(&content->tables, &state, held, &events);
        for (int32_t i = 0; i < events.count; i++) {
            const Event *event = &events.items[i];
            if (event->kind == EVENT_HIT && event->player == player) {
                const int64_t damage = (int64_t)outcome.damage + event->damage;
                outcome.damage = damage > INT32_MAX ? INT32_MAX : (int32_t)damage;
                outcome.hits++;
            }
        }
    }
    outcome.fault = performer.fault;
    return outcome;
}

static bool same_outcome(RouteOutcome a, RouteOutcome b) {
    return a.fault.kind == b.fault.kind && a.fault.step == b.fault.step && a.hits == b.hits &&
           a.damage == b.damage;
}

void route_tighten(Route *route, int player, const Content *content, const State *start) {
    // Trying each delay alone takes time that grows with the square of the length.
    enum { MOST_TRIED_STEPS = 200 };
    const Buttons opponent = start->fighters[!player].combo.buffer.held;
    const RouteOutcome wanted = route_try(route, player, content, start, opponent);
    Route hasty = route_slice(route, 0, route->count);
    route_clear_delays(&hasty);
    if (same_outcome(route_try(&hasty, player, content, start, opponent), wanted))
        route_clear_delays(route);
    route_free(&hasty);
    for (int32_t i = 0; i < route->count && route->count <= MOST_TRIED_STEPS; i++) {
        const int32_t delay_ticks = route->steps[i].delay_ticks;
        route->steps[i].delay_ticks = 0;
        if (delay_ticks > 0 &&
            !same_outcome(route_try(route, player, content, start, opponent), wanted))
            route->steps[i].delay_ticks = delay_ticks;
    }
}
