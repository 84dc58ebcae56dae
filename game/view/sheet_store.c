#include "game/view/sheet_store.h"

#include <stdlib.h>
#include <string.h>

#include "engine/content/ds.h"
#include "game/platform/watcher.h"
#include "game/platform/worker.h"

typedef struct {
    Path path, image;
    StoredSheet stored;
    Diagnostics problems;
    bool stale;
    uint32_t seen_at; // the update after which it was last looked at; 0 for never
} Entry;

typedef struct {
    char *key;
    Watcher *value;
} WatchedFolder;

struct SheetStore {
    Entry *entries;
    WatchedFolder *folders;
    // One thread, as a sheet takes twice its decoded size while it is read.
    Worker *worker;
    SheetId reading;
    uint32_t updates, versions;
};

static void free_stored(StoredSheet *stored) {
    for (int32_t i = 0; stored->pixels && i < stored->sheet->cel_count; i++)
        free(stored->pixels[i].runs);
    free(stored->pixels);
    sheet_free(stored->sheet);
    *stored = (StoredSheet){0};
}

static void discard_reading(void *data) {
    Entry *reading = data;
    free_stored(&reading->stored);
    diagnostics_clear(&reading->problems);
    free(reading);
}

static void read_entry(void *data, Worker *worker) {
    (void)worker;
    Entry *entry = data;
    // A sheet that is not there is the fault of the weapon that names it, and is reported there.
    if (!files_exists(asset_find(entry->path.text).text))
        return;
    Sheet *sheet = asset_read_sheet(entry->path.text, &entry->problems);
    if (!sheet)
        return;
    entry->stored.sheet = sheet;
    entry->image = asset_sheet_image(entry->path.text, sheet);
    Picture picture = asset_read_sheet_image(entry->path.text, sheet, &entry->problems);
    if (!picture.rgba)
        return;
    entry->stored.pixels = memory_alloc((size_t)sheet->cel_count * sizeof(CelPixels));
    for (int32_t i = 0; i < sheet->cel_count; i++)
        if (sheet->cels[i].same_as == i)
            entry->stored.pixels[i] = cel_pixels_pack(&picture, &sheet->cels[i]);
    picture_free(&picture);
}

SheetStore *sheet_store_open(void) {
    SheetStore *store = memory_alloc(sizeof *store);
    store->worker = worker_open();
    store->updates = 1;
    sh_new_strdup(store->folders);
    return store;
}

void sheet_store_close(SheetStore *store) {
    worker_close(store->worker);
    for (size_t i = 0; i < arrlenu(store->entries); i++) {
        free_stored(&store->entries[i].stored);
        diagnostics_clear(&store->entries[i].problems);
    }
    for (size_t i = 0; i < shlenu(store->folders); i++)
        watcher_close(store->folders[i].value);
    arrfree(store->entries);
    shfree(store->folders);
    free(store);
}

static void watch_folder_of(SheetStore *store, const char *path) {
    Path folder = path_folder(path);
    if (*path && shgeti(store->folders, folder.text) < 0) {
        Watcher *watcher = watcher_open(folder.text);
        shput(store->folders, folder.text, watcher);
    }
}

static void start_next(SheetStore *store) {
    Entry *next = NULL;
    for (size_t i = 0; i < arrlenu(store->entries); i++)
        if (store->entries[i].stale && (!next || store->entries[i].seen_at > next->seen_at))
            next = &store->entries[i];
    if (!next || store->reading || !store->worker)
        return;
    next->stale = false;
    store->reading = (SheetId)(next - store->entries) + 1;
    Entry *reading = memory_alloc(sizeof *reading);
    reading->path = next->path;
    worker_submit(store->worker, (WorkerJob){read_entry, discard_reading, reading});
}

SheetId sheet_store_want(SheetStore *store, const char *path) {
    if (!*path)
        return 0;
    for (size_t i = 0; i < arrlenu(store->entries); i++)
        if (strcmp(store->entries[i].path.text, path) == 0)
            return (SheetId)i + 1;
    watch_folder_of(store, path);
    arrput(store->entries,
           ((Entry){.path = path_from(path), .stored.pending = true, .stale = true}));
    start_next(store);
    return (SheetId)arrlen(store->entries);
}

StoredSheet sheet_store_get(SheetStore *store, SheetId id) {
    if (!id)
        return (StoredSheet){0};
    store->entries[id - 1].seen_at = store->updates;
    return store->entries[id - 1].stored;
}

static void take_reading(SheetStore *store, Entry *reading) {
    Entry *entry = &store->entries[store->reading - 1];
    store->reading = 0;
    entry->stored.pending = false;
    entry->image = reading->image;
    watch_folder_of(store, entry->image.text);
    diagnostics_clear(&entry->problems);
    if (reading->stored.pixels) {
        StoredSheet old = entry->stored;
        entry->stored = reading->stored;
        entry->stored.version = ++store->versions;
        reading->stored = old;
    } else if (!entry->stale) { // else it was caught between two writes
        diagnostics_append(&entry->problems, &reading->problems);
    }
    discard_reading(reading);
}

static void note_change(SheetStore *store, const char *name) {
    for (size_t i = 0; i < arrlenu(store->entries); i++) {
        Entry *entry = &store->entries[i];
        entry->stale |= name_equal(name, path_name(entry->path.text)) ||
                        name_equal(name, path_name(entry->image.text)) ||
                        (entry->problems.errors && path_has_extension(name, ".png"));
    }
}

static bool update(SheetStore *store, void *(*collect)(Worker *)) {
    for (size_t i = 0; i < shlenu(store->folders); i++) {
        const char *const *names = NULL;
        for (size_t left = watcher_poll(store->folders[i].value, &names); left > 0; left--)
            note_change(store, names[left - 1]);
    }
    Entry *reading = store->reading ? collect(store->worker) : NULL;
    bool ended = reading != NULL;
    if (ended)
        take_reading(store, reading);
    start_next(store);
    store->updates++;
    return ended;
}

bool sheet_store_update(SheetStore *store) {
    return update(store, worker_collect);
}

void sheet_store_wait(SheetStore *store) {
    do
        update(store, worker_wait);
    while (store->reading);
}

void sheet_store_problems(const SheetStore *store, Diagnostics *out) {
    for (size_t i = 0; i < arrlenu(store->entries); i++)
        diagnostics_append(out, &store->entries[i].problems);
}
