#include "game/ui/utf8.h"

// By how many bytes follow the first.
static const uint32_t smallest[UTF8_MAX_BYTES] = {0, 0x80, 0x800, 0x10000};
static const uint32_t lead_mark[UTF8_MAX_BYTES] = {0, 0xC0, 0xE0, 0xF0};

uint32_t utf8_next(const char **text) {
    const uint8_t *bytes = (const uint8_t *)(*text)++;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    const int following = (bytes[0] >= 0xC0) + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t character = bytes[0] - lead_mark[following];
    for (int i = 1; i <= following; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return UTF8_REPLACEMENT;
        }
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    if (following == 0 || character < smallest[following] || character > 0x10FFFF ||
        (character >= 0xD800 && character <= 0xDFFF)) {
        return UTF8_REPLACEMENT;
    }
    *text += following;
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
