#include "engine/recording/plain_line.h"

#include <stdbool.h>
#include <string.h>

enum { MAX_DIGITS = 9 };

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

// Each of these returns what follows, or NULL.
static char *read_text(char *at, char **text) {
    if (*at != '"')
        return NULL;
    for (*text = ++at; *at >= ' ' && *at <= '~' && *at != '\\'; at++) {
        if (*at == '"') {
            *at = '\0';
            return at + 1;
        }
    }
    return NULL;
}

static char *read_value(char *at, cJSON *item) {
    item->type = is_digit(*at) ? cJSON_Number : cJSON_String;
    if (item->type == cJSON_String)
        return read_text(at, &item->valuestring);
    for (int digits = 0; digits < MAX_DIGITS && is_digit(*at); digits++)
        item->valueint = item->valueint * 10 + *at++ - '0';
    item->valuedouble = item->valueint;
    return at;
}

const cJSON *plain_line_read(PlainLine *line, const char *text, size_t size) {
    if (size == 0 || size >= PLAIN_LINE_SIZE || *text != '{')
        return NULL;
    memcpy(line->text, text, size);
    line->text[size] = '\0';
    line->object = (cJSON){.type = cJSON_Object, .child = line->items};
    char *at = line->text;
    for (cJSON *item = line->items; item < line->items + PLAIN_LINE_ITEMS; item++) {
        *item = (cJSON){0};
        at = read_text(at + 1, &item->string);
        at = at && *at == ':' ? read_value(at + 1, item) : NULL;
        if (!at || *at != ',')
            return at == line->text + size - 1 && *at == '}' ? &line->object : NULL;
        item->next = item + 1;
    }
    return NULL;
}
