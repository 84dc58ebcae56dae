// Reading objects, and the lists and maps of them.
#include "engine/content/reader.h"

#include <string.h>

#include "engine/content/inputs.h"
#include "engine/content/names.h"

static const char repeated_key[] = "duplicate key: it is repeated in this object";

void reader_error(Reader *reader, const JsonPath *path, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!reader_swamped(reader))
        diagnostics_add_list(&reader->problems, SEVERITY_ERROR, reader->file, path, format,
                             arguments);
    va_end(arguments);
}

void reader_warn(Reader *reader, const JsonPath *path, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (reader->problems.warnings < MAX_DIAGNOSTICS_A_FILE)
        diagnostics_add_list(&reader->problems, SEVERITY_WARNING, reader->file, path, format,
                             arguments);
    va_end(arguments);
}

void fields_copy(const FieldTable *table, uint64_t given, const void *from, void *to) {
    for (; given; given &= given - 1) {
        const Field *field = field_at(table, __builtin_ctzll(given));
        memcpy((char *)to + field->offset, (const char *)from + field->offset, field->size);
    }
}

// The struct starts zeroed, which is what most fields default to.
static void set_defaults(const FieldTable *table, char *object) {
    const int32_t count = field_count(table);
    for (int32_t i = 0; i < count; i++) {
        const Field *field = field_at(table, i);
        void *target = object + field->offset;
        if (field->type == FIELD_INT || field->type == FIELD_COLOR || field->type == FIELD_POINT)
            *(int32_t *)target = field->fallback;
        else if (field->type == FIELD_STATE || field->type == FIELD_ACTION)
            *(int32_t *)target = COMBO_NONE;
        else if (field->type == FIELD_BOOL || field->type == FIELD_CANCEL)
            *(bool *)target = field->fallback != 0;
        else if (field->type == FIELD_BOX && field->fallback_box)
            *(Box *)target = *field->fallback_box;
        else if (field->type == FIELD_OBJECT)
            set_defaults(field->table, target);
    }
}

static bool read_field(Reader *reader, const Field *field, const cJSON *value, void *target,
                       const JsonPath *path);

static void report_unknown_key(Reader *reader, const FieldTable *table, const JsonPath *path) {
    Suggestion suggestion = {.typed = path->key};
    for (int32_t i = 0; i < field_count(table); i++)
        suggestion_offer(&suggestion, field_at(table, i)->name);
    suggestion_offer(&suggestion, "note");
    reader_error(reader, path, "unknown key \"%.120s\" in %s%s", path->key, table->name,
                 suggestion_text(&suggestion));
}

static void read_note(Reader *reader, const cJSON *value, const char **note, const JsonPath *path) {
    if (*note)
        reader_error(reader, path, repeated_key);
    else if (!cJSON_IsString(value))
        reader_expected(reader, path, "text", value);
    else
        *note = arena_text(reader->kept, value->valuestring);
}

// `excused` has the required fields that may be left out, as something else gives them.
static Written read_object(Reader *reader, const FieldTable *table, const cJSON *object,
                           char *target, uint64_t excused, const JsonPath *path) {
    Written written = {0};
    if (!cJSON_IsObject(object)) {
        reader_expected(reader, path, "an object", object);
        return written;
    }
    for (const cJSON *item = object->child; item && !reader_swamped(reader); item = item->next) {
        const JsonPath at = {path, item->string, 0};
        const int32_t index = field_find(table, item->string);
        if (index < 0 && name_equal(item->string, "note")) {
            read_note(reader, item, &written.note, &at);
        } else if (index < 0) {
            report_unknown_key(reader, table, &at);
        } else if (written.given >> index & 1) {
            reader_error(reader, &at, repeated_key);
        } else {
            const Field *field = field_at(table, index);
            written.given |= (uint64_t)1 << index;
            read_field(reader, field, item, target + field->offset, &at);
        }
    }
    const int32_t count = field_count(table);
    for (int32_t i = count - table->count; i < count; i++)
        if (field_at(table, i)->required && !((written.given | excused) >> i & 1))
            reader_error(reader, path, "\"%s\" is missing: every %s needs it",
                         field_at(table, i)->name, table->name);
    return written;
}

// Makes room for a list's or map's items, with their defaults, unless there are too many.
static bool begin_items(Reader *reader, const Field *field, int32_t count, DefList *list,
                        const JsonPath *path) {
    if (count > field->max) {
        reader_error(reader, path, "too many entries: %d, and the limit is %d", count, field->max);
        return false;
    }
    const size_t size = field->table->size;
    char *items = arena_alloc(&reader->scratch, (size_t)count * size);
    if (count > 0)
        set_defaults(field->table, items);
    for (int32_t i = 1; i < count; i++)
        memcpy(items + (size_t)i * size, items, size);
    *list = (DefList){items, count};
    return true;
}

// A hit may be written as its `at` alone, and a branch as its `to`.
static void read_item(Reader *reader, const Field *field, const cJSON *value, char *item,
                      const JsonPath *path) {
    const FieldTable *table = field->table;
    if (field->type != FIELD_LIST && !cJSON_IsObject(value))
        reader_read_value(reader, &table->fields[0], value, item + table->fields[0].offset, path);
    else
        *(Written *)(void *)item = read_object(reader, table, value, item, 0, path);
}

static bool read_list(Reader *reader, const Field *field, const cJSON *value, DefList *list,
                      const JsonPath *path) {
    if (!cJSON_IsArray(value))
        return reader_expected(reader, path, "a list", value);
    if (!begin_items(reader, field, cJSON_GetArraySize(value), list, path))
        return false;
    JsonPath at = {path, NULL, 0};
    for (const cJSON *item = value->child; item; item = item->next, at.index++)
        read_item(reader, field, item, (char *)list->items + (size_t)at.index * field->table->size,
                  &at);
    return true;
}

static bool read_map(Reader *reader, const Field *field, const cJSON *value, DefList *list,
                     const JsonPath *path) {
    if (!cJSON_IsObject(value))
        return reader_expected(reader, path, "an object", value);
    const bool states = field->table == &move_fields;
    const NameIndex *index = states ? &reader->states : &reader->actions;
    if (!begin_items(reader, field, index->unusable ? cJSON_GetArraySize(value) : index->count,
                     list, path))
        return false;
    const char *note = NULL;
    int32_t count = 0;
    for (const cJSON *item = value->child; item; item = item->next) {
        const JsonPath at = {path, item->string, 0};
        if (json_is_note(item)) {
            read_note(reader, item, &note, &at);
            continue;
        }
        if (!name_valid(item->string))
            reader_error(reader, &at, "a name needs from 1 to the limit of %d bytes, on one line",
                         MAX_NAME_BYTES);
        else if (name_index_find(index, item->string) != count)
            reader_error(reader, &at, repeated_key);
        char *target = (char *)list->items + (size_t)count++ * field->table->size;
        Written *written = (Written *)(void *)target;
        *written = read_object(reader, field->table, item, target,
                               states ? reader->given_by_defaults : 0, &at);
        written->name = arena_text(reader->kept, item->string);
    }
    return true;
}

static bool read_key_input(Reader *reader, const Field *field, const DefList *keys,
                           ComboInput *input, const JsonPath *path) {
    char why[INPUT_ERROR_SIZE];
    if (!input_parse(path->key, input, why)) {
        reader_error(reader, path, "%s", why);
        return false;
    }
    if (field->type == FIELD_ROOTS && !combo_input_needs_press(input)) {
        reader_error(reader, path, "a root needs a press; \"%s\" works only in \"next\"",
                     path->key);
        return false;
    }
    for (int32_t i = 0; i < keys->count; i++) {
        if (input_equal(&((const KeyDef *)keys->items)[i].input, input)) {
            reader_error(reader, path, repeated_key);
            return false;
        }
    }
    return true;
}

static bool read_keys(Reader *reader, const Field *field, const cJSON *value, DefList *keys,
                      const JsonPath *path) {
    if (!cJSON_IsObject(value))
        return reader_expected(reader, path, "an object from inputs to states", value);
    int32_t branches = 0;
    for (const cJSON *item = value->child; item; item = item->next)
        if (!json_is_note(item))
            branches += cJSON_IsArray(item) && item->child ? cJSON_GetArraySize(item) : 1;
    if (branches > field->max) {
        reader_error(reader, path, "too many branches: %d, and the limit is %d", branches,
                     field->max);
        return false;
    }
    KeyDef *items = arena_alloc(&reader->scratch, (size_t)branches * sizeof *items);
    *keys = (DefList){items, 0};
    const char *note = NULL;
    for (const cJSON *item = value->child; item; item = item->next) {
        const JsonPath at = {path, item->string, 0};
        if (name_equal(item->string, "note")) {
            read_note(reader, item, &note, &at);
            continue;
        }
        KeyDef key = {.key = arena_text(reader->kept, item->string), .listed = cJSON_IsArray(item)};
        const bool known = read_key_input(reader, field, keys, &key.input, &at);
        if (key.listed)
            read_list(reader, field, item, &key.branches, &at);
        else if (!cJSON_IsNull(item) && begin_items(reader, field, 1, &key.branches, &at))
            read_item(reader, field, item, key.branches.items, &at);
        if (known)
            items[keys->count++] = key;
    }
    return true;
}

static bool read_field(Reader *reader, const Field *field, const cJSON *value, void *target,
                       const JsonPath *path) {
    switch (field->type) {
    case FIELD_OBJECT: {
        const Written written = read_object(reader, field->table, value, target, 0, path);
        if (field->table->base) // `defaults`, which states need to know the given fields of
            *(Written *)target = written;
        return true;
    }
    case FIELD_CANCEL:
        ((CancelDef *)target)->allowed = !cJSON_IsFalse(value);
        if (cJSON_IsObject(value))
            read_object(reader, field->table, value, target, 0, path);
        return cJSON_IsObject(value) || cJSON_IsBool(value) ||
               reader_expected(reader, path, "true, false or {\"on\", \"window\"}", value);
    case FIELD_LIST:
    case FIELD_HITS:
        return read_list(reader, field, value, target, path);
    case FIELD_MAP:
        return read_map(reader, field, value, target, path);
    case FIELD_NEXT:
    case FIELD_ROOTS:
        return read_keys(reader, field, value, target, path);
    default:
        return reader_read_value(reader, field, value, target, path);
    }
}

// A file of a later format may differ in any way, so that is all there is to say of it.
static bool format_known(Reader *reader, const cJSON *document) {
    const cJSON *format = cJSON_GetObjectItem(document, "format");
    if (!cJSON_IsNumber(format) || format->valuedouble < CONTENT_FORMAT + 1)
        return true;
    reader_error(reader, &(JsonPath){NULL, format->string, 0},
                 "format %.15g needs a newer Rekka; this one reads format %d", format->valuedouble,
                 CONTENT_FORMAT);
    return false;
}

// What may be written after the states that depend on it is looked at first.
static void look_ahead(Reader *reader, const cJSON *document) {
    reader_index_names(reader, &reader->states, "state", cJSON_GetObjectItem(document, "states"),
                       MAX_STATES);
    reader_index_names(reader, &reader->actions, "action", cJSON_GetObjectItem(document, "actions"),
                       MAX_ACTIONS);
    const cJSON *defaults = cJSON_GetObjectItem(document, "defaults");
    for (int32_t i = 0; cJSON_IsObject(defaults) && i < move_fields.count; i++)
        if (cJSON_GetObjectItem(defaults, move_fields.fields[i].name))
            reader->given_by_defaults |= (uint64_t)1 << i;
}

const char *reader_read_file(Reader *reader, const FieldTable *table, const cJSON *document,
                             void *target) {
    set_defaults(table, target);
    if (cJSON_IsObject(document)) {
        if (!format_known(reader, document))
            return NULL;
        look_ahead(reader, document);
    }
    return read_object(reader, table, document, target, 0, NULL).note;
}
