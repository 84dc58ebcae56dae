// Where a recording's combos lie, for making takes of them.
#pragma once

#include "engine/recording/recording.h"

// From the attack that began the chain to the end of the combo. Combos that one chain ties together
// share a span, and any command ends one.
typedef struct {
    int player;
    int32_t from, to;
} ComboSpan;

// Runs the whole recording, and adds to the stb_ds array `spans` in the order of their first hits.
// False, with the value in `why`, at a check that fails.
bool combo_spans_find(const Recording *recording, ComboSpan **spans,
                      char why[DIAGNOSTIC_TEXT_SIZE]);
