// A trial: a combo for player 1 to land on an opponent who does nothing, and the judge of attempts.
#pragma once

#include "engine/analysis/compare.h"
#include "engine/analysis/why.h"

typedef struct {
    Take take;          // `played` is the demonstration, from where each attempt starts
    Tally combo;        // the blows to land
    int32_t step_count; // of the route, up to the last of those
} Trial;

// The biggest combo of a timeline, on `content`. False, with nothing to free and the cause in
// `why`, if there is none of two hits or more, or it does not work on those weapons.
bool trial_create(Trial *trial, Timeline *timeline, Content *content,
                  char why[COMPARISON_TEXT_SIZE]);

// Carries it over to other weapons. False leaves it as it was.
bool trial_retune(Trial *trial, Content *content, char why[COMPARISON_TEXT_SIZE]);

void trial_free(Trial *trial);

// The step in route notation, without the delay with which it was once played.
void trial_step_format(const Trial *trial, int32_t step, char text[ROUTE_STEP_TEXT_SIZE]);

// The input of a step that is a root or a branch, else NULL.
const ComboInput *trial_step_input(const Trial *trial, int32_t step);

typedef enum { TRIAL_OPEN, TRIAL_DROPPED, TRIAL_CLEARED } TrialResult;

// Starts as {0}, and again for each attempt. Callers read the first group of fields.
typedef struct {
    TrialResult result;
    int32_t steps_done;
    int32_t drops;
    int32_t failed_step;        // of the last drop
    char reason[WHY_TEXT_SIZE]; // likewise

    Why why;
    char hitch[WHY_TEXT_SIZE]; // what will explain a drop, if one comes
    int32_t landed;
    uint16_t serial;      // of the last blow landed
    int32_t broken_ticks; // since the combo ended; 0 while it lasts
    bool tried;           // the next blow's attack has come out
} TrialJudge;

// Call it after every tick. After a drop, landing the first blow begins a new attempt.
void trial_judge(TrialJudge *judge, const Trial *trial, const Tables *tables, const State *state,
                 const Events *events);
