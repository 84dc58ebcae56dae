// Names as users type them: the letters A to Z match in either case.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAX_NAME_BYTES = 120, SUGGESTION_SIZE = MAX_NAME_BYTES + 32 };

int name_compare(const char *a, const char *b);

static inline bool name_equal(const char *a, const char *b) {
    return name_compare(a, b) == 0;
}

// Equal for equal names.
uint32_t name_hash(const char *name);

bool name_ends_with(const char *name, const char *ending);

// The index of `name` in a list that ends with NULL, else -1.
int name_find(const char *const *names, const char *name);

// Not empty, within MAX_NAME_BYTES, and UTF-8 without control characters.
bool name_valid(const char *name);

// Valid, and safe to put after a folder: no slash and no leading dot.
bool name_plain(const char *name);

// Finds the known name nearest to a misspelt one. Start it as {.typed = name}, then offer each.
typedef struct {
    const char *typed, *best;
    int distance;
    char text[SUGGESTION_SIZE];
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *name);
void suggestion_offer_all(Suggestion *suggestion, const char *const *names);

// `; did you mean "frames"?`, or "" if nothing came close.
const char *suggestion_text(Suggestion *suggestion);
