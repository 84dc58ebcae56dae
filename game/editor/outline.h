// A weapon's document as a graph of cards and links. It is read from the document and not from the
// loaded weapon, so a file with errors has one too. It lasts as long as the document's nodes.
#pragma once

#include "engine/combo/tables.h"
#include "game/editor/slot.h"

enum { NO_CARD = -1 };

// A branch that a state, or `defaults`, has written itself.
typedef struct {
    int32_t from, to; // `to` is NO_CARD if the name points nowhere
    const char *input, *target;
    int32_t place;
    ComboCondition on;
    bool off, own_window;
} Link;

typedef enum { ENTRY_GROUND, ENTRY_AIR, ENTRY_SWITCH, ENTRY_AIR_SWITCH, ENTRY_KINDS } EntryKind;

// Their keys in `roots`.
extern const char *const entry_keys[ENTRY_KINDS];

// A way to start a state from neutral.
typedef struct {
    EntryKind kind;
    int32_t card;
    const char *input; // NULL for a switch
    int32_t place;
} Entry;

typedef struct {
    Node *node;
    const char *name, *clip;
    uint32_t hash;
    bool is_defaults; // it stands for every state that inherits branches
    int32_t frames, startup, hit_count, damage;
    int32_t first_link, link_count, entry_count;
} Card;

// Starts as {0}. These are stb_ds arrays.
typedef struct {
    Card *cards;
    Link *links;
    Entry *entries;
} Outline;

void outline_read(Outline *outline, Node *root);
void outline_free(Outline *outline);

ComboCondition branch_condition(const Slot *branch);

int32_t outline_card_count(const Outline *outline);
int32_t outline_find(const Outline *outline, const char *state);

// The card whose state, or whose root, a diagnostic's path lies in.
int32_t outline_card_at_path(const Outline *outline, const char *path);
