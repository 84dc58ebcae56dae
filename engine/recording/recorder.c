#include "engine/recording/recorder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/content/ds.h"
#include "engine/recording/state_json.h"

enum { LINE_SIZE = 2 * BUTTONS_TEXT_SIZE + 64 };

struct Recorder {
    Timeline *timeline;
    char *text;
    bool returned;   // `text` has been handed out, and is to be started afresh
    uint64_t *texts; // their hashes, so that a day of tuning does not keep every version in memory
    int32_t tick, checked_tick;
    Buttons held[PLAYERS];
};

static void append_json(Recorder *recorder, cJSON *line) {
    char *text = cJSON_PrintUnformatted(line);
    text_push(&recorder->text, text);
    text_push(&recorder->text, "\n");
    cJSON_free(text);
    cJSON_Delete(line);
}

static cJSON *line_with(const Recorder *recorder, const char *key, cJSON *value) {
    cJSON *line = cJSON_CreateObject();
    cJSON_AddNumberToObject(line, "tick", recorder->tick);
    cJSON_AddItemToObjectCS(line, key, value);
    return line;
}

static void write_line(Recorder *recorder, const char *key, cJSON *value) {
    append_json(recorder, line_with(recorder, key, value));
}

// The number of the file's text, from 1, which is written out first if it is new.
static double store_text(Recorder *recorder, const DataFile *file) {
    const char *text = file->source.text;
    for (ptrdiff_t i = arrlen(recorder->texts) - 1; i >= 0; i--)
        if (recorder->texts[i] == file->hash)
            return (double)(i + 1);
    arrput(recorder->texts, file->hash);
    const double number = (double)arrlen(recorder->texts);
    cJSON *line = line_with(recorder, "text", cJSON_CreateNumber(number));
    cJSON_AddItemToObjectCS(line, "body", cJSON_CreateStringReference(text));
    append_json(recorder, line);
    return number;
}

static void write_data(Recorder *recorder, const Content *content) {
    cJSON *data = cJSON_CreateObject();
    cJSON_AddNumberToObject(data, "fighter", store_text(recorder, content->fighter));
    cJSON *weapons = cJSON_AddObjectToObject(data, "weapons");
    for (int32_t i = 0; i < content->weapon_count; i++)
        cJSON_AddNumberToObject(weapons, content->wheel[i]->name,
                                store_text(recorder, content->weapons[i]));
    write_line(recorder, "data", data);
}

static void write_start(Recorder *recorder, const Role roles[PLAYERS], const char *note) {
    const Snapshot start = timeline_snapshot(recorder->timeline, 0);
    Setup setup = {.options = start.state.options};
    cJSON *header = cJSON_CreateObject();
    cJSON_AddNumberToObject(header, "rekka", RECORDING_FORMAT);
    if (note)
        cJSON_AddStringToObject(header, "note", note);
    for (int player = 0; player < PLAYERS; player++) {
        const Fighter *fighter = &start.state.fighters[player];
        const FighterSetup *own = &setup.fighters[player];
        setup.fighters[player] = (FighterSetup){fighter->combo.weapon, fighter->x / SUBPIXELS,
                                                fighter->max_health, fighter->meter};
        cJSON *object = cJSON_AddObjectToObject(header, player_keys[player]);
        cJSON_AddStringToObject(object, "weapon", start.content->wheel[own->weapon]->name);
        cJSON_AddNumberToObject(object, "x", own->x);
        cJSON_AddNumberToObject(object, "health", own->health);
        cJSON_AddNumberToObject(object, "meter", own->meter);
        cJSON_AddStringToObject(object, "role", role_names[roles[player]]);
    }
    cJSON_AddItemToObjectCS(header, "options",
                            state_to_json(start.content, &start.state, STATE_OPTIONS));
    append_json(recorder, header);
    write_data(recorder, start.content);
    const State plain = sim_start(&start.content->tables, &setup);
    if (memcmp(&plain, &start.state, sizeof plain) != 0)
        write_line(recorder, "start", state_to_json(start.content, &start.state, STATE_WHOLE));
}

Recorder *recorder_create(Timeline *timeline, const Role roles[PLAYERS], const char *note) {
    Recorder *recorder = memory_alloc(sizeof *recorder);
    recorder->timeline = timeline;
    write_start(recorder, roles, note);
    return recorder;
}

void recorder_destroy(Recorder *recorder) {
    if (!recorder)
        return;
    arrfree(recorder->texts);
    arrfree(recorder->text);
    free(recorder);
}

// `content` is the one in force, whose names a loaded state is written in.
static void write_command(Recorder *recorder, const Command *command, const Content *content) {
    State state = command->snapshot.state;
    switch (command->kind) {
    case COMMAND_RELOAD:
        write_data(recorder, command->snapshot.content);
        break;
    case COMMAND_RESET:
        write_line(recorder, "reset", cJSON_CreateIntArray(command->x, PLAYERS));
        break;
    case COMMAND_OPTIONS:
        state.options = command->options;
        write_line(recorder, "options", state_to_json(content, &state, STATE_OPTIONS));
        break;
    case COMMAND_RESTORE:
        write_line(recorder, "restore", cJSON_CreateNumber(command->from));
        break;
    case COMMAND_LOAD:
        content_remap(command->snapshot.content, content, &state);
        write_line(recorder, "load", state_to_json(content, &state, STATE_WHOLE));
        break;
    }
}

static void write_commands(Recorder *recorder) {
    int32_t count = 0;
    const Command *commands = timeline_commands_at(recorder->timeline, recorder->tick, &count);
    const Content *content =
        count > 0 ? timeline_snapshot(recorder->timeline, recorder->tick).content : NULL;
    for (int32_t i = 0; i < count; i++) {
        write_command(recorder, &commands[i], content);
        if (commands[i].kind == COMMAND_RELOAD)
            content = commands[i].snapshot.content;
    }
}

static void write_buttons(Recorder *recorder) {
    const Buttons *held = timeline_buttons(recorder->timeline, recorder->tick);
    if (memcmp(held, recorder->held, sizeof recorder->held) == 0)
        return;
    char line[LINE_SIZE];
    snprintf(line, sizeof line, "{\"tick\":%d", recorder->tick);
    text_push(&recorder->text, line);
    for (int player = 0; player < PLAYERS; player++) {
        if (held[player] == recorder->held[player])
            continue;
        char names[BUTTONS_TEXT_SIZE];
        buttons_format(recorder->held[player] = held[player], names);
        snprintf(line, sizeof line, ",\"%s\":\"%s\"", player_keys[player], names);
        text_push(&recorder->text, line);
    }
    text_push(&recorder->text, "}\n");
}

static void write_check(Recorder *recorder) {
    if (recorder->checked_tick == recorder->tick)
        return;
    const Snapshot now = timeline_snapshot(recorder->timeline, recorder->tick);
    write_line(recorder, "check", state_to_json(now.content, &now.state, STATE_CHECKED));
    recorder->checked_tick = recorder->tick;
}

static void catch_up(Recorder *recorder, int32_t tick) {
    if (recorder->returned)
        arrsetlen(recorder->text, (size_t){0});
    while (recorder->tick < tick && recorder->tick < timeline_length(recorder->timeline)) {
        write_commands(recorder);
        write_buttons(recorder);
        if (++recorder->tick % TICKS_PER_SECOND == 0)
            write_check(recorder);
    }
}

static const char *hand_out(Recorder *recorder) {
    arrput(recorder->text, '\0');
    recorder->returned = true;
    return recorder->text;
}

const char *recorder_write(Recorder *recorder, int32_t tick) {
    catch_up(recorder, tick);
    return hand_out(recorder);
}

const char *recorder_finish(Recorder *recorder, int32_t tick) {
    catch_up(recorder, tick);
    write_check(recorder);
    write_line(recorder, "end", cJSON_CreateTrue());
    return hand_out(recorder);
}
