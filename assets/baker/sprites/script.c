#include "assets/baker/sprites/script.h"

#include "engine/content/ds.h"

#include <err.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_NESTING = 16, MAX_NAME = 64 };

static cJSON *parse_file(const char *folder, const char *name) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s.json", folder, name);
    FILE *file = fopen(path, "rb");
    char *text = NULL;
    size_t capacity = 0;
    if (!file || getdelim(&text, &capacity, '\0', file) < 0)
        err(EXIT_FAILURE, "cannot read %s", path);
    fclose(file);
    const char *end = NULL;
    cJSON *root = cJSON_ParseWithOpts(text, &end, true);
    if (!root) {
        int line = 1;
        for (const char *c = text; c < end; c++)
            line += *c == '\n';
        errx(EXIT_FAILURE, "%s:%d: not valid JSON", path, line);
    }
    free(text);
    return root;
}

static const cJSON *member(const cJSON *root, const char *section, const char *name) {
    return cJSON_GetObjectItemCaseSensitive(cJSON_GetObjectItemCaseSensitive(root, section), name);
}

static void apply(const Script *script, Pose *pose, const cJSON *source, const char *where,
                  int depth);

static void apply_names(const Script *script, Pose *pose, const char *names, const char *where,
                        int depth) {
    if (depth > MAX_NESTING)
        errx(EXIT_FAILURE, "%s: poses nest more than %d deep; does one use itself?", where,
             MAX_NESTING);
    while (*(names += strspn(names, " "))) {
        char name[MAX_NAME];
        size_t length = strcspn(names, " ");
        snprintf(name, sizeof name, "%.*s", (int)length, names);
        names += length;
        const cJSON *named = member(script->own, "poses", name);
        if (!named)
            named = member(script->shared, "poses", name);
        if (!named)
            errx(EXIT_FAILURE, "%s: no pose is named \"%s\"", where, name);
        apply(script, pose, named, named->string, depth + 1);
    }
}

static void apply(const Script *script, Pose *pose, const cJSON *source, const char *where,
                  int depth) {
    if (cJSON_IsString(source)) {
        apply_names(script, pose, source->valuestring, where, depth);
        return;
    }
    if (!cJSON_IsObject(source))
        errx(EXIT_FAILURE, "%s: a pose is an object, or a string of pose names", where);
    for (const cJSON *field = source->child; field; field = field->next) {
        if (strcmp(field->string, "is") == 0)
            apply(script, pose, field, where, depth);
        else if (!pose_set(pose, field))
            errx(EXIT_FAILURE, "%s: \"%s\" is not a field, or its value does not suit it", where,
                 field->string);
    }
}

static void fill_in_betweens(Clip *clip) {
    Pose *cels = clip->cels;
    ptrdiff_t count = arrlen(cels);
    for (ptrdiff_t i = 0, before = -1; i < count; i++) {
        if (cels[i].mix == 0) {
            before = i;
            continue;
        }
        ptrdiff_t after = i;
        while (after < count && cels[after].mix != 0)
            after++;
        if (before < 0 || after == count)
            errx(EXIT_FAILURE, "%s: a \"mix\" needs a key pose on each side", clip->name);
        pose_mix(&cels[i], &cels[before], &cels[after], cels[i].mix);
    }
}

static void add_clip(Script *script, const cJSON *cels) {
    if (!cels->string || !cJSON_IsArray(cels) || !cels->child)
        errx(EXIT_FAILURE, "\"clips\" maps each name to a list of one or more poses");
    Clip clip = {.name = cels->string};
    for (const cJSON *cel = cels->child; cel; cel = cel->next) {
        Pose pose = {0};
        apply_names(script, &pose, "default", clip.name, 0);
        apply(script, &pose, cel, clip.name, 0);
        arrput(clip.cels, pose);
    }
    fill_in_betweens(&clip);
    arrput(script->clips, clip);
}

static Gear read_gear(const cJSON *root, const char *name) {
    static const char *const GEARS[] = {"none", "sword", "hammer", "spear", "gauntlets"};
    const char *word = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(root, "gear"));
    for (size_t i = 0; word && i < sizeof GEARS / sizeof *GEARS; i++) {
        if (strcmp(GEARS[i], word) == 0)
            return (Gear)i;
    }
    errx(EXIT_FAILURE, "%s: \"gear\" must be none, sword, hammer, spear or gauntlets", name);
}

Script script_load(const char *folder, const char *name) {
    Script script = {.own = parse_file(folder, name), .shared = parse_file(folder, "body")};
    script.gear = read_gear(script.own, name);
    const cJSON *shared = cJSON_GetObjectItemCaseSensitive(script.shared, "clips");
    const cJSON *own = cJSON_GetObjectItemCaseSensitive(script.own, "clips");
    const cJSON *clip;
    cJSON_ArrayForEach(clip, shared) {
        if (!member(script.own, "clips", clip->string))
            add_clip(&script, clip);
    }
    cJSON_ArrayForEach(clip, own) {
        add_clip(&script, clip);
    }
    return script;
}

void script_free(Script *script) {
    for (ptrdiff_t i = 0; i < arrlen(script->clips); i++)
        arrfree(script->clips[i].cels);
    arrfree(script->clips);
    cJSON_Delete(script->own);
    cJSON_Delete(script->shared);
}
