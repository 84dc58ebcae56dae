// Characters of UTF-8 text.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { UTF8_REPLACEMENT = 0xFFFD, UTF8_MAX_BYTES = 4 };

// The length of the longest start of `text` that is UTF-8.
size_t utf8_valid_length(const char *text, size_t size);

// The length of the byte-order mark that `text` starts with, else 0.
size_t utf8_mark_length(const char *text, size_t size);

// How many characters start in these bytes.
int32_t utf8_count(const char *text, size_t size);

// Reads one character of zero-terminated text and moves past it. A byte that begins no valid
// character reads as UTF8_REPLACEMENT.
uint32_t utf8_next(const char **text);

// Returns how many bytes it wrote, with no zero after them.
size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX_BYTES]);
