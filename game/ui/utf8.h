// Characters of UTF-8 text.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { UTF8_REPLACEMENT = 0xFFFD, UTF8_MAX_BYTES = 4 };

// Reads one character of zero-terminated text and moves past it. A byte that begins no valid
// character reads as UTF8_REPLACEMENT.
uint32_t utf8_next(const char **text);

// Returns how many bytes it wrote, with no zero after them.
size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX_BYTES]);
