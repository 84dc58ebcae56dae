// Named byte buffers -> checked, immutable tables. Nothing here opens a file. Files and sets are
// reference-counted, and may be read and released on any thread.
#pragma once

#include <stdatomic.h>

#include "engine/content/diagnostics.h"
#include "engine/content/memory.h"
#include "engine/sim/state.h"

enum { MAX_DATA_FILE_BYTES = 2 << 20 };

typedef struct {
    const char *name; // a weapon's: its file's stem
    const char *path; // what messages call it
    const char *text;
    size_t size;
    // `path` is a file on this machine, so its sheet may be a path. Recorded and received data is
    // not local: its assets are plain names under the local assets, or missing.
    bool local;
} Source;

// A weapon file or the fighter file, loaded. It owns a copy of its source, with the text
// terminated.
typedef struct {
    Source source;
    uint64_t hash;       // of the text
    Weapon weapon;       // of a weapon file
    FighterData fighter; // of the fighter file
    atomic_int references;
    Arena arena;
} DataFile;

// The one validator: each reports every problem, and returns NULL if one was an error.
DataFile *data_file_load_weapon(const Source *source, Diagnostics *out);
DataFile *data_file_load_fighter(const Source *source, Diagnostics *out);

// The fighter that an empty file gives.
DataFile *data_file_default_fighter(void);

DataFile *data_file_retain(DataFile *file);
void data_file_release(DataFile *file); // takes NULL
bool data_file_same(const DataFile *a, const DataFile *b);

// One set of data to fight with.
typedef struct {
    Tables tables;
    DataFile *fighter;
    DataFile *weapons[MAX_WEAPONS]; // in wheel order, like tables.weapons
    int32_t weapon_count;
    const ComboWeapon *wheel[MAX_WEAPONS];
    atomic_int references;
} Content;

// Takes 1 to MAX_WEAPONS weapons with different names, in any order, and retains each file.
Content *content_create(DataFile *fighter, DataFile *const *weapons, int32_t count);

// A new set with `weapon` added, or in place of its namesake. NULL if there is no room.
Content *content_with_weapon(const Content *content, DataFile *weapon);

Content *content_retain(Content *content);
void content_release(Content *content); // takes NULL

// Indices by name, or -1.
int content_find_weapon(const Content *content, const char *name);
int weapon_find_state(const Weapon *weapon, const char *name);

// The names of the weapons that were added, changed or removed. Returns how many.
int content_changed_weapons(const Content *before, const Content *after,
                            const char *names[2 * MAX_WEAPONS]);

// Carries a state over to other data by name. A fighter whose state, frame or weapon is gone
// returns to neutral.
void content_remap(const Content *from, const Content *to, State *state);
