#include "game/screens/settings.h"

#include "engine/agents/dummy.h"
#include "game/screens/versus.h"

#define SWITCH(name, on) #name, offsetof(Settings, name), SETTING_SWITCH, on, 0, 1, 1, NULL
#define NUMBER(name, initial, min, max, step, unit)                                                \
#name, offsetof(Settings, name), SETTING_NUMBER, initial, min, max, step, unit
#define OVERLAY(key, overlay, on)                                                                  \
    key, offsetof(Settings, overlays[overlay]), SETTING_SWITCH, on, 0, 1, 1, NULL, NULL

const SettingRow setting_rows[] = {
    {NUMBER(master_volume, 80, 0, 100, 5, "%"), "Sound", "Volume", "Everything that you hear."},
    {NUMBER(sound_volume, 100, 0, 100, 5, "%"), "Sound", "Effects", "Swings, hits and blocks."},
    {NUMBER(music_volume, 60, 0, 100, 5, "%"), "Sound", "Music", "The loop behind the fight."},
    {SWITCH(fullscreen, false), "Picture", "Fullscreen", "F11 does this at any time."},
    {SWITCH(shake, true), "Picture", "Shake", "The camera and the fighters shake on a hit."},
    {SWITCH(flashes, true), "Picture", "Flashes", "Bright flashes on hits and knockouts."},
    {NUMBER(input_delay, 0, 0, 8, 1, " ticks"), "Online", "Input delay",
     "More delay means fewer corrections on a slow connection."},
    {SWITCH(show_connection, true), "Online", "Connection overlay",
     "F1 in a match. Ping, loss, lead, rollback depth and sync errors."},
    {NUMBER(host_port, SETTINGS_DEFAULT_PORT, 1, UINT16_MAX, 1, NULL), .group = NULL},
    {"join_address", offsetof(Settings, join_address), .kind = SETTING_TEXT},
    {NUMBER(versus_opponent, CPU_NORMAL, 0, VERSUS_SECOND_PLAYER, 1, NULL), NULL, NULL, NULL},
    {NUMBER(trial_part, 0, 0, 2, 1, NULL), NULL, NULL, NULL},
    {NUMBER(dummy_action, DUMMY_STAND, 0, DUMMY_CPU, 1, NULL), .group = NULL},
    {NUMBER(dummy_blocks, BLOCK_NEVER, 0, BLOCK_AT_RANDOM, 1, NULL), .group = NULL},
    {NUMBER(dummy_level, CPU_NORMAL, 0, CPU_HARD, 1, NULL), .group = NULL},
    {SWITCH(dummy_breaks_throws, false), .group = NULL},
    {OVERLAY("show_summary", LAB_SUMMARY, true), "Advantage and drops",
     "F1. Who can act first, and why your last dropped press led nowhere."},
    {OVERLAY("show_boxes", LAB_BOXES, false), "Boxes", "F2. Hit, hurt and push boxes."},
    {OVERLAY("show_meter", LAB_METER, false), "Frame meter",
     "F3. Each frame of both fighters, with cancel windows and presses."},
    {OVERLAY("show_inputs", LAB_INPUTS, false), "Input history",
     "F4. What you held, and for how many frames."},
    {OVERLAY("show_damage", LAB_DAMAGE, false), "Damage",
     "F5. Each hit of the combo, with its scaling."},
    {OVERLAY("show_graph", LAB_GRAPH, false), "Combo graph",
     "F6. Where you are in the weapon, and the branches that are open."},
    {OVERLAY("show_why", LAB_WHY, false), "Why log", "F7. What became of every press, in words."},
};

const size_t setting_row_count = SDL_arraysize(setting_rows);

void *setting_value(Settings *settings, const SettingRow *row) {
    return (char *)settings + row->offset;
}

Settings settings_default(void) {
    Settings settings = {.bindings = bindings_default()};
    for (const SettingRow *row = setting_rows; row < setting_rows + setting_row_count; row++) {
        if (row->kind == SETTING_SWITCH) {
            *(bool *)setting_value(&settings, row) = row->initial != 0;
        } else if (row->kind == SETTING_NUMBER) {
            *(int32_t *)setting_value(&settings, row) = row->initial;
        }
    }
    return settings;
}
