// Versus: best of three with a timer, between two local players or against the CPU.
#pragma once

#include "engine/agents/cpu.h"
#include "game/screens/session.h"

// The CPU's levels come first.
enum { VERSUS_SECOND_PLAYER = CPU_LEVEL_COUNT, VERSUS_OPPONENT_COUNT };

typedef struct {
    int opponent; // a CpuLevel, or VERSUS_SECOND_PLAYER
    // Where each starts on the wheel; one that is not there gives the first.
    char weapons[PLAYERS][MAX_NAME_BYTES + 1];
    uint64_t seed; // the CPU's
} VersusRules;

// For the result page.
typedef struct {
    int32_t best_combo_hits, best_combo_damage, damage, counters, blocks;
} VersusTally;

// NULL if the App has no weapons.
Screen *versus_open(App *app, const VersusRules *rules);

bool screen_is_versus(const Screen *screen);
Session *versus_session(Screen *screen);
const VersusRules *versus_rules(const Screen *screen);
const VersusTally *versus_tally(const Screen *screen, int player);

// For the menu: the page on which a match is set up.
void versus_setup_show(App *app);

// Pages over a match. `why` is not copied.
void versus_pause_show(App *app, const char *why);
void versus_result_show(App *app);

// The rows that every page over a match has: `again` names the one that starts it anew.
void versus_add_rows(App *app, Menu *menu, const char *again);
