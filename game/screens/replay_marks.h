// What is worth finding in a recording, by tick: for the viewer's timeline.
#pragma once

#include "engine/recording/recording.h"

typedef enum {
    MARK_P1_HIT,
    MARK_P2_HIT,
    MARK_DROP,
    MARK_RELOAD,
    MARK_CUT,   // a reset, a rewind or a loaded slot
    MARK_COMBO, // a combo's first hit
    MARK_KINDS
} MarkKind;

typedef struct {
    int32_t *ticks[MARK_KINDS];         // stb_ds arrays, ascending
    int32_t failed_tick;                // of the first check that fails, else -1
    char failure[DIAGNOSTIC_TEXT_SIZE]; // what differs there
} ReplayMarks;

// Runs the whole recording, which also makes every later seek quick. Leaves the cursor at the end.
void replay_marks_find(ReplayMarks *marks, const Recording *recording);
void replay_marks_free(ReplayMarks *marks);

// The first such mark on or after `tick`, else INT32_MAX; and the last before it, else -1.
int32_t replay_marks_next(const ReplayMarks *marks, MarkKind kind, int32_t tick);
int32_t replay_marks_previous(const ReplayMarks *marks, MarkKind kind, int32_t tick);
