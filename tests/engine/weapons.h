// Weapons for tests, written in the test itself with ' for ".
#pragma once

#include "engine/content/content.h"
#include "tests/engine/testing.h"

// The text with each ' turned into ", for free().
char *json_from_quotes(const char *text);

// A file of the project, such as "tests/examples/combos/blade.json", for free().
char *project_file_read(const char *path);

// NULL if it does not load.
DataFile *weapon_try(const char *name, const char *text, Diagnostics *out);

// Names and texts in turn, ending with NULL; the name "fighter" is the fighter file. A text that
// ends in ".json" is the path of a file of the project. Fails the test unless all load.
Content *content_from(const char *const *names_and_texts);
#define CONTENT(...) content_from((const char *const[]){__VA_ARGS__, NULL})

// Two weapons that use every mechanic between them, for tests of properties.
Content *content_with_everything(void);

// All problems, one a line, until the next call.
const char *problems_text(const Diagnostics *problems);
