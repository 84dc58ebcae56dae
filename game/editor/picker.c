#include "game/editor/picker.h"

#include "engine/content/ds.h"
#include "engine/content/inputs.h"
#include "game/editor/editor.h"
#include "game/editor/look.h"
#include "game/ui/field.h"
#include "game/ui/popup.h"

#define INPUT_WIDTH 128.0F
#define INPUT_HEIGHT 30.0F
#define INPUT_CAPTION_WIDTH 120.0F
#define TILE_WIDTH 130.0F
#define TILE_HEIGHT 138.0F

enum { INPUT_COLUMNS = 3, TILE_COLUMNS = 7 };

static const struct {
    const char *caption, *inputs[INPUT_COLUMNS];
    bool needs_no_press;
} input_rows[] = {
    {"A button", {"light", "heavy", "soul"}, false},
    {"With a direction", {"down+light", "down+heavy", "down+soul"}, false},
    {"", {"forward+light", "forward+heavy", "forward+soul"}, false},
    {"", {"back+light", "back+heavy", "back+soul"}, false},
    {"", {"up+light", "up+heavy", "up+soul"}, false},
    {"After ↓ ↘ →", {"236+light", "236+heavy", "236+soul"}, false},
    {"After ↓ ↙ ←", {"214+light", "214+heavy", "214+soul"}, false},
    {"After → ↓ ↘", {"623+light", "623+heavy", "623+soul"}, false},
    {"Two together", {"light+heavy", "light+soul", "heavy+soul"}, false},
    {"While it is down", {"hold+light", "hold+heavy", "hold+soul"}, true},
    {"Once it is up", {"release+light", "release+heavy", "release+soul"}, true},
    {"By itself", {"auto", "land", NULL}, true},
};

void picker_close(Picker *picker) {
    arrfree(picker->taken);
    picker->kind = PICKER_CLOSED;
}

static void note_taken(void *context, const Slot *branch, const char *input, int32_t place) {
    (void)place;
    Picker *picker = context;
    if (node_text(slot_get(branch, "to")))
        arrput(picker->taken, name_from(input));
}

void picker_ask_input(Editor *editor, UiId asker, const Slot *map, const char *title) {
    Picker *picker = &editor->picker;
    picker_close(picker);
    *picker = (Picker){.kind = PICKER_INPUT,
                       .asker = asker,
                       .presses_only = !name_equal(slot_last(map)->key, "next")};
    snprintf(picker->title, sizeof picker->title, "%s", title);
    slot_each_branch(map, note_taken, picker);
}

void picker_ask_clip(Editor *editor, UiId asker, const char *current) {
    picker_close(&editor->picker);
    editor->picker = (Picker){.kind = PICKER_CLIP, .asker = asker, .current = name_from(current)};
}

const char *picker_answer(Editor *editor, UiId asker) {
    if (editor->picker.answered != asker)
        return NULL;
    editor->picker.answered = 0;
    return editor->picker.answer.text;
}

static void answer(Picker *picker, const char *text) {
    picker->answer = name_from(text);
    picker->answered = picker->asker;
}

static void draw_input(Editor *editor, Rect rect, const char *input) {
    Picker *picker = &editor->picker;
    const Label label = look_input(input, ON_ALWAYS);
    const UiPointer pointer = ui_pointer(editor->ui, ui_id(input, 0), rect);
    bool taken = false;
    for (ptrdiff_t i = 0; i < arrlen(picker->taken); i++)
        taken |= name_equal(picker->taken[i].text, input);
    canvas_rounded(editor->canvas, rect, THEME_RADIUS,
                   pointer.hovered ? THEME_HOVER
                   : taken         ? THEME_SURFACE
                                   : THEME_CONTROL);
    text_in(editor->canvas, rect_inset(rect, 8, 0),
            (TextStyle){
                .font = FONT_BOLD, .size = 14, .color = color_fade(label.color, taken ? 0.55F : 1)},
            label.text);
    if (taken) {
        text_in(editor->canvas, rect_inset(rect, 6, 0),
                (TextStyle){.size = 11, .color = THEME_TEXT_FAINT, .align = ALIGN_RIGHT}, "used");
        ui_tooltip(editor->ui, rect,
                   "This input already leads somewhere. Of several branches on one input the first "
                   "that applies wins, so give the earlier one a condition or a window.");
    }
    if (pointer.clicked)
        answer(picker, input);
}

static void accept_typed(Editor *editor) {
    Picker *picker = &editor->picker;
    ComboInput input;
    char why[INPUT_ERROR_SIZE] = "a root needs a press";
    char text[INPUT_TEXT_SIZE];
    if (!input_parse(picker->typed.text, &input, why) ||
        (picker->presses_only && !combo_input_needs_press(&input))) {
        ui_toast(editor->ui, TONE_WARNING, "%s", why);
        return;
    }
    input_format(&input, text);
    answer(picker, text);
}

static bool draw_inputs(Editor *editor) {
    Picker *picker = &editor->picker;
    size_t rows = 0;
    while (rows < SDL_arraysize(input_rows) &&
           !(picker->presses_only && input_rows[rows].needs_no_press))
        rows++;
    Rect rest = ui_dialog_begin(editor->ui, picker->title,
                                INPUT_CAPTION_WIDTH + INPUT_COLUMNS * INPUT_WIDTH,
                                (float)(rows + 1) * INPUT_HEIGHT + 8);
    for (size_t i = 0; i < rows; i++) {
        Rect row = rect_cut_top(&rest, INPUT_HEIGHT);
        look_caption(editor->canvas, rect_cut_left(&row, INPUT_CAPTION_WIDTH),
                     input_rows[i].caption);
        for (int column = 0; column < INPUT_COLUMNS && input_rows[i].inputs[column]; column++)
            draw_input(editor, rect_inset(rect_cut_left(&row, INPUT_WIDTH), 2, 2),
                       input_rows[i].inputs[column]);
    }
    Rect row = rect_cut_bottom(&rest, INPUT_HEIGHT);
    look_caption(editor->canvas, rect_cut_left(&row, INPUT_CAPTION_WIDTH), "Another");
    const bool typing = ui_is_focused(editor->ui, ui_id("typed input", 0));
    if (ui_text_field(editor->ui, ui_id("typed input", 0), rect_inset(row, 2, 2),
                      picker->typed.text, sizeof picker->typed.text,
                      "such as 41236+heavy, then Enter")
            .finished &&
        picker->typed.text[0] && ui_nav(editor->ui) == NAV_CONFIRM)
        accept_typed(editor);
    return ui_dialog_end(editor->ui, (const char *[]){"Cancel"}, 1) >= 0 && !typing;
}

static Rect clip_bounds(Art *art, ArtClip clip) {
    Rect all = art_bounds(art, art_cel(clip, 0));
    for (int32_t i = 1; i < clip_length(clip.clip); i++) {
        const Rect cel = art_bounds(art, art_cel(clip, i));
        const float left = fminf(all.x, cel.x);
        const float top = fminf(all.y, cel.y);
        all = (Rect){left, top, fmaxf(all.x + all.w, cel.x + cel.w) - left,
                     fmaxf(all.y + all.h, cel.y + cel.h) - top};
    }
    return all;
}

static void draw_tile(Editor *editor, Rect tile, const char *name) {
    Art *art = editor->host.art;
    const ArtClip clip = art_clip(art, editor->look, name);
    const UiPointer pointer = ui_pointer(editor->ui, ui_id(name, 1), tile);
    const bool current = name_equal(name, editor->picker.current.text);
    canvas_rounded(editor->canvas, tile, THEME_RADIUS,
                   pointer.hovered ? THEME_HOVER : THEME_SURFACE);
    canvas_outline(editor->canvas, tile, THEME_RADIUS, 2, current ? THEME_ACCENT : 0);
    text_in(
        editor->canvas, rect_inset(rect_cut_bottom(&tile, 24), 4, 0),
        (TextStyle){.size = 13, .color = current ? THEME_GOLD : THEME_TEXT, .align = ALIGN_CENTER},
        name);
    if (clip.clip)
        look_thumbnail(art, editor->canvas,
                       art_play(clip, (int64_t)(ui_time(editor->ui) * TICKS_PER_SECOND), true),
                       clip_bounds(art, clip), rect_inset(tile, 4, 4));
    if (pointer.clicked)
        answer(&editor->picker, name);
}

// Clips that the base sheet lacks come first: they are the weapon's attacks.
static const char **list_clips(const Editor *editor) {
    const Sheet *own = art_sheet(editor->host.art, editor->look);
    const Sheet *base = art_sheet(editor->host.art, NULL);
    const char **names = NULL;
    for (int32_t i = 0; own && i < own->clip_count; i++)
        if (!sheet_find_clip(base, own->clips[i].name))
            arrput(names, own->clips[i].name);
    for (int attacks = 1; attacks >= 0; attacks--)
        for (int32_t i = 0; base && i < base->clip_count; i++)
            if ((strncmp(base->clips[i].name, "attack", strlen("attack")) == 0) == attacks)
                arrput(names, base->clips[i].name);
    return names;
}

static bool draw_clips(Editor *editor) {
    Picker *picker = &editor->picker;
    const Rect body = ui_dialog_begin(editor->ui, "Pick a clip", TILE_COLUMNS * TILE_WIDTH + 10,
                                      3.3F * TILE_HEIGHT);
    Rect rest = ui_scroll_begin(editor->ui, ui_id("clips", 0), body, &picker->scroll);
    const char **names = list_clips(editor);
    Rect row = {0};
    for (ptrdiff_t i = 0; i < arrlen(names); i++) {
        if (i % TILE_COLUMNS == 0)
            row = rect_cut_top(&rest, TILE_HEIGHT);
        const Rect tile = rect_inset(rect_cut_left(&row, TILE_WIDTH), 3, 3);
        if (rect_overlaps(tile, body))
            draw_tile(editor, tile, names[i]);
    }
    arrfree(names);
    ui_scroll_end(editor->ui, &picker->scroll, rest);
    return ui_dialog_end(editor->ui, (const char *[]){"Cancel"}, 1) >= 0;
}

void picker_draw(Editor *editor) {
    Picker *picker = &editor->picker;
    picker->answered = 0;
    if (picker->kind == PICKER_CLOSED)
        return;
    const bool cancelled = picker->kind == PICKER_INPUT ? draw_inputs(editor) : draw_clips(editor);
    if (cancelled || picker->answered)
        picker_close(picker);
}
