#include "engine/content/memory.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "engine/content/ds.h"

enum { ARENA_BLOCK_BYTES = 32 << 10 };

void *memory_alloc(size_t size) {
    void *memory = calloc(1, size ? size : 1);
    if (!memory)
        abort();
    return memory;
}

char *memory_text(const char *text) {
    const size_t size = strlen(text) + 1;
    return memcpy(memory_alloc(size), text, size);
}

void *arena_alloc(Arena *arena, size_t size) {
    size = (size + alignof(max_align_t) - 1) / alignof(max_align_t) * alignof(max_align_t);
    if (size > arena->left || !arena->next) {
        arena->left = size > ARENA_BLOCK_BYTES ? size : ARENA_BLOCK_BYTES;
        arena->next = memory_alloc(arena->left);
        arrput(arena->blocks, arena->next);
    }
    char *memory = arena->next;
    arena->next += size;
    arena->left -= size;
    return memory;
}

char *arena_text(Arena *arena, const char *text) {
    const size_t size = strlen(text) + 1;
    return memcpy(arena_alloc(arena, size), text, size);
}

void arena_free(Arena *arena) {
    for (ptrdiff_t i = 0; i < arrlen(arena->blocks); i++)
        free(arena->blocks[i]);
    arrfree(arena->blocks);
    *arena = (Arena){0};
}
