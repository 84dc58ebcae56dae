// A weapon's graph laid out as the rows of a tree. Each state's branches are listed once, under its
// shortest way in, so loops end and there is at most a row for each branch.
#pragma once

#include "engine/sim/tables.h"

typedef struct {
    const char *heading;       // begins a section; the row is a move all the same
    const ComboBranch *branch; // NULL for a switch attack
    int16_t state;
    int32_t parent; // a row, or -1
    int32_t depth;
    int32_t last_child; // a row, or 0 for none
    bool airborne;
    bool continued_elsewhere; // its branches are under another row
} MoveTreeRow;

// An stb_ds array. A branch that every state inherits is left out if its target has another row.
MoveTreeRow *move_tree_build(const ComboWeapon *weapon);
