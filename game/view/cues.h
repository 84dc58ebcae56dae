// The reactions that are playing. Each is known by its event's identity and not by its tick, so a
// rerun that moves the event does not play it again.
#pragma once

#include "game/platform/mixer.h"
#include "game/view/reaction.h"

enum {
    MAX_CUES = 128, // a further one replaces the oldest
    CUE_LIFE_TICKS = 80,
    CUE_FADE_TICKS = 6,
    // For so long after a rerun has dropped an event, one like it is taken for the same, late.
    CUE_LATE_TICKS = 12,
};

typedef struct {
    Event event;
    Reaction reaction;
    int64_t tick; // on which the event happened, as far as is known
    int32_t age_ticks;
    bool doubted;            // its tick is being run again, and has yet to give it
    int32_t retracted_ticks; // since a rerun ended without it, from 1; else 0
    Voice voices[REACTION_LAYERS];
} Cue;

// Starts as {0}.
typedef struct {
    Cue items[MAX_CUES]; // the oldest first
    int count;
    int64_t tick;
} Cues;

// Goes on to the next tick: a new one, or one that is run again, in which no time passes.
void cues_tick(Cues *cues, bool rerun);

// Returns the new cue, for its sounds to be started, or NULL if the event has already played.
Cue *cues_add(Cues *cues, const Event *event, const Reaction *reaction);

void cues_roll_back(Cues *cues, int32_t ticks);

// Ends a rerun: what it did not give again fades out. `mixer` may be NULL.
void cues_settle(Cues *cues, Mixer *mixer);

float cue_opacity(const Cue *cue);
