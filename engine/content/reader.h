// Inside the loader: reading a JSON document into definitions, as the field table says.
#pragma once

#include "engine/content/definitions.h"
#include "engine/content/json.h"
#include "engine/content/memory.h"

// The keys of `states` or of `actions`, in file order.
typedef struct {
    const char *kind; // "state"
    const char **names;
    int16_t *slots; // a hash table of indices + 1
    uint32_t mask;
    int32_t count;
    bool unusable; // the map itself is wrong, so nothing can be said of names that point into it
} NameIndex;

typedef struct {
    const char *file;
    Diagnostics problems;
    Arena *kept;   // for what the tables point to
    Arena scratch; // for the definitions
    NameIndex states, actions;
    uint64_t given_by_defaults; // as Written.given
    int32_t suggestions_left;   // each is a search of all names
} Reader;

PRINTF_LIKE(3, 4) void reader_error(Reader *reader, const JsonPath *path, const char *format, ...);
PRINTF_LIKE(3, 4) void reader_warn(Reader *reader, const JsonPath *path, const char *format, ...);

// Whether there are so many problems that looking for more is pointless.
static inline bool reader_swamped(const Reader *reader) {
    return reader->problems.errors >= MAX_DIAGNOSTICS_A_FILE;
}

// Reports a value of the wrong type, and returns false.
bool reader_expected(Reader *reader, const JsonPath *path, const char *wanted, const cJSON *value);

// Fills the table's struct at `target` from the document, with defaults for what it leaves out.
// Returns its note.
const char *reader_read_file(Reader *reader, const FieldTable *table, const cJSON *document,
                             void *target);

// Reads a field that holds no objects.
bool reader_read_value(Reader *reader, const Field *field, const cJSON *value, void *target,
                       const JsonPath *path);

// Indexes a map's names, before anything that points to them is read.
void reader_index_names(Reader *reader, NameIndex *index, const char *kind, const cJSON *map,
                        int32_t most);
int32_t name_index_find(const NameIndex *index, const char *name);

// A "note" in a map is text, where its entries are objects.
bool json_is_note(const cJSON *item);

// Copies the fields that `given` has bits for, from one of the table's structs to another.
void fields_copy(const FieldTable *table, uint64_t given, const void *from, void *to);
