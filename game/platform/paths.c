#include "game/platform/paths.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/content/names.h"
#include "game/platform/files.h"

static Path concatenate(const char *a, const char *b, const char *c) {
    Path path;
    if (snprintf(path.text, sizeof path.text, "%s%s%s", a, b, c) >= PATH_SIZE) {
        path.text[0] = '\0';
    }
    return path;
}

Path path_from(const char *text) {
    return concatenate(text, "", "");
}

Path path_join(const char *folder, const char *name) {
    const size_t length = strlen(folder);
    if (name[0] == '/') {
        return path_from(name);
    }
    if (length == 0) {
        return path_from("");
    }
    return concatenate(folder, folder[length - 1] == '/' ? "" : "/", name);
}

Path path_folder(const char *path) {
    Path folder = path_from(path);
    char *slash = strrchr(folder.text, '/');
    if (!slash) {
        return path_from(".");
    }
    slash[slash == folder.text ? 1 : 0] = '\0';
    return folder;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_has_extension(const char *path, const char *extension) {
    return name_ends_with(path, extension);
}

Path path_without_extension(const char *path, const char *extension) {
    Path stem = path_from(path);
    if (path_has_extension(stem.text, extension)) {
        stem.text[strlen(stem.text) - strlen(extension)] = '\0';
    }
    return stem;
}

Path path_resolve(const char *path) {
    char *real = realpath(path, NULL);
    const Path resolved = path_from(real ? real : path);
    free(real);
    return resolved;
}

// SDL_GetPrefPath has no settings folder, and creates the data folder as a side effect.
static Path user_folder(const char *variable, const char *under_home) {
    const char *base = getenv(variable);
    if (base && base[0] == '/') {
        return path_join(base, "rekka");
    }
    const char *home = getenv("HOME");
    return path_join(path_join(home ? home : "", under_home).text, "rekka");
}

Path paths_settings(void) {
    return user_folder("XDG_CONFIG_HOME", ".config");
}

Path paths_user_data(void) {
    return user_folder("XDG_DATA_HOME", ".local/share");
}

Path paths_shipped(void) {
    char *base = SDL_GetBasePath();
    const Path beside = path_join(base ? base : ".", "share/rekka");
    const Path above = path_join(base ? base : ".", "../share/rekka");
    SDL_free(base);
    return path_resolve(files_is_folder(beside.text) ? beside.text : above.text);
}
