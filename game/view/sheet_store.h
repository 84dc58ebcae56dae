// Sheets and their pixels, read on another thread and again whenever their files change. A sheet
// that fails keeps its last good version.
#pragma once

#include "game/view/cel_pixels.h"

typedef struct SheetStore SheetStore;

// Stays valid as long as its store. Zero is no sheet.
typedef int32_t SheetId;

typedef struct {
    Sheet *sheet;      // NULL until it has been read, or if it cannot be
    CelPixels *pixels; // for each cel that is its own `same_as`
    uint32_t version;  // differs between all sheets, and between readings of one
    bool pending;      // its first reading has yet to end
} StoredSheet;

SheetStore *sheet_store_open(void);
void sheet_store_close(SheetStore *store);

// Has the sheet read in its turn. An empty path is no sheet.
SheetId sheet_store_want(SheetStore *store, const char *path);

// Also moves the sheet ahead of those that nobody is looking at. Valid until the next update.
StoredSheet sheet_store_get(SheetStore *store, SheetId id);

// Takes in what has been read and starts on the next. Returns whether a reading ended.
bool sheet_store_update(SheetStore *store);

// Updates until nothing is left to read.
void sheet_store_wait(SheetStore *store);

// Adds the errors of the sheets that are there but cannot be read.
void sheet_store_problems(const SheetStore *store, Diagnostics *out);
