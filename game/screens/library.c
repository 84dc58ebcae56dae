#include "game/screens/library.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "engine/content/ds.h"
#include "engine/content/names.h"
#include "game/platform/files.h"
#include "game/platform/watcher.h"

#define WEAPON_EXTENSION ".json"

typedef struct {
    char *file_name;
    DataFile *good; // the last version that loaded, else NULL
    Diagnostics problems;
    bool gone;
} Entry;

struct Library {
    DataFolders folders;
    bool watch;
    Watcher *combos_watcher, *assets_watcher;
    Entry *weapons;
    Entry fighter;
    DataFile **previews;
    Content *content;
    Diagnostics problems, watch_problems;
};

bool library_is_weapon_file(const char *name) {
    return name[0] != '.' && path_has_extension(name, WEAPON_EXTENSION);
}

static Path stem_of(const char *path) {
    return path_without_extension(path_name(path), WEAPON_EXTENSION);
}

static DataFile *load(const char *path, DataFile *(*loader)(const Source *, Diagnostics *),
                      Diagnostics *out) {
    FileData data;
    if (!files_read_reporting(path, MAX_DATA_FILE_BYTES, &data, out))
        return NULL;
    const Path stem = stem_of(path);
    DataFile *file = loader(&(Source){stem.text, path, data.bytes, data.size, true}, out);
    free(data.bytes);
    return file;
}

DataFile *library_load_weapon(const char *path, Diagnostics *out) {
    return load(path, data_file_load_weapon, out);
}

DataFile *library_load_fighter(const char *path, Diagnostics *out) {
    return load(path, data_file_load_fighter, out);
}

static void entry_take(Entry *entry, DataFile *loaded) {
    if (!loaded || (entry->good && data_file_same(entry->good, loaded) &&
                    strcmp(entry->good->source.path, loaded->source.path) == 0)) {
        data_file_release(loaded);
        return;
    }
    data_file_release(entry->good);
    entry->good = loaded;
}

static void entry_free(Entry *entry) {
    free(entry->file_name);
    data_file_release(entry->good);
    diagnostics_clear(&entry->problems);
}

// Without a file, the fighter has the numbers that an empty one gives.
static void read_fighter(Library *library) {
    const Path path = path_join(library->folders.assets.text, FIGHTER_FILE);
    Entry *entry = &library->fighter;
    diagnostics_clear(&entry->problems);
    entry->gone = !files_exists(path.text);
    if (!entry->gone)
        entry_take(entry, library_load_fighter(path.text, &entry->problems));
    if (entry->gone || !entry->good)
        entry_take(entry, data_file_default_fighter());
}

static void read_weapon(Library *library, const char *file_name) {
    const char *const *only = library->folders.only;
    if (!library_is_weapon_file(file_name) ||
        (only && name_find(only, stem_of(file_name).text) < 0))
        return;
    ptrdiff_t at = 0;
    while (at < arrlen(library->weapons) && strcmp(library->weapons[at].file_name, file_name) != 0)
        at++;
    if (at == arrlen(library->weapons))
        arrput(library->weapons, (Entry){.file_name = memory_text(file_name)});
    Entry *entry = &library->weapons[at];
    const Path path = path_join(library->folders.combos.text, file_name);
    diagnostics_clear(&entry->problems);
    entry->gone = !files_exists(path.text);
    if (!entry->gone)
        entry_take(entry, library_load_weapon(path.text, &entry->problems));
}

typedef struct {
    DataFile *files[MAX_WEAPONS];
    int32_t count;
} Wheel;

static int32_t wheel_find(const Wheel *wheel, const char *name) {
    int32_t at = 0;
    while (at < wheel->count && !name_equal(wheel->files[at]->source.name, name))
        at++;
    return at;
}

static void wheel_add_file(Wheel *wheel, DataFile *file, Diagnostics *problems) {
    const int32_t at = wheel_find(wheel, file->source.name);
    if (at < wheel->count)
        diagnostics_add(problems, SEVERITY_ERROR, file->source.path, NULL,
                        "names ignore letter case, so this is the same weapon as %s",
                        wheel->files[at]->source.path);
    else if (at == MAX_WEAPONS)
        diagnostics_add(problems, SEVERITY_ERROR, file->source.path, NULL,
                        "too many weapons: the limit is %d", MAX_WEAPONS);
    else
        wheel->files[wheel->count++] = file;
}

static bool content_holds(const Content *content, const DataFile *fighter, const Wheel *wheel) {
    bool same = content && content->fighter == fighter && content->weapon_count == wheel->count;
    for (int32_t i = 0; same && i < wheel->count; i++) {
        const int at = content_find_weapon(content, wheel->files[i]->source.name);
        same = at >= 0 && content->weapons[at] == wheel->files[i];
    }
    return same;
}

static void report_missing(Library *library, const Wheel *wheel) {
    const char *folder = library->folders.combos.text;
    for (const char *const *name = library->folders.only; name && *name; name++) {
        bool present = wheel_find(wheel, *name) < wheel->count;
        for (ptrdiff_t i = 0; i < arrlen(library->weapons); i++)
            present |= name_equal(stem_of(library->weapons[i].file_name).text, *name);
        if (!present)
            diagnostics_add(&library->problems, SEVERITY_ERROR, folder, NULL,
                            "there is no weapon named \"%.120s\"", *name);
    }
    if (wheel->count == 0 && library->problems.errors == 0)
        diagnostics_add(&library->problems, SEVERITY_ERROR, folder, NULL, "%s%s",
                        files_is_folder(folder)
                            ? "there is no weapon file (NAME.json) in this folder"
                            : "there is no such folder",
                        library->content ? "; the last weapon stays in play" : "");
}

static Wheel gather(Library *library) {
    Wheel wheel = {0};
    diagnostics_clear(&library->problems);
    diagnostics_append(&library->problems, &library->watch_problems);
    diagnostics_append(&library->problems, &library->fighter.problems);
    for (ptrdiff_t i = 0; i < arrlen(library->weapons); i++) {
        Entry *entry = &library->weapons[i];
        if (entry->gone) {
            entry_free(entry);
            arrdel(library->weapons, (size_t)i);
            i--;
            continue;
        }
        diagnostics_append(&library->problems, &entry->problems);
        if (entry->good)
            wheel_add_file(&wheel, entry->good, &library->problems);
    }
    for (ptrdiff_t i = 0; i < arrlen(library->previews); i++) {
        const int32_t at = wheel_find(&wheel, library->previews[i]->source.name);
        if (at < MAX_WEAPONS)
            wheel.files[at] = library->previews[i];
        wheel.count += at == wheel.count && at < MAX_WEAPONS;
    }
    report_missing(library, &wheel);
    return wheel;
}

static void rebuild(Library *library) {
    Wheel wheel = gather(library);
    Content *before = library->content;
    if (wheel.count == 0 && !before)
        return;
    if (wheel.count == 0) {
        wheel.count = before->weapon_count;
        memcpy(wheel.files, before->weapons, sizeof wheel.files);
    }
    if (content_holds(before, library->fighter.good, &wheel))
        return;
    library->content = content_create(library->fighter.good, wheel.files, wheel.count);
    content_release(before);
}

static Watcher *watch_folder(Library *library, const char *folder) {
    Watcher *watcher = library->watch ? watcher_open(folder) : NULL;
    if (library->watch && !watcher)
        diagnostics_add(&library->watch_problems, SEVERITY_ERROR, folder, NULL,
                        "saves will not reload, as the folder cannot be watched: %s",
                        strerror(errno));
    return watcher;
}

static void forget_folders(Library *library) {
    watcher_close(library->combos_watcher);
    watcher_close(library->assets_watcher);
    diagnostics_clear(&library->watch_problems);
    for (ptrdiff_t i = 0; i < arrlen(library->weapons); i++)
        entry_free(&library->weapons[i]);
    arrfree(library->weapons);
}

void library_move(Library *library, const DataFolders *folders) {
    forget_folders(library);
    library->folders = *folders;
    library->combos_watcher = watch_folder(library, folders->combos.text);
    library->assets_watcher = watch_folder(library, folders->assets.text);
    read_fighter(library);
    FileList list;
    FileError error;
    if (!files_list(folders->combos.text, &list, &error) && error.kind != FILE_ABSENT)
        diagnostics_add(&library->watch_problems, SEVERITY_ERROR, folders->combos.text, NULL, "%s",
                        error.text);
    // One more than fit is enough to say so.
    for (size_t i = 0; i < list.count && arrlen(library->weapons) <= MAX_WEAPONS; i++)
        read_weapon(library, list.names[i]);
    files_list_free(&list);
    rebuild(library);
}

Library *library_open(const DataFolders *folders, bool watch) {
    Library *library = memory_alloc(sizeof *library);
    library->watch = watch;
    library_move(library, folders);
    return library;
}

void library_close(Library *library) {
    if (!library)
        return;
    forget_folders(library);
    entry_free(&library->fighter);
    for (ptrdiff_t i = 0; i < arrlen(library->previews); i++)
        data_file_release(library->previews[i]);
    arrfree(library->previews);
    content_release(library->content);
    diagnostics_clear(&library->problems);
    free(library);
}

const DataFolders *library_folders(const Library *library) {
    return &library->folders;
}

Content *library_content(const Library *library) {
    return library->content;
}

const Diagnostics *library_problems(const Library *library) {
    return &library->problems;
}

bool library_poll(Library *library) {
    const char *const *names = NULL;
    bool changed = false;
    size_t count = watcher_poll(library->combos_watcher, &names);
    for (size_t i = 0; i < count; i++) {
        read_weapon(library, names[i]);
        changed |= library_is_weapon_file(names[i]);
    }
    count = watcher_poll(library->assets_watcher, &names);
    for (size_t i = 0; i < count; i++) {
        if (strcmp(names[i], FIGHTER_FILE) == 0) {
            read_fighter(library);
            changed = true;
        }
    }
    if (changed)
        rebuild(library);
    return changed;
}

bool library_preview(Library *library, const char *name, DataFile *weapon) {
    if (weapon)
        data_file_retain(weapon);
    for (ptrdiff_t i = arrlen(library->previews) - 1; i >= 0; i--) {
        if (name_equal(library->previews[i]->source.name, name)) {
            data_file_release(library->previews[i]);
            arrdel(library->previews, (size_t)i);
        }
    }
    if (weapon)
        arrput(library->previews, weapon);
    rebuild(library);
    return !weapon || content_find_weapon(library->content, weapon->source.name) >= 0;
}
