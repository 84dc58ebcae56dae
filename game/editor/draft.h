// One weapon file while it is edited: its document, what the validator says of it, and how it
// stands to the disk. Nothing here loses text: the side that gives way in a conflict is copied
// aside first, and unsaved edits are also kept in the user's data folder until they are saved or
// discarded.
#pragma once

#include "engine/content/content.h"
#include "engine/content/document.h"
#include "game/editor/edits.h"
#include "game/platform/files.h"
#include "game/platform/paths.h"
#include "game/platform/worker.h"

typedef struct {
    Name name;
    Path path;
    Document *document;     // NULL until the file has been JSON
    DataFile *good;         // the last version without errors, else NULL
    Diagnostics problems;   // of the document as it is now
    Diagnostics unreadable; // why the file on disk is not JSON
    char *saved;            // the file as last read or written, laid out; NULL if there is none
    char *rival;            // what it has become since, while there are unsaved edits
    char *recovered;        // unsaved edits that an earlier run left
    Worker *keeper;         // writes the copy for recovery
    bool keeping_has_failed;
} Draft;

// The weapon that a file is: its name without folder and extension.
Name draft_name_of(const char *path);

// With `text`, a new weapon whose file does not exist yet.
void draft_open(Draft *draft, const char *path, const char *text);

// Unsaved edits stay recoverable.
void draft_close(Draft *draft);

bool draft_is_dirty(const Draft *draft);

// Validates the document after it has changed.
void draft_check(Draft *draft);

// Brings the copy for recovery up to date, in the background.
void draft_keep(Draft *draft);

// True once, the first time that such a copy could not be written.
bool draft_keeping_failed(Draft *draft, FileError *error);

typedef enum { DISK_SAME, DISK_RELOADED, DISK_CONFLICT, DISK_UNREADABLE, DISK_GONE } DiskChange;

// Reads the file again. Without unsaved edits it replaces the document, as a step that can be
// undone.
DiskChange draft_follow_disk(Draft *draft);

// Call draft_follow_disk first. It refuses a file that is not JSON or is in conflict.
bool draft_save(Draft *draft, FileError *error);

// Answers `rival` or, if there is none, `recovered`: whether the document should become that text.
// The other is copied to `aside`. False, with nothing changed, if that copy cannot be made.
bool draft_choose(Draft *draft, bool take_it, Path *aside, FileError *error);

// Goes back to what is saved, and forgets the copy for recovery.
void draft_discard(Draft *draft);

// The file's name from now on, as the user's weapons move to another folder.
void draft_move(Draft *draft, const char *path);

// The names of the files in `combos` that have edits to recover, whether or not they exist.
FileList draft_list_recoverable(const char *combos);
