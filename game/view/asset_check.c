#include "game/view/asset_check.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "engine/content/ds.h"
#include "engine/content/names.h"
#include "game/platform/mixer.h"
#include "game/view/asset_files.h"

typedef struct {
    const char *assets, *file;
    Diagnostics *out;
    Sheet *sheet, *base;
    bool sheet_failed; // its clips are then missing for a reason already given
    FileList sounds;
    const char **seen_sounds; // each is reported once, as many states may inherit it
} Check;

static void report_missing_sheet(Check *check, const char *name, const char *path) {
    FileList sheets = asset_list(check->assets, "sprites", ".json");
    Suggestion suggestion = {.typed = name};
    for (size_t i = 0; i < sheets.count; i++)
        suggestion_offer(&suggestion, sheets.names[i]);
    diagnostics_add(check->out, SEVERITY_WARNING, check->file, &(JsonPath){NULL, "sheet", 0},
                    "there is no sheet %s, so the base sheet stands in%s", path,
                    suggestion_text(&suggestion));
    files_list_free(&sheets);
}

static void read_own_sheet(Check *check, const char *path) {
    Diagnostics problems = {0};
    check->sheet = asset_read_sheet(path, &problems);
    if (check->sheet)
        check->sheet_failed = !asset_check_sheet_image(path, check->sheet, &problems);
    for (int32_t i = 0; i < problems.count; i++) {
        const Diagnostic *problem = &problems.items[i];
        char place[32] = "";
        if (problem->line)
            snprintf(place, sizeof place, ":%d:%d", problem->line, problem->column);
        diagnostics_add(check->out, SEVERITY_WARNING, check->file, &(JsonPath){NULL, "sheet", 0},
                        "%s%s: %s%s%s", problem->file, place, problem->path,
                        *problem->path ? ": " : "", problem->message);
    }
    diagnostics_clear(&problems);
}

static void check_sheet(Check *check, const DataFile *weapon) {
    const char *name = weapon->weapon.look.sheet;
    if (!name)
        return;
    Path path = asset_weapon_sheet(check->assets, weapon);
    check->sheet_failed = true;
    if (!*path.text)
        diagnostics_add(check->out, SEVERITY_WARNING, check->file, &(JsonPath){NULL, "sheet", 0},
                        "\"%s\" is not a sheet's plain name%s, so the base sheet stands in", name,
                        weapon->source.local ? " or a path that ends in .json" : "");
    else if (!files_exists(asset_find(path.text).text))
        report_missing_sheet(check, name, path.text);
    else
        read_own_sheet(check, path.text);
}

static const Clip *check_clip(Check *check, const char *name, const JsonPath *path) {
    if (!name || check->sheet_failed)
        return NULL;
    const Sheet *sheets[] = {check->sheet, check->base};
    Suggestion suggestion = {.typed = name};
    for (int i = 0; i < 2; i++) {
        if (sheet_find_clip(sheets[i], name))
            return sheet_find_clip(sheets[i], name);
        for (int32_t clip = 0; sheets[i] && clip < sheets[i]->clip_count; clip++)
            suggestion_offer(&suggestion, sheets[i]->clips[clip].name);
    }
    diagnostics_add(check->out, SEVERITY_WARNING, check->file, path,
                    "the %ssheet has no clip \"%s\"%s", check->sheet ? "" : "base ", name,
                    suggestion_text(&suggestion));
    return NULL;
}

static void report_missing_sound(Check *check, const char *name, const JsonPath *path) {
    Suggestion suggestion = {.typed = name};
    Arena stems = {0};
    for (size_t i = 0; i < check->sounds.count; i++) {
        char *stem = arena_text(&stems, check->sounds.names[i]);
        if (name_ends_with(stem, "_1"))
            stem[strlen(stem) - 2] = '\0';
        suggestion_offer(&suggestion, stem);
        suggestion_offer(&suggestion, check->sounds.names[i]);
    }
    diagnostics_add(check->out, SEVERITY_WARNING, check->file, path,
                    "there is no sound %s/sounds/%s.wav%s", check->assets, name,
                    suggestion_text(&suggestion));
    arena_free(&stems);
}

static void check_sound_file(Check *check, const char *name, const JsonPath *path) {
    char file_name[PATH_SIZE];
    snprintf(file_name, sizeof file_name, "sounds/%s.wav", name);
    Path file = asset_find(path_join(check->assets, file_name).text);
    FileData data = {0};
    FileError error;
    Uint8 *samples = NULL;
    if (!files_read(file.text, SOUND_MAX_SIZE, &data, &error))
        diagnostics_add(check->out, SEVERITY_WARNING, check->file, path, "%s: %s", file.text,
                        error.text);
    else if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(data.bytes, (int)data.size), 1, &(SDL_AudioSpec){0},
                             &samples, &(Uint32){0}))
        diagnostics_add(check->out, SEVERITY_WARNING, check->file, path,
                        "%s: is not a WAV file, or is damaged", file.text);
    SDL_FreeWAV(samples);
    free(data.bytes);
}

static void check_sound(Check *check, const char *name, const JsonPath *path) {
    if (!name)
        return;
    for (size_t i = 0; i < arrlenu(check->seen_sounds); i++)
        if (name_equal(check->seen_sounds[i], name))
            return;
    arrput(check->seen_sounds, name);
    const char *first = asset_sound_for_step(&check->sounds, name, 1), *file = first;
    if (!first)
        report_missing_sound(check, name, path);
    for (int32_t step = 2; file; step++) {
        check_sound_file(check, file, path);
        file = asset_sound_for_step(&check->sounds, name, step);
        file = file == first ? NULL : file;
    }
}

static void check_hit(Check *check, const Hit *hit, const Clip *clip, const JsonPath *path) {
    if (clip && hit->cel != UNSET && hit->cel >= clip_length(clip))
        diagnostics_add(check->out, SEVERITY_WARNING, check->file, &(JsonPath){path, "cel", 0},
                        "there is no cel %d: those of the clip \"%s\" count from 0 to %d", hit->cel,
                        clip->name, clip_length(clip) - 1);
    check_sound(check, hit->action.sound, &(JsonPath){path, "sound", 0});
    check_sound(check, hit->action.block_sound, &(JsonPath){path, "block_sound", 0});
    check_clip(check, hit->action.projectile.clip,
               &(JsonPath){&(JsonPath){path, "projectile", 0}, "clip", 0});
}

static void check_state(Check *check, const ComboState *state, const Move *move) {
    JsonPath states = {NULL, "states", 0}, path = {&states, state->name, 0};
    const Clip *clip = check_clip(check, move->clip, &(JsonPath){&path, "clip", 0});
    check_clip(check, move->walk_clip, &(JsonPath){&path, "walk_clip", 0});
    check_sound(check, move->sound, &(JsonPath){&path, "sound", 0});
    JsonPath hits = {&path, "hits", 0};
    for (int32_t i = 0; i < state->hit_count; i++)
        check_hit(check, &move->hits[i], clip, &(JsonPath){&hits, NULL, i});
}

void asset_check_weapon(const char *assets, const DataFile *weapon, Diagnostics *out) {
    const Weapon *data = &weapon->weapon;
    Check check = {.assets = assets, .file = weapon->source.path, .out = out};
    check.base = asset_read_sheet(asset_named_sheet(assets, BASE_SHEET).text, NULL);
    check.sounds = asset_list(assets, "sounds", ".wav");
    check_sheet(&check, weapon);
    check_sound(&check, data->look.switch_sound, &(JsonPath){NULL, "switch_sound", 0});
    for (int32_t i = 0; i < data->combo.state_count; i++)
        check_state(&check, &data->combo.states[i], &data->moves[i]);
    sheet_free(check.sheet);
    sheet_free(check.base);
    files_list_free(&check.sounds);
    arrfree(check.seen_sounds);
}
