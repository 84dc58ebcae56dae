#include "game/editor/edits.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/content/ds.h"
#include "engine/content/json.h"
#include "engine/content/utf8.h"

enum { NUMBER_ROOM = 12 };

#define NEW_ACTION                                                                                 \
    "{\"damage\": 40, \"hitstun\": 22, \"hitstop\": 8, \"active\": 3, \"box\": [20, 60, 170, "     \
    "120]}"

Name name_from(const char *text) {
    Name name;
    snprintf(name.text, sizeof name.text, "%s", text ? text : "");
    name.text[utf8_valid_length(name.text, strlen(name.text))] = '\0';
    return name;
}

Name name_typed(const char *text) {
    Name name = name_from(text + strspn(text, " "));
    for (size_t end = strlen(name.text); end > 0 && name.text[end - 1] == ' '; end--)
        name.text[end - 1] = '\0';
    return name;
}

// "cut_1" and "cut" both give "cut_2", or the next that is free.
static Name free_name(const Node *map, const char *wish) {
    Name name = name_from(wish);
    Name stem = name;
    stem.text[MAX_NAME_BYTES - NUMBER_ROOM] = '\0';
    stem = name_from(stem.text);
    char *mark = strrchr(stem.text, '_');
    if (mark && mark[1] && !mark[1 + strspn(mark + 1, "0123456789")])
        *mark = '\0';
    for (int number = 2; node_get(map, name.text); number++)
        snprintf(name.text, sizeof name.text, "%s_%d", stem.text, number);
    return name;
}

Node *edit_add_action(Node *root) {
    Node *actions = node_put(root, "actions");
    Node *action = node_append(actions, free_name(actions, "strike").text);
    node_set_json(action, NEW_ACTION, NULL);
    return action;
}

Node *edit_any_action(Node *root) {
    NODE_EACH (item, node_get(root, "actions")) {
        if (item->key && !node_is_note(item))
            return item;
    }
    return edit_add_action(root);
}

Node *edit_add_state(Node *root) {
    const Node *defaults = node_get(root, "defaults");
    const Node *action = edit_any_action(root);
    Node *states = node_put(root, "states");
    Node *state = node_append(states, free_name(states, "attack").text);
    node_set_json(state, "{\"frames\": 24, \"hits\": [7]}", NULL);
    if (!node_get(defaults, "action"))
        node_set_text(node_put(state, "action"), action->key);
    if (!node_get(defaults, "cancel") && !node_get(defaults, "grace"))
        node_set_json(node_put(state, "cancel"), "[\"hit+2\", \"end\"]", NULL);
    return state;
}

Node *edit_duplicate(Node *entry) {
    const Name name = free_name(entry->parent, entry->key);
    return node_set_copy(node_insert(entry->parent, entry, name.text), entry);
}

typedef struct {
    FieldType type;
    const char *name;
    Node **found; // an stb_ds array
} Search;

static void search_object(Search *search, const Node *object, const FieldTable *table);

static void search_value(Search *search, Node *value, const Field *field) {
    if (field->type == search->type && node_text(value) && name_equal(value->text, search->name))
        arrput(search->found, value);
    if (field->type == FIELD_OBJECT || field->type == FIELD_CANCEL) {
        search_object(search, value, field->table);
        return;
    }
    const bool branches = field->type == FIELD_NEXT || field->type == FIELD_ROOTS;
    NODE_EACH (item, field->table ? value : NULL) {
        if (item->kind == NODE_OBJECT)
            search_object(search, item, field->table);
        else if (branches && item->kind == NODE_LIST)
            search_value(search, item, field);
        else if (branches && !node_is_note(item))
            search_value(search, item, &field->table->fields[0]);
    }
}

static void search_object(Search *search, const Node *object, const FieldTable *table) {
    NODE_EACH (item, object) {
        const int32_t index = item->key ? field_find(table, item->key) : -1;
        if (index >= 0)
            search_value(search, item, field_at(table, index));
    }
}

// Names lead to the first entry that has them, so a repeated one has no references.
static Node **find_references(const Node *entry) {
    const Node *map = entry->parent;
    Search search = {name_equal(map->key, "states") ? FIELD_STATE : FIELD_ACTION, entry->key, NULL};
    if (node_get(map, entry->key) == entry)
        search_object(&search, map->parent, &weapon_fields);
    return search.found;
}

const char *edit_rename(Node *entry, const char *name) {
    const Node *namesake = node_get(entry->parent, name);
    if (!name_valid(name))
        return "a name needs at least one letter, on one line";
    if (namesake && namesake != entry)
        return "that name is taken";
    Node **references = find_references(entry);
    for (ptrdiff_t i = 0; i < arrlen(references); i++)
        node_set_text(references[i], name);
    arrfree(references);
    node_rename(entry, name);
    return NULL;
}

// What a removal has left empty goes too.
static void remove_branch_node(Node *branch) {
    Node *holder = branch->parent;
    node_remove(branch);
    if (!holder->first && holder->parent &&
        (holder->kind == NODE_LIST || (holder->key && name_equal(holder->key, "next"))))
        remove_branch_node(holder);
}

void edit_delete(Node *entry) {
    Node **references = name_equal(entry->parent->key, "states") ? find_references(entry) : NULL;
    for (ptrdiff_t i = 0; i < arrlen(references); i++) {
        Node *name = references[i];
        remove_branch_node(name->key && name_equal(name->key, "to") ? name->parent : name);
    }
    arrfree(references);
    node_remove(entry);
}

void edit_place(Node *state, IntPoint position) {
    node_set_ints(node_put(state, "position"), (int32_t[]){position.x, position.y}, 2);
}

void edit_forget_places(Node *root) {
    node_remove(node_get(node_get(root, "defaults"), "position"));
    NODE_EACH (state, node_get(root, "states")) {
        node_remove(node_get(state, "position"));
    }
}

static Node *make_room_for_branch(const Slot *map, const char *input) {
    Node *object = slot_open(map);
    Node *entry = branch_map_find(object, input);
    if (!entry || entry->kind == NODE_NULL)
        return entry ? entry : node_append(object, input);
    if (entry->kind != NODE_LIST) {
        const Node only = *entry;
        node_set_copy(node_append(entry, NULL), &only);
    }
    return node_append(entry, NULL);
}

static int32_t place_of(const Node *branch) {
    return branch->key ? NOT_LISTED : node_index(branch);
}

int32_t edit_add_branch(const Slot *map, const char *input, const char *to) {
    Node *branch = make_room_for_branch(map, input);
    node_set_text(branch, to);
    return place_of(branch);
}

void edit_remove_branch(const Slot *map, const char *input, int32_t place) {
    const Slot key = slot_branch(map, input, NOT_LISTED);
    Node *entry = slot_open(&key);
    if (place != NOT_LISTED && node_count(entry) > 1) {
        node_remove(node_at(entry, place));
        if (node_count(entry) == 1)
            node_set_copy(entry, entry->first);
    } else if (slot_last(&key)->own) {
        remove_branch_node(entry);
    } else {
        node_clear(entry, NODE_NULL);
    }
}

int32_t edit_change_input(const Slot *map, const char *input, int32_t place,
                          const char *new_input) {
    const Slot old = slot_branch(map, input, place);
    Node *own = slot_last(&old)->own;
    const Node *rival = branch_map_find(slot_last(map)->own, new_input);
    if (!slot_value(&old) || (rival && rival == branch_map_find(slot_last(map)->own, input)) ||
        name_equal(input, new_input))
        return place;
    if (own && place == NOT_LISTED && !rival) {
        node_rename(own, new_input);
        return NOT_LISTED;
    }
    const Node *moved = node_set_copy(make_room_for_branch(map, new_input), slot_value(&old));
    edit_remove_branch(map, input, place);
    return place_of(moved);
}

void edit_raise_branch(const Slot *map, const char *input, int32_t place) {
    const Slot key = slot_branch(map, input, NOT_LISTED);
    const Node *list = slot_open(&key);
    if (place > 0 && node_at(list, place))
        node_move(node_at(list, place), node_at(list, place - 2));
}

void edit_start_object(Node *node, const FieldTable *table) {
    node_clear(node, NODE_OBJECT);
    for (int32_t i = 0; i < table->count; i++)
        if (table->fields[i].required)
            edit_start_value(node_put(node, table->fields[i].name), &table->fields[i]);
}

static int32_t start_number(const Field *field) {
    const int32_t usual = field->fallback == UNSET ? 0 : field->fallback;
    const int32_t enough_to_see = 30;
    // At its least, such a field (a chain limit of 1, a life of 1 tick) would look broken.
    return usual < field->min ? enough_to_see : usual;
}

void edit_start_value(Node *node, const Field *field) {
    if (field->type == FIELD_INT)
        node_set_int(node, start_number(field));
    else if (field->type == FIELD_POINT)
        node_set_json(node, field->required ? "[600, 0]" : "[0, 0]", NULL);
    else if (field->type == FIELD_BOX)
        node_set_json(node, "[-45, 0, 90, 215]", NULL);
    else if (field->type == FIELD_PERCENTS)
        node_set_json(node, "[100]", NULL);
    else if (field->type == FIELD_WINDOW)
        node_set_json(node, field->required ? "[1, \"hit\"]" : "[\"hit+2\", \"end\"]", NULL);
    else if (field->table)
        edit_start_object(node, field->table);
    else
        node_set_text(node, "");
}
