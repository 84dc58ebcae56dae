// Rows, and the fields that hold objects.
#include "game/editor/form.h"

#include "engine/content/ds.h"
#include "game/editor/look.h"
#include "game/editor/timing.h"

#define INDENT 12.0F
#define LABEL_SHARE 0.37F
#define REVEAL_SECONDS 1.2

static const Field note_field = {
    .name = "note", .type = FIELD_TEXT, .help = "A remark of your own. The game ignores it."};

static ptrdiff_t find_fold(const Inspector *inspector, UiId id) {
    for (ptrdiff_t i = 0; i < arrlen(inspector->open_folds); i++)
        if (inspector->open_folds[i] == id)
            return i;
    return -1;
}

static bool set_fold(Inspector *inspector, UiId id, bool open) {
    const ptrdiff_t at = find_fold(inspector, id);
    if (open && at < 0)
        arrput(inspector->open_folds, id);
    else if (!open && at >= 0)
        arrdelswap(inspector->open_folds, at);
    return open;
}

static const char *origin_words(const Slot *slot) {
    const SlotLevel *level = slot_last(slot);
    return !level->inherited ? ""
           : level->own      ? "Overrides what it would inherit.  "
                             : "Inherited: change it to override it here.  ";
}

static void hint_at_row(const Form *form, const Slot *slot, const Field *field, Rect rect,
                        const Diagnostic *problem) {
    char help[REFERENCE_HELP_SIZE] = "";
    if (!ui_is_over(form->ui, rect))
        return;
    if (field)
        reference_help(field, help);
    if (problem)
        editor_hint(form->editor, rect, "%s", problem->message);
    else if (field)
        editor_hint(form->editor, rect, "%s%s", origin_words(slot), help);
    ui_tooltip(form->ui, (Rect){rect.x, rect.y, rect.w * LABEL_SHARE, rect.h},
               problem ? problem->message : help);
}

static void paint_label(const Form *form, const Slot *slot, RowStyle style, Rect rect,
                        const Diagnostic *problem) {
    const SlotLevel *level = slot_last(slot);
    Canvas *canvas = form->editor->canvas;
    Name label = name_from(style.label);
    if (style.field && style.label == style.field->name) {
        label.text[0] = (char)SDL_toupper(label.text[0]);
        for (char *mark = label.text; (mark = strchr(mark, '_'));)
            *mark = ' ';
    }
    const Color plain = level->own         ? THEME_TEXT
                        : level->inherited ? THEME_TEXT_DIM
                                           : THEME_TEXT_FAINT;
    const Color color = problem       ? look_severity(problem->severity)
                        : style.color ? style.color
                                      : plain;
    const float width = text_in(
        canvas, rect,
        (TextStyle){.font = level->own ? FONT_BOLD : FONT_REGULAR, .size = 13.5F, .color = color},
        label.text);
    if (level->inherited && width + 12 < rect.w)
        text_draw(canvas, (Point){rect.x + width + 4, rect.y + rect.h / 2},
                  (TextStyle){.size = 13, .color = level->own ? THEME_ACCENT : THEME_INFO},
                  level->own ? "•" : "↖");
}

Row form_row(Form *form, const Slot *slot, RowStyle style) {
    Editor *editor = form->editor;
    Inspector *inspector = &editor->inspector;
    char path[JSON_PATH_SIZE];
    slot_path(slot, path);
    Row row = {.id = ui_id(path, 0), .whole = rect_cut_top(&form->rest, FORM_ROW_HEIGHT)};
    const bool on_the_way =
        inspector->reveal_frames > 0 && json_path_within(inspector->revealed, path);
    if (on_the_way)
        form->revealed_y = row.whole.y;
    row.open = style.folds &&
               (on_the_way ? set_fold(inspector, row.id, true) : find_fold(inspector, row.id) >= 0);
    row.visible = rect_overlaps(row.whole, form->view);
    row.value = rect_inset(row.whole, 0, 1.5F);
    Rect label = rect_cut_left(&row.value, roundf(row.whole.w * LABEL_SHARE));
    rect_cut_right(&row.value, FORM_BUTTON_WIDTH + 4);
    if (!row.visible)
        return row;
    const Diagnostic *problem = editor_problem_within(editor, path);
    if (problem && (style.is_group || row.open) && strlen(problem->path) > strlen(path))
        problem = NULL;
    const float glow = (float)(1 - (ui_time(form->ui) - inspector->revealed_at) / REVEAL_SECONDS);
    if (glow > 0 && name_equal(path, inspector->revealed))
        canvas_rect(editor->canvas, row.whole, color_fade(THEME_ACCENT, 0.25F * glow));
    rect_cut_left(&label, 2 + (float)form->indent * INDENT);
    if (style.folds && ui_pointer(form->ui, ui_id_within(row.id, "fold", 0), label).clicked)
        row.open = set_fold(inspector, row.id, !row.open);
    const Point arrow = rect_center(rect_cut_left(&label, 12));
    if (style.folds)
        ui_draw_arrow(editor->canvas, arrow, row.open ? 0 : 3.5F, row.open ? 3.5F : 0,
                      THEME_TEXT_DIM);
    paint_label(form, slot, style, label, problem);
    hint_at_row(form, slot, style.field, row.whole, problem);
    return row;
}

bool form_button(Form *form, Row row, const char *label, const char *hint) {
    const Rect rect = {row.value.x + row.value.w + 2, row.value.y, FORM_BUTTON_WIDTH, row.value.h};
    if (!row.visible)
        return false;
    editor_hint(form->editor, rect, "%s", hint);
    return ui_button(form->ui, rect, label, label[0] == '+' ? UI_PLAIN : UI_QUIET);
}

void form_heading(Form *form, const char *text) {
    Rect row = rect_cut_top(&form->rest, FORM_ROW_HEIGHT + 4);
    canvas_rect(form->editor->canvas, (Rect){row.x + 8, row.y + 4, row.w - 12, 1}, THEME_BORDER);
    rect_cut_top(&row, 6);
    look_caption(form->editor->canvas, rect_inset(row, 14, 0), text);
}

Rect form_line(Form *form) {
    Rect line = rect_inset(rect_cut_top(&form->rest, FORM_ROW_HEIGHT), 0, 1.5F);
    rect_cut_left(&line, roundf(line.w * LABEL_SHARE));
    rect_cut_right(&line, FORM_BUTTON_WIDTH + 4);
    return line;
}

bool form_placeholder(Form *form, UiId id, Rect rect, const char *text) {
    const UiPointer pointer = ui_pointer(form->ui, ui_id_within(id, "placeholder", 0), rect);
    Canvas *canvas = form->editor->canvas;
    canvas_rounded(canvas, rect, THEME_RADIUS, pointer.hovered ? THEME_CONTROL : THEME_SURFACE);
    text_in(canvas, rect_inset(rect, 7, 0),
            (TextStyle){.size = 13,
                        .color = pointer.hovered  ? THEME_TEXT
                                 : text[0] == '+' ? THEME_TEXT_DIM
                                                  : THEME_TEXT_FAINT},
            text);
    return pointer.clicked;
}

static void reset_button(Form *form, const Slot *slot, const Field *field, Row row) {
    const SlotLevel *level = slot_last(slot);
    if (level->own && (level->inherited || !field->required) &&
        form_button(form, row, "×",
                    level->inherited ? "Resets it to what it inherits."
                                     : "Takes it out of the file."))
        slot_reset(slot);
}

// "x 180, window…": the start of what an object holds, beside its closed fold.
static void summarize(const Form *form, const Node *object, Row row) {
    char text[LOOK_TEXT_SIZE] = "";
    NODE_EACH (item, row.visible ? object : NULL) {
        if (item->key && item->spelling && !node_is_note(item))
            text_append(text, sizeof text, "%s%s %s", text[0] ? ", " : "", item->key,
                        item->text ? item->text : item->spelling);
    }
    if (text[0])
        text_in(form->editor->canvas, rect_inset(row.value, 7, 0),
                (TextStyle){.size = 13, .color = THEME_TEXT_FAINT}, text);
}

static void nested_object(Form *form, const Slot *object, const FieldTable *table) {
    form->indent++;
    form_object(form, object, table);
    form->indent--;
}

static bool has_required_field(const FieldTable *table) {
    bool required = false;
    for (int32_t i = 0; i < table->count; i++)
        required |= table->fields[i].required;
    return required;
}

static void object_field(Form *form, const Slot *slot, const Field *field) {
    const Node *value = slot_value(slot);
    const bool absent = !value && has_required_field(field->table);
    const Row row = form_row(form, slot, (RowStyle){field->name, field, .folds = !absent});
    if (absent && row.visible && form_placeholder(form, row.id, row.value, "none: click to add")) {
        edit_start_object(slot_open(slot), field->table);
        editor_reveal(form->editor, slot);
    }
    if (!row.open)
        summarize(form, value, row);
    reset_button(form, slot, field, row);
    if (row.open)
        nested_object(form, slot, field->table);
}

static void cancel_field(Form *form, const Slot *slot, const Field *field) {
    const bool detailed = node_is(slot_value(slot), NODE_OBJECT);
    const Row row = form_row(form, slot, (RowStyle){field->name, field, .is_group = detailed});
    if (row.visible)
        form_value(form, slot, field, row);
    reset_button(form, slot, field, row);
    if (detailed)
        nested_object(form, slot, field->table);
}

static void list_item(Form *form, const Slot *object, const Slot *list, const Field *field,
                      int32_t index) {
    const bool hit = field->type == FIELD_HITS;
    const Slot item = hit ? slot_hit(object, index) : slot_item(list, index);
    char label[48];
    snprintf(label, sizeof label, "%s %d", hit ? "Hit" : "Movement", index + 1);
    const Row row = form_row(form, &item, (RowStyle){label, .folds = true});
    if (hit && row.visible && !row.open) {
        const char *action = node_text(slot_get(&item, "action"));
        char summary[LOOK_TEXT_SIZE];
        snprintf(summary, sizeof summary, "frame %d, %d damage%s%s",
                 node_int(slot_get(&item, "at"), 0, MAX_TICKS, 0),
                 node_int(slot_get(&item, "damage"), 0, MAX_DAMAGE, 0), action ? ", " : "",
                 action ? action : "");
        text_in(form->editor->canvas, rect_inset(row.value, 7, 0),
                (TextStyle){.size = 13, .color = THEME_TEXT_DIM}, summary);
    } else if (!row.open) {
        summarize(form, slot_value(&item), row);
    }
    if (form_button(form, row, "×", "Removes it."))
        node_remove(node_at(slot_open(list), index));
    else if (row.open)
        nested_object(form, &item, field->table);
}

static void list_field(Form *form, const Slot *object, const Slot *list, const Field *field) {
    const int32_t count = node_count(slot_value(list));
    Row row = form_row(form, list, (RowStyle){field->name, field, .is_group = true});
    reset_button(form, list, field, row);
    if (row.visible && count < field->max &&
        form_placeholder(form, row.id, row.value,
                         field->type == FIELD_HITS ? "+ Add a hit" : "+ Add a movement")) {
        const Timing timing = timing_of(object);
        const Slot added = slot_item(list, count);
        if (field->type == FIELD_HITS)
            timing_add_hit(object, &timing,
                           timing.hit_count ? timing.hits[timing.hit_count - 1].to + 3
                                            : timing.scale.frames / 3);
        else
            edit_start_object(slot_open(&added), field->table);
        editor_reveal(form->editor, &added);
    }
    form->indent++;
    for (int32_t i = 0; i < SDL_min(count, field->max + 1); i++)
        list_item(form, object, list, field, i);
    form->indent--;
}

static bool fits_type(const Node *value, const Field *field) {
    switch (field->type) {
    case FIELD_INT:
        return value->kind == NODE_NUMBER &&
               value->number == node_int(value, field->min, field->max, 0);
    case FIELD_BOOL:
        return value->kind == NODE_BOOL;
    case FIELD_POINT:
    case FIELD_BOX:
        return value->kind == NODE_LIST && node_count(value) == (field->type == FIELD_BOX ? 4 : 2);
    case FIELD_WINDOW:
        return value->kind == NODE_LIST && (!value->first || node_count(value) == 2);
    case FIELD_PERCENTS:
    case FIELD_LIST:
    case FIELD_HITS:
        return value->kind == NODE_LIST;
    case FIELD_CANCEL:
        return value->kind == NODE_BOOL || value->kind == NODE_OBJECT;
    default:
        return value->kind == (field->table ? NODE_OBJECT : NODE_TEXT);
    }
}

void form_field(Form *form, const Slot *object, const Field *field) {
    const Slot slot = slot_key(object, field->name);
    const bool mistyped = slot_value(&slot) && !fits_type(slot_value(&slot), field);
    if (mistyped || !field->table) {
        const Row row = form_row(form, &slot, (RowStyle){field->name, field, 0, false, false});
        if (mistyped && row.visible)
            form_raw(form, &slot, row);
        else if (!mistyped && (row.visible || field->type == FIELD_PERCENTS))
            form_value(form, &slot, field, row);
        reset_button(form, &slot, field, row);
    } else if (field->type == FIELD_OBJECT) {
        object_field(form, &slot, field);
    } else if (field->type == FIELD_CANCEL) {
        cancel_field(form, &slot, field);
    } else if (field->type == FIELD_NEXT) {
        const Slot next = slot_next(object);
        form_branches(form, &next, field);
    } else if (field->type == FIELD_ROOTS) {
        form_branches(form, &slot, field);
    } else if (field->type != FIELD_MAP) { // a map's entries have the graph and a tab
        list_field(form, object, &slot, field);
    }
}

static void stray_keys(Form *form, const Slot *object, const FieldTable *table) {
    const Node *own = slot_last(object)->own;
    NODE_EACH (item, own) {
        if (!item->key || (node_get(own, item->key) == item &&
                           (field_find(table, item->key) >= 0 || name_equal(item->key, "note"))))
            continue;
        Slot slot = slot_key(object, item->key);
        slot.levels[slot.depth].own = item;
        Row row = form_row(form, &slot, (RowStyle){.label = item->key, .color = THEME_ERROR});
        row.id = ui_id_within(row.id, "stray", node_index(item));
        if (row.visible)
            form_raw(form, &slot, row);
        if (form_button(form, row, "×", "Takes it out of the file."))
            node_remove(item);
    }
}

void form_object(Form *form, const Slot *object, const FieldTable *table) {
    stray_keys(form, object, table);
    // The fields about the file itself matter least to a designer, so they go last.
    const int32_t first = table == &weapon_fields ? field_find(table, "order") : 0;
    for (int32_t i = 0; i < table->count; i++)
        form_field(form, object, &table->fields[(first + i) % table->count]);
    for (int32_t i = 0; table->base && i < table->base->count; i++)
        form_field(form, object, &table->base->fields[i]);
    if (form->indent < 2 || slot_get(object, "note"))
        form_field(form, object, &note_field);
}
