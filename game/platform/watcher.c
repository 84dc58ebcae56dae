#include "game/platform/watcher.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/content/ds.h"
#include "engine/content/memory.h"
#include "game/platform/files.h"
#include "game/platform/paths.h"

enum {
    GONE_EVENTS = IN_DELETE | IN_MOVED_FROM,
    WATCHED_EVENTS = IN_CREATE | IN_MODIFY | IN_CLOSE_WRITE | IN_MOVED_TO | GONE_EVENTS |
                     IN_EXCL_UNLINK | IN_ONLYDIR,
    NO_WATCH = -1,
};

typedef enum { ENTRY_QUIET, ENTRY_WRITING, ENTRY_SETTLING, ENTRY_READY } EntryState;

typedef struct {
    char *name;
    EntryState state;
    bool gone;
    int target_watch; // for a link: the watch on its target's folder
    char *target_name;
} Entry;

struct Watcher {
    Path folder;
    int inotify;
    int watch;
    dev_t device;
    ino_t inode;
    bool lost_track;
    Entry *entries;
    const char **changed;
};

static Entry *entry_named(Watcher *watcher, const char *name) {
    for (size_t i = 0; i < arrlenu(watcher->entries); i++) {
        if (strcmp(watcher->entries[i].name, name) == 0) {
            return &watcher->entries[i];
        }
    }
    const Entry entry = {.name = memory_text(name), .target_watch = NO_WATCH};
    arrput(watcher->entries, entry);
    return &arrlast(watcher->entries);
}

static void follow_link(Watcher *watcher, Entry *entry) {
    const Path path = path_join(watcher->folder.text, entry->name);
    free(entry->target_name);
    entry->target_name = NULL;
    entry->target_watch = NO_WATCH;
    Path link = {{0}};
    if (readlink(path.text, link.text, sizeof link.text - 1) > 0) {
        const Path target = path_resolve(path_join(watcher->folder.text, link.text).text);
        entry->target_name = memory_text(path_name(target.text));
        entry->target_watch =
            inotify_add_watch(watcher->inotify, path_folder(target.text).text, WATCHED_EVENTS);
    }
}

// Starts afresh on whatever the path now names, and gives each name, old or new, `state`.
static void attach(Watcher *watcher, const struct stat *folder, EntryState state) {
    if (watcher->watch != NO_WATCH) {
        inotify_rm_watch(watcher->inotify, watcher->watch);
    }
    watcher->watch = inotify_add_watch(watcher->inotify, watcher->folder.text, WATCHED_EVENTS);
    watcher->device = folder->st_dev;
    watcher->inode = folder->st_ino;
    watcher->lost_track = false;
    for (size_t i = 0; i < arrlenu(watcher->entries); i++) {
        watcher->entries[i].state = state;
        watcher->entries[i].gone = true;
    }
    FileList list;
    files_list(watcher->folder.text, &list, NULL);
    for (size_t i = 0; i < list.count; i++) {
        Entry *entry = entry_named(watcher, list.names[i]);
        entry->state = state;
        entry->gone = false;
        follow_link(watcher, entry);
    }
    files_list_free(&list);
}

// No event tells that a parent was renamed or a link to the folder repointed, so ask each time.
static void check_folder(Watcher *watcher, EntryState state) {
    struct stat folder;
    if (stat(watcher->folder.text, &folder) != 0) {
        memset(&folder, 0, sizeof folder);
    }
    if (watcher->lost_track || folder.st_dev != watcher->device ||
        folder.st_ino != watcher->inode) {
        attach(watcher, &folder, state);
    }
}

Watcher *watcher_open(const char *folder) {
    const int inotify = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    if (inotify < 0) {
        return NULL;
    }
    Watcher *watcher = memory_alloc(sizeof *watcher);
    *watcher = (Watcher){.folder = path_from(folder), .inotify = inotify, .watch = NO_WATCH};
    check_folder(watcher, ENTRY_QUIET);
    return watcher;
}

static void entry_free(Entry *entry) {
    free(entry->name);
    free(entry->target_name);
}

void watcher_close(Watcher *watcher) {
    if (!watcher) {
        return;
    }
    for (size_t i = 0; i < arrlenu(watcher->entries); i++) {
        entry_free(&watcher->entries[i]);
    }
    arrfree(watcher->entries);
    arrfree(watcher->changed);
    close(watcher->inotify);
    free(watcher);
}

static EntryState state_after(uint32_t events) {
    if (events & (IN_CREATE | IN_MODIFY)) {
        return ENTRY_WRITING;
    }
    return events & GONE_EVENTS ? ENTRY_SETTLING : ENTRY_READY;
}

// A link or a folder is complete as it appears: no writer will close it.
static bool arrives_whole(const Watcher *watcher, const char *name) {
    struct stat status;
    return lstat(path_join(watcher->folder.text, name).text, &status) == 0 &&
           (!S_ISREG(status.st_mode) || status.st_nlink > 1);
}

static void note_own_event(Watcher *watcher, const struct inotify_event *event) {
    Entry *entry = entry_named(watcher, event->name);
    const bool whole = (event->mask & IN_CREATE) && arrives_whole(watcher, event->name);
    entry->state = whole ? ENTRY_READY : state_after(event->mask);
    entry->gone = (event->mask & GONE_EVENTS) != 0;
    if (event->mask & (IN_CREATE | IN_MOVED_TO | GONE_EVENTS)) {
        follow_link(watcher, entry);
    }
}

static void note_event(Watcher *watcher, const struct inotify_event *event) {
    const bool own = event->wd == watcher->watch;
    if ((event->mask & IN_Q_OVERFLOW) || (own && (event->mask & IN_IGNORED))) {
        watcher->lost_track = true;
    }
    if (event->len == 0) {
        return;
    }
    if (own) {
        note_own_event(watcher, event);
    }
    for (size_t i = 0; i < arrlenu(watcher->entries); i++) {
        Entry *entry = &watcher->entries[i];
        if (entry->target_watch == event->wd && strcmp(entry->target_name, event->name) == 0) {
            entry->state = state_after(event->mask);
        }
    }
}

static void read_events(Watcher *watcher) {
    alignas(struct inotify_event) char buffer[4096];
    for (ssize_t size = 0; (size = read(watcher->inotify, buffer, sizeof buffer)) > 0;) {
        for (const char *at = buffer; at < buffer + size;) {
            const struct inotify_event *event = (const struct inotify_event *)at;
            note_event(watcher, event);
            at += sizeof *event + event->len;
        }
    }
}

static void forget_reported_removals(Watcher *watcher) {
    for (size_t i = arrlenu(watcher->entries); i-- > 0;) {
        Entry *entry = &watcher->entries[i];
        if (entry->gone && entry->state == ENTRY_QUIET) {
            entry_free(entry);
            arrdel(watcher->entries, i);
        }
    }
}

size_t watcher_poll(Watcher *watcher, const char *const **names) {
    *names = NULL;
    if (!watcher) {
        return 0;
    }
    arrfree(watcher->changed);
    forget_reported_removals(watcher);
    read_events(watcher);
    check_folder(watcher, ENTRY_SETTLING);
    for (size_t i = 0; i < arrlenu(watcher->entries); i++) {
        Entry *entry = &watcher->entries[i];
        if (entry->state == ENTRY_READY) {
            entry->state = ENTRY_QUIET;
            arrput(watcher->changed, entry->name);
        } else if (entry->state == ENTRY_SETTLING) {
            entry->state = ENTRY_READY;
        }
    }
    *names = watcher->changed;
    return arrlenu(watcher->changed);
}
