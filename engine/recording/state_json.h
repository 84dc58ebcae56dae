// A State as named values in JSON, through the state's field table.
#pragma once

#include <cJSON.h>

#include "engine/sim/state_fields.h"
#include "engine/timeline/timeline.h"

enum { STATE_VALUE_TEXT_SIZE = 24 };

typedef enum {
    STATE_WHOLE,   // every name, and every number that is not zero
    STATE_CHECKED, // the fields of a check
    STATE_OPTIONS, // the options, named without their prefix
} StatePart;

cJSON *state_to_json(const Content *content, const State *state, StatePart part);

// Reads STATE_WHOLE or STATE_OPTIONS into `state`; what the object leaves out stays as it is. A
// weapon or state that `content` lacks is neutral. Follow it with state_fit.
bool state_from_json(const Content *content, const cJSON *object, StatePart part, State *state,
                     const char *file, Diagnostics *out);

// The field of that name, or NULL. Names mostly come in table order, so it looks after `previous`
// (which may be NULL) first.
const StateField *state_field_find(const char *name, const StateField *previous);

// A field that is written as text, or NULL for one that is a number. It may be in `buffer`.
const char *state_field_text(const StateField *field, const Content *content, const State *state,
                             char buffer[STATE_VALUE_TEXT_SIZE]);
