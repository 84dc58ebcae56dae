// A temporary folder, removed at exit. It also holds the home, settings and data folders of the
// test and of every program that it starts, so the user's own are never touched.
#pragma once

#include "game/platform/paths.h"

const char *scratch_folder(void);
Path scratch_path(const char *name);

// Empties it: a cmocka set-up function.
int scratch_reset(void **state);
#define scratch_test(function) cmocka_unit_test_setup(function, scratch_reset)

// Writes in place, as a plain editor does, making the folders on the way.
void scratch_write(const char *name, const char *text);

// The same for JSON that is written with ' for ".
void scratch_write_json(const char *name, const char *quoted);

// The file's text, until the next call. Fails the test if it cannot be read.
const char *scratch_read(const char *name);

// Removes a file or a whole folder.
void scratch_remove(const char *name);
