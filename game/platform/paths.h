// Where things are, and paths as values: `files_exists(path_join(folder, name).text)` is fine, as
// a returned Path lives to the end of the expression. Keep the Path, never a pointer to its text.
#pragma once

#include <stdbool.h>

enum { PATH_SIZE = 4096 };

// A path that would not fit is empty, which names no file, instead of cut short.
typedef struct {
    char text[PATH_SIZE];
} Path;

Path path_from(const char *text);

// "folder/name", or `name` alone if it is absolute.
Path path_join(const char *folder, const char *name);

// All but the last part: "." for a bare name.
Path path_folder(const char *path);

// The last part, inside `path`.
const char *path_name(const char *path);

// Whether the path ends with `extension` (".json"), in any letter case.
bool path_has_extension(const char *path, const char *extension);

// Unchanged if it does not end with `extension`.
Path path_without_extension(const char *path, const char *extension);

// Absolute, with links followed; unchanged if there is no such file.
Path path_resolve(const char *path);

// The user's own folders, which may not exist yet: $XDG_CONFIG_HOME/rekka and $XDG_DATA_HOME/rekka,
// by default under ~/.config and ~/.local/share. With no HOME either, they are empty.
#define PATHS_NO_HOME "HOME is not set"
Path paths_settings(void);
Path paths_user_data(void);

// The folder that holds the shipped combos/, assets/ and fonts/: ../share/rekka from an installed
// program, share/rekka beside one in a build tree.
Path paths_shipped(void);
