#include "game/editor/inspector.h"

#include "engine/content/ds.h"
#include "game/editor/form.h"
#include "game/editor/look.h"
#include "game/ui/field.h"

// What was just made is drawn a frame later, and the rows that its fold opens measured after that.
enum { REVEAL_FRAMES = 3 };

#define STATE_NAME_ID ui_id("state name", 0)

void inspector_reveal(Editor *editor, const char *path) {
    Inspector *inspector = &editor->inspector;
    const Card *card = editor_card(editor);
    const bool of_card = json_path_within(path, "states") ||
                         (card && card->is_defaults && json_path_within(path, "defaults"));
    inspector->tab = of_card && card                     ? TAB_STATE
                     : json_path_within(path, "actions") ? TAB_ACTIONS
                                                         : TAB_WEAPON;
    snprintf(inspector->revealed, sizeof inspector->revealed, "%s", path);
    inspector->reveal_frames = REVEAL_FRAMES;
    inspector->revealed_at = ui_time(editor->ui);
    // One hit or branch at a time, or the form would soon be all open folds.
    if (of_card)
        arrfree(inspector->open_folds);
}

void inspector_rename(Editor *editor) {
    if (!editor_card(editor) || editor_card(editor)->is_defaults)
        return;
    editor->inspector.tab = TAB_STATE;
    ui_focus(editor->ui, STATE_NAME_ID);
}

void inspector_free(Inspector *inspector) {
    while (arrlen(inspector->choices) > 0)
        free(arrpop(inspector->choices));
    arrfree(inspector->choices);
    arrfree(inspector->open_folds);
}

// A state's or an action's name, and what can be done to the whole of it.
static void entry_bar(Editor *editor, Rect bar, UiId id, Node *entry) {
    const bool state = name_equal(entry->parent->key, "states");
    const Rect remove = rect_cut_right(&bar, 56);
    const Rect copy = rect_cut_right(&bar, 76);
    rect_cut_right(&bar, 4);
    Name name = name_from(entry->key);
    editor_hint(editor, bar, "Its name. Everything that refers to it follows a change.");
    if (ui_text_field(editor->ui, id, bar, name.text, sizeof name.text, NULL).finished &&
        strcmp(name.text, entry->key) != 0) {
        const char *refusal = edit_rename(entry, name_typed(name.text).text);
        const Slot renamed = slot_of_entry(entry);
        if (refusal)
            ui_toast(editor->ui, TONE_WARNING, "It cannot be called \"%s\": %s.", name.text,
                     refusal);
        else if (!state)
            editor_reveal(editor, &renamed);
    }
    const bool copied = ui_button(editor->ui, copy, "Duplicate", UI_QUIET);
    if (copied && state) {
        graph_duplicate(editor);
    } else if (copied) {
        const Slot twin = slot_of_entry(edit_duplicate(entry));
        editor_reveal(editor, &twin);
    }
    if (ui_button(editor->ui, remove, "Delete", UI_QUIET))
        edit_delete(entry);
}

static void state_form(Form *form) {
    Editor *editor = form->editor;
    Slot state;
    if (editor_state(editor, &state)) {
        form_entries(form);
        form_object(form, &state, &move_fields);
    } else if (editor_card(editor)) {
        form_heading(form, "Defaults: a state inherits what it leaves out");
        form_object(form, &state,
                    field_at(&weapon_fields, field_find(&weapon_fields, "defaults"))->table);
    } else {
        look_empty(editor->canvas, form->view, "Select a state in the graph.");
    }
}

static void action_rows(Form *form, Node *action) {
    const Slot slot = slot_of_entry(action);
    const Row row = form_row(form, &slot, (RowStyle){action->key, .folds = true});
    if (row.visible) {
        char summary[LOOK_TEXT_SIZE];
        snprintf(summary, sizeof summary, "%d damage, %d hitstun",
                 node_int(node_get(action, "damage"), 0, MAX_DAMAGE, 0),
                 node_int(node_get(action, "hitstun"), 0, MAX_TICKS, 0));
        text_in(form->editor->canvas, rect_inset(row.value, 7, 0),
                (TextStyle){.size = 13, .color = THEME_TEXT_DIM}, summary);
    }
    if (!row.open)
        return;
    Rect bar = rect_inset(rect_cut_top(&form->rest, FORM_ROW_HEIGHT), 4, 1.5F);
    rect_cut_left(&bar, 22);
    entry_bar(form->editor, bar, ui_id("action name", node_index(action)), action);
    form->indent++;
    form_object(form, &slot, &action_fields);
    form->indent--;
}

static void actions_form(Form *form) {
    Node *root = editor_root(form->editor);
    NODE_EACH (action, node_get(root, "actions")) {
        if (action->key && !node_is_note(action))
            action_rows(form, action);
    }
    if (form_placeholder(form, ui_id("add action", 0),
                         rect_inset(rect_cut_top(&form->rest, FORM_ROW_HEIGHT + 6), 14, 4),
                         "+ Add an action")) {
        const Slot added = slot_of_entry(edit_add_action(root));
        editor_reveal(form->editor, &added);
    }
}

static void scroll_to_revealed(Inspector *inspector, const Form *form, UiScroll *scroll) {
    const float top = form->revealed_y - form->view.y;
    const float room_wanted = fminf(5 * FORM_ROW_HEIGHT, form->view.h);
    if (isnan(top) && inspector->reveal_frames == 1) // it is the form as a whole
        scroll->offset = 0;
    else if (top < 0 || top + room_wanted > form->view.h)
        scroll->offset = fmaxf(scroll->offset + top - FORM_ROW_HEIGHT, 0);
    inspector->reveal_frames = SDL_max(inspector->reveal_frames - 1, 0);
}

void inspector_draw(Editor *editor, Rect area) {
    static const char *const tabs[TAB_COUNT] = {"State", "Weapon", "Actions"};
    Inspector *inspector = &editor->inspector;
    const Card *card = editor_card(editor);
    canvas_rect(editor->canvas, area, THEME_PANEL);
    ui_tabs(editor->ui, rect_inset(rect_cut_top(&area, 34), 6, 4), tabs, TAB_COUNT,
            &inspector->tab);
    if (inspector->tab == TAB_STATE && card && !card->is_defaults)
        entry_bar(editor, rect_inset(rect_cut_top(&area, 30), 6, 2), STATE_NAME_ID, card->node);
    const int tab = inspector->tab;
    UiScroll *scroll = &inspector->scrolls[tab];
    Form form = {.editor = editor, .ui = editor->ui, .view = area, .revealed_y = NAN};
    form.rest = ui_scroll_begin(editor->ui, ui_id("inspector", tab), area, scroll);
    const Slot weapon = slot_root(editor_root(editor));
    if (tab == TAB_STATE)
        state_form(&form);
    else if (tab == TAB_WEAPON)
        form_object(&form, &weapon, &weapon_fields);
    else
        actions_form(&form);
    rect_cut_top(&form.rest, 6);
    ui_scroll_end(editor->ui, scroll, form.rest);
    scroll_to_revealed(inspector, &form, scroll);
}
