#include "game/screens/starter.h"

#include "engine/content/names.h"
#include "game/platform/files.h"

// In a checkout these lie among the assets, but the game never reads them.
static const char *const baker_sources[] = {"baker", "poses", NULL};

static bool fail(const char *path, const FileError *error, Diagnostics *out) {
    diagnostics_add(out, SEVERITY_ERROR, path, NULL, "%s", error->text);
    return false;
}

static bool copy_file(const char *from, const char *to, StarterCopy *result, Diagnostics *out) {
    FileError error;
    const bool copied = files_copy(from, to, &error);
    if (!copied && error.kind != FILE_EXISTS)
        return fail(to, &error, out);
    *(copied ? &result->copied : &result->kept) += 1;
    return true;
}

static bool copy_folder(const char *from, const char *to, StarterCopy *result, Diagnostics *out) {
    FileList list;
    FileError error;
    if (!files_make_folders(to, &error))
        return fail(to, &error, out);
    if (!files_list(from, &list, &error))
        return fail(from, &error, out);
    bool copied = true;
    for (size_t i = 0; copied && i < list.count; i++) {
        const char *name = list.names[i];
        if (name[0] == '.' || name_find(baker_sources, name) >= 0)
            continue;
        const Path source = path_join(from, name);
        copied = (files_is_folder(source.text) ? copy_folder : copy_file)(
            source.text, path_join(to, name).text, result, out);
    }
    files_list_free(&list);
    return copied;
}

bool starter_copy(const char *folder, StarterCopy *result, Diagnostics *out) {
    const Path shipped = paths_shipped();
    *result =
        (StarterCopy){.folders = {path_join(folder, "combos"), path_join(folder, "assets"), NULL}};
    return copy_folder(path_join(shipped.text, "combos").text, result->folders.combos.text, result,
                       out) &&
           copy_folder(path_join(shipped.text, "assets").text, result->folders.assets.text, result,
                       out);
}
