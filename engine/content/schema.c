#include "engine/content/schema.h"

#include <stdio.h>
#include <string.h>

#include "engine/content/fields.h"
#include "engine/content/reference.h"
#include "engine/content/writer.h"

enum { FRAGMENT_SIZE = 1024, OPEN_DEPTH = 4 };

#define BUTTONS "(light|heavy|soul)"
#define PRESS_PREFIX "light|heavy|soul|down|back|forward|up|[1-9]{1,16}"

// Sets the node to JSON that is written with ' for ".
PRINTF_LIKE(2, 3) static Node *set(Node *node, const char *format, ...) {
    char json[FRAGMENT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(json, sizeof json, format, arguments);
    va_end(arguments);
    for (char *quote = json; (quote = strchr(quote, '\''));)
        *quote = '"';
    node_set_json(node, json, NULL);
    return node;
}

static void describe_table(Node *node, const FieldTable *table, Node *definitions);

static void refer(Node *node, const FieldTable *table, Node *definitions) {
    set(node, "{'$ref': '#/definitions/%s'}", table->name);
    if (!node_get(definitions, table->name))
        describe_table(node_put(definitions, table->name), table, definitions);
}

static void describe_int(Node *node, int32_t min, int32_t max) {
    set(node, "{'type': 'integer', 'minimum': %d, 'maximum': %d}", min, max);
}

static void describe_numbers(Node *node, const Field *field) {
    const bool open = field->type == FIELD_PERCENTS;
    const int count = field->type == FIELD_BOX ? 4 : 2;
    set(node, "{'type': 'array', 'minItems': %d, 'maxItems': %d}", open ? 1 : count,
        open ? MAX_PERCENTS : count);
    Node *items = node_put(node, "items");
    if (field->type != FIELD_BOX)
        describe_int(items, field->min, field->max);
    for (int i = 0; field->type == FIELD_BOX && i < count; i++)
        describe_int(node_append(items, NULL), i < 2 ? field->min : 1,
                     i < 2 ? field->max : 2 * field->max);
}

// An object of the field's table, or `short_form`.
static Node *describe_either(Node *node, const Field *field, Node *definitions) {
    Node *choices = node_put(node, "anyOf");
    Node *short_form = node_append(choices, NULL);
    refer(node_append(choices, NULL), field->table, definitions);
    return short_form;
}

static void describe_inputs(Node *node, const Field *field, Node *definitions) {
    static const char *const common[] = {"light",      "heavy",         "soul",
                                         "down+light", "down+heavy",    "forward+light",
                                         "236+heavy",  "forward+heavy", "light+heavy"};
    const char *target = "{'$ref': '#/definitions/target'}";
    set(node, "{'type': 'object', 'additionalProperties': false}");
    Node *properties = node_put(node, "properties");
    set(node_put(properties, "note"), "{'type': 'string'}");
    for (size_t i = 0; i < sizeof common / sizeof common[0]; i++)
        set(node_put(properties, common[i]), "%s", target);
    set(node_put(node_put(node, "patternProperties"),
                 field->type == FIELD_ROOTS ? "^((" PRESS_PREFIX ") *\\+ *)?" BUTTONS "$"
                                            : "^(((" PRESS_PREFIX "|hold|release) *\\+ *)?" BUTTONS
                                              "|land|auto)$"),
        "%s", target);
    if (node_get(definitions, "target"))
        return;
    Node *any = node_put(definitions, "target");
    set(describe_either(any, field, definitions), "{'type': ['string', 'null']}");
    Node *list = set(node_append(node_get(any, "anyOf"), NULL), "{'type': 'array'}");
    set(describe_either(node_put(list, "items"), field, definitions), "{'type': 'string'}");
}

static void describe_container(Node *node, const Field *field, Node *definitions) {
    switch (field->type) {
    case FIELD_OBJECT: // beside a bare $ref, draft 7 would ignore the description
        refer(node_append(node_put(node, "allOf"), NULL), field->table, definitions);
        break;
    case FIELD_CANCEL:
        set(describe_either(node, field, definitions), "{'type': 'boolean'}");
        break;
    case FIELD_LIST:
    case FIELD_HITS: {
        Node *items = node_put(set(node, "{'type': 'array', 'maxItems': %d}", field->max), "items");
        const Field *first = &field->table->fields[0];
        if (field->type == FIELD_HITS)
            describe_int(describe_either(items, field, definitions), first->min, first->max);
        else
            refer(items, field->table, definitions);
        break;
    }
    case FIELD_MAP:
        set(node, "{'type': 'object', 'properties': {'note': {'type': ['string', 'object']}}}");
        refer(node_put(node, "additionalProperties"), field->table, definitions);
        break;
    default:
        describe_inputs(node, field, definitions);
    }
}

static void describe_value(Node *node, const Field *field) {
    switch (field->type) {
    case FIELD_INT:
        describe_int(node, field->min, field->max);
        break;
    case FIELD_BOOL:
        set(node, "{'type': 'boolean'}");
        break;
    case FIELD_KEYWORD:
        for (const char *const *keyword = field->keywords; *keyword; keyword++)
            node_set_text(node_append(node_put(node, "enum"), NULL), *keyword);
        break;
    case FIELD_COLOR:
        set(node, "{'type': 'string', 'pattern': '^#[0-9a-fA-F]{6}$'}");
        break;
    case FIELD_POINT:
    case FIELD_BOX:
    case FIELD_PERCENTS:
        describe_numbers(node, field);
        break;
    case FIELD_WINDOW:
        set(node, "{'allOf': [{'$ref': '#/definitions/window'}]}");
        break;
    default:
        set(node, "{'type': 'string'}");
    }
}

static void describe_table(Node *node, const FieldTable *table, Node *definitions) {
    set(node, "{'type': 'object', 'additionalProperties': false}");
    Node *properties = node_put(node, "properties");
    set(node_put(properties, "note"), "{'type': 'string', 'description': 'Any remark.'}");
    for (int32_t i = 0; i < field_count(table); i++) {
        const Field *field = field_at(table, i);
        Node *property = node_put(properties, field->name);
        if (field->table)
            describe_container(property, field, definitions);
        else
            describe_value(property, field);
        char help[REFERENCE_HELP_SIZE];
        reference_help(field, help);
        node_set_text(node_put(property, "description"), help);
        // What a state needs may come from `defaults`: see require_of_states.
        if (field->required && table != &move_fields && i >= field_count(table) - table->count)
            node_set_text(node_append(node_put(node, "required"), NULL), field->name);
    }
}

static void require_of_states(Node *root) {
    for (int32_t i = 0; i < move_fields.count; i++) {
        const char *name = move_fields.fields[i].name;
        if (move_fields.fields[i].required)
            set(node_append(node_put(root, "allOf"), NULL),
                "{'if': {'required': ['defaults'], 'properties': {'defaults': {'required': "
                "['%s']}}}, 'else': {'properties': {'states': {'additionalProperties': "
                "{'required': ['%s']}}}}}",
                name, name);
    }
}

char *schema_text(void) {
    Arena arena = {0};
    Node *root = node_parse(&arena, "{}", 2, "", NULL);
    Node *definitions = node_parse(&arena, "{}", 2, "", NULL);
    set(node_put(definitions, "window"),
        "{'type': 'array', 'maxItems': 2, 'not': {'minItems': 1, 'maxItems': 1}, 'items': "
        "{'anyOf': [{'type': 'integer', 'minimum': 1, 'maximum': %d}, {'type': 'string', "
        "'pattern': '^ *([0-9]+ *%%|(hit|end) *([+-] *[0-9]+)?) *$', "
        "'examples': ['hit+2', 'end', 'end-4', '60%%']}]}}",
        2 * MAX_TICKS);
    describe_table(root, &weapon_fields, definitions);
    node_set_text(node_insert(root, NULL, "title"), "Rekka weapon");
    node_set_text(node_insert(root, NULL, "$schema"), "http://json-schema.org/draft-07/schema#");
    require_of_states(root);
    node_set_copy(node_put(root, "definitions"), definitions);
    char *text = writer_indented(root, OPEN_DEPTH);
    arena_free(&arena);
    return text;
}
