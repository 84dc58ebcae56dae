#include "engine/net/parcel.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/content/ds.h"
#include "engine/content/names.h"
#include "engine/net/wire.h"

// A file is the old one's first `head` and last `tail` bytes, with `middle` between them.
typedef struct {
    char name[MAX_NAME_BYTES + 1];
    int32_t head, tail, middle_size;
    const uint8_t *middle;
} Patch;

// The fighter is file 0, and the weapons follow.
static DataFile *file_at(const Content *content, int32_t index) {
    return index == 0 ? content->fighter : content->weapons[index - 1];
}

static DataFile *old_version(const Content *before, int32_t index, const char *name) {
    if (!before)
        return NULL;
    if (index == 0)
        return before->fighter;
    const int found = content_find_weapon(before, name);
    return found < 0 ? NULL : before->weapons[found];
}

size_t parcel_cost(const Content *before, const Content *content) {
    size_t cost = 0;
    for (int32_t i = 0; i <= content->weapon_count; i++) {
        const DataFile *file = file_at(content, i);
        const DataFile *old = old_version(before, i, file->source.name);
        cost += PARCEL_FILE_OVERHEAD + (old && data_file_same(old, file) ? 0 : file->source.size);
    }
    return cost;
}

static void pass_patch(Wire *wire, Patch *patch) {
    wire_text(wire, patch->name, sizeof patch->name);
    wire_number(wire, &patch->head, 0, MAX_DATA_FILE_BYTES);
    wire_number(wire, &patch->tail, 0, MAX_DATA_FILE_BYTES);
    wire_bytes(wire, &patch->middle, &patch->middle_size, MAX_DATA_FILE_BYTES);
}

static Patch patch_between(const DataFile *old, const Source *new) {
    const Source *from = old ? &old->source : &(Source){.text = ""};
    const size_t shorter = from->size < new->size ? from->size : new->size;
    size_t head = 0;
    size_t tail = 0;
    while (head < shorter && from->text[head] == new->text[head])
        head++;
    while (head + tail < shorter &&
           from->text[from->size - 1 - tail] == new->text[new->size - 1 - tail])
        tail++;
    Patch patch = {.head = (int32_t)head,
                   .tail = (int32_t)tail,
                   .middle_size = (int32_t)(new->size - head - tail),
                   .middle = (const uint8_t *)new->text + head};
    snprintf(patch.name, sizeof patch.name, "%s", new->name);
    return patch;
}

uint8_t *parcel_pack(const Content *before, const Content *content) {
    Wire wire = {.size = parcel_cost(before, content)};
    arrsetlen(wire.out, wire.size);
    int32_t count = content->weapon_count;
    wire_number(&wire, &count, 1, MAX_WEAPONS);
    for (int32_t i = 0; i <= count; i++) {
        const Source *source = &file_at(content, i)->source;
        Patch patch = patch_between(old_version(before, i, source->name), source);
        pass_patch(&wire, &patch);
    }
    arrsetlen(wire.out, wire.at);
    return wire.out;
}

static DataFile *load_patched(const Source *old, const Patch *patch, bool fighter, char *why) {
    const size_t head = (size_t)patch->head;
    const size_t tail = (size_t)patch->tail;
    const size_t size = head + (size_t)patch->middle_size + tail;
    char *text = memory_alloc(size + 1);
    memcpy(text, old->text, head);
    memcpy(text + head, patch->middle, (size_t)patch->middle_size);
    memcpy(text + size - tail, old->text + old->size - tail, tail);
    char path[MAX_NAME_BYTES + 8];
    snprintf(path, sizeof path, "%s.json", patch->name);
    const Source source = {patch->name, path, text, size, .local = false};
    Diagnostics problems = {0};
    DataFile *file = (fighter ? data_file_load_fighter : data_file_load_weapon)(&source, &problems);
    if (!file)
        diagnostic_format(diagnostics_first_error(&problems), why);
    diagnostics_clear(&problems);
    free(text);
    return file;
}

// `room` is what is left of the set's limit.
static DataFile *unpack_file(Wire *wire, const Content *before, int32_t index, int64_t *room,
                             char *why) {
    Patch patch = {0};
    pass_patch(wire, &patch);
    DataFile *old = old_version(before, index, patch.name);
    const Source *from = old ? &old->source : &(Source){.text = ""};
    const size_t kept = (size_t)patch.head + (size_t)patch.tail;
    if (wire->failed || kept > from->size)
        return NULL;
    *room -= PARCEL_FILE_OVERHEAD + (int64_t)kept + patch.middle_size;
    if (*room < 0) {
        snprintf(why, DIAGNOSTIC_TEXT_SIZE, PARCEL_TOO_LARGE);
        return NULL;
    }
    if (old && kept == from->size && patch.middle_size == 0 && !strcmp(from->name, patch.name))
        return data_file_retain(old);
    return load_patched(from, &patch, index == 0, why);
}

static bool last_is_named_twice(DataFile *const *weapons, int32_t count) {
    for (int32_t i = 0; i < count - 1; i++)
        if (name_equal(weapons[i]->source.name, weapons[count - 1]->source.name))
            return true;
    return false;
}

Content *parcel_unpack(const Content *before, const uint8_t *bytes, size_t size,
                       char why[DIAGNOSTIC_TEXT_SIZE]) {
    snprintf(why, DIAGNOSTIC_TEXT_SIZE, "its weapon data is malformed");
    Wire wire = {.in = bytes, .size = size};
    DataFile *files[1 + MAX_WEAPONS] = {0};
    int64_t room = PARCEL_MAX_SET_BYTES;
    int32_t count = 0;
    wire_number(&wire, &count, 1, MAX_WEAPONS);
    for (int32_t i = 0; i <= count && !wire.failed; i++) {
        files[i] = unpack_file(&wire, before, i, &room, why);
        wire.failed = !files[i] || last_is_named_twice(files + 1, i);
    }
    Content *content = wire_read_whole(&wire) ? content_create(files[0], files + 1, count) : NULL;
    for (int32_t i = 0; i <= count; i++)
        data_file_release(files[i]);
    return content;
}
