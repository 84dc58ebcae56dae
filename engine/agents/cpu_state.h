// Inside the CPU: cpu.c perceives and performs, cpu_tactics.c decides, and cpu_options.c works out
// what would happen.
#pragma once

#include "engine/agents/cpu.h"
#include "engine/agents/performer.h"
#include "engine/agents/random.h"

enum { CPU_MEMORY_TICKS = 32, CPU_MAX_STRING = 10, CPU_FULL_PRESSURE = 1 << 16 };

typedef struct {
    int32_t reaction_ticks;
    // The chance in percent that it does each when it could.
    int32_t defends, punishes, techs, confirms;
    int32_t string_length; // most attacks in a string that it makes up
    int32_t strings_tried;
    int32_t dawdling; // the weight of doing nothing, beside some 100 for all else
} CpuSkill;

// What it is up to while nothing calls for a reaction.
typedef enum {
    INTENT_WAIT,
    INTENT_APPROACH,
    INTENT_RETREAT,
    INTENT_GUARD,
    INTENT_STRIKE, // walks in until its chosen opener reaches
    INTENT_JUMP_IN,
    INTENT_COUNT
} CpuIntent;

// States of the held weapon, each a branch of the one before, from a root.
typedef struct {
    int16_t states[CPU_MAX_STRING];
    int32_t count;
} CpuString;

typedef struct {
    State state;
    Buttons pressed; // by the CPU, on the tick that followed
} CpuMemory;

struct Cpu {
    CpuLevel level;
    const CpuSkill *skill;
    int player;
    uint64_t random;
    Content *content;
    Route *found; // stb_ds array

    CpuMemory memory[CPU_MEMORY_TICKS];
    int64_t ticks;
    State imagined; // the present, as far as it can know

    // Rolled anew for each thing that the opponent does.
    bool defends, punishes, techs;
    uint16_t seen_serial;
    bool seen_airborne;
    int32_t pressure; // how much of its free time the opponent has lately spent on strikes

    CpuIntent intent;
    int32_t intent_ticks;
    CpuString opener;
    uint8_t opener_weapon;

    Route plan; // empty if there is none
    Performer performer;
    bool confirms; // it gives the plan up on seeing that it has not hit
};

// What would come of something, if the opponent kept holding the same buttons.
typedef struct {
    int32_t contact_ticks; // until its first hit, block or grab; 0 for none
    int32_t damage;
    int32_t steps; // of the route, before its first fault
    bool lands;    // that first contact was not blocked
    bool sure;     // and the opponent was busy, stunned or in the air
    bool hurt;     // the CPU was hit or grabbed
} CpuForecast;

// The two fighters as it imagines them.
static inline const Fighter *cpu_self(const Cpu *cpu) {
    return &cpu->imagined.fighters[cpu->player];
}

static inline const Fighter *cpu_opponent(const Cpu *cpu) {
    return &cpu->imagined.fighters[!cpu->player];
}

// From 0 to `count` - 1.
static inline int32_t cpu_random(Cpu *cpu, int32_t count) {
    return random_below(&cpu->random, count);
}

static inline bool cpu_chance(Cpu *cpu, int32_t percent) {
    return cpu_random(cpu, 100) < percent;
}

// The roots open to the imagined fighter.
const ComboBranches *cpu_roots(const Cpu *cpu);

// That root, and as many branches as it takes to reach an attack with a hit.
CpuString cpu_opener(Cpu *cpu, int32_t root);

bool cpu_opens_found_route(const Cpu *cpu, const CpuString *opener);

CpuForecast cpu_foresee_opener(const Cpu *cpu, const CpuString *opener);
bool cpu_foresee_hurt(const Cpu *cpu, Buttons held);

// Plans the best combo that it can think of after the opener.
void cpu_commit(Cpu *cpu, const CpuString *opener);

// With no plan: either makes one, or returns what to hold. `body` is its fighter as it really is.
Buttons cpu_decide(Cpu *cpu, const Fighter *body);
