#include "game/ui/utf8.h"

#include <string.h>

#include "engine/content/json.h"

// By how many bytes follow the first.
static const uint32_t smallest[UTF8_MAX_BYTES] = {0, 0x80, 0x800, 0x10000};
static const uint32_t lead_mark[UTF8_MAX_BYTES] = {0, 0xC0, 0xE0, 0xF0};

uint32_t utf8_next(const char **text) {
    const char *start = (*text)++;
    const uint8_t lead = (uint8_t)*start;
    if (lead < 0x80) {
        return lead;
    }
    const int following = (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
    if (utf8_valid_length(start, strnlen(start, (size_t)following + 1)) == 0) {
        return UTF8_REPLACEMENT;
    }
    uint32_t character = lead - lead_mark[following];
    for (int i = 0; i < following; i++) {
        character = character << 6 | ((uint8_t) * (*text)++ & 0x3FU);
    }
    return character;
}

size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX_BYTES]) {
    size_t following = 0;
    while (following + 1 < UTF8_MAX_BYTES && character >= smallest[following + 1]) {
        following++;
    }
    for (size_t i = following; i > 0; i--, character >>= 6) {
        bytes[i] = (char)(0x80 | (character & 0x3F));
    }
    bytes[0] = (char)(lead_mark[following] | character);
    return following + 1;
}
