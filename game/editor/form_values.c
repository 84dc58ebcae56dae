// A widget for each type of field that holds no objects.
#include "engine/content/ds.h"
#include "engine/content/windows.h"
#include "engine/content/writer.h"
#include "game/editor/form.h"
#include "game/editor/look.h"
#include "game/ui/field.h"
#include "game/ui/popup.h"
#include "game/view/asset_files.h"

#define NUMBER_WIDTH 76.0F
#define PART_GAP 3.0F

enum { TEXT_SIZE = 4 * FIELD_MAX_CHARACTERS + 8, PERCENTS_A_LINE = 4 };

// Whether the user has finished typing something else than `shown`; it is then in `text`.
static bool typed(const Form *form, UiId id, Rect rect, const char *shown, char text[TEXT_SIZE],
                  const char *placeholder) {
    SDL_utf8strlcpy(text, shown, TEXT_SIZE);
    return ui_text_field(form->ui, id, rect, text, TEXT_SIZE, placeholder).finished &&
           strcmp(text, shown) != 0;
}

void form_raw(Form *form, const Slot *slot, Row row) {
    char *json = writer_line(slot_value(slot));
    char text[TEXT_SIZE];
    Diagnostics problems = {0};
    if (typed(form, row.id, row.value, json, text, NULL)) {
        const Node *value =
            node_parse(editor_root(form->editor)->arena, text, strlen(text), "", &problems);
        if (value)
            node_set_copy(slot_open(slot), value);
        else
            ui_toast(form->ui, TONE_WARNING, "That is not JSON: %s.", problems.items[0].message);
    }
    diagnostics_clear(&problems);
    free(json);
}

static Rect cut_part(Rect *rest, int parts_left) {
    const Rect part =
        rect_cut_left(rest, floorf((rest->w + PART_GAP) / (float)parts_left) - PART_GAP);
    rect_cut_left(rest, PART_GAP);
    return part;
}

static void int_value(const Form *form, const Slot *slot, const Field *field, Row row) {
    int32_t value = node_int(slot_value(slot), field->min, field->max, field->fallback);
    if (ui_number_field(form->ui, row.id, rect_cut_left(&row.value, NUMBER_WIDTH), &value,
                        field->min, field->max)
            .changed)
        node_set_int(slot_open(slot), value);
    if (field->unit)
        text_in(form->editor->canvas, rect_inset(row.value, 6, 0),
                (TextStyle){.size = 13, .color = THEME_TEXT_FAINT}, field->unit);
}

static void tuple_value(const Form *form, const Slot *slot, const Field *field, Row row) {
    const int count = field->type == FIELD_BOX ? 4 : 2;
    int32_t values[4];
    bool changed = false;
    for (int i = 0; i < count; i++) {
        const int32_t min = i < 2 ? field->min : 1;
        const int32_t max = i < 2 ? field->max : 2 * field->max;
        values[i] = node_int(node_at(slot_value(slot), i), min, max, i >= 2);
        changed |= ui_number_field(form->ui, ui_id_within(row.id, "part", i),
                                   cut_part(&row.value, count - i), &values[i], min, max)
                       .changed;
    }
    if (changed)
        node_set_ints(slot_open(slot), values, count);
}

static void percents_value(Form *form, const Slot *slot, const Field *field, Row row) {
    const int32_t count = SDL_min(node_count(slot_value(slot)), MAX_PERCENTS);
    int32_t last = 100;
    for (int32_t i = 0; i <= count; i++) {
        if (i > 0 && i % PERCENTS_A_LINE == 0)
            row.value = form_line(form);
        Rect part = cut_part(&row.value, PERCENTS_A_LINE - i % PERCENTS_A_LINE);
        const Slot item = slot_item(slot, i);
        if (i < count) {
            last = node_int(slot_value(&item), field->min, field->max, last);
            if (ui_number_field(form->ui, ui_id_within(row.id, "part", i), part, &last, field->min,
                                field->max)
                    .changed)
                node_set_int(slot_open(&item), last);
        } else if (ui_button(form->ui, cut_part(&part, 2), "+",
                             count < MAX_PERCENTS ? UI_PLAIN : UI_DISABLED)) {
            node_set_int(slot_open(&item), last);
        } else if (ui_button(form->ui, part, "−", count > 1 ? UI_PLAIN : UI_DISABLED)) {
            node_remove(node_at(slot_open(slot), count - 1));
        }
    }
}

static void edge_value(const Form *form, const Slot *edge, UiId id, Rect rect) {
    const Node *value = slot_value(edge);
    char text[TEXT_SIZE];
    Edge parsed;
    if (!typed(form, id, rect,
               value->text       ? value->text
               : value->spelling ? value->spelling
                                 : "",
               text, NULL))
        return;
    char *end = NULL;
    const long frame = strtol(text, &end, 10);
    if (end != text && !end[strspn(end, " ")] && frame >= 1 && frame <= 2L * MAX_TICKS)
        node_set_int(slot_open(edge), (int32_t)frame);
    else if (edge_parse(text, &parsed))
        node_set_text(slot_open(edge), text);
    else
        ui_toast(form->ui, TONE_WARNING,
                 "\"%.40s\" is no window edge. Type a frame such as 12, or 60%%, hit+2 or end-4.",
                 text);
}

static void window_value(Form *form, const Slot *slot, const Field *field, Row row) {
    if (!slot_value(slot)->first) {
        if (form_placeholder(form, row.id, row.value, "no window"))
            edit_start_value(slot_open(slot), field);
        return;
    }
    if (!field->required) {
        const Rect none = rect_cut_right(&row.value, 40);
        editor_hint(form->editor, none, "Makes it no window at all.");
        if (ui_button(form->ui, none, "none", UI_QUIET)) {
            node_clear(slot_open(slot), NODE_LIST);
            return;
        }
    }
    for (int i = 0; i < 2; i++) {
        const Slot edge = slot_item(slot, i);
        edge_value(form, &edge, ui_id_within(row.id, "part", i), cut_part(&row.value, 2 - i));
    }
}

static void text_value(const Form *form, const Slot *slot, UiId id, Rect rect,
                       const char *placeholder) {
    const char *shown = node_text(slot_value(slot));
    char text[TEXT_SIZE];
    if (!typed(form, id, rect, shown ? shown : "", text, placeholder))
        return;
    if (text[0])
        node_set_text(slot_open(slot), text);
    else
        slot_reset(slot);
}

static void color_value(const Form *form, const Slot *slot, Row row) {
    static const char *const swatches[] = {"#8fdcff", "#7dffb0", "#ffd25c",
                                           "#ff9a4a", "#ff7a8a", "#d08cff"};
    const int count = SDL_arraysize(swatches);
    text_value(form, slot, row.id, rect_cut_left(&row.value, NUMBER_WIDTH), "#ffffff");
    rect_cut_left(&row.value, PART_GAP);
    for (int i = 0; i < count; i++) {
        const Rect rect = rect_inset(cut_part(&row.value, count - i), 0, 4);
        canvas_rounded(form->editor->canvas, rect, 3,
                       (Color)strtoul(swatches[i] + 1, NULL, 16) << 8 | 0xFFU);
        if (ui_pointer(form->ui, ui_id_within(row.id, "swatch", i), rect).clicked)
            node_set_text(slot_open(slot), swatches[i]);
    }
}

static void keyword_value(const Form *form, const Slot *slot, const Field *field, Row row) {
    const char *shown = node_text(slot_value(slot));
    int index = shown ? name_find(field->keywords, shown) : field->fallback;
    int count = 0;
    while (field->keywords[count])
        count++;
    if (ui_dropdown(form->ui, row.id, row.value, field->keywords, count, &index))
        node_set_text(slot_open(slot), field->keywords[index]);
}

static void cancel_value(const Form *form, const Slot *slot, const Field *field, Row row) {
    static const char *const labels[] = {"never", "in the cancel window", "only when…"};
    const Node *value = slot_value(slot);
    const int before = node_is(value, NODE_OBJECT) ? 2 : node_bool(value, field->fallback);
    int index = before;
    if (!ui_dropdown(form->ui, row.id, row.value, labels, SDL_arraysize(labels), &index) ||
        index == before)
        return;
    if (index == 2)
        node_set_json(slot_open(slot), "{\"on\": \"hit\"}", NULL);
    else
        node_set_bool(slot_open(slot), index);
}

static void offer(Editor *editor, const char *name) {
    arrput(editor->inspector.choices, memory_text(name));
}

// NAME_1, NAME_2 and so on also go by NAME, and then take turns along a combo.
static void list_choices(Editor *editor, FieldType type) {
    while (arrlen(editor->inspector.choices) > 0)
        free(arrpop(editor->inspector.choices));
    if (type == FIELD_STATE || type == FIELD_ACTION) {
        NODE_EACH (item,
                   node_get(editor_root(editor), type == FIELD_STATE ? "states" : "actions")) {
            if (item->key && !node_is_note(item))
                offer(editor, item->key);
        }
        return;
    }
    FileList files = type == FIELD_SOUND ? asset_list(editor->host.assets, "sounds", ".wav")
                                         : asset_list(editor->host.assets, "sprites", ".json");
    for (size_t i = 0; i < files.count; i++) {
        Name stem = name_from(files.names[i]);
        if (type == FIELD_SOUND && name_ends_with(stem.text, "_1")) {
            stem.text[strlen(stem.text) - strlen("_1")] = '\0';
            offer(editor, stem.text);
        }
        offer(editor, files.names[i]);
    }
    files_list_free(&files);
}

static void open_choices(const Form *form, const Field *field, UiId id, Rect rect,
                         const char *shown) {
    Inspector *inspector = &form->editor->inspector;
    list_choices(form->editor, field->type);
    int selected = (int)arrlen(inspector->choices) - 1;
    while (selected >= 0 && !(shown && name_equal(inspector->choices[selected], shown)))
        selected--;
    if (arrlen(inspector->choices) == 0)
        ui_toast(form->ui, TONE_INFO, "There is none to choose from yet.");
    ui_list_open(form->ui, id, rect, (const char *const *)inspector->choices,
                 (int)arrlen(inspector->choices), selected);
}

// A name from a list that is only gathered when it opens, or a clip from its pictures.
static void name_value(const Form *form, const Slot *slot, const Field *field, Row row,
                       const char *left_out) {
    Editor *editor = form->editor;
    const char *shown = node_text(slot_value(slot));
    const UiId id = ui_id_within(row.id, "choice", 0);
    Rect rect = row.value;
    if (field->type == FIELD_SHEET) { // it may also be a path
        rect = rect_cut_right(&row.value, 22);
        text_value(form, slot, row.id, row.value, left_out);
    }
    const UiPointer pointer = ui_pointer(form->ui, id, rect);
    if (pointer.clicked && field->type == FIELD_CLIP)
        picker_ask_clip(editor, id, shown);
    else if (pointer.clicked)
        open_choices(form, field, id, row.value, shown);
    canvas_rounded(editor->canvas, rect, THEME_RADIUS,
                   pointer.hovered ? THEME_HOVER : THEME_CONTROL);
    ui_draw_arrow(editor->canvas, rect_center(rect_cut_right(&rect, 22)), 0, 4, THEME_TEXT_DIM);
    if (rect_cut_left(&rect, 8).x < rect.x + rect.w)
        text_in(editor->canvas, rect, (TextStyle){.size = 14}, shown ? shown : left_out);
    const int answer = ui_list_answer(form->ui, id);
    const char *chosen =
        answer >= 0 ? editor->inspector.choices[answer] : picker_answer(editor, id);
    if (chosen)
        node_set_text(slot_open(slot), chosen);
    const char *sound =
        chosen && field->type == FIELD_SOUND ? art_sound(editor->host.art, chosen, 1) : NULL;
    if (sound)
        mixer_play(editor->host.mixer, sound, 0, 1);
}

static void widget(Form *form, const Slot *slot, const Field *field, Row row,
                   const char *left_out) {
    bool on = node_bool(slot_value(slot), field->fallback);
    switch (field->type) {
    case FIELD_INT:
        int_value(form, slot, field, row);
        break;
    case FIELD_BOOL:
        if (ui_toggle(form->ui, row.value, "", &on))
            node_set_bool(slot_open(slot), on);
        break;
    case FIELD_TEXT:
        text_value(form, slot, row.id, row.value, left_out);
        break;
    case FIELD_KEYWORD:
        keyword_value(form, slot, field, row);
        break;
    case FIELD_COLOR:
        color_value(form, slot, row);
        break;
    case FIELD_POINT:
    case FIELD_BOX:
        tuple_value(form, slot, field, row);
        break;
    case FIELD_PERCENTS:
        percents_value(form, slot, field, row);
        break;
    case FIELD_WINDOW:
        window_value(form, slot, field, row);
        break;
    case FIELD_CANCEL:
        cancel_value(form, slot, field, row);
        break;
    default:
        name_value(form, slot, field, row, left_out);
    }
}

// Whether there is no number that a widget could show for it when it is left out.
static bool needs_words(const Field *field) {
    const bool numeric = field->type == FIELD_INT || field->type == FIELD_POINT;
    return field->type == FIELD_BOX || field->type == FIELD_PERCENTS ||
           field->type == FIELD_WINDOW || (numeric && (field->left_out || field->required));
}

void form_value(Form *form, const Slot *slot, const Field *field, Row row) {
    Canvas *canvas = form->editor->canvas;
    char left_out[REFERENCE_WORDS_SIZE];
    reference_left_out(field, left_out);
    if (!slot_value(slot) && needs_words(field)) {
        if (form_placeholder(form, row.id, row.value, left_out))
            edit_start_value(slot_open(slot), field);
        return;
    }
    canvas_push(canvas, form->view);
    canvas_fade(canvas, slot_last(slot)->own || ui_is_over(form->ui, row.whole)
                            ? 1
                            : LOOK_INHERITED_OPACITY);
    widget(form, slot, field, row, left_out);
    canvas_pop(canvas);
}
