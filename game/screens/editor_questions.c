// The editor's dialogs. In each, Esc gives the answer that changes least.
#include "engine/content/ds.h"
#include "game/editor/look.h"
#include "game/editor/templates.h"
#include "game/screens/editor_state.h"
#include "game/ui/field.h"
#include "game/ui/popup.h"

#define FORM_WIDTH 500.0F
#define CAPTION_WIDTH 90.0F
#define LINE_HEIGHT 38.0F

enum { MESSAGE_SIZE = 1024 };

static const TextStyle body_text = {.size = 15, .color = THEME_TEXT_DIM};

void workbench_ask_new(Workbench *bench) {
    bench->question = ASK_NEW;
    bench->new_template = 0;
    // A name is offered, so that the mouse alone will do.
    for (int number = 1;; number++) {
        char file_name[32];
        snprintf(file_name, sizeof file_name, "weapon_%d.json", number);
        bench->new_name = draft_name_of(file_name);
        if (!files_exists(path_join(workbench_folder(bench), file_name).text) &&
            content_find_weapon(library_content(bench->app->library), bench->new_name.text) < 0)
            break;
    }
    ui_focus(bench->app->ui, ui_id("new weapon", 0));
}

static Rect captioned_line(Canvas *canvas, Rect *rest, const char *caption) {
    Rect line = rect_inset(rect_cut_top(rest, LINE_HEIGHT), 0, 4);
    text_in(canvas, rect_cut_left(&line, CAPTION_WIDTH), body_text, caption);
    return line;
}

static bool is_taken(const Workbench *bench, const char *file_name) {
    FileList list = workbench_list(bench);
    bool taken = files_exists(path_join(workbench_folder(bench), file_name).text);
    for (size_t i = 0; i < list.count; i++)
        taken |= name_equal(list.names[i], file_name);
    files_list_free(&list);
    return taken;
}

static void create_weapon(Workbench *bench) {
    const Name name = draft_name_of(name_typed(bench->new_name.text).text);
    char file_name[sizeof name.text + 8];
    snprintf(file_name, sizeof file_name, "%s.json", name.text);
    if (!name_plain(name.text) ||
        strcmp(path_name(bench->new_name.text), bench->new_name.text) != 0) {
        ui_toast(bench->app->ui, TONE_WARNING,
                 "A weapon's name is its file's: it needs a letter, and no slash or leading dot.");
    } else if (is_taken(bench, file_name)) {
        ui_toast(bench->app->ui, TONE_WARNING, "There is a weapon named %s already.", name.text);
    } else {
        bench->question = ASK_NOTHING;
        workbench_edit(bench, file_name,
                       bench->new_template < TEMPLATE_COUNT
                           ? template_text(bench->new_template)
                           : document_text(workbench_editor(bench)->draft.document));
    }
}

static void ask_new(Workbench *bench) {
    Ui *ui = bench->app->ui;
    const Editor *editor = workbench_editor(bench);
    const char *choices[TEMPLATE_COUNT + 1];
    char copy[MAX_NAME_BYTES + 16];
    memcpy(choices, template_names, sizeof template_names);
    snprintf(copy, sizeof copy, "A copy of %s", editor ? editor->draft.name.text : "");
    choices[TEMPLATE_COUNT] = copy;
    const int count = TEMPLATE_COUNT + (editor && editor_is_usable(editor));
    bench->new_template = SDL_min(bench->new_template, count - 1);
    Rect rest = ui_dialog_begin(ui, "New weapon", FORM_WIDTH, 2 * LINE_HEIGHT);
    ui_text_field(ui, ui_id("new weapon", 0), captioned_line(ui_canvas(ui), &rest, "Name"),
                  bench->new_name.text, sizeof bench->new_name.text, NULL);
    ui_dropdown(ui, ui_id("template", 0), captioned_line(ui_canvas(ui), &rest, "Start from"),
                choices, count, &bench->new_template);
    const int answer = ui_dialog_end(ui, (const char *[]){"Create", "Cancel"}, 2);
    if (answer == 0)
        create_weapon(bench);
    else if (answer == 1)
        bench->question = ASK_NOTHING;
}

void workbench_ask_copy(Workbench *bench) {
    const char *home = getenv("HOME");
    bench->question = ASK_COPY;
    if (!bench->copy_folder.text[0])
        bench->copy_folder = home && home[0] ? path_join(home, "rekka") : paths_user_data();
}

static void ask_copy(Workbench *bench) {
    Ui *ui = bench->app->ui;
    Rect rest = ui_dialog_begin(ui, "Make your own copy?", FORM_WIDTH, 70 + LINE_HEIGHT);
    text_wrapped(
        ui_canvas(ui), rect_cut_top(&rest, 70), body_text,
        "These are the installed weapons, which cannot be saved over. Rekka can copy them and "
        "their art to a folder of yours and go on there, with your edits. Nothing in that folder "
        "is replaced.");
    ui_text_field(ui, ui_id("copy folder", 0), captioned_line(ui_canvas(ui), &rest, "Folder"),
                  bench->copy_folder.text, sizeof bench->copy_folder.text, NULL);
    const int answer = ui_dialog_end(ui, (const char *[]){"Copy", "Not now"}, 2);
    if (answer == 1 || (answer == 0 && bench->copy_folder.text[0] && workbench_move_to_copy(bench)))
        bench->question = ASK_NOTHING;
}

static void ask_leave(Workbench *bench) {
    char message[MESSAGE_SIZE] = "Not saved yet:";
    for (ptrdiff_t i = 0; i < arrlen(bench->desks); i++) {
        const Draft *draft = &bench->desks[i].editor->draft;
        if (draft_is_dirty(draft))
            text_append(message, sizeof message, "  %s", path_name(draft->path.text));
    }
    enum { SAVE, DISCARD, STAY };
    const int answer = ui_dialog(bench->app->ui, "Save your edits?", message,
                                 (const char *[]){"Save", "Discard", "Stay"}, 3);
    if (answer < 0)
        return;
    bench->question = ASK_NOTHING;
    for (ptrdiff_t i = 0; answer != STAY && i < arrlen(bench->desks); i++) {
        Editor *editor = bench->desks[i].editor;
        if (draft_is_dirty(&editor->draft) && answer == SAVE)
            workbench_save(bench, editor);
        else if (draft_is_dirty(&editor->draft))
            draft_discard(&editor->draft);
        editor_refresh(editor);
    }
    app_answer_leave(bench->app, answer != STAY && workbench_dirty_count(bench) == 0);
}

// Another text of the same weapon has turned up: on disk, or left by an earlier run.
static void ask_which(Workbench *bench, ptrdiff_t index) {
    Ui *ui = bench->app->ui;
    Editor *editor = bench->desks[index].editor;
    Draft *draft = &editor->draft;
    const bool conflict = draft->rival != NULL;
    char message[MESSAGE_SIZE];
    snprintf(message, sizeof message, "%s%s%s Whichever you choose, a copy of the other is kept.",
             conflict ? "" : "Rekka closed before your edits to ", path_name(draft->path.text),
             conflict ? " was changed by another program, and you have unsaved edits to it here."
                      : " were saved.");
    const int answer =
        ui_dialog(ui, conflict ? "The file changed on disk" : "Recover your edits?", message,
                  conflict ? (const char *[]){"Load the file", "Keep my edits"}
                           : (const char *[]){"Recover", "Set them aside"},
                  2);
    Path aside;
    FileError error;
    if (answer < 0)
        return;
    if (!draft_choose(draft, answer == 0, &aside, &error)) {
        ui_toast(ui, TONE_ERROR, "No copy could be kept, so nothing was changed. %s: %s",
                 aside.text, error.text);
        return;
    }
    if (aside.text[0])
        ui_toast(ui, TONE_INFO, "The other version is kept as %s", aside.text);
    editor_refresh(editor);
    if (!draft->document && !draft->unreadable.count)
        workbench_close_desk(bench, index);
    else if (answer == 0)
        workbench_edit(bench, path_name(draft->path.text), NULL);
}

static void show_help(Workbench *bench) {
    static const char *const lines[][2] = {
        {"Drag from a state's +", "Branch to a state, or to a new one"},
        {"Drag a branch's row", "Rewire it"},
        {"Double-click", "Empty graph: a new state. A state: rename. The hits lane: a new hit"},
        {"Right-click", "Roots, the switch attack, duplicate, delete and more"},
        {"Shift+click a state", "Add it to the path that loops"},
        {"Drag a number", "Change it; with Shift, by tens"},
        {"Ctrl+S, Ctrl+N", "Save; new weapon"},
        {"Ctrl+Z, Ctrl+Y", "Undo; redo"},
        {"Ctrl+D, F2, Delete", "Duplicate, rename or delete what is selected"},
        {"F, Ctrl+F", "Fit the graph; search it"},
        {"←, →", "Step through the state's frames"},
        {"The fight's keys or pad", "Play; R resets"},
        {"Tab", "To training and back, with your edits in play"},
    };
    const float line_height = 26;
    Ui *ui = bench->app->ui;
    Rect rest = ui_dialog_begin(ui, "The editor", 660, line_height * SDL_arraysize(lines));
    for (size_t i = 0; i < SDL_arraysize(lines); i++) {
        Rect line = rect_cut_top(&rest, line_height);
        text_in(ui_canvas(ui), rect_cut_left(&line, 190), (TextStyle){.font = FONT_BOLD},
                lines[i][0]);
        text_in(ui_canvas(ui), line, body_text, lines[i][1]);
    }
    if (ui_dialog_end(ui, (const char *[]){"Close"}, 1) == 0)
        bench->question = ASK_NOTHING;
}

bool workbench_draw_question(Workbench *bench) {
    static void (*const questions[])(Workbench *) = {[ASK_NEW] = ask_new,
                                                     [ASK_LEAVE] = ask_leave,
                                                     [ASK_COPY] = ask_copy,
                                                     [ASK_HELP] = show_help};
    // Leaving comes first: it must be possible even where no copy can be kept.
    for (ptrdiff_t i = 0; bench->question != ASK_LEAVE && i < arrlen(bench->desks); i++) {
        if (bench->desks[i].editor->draft.rival || bench->desks[i].editor->draft.recovered) {
            ask_which(bench, i);
            return true;
        }
    }
    if (bench->question == ASK_NOTHING)
        return false;
    questions[bench->question](bench);
    return true;
}
