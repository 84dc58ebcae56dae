// Loading one file: parse, read, compile and lint.
#include <stdlib.h>
#include <string.h>

#include "engine/content/compile.h"
#include "engine/content/content.h"
#include "engine/content/names.h"

enum { MAX_NAME_SUGGESTIONS = 20 };

typedef void Loader(Reader *reader, const cJSON *document, DataFile *file);

static void load_weapon(Reader *reader, const cJSON *document, DataFile *file) {
    if (!name_plain(file->source.name))
        reader_error(reader, NULL,
                     "a weapon's name is UTF-8 of up to %d bytes, with no slash or leading dot",
                     MAX_NAME_BYTES);
    WeaponDef def = {0};
    const char *note = reader_read_file(reader, &weapon_fields, document, &def);
    if (reader->states.unusable || reader->actions.unusable || reader_swamped(reader) ||
        def.states.count != reader->states.count || def.actions.count != reader->actions.count)
        return;
    compile_weapon(reader, &def, &file->weapon);
    file->weapon.combo.name = file->source.name;
    file->weapon.note = note;
    lint_weapon(reader, &def, &file->weapon);
}

static void load_fighter(Reader *reader, const cJSON *document, DataFile *file) {
    FighterDef def = {0};
    reader_read_file(reader, &fighter_fields, document, &def);
    file->fighter = def.data;
}

// stb_ds's hash will not do: it ignores four bytes after one that is not ASCII. Each round here can
// be undone, so two texts that differ in one word never collide.
static uint64_t hash_text(const char *text, size_t size) {
    uint64_t hash = size;
    for (size_t at = 0; at < size; at += sizeof hash) {
        uint64_t word = 0;
        memcpy(&word, text + at, sizeof word);
        hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 29;
    }
    return hash;
}

static DataFile *copy_source(const Source *source) {
    DataFile *file = memory_alloc(sizeof *file);
    char *text =
        arena_alloc(&file->arena, source->size + sizeof file->hash); // zeros, for hash_text
    file->source =
        (Source){arena_text(&file->arena, source->name), arena_text(&file->arena, source->path),
                 memcpy(text, source->text, source->size), source->size, source->local};
    file->hash = hash_text(text, source->size);
    atomic_init(&file->references, 1);
    return file;
}

static DataFile *load(const Source *source, Loader *loader, Diagnostics *out) {
    if (source->size > MAX_DATA_FILE_BYTES) {
        diagnostics_add(out, SEVERITY_ERROR, source->path, NULL,
                        "the file is too large: the limit is %d MiB", MAX_DATA_FILE_BYTES >> 20);
        return NULL;
    }
    cJSON *document = json_parse(source->text, source->size, source->path, 1, out);
    if (!document)
        return NULL;
    DataFile *file = copy_source(source);
    Reader reader = {
        .file = source->path, .kept = &file->arena, .suggestions_left = MAX_NAME_SUGGESTIONS};
    loader(&reader, document, file);
    diagnostics_append(out, &reader.problems);
    if (reader_swamped(&reader))
        diagnostics_add(out, SEVERITY_ERROR, source->path, NULL,
                        "stopped at the limit of %d errors", MAX_DIAGNOSTICS_A_FILE);
    if (reader.problems.errors > 0) {
        data_file_release(file);
        file = NULL;
    }
    diagnostics_clear(&reader.problems);
    arena_free(&reader.scratch);
    cJSON_Delete(document);
    return file;
}

DataFile *data_file_load_weapon(const Source *source, Diagnostics *out) {
    return load(source, load_weapon, out);
}

DataFile *data_file_load_fighter(const Source *source, Diagnostics *out) {
    return load(source, load_fighter, out);
}

DataFile *data_file_default_fighter(void) {
    return data_file_load_fighter(&(Source){"fighter", "fighter.json", "{}", 2, false}, NULL);
}

DataFile *data_file_retain(DataFile *file) {
    atomic_fetch_add(&file->references, 1);
    return file;
}

void data_file_release(DataFile *file) {
    if (!file || atomic_fetch_sub(&file->references, 1) > 1)
        return;
    arena_free(&file->arena);
    free(file);
}

bool data_file_same(const DataFile *a, const DataFile *b) {
    return a == b || (strcmp(a->source.name, b->source.name) == 0 &&
                      strcmp(a->source.text, b->source.text) == 0);
}
