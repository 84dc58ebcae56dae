// The toolbar and the status line.
#include "engine/content/ds.h"
#include "game/editor/look.h"
#include "game/screens/editor_state.h"
#include "game/ui/popup.h"

static Label name_with_mark(const Workbench *bench, const char *file_name) {
    Label label = {.color = THEME_TEXT};
    bool dirty = false;
    for (ptrdiff_t i = 0; i < arrlen(bench->desks); i++) {
        const Draft *draft = &bench->desks[i].editor->draft;
        dirty |= strcmp(path_name(draft->path.text), file_name) == 0 && draft_is_dirty(draft);
    }
    SDL_utf8strlcpy(label.text, draft_name_of(file_name).text, sizeof label.text - sizeof " •");
    SDL_strlcat(label.text, dirty ? " •" : "", sizeof label.text);
    return label;
}

static void open_weapon_list(Workbench *bench, UiId id, Rect rect) {
    const Editor *editor = workbench_editor(bench);
    files_list_free(&bench->listed);
    bench->listed = workbench_list(bench);
    const size_t count = bench->listed.count;
    Label *labels = memory_alloc((count + 1) * sizeof *labels);
    const char **texts = memory_alloc((count + 1) * sizeof *texts);
    int selected = -1;
    for (size_t i = 0; i < count; i++) {
        labels[i] = name_with_mark(bench, bench->listed.names[i]);
        texts[i] = labels[i].text;
        if (editor && strcmp(path_name(editor->draft.path.text), bench->listed.names[i]) == 0)
            selected = (int)i;
    }
    ui_list_open(bench->app->ui, id, rect, texts, (int)count, selected);
    free(labels);
    free(texts);
}

static void choose_weapon(Workbench *bench, Rect rect) {
    Ui *ui = bench->app->ui;
    const UiId id = ui_id("weapons", 0);
    const UiPointer pointer = ui_pointer(ui, id, rect);
    const int answer = ui_list_answer(ui, id);
    if (pointer.clicked)
        open_weapon_list(bench, id, rect);
    else if (answer >= 0)
        workbench_edit(bench, bench->listed.names[answer], NULL);
    Editor *editor = workbench_editor(bench);
    if (editor)
        editor_hint(editor, rect, "Editing %s. Click to edit another weapon.",
                    editor->draft.path.text);
    canvas_rounded(ui_canvas(ui), rect, THEME_RADIUS,
                   pointer.hovered ? THEME_HOVER : THEME_CONTROL);
    ui_draw_arrow(ui_canvas(ui), rect_center(rect_cut_right(&rect, 22)), 0, 4, THEME_TEXT_DIM);
    rect_cut_left(&rect, 10);
    text_in(ui_canvas(ui), rect, (TextStyle){.font = FONT_BOLD, .size = 16, .color = THEME_GOLD},
            editor ? name_with_mark(bench, path_name(editor->draft.path.text)).text : "No weapon");
}

// True for a click, or for Ctrl and the key.
static bool command(const Workbench *bench, Rect *bar, const char *label, UiLook look,
                    SDL_Keycode key, const char *hint) {
    Ui *ui = bench->app->ui;
    const Rect rect = rect_cut_left(bar, 54);
    rect_cut_left(bar, 4);
    if (workbench_editor(bench))
        editor_hint(workbench_editor(bench), rect, "%s (Ctrl+%c).", hint, SDL_toupper(key));
    return ui_button(ui, rect, label, look) ||
           (ui_key(ui, key, KMOD_CTRL) && !ui_mouse_is_held(ui));
}

static void divider(Canvas *canvas, Rect *bar) {
    const Rect gap = rect_cut_left(bar, 16);
    canvas_rect(canvas, (Rect){gap.x + 6, gap.y + 3, 1, gap.h - 6}, THEME_BORDER);
}

static void edit_commands(Workbench *bench, Rect *bar, Editor *editor) {
    const Document *document = editor->draft.document;
    const bool dirty = draft_is_dirty(&editor->draft);
    if (command(bench, bar, "Save", dirty ? UI_PRIMARY : UI_DISABLED, SDLK_s,
                "Writes the weapon's file") &&
        dirty)
        workbench_save(bench, editor);
    divider(editor->canvas, bar);
    if (command(bench, bar, "Undo", document_can_undo(document) ? UI_PLAIN : UI_DISABLED, SDLK_z,
                "Takes back the last change"))
        editor_undo(editor);
    if (command(bench, bar, "Redo", document_can_redo(document) ? UI_PLAIN : UI_DISABLED, SDLK_y,
                "Makes it again") ||
        ui_key(editor->ui, SDLK_z, KMOD_CTRL | KMOD_SHIFT))
        editor_redo(editor);
    divider(editor->canvas, bar);
}

void workbench_draw_toolbar(Workbench *bench, Rect bar) {
    App *app = bench->app;
    canvas_rect(app->canvas, bar, THEME_PANEL);
    bar = rect_inset(bar, 8, 5);
    if (ui_button(app->ui, rect_cut_right(&bar, 112), "Training (Tab)", UI_PLAIN))
        app_pop(app);
    rect_cut_right(&bar, 4);
    if (ui_button(app->ui, rect_cut_right(&bar, 48), "Help", UI_PLAIN) ||
        ui_key(app->ui, SDLK_F1, 0))
        bench->question = ASK_HELP;
    choose_weapon(bench, rect_cut_left(&bar, 150));
    rect_cut_left(&bar, 4);
    if (command(bench, &bar, "New", UI_PLAIN, SDLK_n, "Makes a weapon from a template"))
        workbench_ask_new(bench);
    Editor *editor = workbench_editor(bench);
    if (editor && editor_is_usable(editor))
        edit_commands(bench, &bar, editor);
    if (editor && editor_is_usable(editor))
        graph_draw_tools(editor, bar);
}

void workbench_draw_status(Workbench *bench, Rect bar) {
    Canvas *canvas = bench->app->canvas;
    Editor *editor = workbench_editor(bench);
    canvas_rect(canvas, bar, THEME_INK);
    if (!editor)
        return;
    const Diagnostics *problems = &editor->problems;
    char text[128] = "No problems";
    if (problems->errors)
        snprintf(text, sizeof text, "%d error%s%s", problems->errors,
                 problems->errors > 1 ? "s" : "",
                 editor->draft.good ? ": the fight keeps the last good version" : "");
    else if (problems->warnings)
        snprintf(text, sizeof text, "%d warning%s", problems->warnings,
                 problems->warnings > 1 ? "s" : "");
    bar = rect_inset(bar, 10, 0);
    const Color color = problems->errors     ? THEME_ERROR
                        : problems->warnings ? THEME_WARNING
                                             : THEME_GOOD;
    bar.w -=
        16 +
        text_in(canvas, bar,
                (TextStyle){.font = FONT_BOLD, .size = 13, .color = color, .align = ALIGN_RIGHT},
                text);
    text_in(canvas, bar, (TextStyle){.size = 13, .color = THEME_TEXT_DIM},
            editor->hint[0] ? editor->hint : editor->draft.path.text);
    if (!ui_mouse_is_held(editor->ui))
        editor->hint[0] = '\0';
}
