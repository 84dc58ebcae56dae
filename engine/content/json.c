#include "engine/content/json.h"

#include <math.h>
#include <string.h>

#include "engine/content/utf8.h"

typedef struct {
    const char *start, *end;
} Text;

static bool starts_with(const char *at, const char *end, const char *prefix) {
    const size_t length = strlen(prefix);
    return (size_t)(end - at) >= length && memcmp(at, prefix, length) == 0;
}

static bool is_space(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
}

static const char *skip_space(const char *at, const char *end) {
    while (at < end && is_space(*at))
        at++;
    return at;
}

// The last character before `at` that is not white space.
static const char *look_back(Text text, const char *at) {
    while (at > text.start && is_space(at[-1]))
        at--;
    return at > text.start ? at - 1 : NULL;
}

// cJSON stops one character late where a key or other text should have begun.
static const char *fault_position(Text text, const char *stopped) {
    if (stopped == text.start || strchr(" \t\r\n\",:{[", stopped[-1]))
        return stopped;
    const char *before = look_back(text, stopped - 1);
    return before && (*before == ',' || *before == '{') &&
                   (stopped[-1] < '0' || stopped[-1] > '9' || *before == '{')
               ? stopped - 1
               : stopped;
}

bool json_is_cut_short(const char *text, size_t size) {
    int depth = 0;
    bool quoted = false;
    for (size_t i = 0; i < size; i++) {
        if (quoted && text[i] == '\\')
            i++;
        else if (text[i] == '"')
            quoted = !quoted;
        else if (!quoted)
            depth += (text[i] == '{' || text[i] == '[') - (text[i] == '}' || text[i] == ']');
    }
    return quoted || depth > 0;
}

static const char *syntax_cause(Text text, const char **at) {
    const char *before = look_back(text, *at);
    const char next = **at;
    if (next == '#' || starts_with(*at, text.end, "//") || starts_with(*at, text.end, "/*"))
        return "JSON has no comments; put the text in a \"note\"";
    if (before && *before == ',' && (next == '}' || next == ']')) {
        *at = before;
        return "a trailing comma; JSON allows none before a closing bracket";
    }
    if (next == '\'')
        return "a single quote; JSON needs double quotes (\")";
    if (starts_with(*at, text.end, "\xE2\x80\x9C") || starts_with(*at, text.end, "\xE2\x80\x9D"))
        return "a curly quote; JSON needs straight double quotes (\")";
    if (starts_with(*at, text.end, "\xC2\xA0"))
        return "a no-break space; JSON needs a plain one";
    if (starts_with(*at, text.end, "<<<<<<<"))
        return "a merge conflict marker";
    if (next == '\\')
        return "a backslash that escapes nothing; write \\\\ or use /";
    if (json_is_cut_short(text.start, (size_t)(text.end - text.start)) &&
        (skip_space(*at + 1, text.end) == text.end ||
         (before && *before == '"' && !memchr(*at, '"', (size_t)(text.end - *at)))))
        return "the text ends early: a closing bracket or quote is missing";
    if (before && !strchr(",:{[", *before))
        return "expected a comma, a colon or a closing bracket here";
    if (next == '[' || next == '{')
        return "brackets are nested too deeply, or a key is missing here";
    return "expected a value or a key here; text and keys need double quotes";
}

static void report(Text text, const char *at, const char *cause, const char *file, int32_t line,
                   Diagnostics *out) {
    const char *line_start = text.start;
    for (const char *each = text.start; each < at; each++) {
        if (*each == '\n') {
            line++;
            line_start = each + 1;
        }
    }
    const int32_t column = 1 + utf8_count(line_start, (size_t)(at - line_start));
    diagnostics_add_at(out, file, line, column, "%s", cause);
}

// What cJSON would misread rather than refuse.
static const char *encoding_cause(Text text, const char **at) {
    const size_t size = (size_t)(text.end - text.start);
    *at = text.start;
    if (starts_with(*at, text.end, "\xFF\xFE") || starts_with(*at, text.end, "\xFE\xFF") ||
        (size >= 2 && !text.start[0] != !text.start[1]))
        return "the file is UTF-16; save it as UTF-8";
    if (skip_space(*at, text.end) == text.end)
        return "the file is empty";
    *at += utf8_valid_length(text.start, size);
    if (*at < text.end)
        return "this character is not UTF-8; save the file as UTF-8";
    if ((*at = memchr(text.start, '\0', size)))
        return "a NUL byte; this is not a text file";
    for (*at = text.start; (*at = memchr(*at, '\\', (size_t)(text.end - *at))); *at += 2) {
        if (starts_with(*at, text.end, "\\u0000"))
            return "text cannot hold \\u0000";
        if (text.end - *at < 2)
            break;
    }
    return NULL;
}

cJSON *json_parse(const char *text, size_t size, const char *file, int32_t first_line,
                  Diagnostics *out) {
    const Text whole = {text + utf8_mark_length(text, size), text + size};
    const char *at = NULL;
    const char *cause = encoding_cause(whole, &at);
    if (!cause) {
        cJSON *document =
            cJSON_ParseWithLengthOpts(whole.start, (size_t)(whole.end - whole.start), &at, false);
        if (document && (at = skip_space(at, whole.end)) == whole.end)
            return document;
        if (document) {
            cause = *at == '/' || *at == '#' ? syntax_cause(whole, &at)
                                             : "trailing text after the end of the JSON";
        } else {
            at = fault_position(whole, at);
            cause = syntax_cause(whole, &at);
        }
        cJSON_Delete(document);
    }
    report(whole, at, cause, file, first_line, out);
    return NULL;
}

const char *json_type_name(const cJSON *value) {
    return cJSON_IsNumber(value)   ? "a number"
           : cJSON_IsString(value) ? "text"
           : cJSON_IsArray(value)  ? "a list"
           : cJSON_IsObject(value) ? "an object"
           : cJSON_IsBool(value)   ? "true or false"
                                   : "null";
}

bool json_read_int(const cJSON *value, int32_t min, int32_t max, int32_t *result, const char *file,
                   const JsonPath *path, Diagnostics *out) {
    if (!cJSON_IsNumber(value)) {
        diagnostics_add(out, SEVERITY_ERROR, file, path, "expected a whole number, not %s",
                        json_type_name(value));
        return false;
    }
    const double number = value->valuedouble;
    if (number != floor(number)) {
        diagnostics_add(out, SEVERITY_ERROR, file, path,
                        "%.15g is a fraction; expected a whole number", number);
        return false;
    }
    if (number < min || number > max) {
        diagnostics_add(out, SEVERITY_ERROR, file, path, "%.15g is out of range (%d to %d)", number,
                        min, max);
        return false;
    }
    *result = (int32_t)number;
    return true;
}
