// Starting a match, and its rounds.
#include "engine/sim/step.h"

enum { VERSUS_SECONDS = 99, VERSUS_INTRO_TICKS = 100, VERSUS_OUTRO_TICKS = 170 };

Setup sim_default_setup(const Tables *tables) {
    const FighterData *data = &tables->fighter;
    Setup setup = {0};
    for (int player = 0; player < PLAYERS; player++)
        setup.fighters[player] = (FighterSetup){.x = player == 0 ? -data->start_x : data->start_x,
                                                .health = data->health,
                                                .meter = data->meter_start};
    return setup;
}

Options sim_versus_options(void) {
    return (Options){.rounds_to_win = 2,
                     .round_ticks = VERSUS_SECONDS * TICKS_PER_SECOND,
                     .intro_ticks = VERSUS_INTRO_TICKS,
                     .outro_ticks = VERSUS_OUTRO_TICKS};
}

// What the player is holding stays held, and so is no new press.
static void start_round(const Tables *tables, State *state, const int32_t x[PLAYERS]) {
    const int32_t edge = tables->fighter.stage_edge;
    state->side = x[0] <= x[1] ? 1 : -1;
    state->phase = state->options.rounds_to_win > 0 && state->options.intro_ticks > 0 ? PHASE_INTRO
                                                                                      : PHASE_FIGHT;
    state->phase_ticks = 0;
    state->winner = NO_PLAYER;
    for (int player = 0; player < PLAYERS; player++) {
        const Fighter before = state->fighters[player];
        Fighter *fighter = &state->fighters[player];
        *fighter = (Fighter){.combo = combo_start(before.combo.weapon),
                             .x = clamp(x[player], -edge, edge) * SUBPIXELS,
                             .health = before.max_health,
                             .max_health = before.max_health,
                             .meter = before.meter,
                             .damage_taken = before.damage_taken,
                             .facing = toward_opponent(state, player),
                             .wins = before.wins};
        fighter->combo.buffer.held = before.combo.buffer.held;
        fighter->combo.serial = before.combo.serial;
    }
}

void sim_reset(const Tables *tables, State *state, const int32_t x[PLAYERS]) {
    state->round = 1;
    for (int player = 0; player < PLAYERS; player++) {
        state->fighters[player].wins = 0;
        state->fighters[player].meter =
            clamp(state->options.full_meter ? MAX_METER : tables->fighter.meter_start, 0,
                  tables->fighter.meter_max);
    }
    start_round(tables, state, x);
}

State sim_start(const Tables *tables, const Setup *setup) {
    State state = {.options = setup->options, .round = 1};
    int32_t x[PLAYERS];
    for (int player = 0; player < PLAYERS; player++) {
        const FighterSetup *fighter = &setup->fighters[player];
        state.fighters[player].combo.weapon = fighter->weapon;
        state.fighters[player].max_health = fighter->health;
        fighter_add_meter(tables, &state.fighters[player], fighter->meter);
        x[player] = fighter->x;
    }
    start_round(tables, &state, x);
    return state;
}

static void enter_phase(const Step *step, Phase phase, EventKind kind) {
    step->state->phase = (uint8_t)phase;
    step->state->phase_ticks = 0;
    step_emit(step, kind, step->state->winner)->combo = step->state->round;
}

static void next_round(const Step *step) {
    State *state = step->state;
    const Fighter *fighters = state->fighters;
    const int32_t goal = state->options.rounds_to_win;
    if (fighters[0].wins >= goal || fighters[1].wins >= goal) {
        state->winner =
            (int8_t)(fighters[0].wins == fighters[1].wins ? NO_PLAYER
                                                          : fighters[1].wins > fighters[0].wins);
        enter_phase(step, PHASE_MATCH_OVER, EVENT_MATCH_OVER);
        return;
    }
    for (int player = 0; player < PLAYERS; player++) {
        ComboEvents dropped = {0};
        combo_drop_all(&state->fighters[player].combo, DROP_COMBAT_OFF, &dropped);
        fighter_obey(step, player, &dropped);
    }
    const int32_t x = step->tables->fighter.start_x;
    state->round = (uint8_t)clamp(state->round + 1, 1, UINT8_MAX);
    start_round(step->tables, state, (const int32_t[PLAYERS]){-x, x});
}

void rounds_begin_tick(const Step *step) {
    const State *state = step->state;
    if (state->phase == PHASE_ROUND_OVER && state->phase_ticks >= state->options.outro_ticks)
        next_round(step);
    if (state->phase != PHASE_INTRO)
        return;
    if (state->phase_ticks == 0)
        step_emit(step, EVENT_ROUND, NO_PLAYER)->combo = state->round;
    if (state->phase_ticks >= state->options.intro_ticks)
        enter_phase(step, PHASE_FIGHT, EVENT_FIGHT);
}

// The larger share of its health wins, and a draw is a round for both.
static void end_round(const Step *step) {
    State *state = step->state;
    Fighter *fighters = state->fighters;
    const int64_t lead = (int64_t)fighters[0].health * fighters[1].max_health -
                         (int64_t)fighters[1].health * fighters[0].max_health;
    state->winner = (int8_t)(lead == 0 ? NO_PLAYER : lead < 0);
    for (int player = 0; player < PLAYERS; player++)
        if (state->winner != !player && fighters[player].wins < UINT8_MAX)
            fighters[player].wins++;
    enter_phase(step, PHASE_ROUND_OVER, EVENT_ROUND_OVER);
}

void rounds_end_tick(const Step *step) {
    State *state = step->state;
    const Fighter *fighters = state->fighters;
    if (state->phase_ticks < INT32_MAX)
        state->phase_ticks++;
    if (state->phase != PHASE_FIGHT)
        return;
    const int32_t limit = state->options.round_ticks;
    const bool holding = fighters[0].status == STATUS_HELD || fighters[1].status == STATUS_HELD;
    if (fighters[0].status == STATUS_DEAD || fighters[1].status == STATUS_DEAD ||
        (limit > 0 && state->phase_ticks >= limit && !holding))
        end_round(step);
}
