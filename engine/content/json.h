// JSON as users save it: cJSON, plus a message that names the cause when it is not JSON.
#pragma once

#include <cJSON.h>

#include "engine/content/diagnostics.h"

// Returns the document, for cJSON_Delete, or NULL after one error with its line and column.
// `text` needs no terminator. `first_line` is the number of its first line in the file.
cJSON *json_parse(const char *text, size_t size, const char *file, int32_t first_line,
                  Diagnostics *out);

// Whether the text stops inside a string or with a bracket open.
bool json_is_cut_short(const char *text, size_t size);

// "a number", "a list" and so on, for messages.
const char *json_type_name(const cJSON *value);

// Whether `value` is a whole number (10 or 10.0) in range. If not, reports why.
bool json_read_int(const cJSON *value, int32_t min, int32_t max, int32_t *result, const char *file,
                   const JsonPath *path, Diagnostics *out);
