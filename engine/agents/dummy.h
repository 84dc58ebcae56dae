// The training dummy: state in, buttons out. It is told what its opponent holds on the same tick,
// and tries that tick on a copy of the fight, so a guard that can be right always is.
#pragma once

#include "engine/sim/sim.h"

enum {
    DUMMY_TAPES = 4,
    DUMMY_ANY_TAPE = DUMMY_TAPES, // one of those that are not empty, at random
    TAPE_MAX_TICKS = 10 * TICKS_PER_SECOND,
};

// Buttons as if facing right, so that a tape plays the same from either side.
typedef struct {
    Buttons ticks[TAPE_MAX_TICKS];
    int32_t count;
} Tape;

// Adds what `fighter` is about to hold. False if the tape is full.
bool tape_add(Tape *tape, const Fighter *fighter, Buttons held);

// For DUMMY_CPU the caller asks a Cpu instead.
typedef enum { DUMMY_STAND, DUMMY_CROUCH, DUMMY_JUMP, DUMMY_PLAY_BACK, DUMMY_CPU } DummyAction;
typedef enum { BLOCK_NEVER, BLOCK_ALWAYS, BLOCK_AFTER_HIT, BLOCK_AT_RANDOM } DummyBlock;
typedef enum { AFTER_BLOCK, AFTER_HIT, AFTER_WAKING, OCCASION_COUNT } Occasion;
typedef enum { ANSWER_NOTHING, ANSWER_DODGE, ANSWER_JUMP, ANSWER_TAPE, ANSWER_INPUT } AnswerKind;

// What it does on its first free tick.
typedef struct {
    AnswerKind kind;
    ComboInput input;
} Answer;

// What the user has asked for. Zero stands and takes every hit.
typedef struct {
    DummyAction action;
    DummyBlock block;
    bool breaks_throws;
    Answer answers[OCCASION_COUNT];
    int tape; // the one that is played back or answered with, or DUMMY_ANY_TAPE
    Tape tapes[DUMMY_TAPES];
} DummyPlan;

// What it remembers from tick to tick. A value: copying it saves its place.
typedef struct {
    uint32_t random;
    uint16_t seen_serial; // the opponent's attack that `lucky` was drawn for
    bool lucky;
    int32_t wary_ticks, rest_ticks;
    int32_t tape, tape_ticks; // being played: which, and how far; `tape` is -1 for none
} Dummy;

Dummy dummy_start(uint32_t seed);

// Begins a tape, as `plan->tape` says. Nothing happens if that is empty.
void dummy_play_tape(Dummy *dummy, const DummyPlan *plan);

// What `player` holds on the tick that follows `state`, on which the other holds `opponent`.
Buttons dummy_buttons(Dummy *dummy, const DummyPlan *plan, const Tables *tables, const State *state,
                      int player, Buttons opponent);
