#include "engine/content/text.h"

#include <stdio.h>
#include <string.h>

#include "engine/content/ds.h"
#include "engine/content/utf8.h"

void text_append(char *text, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_append_list(text, size, format, arguments);
    va_end(arguments);
}

void text_append_list(char *text, size_t size, const char *format, va_list arguments) {
    char *end = text + strlen(text);
    const size_t room = size - (size_t)(end - text);
    if ((size_t)vsnprintf(end, room, format, arguments) >= room)
        end[utf8_valid_length(end, room - 1)] = '\0';
}

void text_push(char **array, const char *more) {
    const size_t length = strlen(more);
    if (length > 0)
        memcpy(arraddnptr(*array, length), more, length);
}

const char *text_article(int32_t number) {
    return number == 8 || number == 11 || number == 18 || number / 10 == 8 ? "an" : "a";
}

void text_make_printable(char *text) {
    const size_t length = strlen(text);
    for (size_t i = 0; (i += utf8_valid_length(text + i, length - i)) < length;)
        text[i] = '?';
    for (size_t i = 0; i < length; i++)
        if ((unsigned char)text[i] < ' ' || text[i] == '\x7f')
            text[i] = '?';
}
