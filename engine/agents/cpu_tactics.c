// What the CPU decides: first its reactions (tech, punish, guard), and failing those an intent.
#include <stdlib.h>

#include "engine/agents/cpu_state.h"

enum {
    THINK_TICKS = 3,     // between two looks through its openers
    OPENERS_TRIED = 12,  // in one look
    SPACING_PIXELS = 70, // how far outside the opponent's reach it starts to take care
    AIR_LEAD_TICKS = 11, // how soon an air attack must connect to be worth starting
    STRIKE_TICKS = 50,   // how long it walks after an opponent to land an opener
    WARY_TICKS = 8,      // how long it keeps its guard up after a stun
    BLOCK_HIGH = BUTTON_BIT(BUTTON_BLOCK),
    BLOCK_LOW = BUTTON_BIT(BUTTON_BLOCK) | BUTTON_BIT(BUTTON_DOWN),
    TECH = BUTTON_BIT(BUTTON_LIGHT) | BUTTON_BIT(BUTTON_HEAVY),
};

// 6 is toward the opponent.
static Buttons direction(const Cpu *cpu, uint8_t numpad) {
    return buttons_from_numpad(numpad, cpu->player == 0 ? cpu->imagined.side : -cpu->imagined.side);
}

// Whether it could start something on the coming tick.
static bool ready(const Tables *tables, const Fighter *body) {
    const ComboState *attack = combo_running(&tables->wheel, &body->combo);
    if (body->freeze_ticks > 0 || body->combo.cooldown_ticks > 1)
        return false;
    if (attack)
        return body->combo.attack.frame == attack->frames;
    return body->status <= STATUS_BLOCK ||
           (body->timer_ticks == 0 &&
            (body->status <= STATUS_HITSTUN || body->status == STATUS_WAKING));
}

// What a known route is worth, against the speed of another opener.
static int32_t route_bonus_ticks(const Cpu *cpu, const CpuString *opener) {
    return cpu_opens_found_route(cpu, opener) ? 8 : 0;
}

typedef bool Wanted(CpuForecast forecast);

static bool is_sure(CpuForecast forecast) {
    return forecast.sure;
}

static bool opens_guard(CpuForecast forecast) {
    return forecast.lands;
}

static bool connects_soon(CpuForecast forecast) {
    return forecast.contact_ticks > 0 && forecast.contact_ticks <= AIR_LEAD_TICKS;
}

// Commits to the quickest wanted opener, give or take `whim_ticks`.
static bool attack_if(Cpu *cpu, Wanted *wanted, int32_t whim_ticks) {
    const int32_t count = cpu_roots(cpu)->press_count;
    const int32_t first = count > OPENERS_TRIED ? cpu_random(cpu, count) : 0;
    CpuString best = {0};
    int32_t best_ticks = INT32_MAX;
    for (int32_t i = 0; i < count && i < OPENERS_TRIED; i++) {
        const CpuString opener = cpu_opener(cpu, (first + i) % count);
        const CpuForecast forecast = cpu_foresee_opener(cpu, &opener);
        if (forecast.hurt || !wanted(forecast))
            continue;
        const int32_t ticks = forecast.contact_ticks + cpu_random(cpu, whim_ticks + 1) -
                              route_bonus_ticks(cpu, &opener);
        if (ticks < best_ticks) {
            best = opener;
            best_ticks = ticks;
        }
    }
    if (best.count > 0)
        cpu_commit(cpu, &best);
    return best.count > 0;
}

// Whiff and block punishes, anti-airs, links and juggles are all the same question.
static bool punish(Cpu *cpu) {
    const Fighter *opponent = cpu_opponent(cpu);
    const bool exposed = fighter_move(&cpu->content->tables, opponent) ||
                         fighter_airborne(opponent) || fighter_in_combo(opponent) ||
                         opponent->status == STATUS_DODGE;
    return cpu->punishes && exposed && attack_if(cpu, is_sure, 4);
}

// The first answer that keeps it from harm, or 0 if no harm is coming.
static Buttons defence(const Cpu *cpu) {
    const Fighter *opponent = cpu_opponent(cpu);
    if (!fighter_move(&cpu->content->tables, opponent) && !fighter_has_projectile(opponent))
        return 0;
    if (cpu_self(cpu)->status != STATUS_BLOCKSTUN && !cpu_foresee_hurt(cpu, direction(cpu, 6)))
        return 0;
    const Buttons answers[] = {BLOCK_LOW, BLOCK_HIGH, BUTTON_BIT(BUTTON_DODGE), direction(cpu, 7)};
    for (size_t i = 0; i < sizeof answers / sizeof answers[0]; i++)
        if (!cpu_foresee_hurt(cpu, answers[i]))
            return answers[i];
    return BLOCK_LOW;
}

// Low, as lows are quick and overheads can be seen coming; but high against a jump.
static Buttons guard(const Cpu *cpu) {
    return fighter_airborne(cpu_opponent(cpu)) ? BLOCK_HIGH : BLOCK_LOW;
}

// From how far, centre to centre, the opponent's openers hit.
static int32_t opponent_reach_pixels(const Cpu *cpu) {
    const Tables *tables = &cpu->content->tables;
    const Weapon *weapon = tables->weapons[cpu_opponent(cpu)->combo.weapon];
    const ComboBranches *roots = &weapon->combo.roots[0];
    int32_t reach = 0;
    for (int32_t i = 0; i < roots->count; i++) {
        const int16_t state = roots->items[i].to;
        if (weapon->combo.states[state].hit_count == 0)
            continue;
        const Box box = weapon->moves[state].hits[0].action.box;
        reach = box.x + box.width > reach ? box.x + box.width : reach;
    }
    return reach + tables->fighter.stand_box.x + tables->fighter.stand_box.width;
}

static CpuIntent pick_intent(Cpu *cpu) {
    // clang-format off
    static const int32_t by_range[3][INTENT_COUNT] = {
        // wait, approach, retreat, guard, strike, jump in
        {0,      2,        12,      26,    56,     4},  // within the opponent's reach
        {4,      12,       18,      16,    40,     10}, // just outside it
        {2,      70,       2,       0,     20,     6},  // far away
    };
    // clang-format on
    const int32_t room =
        abs(cpu_self(cpu)->x - cpu_opponent(cpu)->x) / SUBPIXELS - opponent_reach_pixels(cpu);
    // An opponent who keeps swinging is best left to swing into a block.
    if (room <= SPACING_PIXELS && cpu->defends &&
        cpu_random(cpu, CPU_FULL_PRESSURE) < cpu->pressure)
        return INTENT_GUARD;
    const int32_t *weights = by_range[(room > 0) + (room > SPACING_PIXELS)];
    int32_t roll = cpu_random(cpu, 100 + cpu->skill->dawdling);
    for (int intent = 0; intent < INTENT_COUNT; intent++) {
        roll -= weights[intent];
        if (roll < 0)
            return (CpuIntent)intent;
    }
    return INTENT_WAIT;
}

static int32_t slowness_ticks(const Cpu *cpu, const CpuString *opener) {
    const ComboWeapon *weapon = cpu->content->tables.wheel.weapons[cpu_self(cpu)->combo.weapon];
    const ComboState *state = &weapon->states[opener->states[0]];
    return (state->hit_count > 0 ? state->hits[0].from : state->frames) -
           route_bonus_ticks(cpu, opener);
}

// The quickest of a few drawn at random, so a better player leans on quick ones without being bound
// to them.
static void pick_opener(Cpu *cpu) {
    cpu->opener_weapon = cpu_self(cpu)->combo.weapon;
    for (int i = 0; i <= (int)cpu->level; i++) {
        const CpuString opener = cpu_opener(cpu, cpu_random(cpu, cpu_roots(cpu)->press_count));
        if (i == 0 || slowness_ticks(cpu, &opener) < slowness_ticks(cpu, &cpu->opener))
            cpu->opener = opener;
    }
}

static void renew_intent(Cpu *cpu) {
    cpu->intent = pick_intent(cpu);
    cpu->intent_ticks = cpu->intent == INTENT_STRIKE ? STRIKE_TICKS : 8 + cpu_random(cpu, 16);
    if (cpu->intent == INTENT_STRIKE && cpu_roots(cpu)->press_count > 0)
        pick_opener(cpu);
}

static Buttons strike(Cpu *cpu, bool thinks) {
    // A weapon that cannot open is only good for leaving.
    if (cpu_roots(cpu)->press_count == 0) {
        cpu->intent_ticks = 0;
        return BUTTON_BIT(BUTTON_SWITCH_RIGHT);
    }
    if (!thinks)
        return direction(cpu, 6);
    if (cpu->punishes && fighter_blocking(cpu_opponent(cpu)) && attack_if(cpu, opens_guard, 20))
        return 0;
    const CpuForecast forecast = cpu_foresee_opener(cpu, &cpu->opener);
    if (forecast.contact_ticks > 0 && !forecast.hurt)
        cpu_commit(cpu, &cpu->opener);
    else if (forecast.steps == 0)
        cpu->intent_ticks = 0;
    return direction(cpu, 6);
}

static Buttons follow_intent(Cpu *cpu, bool thinks) {
    if (cpu->intent_ticks <= 0 ||
        (cpu->intent == INTENT_STRIKE && cpu->opener_weapon != cpu_self(cpu)->combo.weapon)) {
        renew_intent(cpu);
        thinks = true;
    }
    cpu->intent_ticks--;
    switch (cpu->intent) {
    case INTENT_APPROACH:
        return direction(cpu, 6);
    case INTENT_RETREAT:
        return direction(cpu, 4);
    case INTENT_GUARD:
        return guard(cpu);
    case INTENT_STRIKE:
        return strike(cpu, thinks);
    case INTENT_JUMP_IN:
        cpu->intent_ticks = 0;
        return direction(cpu, 9);
    default:
        return 0;
    }
}

Buttons cpu_decide(Cpu *cpu, const Fighter *body) {
    const Tables *tables = &cpu->content->tables;
    if (body->status == STATUS_HELD)
        return cpu->techs && cpu_self(cpu)->status == STATUS_HELD ? TECH : 0;
    const bool free = ready(tables, body);
    const bool thinks = free && (!fighter_idle(tables, body) || cpu->ticks % THINK_TICKS == 0);
    if (thinks && punish(cpu))
        return 0;
    const Buttons answer = cpu->defends ? defence(cpu) : 0;
    if (answer)
        return answer;
    if (!free) {
        // Coming out of stun, it waits to see what is next.
        const bool guards = cpu->defends || body->status == STATUS_BLOCKSTUN;
        cpu->intent = INTENT_GUARD;
        cpu->intent_ticks = guards && fighter_stunned(body) ? WARY_TICKS : 0;
        return guards ? guard(cpu) : 0;
    }
    if (!fighter_airborne(cpu_self(cpu)))
        return follow_intent(cpu, thinks);
    if (thinks && body->vy <= 0)
        attack_if(cpu, connects_soon, 20);
    return 0;
}
