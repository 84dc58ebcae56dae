// Reading the fields that hold no objects: numbers, names, boxes and windows.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/content/names.h"
#include "engine/content/reader.h"

enum { KEYWORDS_TEXT_SIZE = 128, COLOR_DIGITS = 6 };

bool reader_expected(Reader *reader, const JsonPath *path, const char *wanted, const cJSON *value) {
    reader_error(reader, path, "expected %s, not %s", wanted, json_type_name(value));
    return false;
}

static bool read_int(Reader *reader, const cJSON *value, int32_t min, int32_t max, int32_t *target,
                     const JsonPath *path) {
    return json_read_int(value, min, max, target, reader->file, path, &reader->problems);
}

// `sizes` of the last numbers are a width or height, which is at least 1.
static bool read_numbers(Reader *reader, const Field *field, const cJSON *list, int32_t *target,
                         int32_t count, int32_t sizes, const JsonPath *path) {
    bool read = true;
    JsonPath item = {path, NULL, 0};
    for (const cJSON *value = list->child; value; value = value->next, item.index++) {
        const bool size = item.index >= count - sizes;
        read &= read_int(reader, value, size ? 1 : field->min, size ? 2 * field->max : field->max,
                         &target[item.index], &item);
    }
    return read;
}

static bool read_tuple(Reader *reader, const Field *field, const cJSON *value, void *target,
                       const JsonPath *path) {
    const bool box = field->type == FIELD_BOX;
    const char *shape = box ? "[x, y, width, height]" : "[x, y]";
    const int32_t count = box ? 4 : 2;
    if (!cJSON_IsArray(value))
        return reader_expected(reader, path, shape, value);
    if (cJSON_GetArraySize(value) != count) {
        reader_error(reader, path, "expected %d numbers, %s, but there are %d", count, shape,
                     cJSON_GetArraySize(value));
        return false;
    }
    int32_t numbers[4] = {0};
    const bool read = read_numbers(reader, field, value, numbers, count, box ? 2 : 0, path);
    memcpy(target, numbers, field->size);
    return read;
}

static bool read_percents(Reader *reader, const Field *field, const cJSON *value, Percents *target,
                          const JsonPath *path) {
    if (!cJSON_IsArray(value))
        return reader_expected(reader, path, "a list of percentages", value);
    const int32_t count = cJSON_GetArraySize(value);
    if (count < 1 || count > MAX_PERCENTS) {
        reader_error(reader, path, "the list has %d entries; it needs from 1 to the limit of %d",
                     count, MAX_PERCENTS);
        return false;
    }
    int32_t *items = arena_alloc(reader->kept, (size_t)count * sizeof *items);
    *target = (Percents){items, count};
    return read_numbers(reader, field, value, items, count, 0, path);
}

static bool read_edge(Reader *reader, const cJSON *value, Edge *edge, const JsonPath *path) {
    if (cJSON_IsNumber(value)) {
        edge->kind = EDGE_FRAME;
        return read_int(reader, value, 1, 2 * MAX_TICKS, &edge->value, path);
    }
    if (!cJSON_IsString(value))
        return reader_expected(reader, path, "a frame or text such as \"hit+2\"", value);
    if (edge_parse(value->valuestring, edge))
        return true;
    reader_error(reader, path,
                 "\"%.40s\" is no window edge: use a frame number, a whole percentage up to "
                 "\"%d%%\", or \"hit\" or \"end\" with an offset up to %d such as \"hit+2\"",
                 value->valuestring, MAX_PERCENT, MAX_TICKS);
    return false;
}

static bool read_window(Reader *reader, const cJSON *value, WindowDef *target,
                        const JsonPath *path) {
    *target = (WindowDef){.given = true};
    if (!cJSON_IsArray(value))
        return reader_expected(reader, path, "a window, [from, to]", value);
    const int32_t count = cJSON_GetArraySize(value);
    if (count != 2) {
        if (count != 0)
            reader_error(reader, path, "a window has two edges, [from, to], but this has %d",
                         count);
        return count == 0;
    }
    WindowDef window = {.given = true};
    const bool from = read_edge(reader, value->child, &window.from, &(JsonPath){path, NULL, 0});
    if (!read_edge(reader, value->child->next, &window.to, &(JsonPath){path, NULL, 1}) || !from)
        return false;
    if (window.from.kind == EDGE_FRAME && window.to.kind == EDGE_FRAME &&
        window.from.value > window.to.value) {
        reader_error(reader, path, "the window is reversed: frame %d comes after frame %d",
                     window.from.value, window.to.value);
        return false;
    }
    *target = window;
    return true;
}

static bool read_keyword(Reader *reader, const Field *field, const char *text, int32_t *target,
                         const JsonPath *path) {
    const int found = name_find(field->keywords, text);
    if (found >= 0) {
        *target = found;
        return true;
    }
    char all[KEYWORDS_TEXT_SIZE] = "";
    for (int i = 0; field->keywords[i]; i++)
        text_append(all, sizeof all, "%s%s", i ? ", " : "", field->keywords[i]);
    Suggestion suggestion = {.typed = text};
    suggestion_offer_all(&suggestion, field->keywords);
    reader_error(reader, path, "\"%.40s\" is not one of %s%s", text, all,
                 suggestion_text(&suggestion));
    return false;
}

static bool read_color(Reader *reader, const char *text, int32_t *target, const JsonPath *path) {
    if (text[0] != '#' || strlen(text + 1) != COLOR_DIGITS ||
        strspn(text + 1, "0123456789abcdefABCDEF") != COLOR_DIGITS) {
        reader_error(reader, path, "\"%.40s\" is no colour; write it like \"#ffb030\"", text);
        return false;
    }
    *target = (int32_t)strtol(text + 1, NULL, 16);
    return true;
}

static bool read_reference(Reader *reader, const NameIndex *index, const char *name,
                           int32_t *target, const JsonPath *path) {
    *target = name_index_find(index, name);
    if (*target >= 0)
        return true;
    *target = NAME_UNKNOWN;
    if (index->unusable)
        return false;
    Suggestion suggestion = {.typed = name};
    for (int32_t i = 0; reader->suggestions_left > 0 && i < index->count; i++)
        suggestion_offer(&suggestion, index->names[i]);
    reader->suggestions_left--;
    reader_error(reader, path, "there is no %s named \"%.120s\"%s", index->kind, name,
                 suggestion_text(&suggestion));
    return false;
}

static bool read_text(Reader *reader, const Field *field, const cJSON *value, void *target,
                      const JsonPath *path) {
    if (field->type == FIELD_STATE || field->type == FIELD_ACTION)
        *(int32_t *)target = NAME_UNKNOWN;
    if (!cJSON_IsString(value))
        return reader_expected(reader, path, "text", value);
    switch (field->type) {
    case FIELD_KEYWORD:
        return read_keyword(reader, field, value->valuestring, target, path);
    case FIELD_COLOR:
        return read_color(reader, value->valuestring, target, path);
    case FIELD_STATE:
        return read_reference(reader, &reader->states, value->valuestring, target, path);
    case FIELD_ACTION:
        return read_reference(reader, &reader->actions, value->valuestring, target, path);
    default:
        *(const char **)target = arena_text(reader->kept, value->valuestring);
        return true;
    }
}

bool reader_read_value(Reader *reader, const Field *field, const cJSON *value, void *target,
                       const JsonPath *path) {
    switch (field->type) {
    case FIELD_INT:
        return read_int(reader, value, field->min, field->max, target, path);
    case FIELD_BOOL:
        *(bool *)target = cJSON_IsTrue(value);
        return cJSON_IsBool(value) || reader_expected(reader, path, "true or false", value);
    case FIELD_POINT:
    case FIELD_BOX:
        return read_tuple(reader, field, value, target, path);
    case FIELD_PERCENTS:
        return read_percents(reader, field, value, target, path);
    case FIELD_WINDOW:
        return read_window(reader, value, target, path);
    default:
        return read_text(reader, field, value, target, path);
    }
}
