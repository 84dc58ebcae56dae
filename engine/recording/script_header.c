// A recording's first line, and the state that it starts from.
#include "engine/content/names.h"
#include "engine/recording/script.h"
#include "engine/recording/state_json.h"

const char *const role_names[] = {"player", "dummy", "cpu", NULL};
const char *const player_keys[PLAYERS] = {"p1", "p2"};

enum { HEADER_FORMAT, HEADER_P1, HEADER_P2, HEADER_OPTIONS, HEADER_NOTE, HEADER_KEYS };
static const char *const header_keys[] = {"rekka", "p1", "p2", "options", "note", NULL};

enum { KEY_WEAPON, KEY_X, KEY_HEALTH, KEY_METER, KEY_ROLE, KEY_NOTE, FIGHTER_KEYS };
static const char *const fighter_keys[] = {"weapon", "x", "health", "meter", "role", "note", NULL};

bool script_check_header(Script *script) {
    const cJSON *format = cJSON_GetObjectItem(script->header, "rekka");
    int32_t version = 0;
    if (!cJSON_IsObject(script->header) || !format)
        return script_fail(script, "not a recording: its first line must be like {\"rekka\": 1}");
    if (!script_read_int(script, format, 1, INT32_MAX, &version))
        return false;
    return version <= RECORDING_FORMAT ||
           script_fail(script, "format %d needs a newer Rekka; this one reads format %d", version,
                       RECORDING_FORMAT);
}

static bool read_weapon(Script *script, const cJSON *value, uint8_t *weapon) {
    if (!cJSON_IsString(value))
        return script_fail(script, "\"weapon\" must be a name");
    const int found = content_find_weapon(script->content, value->valuestring);
    if (found < 0 && script->options->any_weapon)
        return true;
    *weapon = (uint8_t)found;
    Suggestion suggestion = {.typed = value->valuestring};
    for (int32_t i = 0; i < script->content->weapon_count; i++)
        suggestion_offer(&suggestion, script->content->wheel[i]->name);
    return found >= 0 || script_fail(script, "there is no weapon named \"%.120s\"%s",
                                     value->valuestring, suggestion_text(&suggestion));
}

static bool read_role(Script *script, const cJSON *value, Role *role) {
    const int found = cJSON_IsString(value) ? name_find(role_names, value->valuestring) : -1;
    *role = found < 0 ? ROLE_PLAYER : (Role)found;
    return found >= 0 || script_fail(script, "\"role\" must be player, dummy or cpu");
}

static bool read_fighter(Script *script, const cJSON *object, FighterSetup *setup, Role *role) {
    const cJSON *found[FIGHTER_KEYS];
    return script_read_keys(script, object, fighter_keys, found) &&
           (!found[KEY_WEAPON] || read_weapon(script, found[KEY_WEAPON], &setup->weapon)) &&
           (!found[KEY_ROLE] || read_role(script, found[KEY_ROLE], role)) &&
           script_read_int(script, found[KEY_X], -MAX_PIXELS, MAX_PIXELS, &setup->x) &&
           script_read_int(script, found[KEY_HEALTH], 1, MAX_HEALTH, &setup->health) &&
           script_read_int(script, found[KEY_METER], 0, MAX_METER, &setup->meter);
}

static bool read_header(Script *script, State *state) {
    const cJSON *found[HEADER_KEYS];
    Setup setup = sim_default_setup(&script->content->tables);
    if (!script_read_keys(script, script->header, header_keys, found))
        return false;
    for (int player = 0; player < PLAYERS; player++)
        if (found[HEADER_P1 + player] &&
            !read_fighter(script, found[HEADER_P1 + player], &setup.fighters[player],
                          &script->recording->roles[player]))
            return false;
    if (found[HEADER_OPTIONS] && !state_from_json(script->content, found[HEADER_OPTIONS],
                                                  STATE_OPTIONS, state, "", &script->problems))
        return false;
    setup.options = state->options;
    *state = sim_start(&script->content->tables, &setup);
    return true;
}

bool script_read_state(Script *script, const cJSON *values, State *state) {
    *state = (State){.round = 1};
    for (int player = 0; player < PLAYERS; player++) {
        state->fighters[player].combo.attack.state = COMBO_NONE;
        state->fighters[player].combo.chord.place.state = COMBO_NONE;
        state->fighters[player].max_health = script->content->tables.fighter.health;
    }
    if (!state_from_json(script->content, values, STATE_WHOLE, state, "", &script->problems))
        return false;
    state_fit(&script->content->tables, state);
    return true;
}

bool script_begin(Script *script, const cJSON *start) {
    if (!script->content) {
        Content *local = script->options->local(script->options->context, script->out);
        if (!local)
            return false;
        script->content = content_retain(local);
        script->recording->borrows_weapons = true;
    }
    State state = {0};
    if (!read_header(script, &state)) {
        script->line = script->header_line;
        return false;
    }
    if (start && !script_read_state(script, start, &state))
        return false;
    script->match_options = state.options;
    script->recording->timeline = timeline_create(script->content, &state);
    return true;
}
