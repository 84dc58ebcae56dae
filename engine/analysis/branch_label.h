// Whether a branch combos, found by playing it at every tick on which it can be taken.
//
// Its state is reached by the shortest route from touching distance, mid-screen and with full
// meter, so scaling and pushback count. Where that route fails or is long, the state is taken as a
// combo's first attack. An air state comes out of a jump, at a standing or a juggled defender.
#pragma once

#include "engine/content/content.h"

// From worst to best.
typedef enum {
    LINK_CLOSED, // it is never taken after this kind of contact
    LINK_NO_HIT, // it is taken, but one of the two states has no hit to judge by
    LINK_OUT_OF_REACH,
    LINK_GAP,
    LINK_COMBO, // on block: a string with no gap
} LinkVerdict;

// The best that a player can make of it.
typedef struct {
    LinkVerdict verdict;
    int32_t gap_frames;
    // On how many ticks the press (or release) may come, the buffer and hitstop included: for a
    // combo those that keep it one, else those that take the branch. 0 if it needs no timing.
    int32_t press_frames;
} LinkLabel;

typedef struct {
    LinkLabel on_hit, on_block;
} BranchLabel;

// `branch` is an index into the state's `next`. Adds the ticks that it ran to `ticks`, unless NULL.
BranchLabel branch_label_measure(const Content *content, int weapon, int state, int32_t branch,
                                 int64_t *ticks);

enum { LINK_TEXT_SIZE = 32 };

// "true combo", "true string" (if `blocked`), "gap of 3", "out of reach", "no hit" or "closed".
void link_label_format(LinkLabel label, bool blocked, char text[LINK_TEXT_SIZE]);
