// The names that a file defines, for finding what other fields point to.
#include "engine/content/names.h"
#include "engine/content/reader.h"

bool json_is_note(const cJSON *item) {
    return cJSON_IsString(item) && name_equal(item->string, "note");
}

static int16_t *find_slot(const NameIndex *index, const char *name) {
    uint32_t slot = name_hash(name) & index->mask;
    while (index->slots[slot] && !name_equal(index->names[index->slots[slot] - 1], name))
        slot = (slot + 1) & index->mask;
    return &index->slots[slot];
}

int32_t name_index_find(const NameIndex *index, const char *name) {
    return index->slots ? *find_slot(index, name) - 1 : -1;
}

void reader_index_names(Reader *reader, NameIndex *index, const char *kind, const cJSON *map,
                        int32_t most) {
    *index = (NameIndex){.kind = kind};
    const int32_t size = cJSON_GetArraySize(map);
    index->unusable = map && (!cJSON_IsObject(map) || size > most + 1);
    if (!map || index->unusable)
        return;
    for (index->mask = 3; index->mask < 2 * (uint32_t)size;)
        index->mask = index->mask * 2 + 1;
    index->slots = arena_alloc(&reader->scratch, (index->mask + 1) * sizeof *index->slots);
    index->names = arena_alloc(&reader->scratch, (size_t)size * sizeof *index->names);
    for (const cJSON *item = map->child; item; item = item->next) {
        if (json_is_note(item))
            continue;
        int16_t *slot = find_slot(index, item->string);
        index->names[index->count++] = item->string;
        if (!*slot)
            *slot = (int16_t)index->count;
    }
}
