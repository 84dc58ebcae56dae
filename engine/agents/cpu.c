#include <stdlib.h>

#include "engine/agents/cpu_state.h"
#include "engine/content/ds.h"

const char *const cpu_level_names[CPU_LEVEL_COUNT + 1] = {"Easy", "Normal", "Hard", NULL};

// clang-format off
static const CpuSkill skills[CPU_LEVEL_COUNT] = {
    //              reaction  defends  punishes  techs  confirms  length  tried  dawdling
    [CPU_EASY] =   {30,       30,      10,       0,     0,        3,      1,     70},
    [CPU_NORMAL] = {21,       70,      50,       35,    50,       5,      2,     20},
    [CPU_HARD] =   {15,       95,      92,       65,    90,       8,      5,     2},
};
// clang-format on

int32_t cpu_reaction_ticks(CpuLevel level) {
    return skills[level].reaction_ticks;
}

Cpu *cpu_create(CpuLevel level, int player, uint64_t seed) {
    Cpu *cpu = memory_alloc(sizeof *cpu);
    cpu->level = level;
    cpu->skill = &skills[level];
    cpu->player = player;
    cpu->random = seed;
    return cpu;
}

void cpu_destroy(Cpu *cpu) {
    if (!cpu)
        return;
    cpu_set_routes(cpu, NULL, 0);
    route_free(&cpu->plan);
    content_release(cpu->content);
    free(cpu);
}

void cpu_set_routes(Cpu *cpu, const Route *routes, int32_t count) {
    for (ptrdiff_t i = 0; i < arrlen(cpu->found); i++)
        route_free(&cpu->found[i]);
    arrfree(cpu->found);
    for (int32_t i = 0; cpu->level == CPU_HARD && i < count; i++)
        arrput(cpu->found, route_slice(&routes[i], 0, routes[i].count));
}

static CpuMemory *memory_of(Cpu *cpu, int64_t tick) {
    return &cpu->memory[tick % CPU_MEMORY_TICKS];
}

// Its plan goes by name, but its memories and its opener hold the old content's indices.
static void follow_content(Cpu *cpu, Content *content) {
    if (content == cpu->content)
        return;
    for (int64_t i = 0; i < cpu->ticks && i < CPU_MEMORY_TICKS; i++)
        content_remap(cpu->content, content, &cpu->memory[i].state);
    content_release(cpu->content);
    cpu->content = content_retain(content);
    cpu->intent_ticks = 0;
}

static void imagine(Cpu *cpu) {
    const int32_t reaction_ticks = cpu->skill->reaction_ticks;
    int64_t tick = cpu->ticks > reaction_ticks ? cpu->ticks - reaction_ticks : 0;
    cpu->imagined = memory_of(cpu, tick)->state;
    Buttons held[PLAYERS];
    Events events;
    held[!cpu->player] = cpu_opponent(cpu)->combo.buffer.held;
    for (; tick < cpu->ticks; tick++) {
        held[cpu->player] = memory_of(cpu, tick)->pressed;
        sim_step(&cpu->content->tables, &cpu->imagined, held, &events);
    }
}

static void roll_attention(Cpu *cpu) {
    cpu->defends = cpu_chance(cpu, cpu->skill->defends);
    cpu->punishes = cpu_chance(cpu, cpu->skill->punishes);
    cpu->techs = cpu_chance(cpu, cpu->skill->techs);
}

static void feel_pressure(Cpu *cpu, const Fighter *opponent) {
    enum { SPAN_TICKS = 4 * TICKS_PER_SECOND };
    const Tables *tables = &cpu->content->tables;
    if (fighter_stunned(opponent) || fighter_stunned(cpu_self(cpu)))
        return;
    const ComboState *attack = combo_running(&tables->wheel, &opponent->combo);
    const bool strikes = attack && attack->hit_count > 0 &&
                         fighter_move(tables, opponent)->hits[0].action.guard < GUARD_UNBLOCKABLE;
    cpu->pressure += (strikes * CPU_FULL_PRESSURE - cpu->pressure) / SPAN_TICKS;
}

static void watch_opponent(Cpu *cpu) {
    const Fighter *opponent = cpu_opponent(cpu);
    const bool airborne = fighter_airborne(opponent);
    if (opponent->combo.serial != cpu->seen_serial || (airborne && !cpu->seen_airborne))
        roll_attention(cpu);
    cpu->seen_serial = opponent->combo.serial;
    cpu->seen_airborne = airborne;
    feel_pressure(cpu, opponent);
}

static bool sees_plan_fail(const Cpu *cpu) {
    const Fighter *self = cpu_self(cpu);
    const Fighter *opponent = cpu_opponent(cpu);
    const ComboState *attack = combo_running(&cpu->content->tables.wheel, &self->combo);
    return cpu->performer.step > 0 && attack && attack->hit_count > 0 &&
           self->combo.attack.frame > attack->hits[0].to &&
           !(self->combo.attack.contact & CONTACT_HIT) && !fighter_in_combo(opponent) &&
           !fighter_has_projectile(self);
}

static bool plan_is_over(const Cpu *cpu, const State *state) {
    const Fighter *body = &state->fighters[cpu->player];
    return cpu->performer.finished || state->phase != PHASE_FIGHT ||
           (fighter_stunned(body) && body->freeze_ticks > 0) ||
           (cpu->confirms && sees_plan_fail(cpu));
}

static Buttons choose(Cpu *cpu, const State *state) {
    if (cpu->plan.count > 0 && plan_is_over(cpu, state)) {
        route_free(&cpu->plan);
        roll_attention(cpu);
    }
    if (state->phase != PHASE_FIGHT)
        return 0;
    const Buttons held = cpu->plan.count > 0 ? 0 : cpu_decide(cpu, &state->fighters[cpu->player]);
    return cpu->plan.count > 0 ? performer_buttons(&cpu->performer, cpu->content, state) : held;
}

Buttons cpu_buttons(Cpu *cpu, Content *content, const State *state) {
    follow_content(cpu, content);
    CpuMemory *now = memory_of(cpu, cpu->ticks);
    now->state = *state;
    imagine(cpu);
    watch_opponent(cpu);
    now->pressed = choose(cpu, state);
    cpu->ticks++;
    return now->pressed;
}
