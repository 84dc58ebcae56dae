#include "game/editor/slot.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

#include "engine/content/inputs.h"
#include "engine/content/names.h"

static Slot descend(const Slot *slot, SlotLevel level) {
    assert(slot->depth + 1 < SLOT_MAX_DEPTH);
    Slot child = *slot;
    child.levels[++child.depth] = level;
    return child;
}

Slot slot_root(Node *root) {
    return (Slot){.levels = {{.own = root}}};
}

static bool is_short(const SlotLevel *level, const Node *node, const char *key) {
    return level->short_key && node && node->kind != NODE_OBJECT &&
           name_equal(key, level->short_key);
}

static SlotLevel level_of_key(const SlotLevel *parent, const char *key) {
    SlotLevel level = {.key = key};
    if (parent->own)
        level.own = is_short(parent, parent->own, key) ? parent->own : node_get(parent->own, key);
    else
        level.inherited = is_short(parent, parent->inherited, key)
                              ? parent->inherited
                              : node_get(parent->inherited, key);
    if (!level.inherited && parent->model && !name_equal(key, "note"))
        level.inherited = node_get(parent->model, key);
    return level;
}

Slot slot_key(const Slot *object, const char *key) {
    Slot slot = descend(object, level_of_key(slot_last(object), key));
    const char *short_key = slot_last(object)->short_key;
    // A hit that names no action does its state's.
    if (short_key && object->depth > 2 && strcmp(short_key, "at") == 0 &&
        name_equal(key, "action") && !slot_last(&slot)->inherited) {
        const SlotLevel state = level_of_key(&object->levels[object->depth - 2], key);
        slot.levels[slot.depth].inherited = state.own ? state.own : state.inherited;
    }
    return slot;
}

const Node *slot_get(const Slot *object, const char *key) {
    const SlotLevel level = level_of_key(slot_last(object), key);
    return level.own ? level.own : level.inherited;
}

Slot slot_item(const Slot *list, int32_t index) {
    const SlotLevel *parent = slot_last(list);
    return descend(
        list, (SlotLevel){.index = index,
                          .own = node_at(parent->own, index),
                          .inherited = parent->own ? NULL : node_at(parent->inherited, index)});
}

Slot slot_of_entry(Node *entry) {
    Node *map = entry->parent;
    Slot slot = slot_root(map->parent ? map->parent : map);
    if (map->parent)
        slot = descend(&slot, (SlotLevel){.key = map->key, .own = map});
    const bool state = map->parent && name_equal(map->key, "states");
    return descend(&slot, (SlotLevel){.key = entry->key,
                                      .own = entry,
                                      .model = state ? node_get(map->parent, "defaults") : NULL});
}

static Node *action_node(const Slot *hit) {
    const char *name = node_text(slot_get(hit, "action"));
    if (!name) {
        const SlotLevel state = level_of_key(&hit->levels[hit->depth - 2], "action");
        name = node_text(state.own ? state.own : state.inherited);
    }
    return node_get(node_get(hit->levels[0].own, "actions"), name);
}

Slot slot_hit(const Slot *state, int32_t index) {
    const Slot hits = slot_key(state, "hits");
    Slot hit = slot_item(&hits, index);
    hit.levels[hit.depth].short_key = "at";
    hit.levels[hit.depth].model = action_node(&hit);
    return hit;
}

bool slot_hit_action(const Slot *hit, Slot *action) {
    Node *node = action_node(hit);
    if (node)
        *action = slot_of_entry(node);
    return node != NULL;
}

Slot slot_next(const Slot *state) {
    SlotLevel level = level_of_key(slot_last(state), "next");
    level.model = level.inherited;
    level.inherited = NULL;
    return descend(state, level);
}

Node *branch_map_find(const Node *map, const char *input) {
    Node *found = node_get(map, input);
    ComboInput wanted;
    ComboInput each;
    char why[INPUT_ERROR_SIZE];
    if (found || !node_is(map, NODE_OBJECT) || !input_parse(input, &wanted, why))
        return found;
    NODE_EACH (item, map) {
        if (input_parse(item->key, &each, why) && input_equal(&each, &wanted))
            return item;
    }
    return NULL;
}

Slot slot_branch(const Slot *map, const char *input, int32_t place) {
    Node *own = branch_map_find(slot_last(map)->own, input);
    Slot slot =
        descend(map, (SlotLevel){.key = own ? own->key : input,
                                 .own = own,
                                 .inherited = branch_map_find(slot_last(map)->model, input)});
    if (place != NOT_LISTED)
        slot = slot_item(&slot, place);
    slot.levels[slot.depth].short_key = "to";
    return slot;
}

static void visit_key(const Slot *map, const char *input, BranchVisitor *visit, void *context) {
    const Slot whole = slot_branch(map, input, NOT_LISTED);
    const Node *value = slot_value(&whole);
    input = slot_last(&whole)->key;
    if (!node_is(value, NODE_LIST) || !value->first) {
        visit(context, &whole, input, NOT_LISTED);
        return;
    }
    for (int32_t place = 0, count = node_count(value); place < count; place++) {
        Slot branch = slot_item(&whole, place);
        branch.levels[whole.depth].short_key = NULL;
        branch.levels[branch.depth].short_key = "to";
        visit(context, &branch, input, place);
    }
}

void slot_each_branch(const Slot *map, BranchVisitor *visit, void *context) {
    const SlotLevel *level = slot_last(map);
    NODE_EACH (item, level->model) {
        if (item->key && !node_is_note(item))
            visit_key(map, item->key, visit, context);
    }
    NODE_EACH (item, level->own) {
        if (item->key && !node_is_note(item) && !branch_map_find(level->model, item->key))
            visit_key(map, item->key, visit, context);
    }
}

static void expand_short_form(Node *node, const char *short_key) {
    const Node value = *node;
    node_set_copy(node_append(node, short_key), &value);
}

Node *slot_open(const Slot *slot) {
    Node *node = slot->levels[0].own;
    for (int depth = 1; depth <= slot->depth; depth++) {
        const SlotLevel *level = &slot->levels[depth];
        const char *short_key = level->key ? level[-1].short_key : NULL;
        if (level->key && is_short(&level[-1], node, level->key))
            continue;
        if (short_key && node->kind != NODE_OBJECT)
            expand_short_form(node, short_key);
        Node *child = level->own && !short_key ? level->own
                      : level->key             ? node_get(node, level->key)
                                               : node_at(node, level->index);
        if (!child) {
            child = node_append(node, level->key);
            if (level->inherited)
                node_set_copy(child, level->inherited);
        }
        node = child;
    }
    return node;
}

void slot_reset(const Slot *slot) {
    const SlotLevel *level = slot_last(slot);
    Node *parent = level[-1].own;
    if (!level->own || level->own == parent)
        return;
    node_remove(level->own);
    const Node *only = parent->first;
    if (level[-1].short_key && only && !only->next && only->key &&
        name_equal(only->key, level[-1].short_key))
        node_set_copy(parent, only);
}

void slot_path(const Slot *slot, char text[JSON_PATH_SIZE]) {
    JsonPath links[SLOT_MAX_DEPTH];
    for (int depth = 1; depth <= slot->depth; depth++)
        links[depth] = (JsonPath){depth > 1 ? &links[depth - 1] : NULL, slot->levels[depth].key,
                                  slot->levels[depth].index};
    json_path_format(slot->depth > 0 ? &links[slot->depth] : NULL, text);
}

bool json_path_within(const char *path, const char *outer) {
    const size_t length = strlen(outer);
    return strncasecmp(path, outer, length) == 0 &&
           (path[length] == '\0' || path[length] == '.' || path[length] == '[');
}
