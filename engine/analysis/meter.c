#include "engine/analysis/meter.h"

enum { LONGEST_WAIT_CELLS = 6 };

static CellKind attack_kind(const ComboState *attack, const Combo *combo) {
    if (combo->open_hit != COMBO_NONE)
        return CELL_ACTIVE;
    return attack->hit_count > 0 && combo->attack.frame < attack->hits[0].from ? CELL_STARTUP
                                                                               : CELL_RECOVERY;
}

static CellKind kind_of(const Tables *tables, const Fighter *fighter) {
    const ComboState *attack = combo_running(&tables->wheel, &fighter->combo);
    if (fighter_stunned(fighter))
        return fighter->status == STATUS_BLOCKSTUN ? CELL_BLOCKSTUN : CELL_HITSTUN;
    if (fighter->status == STATUS_DODGE)
        return CELL_DODGE;
    if (attack)
        return attack_kind(attack, &fighter->combo);
    return fighter->combo.cooldown_ticks > 0 ? CELL_RECOVERY : CELL_FREE;
}

static Opening opening_of(const Tables *tables, const State *state, int player) {
    const Combo *combo = &state->fighters[player].combo;
    if (combo->attack.state == COMBO_NONE)
        return OPENING_NONE;
    const ComboState *attack = &tables->wheel.weapons[combo->weapon]->states[combo->attack.state];
    const ComboFacts facts = sim_facts(tables, state, player);
    bool open = combo_window_has(attack->cancel, combo->attack.frame);
    for (int32_t i = 0; i < attack->next.count; i++)
        open |= combo_branch_open(&tables->wheel, combo, &facts, &attack->next.items[i]);
    if (!open)
        return OPENING_NONE;
    return combo->attack.frame <= attack->frames ? OPENING_CANCEL : OPENING_GRACE;
}

// What a tick's events say of one fighter.
typedef struct {
    CellKind began; // the startup, hit or dodge that did, else CELL_FREE
    Opening used;   // the window through which an attack began
    bool freed;     // it could act, even if it was busy again by the tick's end
    bool struck;    // after it had spent this tick
} News;

static void read_event(Meter *meter, const Event *event, News news[PLAYERS]) {
    const ComboEvent *about = &event->about;
    MeterSide *side = &meter->sides[event->player];
    News *own = &news[event->player];
    switch (event->kind) {
    case EVENT_ATTACK:
        side->startup = side->total = 0;
        own->began = CELL_STARTUP;
        own->freed |= about->via == VIA_ROOT;
        own->used = about->via == VIA_ROOT    ? OPENING_NONE
                    : about->via == VIA_GRACE ? OPENING_GRACE
                                              : OPENING_CANCEL;
        break;
    case EVENT_ACTIVE:
        side->startup = side->startup ? side->startup : about->frame;
        own->began = CELL_ACTIVE;
        break;
    case EVENT_DODGE:
        own->began = CELL_DODGE;
        break;
    case EVENT_END:
        side->total = about->frame - 1;
        own->freed = true;
        break;
    case EVENT_RECOVER:
        own->freed = true;
        break;
    case EVENT_HIT:
    case EVENT_BLOCKED:
    case EVENT_GRAB:
    case EVENT_TECH:
        news[!event->player].struck = true;
        meter->blocked = event->kind == EVENT_BLOCKED || event->kind == EVENT_TECH;
        break;
    default:
        break;
    }
}

static void measure_advantage(Meter *meter, const Tables *tables, const State *state,
                              const News news[PLAYERS]) {
    MeterSide *sides = meter->sides;
    if (news[0].struck || news[1].struck) {
        meter->stage = ADVANTAGE_PENDING;
        sides[0].free_tick = sides[1].free_tick = 0;
        return;
    }
    if (meter->stage != ADVANTAGE_PENDING)
        return;
    for (int player = 0; player < PLAYERS; player++)
        if (!sides[player].free_tick &&
            (news[player].freed || fighter_idle(tables, &state->fighters[player])))
            sides[player].free_tick = meter->tick;
    if (sides[0].free_tick && sides[1].free_tick) {
        meter->stage = ADVANTAGE_KNOWN;
        meter->advantage = sides[1].free_tick - sides[0].free_tick;
    }
}

static MeterCell next_cell(const Meter *meter, const Tables *tables, const State *state, int player,
                           const News *news) {
    const Fighter *fighter = &state->fighters[player];
    const MeterCell last =
        meter->count ? *meter_cell(meter, player, meter->count - 1) : (MeterCell){0};
    MeterCell cell = {.kind = kind_of(tables, fighter),
                      .opening = news->used ? news->used : opening_of(tables, state, player),
                      .invulnerable = sim_invulnerable(tables, fighter)};
    // Stun begins on the tick after the contact, which itself was spent as before.
    if (news->struck) {
        cell.kind = news->began || news->freed ? news->began : meter->sides[player].doing;
        cell.invulnerable = false;
    }
    if (fighter->frozen)
        cell.kind = CELL_FROZEN;
    const bool stun_renewed = fighter->status_ticks == 1 &&
                              (fighter_in_combo(fighter) || fighter->status == STATUS_BLOCKSTUN);
    const bool alike = cell.kind == last.kind &&
                       (cell.invulnerable == last.invulnerable || cell.kind < CELL_DODGE);
    cell.run = alike && !news->began && !stun_renewed ? last.run + 1 : 1;
    return cell;
}

// Waiting for someone to fall and rise would push the attack that did it off the meter.
static bool only_waiting(const State *state, const MeterCell cells[PLAYERS]) {
    for (int player = 0; player < PLAYERS; player++) {
        const Fighter *fighter = &state->fighters[player];
        const bool fallen =
            fighter->status >= STATUS_LAUNCHED && cells[player].kind == CELL_HITSTUN;
        if (cells[player].run <= LONGEST_WAIT_CELLS || cells[player].opening ||
            !(fallen || cells[player].kind == CELL_FREE))
            return false;
    }
    return cells[0].kind != CELL_FREE || cells[1].kind != CELL_FREE;
}

static void add_cells(Meter *meter, const Tables *tables, const State *state,
                      const News news[PLAYERS]) {
    MeterCell cells[PLAYERS];
    bool busy = false;
    for (int player = 0; player < PLAYERS; player++) {
        const Combo *combo = &state->fighters[player].combo;
        cells[player] = next_cell(meter, tables, state, player, &news[player]);
        busy |= cells[player].kind != CELL_FREE || cells[player].opening != OPENING_NONE ||
                news[player].struck ||
                (combo->buffer.held & ~meter->sides[player].held & BUTTONS_ACTIONS);
    }
    const bool rested = meter->count == 0 || meter->count - meter->busy_count >= METER_REST_TICKS;
    if (rested && !busy)
        return;
    if (rested)
        meter->count = 0;
    const bool squeezed = !rested && only_waiting(state, cells) &&
                          !meter_cell(meter, 0, meter->count - 1)->pressed &&
                          !meter_cell(meter, 1, meter->count - 1)->pressed;
    meter->count += !squeezed;
    for (int player = 0; player < PLAYERS; player++) {
        cells[player].squeezed = squeezed;
        meter->sides[player].cells[(meter->count - 1) % METER_CELLS] = cells[player];
    }
    if (busy)
        meter->busy_count = meter->count;
}

static void mark_presses(Meter *meter, const State *state, const Events *events, int player) {
    MeterSide *side = &meter->sides[player];
    const Buttons held = state->fighters[player].combo.buffer.held;
    const Buttons pressed = held & (Buttons)~side->held & BUTTONS_ACTIONS;
    const int32_t now = meter->count - 1;
    side->held = held;
    if (now < 0)
        return;
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind != EVENT_DROPPED || event->player != player)
            continue;
        const Buttons button = event->about.buttons;
        const int32_t at = event->about.waited ? side->pressed_at[buttons_first(button)] : now;
        if (at <= now && now - at < METER_CELLS)
            side->cells[at % METER_CELLS].dropped |= button;
    }
    side->cells[now % METER_CELLS].pressed |= pressed;
    for (Buttons rest = pressed; rest; rest &= rest - 1)
        side->pressed_at[buttons_first(rest)] = now;
}

void meter_tick(Meter *meter, const Tables *tables, const State *state, const Events *events) {
    News news[PLAYERS] = {0};
    meter->tick++;
    for (const Event *event = events->items; event < events->items + events->count; event++)
        if (event->player != NO_PLAYER)
            read_event(meter, event, news);
    measure_advantage(meter, tables, state, news);
    if (!state->fighters[0].frozen || !state->fighters[1].frozen)
        add_cells(meter, tables, state, news);
    for (int player = 0; player < PLAYERS; player++) {
        mark_presses(meter, state, events, player);
        meter->sides[player].doing = kind_of(tables, &state->fighters[player]);
    }
}

void meter_restart(Meter *meter, const State *state) {
    *meter = (Meter){0};
    for (int player = 0; player < PLAYERS; player++)
        meter->sides[player].held = state->fighters[player].combo.buffer.held;
}
