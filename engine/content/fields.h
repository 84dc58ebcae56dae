// The one table of the fields in weapon files and the fighter file. It drives the loader, its
// messages, the editor's inspector, the JSON Schema and the reference page.
#pragma once

#include "engine/sim/tables.h"

enum { CONTENT_FORMAT = 1 };
enum { MAX_ACTIONS = 1024, MAX_BRANCHES = 128, MAX_MOVEMENTS = 16, MAX_PERCENTS = 256 };

typedef enum {
    FIELD_INT,
    FIELD_BOOL,
    FIELD_TEXT,
    FIELD_KEYWORD,
    FIELD_COLOR,    // "#RRGGBB"
    FIELD_POINT,    // [x, y], each in range
    FIELD_BOX,      // [x, y, width, height]
    FIELD_PERCENTS, // a list of numbers in range
    FIELD_WINDOW,   // [from, to] or []
    FIELD_SHEET,    // these three are text that names an asset
    FIELD_CLIP,
    FIELD_SOUND,
    FIELD_STATE, // these two name something in the same file
    FIELD_ACTION,
    FIELD_OBJECT, // of `table`
    FIELD_CANCEL, // true, false or an object of `table`
    FIELD_LIST,   // up to `max` objects of `table`
    FIELD_HITS,   // likewise, but a number stands for {"at": number}
    FIELD_MAP,    // up to `max` names, each with an object of `table`
    FIELD_NEXT,   // input -> a state's name, an object of `table`, a list of those, or null
    FIELD_ROOTS,  // likewise, but only inputs that are presses
} FieldType;

typedef struct FieldTable FieldTable;

typedef struct {
    const char *name;
    FieldType type;
    uint16_t offset, size; // in the struct that the loader fills
    const char *help;
    int32_t min, max;
    int32_t fallback; // of a number, bool, keyword or cancel that is left out; may be UNSET
    bool required;
    const char *unit;            // "ticks"; may be NULL
    const char *left_out;        // in words, where `fallback` does not say it
    const char *const *keywords; // ends with NULL
    const FieldTable *table;
    const Box *fallback_box;
} Field;

// Besides its fields, any object may carry a "note".
struct FieldTable {
    const char *name;
    const Field *fields;
    int32_t count;
    uint16_t size;          // of the struct that the loader fills
    const FieldTable *base; // whose fields it has too, first, and with none of them required
};

extern const FieldTable weapon_fields, action_fields, move_fields, hit_fields, branch_fields,
    movement_fields, fighter_fields;

extern const char *const condition_names[]; // by ComboCondition

// These three take the base's fields into account.
int32_t field_count(const FieldTable *table);
const Field *field_at(const FieldTable *table, int32_t index);
int32_t field_find(const FieldTable *table, const char *name); // -1 if unknown
