// The weapon files and fighter file on disk, as content that follows their saves. A file that fails
// to load keeps its last good version, and the last weapon stays when its file goes.
#pragma once

#include "engine/content/content.h"
#include "game/platform/paths.h"

typedef struct {
    Path combos, assets;
    const char *const *only; // the weapons to load, ending with NULL; NULL for all; borrowed
} DataFolders;

typedef struct Library Library;

// Loads everything. With `watch`, library_poll then follows changes.
Library *library_open(const DataFolders *folders, bool watch);
void library_close(Library *library); // takes NULL

const DataFolders *library_folders(const Library *library);

// Borrowed until the library next changes; NULL if no weapon has ever loaded. The pointer changes
// whenever the data does, so a screen reloads when it differs from its timeline's.
Content *library_content(const Library *library);

// Call once a tick. Returns whether the content or the problems changed.
bool library_poll(Library *library);

// The errors and warnings of the files as they now are on disk.
const Diagnostics *library_problems(const Library *library);

// Plays `weapon` in place of its file (which need not exist), until called for that name with NULL.
// It is how unsaved edits reach the fight. False if there is no room for another weapon.
bool library_preview(Library *library, const char *name, DataFile *weapon);

// Plays other folders from now on.
void library_move(Library *library, const DataFolders *folders);

// Whether a name in a folder is a weapon's, and not an editor's hidden or temporary file.
bool library_is_weapon_file(const char *name);

// Reads and loads one file. NULL after an error.
DataFile *library_load_weapon(const char *path, Diagnostics *out);
DataFile *library_load_fighter(const char *path, Diagnostics *out);

#define FIGHTER_FILE "fighter.json"
