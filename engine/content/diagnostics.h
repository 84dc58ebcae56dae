// Problems found in users' files, kept as data so that a terminal, a banner and the editor's
// problem list can each show them.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "engine/content/text.h"

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING } Severity;

enum { DIAGNOSTIC_TEXT_SIZE = 1024, MAX_DIAGNOSTICS_A_FILE = 500 };

typedef struct {
    Severity severity;
    int32_t line, column; // from 1; 0 where there is none
    char *file;
    char *path; // "states.cut.hits[0].at", or empty
    char *message;
} Diagnostic;

// Starts as {0}. Every function here takes NULL for "nobody is listening".
typedef struct {
    Diagnostic *items;
    int32_t count, errors, warnings;
} Diagnostics;

// A place in a JSON document, as a chain of links on the stack; NULL is the top.
typedef struct JsonPath {
    const struct JsonPath *parent;
    const char *key; // NULL for an array's item
    int32_t index;
} JsonPath;

enum { JSON_PATH_SIZE = 400 };

// As in Diagnostic.path.
void json_path_format(const JsonPath *path, char text[JSON_PATH_SIZE]);

PRINTF_LIKE(5, 6)
void diagnostics_add(Diagnostics *out, Severity severity, const char *file, const JsonPath *path,
                     const char *format, ...);

PRINTF_LIKE(5, 0)
void diagnostics_add_list(Diagnostics *out, Severity severity, const char *file,
                          const JsonPath *path, const char *format, va_list arguments);

// An error at a place in the text.
PRINTF_LIKE(5, 6)
void diagnostics_add_at(Diagnostics *out, const char *file, int32_t line, int32_t column,
                        const char *format, ...);

void diagnostics_append(Diagnostics *out, const Diagnostics *more);
void diagnostics_clear(Diagnostics *diagnostics);

// "FILE:LINE:COL: error: ..." or "FILE: PATH: warning: ...": one line, without control characters.
void diagnostic_format(const Diagnostic *diagnostic, char text[DIAGNOSTIC_TEXT_SIZE]);

// The first error, or NULL.
const Diagnostic *diagnostics_first_error(const Diagnostics *diagnostics);
