#include "tests/game/scratch.h"

#include <ftw.h>
#include <stdlib.h>

#include "game/platform/files.h"
#include "tests/engine/weapons.h"

static Path folder;
static FileData last_read;

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void clean_up(void) {
    scratch_remove("");
    free(last_read.bytes);
}

// Before main, so that no test can reach the real folders by forgetting to ask for these.
__attribute__((constructor)) static void make_folder(void) {
    const char *base = getenv("TMPDIR");
    folder = path_join(base && base[0] ? base : "/tmp", "rekka-test-XXXXXX");
    if (!mkdtemp(folder.text)) {
        perror(folder.text);
        abort();
    }
    atexit(clean_up);
    setenv("HOME", folder.text, 1);
    setenv("XDG_CONFIG_HOME", scratch_path("config").text, 1);
    setenv("XDG_DATA_HOME", scratch_path("data").text, 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("SDL_RENDER_DRIVER", "software", 1);
    // Else SDL joins the desktop's bus, or starts one of its own.
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    unsetenv("SDL_VIDEODRIVER");
    unsetenv("DISPLAY");
    // Wayland's library looks for a default socket here even when no variable names one.
    setenv("XDG_RUNTIME_DIR", folder.text, 1);
    unsetenv("WAYLAND_DISPLAY");
}

const char *scratch_folder(void) {
    return folder.text;
}

Path scratch_path(const char *name) {
    return path_join(folder.text, name);
}

int scratch_reset(void **state) {
    (void)state;
    FileList list;
    const bool listed = files_list(folder.text, &list, NULL);
    for (size_t i = 0; i < list.count; i++) {
        scratch_remove(list.names[i]);
    }
    files_list_free(&list);
    return listed ? 0 : -1;
}

void scratch_write(const char *name, const char *text) {
    const Path path = scratch_path(name);
    assert_true(files_make_folders(path_folder(path.text).text, NULL));
    FILE *file = fopen(path.text, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

void scratch_write_json(const char *name, const char *quoted) {
    char *json = json_from_quotes(quoted);
    scratch_write(name, json);
    free(json);
}

const char *scratch_read(const char *name) {
    FileError error;
    free(last_read.bytes);
    if (!files_read(scratch_path(name).text, SIZE_MAX, &last_read, &error)) {
        fail_msg("%s: %s", name, error.text);
    }
    return last_read.bytes;
}

void scratch_remove(const char *name) {
    nftw(scratch_path(name).text, remove_one, 16, FTW_DEPTH | FTW_PHYS);
}
