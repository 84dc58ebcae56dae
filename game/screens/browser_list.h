// The recordings in the user's data folder, for the browser. Listing opens none of them.
#pragma once

#include "engine/recording/summary.h"
#include "game/platform/files.h"
#include "game/platform/paths.h"

typedef struct {
    char *path;
    int64_t modified_ns;
    bool kept;
    bool summarized, readable;
    RecordingSummary summary;
} BrowserEntry;

// An stb_ds array: the kept recordings, then the automatic ones, each newest first.
BrowserEntry *browser_list(void);
void browser_list_free(BrowserEntry *entries);

// Fills in `readable` and `summary`, once, from the two ends of the file.
void browser_summarize(BrowserEntry *entry);

// The file's name without its extension, fit to show.
Path browser_title(const BrowserEntry *entry);

// Moves it among the kept recordings under that title. It never replaces a file.
bool browser_keep(BrowserEntry *entry, const char *title, FileError *error);
