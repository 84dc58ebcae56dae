#include "game/cli/routes_save.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "engine/content/json.h"
#include "game/cli/cli.h"
#include "game/screens/recording_file.h"

// Begins the note of each saved recording, and tells it from a user's own.
#define MARK "found by rekka routes: "

enum { MAX_STEM_BYTES = 48, FILE_NAME_SIZE = MAX_STEM_BYTES + 64, MAX_NAME_TRIES = 10000 };

static bool is_earlier_output(const char *path) {
    FileData data;
    if (!files_read(path, MAX_RECORDING_BYTES, &data, NULL))
        return false;
    Diagnostics ignored = {0};
    cJSON *header = json_parse(data.bytes, strcspn(data.bytes, "\n"), path, 1, &ignored);
    const char *note = cJSON_GetStringValue(cJSON_GetObjectItem(header, "note"));
    const bool ours = note && strncmp(note, MARK, strlen(MARK)) == 0;
    cJSON_Delete(header);
    diagnostics_clear(&ignored);
    free(data.bytes);
    return ours;
}

// "sword-best.rekka", "sword-infinite-2.rekka": letters and digits that every system and shell
// take.
static Path numbered_path(const char *folder, const Finding *finding, int number) {
    static const char *const kinds[] = {"route", "infinite", "block-string"};
    char name[FILE_NAME_SIZE];
    size_t length = 0;
    for (const char *at = finding->weapon; *at && length < MAX_STEM_BYTES; at++)
        name[length++] = isalnum((unsigned char)*at) ? *at : '_';
    char suffix[16] = "";
    if (number > 1)
        snprintf(suffix, sizeof suffix, "-%d", number);
    snprintf(name + length, sizeof name - length, "-%s%s" RECORDING_EXTENSION,
             finding->best ? "best" : kinds[finding->kind], suffix);
    return path_join(folder, name);
}

static Path free_path(const char *folder, const Finding *finding, const Path *taken,
                      int32_t count) {
    for (int number = 1; number < MAX_NAME_TRIES; number++) {
        const Path path = numbered_path(folder, finding, number);
        int32_t other = 0;
        while (other < count && !name_equal(taken[other].text, path.text))
            other++;
        if (other < count)
            continue;
        if (!files_exists(path.text) || is_earlier_output(path.text))
            return path;
        fprintf(stderr, "rekka: %s is not a found route, and is left as it is\n", path.text);
    }
    return path_from("");
}

static bool save(const Findings *findings, const Finding *finding, const char *path) {
    char *note = memory_alloc(sizeof MARK + strlen(finding->text));
    sprintf(note, MARK "%s", finding->text);
    Timeline *timeline = finding_timeline(findings, finding);
    Recorder *recorder = recorder_create(timeline, (const Role[]){ROLE_PLAYER, ROLE_DUMMY}, note);
    const char *text = recorder_finish(recorder, finding->ticks);
    FileError error;
    const bool saved = files_write(path, text, strlen(text), &error);
    if (!saved)
        cli_fail("%s: %s", path, error.text);
    recorder_destroy(recorder);
    timeline_destroy(timeline);
    free(note);
    return saved;
}

bool routes_save(const Findings *findings, const char *folder, Path *paths) {
    for (int32_t i = 0; i < findings->count; i++) {
        paths[i] = free_path(folder, &findings->items[i], paths, i);
        if (!save(findings, &findings->items[i], paths[i].text))
            return false;
    }
    return true;
}
