// What the CPU could do, and what would come of it: each option is played out on its imagined
// fight.
#include "engine/agents/cpu_state.h"
#include "engine/combo/lookup.h"
#include "engine/content/ds.h"

// These bound the work of one decision, whatever the weapons.
enum { THREAT_TICKS = 16, OPENER_TICKS = 90, COMBO_TICKS = 600, FOUND_ROUTES_TRIED = 8 };

static const Weapon *held_weapon(const Cpu *cpu) {
    return cpu->content->tables.weapons[cpu_self(cpu)->combo.weapon];
}

static Buttons opponent_buttons(const Cpu *cpu) {
    return cpu_opponent(cpu)->combo.buffer.held;
}

const ComboBranches *cpu_roots(const Cpu *cpu) {
    return &held_weapon(cpu)->combo.roots[fighter_airborne(cpu_self(cpu))];
}

static const ComboState *last_state(const Cpu *cpu, const CpuString *string) {
    return &held_weapon(cpu)->combo.states[string->states[string->count - 1]];
}

// Adds a random branch that it can pay for.
static bool extend(Cpu *cpu, CpuString *string) {
    const ComboBranches *next = &last_state(cpu, string)->next;
    if (next->count == 0 || string->count == CPU_MAX_STRING)
        return false;
    const int32_t first = cpu_random(cpu, next->count);
    for (int32_t i = 0; i < next->count; i++) {
        const ComboBranch *branch = &next->items[(first + i) % next->count];
        if (combo_branch_cost(&held_weapon(cpu)->combo, branch) <= cpu_self(cpu)->meter) {
            string->states[string->count++] = branch->to;
            return true;
        }
    }
    return false;
}

CpuString cpu_opener(Cpu *cpu, int32_t root) {
    CpuString string = {.states = {cpu_roots(cpu)->items[root].to}, .count = 1};
    while (last_state(cpu, &string)->hit_count == 0 && extend(cpu, &string)) {
    }
    return string;
}

static Route route_of(const Cpu *cpu, const CpuString *string) {
    Route whole = route_from_path(held_weapon(cpu), string->states, string->count);
    // For an air root it is in the air already.
    const int32_t jumps = whole.steps[0].kind == ROUTE_JUMP;
    Route route = route_slice(&whole, jumps, whole.count - jumps);
    route.steps[0].airborne = fighter_airborne(cpu_self(cpu));
    route_free(&whole);
    return route;
}

static bool hurts(const Event *event, int player) {
    return event->player == !player && (event->kind == EVENT_HIT || event->kind == EVENT_GRAB ||
                                        event->kind == EVENT_GUARD_BREAK);
}

static void note_events(CpuForecast *forecast, const Events *events, int player, int32_t ticks,
                        bool exposed) {
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        forecast->hurt |= hurts(event, player);
        if (event->player != player || event->kind < EVENT_HIT || event->kind > EVENT_GRAB)
            continue;
        if (event->kind == EVENT_HIT && forecast->damage < MAX_HEALTH)
            forecast->damage += event->damage;
        if (forecast->contact_ticks == 0 || event->kind == EVENT_GUARD_BREAK) {
            forecast->contact_ticks = ticks;
            forecast->lands = event->kind != EVENT_BLOCKED && event->kind != EVENT_ARMORED;
            forecast->sure = forecast->lands && (exposed || event->counter || event->combo > 1);
        }
    }
}

// Plays the route until its end, its first fault or, unless `whole`, its first contact.
static CpuForecast foresee(const Cpu *cpu, const Route *route, Buttons opponent, bool whole) {
    State state = cpu->imagined;
    const Fighter *target = &state.fighters[!cpu->player];
    Performer performer = performer_start(route, cpu->player);
    CpuForecast forecast = {0};
    Buttons held[PLAYERS];
    Events events;
    held[!cpu->player] = opponent;
    for (int32_t ticks = 1; ticks <= (whole ? COMBO_TICKS : OPENER_TICKS); ticks++) {
        held[cpu->player] = performer_buttons(&performer, cpu->content, &state);
        if (performer.fault.kind != FAULT_NONE) {
            forecast.steps = performer.fault.step;
            break;
        }
        forecast.steps = performer.step;
        if (performer.finished || forecast.hurt || (!whole && forecast.contact_ticks > 0))
            break;
        const bool exposed = fighter_airborne(target) || target->status == STATUS_DODGE;
        const int32_t damage = forecast.damage;
        const bool begun = forecast.contact_ticks > 0;
        sim_step(&cpu->content->tables, &state, held, &events);
        note_events(&forecast, &events, cpu->player, ticks, exposed);
        // A hit after a gap is one that a real opponent would have blocked.
        if (begun && damage > 0 && forecast.damage > damage && target->combo_hits == 1)
            forecast.damage = damage;
    }
    return forecast;
}

CpuForecast cpu_foresee_opener(const Cpu *cpu, const CpuString *opener) {
    Route route = route_of(cpu, opener);
    const CpuForecast forecast = foresee(cpu, &route, opponent_buttons(cpu), false);
    route_free(&route);
    return forecast;
}

bool cpu_foresee_hurt(const Cpu *cpu, Buttons held) {
    State state = cpu->imagined;
    Buttons both[PLAYERS];
    Events events;
    both[cpu->player] = held;
    both[!cpu->player] = opponent_buttons(cpu);
    for (int32_t ticks = 0; ticks < THREAT_TICKS; ticks++) {
        sim_step(&cpu->content->tables, &state, both, &events);
        bool blocked = false;
        for (int32_t i = 0; i < events.count; i++) {
            if (hurts(&events.items[i], cpu->player))
                return true;
            blocked |= events.items[i].kind == EVENT_BLOCKED;
        }
        // The next hit may need the other guard, and gets a forecast of its own.
        if (blocked)
            return false;
    }
    return false;
}

// Makes the part of `route` that works the plan, if it does more than `*best_damage`. Frees it.
static void offer(Cpu *cpu, Route route, int32_t *best_damage) {
    const Buttons unguarded = opponent_buttons(cpu) & (Buttons)~BUTTON_BIT(BUTTON_BLOCK);
    CpuForecast forecast = foresee(cpu, &route, unguarded, true);
    while (forecast.steps > 0 && !route_step_attacks(&route.steps[forecast.steps - 1]))
        forecast.steps--;
    if (forecast.steps > 0 && forecast.damage > *best_damage) {
        *best_damage = forecast.damage;
        route_free(&cpu->plan);
        cpu->plan = route_slice(&route, 0, forecast.steps);
    }
    route_free(&route);
}

static bool ends_in(const Cpu *cpu, const CpuString *string, const RouteStep *step) {
    return name_equal(step->state, last_state(cpu, string)->name) &&
           name_equal(step->weapon, held_weapon(cpu)->combo.name);
}

bool cpu_opens_found_route(const Cpu *cpu, const CpuString *opener) {
    for (ptrdiff_t i = 0; i < arrlen(cpu->found); i++)
        if (cpu->found[i].count > 1 && ends_in(cpu, opener, cpu->found[i].steps))
            return true;
    return false;
}

// The string, and then whatever follows its last attack in `found`. Empty if that is not there.
static Route splice(const Cpu *cpu, const CpuString *string, const Route *found) {
    for (int32_t at = 0; at + 1 < found->count; at++) {
        if (!ends_in(cpu, string, &found->steps[at]))
            continue;
        Route route = route_of(cpu, string);
        for (const RouteStep *step = found->steps + at + 1; step < found->steps + found->count;
             step++)
            *route_add(&route, step->kind, step->weapon, step->state) = *step;
        return route;
    }
    return (Route){0};
}

// Joins found routes at the opener itself, or one branch after it.
static void offer_found_routes(Cpu *cpu, const CpuString *opener, int32_t *best_damage) {
    const int32_t count = (int32_t)arrlen(cpu->found);
    const int32_t first = count > 0 ? cpu_random(cpu, count) : 0;
    for (int32_t i = 0, tried = 0; i < count && tried < FOUND_ROUTES_TRIED; i++) {
        const Route *found = &cpu->found[(first + i) % count];
        CpuString string = *opener;
        Route route = splice(cpu, &string, found);
        if (route.count == 0 && extend(cpu, &string))
            route = splice(cpu, &string, found);
        if (route.count > 0) {
            offer(cpu, route, best_damage);
            tried++;
        }
    }
}

void cpu_commit(Cpu *cpu, const CpuString *opener) {
    int32_t best_damage = 0;
    cpu->plan = route_of(cpu, opener);
    for (int32_t i = 0; i < cpu->skill->strings_tried; i++) {
        CpuString string = *opener;
        while (string.count < cpu->skill->string_length && extend(cpu, &string)) {
        }
        offer(cpu, route_of(cpu, &string), &best_damage);
    }
    offer_found_routes(cpu, opener, &best_damage);
    cpu->performer = performer_start(&cpu->plan, cpu->player);
    cpu->confirms = cpu_chance(cpu, cpu->skill->confirms);
    cpu->intent_ticks = 0;
}
