#include "engine/content/utf8.h"

#include <stdbool.h>
#include <string.h>

// By how many bytes follow the first.
static const uint32_t smallest[UTF8_MAX_BYTES] = {0, 0x80, 0x800, 0x10000};
static const uint32_t lead_mark[UTF8_MAX_BYTES] = {0, 0xC0, 0xE0, 0xF0};

static bool is_continuation(unsigned char byte) {
    return (byte & 0xC0) == 0x80;
}

// 0 if no valid character of two bytes or more starts here. It stops at the first wrong byte, so it
// never reads past a terminating zero.
static size_t character_length(const unsigned char *at, size_t left) {
    const size_t length = at[0] < 0xC2 ? 0 : at[0] < 0xE0 ? 2 : at[0] < 0xF0 ? 3 : 4;
    // The second byte's range rules out overlong forms, surrogates and what lies past U+10FFFF.
    const unsigned low = at[0] == 0xE0 ? 0xA0 : at[0] == 0xF0 ? 0x90 : 0x80;
    const unsigned high = at[0] == 0xED ? 0x9F : at[0] == 0xF4 ? 0x8F : 0xBF;
    if (length == 0 || length > left || at[0] > 0xF4 || at[1] < low || at[1] > high)
        return 0;
    for (size_t i = 2; i < length; i++)
        if (!is_continuation(at[i]))
            return 0;
    return length;
}

size_t utf8_valid_length(const char *text, size_t size) {
    const unsigned char *bytes = (const unsigned char *)text;
    size_t at = 0;
    while (at < size) {
        const size_t length = bytes[at] < 0x80 ? 1 : character_length(bytes + at, size - at);
        if (length == 0)
            break;
        at += length;
    }
    return at;
}

size_t utf8_mark_length(const char *text, size_t size) {
    static const char mark[] = "\xEF\xBB\xBF";
    const size_t length = sizeof mark - 1;
    return size >= length && memcmp(text, mark, length) == 0 ? length : 0;
}

int32_t utf8_count(const char *text, size_t size) {
    int32_t count = 0;
    for (size_t i = 0; i < size; i++)
        count += !is_continuation((unsigned char)text[i]);
    return count;
}

uint32_t utf8_next(const char **text) {
    const char *start = (*text)++;
    const uint8_t lead = (uint8_t)*start;
    if (lead < 0x80) {
        return lead;
    }
    const size_t length = character_length((const unsigned char *)start, UTF8_MAX_BYTES);
    if (length == 0) {
        return UTF8_REPLACEMENT;
    }
    uint32_t character = lead - lead_mark[length - 1];
    for (size_t i = 1; i < length; i++) {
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
