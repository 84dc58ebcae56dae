// The panels that edit one weapon: graph, inspector, timeline, boxes and problems. Each reads the
// outline and sets the document's nodes as it draws. editor_end_frame then commits, so no panel
// sees a half-made change, and all that one press of the mouse does is one undo step.
#pragma once

#include "engine/content/reference.h"
#include "game/editor/draft.h"
#include "game/editor/graph.h"
#include "game/editor/inspector.h"
#include "game/editor/picker.h"
#include "game/editor/preview.h"
#include "game/editor/review.h"
#include "game/ui/messages.h"

// What an editor borrows.
typedef struct {
    Ui *ui;
    Art *art;
    Mixer *mixer;
    const char *assets;
} EditorHost;

typedef struct {
    bool exists;
    uint32_t hash; // of its name, by which it is found again after an edit
    int32_t card;
    Name input; // of a branch of that card; empty for none
    int32_t place;
    int32_t hit, frame;
    bool on_hit; // the hit was picked after the state, so Delete means the hit
} Selection;

// What the timeline and the picture hold still while the mouse drags in them.
typedef struct {
    UiScroll scroll;
    int32_t span_frames;
    float left, frame_width; // of the lanes
    Box world;
    Point feet; // in the picture
    float scale;
    ComboWindow window_at_press;
    Box box_at_press;
    int32_t menu_frame, menu_hit;
    int shares; // 1: a drag changes the hit's action, and so every hit that does it
} Track;

struct Editor {
    EditorHost host;
    Ui *ui;
    Canvas *canvas;
    Draft draft;
    Outline outline;
    uint32_t *hashes;     // of the outline's cards, to tell a rename
    Diagnostics problems; // the validator's and the assets'
    Content *library;     // the other weapons and the fighter; may be NULL
    Content *content;     // those with this weapon's last good version; NULL if it has none
    DataFile *look;       // whose sheet shows the states
    Selection selection;
    int32_t playing_card, playing_frame;
    Graph graph;
    Inspector inspector;
    Track track;
    Preview preview;
    Review review;
    Picker picker;
    UiScroll problem_scroll;
    char hint[REFERENCE_HELP_SIZE + DIAGNOSTIC_TEXT_SIZE]; // for the status line
};

// `text` is that of a new weapon, else NULL.
Editor *editor_open(const EditorHost *host, const char *path, const char *text);
void editor_close(Editor *editor);

// Call it after anything but the panels has changed the draft.
void editor_refresh(Editor *editor);

void editor_set_library(Editor *editor, Content *library);

// Lights up what this fighter is doing, if it holds this weapon.
void editor_show_playing(Editor *editor, const Content *content, const Fighter *fighter);

// Whether the panels have a document to show.
bool editor_is_usable(const Editor *editor);

// Commits what the panels did, and ends the undo step unless the mouse is still down.
void editor_end_frame(Editor *editor);

void editor_undo(Editor *editor);
void editor_redo(Editor *editor);

// The panels that have no header of their own.
void track_draw(Editor *editor, Rect area);
void boxes_draw(Editor *editor, Rect area);
float problems_height(const Editor *editor);
void problems_draw(Editor *editor, Rect area);

// --- For the panels

static inline Node *editor_root(const Editor *editor) {
    return document_root(editor->draft.document);
}

// NULL if none is selected.
const Card *editor_card(const Editor *editor);

// The selected card's slot. False if there is none, or if it is not a state's.
bool editor_state(const Editor *editor, Slot *state);

// A state that has just been made is selected once it is committed.
void editor_select(Editor *editor, const char *state);
void editor_select_card(Editor *editor, int32_t card);
void editor_select_branch(Editor *editor, const char *input, int32_t place);
void editor_select_hit(Editor *editor, int32_t hit);
bool editor_branch_is_selected(const Editor *editor, const char *input, int32_t place);
int32_t editor_find_card(const Editor *editor, uint32_t hash);

// Shows that place in the inspector.
void editor_reveal(Editor *editor, const Slot *slot);

// Where a drag writes a field of a hit: in the hit, or in its action if the user chose that.
Slot track_hit_field(const Editor *editor, const Slot *state, int32_t hit, const char *key);

// Says so in the status line while the mouse is over `rect`.
PRINTF_LIKE(3, 4) void editor_hint(Editor *editor, Rect rect, const char *format, ...);

// What shows on a frame of a card's state.
Sprite editor_sprite(const Editor *editor, const Card *card, int32_t frame);

// The worst problem at `path` or within it, or NULL.
const Diagnostic *editor_problem_within(const Editor *editor, const char *path);
