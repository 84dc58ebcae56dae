#include "engine/content/compile.h"

#include "engine/content/inputs.h"

typedef struct {
    Reader *reader;
    const WeaponDef *weapon;
    StateDef def; // with what it inherits
    WindowScale scale;
    const JsonPath *path;
} StateWork;

typedef struct {
    ComboBranch items[2 * MAX_BRANCHES]; // its own and the inherited
    int32_t count;
} BranchList;

// Two buttons, the longest motion, a direction, the plain button, then all that need no press.
static int branch_rank(const ComboInput *input) {
    int digits = 0;
    for (uint64_t rest = input->motion; rest; rest >>= 4)
        digits++;
    const int kind = (int)(combo_input_needs_press(input) ? input->trigger : TRIGGER_HOLD);
    return kind * 2 * COMBO_MAX_MOTION - digits;
}

// Keeps the list in the order of trying, with ties in the order of adding.
static void add_branch(BranchList *list, const ComboBranch *branch) {
    const int rank = branch_rank(&branch->input);
    int32_t at = list->count++;
    for (; at > 0 && branch_rank(&list->items[at - 1].input) > rank; at--)
        list->items[at] = list->items[at - 1];
    list->items[at] = *branch;
}

// `state` is NULL for roots, which have no windows.
static void add_key(BranchList *list, const KeyDef *key, bool inherited, const ComboState *state,
                    WindowScale scale) {
    for (int32_t i = 0; i < key->branches.count; i++) {
        const BranchDef *def = &((const BranchDef *)key->branches.items)[i];
        if (def->off || def->to < 0)
            continue;
        ComboBranch branch = {.input = key->input,
                              .on = def->on,
                              .to = (int16_t)def->to,
                              .place = (int16_t)(key->listed ? i : COMBO_NONE),
                              .inherited = inherited,
                              .own_window = def->window.given,
                              .key = key->key};
        if (state)
            branch.window =
                branch.own_window ? window_frames(def->window, scale, true) : state->cancel;
        if (state && !branch.own_window && state->grace > 0)
            branch.grace = (ComboWindow){state->frames + 1, state->frames + state->grace};
        add_branch(list, &branch);
    }
}

static ComboBranches keep_branches(Reader *reader, const BranchList *list) {
    ComboBranch *items = arena_alloc(reader->kept, (size_t)list->count * sizeof *items);
    ComboBranches branches = {items, list->count, 0};
    for (int32_t i = 0; i < list->count; i++) {
        items[i] = list->items[i];
        branches.press_count += combo_input_needs_press(&items[i].input);
    }
    return branches;
}

static const KeyDef *find_key(DefList keys, const ComboInput *input) {
    for (int32_t i = 0; i < keys.count; i++)
        if (input_equal(&((const KeyDef *)keys.items)[i].input, input))
            return &((const KeyDef *)keys.items)[i];
    return NULL;
}

// Inherited keys come first, and one that the state writes again keeps its place.
static ComboBranches merge_branches(Reader *reader, DefList inherited, DefList own,
                                    const ComboState *state, WindowScale scale) {
    BranchList list;
    list.count = 0;
    for (int32_t i = 0; i < inherited.count; i++) {
        const KeyDef *key = &((const KeyDef *)inherited.items)[i];
        const KeyDef *again = find_key(own, &key->input);
        add_key(&list, again ? again : key, !again, state, scale);
    }
    for (int32_t i = 0; i < own.count; i++) {
        const KeyDef *key = &((const KeyDef *)own.items)[i];
        if (!find_key(inherited, &key->input))
            add_key(&list, key, false, state, scale);
    }
    return keep_branches(reader, &list);
}

static Hit compile_hit(const StateWork *work, const HitDef *def, const JsonPath *path) {
    const int32_t index = def->action != COMBO_NONE ? def->action : work->def.action;
    if (index == COMBO_NONE)
        reader_error(work->reader, path,
                     "the hit has no \"action\": name one here, in the state or in defaults");
    if (index < 0 || index >= work->weapon->actions.count)
        return (Hit){.action.active = 1};
    ActionDef merged = ((const ActionDef *)work->weapon->actions.items)[index];
    const uint64_t action_bits = ((uint64_t)1 << action_fields.count) - 1;
    fields_copy(&action_fields, def->overrides.written.given & action_bits, def, &merged);
    Action *action = &merged.action;
    if (action->blockstun == UNSET)
        action->blockstun = 2 * action->hitstun / 3;
    if (action->block_push == UNSET)
        action->block_push = action->push > 0 ? action->push : 0;
    return (Hit){*action, merged.written.name, def->cel};
}

// A frame of 0 is one that could not be read, which has been reported.
static void check_hit_frame(const StateWork *work, int32_t index, const JsonPath *path) {
    const HitDef *hits = work->def.hits.items;
    const int32_t at = hits[index].at;
    const int32_t before = index > 0 ? hits[index - 1].at : 0;
    const int32_t rate = work->def.rate;
    if (work->def.frames > 0 && at > work->def.frames)
        reader_error(work->reader, path, "the hit on frame %d is past the state's end (%d frames)",
                     at, work->def.frames);
    else if (at == 0 || before == 0)
        return;
    else if (at == before)
        reader_error(work->reader, path, "two hits are on the same frame, %d", at);
    else if (at < before)
        reader_error(work->reader, path, "hits must ascend, but frame %d follows frame %d", at,
                     before);
    else if (frame_at_rate(at, rate) == frame_at_rate(before, rate))
        reader_error(work->reader, path, "at rate %d, hits %d and %d fall on the same frame, %d",
                     rate, before, at, frame_at_rate(at, rate));
}

static void compile_hits(StateWork *work, ComboState *state, Move *move) {
    const HitDef *defs = work->def.hits.items;
    const int32_t count = work->def.hits.count;
    ComboWindow *frames = arena_alloc(work->reader->kept, (size_t)count * sizeof *frames);
    Hit *hits = arena_alloc(work->reader->kept, (size_t)count * sizeof *hits);
    const JsonPath list = {work->path, "hits", 0};
    for (int32_t i = 0; i < count; i++) {
        const JsonPath path = {&list, NULL, i};
        check_hit_frame(work, i, &path);
        hits[i] = compile_hit(work, &defs[i], &path);
        const int32_t from = frame_at_rate(defs[i].at, work->def.rate);
        const int32_t to = from + hits[i].action.active - 1;
        frames[i] = (ComboWindow){from, to < state->frames ? to : state->frames};
        if (i > 0 && frames[i - 1].to >= from)
            frames[i - 1].to = from - 1;
        work->scale.last_hit = from;
    }
    state->hits = frames;
    state->hit_count = count;
    move->hits = hits;
}

static ComboCancel compile_cancel(const StateWork *work, CancelDef def, ComboWindow cancel) {
    return (ComboCancel){def.allowed, def.on,
                         def.window.given ? window_frames(def.window, work->scale, false) : cancel};
}

static void compile_move(const StateWork *work, Move *move) {
    const StateDef *def = &work->def;
    Movement *movements =
        arena_alloc(work->reader->kept, (size_t)def->movements.count * sizeof *movements);
    for (int32_t i = 0; i < def->movements.count; i++) {
        const MovementDef *each = &((const MovementDef *)def->movements.items)[i];
        movements[i] =
            (Movement){window_frames(each->window, work->scale, false), each->x, each->y};
    }
    move->movements = movements;
    move->movement_count = def->movements.count;
    move->invulnerable = window_frames(def->invulnerable, work->scale, false);
    move->armor = window_frames(def->armor.window, work->scale, false);
    move->armor_hits = def->armor.hits;
    move->armor_damage = def->armor.damage;
}

static int32_t earlier_opening(int32_t frame, ComboWindow window) {
    return combo_window_exists(window) && window.from < frame ? window.from : frame;
}

static int32_t first_frame(const ComboState *state) {
    int32_t first = earlier_opening(state->land_cancel ? 1 : state->frames + 1, state->cancel);
    first = earlier_opening(first, state->dodge_cancel.window);
    first = earlier_opening(first, state->switch_cancel.window);
    first = earlier_opening(first, state->jump_cancel.window);
    for (int32_t i = 0; i < state->next.count; i++)
        first = earlier_opening(first, state->next.items[i].window);
    return first;
}

static int32_t last_frame(const ComboState *state) {
    int32_t last = state->frames + 1;
    for (int32_t i = 0; i < state->next.count; i++) {
        const ComboBranch *branch = &state->next.items[i];
        const int32_t to = branch->own_window ? branch->window.to : branch->grace.to;
        last = to > last ? to : last;
    }
    return last;
}

static void compile_state(Reader *reader, const WeaponDef *weapon, const StateDef *own,
                          ComboState *state, Move *move) {
    const JsonPath states = {NULL, "states", 0};
    const JsonPath path = {&states, own->written.name, 0};
    StateWork work = {reader, weapon, weapon->defaults, {0}, &path};
    fields_copy(&move_fields, own->written.given, own, &work.def);
    const StateDef *def = &work.def;
    work.scale = (WindowScale){def->rate, frame_at_rate(def->frames, def->rate), 1};
    *state = (ComboState){.name = own->written.name,
                          .frames = work.scale.frames,
                          .grace = def->grace,
                          .cooldown = def->cooldown,
                          .cost = def->cost,
                          .stance = def->stance,
                          .queue = def->queue,
                          .land_cancel = def->land_cancel};
    *move = def->move;
    move->note = own->written.note;
    compile_hits(&work, state, move);
    compile_move(&work, move);
    state->cancel = window_frames(def->cancel, work.scale, false);
    state->dodge_cancel = compile_cancel(&work, def->dodge_cancel, state->cancel);
    state->switch_cancel = compile_cancel(&work, def->switch_cancel, state->cancel);
    state->jump_cancel = compile_cancel(&work, def->jump_cancel, state->cancel);
    state->next = merge_branches(reader, weapon->defaults.next, own->next, state, work.scale);
    state->first_frame = first_frame(state);
    state->last_frame = last_frame(state);
}

void compile_weapon(Reader *reader, const WeaponDef *def, Weapon *weapon) {
    const int32_t count = def->states.count;
    ComboState *states = arena_alloc(reader->kept, (size_t)count * sizeof *states);
    Move *moves = arena_alloc(reader->kept, (size_t)count * sizeof *moves);
    for (int32_t i = 0; i < count; i++)
        compile_state(reader, def, &((const StateDef *)def->states.items)[i], &states[i],
                      &moves[i]);

    *weapon = def->weapon;
    weapon->moves = moves;
    weapon->soul_name = def->soul.name;
    weapon->soul_description = def->soul.description;
    ComboWeapon *combo = &weapon->combo;
    combo->states = states;
    combo->state_count = count;
    combo->soul_cost = def->soul.cost;
    combo->roots[0] =
        merge_branches(reader, (DefList){0}, def->roots.ground, NULL, (WindowScale){0});
    combo->roots[1] = merge_branches(reader, (DefList){0}, def->roots.air, NULL, (WindowScale){0});
    combo->switch_attack[0] = (int16_t)def->roots.ground_switch;
    combo->switch_attack[1] = (int16_t)def->roots.air_switch;
}
