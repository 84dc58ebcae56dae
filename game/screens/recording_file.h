// Recordings on disk.
#pragma once

#include "engine/recording/recorder.h"
#include "game/platform/files.h"
#include "game/screens/library.h"

#define RECORDING_EXTENSION ".rekka"

// Reads a recording. A script with no data of its own plays on `folders`, all of whose files must
// load; with `other_weapons`, so does any. Free the recording whatever this returns.
bool recording_file_read(Recording *recording, const char *path, const DataFolders *folders,
                         bool other_weapons, Diagnostics *out);

// Reads a recording for its buttons alone, and so needs no weapons.
bool recording_file_read_buttons(Recording *recording, const char *path, Diagnostics *out);

// A file that follows a timeline.
typedef struct RecordingFile RecordingFile;

// NULL if the file cannot be made, or is there already: a recording is never overwritten.
RecordingFile *recording_file_create(const char *path, Timeline *timeline,
                                     const Role roles[PLAYERS], const char *note, FileError *error);

// Call as ticks become final, with the first that is not. It writes and flushes once a second.
// Returns false once, when a write fails; the file then keeps what it has and grows no more.
bool recording_file_follow(RecordingFile *file, int32_t tick, FileError *error);

// Writes the rest up to `tick` and the end line, and frees `file`, which may be NULL. False if
// any write has failed.
bool recording_file_close(RecordingFile *file, int32_t tick, FileError *error);

// Writes a whole timeline to a new file.
bool recording_file_save(const char *path, Timeline *timeline, const Role roles[PLAYERS],
                         const char *note, FileError *error);
