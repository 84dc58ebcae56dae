// The graph's edits, and the menu that offers them.
#include "game/editor/editor.h"
#include "game/editor/timing.h"
#include "game/ui/popup.h"

#define PICKER_ID ui_id("graph link", 0)

static void place_at(Node *state, Point place) {
    edit_place(state, (IntPoint){(int32_t)lroundf(place.x), (int32_t)lroundf(place.y)});
}

static bool has_room(const Editor *editor) {
    const bool room = node_count(node_get(editor_root(editor), "states")) < MAX_STATES;
    if (!room)
        ui_toast(editor->ui, TONE_WARNING, "A weapon has at most %d states.", MAX_STATES);
    return room;
}

static const char *make_state(Editor *editor, Point place) {
    if (!has_room(editor))
        return NULL;
    Node *state = edit_add_state(editor_root(editor));
    // It looks like the state that it grew from, and not like a bare fist.
    const Node *clip = editor_card(editor) ? node_get(editor_card(editor)->node, "clip") : NULL;
    if (clip)
        node_set_copy(node_insert(state, NULL, "clip"), clip);
    place_at(state, place);
    editor_select(editor, state->key);
    editor->graph.search = (Name){0};
    return state->key;
}

void graph_add_state(Editor *editor, Point place) {
    make_state(editor, place);
}

void graph_duplicate(Editor *editor) {
    const Card *card = editor_card(editor);
    if (!card || card->is_defaults || !has_room(editor))
        return;
    const Rect rect = editor->graph.seats[editor->selection.card].rect;
    Node *copy = edit_duplicate(card->node);
    place_at(copy, graph_free_place(editor, (Point){rect.x, rect.y}));
    editor_select(editor, copy->key);
}

static Slot next_of(const Editor *editor, int32_t card) {
    const Slot state = slot_of_entry(editor->outline.cards[card].node);
    return slot_next(&state);
}

void graph_delete(Editor *editor) {
    Selection *selection = &editor->selection;
    const Card *card = editor_card(editor);
    if (card && selection->input.text[0]) {
        const Slot next = next_of(editor, selection->card);
        const Slot branch = slot_branch(&next, selection->input.text, selection->place);
        if (slot_value(&branch))
            edit_remove_branch(&next, selection->input.text, selection->place);
        selection->input = (Name){0};
    } else if (card && selection->on_hit) {
        const Slot state = slot_of_entry(card->node);
        if (card->hit_count > 0)
            timing_remove_hit(&state, selection->hit);
    } else if (card && !card->is_defaults) {
        edit_delete(card->node);
    }
}

static Slot root_slot(const Editor *editor, EntryKind kind) {
    const Slot top = slot_root(editor_root(editor));
    const Slot roots = slot_key(&top, "roots");
    return slot_key(&roots, entry_keys[kind]);
}

void graph_ask_link(Editor *editor, PendingLink link) {
    const int32_t from = editor_find_card(editor, link.from);
    const int32_t to = editor_find_card(editor, link.to);
    const Card *cards = editor->outline.cards;
    const Slot map = link.is_root ? root_slot(editor, link.root) : next_of(editor, from);
    char title[sizeof editor->picker.title];
    if (link.is_root)
        snprintf(title, sizeof title, "Which input starts %s?", cards[to].name);
    else
        snprintf(title, sizeof title, "Which input leads to %s?",
                 link.makes_state ? "the new state" : cards[to].name);
    editor->graph.pending = link;
    picker_ask_input(editor, PICKER_ID, &map, title);
}

// The file may have been reloaded while the question stood.
static void finish_link(Editor *editor, const char *input) {
    const PendingLink *link = &editor->graph.pending;
    const int32_t from = editor_find_card(editor, link->from);
    const int32_t to = editor_find_card(editor, link->to);
    if ((!link->is_root && from == NO_CARD) || (!link->makes_state && to == NO_CARD))
        return;
    const Slot map = link->is_root ? root_slot(editor, link->root) : next_of(editor, from);
    const char *target =
        link->makes_state ? make_state(editor, link->place) : editor->outline.cards[to].name;
    const int32_t place = target ? edit_add_branch(&map, input, target) : NOT_LISTED;
    if (!link->is_root && !link->makes_state)
        editor_select_branch(editor, input, place);
}

void graph_rewire(Editor *editor, int32_t link, int32_t to, Point place) {
    const Link *moved = &editor->outline.links[link];
    const Slot next = next_of(editor, moved->from);
    const Slot branch = slot_branch(&next, moved->input, moved->place);
    const Slot target = slot_key(&branch, "to");
    const char *name = to == NO_CARD ? make_state(editor, place) : editor->outline.cards[to].name;
    if (name)
        node_set_text(slot_open(&target), name);
}

void graph_add_entry(Editor *editor, EntryKind kind) {
    const Slot slot = root_slot(editor, kind);
    if (kind < ENTRY_SWITCH)
        graph_ask_link(editor,
                       (PendingLink){.to = editor->selection.hash, .is_root = true, .root = kind});
    else
        node_set_text(slot_open(&slot), editor_card(editor)->name);
}

static void loop_to_here(Editor *editor) {
    preview_clear(editor);
    editor->preview.shown = true;
}

static void add_to_path(Editor *editor) {
    preview_add(editor, editor->selection.card);
}

static void add_state_here(Editor *editor) {
    graph_add_state(editor, editor->graph.menu_place);
}

static void fit_view(Editor *editor) {
    editor->graph.steered = false;
}

typedef enum { MENU_NONE, MENU_GROUND, MENU_STATE, MENU_BRANCH } MenuKind;

static const struct {
    MenuKind kind;
    const char *label;
    void (*choose)(Editor *editor); // NULL: it adds `entry`
    EntryKind entry;
} commands[] = {
    {MENU_GROUND, "New state here", .choose = add_state_here},
    {MENU_GROUND, "Fit to the window", .choose = fit_view},
    {MENU_GROUND, "Tidy the layout", .choose = graph_tidy},
    {MENU_STATE, "Rename", .choose = inspector_rename},
    {MENU_STATE, "Duplicate", .choose = graph_duplicate},
    {MENU_STATE, "Loop the way to here", .choose = loop_to_here},
    {MENU_STATE, "Add to the path", .choose = add_to_path},
    {MENU_STATE, "Start it on the ground with…", .entry = ENTRY_GROUND},
    {MENU_STATE, "Start it in the air with…", .entry = ENTRY_AIR},
    {MENU_STATE, "Make it the switch attack", .entry = ENTRY_SWITCH},
    {MENU_STATE, "Make it the air switch attack", .entry = ENTRY_AIR_SWITCH},
    {MENU_STATE, "Delete", .choose = graph_delete},
    {MENU_BRANCH, "Delete this branch", .choose = graph_delete},
};

static MenuKind menu_kind(const Editor *editor) {
    const Card *card = editor_card(editor);
    if (!card)
        return MENU_GROUND;
    return editor->selection.input.text[0] ? MENU_BRANCH
           : card->is_defaults             ? MENU_NONE
                                           : MENU_STATE;
}

void graph_open_menu(Editor *editor, Point place) {
    const char *labels[SDL_arraysize(commands)];
    int count = 0;
    for (size_t i = 0; i < SDL_arraysize(commands); i++)
        if (commands[i].kind == menu_kind(editor))
            labels[count++] = commands[i].label;
    ui_list_open(editor->ui, ui_id("graph menu", (int)menu_kind(editor)),
                 (Rect){place.x, place.y, 0, 0}, labels, count, -1);
}

void graph_take_answers(Editor *editor) {
    const MenuKind kind = menu_kind(editor);
    int answer = ui_list_answer(editor->ui, ui_id("graph menu", (int)kind));
    for (size_t i = 0; answer >= 0 && i < SDL_arraysize(commands); i++) {
        if (commands[i].kind != kind || answer-- > 0)
            continue;
        if (commands[i].choose)
            commands[i].choose(editor);
        else
            graph_add_entry(editor, commands[i].entry);
    }
    const char *input = picker_answer(editor, PICKER_ID);
    if (input)
        finish_link(editor, input);
}
