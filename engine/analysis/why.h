// What became of every press, and why a combo broke, in plain words. It is built from events alone.
#pragma once

#include "engine/content/names.h"
#include "engine/sim/sim.h"

enum { WHY_TEXT_SIZE = 400, WHY_MAX_LINES = MAX_EVENTS };

typedef enum { WHY_ACTED, WHY_DROPPED, WHY_BROKE } WhyKind;

typedef struct {
    WhyKind kind;
    int player;      // who pressed, or whose combo it was
    Buttons buttons; // the presses that it is about, if any
    char text[WHY_TEXT_SIZE];
} WhyLine;

// What is remembered of one player's offence.
typedef struct {
    int32_t freed_tick; // when the opponent last came out of stun; 0 if that is of no more interest
    bool was_blocked;   // the latest contact
    bool chained;       // the latest attack followed from another
    bool knocked_down;  // the opponent is, so what meets it as it rises is a new start
    char missing[MAX_NAME_BYTES + 1]; // the attack whose latest hit has touched nothing so far
} WhySide;

// Starts as {0}, and again wherever the fight jumps.
typedef struct {
    int32_t tick;
    WhySide sides[PLAYERS];
} Why;

// Call it for every tick, with the tables that the tick ran on. Returns how many lines it wrote.
int why_tick(Why *why, const Tables *tables, const Events *events, WhyLine lines[WHY_MAX_LINES]);
