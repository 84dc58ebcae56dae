// The changes to a weapon's document that touch more than one value. Each takes any JSON.
#pragma once

#include "engine/content/fields.h"
#include "engine/content/names.h"
#include "game/editor/slot.h"

typedef struct {
    char text[MAX_NAME_BYTES + 1];
} Name;

Name name_from(const char *text);

// Without the spaces at its ends, which nobody would see.
Name name_typed(const char *text);

// A state of a light attack's length with one hit. The weapon gets an action if it has none.
Node *edit_add_state(Node *root);
Node *edit_add_action(Node *root);

// The first action, which is added if there is none.
Node *edit_any_action(Node *root);

// These three take an entry of `states` or `actions`.
Node *edit_duplicate(Node *entry);

// Every reference follows. Returns NULL, or why it cannot have that name.
const char *edit_rename(Node *entry, const char *name);

// The branches and roots that led to a state go with it. Hits keep a deleted action's name, so
// that the problem list shows each.
void edit_delete(Node *entry);

void edit_place(Node *state, IntPoint position);
void edit_forget_places(Node *root);

// It goes after the map's own branches on that input, and in place of inherited ones. Returns its
// place.
int32_t edit_add_branch(const Slot *map, const char *input, const char *to);

// An inherited branch is turned off with null.
void edit_remove_branch(const Slot *map, const char *input, int32_t place);
int32_t edit_change_input(const Slot *map, const char *input, int32_t place, const char *new_input);

// Puts a listed branch ahead of the one before it.
void edit_raise_branch(const Slot *map, const char *input, int32_t place);

// The least that a field can hold and be valid: what a click on an absent one writes.
void edit_start_value(Node *node, const Field *field);
void edit_start_object(Node *node, const FieldTable *table);
