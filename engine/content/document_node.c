#include "engine/content/document_node.h"

#include <stdio.h>
#include <string.h>

#include "engine/content/json.h"
#include "engine/content/names.h"

typedef struct {
    Arena *arena;
    const char *at, *end;
} Scanner;

static bool is_between_tokens(char letter) {
    return (unsigned char)letter <= ' ' || strchr(",:[]{}", letter);
}

// The text is known to be JSON, whose keys and values come in the order in which cJSON has them.
static const char *take_token(Scanner *scanner) {
    while (is_between_tokens(*scanner->at))
        scanner->at++;
    const char *start = scanner->at++;
    if (*start == '"') {
        while (*scanner->at != '"')
            scanner->at += *scanner->at == '\\' ? 2 : 1;
        scanner->at++;
    }
    while (*start != '"' && scanner->at < scanner->end && !is_between_tokens(*scanner->at))
        scanner->at++;
    const size_t length = (size_t)(scanner->at - start);
    return memcpy(arena_alloc(scanner->arena, length + 1), start, length);
}

static Node *convert(Scanner *scanner, const cJSON *value, Node *parent) {
    Node *node = arena_alloc(scanner->arena, sizeof *node);
    node->arena = scanner->arena;
    node->parent = parent;
    if (value->string) {
        node->key = arena_text(node->arena, value->string);
        node->key_spelling = take_token(scanner);
    }
    node->kind = cJSON_IsObject(value)   ? NODE_OBJECT
                 : cJSON_IsArray(value)  ? NODE_LIST
                 : cJSON_IsString(value) ? NODE_TEXT
                 : cJSON_IsNumber(value) ? NODE_NUMBER
                 : cJSON_IsBool(value)   ? NODE_BOOL
                                         : NODE_NULL;
    node->number = node->kind == NODE_BOOL ? cJSON_IsTrue(value) : value->valuedouble;
    if (node->kind == NODE_TEXT)
        node->text = arena_text(node->arena, value->valuestring);
    if (node->kind < NODE_LIST)
        node->spelling = take_token(scanner);
    Node **link = &node->first;
    for (const cJSON *item = value->child; item; item = item->next, link = &(*link)->next)
        *link = convert(scanner, item, node);
    return node;
}

Node *node_parse(Arena *arena, const char *text, size_t size, const char *file, Diagnostics *out) {
    cJSON *value = json_parse(text, size, file, 1, out);
    if (!value)
        return NULL;
    Scanner scanner = {arena, text, text + size};
    while ((unsigned char)*scanner.at >= 0x80) // a byte order mark
        scanner.at++;
    Node *root = convert(&scanner, value, NULL);
    cJSON_Delete(value);
    return root;
}

Node *node_get(const Node *object, const char *key) {
    NODE_EACH (item, object) {
        if (key && item->key && ((item->key[0] ^ key[0]) & ~0x20) == 0 &&
            name_equal(item->key, key))
            return item;
    }
    return NULL;
}

Node *node_at(const Node *list, int32_t index) {
    Node *item = node_is(list, NODE_LIST) && index >= 0 ? list->first : NULL;
    for (; item && index > 0; index--)
        item = item->next;
    return item;
}

int32_t node_count(const Node *node) {
    int32_t count = 0;
    NODE_EACH (item, node) {
        count++;
    }
    return count;
}

int32_t node_index(const Node *node) {
    int32_t index = 0;
    for (const Node *item = node_first(node->parent); item && item != node; item = item->next)
        index++;
    return index;
}

int32_t node_int(const Node *node, int32_t min, int32_t max, int32_t fallback) {
    if (!node_is(node, NODE_NUMBER))
        return fallback;
    return node->number < min ? min : node->number > max ? max : (int32_t)node->number;
}

bool node_bool(const Node *node, bool fallback) {
    return node_is(node, NODE_BOOL) ? node->number != 0 : fallback;
}

const char *node_text(const Node *node) {
    return node_is(node, NODE_TEXT) ? node->text : NULL;
}

bool node_is_note(const Node *node) {
    return node_is(node, NODE_TEXT) && node->key && name_equal(node->key, "note");
}

static const char *spell_text(Arena *arena, const char *text) {
    cJSON *value = cJSON_CreateStringReference(text);
    char *printed = cJSON_PrintUnformatted(value);
    const char *spelling = arena_text(arena, printed);
    cJSON_free(printed);
    cJSON_Delete(value);
    return spelling;
}

static void touch(Node *node) {
    while (node->parent)
        node = node->parent;
    node->touched = true;
}

void node_rename(Node *node, const char *key) {
    if (node->key && strcmp(node->key, key) == 0)
        return;
    touch(node);
    node->key = arena_text(node->arena, key);
    node->key_spelling = spell_text(node->arena, key);
}

static void link_after(Node *node, Node *after) {
    Node **link = after ? &after->next : &node->parent->first;
    node->next = *link;
    *link = node;
    touch(node);
}

Node *node_insert(Node *parent, Node *after, const char *key) {
    Node *node = arena_alloc(parent->arena, sizeof *node);
    *node = (Node){.spelling = "null", .parent = parent, .arena = parent->arena};
    if (key)
        node_rename(node, key);
    link_after(node, after);
    return node;
}

Node *node_append(Node *parent, const char *key) {
    const NodeKind kind = key ? NODE_OBJECT : NODE_LIST;
    if (parent->kind != kind)
        node_clear(parent, kind);
    Node *last = parent->first;
    while (last && last->next)
        last = last->next;
    return node_insert(parent, last, key);
}

Node *node_put(Node *object, const char *key) {
    Node *found = node_get(object, key);
    return found ? found : node_append(object, key);
}

void node_remove(Node *node) {
    if (!node || !node->parent)
        return;
    Node **link = &node->parent->first;
    while (*link && *link != node)
        link = &(*link)->next;
    if (*link)
        *link = node->next;
    touch(node);
}

void node_move(Node *node, Node *after) {
    if (node == after)
        return;
    node_remove(node);
    link_after(node, after);
}

Node *node_clear(Node *node, NodeKind kind) {
    touch(node);
    node->kind = kind;
    node->spelling = kind == NODE_NULL ? "null" : NULL;
    node->text = NULL;
    node->number = 0;
    node->first = NULL;
    return node;
}

void node_set_int(Node *node, int32_t value) {
    if (node->kind == NODE_NUMBER && node->number == value)
        return;
    char digits[16];
    snprintf(digits, sizeof digits, "%d", value);
    node_clear(node, NODE_NUMBER)->number = value;
    node->spelling = arena_text(node->arena, digits);
}

void node_set_bool(Node *node, bool value) {
    node_clear(node, NODE_BOOL)->number = value;
    node->spelling = value ? "true" : "false";
}

void node_set_text(Node *node, const char *text) {
    if (node->kind == NODE_TEXT && strcmp(node->text, text) == 0)
        return;
    node_clear(node, NODE_TEXT)->text = arena_text(node->arena, text);
    node->spelling = spell_text(node->arena, text);
}

void node_set_ints(Node *node, const int32_t *values, int32_t count) {
    if (node->kind != NODE_LIST)
        node_clear(node, NODE_LIST);
    while (node_count(node) > count)
        node_remove(node_at(node, count));
    for (int32_t i = 0; i < count; i++) {
        Node *item = node_at(node, i);
        node_set_int(item ? item : node_append(node, NULL), values[i]);
    }
}

Node *node_set_copy(Node *node, const Node *from) {
    const Node source = *from;
    Node *first = NULL;
    Node **link = &first;
    for (const Node *item = source.first; item; item = item->next, link = &(*link)->next) {
        *link = arena_alloc(node->arena, sizeof **link);
        **link = (Node){.key = item->key,
                        .key_spelling = item->key_spelling,
                        .parent = node,
                        .arena = node->arena};
        node_set_copy(*link, item);
    }
    node_clear(node, source.kind);
    node->spelling = source.spelling;
    node->text = source.text;
    node->number = source.number;
    node->first = first;
    return node;
}

bool node_set_json(Node *node, const char *json, Diagnostics *out) {
    const Node *value = node_parse(node->arena, json, strlen(json), "", out);
    return value && node_set_copy(node, value);
}
