#include "game/editor/draft.h"

#include <stdlib.h>
#include <string.h>

#define EXTENSION ".json"

typedef struct {
    Path path;
    char *text; // NULL removes the copy
    FileError error;
} Keeping;

static Path recovery_folder(const char *combos) {
    char name[32];
    snprintf(name, sizeof name, "unsaved/%08x", name_hash(path_resolve(combos).text));
    return path_join(paths_user_data().text, name);
}

static Path recovery_path(const Draft *draft) {
    return path_join(recovery_folder(path_folder(draft->path.text).text).text,
                     path_name(draft->path.text));
}

FileList draft_list_recoverable(const char *combos) {
    FileList list;
    files_list(recovery_folder(combos).text, &list, NULL);
    return list;
}

static void run_keeping(void *data, Worker *worker) {
    (void)worker;
    Keeping *keeping = data;
    if (!keeping->text)
        files_remove(keeping->path.text, NULL);
    else if (files_make_folders(path_folder(keeping->path.text).text, &keeping->error))
        files_write(keeping->path.text, keeping->text, strlen(keeping->text), &keeping->error);
}

static void free_keeping(void *data) {
    if (data)
        free(((Keeping *)data)->text);
    free(data);
}

static void keep_text(Draft *draft, const char *text) {
    Keeping *keeping = memory_alloc(sizeof *keeping);
    *keeping = (Keeping){.path = recovery_path(draft), .text = text ? memory_text(text) : NULL};
    if (!draft->keeper && !(draft->keeper = worker_open())) {
        run_keeping(keeping, NULL);
        free_keeping(keeping);
        return;
    }
    worker_submit(draft->keeper, (WorkerJob){run_keeping, free_keeping, keeping});
}

static void finish_keeping(const Draft *draft) {
    if (draft->keeper)
        free_keeping(worker_wait(draft->keeper));
}

bool draft_keeping_failed(Draft *draft, FileError *error) {
    Keeping *keeping = draft->keeper ? worker_collect(draft->keeper) : NULL;
    const bool news = keeping && keeping->error.text[0] && !draft->keeping_has_failed;
    if (news)
        *error = keeping->error;
    draft->keeping_has_failed |= news;
    free_keeping(keeping);
    return news;
}

void draft_keep(Draft *draft) {
    if (!draft->recovered)
        keep_text(draft, draft_is_dirty(draft) ? document_text(draft->document) : NULL);
}

static void set_text(char **field, const char *text) {
    char *copy = text ? memory_text(text) : NULL;
    free(*field);
    *field = copy;
}

static bool same_text(const char *a, const char *b) {
    return a && b && strcmp(a, b) == 0;
}

// NULL if it is absent, and also, with the reason in `out`, if it is not JSON.
static Document *read_document(const char *path, Diagnostics *out) {
    FileData data;
    FileError error;
    if (!files_read(path, MAX_DATA_FILE_BYTES, &data, &error)) {
        if (error.kind != FILE_ABSENT)
            diagnostics_add(out, SEVERITY_ERROR, path, NULL, "%s", error.text);
        return NULL;
    }
    Document *document = document_open(data.bytes, data.size, path, out);
    free(data.bytes);
    return document;
}

void draft_check(Draft *draft) {
    const char *text = document_text(draft->document);
    diagnostics_clear(&draft->problems);
    DataFile *file = data_file_load_weapon(
        &(Source){draft->name.text, draft->path.text, text, strlen(text), true}, &draft->problems);
    if (!file || (draft->good && data_file_same(draft->good, file) &&
                  strcmp(draft->good->source.path, file->source.path) == 0)) {
        data_file_release(file);
        return;
    }
    data_file_release(draft->good);
    draft->good = file;
}

static void take_text(Draft *draft, const char *text) {
    if (draft->document)
        document_replace(draft->document, text, draft->path.text, NULL);
    else
        draft->document = document_open(text, strlen(text), draft->path.text, NULL);
    draft_check(draft);
}

Name draft_name_of(const char *path) {
    return name_from(path_without_extension(path_name(path), EXTENSION).text);
}

void draft_open(Draft *draft, const char *path, const char *text) {
    *draft = (Draft){.name = draft_name_of(path), .path = path_from(path)};
    if (text)
        take_text(draft, text);
    draft_follow_disk(draft);
    Document *left = read_document(recovery_path(draft).text, NULL);
    if (left && !same_text(document_text(left), draft->saved))
        set_text(&draft->recovered, document_text(left));
    document_close(left);
}

void draft_close(Draft *draft) {
    finish_keeping(draft);
    if (draft->keeper)
        worker_close(draft->keeper);
    document_close(draft->document);
    data_file_release(draft->good);
    diagnostics_clear(&draft->problems);
    diagnostics_clear(&draft->unreadable);
    free(draft->saved);
    free(draft->rival);
    free(draft->recovered);
}

bool draft_is_dirty(const Draft *draft) {
    return draft->document && !same_text(document_text(draft->document), draft->saved);
}

static DiskChange compare_with_disk(Draft *draft, const char *text) {
    if (same_text(text, draft->saved))
        return DISK_SAME;
    if (draft_is_dirty(draft) && !same_text(text, document_text(draft->document))) {
        set_text(&draft->rival, text);
        return DISK_CONFLICT;
    }
    take_text(draft, text);
    set_text(&draft->saved, document_text(draft->document));
    return DISK_RELOADED;
}

DiskChange draft_follow_disk(Draft *draft) {
    diagnostics_clear(&draft->unreadable);
    set_text(&draft->rival, NULL);
    Document *disk = read_document(draft->path.text, &draft->unreadable);
    if (!disk && draft->unreadable.count)
        return DISK_UNREADABLE;
    if (!disk) {
        if (draft_is_dirty(draft))
            set_text(&draft->saved, NULL);
        return DISK_GONE;
    }
    const DiskChange change = compare_with_disk(draft, document_text(disk));
    document_close(disk);
    return change;
}

bool draft_save(Draft *draft, FileError *error) {
    const char *text = draft->document ? document_text(draft->document) : "";
    const char *refusal = draft->unreadable.count || !draft->document
                              ? "the file on disk cannot be read as JSON; mend or remove it first"
                          : draft->rival ? "the file has changed on disk"
                          : strlen(text) > MAX_DATA_FILE_BYTES
                              ? "the file would be too large to load"
                              : NULL;
    if (refusal) {
        *error = (FileError){FILE_FAILED, ""};
        snprintf(error->text, sizeof error->text, "%s", refusal);
        return false;
    }
    if (!files_make_folders(path_folder(draft->path.text).text, error) ||
        !files_write(draft->path.text, text, strlen(text), error))
        return false;
    set_text(&draft->saved, text);
    draft_keep(draft);
    return true;
}

static bool set_aside(const Draft *draft, const char *text, Path *aside, FileError *error) {
    const Path folder = path_join(paths_user_data().text, "set-aside");
    int number = 1;
    do {
        char name[sizeof draft->name.text + 32];
        snprintf(name, sizeof name, "%s-%d" EXTENSION, draft->name.text, number++);
        *aside = path_join(folder.text, name);
    } while (files_exists(aside->text));
    return files_make_folders(folder.text, error) &&
           files_write(aside->text, text, strlen(text), error);
}

bool draft_choose(Draft *draft, bool take_it, Path *aside, FileError *error) {
    char **offered = draft->rival ? &draft->rival : &draft->recovered;
    const char *loser = !take_it          ? *offered
                        : draft->document ? document_text(draft->document)
                                          : NULL;
    *aside = (Path){0};
    if (loser && !set_aside(draft, loser, aside, error))
        return false;
    if (take_it)
        take_text(draft, *offered);
    if (draft->rival)
        set_text(&draft->saved, draft->rival);
    set_text(offered, NULL);
    draft_keep(draft);
    return true;
}

void draft_discard(Draft *draft) {
    if (draft->saved)
        take_text(draft, draft->saved);
    else if (draft->document)
        set_text(&draft->saved, document_text(draft->document));
    draft_keep(draft);
}

void draft_move(Draft *draft, const char *path) {
    keep_text(draft, NULL);
    finish_keeping(draft);
    draft->path = path_from(path);
    if (draft->document)
        draft_check(draft);
    draft_keep(draft);
}
