#include "game/screens/auto_record.h"

#include <ctype.h>
#include <string.h>

#include "engine/content/names.h"
#include "game/platform/clock.h"
#include "game/screens/recording_file.h"

static const char STAMP_SHAPE[] = "0000-00-00_00-00-00_";

Path auto_record_kept_folder(void) {
    return path_join(paths_user_data().text, "recordings");
}

Path auto_record_folder(void) {
    return path_join(auto_record_kept_folder().text, "auto");
}

Path auto_record_new_path(const char *folder, const char *kind) {
    char stamp[CLOCK_STAMP_SIZE];
    char name[CLOCK_STAMP_SIZE + MAX_NAME_BYTES + 32];
    clock_stamp(stamp);
    snprintf(name, sizeof name, "%s_%s" RECORDING_EXTENSION, stamp, kind);
    for (int twin = 2; files_exists(path_join(folder, name).text); twin++)
        snprintf(name, sizeof name, "%s_%s%d" RECORDING_EXTENSION, stamp, kind, twin);
    return path_join(folder, name);
}

// A stamp, one word and the extension: anything more was typed by the user.
static bool is_automatic(const char *name) {
    for (const char *shape = STAMP_SHAPE; *shape; shape++, name++)
        if (*shape == '0' ? !isdigit((unsigned char)*name) : *name != *shape)
            return false;
    name += strspn(name, "abcdefghijklmnopqrstuvwxyz");
    return strcmp(name + strspn(name, "0123456789"), RECORDING_EXTENSION) == 0;
}

void auto_record_prune(const char *folder, size_t keep) {
    FileList list;
    files_list(folder, &list, NULL);
    size_t seen = 0;
    for (size_t i = list.count; i-- > 0;)
        if (is_automatic(list.names[i]) && ++seen > keep)
            files_remove(path_join(folder, list.names[i]).text, NULL);
    files_list_free(&list);
}
