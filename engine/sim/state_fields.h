// The one table of a State's named values. Checks, saved states and network snapshots all go
// through it, and a test holds it to every byte of the struct.
#pragma once

#include "engine/sim/state.h"

typedef enum {
    STATE_FIELD_NUMBER,
    STATE_FIELD_BITS,   // all 64 of them, with no range; written as hexadecimal text
    STATE_FIELD_STATUS, // this one and the next two are written by name
    STATE_FIELD_WEAPON,
    STATE_FIELD_STATE,
} StateFieldType;

typedef struct {
    const char *name; // "p1.health"
    StateFieldType type;
    uint16_t offset, size;
    uint16_t weapon_offset; // STATE_FIELD_STATE: where its weapon is, which comes earlier
    bool checked;           // part of a recording's checks
    int32_t min, max;
} StateField;

#define OPTION_PREFIX "options."

extern const StateField state_fields[];
extern const int state_field_count;

int64_t state_field_get(const StateField *field, const State *state);

// False, changing nothing, if the value is out of the field's range.
bool state_field_set(const StateField *field, State *state, int64_t value);

// Makes a state whose fields are each in range safe to run on `tables`: a fighter whose weapon,
// state or frame does not exist there returns to neutral. It leaves alone any state that was
// reached by running on them.
void state_fit(const Tables *tables, State *state);
