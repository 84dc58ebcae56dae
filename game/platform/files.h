// Whole files and folders. Paths are UTF-8. A call that can fail returns false and, if `error` is
// not NULL, says why in words that follow a file's name: "sword.json: No space left on device".
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "engine/content/diagnostics.h"

typedef enum { FILE_FAILED, FILE_ABSENT, FILE_EXISTS, FILE_TOO_LARGE } FileErrorKind;

typedef struct {
    FileErrorKind kind;
    char text[160];
} FileError;

typedef struct {
    char *bytes; // followed by a zero that `size` leaves out; release with free()
    size_t size;
} FileData;

typedef struct {
    char **names; // an stb_ds array, in strcmp order
    size_t count;
} FileList;

// Fills in `error`, for a refusal of the caller's own. Returns false.
bool files_fail(FileError *error, FileErrorKind kind, const char *text);

// Reads a regular file of at most `max_size` bytes. A folder, pipe or device is refused at once.
bool files_read(const char *path, size_t max_size, FileData *data, FileError *error);

// The same, with a failure added to `out` as an error in that file.
bool files_read_reporting(const char *path, size_t max_size, FileData *data, Diagnostics *out);

// Reads up to `size` bytes from one end of a file of any length.
bool files_read_head(const char *path, size_t size, FileData *data, FileError *error);
bool files_read_tail(const char *path, size_t size, FileData *data, FileError *error);

// Replaces the file in one step: on failure the old one is untouched. A symbolic link is written
// through, permissions are kept, and a read-only file is refused.
bool files_write(const char *path, const void *bytes, size_t size, FileError *error);

// Opens a new file for writing; NULL with FILE_EXISTS if the name is taken.
FILE *files_create(const char *path, FileError *error);

// Copies a file to a name that must be free (else FILE_EXISTS).
bool files_copy(const char *from, const char *to, FileError *error);

bool files_rename(const char *from, const char *to, FileError *error);

// Removes a file, a link or an empty folder.
bool files_remove(const char *path, FileError *error);

// Makes a folder and any that are missing above it.
bool files_make_folders(const char *path, FileError *error);

// Every name in a folder but "." and "..". On failure the list is empty.
bool files_list(const char *folder, FileList *list, FileError *error);
void files_list_free(FileList *list);

bool files_exists(const char *path);
bool files_is_folder(const char *path);

// Whether files_write could replace or create `path`, or a file could be made in that folder.
// What is marked read-only counts as such for root too.
bool files_is_writable(const char *path);

// Nanoseconds since 1970, or 0 for a file that is not there.
int64_t files_modified_ns(const char *path);

// From now on a write past `ulimit -f` fails as on a full disk, instead of ending the process with
// half a file written.
void files_survive_size_limit(void);
