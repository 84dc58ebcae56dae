// Putting messages together.
#pragma once

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))

// Adds to the text in a buffer of `size` bytes. What does not fit is left out, in whole characters.
PRINTF_LIKE(3, 4) void text_append(char *text, size_t size, const char *format, ...);
PRINTF_LIKE(3, 0)
void text_append_list(char *text, size_t size, const char *format, va_list arguments);

// Adds to an stb_ds array, without a terminator.
void text_push(char **array, const char *more);

// "a" or "an", to go before a number below 800.
const char *text_article(int32_t number);

// Puts '?' for control characters and bytes that are not UTF-8, so a terminal shows it as text.
void text_make_printable(char *text);
