#include "game/view/asset_files.h"

#include <stb_image.h>
#include <stdlib.h>
#include <string.h>

#include "engine/content/ds.h"
#include "engine/content/names.h"

enum { MAX_IMAGE_BYTES = 128 << 20 };

static Path with_extension(Path path, size_t drop, const char *extension) {
    size_t length = strlen(path.text);
    if (length >= drop)
        snprintf(path.text + length - drop, PATH_SIZE - length + drop, "%s", extension);
    return path;
}

Path asset_named_sheet(const char *assets, const char *name) {
    return with_extension(path_join(path_join(assets, "sprites").text, name), 0, ".json");
}

Path asset_weapon_sheet(const char *assets, const DataFile *weapon) {
    const char *sheet = weapon->weapon.look.sheet;
    if (sheet && path_has_extension(sheet, ".json") && weapon->source.local)
        return path_join(path_folder(weapon->source.path).text, sheet);
    if (sheet && !path_has_extension(sheet, ".json") && name_plain(sheet))
        return asset_named_sheet(assets, sheet);
    return path_from("");
}

Path asset_find(const char *path) {
    Path found = path_from(path);
    FileList list;
    if (files_exists(path) || !files_list(path_folder(path).text, &list, NULL))
        return found;
    for (size_t i = 0; i < list.count; i++)
        if (name_equal(list.names[i], path_name(path)))
            found = path_join(path_folder(path).text, list.names[i]);
    files_list_free(&list);
    return found;
}

static FileData read_file(const char *path, size_t max_size, Diagnostics *out) {
    FileData file = {0};
    FileError error;
    if (!files_read(asset_find(path).text, max_size, &file, &error))
        diagnostics_add(out, SEVERITY_ERROR, path, NULL, "%s", error.text);
    return file;
}

cJSON *asset_read_json(const char *path, Diagnostics *out) {
    FileData file = read_file(path, MAX_DATA_FILE_BYTES, out);
    cJSON *root = file.bytes ? json_parse(file.bytes, file.size, path, 1, out) : NULL;
    free(file.bytes);
    return root;
}

Sheet *asset_read_sheet(const char *path, Diagnostics *out) {
    if (path_has_extension(path, ".png") || path_has_extension(path, ".aseprite") ||
        path_has_extension(path, ".ase")) {
        diagnostics_add(out, SEVERITY_ERROR, path, NULL,
                        "is an image; a sheet is the JSON data that Aseprite exports with it");
        return NULL;
    }
    FileData file = read_file(path, MAX_SHEET_BYTES, out);
    Sheet *sheet = file.bytes ? sheet_load(file.bytes, file.size, path, out) : NULL;
    free(file.bytes);
    return sheet;
}

// stb_image's own test of the size gives no reason, so a PNG's is read from its header here.
static bool read_size(FileData file, Picture *picture) {
    enum { PNG_WIDTH_AT = 16, PNG_HEADER_SIZE = 24 };
    const uint8_t *bytes = (const uint8_t *)file.bytes;
    if (file.size < PNG_HEADER_SIZE || memcmp(bytes, "\x89PNG", 4) != 0)
        return stbi_info_from_memory(bytes, (int)file.size, &picture->width, &picture->height,
                                     NULL);
    uint32_t sides[2] = {0};
    for (int i = 0; i < 8; i++)
        sides[i / 4] = sides[i / 4] << 8 | bytes[PNG_WIDTH_AT + i];
    picture->width = (int)(sides[0] & INT32_MAX);
    picture->height = (int)(sides[1] & INT32_MAX);
    return true;
}

static bool check_size(const char *path, const Sheet *sheet, Picture size, Diagnostics *out) {
    if (size.width > MAX_IMAGE_SIDE || size.height > MAX_IMAGE_SIDE ||
        size.width * size.height > MAX_IMAGE_PIXELS) {
        diagnostics_add(out, SEVERITY_ERROR, path, NULL,
                        "is %d by %d pixels; the limit is %d a side and %d in all", size.width,
                        size.height, MAX_IMAGE_SIDE, MAX_IMAGE_PIXELS);
        return false;
    }
    for (int32_t i = 0; sheet && i < sheet->cel_count; i++) {
        const Cel *cel = &sheet->cels[i];
        if (cel->x + cel->width > size.width || cel->y + cel->height > size.height) {
            diagnostics_add(out, SEVERITY_ERROR, path, NULL,
                            "is %d by %d pixels, and the sheet's frame %d lies outside it; export "
                            "the image and the JSON together",
                            size.width, size.height, i);
            return false;
        }
    }
    return true;
}

static bool read_picture(const char *path, const Sheet *sheet, Picture *picture, bool decode,
                         Diagnostics *out) {
    FileData file = read_file(path, MAX_IMAGE_BYTES, out);
    if (!file.bytes)
        return false;
    bool readable = read_size(file, picture);
    bool fits = readable && check_size(path, sheet, *picture, out);
    if (fits && decode) {
        picture->rgba = stbi_load_from_memory((const uint8_t *)file.bytes, (int)file.size,
                                              &picture->width, &picture->height, NULL, 4);
        readable = picture->rgba != NULL;
    }
    if (!readable)
        diagnostics_add(out, SEVERITY_ERROR, path, NULL, "is not a PNG image, or is damaged");
    free(file.bytes);
    return readable && fits;
}

Picture asset_read_picture(const char *path, Diagnostics *out) {
    Picture picture = {0};
    read_picture(path, NULL, &picture, true, out);
    return picture;
}

void picture_free(Picture *picture) {
    stbi_image_free(picture->rgba);
    *picture = (Picture){0};
}

Path asset_sheet_image(const char *sheet_path, const Sheet *sheet) {
    Path folder = path_folder(sheet_path), written = path_from(sheet->image ? sheet->image : "");
    Path namesake = with_extension(path_from(sheet_path), strlen(".json"), ".png");
    for (char *at = written.text; (at = strchr(at, '\\')) != NULL;)
        *at = '/';
    if (!*path_name(written.text))
        return namesake;
    // An absolute path is the artist's own, and goes stale once the two files are copied.
    Path beside = path_join(folder.text, path_name(written.text));
    Path told = path_join(folder.text, written.text);
    const Path *tries[] = {written.text[0] == '/' ? &beside : &told, &beside, &namesake, &told};
    for (size_t i = 0; i < sizeof tries / sizeof *tries; i++)
        if (files_exists(asset_find(tries[i]->text).text))
            return asset_find(tries[i]->text);
    return beside;
}

Picture asset_read_sheet_image(const char *sheet_path, const Sheet *sheet, Diagnostics *out) {
    Picture picture = {0};
    read_picture(asset_sheet_image(sheet_path, sheet).text, sheet, &picture, true, out);
    return picture;
}

bool asset_check_sheet_image(const char *sheet_path, const Sheet *sheet, Diagnostics *out) {
    Picture size = {0};
    return read_picture(asset_sheet_image(sheet_path, sheet).text, sheet, &size, false, out);
}

FileList asset_list(const char *assets, const char *folder, const char *extension) {
    FileList list;
    files_list(path_join(assets, folder).text, &list, NULL);
    for (size_t i = list.count; i-- > 0;) {
        if (path_has_extension(list.names[i], extension)) {
            list.names[i][strlen(list.names[i]) - strlen(extension)] = '\0';
        } else {
            free(list.names[i]);
            arrdel(list.names, i);
            list.count--;
        }
    }
    return list;
}

static const char *listed(const FileList *list, const char *name) {
    for (size_t i = 0; i < list->count; i++)
        if (name_equal(list->names[i], name))
            return list->names[i];
    return NULL;
}

static const char *variant(const FileList *sounds, const char *name, int32_t number) {
    char numbered[MAX_NAME_BYTES + 16];
    snprintf(numbered, sizeof numbered, "%s_%d", name, number);
    return listed(sounds, numbered);
}

const char *asset_sound_for_step(const FileList *sounds, const char *name, int32_t step) {
    if (!name || listed(sounds, name))
        return name ? listed(sounds, name) : NULL;
    int32_t count = 0;
    while (variant(sounds, name, count + 1))
        count++;
    return count ? variant(sounds, name, (step > 0 ? step - 1 : 0) % count + 1) : NULL;
}
