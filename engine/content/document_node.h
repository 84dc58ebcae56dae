// JSON as a tree that can be changed and that remembers how each value and key was spelt, so that
// 10.0 and "\u00e9" are written back as they were read. Keys match in either letter case.
//
// Nodes live in an arena: one that is removed or overwritten stays readable. The functions that
// read take NULL and nodes of any kind, so a file with mistakes in it needs no special care.
#pragma once

#include "engine/content/diagnostics.h"
#include "engine/content/memory.h"

typedef enum { NODE_NULL, NODE_BOOL, NODE_NUMBER, NODE_TEXT, NODE_LIST, NODE_OBJECT } NodeKind;

typedef struct Node Node;
struct Node {
    NodeKind kind;
    const char *key, *key_spelling; // NULL in a list
    const char *spelling;           // NULL for a list or an object
    const char *text;
    double number; // 1 for true
    Node *parent, *first, *next;
    Arena *arena;
    bool touched; // of the root: something in the tree has been set since this was last cleared
};

#define NODE_EACH(item, node) for (Node * (item) = node_first(node); (item); (item) = (item)->next)

// NULL, after one error that names the cause, if the text is not JSON.
Node *node_parse(Arena *arena, const char *text, size_t size, const char *file, Diagnostics *out);

static inline bool node_is(const Node *node, NodeKind kind) {
    return node && node->kind == kind;
}

static inline Node *node_first(const Node *node) {
    return node ? node->first : NULL;
}

Node *node_get(const Node *object, const char *key);
Node *node_at(const Node *list, int32_t index);
int32_t node_count(const Node *node);
int32_t node_index(const Node *node); // among its siblings

// `fallback` unless it is a number, which is then brought within `min` and `max`.
int32_t node_int(const Node *node, int32_t min, int32_t max, int32_t fallback);
bool node_bool(const Node *node, bool fallback);
const char *node_text(const Node *node); // NULL unless it is text

// Whether it is a "note" among the entries of a map.
bool node_is_note(const Node *node);

// A new null after the sibling `after`, or first if that is NULL. `key` is NULL in a list.
Node *node_insert(Node *parent, Node *after, const char *key);
Node *node_append(Node *parent, const char *key);

// The value of that key, added last as null if it is new. What is no object becomes one first.
Node *node_put(Node *object, const char *key);

void node_remove(Node *node); // takes NULL
void node_move(Node *node, Node *after);
void node_rename(Node *node, const char *key);

// Each keeps the spelling of a value that does not change.
void node_set_int(Node *node, int32_t value);
void node_set_bool(Node *node, bool value);
void node_set_text(Node *node, const char *text);
void node_set_ints(Node *node, const int32_t *values, int32_t count);

// Makes it null, or an empty list or object.
Node *node_clear(Node *node, NodeKind kind);

// A deep copy of `from`, which is in the same arena and may lie inside `node`.
Node *node_set_copy(Node *node, const Node *from);

// False, with nothing changed, if `json` is not JSON.
bool node_set_json(Node *node, const char *json, Diagnostics *out);
