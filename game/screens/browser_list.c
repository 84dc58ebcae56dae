#include "game/screens/browser_list.h"

#include <stdlib.h>
#include <string.h>

#include "engine/content/ds.h"
#include "game/screens/auto_record.h"
#include "game/screens/recording_file.h"

static void add_folder(BrowserEntry **entries, const char *folder, bool kept) {
    FileList list;
    files_list(folder, &list, NULL);
    for (size_t i = 0; i < list.count; i++) {
        if (list.names[i][0] == '.' || !path_has_extension(list.names[i], RECORDING_EXTENSION))
            continue;
        char *path = memory_text(path_join(folder, list.names[i]).text);
        arrput(*entries, ((BrowserEntry){
                             .path = path, .modified_ns = files_modified_ns(path), .kept = kept}));
    }
    files_list_free(&list);
}

static int compare_entries(const void *a, const void *b) {
    const BrowserEntry *one = a;
    const BrowserEntry *other = b;
    if (one->kept != other->kept)
        return other->kept - one->kept;
    if (one->modified_ns != other->modified_ns)
        return one->modified_ns < other->modified_ns ? 1 : -1;
    return strcmp(other->path, one->path);
}

BrowserEntry *browser_list(void) {
    BrowserEntry *entries = NULL;
    add_folder(&entries, auto_record_kept_folder().text, true);
    add_folder(&entries, auto_record_folder().text, false);
    if (entries)
        qsort(entries, arrlenu(entries), sizeof *entries, compare_entries);
    return entries;
}

void browser_list_free(BrowserEntry *entries) {
    for (ptrdiff_t i = 0; i < arrlen(entries); i++)
        free(entries[i].path);
    arrfree(entries);
}

void browser_summarize(BrowserEntry *entry) {
    if (entry->summarized)
        return;
    FileData head = {0};
    FileData tail = {0};
    entry->summarized = true;
    entry->readable =
        files_read_head(entry->path, SUMMARY_END_BYTES, &head, NULL) &&
        files_read_tail(entry->path, SUMMARY_END_BYTES, &tail, NULL) &&
        recording_summarize(&entry->summary, head.bytes, head.size, tail.bytes, tail.size);
    free(head.bytes);
    free(tail.bytes);
}

Path browser_title(const BrowserEntry *entry) {
    Path title = path_without_extension(path_name(entry->path), RECORDING_EXTENSION);
    text_make_printable(title.text);
    return title;
}

bool browser_keep(BrowserEntry *entry, const char *title, FileError *error) {
    title += strspn(title, " ");
    if (!name_plain(title))
        return files_fail(error, FILE_FAILED,
                          "A name needs 1 to 120 bytes, with no slash and no dot at its start");
    char name[MAX_NAME_BYTES + sizeof RECORDING_EXTENSION];
    snprintf(name, sizeof name, "%s%s", title,
             path_has_extension(title, RECORDING_EXTENSION) ? "" : RECORDING_EXTENSION);
    const Path path = path_join(auto_record_kept_folder().text, name);
    if (strcmp(path.text, entry->path) == 0)
        return true;
    if (files_exists(path.text))
        return files_fail(error, FILE_EXISTS, "Another recording has that name");
    if (!files_rename(entry->path, path.text, error))
        return false;
    free(entry->path);
    entry->path = memory_text(path.text);
    entry->kept = true;
    return true;
}
