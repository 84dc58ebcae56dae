// The weapon and fighter data that a recording carries.
#include <stdio.h>
#include <string.h>

#include "engine/content/ds.h"
#include "engine/content/names.h"
#include "engine/recording/script.h"

bool script_read_text(Script *script, const cJSON *number, const cJSON *body) {
    const int32_t next = (int32_t)arrlen(script->texts) + 1;
    if (cJSON_GetNumberValue(number) != next || !cJSON_IsString(body))
        return script_fail(script, "expected \"text\": %d and its \"body\"", next);
    arrput(script->texts, ((ScriptText){.body = arena_text(&script->arena, body->valuestring)}));
    return true;
}

void script_free_texts(Script *script) {
    for (ptrdiff_t i = 0; i < arrlen(script->texts); i++)
        data_file_release(script->texts[i].file);
    arrfree(script->texts);
}

// Borrowed until the same text is loaded under another name.
static DataFile *load_text(Script *script, const cJSON *number, bool fighter) {
    int32_t index = 0;
    if (!script_read_int(script, number, 1, (int32_t)arrlen(script->texts), &index))
        return NULL;
    ScriptText *text = &script->texts[index - 1];
    const char *name = number->string;
    if (text->file && text->as_fighter == fighter && strcmp(text->file->source.name, name) == 0)
        return text->file;
    char path[MAX_NAME_BYTES + 8];
    snprintf(path, sizeof path, "%s.json", name);
    const Source source = {name, path, text->body, strlen(text->body), false};
    Diagnostics problems = {0};
    data_file_release(text->file);
    text->file = (fighter ? data_file_load_fighter : data_file_load_weapon)(&source, &problems);
    text->as_fighter = fighter;
    if (!text->file) {
        char cause[DIAGNOSTIC_TEXT_SIZE];
        diagnostic_format(diagnostics_first_error(&problems), cause);
        script_fail(script, "the recorded data does not load: %s", cause);
    }
    diagnostics_clear(&problems);
    return text->file;
}

static bool is_wanted(Script *script, const char *name) {
    const bool wanted = !script->options->only || name_find(script->options->only, name) >= 0;
    script->unchecked |= !wanted; // with another wheel, switches land elsewhere
    return wanted;
}

static Content *recorded_content(Script *script, DataFile *fighter, const cJSON *weapons) {
    DataFile *files[MAX_WEAPONS];
    int32_t count = 0;
    bool read = (cJSON_IsObject(weapons) && cJSON_GetArraySize(weapons) <= MAX_WEAPONS) ||
                script_fail(script, "expected \"weapons\", up to the limit of %d", MAX_WEAPONS);
    for (const cJSON *item = read ? weapons->child : NULL; read && item; item = item->next) {
        if (!is_wanted(script, item->string))
            continue;
        DataFile *file = cJSON_GetObjectItem(weapons, item->string) == item
                             ? load_text(script, item, false)
                             : NULL;
        read = file != NULL;
        if (file)
            files[count++] = data_file_retain(file);
    }
    Content *content = read && count > 0 ? content_create(fighter, files, count) : NULL;
    if (!content && script->problems.errors == 0)
        script_fail(script, read ? "the recording has none of the weapons asked for"
                                 : "duplicate key: a weapon is named twice");
    while (count > 0)
        data_file_release(files[--count]);
    return content;
}

static Content *other_content(Script *script, DataFile *fighter) {
    const Content *local = script->options->local(script->options->context, script->out);
    return local ? content_create(fighter, local->weapons, local->weapon_count) : NULL;
}

bool script_read_data(Script *script, const cJSON *data) {
    static const char *const keys[] = {"fighter", "weapons", NULL};
    const cJSON *found[2];
    if (!script_read_keys(script, data, keys, found))
        return false;
    if (!found[0])
        return script_fail(script, "the data has no \"fighter\"");
    DataFile *fighter = load_text(script, found[0], true);
    if (!fighter)
        return false;
    data_file_retain(fighter);
    Content *content = script->options->other_weapons ? other_content(script, fighter)
                                                      : recorded_content(script, fighter, found[1]);
    data_file_release(fighter);
    if (!content)
        return false;
    content_release(script->content);
    script->content = content;
    return true;
}
