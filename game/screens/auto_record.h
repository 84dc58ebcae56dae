// The recordings in the user's data folder: recordings/auto/ has every run, of which the oldest are
// pruned, and recordings/ itself those that the user chose to keep, which never are.
#pragma once

#include "game/platform/files.h"
#include "game/platform/paths.h"

enum { AUTO_RECORD_MAX_FILES = 50 };

Path auto_record_kept_folder(void);
Path auto_record_folder(void);

// A name in `folder` that no file has yet, such as "2026-03-09_14-05-59_training.rekka".
Path auto_record_new_path(const char *folder, const char *kind);

// Removes all but the newest `keep` files that have such a name. A renamed one stays.
void auto_record_prune(const char *folder, size_t keep);
