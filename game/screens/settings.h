// What the user has chosen, kept as JSON in their settings folder. To add a setting, add a field
// here and a row to the table in settings.c: the file and the settings page follow.
#pragma once

#include "engine/content/diagnostics.h"
#include "game/platform/bindings.h"
#include "game/view/lab/lab.h"

enum { SETTINGS_FORMAT = 1, SETTINGS_MAX_SIZE = 256 << 10, SETTINGS_TEXT_SIZE = 256 };
enum { SETTINGS_DEFAULT_PORT = 7743 };

typedef struct {
    int32_t master_volume, sound_volume, music_volume; // percent
    bool shake, flashes, fullscreen;
    int32_t input_delay; // ticks, online
    bool show_connection;
    int32_t host_port;
    char join_address[SETTINGS_TEXT_SIZE];
    int32_t versus_opponent;
    int32_t trial_part; // how much of a found route its trial asks for; 0 is all
    int32_t dummy_action, dummy_blocks, dummy_level; // DummyAction, DummyBlock, CpuLevel
    bool dummy_breaks_throws;
    bool overlays[LAB_OVERLAY_COUNT];
    Bindings bindings;
} Settings;

// A bool, an int32_t, or a char[SETTINGS_TEXT_SIZE] that starts empty.
typedef enum { SETTING_SWITCH, SETTING_NUMBER, SETTING_TEXT } SettingKind;

typedef struct {
    const char *key;
    size_t offset;
    SettingKind kind;
    int32_t initial, min, max, step;
    const char *unit;
    const char *group; // on the settings page; NULL for one that is only remembered
    const char *label, *help;
} SettingRow;

extern const SettingRow setting_rows[];
extern const size_t setting_row_count;

void *setting_value(Settings *settings, const SettingRow *row);

Settings settings_default(void);

// Takes what is good from the file and reports the rest. No file is no problem.
bool settings_load(Settings *settings, const char *path, Diagnostics *problems);

// Keeps the keys that it does not know. A file with an error in it is the user's to mend, and is
// left as it is.
bool settings_save(const Settings *settings, const char *path, Diagnostics *problems);
