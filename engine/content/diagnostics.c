#include "engine/content/diagnostics.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/content/ds.h"
#include "engine/content/memory.h"

enum { MESSAGE_SIZE = 480 };

void json_path_format(const JsonPath *path, char text[JSON_PATH_SIZE]) {
    text[0] = '\0';
    if (!path)
        return;
    json_path_format(path->parent, text);
    if (path->key)
        text_append(text, JSON_PATH_SIZE, "%s%s", text[0] ? "." : "", path->key);
    else
        text_append(text, JSON_PATH_SIZE, "[%d]", path->index);
}

static void keep(Diagnostics *out, Diagnostic diagnostic) {
    diagnostic.file = memory_text(diagnostic.file);
    diagnostic.path = memory_text(diagnostic.path);
    diagnostic.message = memory_text(diagnostic.message);
    arrput(out->items, diagnostic);
    out->count++;
    *(diagnostic.severity == SEVERITY_ERROR ? &out->errors : &out->warnings) += 1;
}

PRINTF_LIKE(5, 0)
static void add(Diagnostics *out, Diagnostic diagnostic, const char *file, const JsonPath *path,
                const char *format, va_list arguments) {
    if (!out)
        return;
    char file_text[DIAGNOSTIC_TEXT_SIZE];
    char path_text[JSON_PATH_SIZE];
    char message[MESSAGE_SIZE];
    snprintf(file_text, sizeof file_text, "%s", file);
    json_path_format(path, path_text);
    vsnprintf(message, sizeof message, format, arguments);
    diagnostic.file = file_text;
    diagnostic.path = path_text;
    diagnostic.message = message;
    keep(out, diagnostic);
}

void diagnostics_add(Diagnostics *out, Severity severity, const char *file, const JsonPath *path,
                     const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    diagnostics_add_list(out, severity, file, path, format, arguments);
    va_end(arguments);
}

void diagnostics_add_list(Diagnostics *out, Severity severity, const char *file,
                          const JsonPath *path, const char *format, va_list arguments) {
    add(out, (Diagnostic){.severity = severity}, file, path, format, arguments);
}

void diagnostics_add_at(Diagnostics *out, const char *file, int32_t line, int32_t column,
                        const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(out, (Diagnostic){.line = line, .column = column}, file, NULL, format, arguments);
    va_end(arguments);
}

void diagnostics_append(Diagnostics *out, const Diagnostics *more) {
    for (int32_t i = 0; out && more && i < more->count; i++)
        keep(out, more->items[i]);
}

void diagnostics_clear(Diagnostics *diagnostics) {
    if (!diagnostics)
        return;
    for (int32_t i = 0; i < diagnostics->count; i++) {
        free(diagnostics->items[i].file);
        free(diagnostics->items[i].path);
        free(diagnostics->items[i].message);
    }
    arrfree(diagnostics->items);
    *diagnostics = (Diagnostics){0};
}

void diagnostic_format(const Diagnostic *diagnostic, char text[DIAGNOSTIC_TEXT_SIZE]) {
    char place[32] = "";
    if (diagnostic->column > 0)
        snprintf(place, sizeof place, ":%d:%d", diagnostic->line, diagnostic->column);
    else if (diagnostic->line > 0)
        snprintf(place, sizeof place, ":%d", diagnostic->line);
    snprintf(text, DIAGNOSTIC_TEXT_SIZE, "%s%s: %s%s%s: %s", diagnostic->file, place,
             diagnostic->path, diagnostic->path[0] ? ": " : "",
             diagnostic->severity == SEVERITY_ERROR ? "error" : "warning", diagnostic->message);
    text_make_printable(text);
}

const Diagnostic *diagnostics_first_error(const Diagnostics *diagnostics) {
    for (int32_t i = 0; diagnostics && i < diagnostics->count; i++)
        if (diagnostics->items[i].severity == SEVERITY_ERROR)
            return &diagnostics->items[i];
    return NULL;
}
