// Tuning on a loop: a take that repeats in a session, and is run again on each reload with a ghost
// of the run before and a line on what changed.
#pragma once

#include "engine/analysis/compare.h"
#include "game/screens/session.h"

enum { LOOP_MAX_TICKS = 60 * TICKS_PER_SECOND };

// Starts as {0}. Callers read the first group of fields.
typedef struct {
    bool running;
    bool exact; // plays the exact presses, and does not re-time them

    Take take;
    Comparison comparison;
    Comparison previous; // before the last reload; all zero if there has been none
    Timeline *ghost;
    char line[COMPARISON_TEXT_SIZE];
    int32_t pass_tick;  // of the session's timeline, when this pass began
    int32_t *positions; // in the run, for each tick since then: how a step back finds its place
} Loop;

// Takes the take over. The caller then begins the first pass.
void loop_start(Loop *loop, Take take);
void loop_stop(Loop *loop, Session *session);
void loop_set_exact(Loop *loop, bool exact);

// Runs the take again if the session's weapons or options have changed. Returns whether it did.
bool loop_follow(Loop *loop, Session *session);

// Begins a pass, and returns the command that the caller must give to put the fighters back.
Command loop_begin_pass(Loop *loop, Session *session);

typedef enum {
    LOOP_PLAYS,
    LOOP_PASS_OVER,
    LOOP_LEFT, // a reset, a slot or a rewind has taken the fight elsewhere
} LoopTurn;

// Before each tick. With LOOP_PLAYS it gives the buttons, and moves the ghost.
LoopTurn loop_buttons(Loop *loop, Session *session, Buttons held[PLAYERS]);

// The line, from the top of `area`. Returns the height used.
float loop_draw(const Loop *loop, Canvas *canvas, Rect area);
