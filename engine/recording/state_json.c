#include "engine/recording/state_json.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/content/json.h"
#include "engine/content/names.h"

enum { BITS_DIGITS = 16 };

static const Weapon *weapon_of(const StateField *field, const Content *content,
                               const State *state) {
    return content->tables.weapons[((const uint8_t *)state)[field->weapon_offset]];
}

const StateField *state_field_find(const char *name, const StateField *previous) {
    const StateField *field = previous ? previous : state_fields + state_field_count - 1;
    for (int i = 0; i < state_field_count; i++) {
        if (++field == state_fields + state_field_count)
            field = state_fields;
        if (strcmp(field->name, name) == 0)
            return field;
    }
    return NULL;
}

const char *state_field_text(const StateField *field, const Content *content, const State *state,
                             char buffer[STATE_VALUE_TEXT_SIZE]) {
    const int64_t value = state_field_get(field, state);
    switch (field->type) {
    case STATE_FIELD_BITS:
        snprintf(buffer, STATE_VALUE_TEXT_SIZE, "%" PRIx64, (uint64_t)value);
        return buffer;
    case STATE_FIELD_STATUS:
        return status_names[value];
    case STATE_FIELD_WEAPON:
        return content->wheel[value]->name;
    case STATE_FIELD_STATE: {
        const ComboWeapon *weapon = &weapon_of(field, content, state)->combo;
        return value >= 0 && value < weapon->state_count ? weapon->states[value].name : "";
    }
    default:
        return NULL;
    }
}

// What the part calls the field, or NULL if the field is not in it.
static const char *name_in_part(const StateField *field, StatePart part) {
    const size_t prefix = strlen(OPTION_PREFIX);
    if (part == STATE_OPTIONS)
        return strncmp(field->name, OPTION_PREFIX, prefix) == 0 ? field->name + prefix : NULL;
    return part == STATE_WHOLE || field->checked ? field->name : NULL;
}

cJSON *state_to_json(const Content *content, const State *state, StatePart part) {
    cJSON *object = cJSON_CreateObject();
    for (const StateField *field = state_fields; field < state_fields + state_field_count;
         field++) {
        const char *name = name_in_part(field, part);
        if (!name)
            continue;
        const int64_t value = state_field_get(field, state);
        const bool index = field->type == STATE_FIELD_WEAPON || field->type == STATE_FIELD_STATE;
        if (part == STATE_WHOLE && value == 0 && !index)
            continue;
        char buffer[STATE_VALUE_TEXT_SIZE];
        const char *text = state_field_text(field, content, state, buffer);
        cJSON_AddItemToObjectCS(
            object, name, text ? cJSON_CreateString(text) : cJSON_CreateNumber((double)value));
    }
    return object;
}

static bool read_text(const StateField *field, const Content *content, const char *text,
                      State *state) {
    if (field->type == STATE_FIELD_WEAPON) {
        const int weapon = content_find_weapon(content, text);
        return state_field_set(field, state, weapon < 0 ? 0 : weapon);
    }
    if (field->type == STATE_FIELD_STATE)
        return state_field_set(field, state,
                               weapon_find_state(weapon_of(field, content, state), text));
    if (field->type == STATE_FIELD_STATUS)
        return state_field_set(field, state, name_find(status_names, text));
    const size_t length = strlen(text);
    return length <= BITS_DIGITS && strspn(text, "0123456789abcdef") == length &&
           state_field_set(field, state, (int64_t)strtoull(text, NULL, 16));
}

static bool read_field(const StateField *field, const Content *content, const cJSON *value,
                       State *state, const char *file, Diagnostics *out) {
    const JsonPath path = {NULL, value->string, 0};
    if (field->type == STATE_FIELD_NUMBER) {
        int32_t number = cJSON_IsTrue(value);
        return (cJSON_IsBool(value) ||
                json_read_int(value, field->min, field->max, &number, file, &path, out)) &&
               state_field_set(field, state, number);
    }
    if (cJSON_IsString(value) && read_text(field, content, value->valuestring, state))
        return true;
    diagnostics_add(out, SEVERITY_ERROR, file, &path, "this is not a value that it can have");
    return false;
}

static bool report_unknown(const cJSON *object, StatePart part, const char *file,
                           Diagnostics *out) {
    for (const cJSON *item = object->child; item; item = item->next) {
        Suggestion suggestion = {.typed = item->string};
        for (int i = 0; i < state_field_count; i++)
            if (name_in_part(&state_fields[i], part))
                suggestion_offer(&suggestion, name_in_part(&state_fields[i], part));
        if (suggestion.best && suggestion.distance == 0)
            continue;
        diagnostics_add(out, SEVERITY_ERROR, file, NULL, "unknown key \"%.120s\"%s", item->string,
                        suggestion_text(&suggestion));
        return false;
    }
    diagnostics_add(out, SEVERITY_ERROR, file, NULL, "duplicate key among the named values");
    return false;
}

bool state_from_json(const Content *content, const cJSON *object, StatePart part, State *state,
                     const char *file, Diagnostics *out) {
    if (!cJSON_IsObject(object) || cJSON_GetArraySize(object) > state_field_count) {
        diagnostics_add(out, SEVERITY_ERROR, file, NULL, "expected an object of named values");
        return false;
    }
    int found = 0;
    // In table order, as a state's name means something only once its weapon is known.
    for (int i = 0; i < state_field_count; i++) {
        const char *name = name_in_part(&state_fields[i], part);
        const cJSON *value = name ? cJSON_GetObjectItem(object, name) : NULL;
        if (value && !read_field(&state_fields[i], content, value, state, file, out))
            return false;
        found += value != NULL;
    }
    return found == cJSON_GetArraySize(object) || report_unknown(object, part, file, out);
}
