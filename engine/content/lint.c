// Warnings: what a weapon may do, but its designer is unlikely to have meant.
#include "engine/content/compile.h"
#include "engine/content/inputs.h"

typedef enum { UNREACHED, REACHED_BY_SWITCH, REACHED } Reach;

typedef struct {
    Reader *reader;
    const WeaponDef *def;
    const ComboWeapon *weapon;
    const Move *moves;
    Reach *reach;
} Lint;

static bool needs_contact(ComboCondition on) {
    return on != ON_ALWAYS && on != ON_WHIFF;
}

static bool window_covers(ComboWindow outer, ComboWindow inner) {
    return !combo_window_exists(inner) || (outer.from <= inner.from && inner.to <= outer.to);
}

static bool branch_covers(const ComboBranch *outer, ComboWindow inner) {
    const bool joined = outer->window.to + 1 == outer->grace.from;
    return window_covers(outer->window, inner) || window_covers(outer->grace, inner) ||
           (joined && window_covers((ComboWindow){outer->window.from, outer->grace.to}, inner));
}

static bool condition_covers(ComboCondition outer, ComboCondition inner) {
    return outer == ON_ALWAYS || outer == inner || (outer == ON_CONTACT && needs_contact(inner)) ||
           (outer == ON_HIT && inner == ON_COUNTER);
}

static bool is_shadowed(const ComboWeapon *weapon, const ComboBranches *branches, int32_t index) {
    const ComboBranch *branch = &branches->items[index];
    const ComboState *target = &weapon->states[branch->to];
    for (int32_t i = 0; i < index; i++) {
        const ComboBranch *first = &branches->items[i];
        const ComboState *rival = &weapon->states[first->to];
        const bool same_input =
            input_equal(&first->input, &branch->input) || first->input.trigger == TRIGGER_AUTO;
        if (same_input && condition_covers(first->on, branch->on) &&
            branch_covers(first, branch->window) && branch_covers(first, branch->grace) &&
            rival->cost <= target->cost &&
            (rival->stance == STANCE_ANY || rival->stance == target->stance))
            return true;
    }
    return false;
}

static bool can_be_blocked(const ComboState *state, const Move *move) {
    for (int32_t i = 0; i < state->hit_count; i++)
        if (move->hits[i].action.guard < GUARD_UNBLOCKABLE)
            return true;
    return false;
}

// Why branch `index` of `state` can never apply, or NULL.
static const char *dead_branch_cause(const Lint *lint, const ComboState *state, int32_t index) {
    const ComboWeapon *weapon = lint->weapon;
    const ComboBranch *branch = &state->next.items[index];
    const ComboWindow last = combo_window_exists(branch->grace) ? branch->grace : branch->window;
    const ComboWindow first = combo_window_exists(branch->window) ? branch->window : branch->grace;
    if (weapon->chain_limit == 1)
        return "chain_limit is 1";
    if (!combo_window_exists(last))
        return branch->own_window ? "its window is empty"
                                  : "the state has no cancel window and no grace";
    if (last.to < 2)
        return "its window closes on frame 1, on which the state itself began";
    if (first.from > state->frames && last.to <= state->frames + state->cooldown)
        return "its whole window lies in the state's cooldown";
    if (needs_contact(branch->on) && state->hit_count == 0)
        return "it needs contact, and the state has no hit";
    if (needs_contact(branch->on) && last.to <= state->hits[0].from)
        return "it needs contact, and its window closes before the first hit";
    if (branch->on == ON_BLOCK && !can_be_blocked(state, &lint->moves[state - weapon->states]))
        return "it needs a block, and no hit of the state can be blocked";
    if (is_shadowed(weapon, &state->next, index))
        return "an earlier branch always wins";
    return NULL;
}

static void reach_state(const Lint *lint, int16_t index) {
    if (lint->reach[index] == REACHED)
        return;
    lint->reach[index] = REACHED;
    const ComboBranches *next = &lint->weapon->states[index].next;
    for (int32_t i = 0; i < next->count; i++)
        reach_state(lint, next->items[i].to);
}

static void find_reach(const Lint *lint) {
    for (int air = 0; air < 2; air++)
        if (lint->weapon->switch_attack[air] >= 0)
            lint->reach[lint->weapon->switch_attack[air]] = REACHED_BY_SWITCH;
    for (int air = 0; air < 2; air++)
        for (int32_t i = 0; i < lint->weapon->roots[air].count; i++)
            reach_state(lint, lint->weapon->roots[air].items[i].to);
}

static void warn_of_branch(const Lint *lint, const ComboBranch *branch, const JsonPath *map,
                           const char *problem, const char *cause) {
    const JsonPath key = {map, branch->key, 0};
    const JsonPath item = {&key, NULL, branch->place};
    reader_warn(lint->reader, branch->place == COMBO_NONE ? &key : &item, "%s: %s", problem, cause);
}

static void warn_if_dead(const Lint *lint, const ComboBranch *branch, const JsonPath *map,
                         const char *cause) {
    if (cause)
        warn_of_branch(lint, branch, map, "the branch can never apply", cause);
}

static bool opens_early(const ComboState *state, ComboWindow window, ComboCondition on) {
    return state->hit_count > 0 && combo_window_exists(window) && !needs_contact(on) &&
           window.from <= state->hits[0].from;
}

static void warn_if_early(const Lint *lint, const ComboState *state, ComboWindow window,
                          ComboCondition on, const JsonPath *path) {
    if (opens_early(state, window, on))
        reader_warn(lint->reader, path,
                    "the window opens on frame %d, by the first hit's frame (%d), so a cancel can "
                    "skip the hit",
                    window.from, state->hits[0].from);
}

// Only of what the state wrote itself: a shared default is expected not to fit every state.
static void warn_if_outside(const Lint *lint, const StateDef *own, const ComboState *state,
                            WindowDef window, ComboWindow frames, const JsonPath *path) {
    if (window.from.kind == EDGE_NONE)
        return;
    const int32_t rate =
        written_has(&own->written, &move_fields, "rate") ? own->rate : lint->def->defaults.rate;
    if (window.to.kind == EDGE_FRAME && frame_at_rate(window.to.value, rate) > state->frames)
        reader_warn(lint->reader, path,
                    "the window reaches outside the state, past its end on frame %d",
                    state->frames);
    else if (!combo_window_exists(frames))
        reader_warn(lint->reader, path, "the window comes out empty in this state");
}

static void lint_windows(const Lint *lint, const StateDef *own, const ComboState *state,
                         const Move *move, const JsonPath *path) {
    const JsonPath cancel = {path, "cancel", 0};
    warn_if_early(lint, state, state->cancel, ON_ALWAYS, &cancel);
    warn_if_outside(lint, own, state, own->cancel, state->cancel, &cancel);
    warn_if_outside(lint, own, state, own->invulnerable, move->invulnerable,
                    &(JsonPath){path, "invulnerable", 0});
    warn_if_outside(lint, own, state, own->armor.window, move->armor,
                    &(JsonPath){path, "armor", 0});
    const JsonPath list = {path, "move", 0};
    for (int32_t i = 0; i < own->movements.count; i++)
        warn_if_outside(lint, own, state, ((const MovementDef *)own->movements.items)[i].window,
                        move->movements[i].window, &(JsonPath){&list, NULL, i});
    const struct {
        const char *key;
        const CancelDef *def;
        const ComboCancel *cancel;
    } cancels[] = {{"dodge_cancel", &own->dodge_cancel, &state->dodge_cancel},
                   {"switch_cancel", &own->switch_cancel, &state->switch_cancel},
                   {"jump_cancel", &own->jump_cancel, &state->jump_cancel}};
    for (size_t i = 0; i < sizeof cancels / sizeof cancels[0]; i++) {
        const JsonPath at = {path, cancels[i].key, 0};
        const ComboCancel *each = cancels[i].cancel;
        if (each->allowed && each->window.from != state->cancel.from)
            warn_if_early(lint, state, each->window, each->on, &at);
        warn_if_outside(lint, own, state, cancels[i].def->window, each->window, &at);
    }
}

// False where an error has left the state's length or a hit's frame unread, as whatever could be
// said of its windows would only repeat that error.
static bool frames_known(const WeaponDef *weapon, const StateDef *own) {
    StateDef def = weapon->defaults;
    fields_copy(&move_fields, own->written.given, own, &def);
    bool known = def.frames > 0;
    for (int32_t i = 0; i < def.hits.count; i++)
        known &= ((const HitDef *)def.hits.items)[i].at > 0;
    return known;
}

static void lint_state(const Lint *lint, int32_t index) {
    const ComboState *state = &lint->weapon->states[index];
    const JsonPath states = {NULL, "states", 0};
    const JsonPath path = {&states, state->name, 0};
    const JsonPath next = {&path, "next", 0};
    if (lint->reach[index] == UNREACHED)
        reader_warn(lint->reader, &path, "the state is unreachable: no root or branch leads to it");
    const StateDef *own = &((const StateDef *)lint->def->states.items)[index];
    if (!frames_known(lint->def, own))
        return;
    lint_windows(lint, own, state, &lint->moves[index], &path);
    for (int32_t i = 0; i < state->next.count; i++) {
        const ComboBranch *branch = &state->next.items[i];
        if (!branch->inherited)
            warn_if_dead(lint, branch, &next,
                         lint->reach[index] == REACHED_BY_SWITCH
                             ? "the state is only a switch attack, whose next is ignored"
                             : dead_branch_cause(lint, state, i));
        if (branch->own_window && branch->input.trigger != TRIGGER_LAND &&
            opens_early(state, branch->window, branch->on))
            warn_of_branch(lint, branch, &next, "the window opens by the first hit's frame",
                           "a cancel can skip the hit");
    }
}

// A branch in `defaults` need not fit every state, but it should fit one.
static void lint_inherited(const Lint *lint, const KeyDef *key, int16_t place) {
    const ComboBranch *example = NULL;
    const char *cause = NULL;
    for (int32_t s = 0; s < lint->weapon->state_count; s++) {
        const ComboState *state = &lint->weapon->states[s];
        for (int32_t i = 0; i < state->next.count; i++) {
            const ComboBranch *branch = &state->next.items[i];
            if (branch->key != key->key || branch->place != place)
                continue;
            example = branch;
            if (!(cause = dead_branch_cause(lint, state, i)))
                return;
        }
    }
    const JsonPath defaults = {NULL, "defaults", 0};
    warn_if_dead(lint, example, &(JsonPath){&defaults, "next", 0}, cause);
}

static void lint_roots(const Lint *lint, int air) {
    const ComboBranches *roots = &lint->weapon->roots[air];
    const JsonPath top = {NULL, "roots", 0};
    const JsonPath path = {&top, air ? "air" : "ground", 0};
    for (int32_t i = 0; i < roots->count; i++) {
        const ComboBranch *branch = &roots->items[i];
        const bool misplaced =
            lint->weapon->states[branch->to].stance == (air ? STANCE_GROUND : STANCE_AIR);
        warn_if_dead(lint, branch, &path,
                     misplaced                             ? "its state's stance rules it out here"
                     : is_shadowed(lint->weapon, roots, i) ? "an earlier branch always wins"
                     : needs_contact(branch->on) && lint->weapon->switch_attack[air] == COMBO_NONE
                         ? "a free fighter has made no contact"
                         : NULL);
        if (branch->own_window)
            warn_of_branch(lint, branch, &path, "the window is ignored", "a root has no frames");
    }
}

static void lint_actions(const Lint *lint) {
    const NameIndex *actions = &lint->reader->actions;
    bool *used = arena_alloc(&lint->reader->scratch, (size_t)actions->count * sizeof *used);
    for (int32_t s = 0; s < lint->weapon->state_count; s++) {
        for (int32_t i = 0; i < lint->weapon->states[s].hit_count; i++) {
            const char *name = lint->moves[s].hits[i].action_name;
            if (name)
                used[name_index_find(actions, name)] = true;
        }
    }
    const JsonPath map = {NULL, "actions", 0};
    for (int32_t i = 0; i < actions->count; i++)
        if (!used[i])
            reader_warn(lint->reader, &(JsonPath){&map, actions->names[i], 0},
                        "the action is unused: no hit does it");
}

void lint_weapon(Reader *reader, const WeaponDef *def, const Weapon *weapon) {
    const size_t count = (size_t)weapon->combo.state_count;
    const Lint lint = {reader, def, &weapon->combo, weapon->moves,
                       arena_alloc(&reader->scratch, count * sizeof *lint.reach)};
    find_reach(&lint);
    lint_roots(&lint, 0);
    lint_roots(&lint, 1);
    for (int32_t i = 0; i < weapon->combo.state_count; i++)
        lint_state(&lint, i);
    for (int32_t k = 0; k < def->defaults.next.count; k++) {
        const KeyDef *key = &((const KeyDef *)def->defaults.next.items)[k];
        for (int16_t i = 0; i < key->branches.count; i++)
            lint_inherited(&lint, key, (int16_t)(key->listed ? i : COMBO_NONE));
    }
    lint_actions(&lint);
}
