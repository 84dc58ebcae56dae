// Inside the reader of recordings: what it knows between one line and the next.
#pragma once

#include <cJSON.h>

#include "engine/recording/recording.h"
#include "engine/sim/state_fields.h"

struct RecordedValue {
    int32_t tick;
    const StateField *field;
    const char *text; // NULL for a number
    int32_t number;
};

typedef struct {
    const char *body;
    DataFile *file; // as it was last loaded, under some name
    bool as_fighter;
} ScriptText;

typedef struct {
    Recording *recording;
    const RecordingOptions *options;
    const char *file;
    Diagnostics problems; // of the present line; they get its number when it fails
    Diagnostics *out;
    cJSON *header;
    int32_t line, header_line;
    ScriptText *texts;
    Arena arena;
    Content *content; // in force; NULL until the first data line or the first need of it
    Options match_options;
    Buttons held[PLAYERS];
    int32_t tick; // of the last line; -1 before any
    bool ended, unchecked;
} Script;

// Reports an error in the present line, and returns false.
PRINTF_LIKE(2, 3) bool script_fail(Script *script, const char *format, ...);

// Leaves `result` alone if `value` is NULL.
bool script_read_int(Script *script, const cJSON *value, int32_t min, int32_t max, int32_t *result);

// Sorts an object's items into `found` by their place in `keys`, which ends with NULL.
bool script_read_keys(Script *script, const cJSON *object, const char *const *keys,
                      const cJSON **found);

bool script_read_text(Script *script, const cJSON *number, const cJSON *body);
bool script_read_data(Script *script, const cJSON *data);
void script_free_texts(Script *script);

bool script_check_header(Script *script);
bool script_read_state(Script *script, const cJSON *values, State *state);

// Creates the timeline from the header, or from the named values in `start` if that is not NULL.
bool script_begin(Script *script, const cJSON *start);
