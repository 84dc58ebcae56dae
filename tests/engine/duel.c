#include "tests/engine/duel.h"

#include "engine/sim/sim.h"

static void count_events(Duel *duel, const State *state, const Events *events) {
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == EVENT_ROUND_OVER) {
            duel->rounds++;
            duel->timeouts += state->fighters[0].health > 0 && state->fighters[1].health > 0;
        }
        if (event->player == NO_PLAYER)
            continue;
        duel->events[event->player][event->kind]++;
        if (event->kind == EVENT_COMBO_END &&
            event->damage > duel->best_combo_damage[event->player])
            duel->best_combo_damage[event->player] = event->damage;
    }
}

Duel duel_play(Content *content, const Duelist duelists[PLAYERS], uint64_t seed,
               const Route *routes, int32_t route_count) {
    Setup setup = sim_default_setup(&content->tables);
    setup.options = sim_versus_options();
    Cpu *cpus[PLAYERS];
    for (int player = 0; player < PLAYERS; player++) {
        setup.fighters[player].weapon = duelists[player].weapon;
        cpus[player] =
            cpu_create(duelists[player].level, player, seed * PLAYERS + (uint64_t)player);
        cpu_set_routes(cpus[player], routes, route_count);
    }
    State state = sim_start(&content->tables, &setup);
    Duel duel = {0};
    Events events;
    for (; state.phase != PHASE_MATCH_OVER; duel.ticks++) {
        const Buttons held[PLAYERS] = {cpu_buttons(cpus[0], content, &state),
                                       cpu_buttons(cpus[1], content, &state)};
        sim_step(&content->tables, &state, held, &events);
        count_events(&duel, &state, &events);
    }
    duel.winner = (int)state.winner;
    for (int player = 0; player < PLAYERS; player++)
        cpu_destroy(cpus[player]);
    return duel;
}
