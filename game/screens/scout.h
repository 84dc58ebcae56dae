// The route search, run again away from the game's thread whenever the weapons change, and the one
// holder of its latest result. The App has one: app->scout. It does nothing until it is woken.
#pragma once

#include "engine/agents/cpu.h"
#include "engine/analysis/findings.h"

typedef struct Scout Scout;

Scout *scout_open(void);
void scout_close(Scout *scout); // takes NULL

// For a screen that wants routes: from now on it searches.
void scout_wake(Scout *scout);

// The App calls it once a tick with the weapons in play, which may be NULL.
void scout_follow(Scout *scout, Content *content);

// The latest result, or NULL before the first. It is replaced between ticks, so copy what you keep.
const Findings *scout_findings(const Scout *scout);

// Counts the results, to tell a new one by.
int32_t scout_serial(const Scout *scout);

// Whether the latest result is for other weapons than those in play.
bool scout_is_behind(const Scout *scout);

// How the latest result differs from the one before, loud changes first.
const FindingChange *scout_changes(const Scout *scout, int32_t *count);

// Gives the CPU the found routes, unless it has those of result `serial`, which starts as 0.
void scout_teach(Scout *scout, Cpu *cpu, int32_t *serial);
