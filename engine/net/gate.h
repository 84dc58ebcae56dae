// Who may join a server: the same version, and the right join code if it has one.
#pragma once

#include "engine/net/protocol.h"

enum {
    GATE_FREE_GUESSES = 5,
    GATE_GUESS_TICKS = 5 * TICKS_PER_SECOND, // between further ones
    // Addresses share this many allowances, which bounds all guessing together without letting one
    // guesser lock everyone out.
    GATE_ALLOWANCES = 256,
};

// Zero but for the two texts. An empty code lets anyone in.
typedef struct {
    char release[NET_TEXT_SIZE], code[NET_TEXT_SIZE];
    int64_t forgiven_at[GATE_ALLOWANCES]; // the clock at which all wrong guesses are forgotten
} Gate;

// ENDING_NONE, or why not. A typed code may have any letter case, spaces and dashes.
Ending gate_judge(Gate *gate, const Hello *hello, uint32_t address, int64_t clock);

// Spells random bytes as a code, in letters and digits that cannot be taken for one another.
void gate_make_code(const uint8_t random[NET_CODE_LENGTH], char code[NET_TEXT_SIZE]);
