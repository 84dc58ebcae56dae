// A weapon file as it was written: read and typed, but with nothing inherited or worked out. These
// are the structs that the field table's offsets point into. Names are already indices.
#pragma once

#include "engine/content/fields.h"
#include "engine/content/windows.h"

// Every object in a list or map starts with this.
typedef struct {
    uint64_t given;   // bit n: the file has the table's field n
    const char *name; // its key in a map
    const char *note;
} Written;

typedef struct {
    void *items;
    int32_t count;
} DefList;

// Kept here, a name that points nowhere is told apart from one that is left out.
enum { NAME_UNKNOWN = -2 };

typedef struct {
    Written written;
    Action action;
} ActionDef;

typedef struct {
    ActionDef overrides;
    int32_t at, action, cel;
} HitDef;

typedef struct {
    Written written;
    WindowDef window;
    int32_t x, y;
} MovementDef;

typedef struct {
    Written written;
    int32_t to;
    ComboCondition on;
    WindowDef window;
    bool off;
} BranchDef;

// One key of `next` or of a root map. `null` has no branches.
typedef struct {
    const char *key;
    ComboInput input;
    DefList branches; // BranchDef
    bool listed;
} KeyDef;

typedef struct {
    bool allowed;
    ComboCondition on;
    WindowDef window;
} CancelDef;

typedef struct {
    WindowDef window;
    int32_t hits, damage;
} ArmorDef;

typedef struct {
    Written written;
    int32_t frames, action, grace, rate, cooldown, cost;
    DefList hits;      // HitDef
    DefList next;      // KeyDef
    DefList movements; // MovementDef
    WindowDef cancel, invulnerable;
    CancelDef dodge_cancel, switch_cancel, jump_cancel;
    ArmorDef armor;
    ComboStance stance;
    bool queue, land_cancel;
    Move move; // the fields that need no working out
} StateDef;

typedef struct {
    const char *name, *description;
    int32_t cost;
} SoulDef;

typedef struct {
    DefList ground, air; // KeyDef
    int32_t ground_switch, air_switch;
} RootsDef;

typedef struct {
    const char *schema;
    int32_t format;
    Weapon weapon; // the fields that need no working out
    SoulDef soul;
    RootsDef roots;
    StateDef defaults;
    DefList actions; // ActionDef
    DefList states;  // StateDef
} WeaponDef;

typedef struct {
    const char *schema;
    int32_t format;
    FighterData data;
} FighterDef;

// Whether the file gave the field of that name in this object.
static inline bool written_has(const Written *written, const FieldTable *table, const char *name) {
    return written->given >> field_find(table, name) & 1;
}
