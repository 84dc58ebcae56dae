// The open weapons: their files, and the versions of them that the fight plays.
#include "engine/content/ds.h"
#include "game/screens/editor_state.h"
#include "game/screens/starter.h"

static const char *file_name_of(const Editor *editor) {
    return path_name(editor->draft.path.text);
}

static ptrdiff_t find_desk(const Workbench *bench, const char *file_name) {
    for (ptrdiff_t i = 0; i < arrlen(bench->desks); i++)
        if (strcmp(file_name_of(bench->desks[i].editor), file_name) == 0)
            return i;
    return -1;
}

static bool is_wanted(const Workbench *bench, const char *file_name) {
    const char *const *only = library_folders(bench->app->library)->only;
    return library_is_weapon_file(file_name) &&
           (!only || name_find(only, draft_name_of(file_name).text) >= 0);
}

FileList workbench_list(const Workbench *bench) {
    FileList all;
    FileList list = {0};
    files_list(workbench_folder(bench), &all, NULL);
    for (size_t i = 0; i < all.count; i++)
        if (is_wanted(bench, all.names[i]) || find_desk(bench, all.names[i]) >= 0)
            arrput(list.names, memory_text(all.names[i]));
    for (ptrdiff_t i = 0; i < arrlen(bench->desks); i++)
        if (!files_exists(bench->desks[i].editor->draft.path.text))
            arrput(list.names, memory_text(file_name_of(bench->desks[i].editor)));
    files_list_free(&all);
    list.count = arrlenu(list.names);
    return list;
}

static ptrdiff_t open_desk(Workbench *bench, const char *file_name, const char *text) {
    App *app = bench->app;
    const ptrdiff_t found = find_desk(bench, file_name);
    if (found >= 0)
        return found;
    const EditorHost host = {app->ui, app->art, app->mixer, app->assets_folder.text};
    const Desk desk = {
        .editor = editor_open(&host, path_join(workbench_folder(bench), file_name).text, text)};
    editor_set_library(desk.editor, library_content(app->library));
    arrput(bench->desks, desk);
    return arrlen(bench->desks) - 1;
}

void workbench_edit(Workbench *bench, const char *file_name, const char *text) {
    bench->current = open_desk(bench, file_name, text);
    bench->needs_equip = true;
    if (text)
        draft_keep(&workbench_editor(bench)->draft);
}

void workbench_find_recoverable(Workbench *bench) {
    FileList left = draft_list_recoverable(workbench_folder(bench));
    for (size_t i = 0; i < left.count; i++)
        if (is_wanted(bench, left.names[i]))
            open_desk(bench, left.names[i], NULL);
    files_list_free(&left);
}

static void put_in_play(const Workbench *bench, Desk *desk, DataFile *weapon) {
    if (weapon == desk->in_play)
        return;
    data_file_release(desk->in_play);
    desk->in_play = weapon ? data_file_retain(weapon) : NULL;
    if (!library_preview(bench->app->library, desk->editor->draft.name.text, weapon))
        ui_toast(bench->app->ui, TONE_ERROR, "%s cannot be played: the limit is %d weapons.",
                 desk->editor->draft.name.text, MAX_WEAPONS);
}

void workbench_close_desk(Workbench *bench, ptrdiff_t index) {
    put_in_play(bench, &bench->desks[index], NULL);
    editor_close(bench->desks[index].editor);
    arrdel(bench->desks, (size_t)index);
    if (bench->current > index || bench->current == arrlen(bench->desks))
        bench->current--;
}

static DiskChange follow_disk(const Workbench *bench, Editor *editor) {
    const DiskChange change = draft_follow_disk(&editor->draft);
    editor_refresh(editor);
    const bool shown = screen_is_editor(app_base(bench->app));
    if (change == DISK_RELOADED && shown)
        ui_toast(bench->app->ui, TONE_INFO, "%s changed on disk, and was reloaded.",
                 file_name_of(editor));
    else if (change == DISK_CONFLICT && !shown)
        ui_toast(
            bench->app->ui, TONE_WARNING,
            "%s changed on disk, but you are playing unsaved edits of it. Press Tab to choose.",
            file_name_of(editor));
    return change;
}

static void follow_folder(Workbench *bench) {
    const char *const *names = NULL;
    for (size_t left = watcher_poll(bench->watcher, &names); left > 0; left--) {
        const ptrdiff_t at = find_desk(bench, names[left - 1]);
        Editor *editor = at < 0 ? NULL : bench->desks[at].editor;
        if (editor && follow_disk(bench, editor) == DISK_GONE && !draft_is_dirty(&editor->draft) &&
            !editor->draft.recovered) {
            ui_toast(bench->app->ui, TONE_INFO, "%s was removed.", names[left - 1]);
            workbench_close_desk(bench, at);
        }
    }
}

static void retire_stand_in(Workbench *bench) {
    bool needed = library_content(bench->app->library)->weapon_count == 1;
    for (ptrdiff_t i = 0; i < arrlen(bench->desks); i++)
        needed &= !bench->desks[i].editor->draft.good;
    if (!needed)
        library_preview(bench->app->library, STAND_IN_NAME, NULL);
    bench->has_stand_in = needed;
}

void workbench_follow(Workbench *bench) {
    App *app = bench->app;
    follow_folder(bench);
    if (bench->has_stand_in)
        retire_stand_in(bench);
    for (Desk *desk = bench->desks; desk < bench->desks + arrlen(bench->desks); desk++) {
        const Draft *draft = &desk->editor->draft;
        // The fight takes a drag when it ends, so that it is one reload in the recording.
        if (!draft->document || document_step_is_open(draft->document))
            continue;
        // The library reads a saved file by itself, unless it has errors or is not among its own.
        const bool differs = draft_is_dirty(draft) ||
                             (desk->in_play && (draft->problems.errors ||
                                                !is_wanted(bench, file_name_of(desk->editor))));
        put_in_play(bench, desk, differs ? draft->good : NULL);
    }
    Editor *editor = workbench_editor(bench);
    if (editor) {
        editor_set_library(editor, library_content(app->library));
        editor->review.stale |= bench->art_changes != app->art_changes;
    }
    bench->art_changes = app->art_changes;
}

bool workbench_is_installed(const Editor *editor) {
    const Path installed = path_resolve(path_join(paths_shipped().text, "combos").text);
    const Path folder = path_resolve(path_folder(editor->draft.path.text).text);
    if (strcmp(installed.text, folder.text) != 0)
        return false;
    // Whoever installed them can write to the folder, but a new weapon does not belong there.
    FileList list;
    files_list(folder.text, &list, NULL);
    bool read_only = !files_is_writable(folder.text);
    for (size_t i = 0; i < list.count; i++)
        read_only |= !files_is_writable(path_join(folder.text, list.names[i]).text);
    files_list_free(&list);
    return read_only;
}

bool workbench_save(Workbench *bench, Editor *editor) {
    Ui *ui = bench->app->ui;
    FileError error;
    if (workbench_is_installed(editor)) {
        workbench_ask_copy(bench);
        return false;
    }
    // The file may have changed in this very frame, or where no watcher sees it.
    if (follow_disk(bench, editor) == DISK_CONFLICT)
        return false;
    if (!draft_save(&editor->draft, &error)) {
        ui_toast(ui, TONE_ERROR,
                 "%s was not saved: %s. The old file is as it was, and your edits are still here.",
                 file_name_of(editor), error.text);
        return false;
    }
    if (editor->problems.errors)
        ui_toast(ui, TONE_WARNING, "Saved %s, but it will not load until its errors are mended.",
                 file_name_of(editor));
    else
        ui_toast(ui, TONE_GOOD, "Saved %s", file_name_of(editor));
    return true;
}

bool workbench_move_to_copy(Workbench *bench) {
    App *app = bench->app;
    StarterCopy copy;
    Diagnostics problems = {0};
    if (!starter_copy(bench->copy_folder.text, &copy, &problems)) {
        char text[DIAGNOSTIC_TEXT_SIZE];
        diagnostic_format(diagnostics_first_error(&problems), text);
        ui_toast(app->ui, TONE_ERROR, "%s", text);
        diagnostics_clear(&problems);
        return false;
    }
    diagnostics_clear(&problems);
    copy.folders.only = library_folders(app->library)->only;
    library_move(app->library, &copy.folders);
    watcher_close(bench->watcher);
    bench->watcher = watcher_open(copy.folders.combos.text);
    for (ptrdiff_t i = 0; i < arrlen(bench->desks); i++) {
        Editor *editor = bench->desks[i].editor;
        draft_move(&editor->draft, path_join(copy.folders.combos.text, file_name_of(editor)).text);
        follow_disk(bench, editor);
    }
    ui_toast(app->ui, TONE_GOOD, "Your weapons are now in %s. Next time, start rekka in %s.",
             copy.folders.combos.text, bench->copy_folder.text);
    return true;
}

int workbench_dirty_count(const Workbench *bench) {
    int count = 0;
    for (ptrdiff_t i = 0; i < arrlen(bench->desks); i++)
        count += draft_is_dirty(&bench->desks[i].editor->draft);
    return count;
}
