#include "engine/recording/recording.h"

#include <string.h>

#include "engine/content/ds.h"
#include "engine/content/json.h"
#include "engine/content/names.h"
#include "engine/content/utf8.h"
#include "engine/recording/plain_line.h"
#include "engine/recording/script.h"
#include "engine/recording/state_json.h"

// In the order in which one line's keys take effect.
enum {
    KEY_TICK,
    KEY_P1,
    KEY_P2,
    KEY_CHECK,
    KEY_TEXT,
    KEY_BODY,
    KEY_DATA,
    KEY_START,
    KEY_RESTORE,
    KEY_LOAD,
    KEY_OPTIONS,
    KEY_RESET,
    KEY_END,
    KEY_NOTE,
    LINE_KEYS
};
static const char *const line_keys[] = {"tick",    "p1",    "p2",    "check",   "text",
                                        "body",    "data",  "start", "restore", "load",
                                        "options", "reset", "end",   "note",    NULL};

bool script_fail(Script *script, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    diagnostics_add_list(&script->problems, SEVERITY_ERROR, "", NULL, format, arguments);
    va_end(arguments);
    return false;
}

bool script_read_int(Script *script, const cJSON *value, int32_t min, int32_t max,
                     int32_t *result) {
    return !value || json_read_int(value, min, max, result, "", &(JsonPath){NULL, value->string, 0},
                                   &script->problems);
}

bool script_read_keys(Script *script, const cJSON *object, const char *const *keys,
                      const cJSON **found) {
    for (int i = 0; keys[i]; i++)
        found[i] = NULL;
    if (!cJSON_IsObject(object))
        return script_fail(script, "expected an object, not %s", json_type_name(object));
    for (const cJSON *item = object->child; item; item = item->next) {
        const int index = name_find(keys, item->string);
        if (index < 0) {
            Suggestion suggestion = {.typed = item->string};
            suggestion_offer_all(&suggestion, keys);
            return script_fail(script, "unknown key \"%.120s\"%s", item->string,
                               suggestion_text(&suggestion));
        }
        if (found[index])
            return script_fail(script, "duplicate key \"%s\"", item->string);
        found[index] = item;
    }
    return true;
}

static bool read_buttons(Script *script, const cJSON *value, Buttons *held) {
    static const char separators[] = " \t,+";
    if (!cJSON_IsString(value))
        return script_fail(script, "\"%s\" must be text such as \"down heavy\"", value->string);
    *held = 0;
    for (const char *at = value->valuestring; *(at += strspn(at, separators));) {
        char word[BUTTONS_TEXT_SIZE] = "";
        const size_t length = strcspn(at, separators);
        memcpy(word, at, length < sizeof word ? length : sizeof word - 1);
        at += length;
        const int button = name_find(button_names, word);
        if (button < 0) {
            Suggestion suggestion = {.typed = word};
            suggestion_offer_all(&suggestion, button_names);
            return script_fail(script, "unknown button \"%s\"%s", word,
                               suggestion_text(&suggestion));
        }
        *held |= BUTTON_BIT(button);
    }
    return true;
}

// Names that this release does not know are passed over.
static bool read_check(Script *script, const cJSON *values) {
    if (!cJSON_IsObject(values))
        return script_fail(script, "\"check\" must be an object of named values");
    const StateField *previous = NULL;
    for (const cJSON *item = values->child; item; item = item->next) {
        RecordedValue value = {script->tick, state_field_find(item->string, previous), NULL, 0};
        if (!value.field)
            continue;
        previous = value.field;
        if (cJSON_IsString(item))
            value.text = arena_text(&script->recording->arena, item->valuestring);
        else if (!script_read_int(script, item, INT32_MIN, INT32_MAX, &value.number))
            return false;
        arrput(script->recording->checks, value);
    }
    return true;
}

static bool add_command(Script *script, const Command *command) {
    return timeline_append_command(script->recording->timeline, command) ||
           script_fail(script, "too many commands: the limit is %d", TIMELINE_MAX_COMMANDS);
}

static bool read_reset(Script *script, const cJSON *value) {
    const int32_t x = script->content->tables.fighter.start_x;
    Command command = {.kind = COMMAND_RESET, .x = {-x, x}};
    if (cJSON_IsTrue(value))
        return add_command(script, &command);
    if (!cJSON_IsArray(value) || cJSON_GetArraySize(value) != PLAYERS)
        return script_fail(script, "\"reset\" must be true, or each fighter's x: [-100, 100]");
    return script_read_int(script, value->child, -MAX_PIXELS, MAX_PIXELS, &command.x[0]) &&
           script_read_int(script, value->child->next, -MAX_PIXELS, MAX_PIXELS, &command.x[1]) &&
           add_command(script, &command);
}

static bool read_restore(Script *script, const cJSON *value) {
    Command command = {.kind = COMMAND_RESTORE};
    return script_read_int(script, value, 0, script->tick, &command.from) &&
           add_command(script, &command);
}

static bool read_load(Script *script, const cJSON *values) {
    Command command = {.kind = COMMAND_LOAD, .snapshot.content = script->content};
    return script_read_state(script, values, &command.snapshot.state) &&
           add_command(script, &command);
}

static bool read_options(Script *script, const cJSON *values) {
    State state = {.options = script->match_options};
    if (!state_from_json(script->content, values, STATE_OPTIONS, &state, "", &script->problems))
        return false;
    script->match_options = state.options;
    return add_command(script, &(Command){.kind = COMMAND_OPTIONS, .options = state.options});
}

static bool read_reload(Script *script, const cJSON *data) {
    return script_read_data(script, data) &&
           add_command(script,
                       &(Command){.kind = COMMAND_RELOAD, .snapshot.content = script->content});
}

static bool read_tick(Script *script, const cJSON *value) {
    int32_t tick = 0;
    if (!value)
        return script_fail(script, "\"tick\" is missing");
    if (cJSON_GetNumberValue(value) > TIMELINE_MAX_TICKS)
        return script_fail(script, "the tick is past the limit of %d hours", TIMELINE_MAX_HOURS);
    if (!script_read_int(script, value, 0, TIMELINE_MAX_TICKS, &tick))
        return false;
    if (tick < script->tick)
        return script_fail(script, "tick %d comes after tick %d; ticks never decrease", tick,
                           script->tick);
    script->tick = tick;
    return true;
}

static bool run_until(Script *script, int32_t tick) {
    Timeline *timeline = script->recording->timeline;
    return timeline_append(timeline, script->held, tick - timeline_length(timeline)) ||
           script_fail(script, "the recording is past the limit of %d hours", TIMELINE_MAX_HOURS);
}

// The first data and a starting state are where the timeline begins, not commands in it. Takes
// them out of `found`.
static bool read_beginning(Script *script, const cJSON **found) {
    if (script->tick == 0 && found[KEY_DATA] && !script->content) {
        if (!script_read_data(script, found[KEY_DATA]))
            return false;
        found[KEY_DATA] = NULL;
    }
    bool plays = script->tick > 0;
    for (int key = KEY_P1; key <= KEY_END; key++)
        plays |= found[key] && key != KEY_TEXT && key != KEY_BODY;
    const cJSON *start = script->tick == 0 ? found[KEY_START] : NULL;
    if (start)
        found[KEY_START] = NULL;
    return !plays || script_begin(script, start);
}

static bool read_line(Script *script, const cJSON *line) {
    const cJSON *found[LINE_KEYS];
    if (script->ended)
        return script_fail(script, "nothing may follow the \"end\" line");
    if (!script_read_keys(script, line, line_keys, found) || !read_tick(script, found[KEY_TICK]) ||
        ((found[KEY_TEXT] || found[KEY_BODY]) &&
         !script_read_text(script, found[KEY_TEXT], found[KEY_BODY])) ||
        (!script->recording->timeline && !read_beginning(script, found)))
        return false;
    if (!script->recording->timeline)
        return true;
    if (found[KEY_START])
        return script_fail(script, "\"start\" must come on tick 0, before any play");
    if (found[KEY_END] && !cJSON_IsBool(found[KEY_END]))
        return script_fail(script, "\"end\" must be true");
    script->ended = cJSON_IsTrue(found[KEY_END]);
    return run_until(script, script->tick) &&
           (!found[KEY_P1] || read_buttons(script, found[KEY_P1], &script->held[0])) &&
           (!found[KEY_P2] || read_buttons(script, found[KEY_P2], &script->held[1])) &&
           (!found[KEY_CHECK] || read_check(script, found[KEY_CHECK])) &&
           (!found[KEY_DATA] || read_reload(script, found[KEY_DATA])) &&
           (!found[KEY_RESTORE] || read_restore(script, found[KEY_RESTORE])) &&
           (!found[KEY_LOAD] || read_load(script, found[KEY_LOAD])) &&
           (!found[KEY_OPTIONS] || read_options(script, found[KEY_OPTIONS])) &&
           (!found[KEY_RESET] || read_reset(script, found[KEY_RESET]));
}

static bool is_blank(const char *text, const char *end) {
    while (text < end && (*text == ' ' || *text == '\t' || *text == '\r' || *text == '\n'))
        text++;
    return text == end;
}

// A writer that was stopped leaves the start of a line. A typing mistake still has its end.
static bool is_torn(const char *line, const char *end, bool typed) {
    const size_t size = (size_t)(end - line);
    if (memchr(line, '\0', size)) // as a power cut leaves
        return true;
    return json_is_cut_short(line, size) && !(typed && memchr(line, '}', size));
}

static bool read_lines(Script *script, const char *text, const char *end) {
    for (const char *next = text; (text = next) < end;) {
        const char *newline = memchr(text, '\n', (size_t)(end - text));
        const char *line_end = newline ? newline : end;
        next = newline ? newline + 1 : end;
        script->line++;
        if (is_blank(text, line_end))
            continue;
        const size_t size = (size_t)(line_end - text);
        PlainLine plain;
        if (script->header && plain_line_read(&plain, text, size)) {
            if (!read_line(script, &plain.object))
                return false;
            continue;
        }
        cJSON *line = json_parse(text, size, script->file, script->line, &script->problems);
        if (!line) {
            script->recording->torn =
                script->header && is_blank(next, end) && is_torn(text, line_end, newline != NULL);
            return script->recording->torn;
        }
        if (!script->header) {
            script->header = line;
            script->header_line = script->line;
        }
        const bool read =
            line == script->header ? script_check_header(script) : read_line(script, line);
        if (line != script->header)
            cJSON_Delete(line);
        if (!read)
            return false;
    }
    return script->header || script_fail(script, "the file is empty");
}

bool recording_read(Recording *recording, const char *text, size_t size, const char *file,
                    const RecordingOptions *options, Diagnostics *out) {
    *recording = (Recording){0};
    Script script = {.recording = recording,
                     .options = options,
                     .file = file,
                     .out = out,
                     .tick = -1,
                     .unchecked = options->other_weapons};
    bool read = read_lines(&script, text + utf8_mark_length(text, size), text + size);
    if (recording->torn) {
        diagnostics_clear(&script.problems);
        diagnostics_add(out, SEVERITY_WARNING, file, NULL,
                        "the last line (%d) is torn; playing up to the line before it",
                        script.line);
    }
    read = read && (recording->timeline || script_begin(&script, NULL)) &&
           (script.ended || run_until(&script, script.tick + 1));
    const Diagnostic *problem = diagnostics_first_error(&script.problems);
    if (problem)
        diagnostics_add_at(out, file, script.line, problem->column, "%s%s%s", problem->path,
                           problem->path[0] ? ": " : "", problem->message);
    if (script.unchecked)
        arrfree(recording->checks);
    diagnostics_clear(&script.problems);
    script_free_texts(&script);
    content_release(script.content);
    cJSON_Delete(script.header);
    arena_free(&script.arena);
    return read;
}

void recording_free(Recording *recording) {
    timeline_destroy(recording->timeline);
    arrfree(recording->checks);
    arena_free(&recording->arena);
    *recording = (Recording){0};
}
