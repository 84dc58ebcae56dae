// Settings to and from JSON. Keys ignore letter case, as cJSON's look-ups do.
#include <stdlib.h>
#include <string.h>

#include "engine/content/json.h"
#include "engine/content/names.h"
#include "game/platform/files.h"
#include "game/platform/paths.h"
#include "game/screens/settings.h"

typedef enum { DEVICE_KEYS, DEVICE_PAD, DEVICE_COUNT } Device;

static const char *const binding_keys[LOCAL_PLAYERS][DEVICE_COUNT] = {{"p1_keys", "p1_pad"},
                                                                      {"p2_keys", "p2_pad"}};

typedef struct {
    Settings *settings;
    const char *file;
    Diagnostics problems;
} Reader;

static bool expect(Reader *reader, bool ok, const cJSON *value, const JsonPath *path,
                   const char *wanted) {
    if (!ok) {
        diagnostics_add(&reader->problems, SEVERITY_ERROR, reader->file, path,
                        "expected %s, not %s", wanted, json_type_name(value));
    }
    return ok;
}

static void read_row(Reader *reader, const SettingRow *row, const cJSON *value) {
    const JsonPath path = {.key = row->key};
    void *field = setting_value(reader->settings, row);
    int32_t number = 0;
    if (row->kind == SETTING_NUMBER) {
        if (json_read_int(value, row->min, row->max, &number, reader->file, &path,
                          &reader->problems)) {
            *(int32_t *)field = number;
        }
    } else if (row->kind == SETTING_SWITCH) {
        if (expect(reader, cJSON_IsBool(value), value, &path, "true or false")) {
            *(bool *)field = cJSON_IsTrue(value);
        }
    } else if (expect(reader, cJSON_IsString(value), value, &path, "text")) {
        SDL_utf8strlcpy(field, value->valuestring, SETTINGS_TEXT_SIZE);
    }
}

// cJSON would take the first, where someone who adds a line at the end means the last.
static const cJSON *find_once(Reader *reader, const cJSON *object, const JsonPath *path) {
    const cJSON *value = cJSON_GetObjectItem(object, path->key);
    for (const cJSON *later = value ? value->next : NULL; later; later = later->next) {
        if (name_equal(later->string, path->key)) {
            diagnostics_add(&reader->problems, SEVERITY_ERROR, reader->file, path,
                            "duplicate key: it is repeated in this object");
            return NULL;
        }
    }
    return value;
}

// An unknown key may be a newer Rekka's, so it is kept, and only one like a known key is named.
static void warn_of_slips(Reader *reader, const cJSON *object, const JsonPath *parent) {
    for (const cJSON *item = object->child; item; item = item->next) {
        Suggestion suggestion = {.typed = item->string};
        for (Button button = 0; parent && button < BUTTON_COUNT; button++) {
            suggestion_offer(&suggestion, button_names[button]);
        }
        for (size_t i = 0; !parent && i < setting_row_count; i++) {
            suggestion_offer(&suggestion, setting_rows[i].key);
        }
        for (int i = 0; !parent && i < LOCAL_PLAYERS * DEVICE_COUNT; i++) {
            suggestion_offer(&suggestion, binding_keys[i / DEVICE_COUNT][i % DEVICE_COUNT]);
        }
        if (suggestion.best && !name_equal(suggestion.best, item->string)) {
            diagnostics_add(&reader->problems, SEVERITY_WARNING, reader->file,
                            &(JsonPath){.parent = parent, .key = item->string}, "unknown key%s",
                            suggestion_text(&suggestion));
        }
    }
}

static void read_bindings(Reader *reader, const cJSON *root, int player, Device device) {
    const JsonPath parent = {.key = binding_keys[player][device]};
    Bindings *bindings = &reader->settings->bindings;
    const cJSON *object = find_once(reader, root, &parent);
    if (!object || !expect(reader, cJSON_IsObject(object), object, &parent, "an object")) {
        return;
    }
    warn_of_slips(reader, object, &parent);
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        const JsonPath path = {.parent = &parent, .key = button_names[button]};
        const cJSON *value = find_once(reader, object, &path);
        if (!value || !expect(reader, cJSON_IsString(value), value, &path, "a name")) {
            continue;
        }
        const char *name = value->valuestring;
        const bool bound =
            device == DEVICE_KEYS
                ? bindings_set_key(bindings, player, button, SDL_GetScancodeFromName(name))
                : bindings_set_pad(bindings, player, button, pad_control_from_name(name));
        if (!bound) {
            diagnostics_add(&reader->problems, SEVERITY_ERROR, reader->file, &path,
                            "\"%s\" is not a %s that can be bound", name,
                            device == DEVICE_KEYS ? "key" : "pad control");
        }
    }
}

static bool format_is_known(Reader *reader, const cJSON *root) {
    const JsonPath path = {.key = "format"};
    const cJSON *value = cJSON_GetObjectItem(root, path.key);
    int32_t format = SETTINGS_FORMAT;
    if (value &&
        !json_read_int(value, 1, INT32_MAX, &format, reader->file, &path, &reader->problems)) {
        return false;
    }
    if (format > SETTINGS_FORMAT) {
        diagnostics_add(&reader->problems, SEVERITY_ERROR, reader->file, &path,
                        "format %d is from a newer Rekka; this one reads format %d", format,
                        SETTINGS_FORMAT);
    }
    return format <= SETTINGS_FORMAT;
}

static void read_document(Reader *reader, const cJSON *root) {
    if (!expect(reader, cJSON_IsObject(root), root, NULL, "an object") ||
        !format_is_known(reader, root)) {
        return;
    }
    warn_of_slips(reader, root, NULL);
    for (const SettingRow *row = setting_rows; row < setting_rows + setting_row_count; row++) {
        const cJSON *value = find_once(reader, root, &(JsonPath){.key = row->key});
        if (value) {
            read_row(reader, row, value);
        }
    }
    for (int player = 0; player < LOCAL_PLAYERS; player++) {
        for (Device device = 0; device < DEVICE_COUNT; device++) {
            read_bindings(reader, root, player, device);
        }
    }
}

// Returns the file's document, an empty one if there is no file, or NULL if it has any error.
static cJSON *read_file(Settings *settings, const char *path, Diagnostics *problems) {
    Reader reader = {.settings = settings, .file = path};
    FileData data;
    FileError error;
    cJSON *root = NULL;
    if (files_read(path, SETTINGS_MAX_SIZE, &data, &error)) {
        root = json_parse(data.bytes, data.size, path, 1, &reader.problems);
        free(data.bytes);
    } else if (error.kind == FILE_ABSENT) {
        root = cJSON_CreateObject();
    } else {
        diagnostics_add(&reader.problems, SEVERITY_ERROR, path, NULL, "%s", error.text);
    }
    if (root) {
        read_document(&reader, root);
    }
    if (reader.problems.errors) {
        cJSON_Delete(root);
        root = NULL;
    }
    diagnostics_append(problems, &reader.problems);
    diagnostics_clear(&reader.problems);
    return root;
}

bool settings_load(Settings *settings, const char *path, Diagnostics *problems) {
    cJSON *root = read_file(settings, path, problems);
    const bool ok = root != NULL;
    cJSON_Delete(root);
    return ok;
}

static void put(cJSON *object, const char *key, cJSON *value) {
    if (cJSON_HasObjectItem(object, key)) {
        cJSON_ReplaceItemInObject(object, key, value);
    } else {
        cJSON_AddItemToObject(object, key, value);
    }
}

static void write_bindings(cJSON *root, const Bindings *bindings, int player, Device device) {
    const char *key = binding_keys[player][device];
    cJSON *object = cJSON_HasObjectItem(root, key) ? cJSON_GetObjectItem(root, key)
                                                   : cJSON_AddObjectToObject(root, key);
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        put(object, button_names[button],
            cJSON_CreateString(device == DEVICE_KEYS
                                   ? SDL_GetScancodeName(bindings->keys[player][button])
                                   : pad_control_name(bindings->pad[player][button])));
    }
}

static void write_document(cJSON *root, Settings settings) {
    put(root, "format", cJSON_CreateNumber(SETTINGS_FORMAT));
    for (const SettingRow *row = setting_rows; row < setting_rows + setting_row_count; row++) {
        const void *field = setting_value(&settings, row);
        if (row->kind == SETTING_NUMBER) {
            put(root, row->key, cJSON_CreateNumber(*(const int32_t *)field));
        } else if (row->kind == SETTING_SWITCH) {
            put(root, row->key, cJSON_CreateBool(*(const bool *)field));
        } else {
            put(root, row->key, cJSON_CreateString(field));
        }
    }
    for (int player = 0; player < LOCAL_PLAYERS; player++) {
        for (Device device = 0; device < DEVICE_COUNT; device++) {
            write_bindings(root, &settings.bindings, player, device);
        }
    }
}

bool settings_save(const Settings *settings, const char *path, Diagnostics *problems) {
    Settings on_disk = settings_default();
    cJSON *root = read_file(&on_disk, path, problems);
    if (!root) {
        return false;
    }
    diagnostics_clear(problems); // its warnings were given when it was loaded
    write_document(root, *settings);
    char *text = cJSON_Print(root);
    const size_t length = strlen(text);
    text[length] = '\n';
    FileError error;
    const bool saved = files_make_folders(path_folder(path).text, &error) &&
                       files_write(path, text, length + 1, &error);
    if (!saved) {
        diagnostics_add(problems, SEVERITY_ERROR, path, NULL, "%s", error.text);
    }
    cJSON_free(text);
    cJSON_Delete(root);
    return saved;
}
