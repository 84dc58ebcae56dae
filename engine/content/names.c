#include "engine/content/names.h"

#include <stdio.h>
#include <string.h>

#include "engine/content/utf8.h"

// Not tolower, which follows the locale: a file must mean the same on every machine.
static unsigned fold(char letter) {
    const unsigned byte = (unsigned char)letter;
    return byte - 'A' < 26 ? byte + ('a' - 'A') : byte;
}

int name_compare(const char *a, const char *b) {
    while (*a && fold(*a) == fold(*b)) {
        a++;
        b++;
    }
    return (int)fold(*a) - (int)fold(*b);
}

uint32_t name_hash(const char *name) {
    uint32_t hash = 2166136261U; // FNV-1a
    for (; *name; name++)
        hash = (hash ^ fold(*name)) * 16777619U;
    return hash;
}

bool name_ends_with(const char *name, const char *ending) {
    const size_t length = strlen(name);
    const size_t tail = strlen(ending);
    return length >= tail && name_equal(name + length - tail, ending);
}

int name_find(const char *const *names, const char *name) {
    for (int i = 0; names[i]; i++)
        if (name_equal(names[i], name))
            return i;
    return -1;
}

bool name_valid(const char *name) {
    const size_t length = strlen(name);
    for (size_t i = 0; i < length; i++)
        if ((unsigned char)name[i] < ' ')
            return false;
    return length > 0 && length <= MAX_NAME_BYTES && utf8_valid_length(name, length) == length;
}

bool name_plain(const char *name) {
    return name_valid(name) && name[0] != '.' && !strpbrk(name, "/\\");
}

static int least(int a, int b) {
    return a < b ? a : b;
}

// Insertions, deletions, changes, and swaps of neighbours.
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
    int rows[3][MAX_NAME_BYTES + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3];
        row[0] = i;
        for (int k = 1; k <= b_length; k++) {
            row[k] = i == 0 ? k
                            : least(least(above[k], row[k - 1]) + 1,
                                    above[k - 1] + (fold(a[i - 1]) != fold(b[k - 1])));
            if (i > 1 && k > 1 && fold(a[i - 1]) == fold(b[k - 2]) &&
                fold(a[i - 2]) == fold(b[k - 1]))
                row[k] = least(row[k], rows[(i + 1) % 3][k - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

void suggestion_offer(Suggestion *suggestion, const char *name) {
    const size_t typed = strlen(suggestion->typed);
    const size_t known = strlen(name);
    const size_t allowed = typed < 4 ? 1 : typed < 9 ? 2 : 3;
    if (typed > MAX_NAME_BYTES || known > MAX_NAME_BYTES || typed > known + allowed ||
        known > typed + allowed)
        return;
    const int distance = edit_distance(suggestion->typed, (int)typed, name, (int)known);
    if (distance <= (int)allowed && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = name;
        suggestion->distance = distance;
    }
}

void suggestion_offer_all(Suggestion *suggestion, const char *const *names) {
    for (; *names; names++)
        suggestion_offer(suggestion, *names);
}

const char *suggestion_text(Suggestion *suggestion) {
    if (!suggestion->best)
        return "";
    snprintf(suggestion->text, sizeof suggestion->text, "; did you mean \"%s\"?", suggestion->best);
    return suggestion->text;
}
