// Branches and roots in the inspector.
#include "engine/content/ds.h"
#include "game/editor/form.h"
#include "game/editor/look.h"
#include "game/ui/popup.h"

typedef struct {
    Form *form;
    const Slot *map;
    const Field *field;
} Branches;

static void input_line(const Branches *branches, const Slot *branch, const char *input,
                       int32_t place, UiId parent) {
    Form *form = branches->form;
    Editor *editor = form->editor;
    const UiId id = ui_id_within(parent, "input", 0);
    Rect line = form_line(form);
    if (place > 0) {
        const Rect raise = rect_cut_right(&line, 64);
        rect_cut_right(&line, 3);
        editor_hint(
            editor, raise,
            "Of the branches on one input, the first that applies wins. This moves it up one.");
        if (ui_button(form->ui, raise, "Earlier", UI_PLAIN))
            edit_raise_branch(branches->map, input, place);
    }
    if (ui_button(form->ui, line, "Change input", UI_PLAIN))
        picker_ask_input(editor, id, branches->map, "Which input instead?");
    const char *answer = picker_answer(editor, id);
    if (answer && slot_value(branch)) {
        const Slot moved = slot_branch(branches->map, answer,
                                       edit_change_input(branches->map, input, place, answer));
        editor->selection.input = (Name){0};
        editor_reveal(editor, &moved);
    }
}

static void summary_of_branch(const Form *form, const Slot *branch, const char *input,
                              int32_t place, Row row) {
    Editor *editor = form->editor;
    const char *target = node_text(slot_get(branch, "to"));
    const ComboCondition on = branch_condition(branch);
    const bool of_state = editor->inspector.tab == TAB_STATE && editor_card(editor) &&
                          !editor_card(editor)->is_defaults;
    const BranchLabel *label =
        of_state ? review_label(editor, editor->selection.card, input, place) : NULL;
    const Label verdict = look_verdict(label, on);
    char text[REFERENCE_WORDS_SIZE + MAX_NAME_BYTES];
    look_explain(label, text, sizeof text);
    if (label)
        editor_hint(editor, row.value, "%s", text);
    Rect rect = rect_inset(row.value, 7, 0);
    snprintf(text, sizeof text, "%s%s%s%s", target ? "› " : "removed here", target ? target : "",
             on ? " on " : "", on ? condition_names[on] : "");
    rect_cut_left(&rect, 6 + text_in(editor->canvas, rect,
                                     (TextStyle){.size = 13.5F,
                                                 .color = target && slot_last(branch)->own
                                                              ? THEME_TEXT
                                                              : THEME_TEXT_FAINT},
                                     text));
    const TextStyle style = {.size = 12, .color = verdict.color, .align = ALIGN_RIGHT};
    if (text_width(editor->canvas, style, verdict.text) <= rect.w)
        text_in(editor->canvas, rect, style, verdict.text);
}

static void branch_rows(void *context, const Slot *branch, const char *input, int32_t place) {
    const Branches *branches = context;
    Form *form = branches->form;
    const Node *value = slot_value(branch);
    const bool removed = !value || value->kind == NODE_NULL || value->kind == NODE_LIST;
    const Label name = look_input(input, ON_ALWAYS);
    const Row row =
        form_row(form, branch, (RowStyle){name.text, .color = name.color, .folds = !removed});
    if (row.visible)
        summary_of_branch(form, branch, input, place, row);
    const SlotLevel *level = slot_last(branch);
    if (form_button(form, row, "×",
                    !level->own        ? "Removes this inherited branch from this state."
                    : level->inherited ? "Resets it to what it inherits."
                                       : "Removes this branch.")) {
        edit_remove_branch(branches->map, input, place);
    } else if (row.open) {
        form->indent++;
        form_object(form, branch, branches->field->table);
        input_line(branches, branch, input, place, row.id);
        form->indent--;
    }
}

// The state to begin with, which the user then changes: a branch must lead somewhere.
static const char *first_target(const Editor *editor) {
    const Card *card = editor_card(editor);
    if (!card || card->is_defaults)
        card = outline_card_count(&editor->outline) ? &editor->outline.cards[0] : NULL;
    return card && !card->is_defaults ? card->name : NULL;
}

void form_branches(Form *form, const Slot *map, const Field *field) {
    Editor *editor = form->editor;
    const Row row = form_row(form, map, (RowStyle){field->name, field, .is_group = true});
    const char *target = first_target(editor);
    if (row.visible && target &&
        form_placeholder(form, row.id, row.value,
                         field->type == FIELD_NEXT ? "+ Add a branch" : "+ Add a root"))
        picker_ask_input(editor, row.id, map, "Which input?");
    form->indent++;
    slot_each_branch(map, branch_rows, &(Branches){form, map, field});
    form->indent--;
    const char *input = picker_answer(editor, row.id);
    if (input && target) {
        const Slot added = slot_branch(map, input, edit_add_branch(map, input, target));
        editor_reveal(editor, &added);
    }
}

static void entry_row(Form *form, const Slot *roots, const Entry *entry) {
    static const char *const places[ENTRY_KINDS] = {"on the ground", "in the air", "on the ground",
                                                    "in the air"};
    const Slot map = slot_key(roots, entry_keys[entry->kind]);
    const Slot slot = entry->input ? slot_branch(&map, entry->input, entry->place) : map;
    const Label name = entry->input ? look_input(entry->input, ON_ALWAYS)
                                    : (Label){"switch", theme_button_color(BUTTON_SWITCH_RIGHT)};
    const Row row = form_row(form, &slot, (RowStyle){name.text, .color = name.color});
    text_in(form->editor->canvas, rect_inset(row.value, 7, 0),
            (TextStyle){.size = 13.5F, .color = THEME_TEXT_DIM}, places[entry->kind]);
    if (!form_button(form, row, "×", "The state no longer starts that way."))
        return;
    if (entry->input)
        edit_remove_branch(&map, entry->input, entry->place);
    else
        slot_reset(&slot);
}

void form_entries(Form *form) {
    static const char *const kinds[ENTRY_KINDS] = {
        "An input on the ground…", "An input in the air…", "Switching to this weapon",
        "Switching to it in the air"};
    Editor *editor = form->editor;
    const Slot top = slot_root(editor_root(editor));
    const Slot roots = slot_key(&top, "roots");
    const Row row = form_row(form, &roots,
                             (RowStyle){"Starts from", .color = THEME_TEXT_DIM, .is_group = true});
    editor_hint(editor, row.whole,
                "How a free fighter starts this state. Without any, only branches lead to it.");
    if (form_placeholder(form, row.id, row.value, "+ Add a way to start it"))
        ui_list_open(form->ui, row.id, row.value, kinds, ENTRY_KINDS, -1);
    const int kind = ui_list_answer(form->ui, row.id);
    if (kind >= 0)
        graph_add_entry(editor, (EntryKind)kind);
    form->indent++;
    for (ptrdiff_t i = 0; i < arrlen(editor->outline.entries); i++)
        if (editor->outline.entries[i].card == editor->selection.card)
            entry_row(form, &roots, &editor->outline.entries[i]);
    form->indent--;
}
