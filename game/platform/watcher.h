// Tells which files of one folder (not its subfolders) have changed. It watches the folder and not
// its files, so saving by rename works like any other save.
//
// A name is reported once its writer has closed it, or it was renamed in or out, or deleted: read
// the file to learn which. A name that goes is held back for one poll, since many editors remove a
// file just before they write it again. The folder may be absent at first, be deleted or be
// replaced: each name that it held or now holds is then reported. A symbolic link is reported when
// its target changes. Editors' temporary files are reported too: filter by name.
#pragma once

#include <stddef.h>

typedef struct Watcher Watcher;

// NULL, with the cause in errno, if the system has no watcher to give. Open it before the first
// reading of the folder, so that no save falls in between.
Watcher *watcher_open(const char *folder);
void watcher_close(Watcher *watcher);

// Call once a tick; never waits. Returns how many names changed, each counted once, and points
// `names` at them until the next poll. A NULL watcher reports nothing.
size_t watcher_poll(Watcher *watcher, const char *const **names);
