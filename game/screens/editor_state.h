// Inside the editor's screen: what its files share.
#pragma once

#include "game/editor/editor.h"
#include "game/platform/watcher.h"
#include "game/screens/editor_screen.h"
#include "game/screens/library.h"
#include "game/screens/training_state.h"

// One open weapon.
typedef struct {
    Editor *editor;
    DataFile *in_play; // the version that stands in for its file in the fight; retained
    bool copy_offered;
} Desk;

typedef enum { ASK_NOTHING, ASK_NEW, ASK_LEAVE, ASK_COPY, ASK_HELP } Question;

struct Workbench {
    App *app;
    Training *training;
    Desk *desks;       // an stb_ds array
    ptrdiff_t current; // -1 for none
    Watcher *watcher;
    FileList listed; // the files in the list that is open
    int64_t art_changes;
    bool wanted;       // it is to come up at training's next tick
    bool needs_equip;  // the player is to hold the current weapon, once it plays
    bool has_stand_in; // an empty weapon lets the fight run while no file loads

    Question question;
    Name new_name;
    int new_template;
    Path copy_folder;
};

static inline Editor *workbench_editor(const Workbench *bench) {
    return bench->current < 0 ? NULL : bench->desks[bench->current].editor;
}

static inline const char *workbench_folder(const Workbench *bench) {
    return library_folders(bench->app->library)->combos.text;
}

// --- editor_files.c

#define STAND_IN_NAME "unarmed"

// The weapon files of the folder, and the new ones that are not saved yet.
FileList workbench_list(const Workbench *bench);

// Makes that file's weapon the current one. `text` is that of a new weapon, else NULL.
void workbench_edit(Workbench *bench, const char *file_name, const char *text);

// Opens every weapon that an earlier run left unsaved edits of.
void workbench_find_recoverable(Workbench *bench);

// Each tick: follows the disk, and puts finished edits into the fight.
void workbench_follow(Workbench *bench);
void workbench_close_desk(Workbench *bench, ptrdiff_t index);

// False after telling the user why not.
bool workbench_save(Workbench *bench, Editor *editor);

// Whether the weapon lies among the installed ones, which are read-only.
bool workbench_is_installed(const Editor *editor);

// Copies the starter weapons to `copy_folder` and goes on there.
bool workbench_move_to_copy(Workbench *bench);

int workbench_dirty_count(const Workbench *bench);

// --- editor_questions.c

void workbench_ask_new(Workbench *bench);
void workbench_ask_copy(Workbench *bench);

// Draws the question that stands, if one does, and returns whether.
bool workbench_draw_question(Workbench *bench);

// --- editor_bars.c

void workbench_draw_toolbar(Workbench *bench, Rect bar);
void workbench_draw_status(Workbench *bench, Rect bar);

// --- editor_fight.c

#define FIGHT_CONTROLS_HEIGHT 68.0F

void workbench_tick_fight(Workbench *bench);
void workbench_draw_fight(Workbench *bench, Rect area);
