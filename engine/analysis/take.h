// A take: a stretch of one player's play, lifted out of its timeline so that it can be run again on
// other weapons, with its exact presses or re-timed. See compare.h for what to make of the result.
#pragma once

#include "engine/agents/performer.h"
#include "engine/timeline/timeline.h"

// One attack that made contact. The names are those of the run's content.
typedef struct {
    const char *weapon, *state;
    int32_t hits, damage; // blocked ones included
    int32_t breaks;       // how many of its later hits found the opponent free
    uint16_t serial;
    bool blocked;
    bool joined; // the opponent had no free frame since the blow before
} Blow;

typedef struct {
    Buttons held[PLAYERS];
} TakeTick;

// What came of playing a take. It goes on until the player's last attack is over.
typedef struct {
    Snapshot start;  // retained
    TakeTick *ticks; // stb_ds arrays
    Blow *blows;
    RouteFault fault; // re-timed: the first that the take itself did not have
    bool knockout;
} TakeRun;

// When a step of the route began, and the player's attack count then.
typedef struct {
    int32_t tick;
    uint16_t serial;
} TakeStep;

typedef struct {
    int player;
    int32_t first_tick, length; // in its timeline; the ticks that were played
    TakeRun played;
    Route route;     // from the first attack on; what comes before is always played exactly
    TakeStep *steps; // one for each of the route's
} Take;

// The play that led from tick `from` to tick `to`, on the weapons in force at its end. What was
// rewound is left out, and so is all before a reset or a loaded slot.
Take take_create(Timeline *timeline, int32_t from, int32_t to, int player);
void take_free(Take *take);

// The step that made one of the played blows; -1 for an attack that began before the take.
int32_t take_step_of(const Take *take, int32_t blow);

TakeRun take_run_exact(const Take *take, Content *content);

// Follows the route with each step as long after the last as it was played, hitstop aside, or as
// soon after that as it can come. Where a blow is still lost, it looks for a timing that keeps it.
// The opponent holds what it held at that point of the route.
TakeRun take_run_retimed(const Take *take, Content *content);

void take_run_free(TakeRun *run);

// How many of the played blows the run keeps, in order and with no new gap, before it loses one.
int32_t take_blows_kept(const Take *take, const TakeRun *run);

// The run as a timeline, with its cursor at 0.
Timeline *take_run_timeline(const TakeRun *run);
