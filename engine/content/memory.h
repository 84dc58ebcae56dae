// Memory by lifetime. Every input has a size limit, so running out of memory is not the user's
// doing and ends the program.
#pragma once

#include <stddef.h>

// Zeroed; for free().
void *memory_alloc(size_t size);
char *memory_text(const char *text);

// Many small allocations that are freed together. Starts as {0}.
typedef struct {
    char **blocks;
    char *next;
    size_t left;
} Arena;

void *arena_alloc(Arena *arena, size_t size);
char *arena_text(Arena *arena, const char *text);
void arena_free(Arena *arena);
