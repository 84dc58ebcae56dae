#include "tests/engine/weapons.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/content/names.h"

char *json_from_quotes(const char *text) {
    char *json = memory_text(text);
    for (char *at = json; (at = strchr(at, '\''));)
        *at = '"';
    return json;
}

char *project_file_read(const char *path) {
    char full[4096];
    snprintf(full, sizeof full, "%s/%s", REKKA_SOURCE_DIR, path);
    FILE *file = fopen(full, "rb");
    if (!file) {
        fail_msg("cannot open %s", full);
        abort();
    }
    fseek(file, 0, SEEK_END);
    const size_t size = (size_t)ftell(file);
    fseek(file, 0, SEEK_SET);
    char *text = memory_alloc(size + 1);
    assert_int_equal(fread(text, 1, size, file), size);
    fclose(file);
    return text;
}

static DataFile *load(const char *name, const char *text, bool fighter, Diagnostics *out) {
    char *json = name_ends_with(text, ".json") ? project_file_read(text) : json_from_quotes(text);
    char path[MAX_NAME_BYTES + 8];
    snprintf(path, sizeof path, "%s.json", name);
    const Source source = {name, path, json, strlen(json), false};
    DataFile *file = (fighter ? data_file_load_fighter : data_file_load_weapon)(&source, out);
    free(json);
    return file;
}

DataFile *weapon_try(const char *name, const char *text, Diagnostics *out) {
    return load(name, text, false, out);
}

const char *problems_text(const Diagnostics *problems) {
    static char text[16 * DIAGNOSTIC_TEXT_SIZE];
    text[0] = '\0';
    for (int32_t i = 0; i < problems->count; i++) {
        char line[DIAGNOSTIC_TEXT_SIZE];
        diagnostic_format(&problems->items[i], line);
        text_append(text, sizeof text, "%s\n", line);
    }
    return text;
}

Content *content_from(const char *const *names_and_texts) {
    Diagnostics problems = {0};
    DataFile *weapons[MAX_WEAPONS];
    const char *fighter_text = "{}";
    int32_t count = 0;
    for (const char *const *at = names_and_texts; *at; at += 2) {
        if (strcmp(at[0], "fighter") == 0)
            fighter_text = at[1];
        else
            weapons[count++] = weapon_try(at[0], at[1], &problems);
    }
    DataFile *fighter = load("fighter", fighter_text, true, &problems);
    if (problems.errors > 0)
        fail_msg("%s", problems_text(&problems));
    diagnostics_clear(&problems);
    Content *content = content_create(fighter, weapons, count);
    data_file_release(fighter);
    while (count > 0)
        data_file_release(weapons[--count]);
    return content;
}

Content *content_with_everything(void) {
    return CONTENT("quick", "tests/weapons/quick.json", "slow", "tests/weapons/slow.json");
}
