// A place in a weapon's document, whether or not the file has written anything there. It knows
// what is inherited (a state from `defaults`, a hit from its action), and the short forms of a hit
// and a branch. A Slot is a value that lasts as long as the document's nodes.
#pragma once

#include "engine/content/document_node.h"

enum { SLOT_MAX_DEPTH = 8, NOT_LISTED = -1 };

typedef struct {
    const char *key; // NULL for a list's item
    int32_t index;
    Node *own;
    const Node *inherited;
    const Node *model;     // the object whose keys its own keys inherit from
    const char *short_key; // the key that a value other than an object stands for
} SlotLevel;

typedef struct {
    SlotLevel levels[SLOT_MAX_DEPTH];
    int depth;
} Slot;

Slot slot_root(Node *root);
Slot slot_key(const Slot *object, const char *key);
Slot slot_item(const Slot *list, int32_t index);

// An entry of `states` or `actions`, or `defaults`.
Slot slot_of_entry(Node *entry);

Slot slot_hit(const Slot *state, int32_t index);

// The action that a hit does. False if there is no such action.
bool slot_hit_action(const Slot *hit, Slot *action);

// A state's `next`, whose keys inherit one by one.
Slot slot_next(const Slot *state);

// In `next` or a root map. `place` is its index in the key's list, or NOT_LISTED.
Slot slot_branch(const Slot *map, const char *input, int32_t place);

static inline const SlotLevel *slot_last(const Slot *slot) {
    return &slot->levels[slot->depth];
}

// What applies there: its own value, else the inherited one, else NULL.
static inline const Node *slot_value(const Slot *slot) {
    return slot_last(slot)->own ? slot_last(slot)->own : slot_last(slot)->inherited;
}

// slot_value of one of its keys.
const Node *slot_get(const Slot *object, const char *key);

// The node to write to. If there was none it is made, as a copy of what was inherited or as null.
Node *slot_open(const Slot *slot);

// Takes its own value out of the file.
void slot_reset(const Slot *slot);

// As diagnostics name it: "states.cut.hits[0].at".
void slot_path(const Slot *slot, char text[JSON_PATH_SIZE]);

// Whether `path` is `outer` or lies within it.
bool json_path_within(const char *path, const char *outer);

// The key of `map` that means the same input, however it is spelt.
Node *branch_map_find(const Node *map, const char *input);

// Calls `visit` for each branch of a map, inherited ones first. A key that is null is one too.
typedef void BranchVisitor(void *context, const Slot *branch, const char *input, int32_t place);
void slot_each_branch(const Slot *map, BranchVisitor *visit, void *context);
