// The CPU player: state in, buttons out. The same seed and states give the same buttons.
//
// It sees the fight as it was a reaction time ago, and imagines the present from there, taking its
// opponent to have kept holding the same buttons. It chooses by trying attacks from the loaded
// graphs on that picture, so it knows no weapon by name. Only its own body does it feel at once:
// being hit, and the timing of the combo that it has chosen.
#pragma once

#include "engine/agents/route.h"

typedef enum { CPU_EASY, CPU_NORMAL, CPU_HARD, CPU_LEVEL_COUNT } CpuLevel;

// "Easy", "Normal", "Hard", NULL.
extern const char *const cpu_level_names[CPU_LEVEL_COUNT + 1];

typedef struct Cpu Cpu;

Cpu *cpu_create(CpuLevel level, int player, uint64_t seed);
void cpu_destroy(Cpu *cpu); // takes NULL

// The buttons to hold on the tick that follows `state`. Call it once before every tick. It retains
// `content`, which may change between calls. After a reset or a rewind it needs a reaction time to
// notice, like anyone else.
Buttons cpu_buttons(Cpu *cpu, Content *content, const State *state);

// Copies routes for CPU_HARD to use, whole or from the middle, wherever one works. They replace
// those given before. One that the weapons no longer allow does no harm.
void cpu_set_routes(Cpu *cpu, const Route *routes, int32_t count);

int32_t cpu_reaction_ticks(CpuLevel level);
