// The inspector: a form for the selected state, the weapon or its actions, made from the field
// table. A row is known by its JSON path, which is also how problems and other panels point at it.
#pragma once

#include "engine/content/diagnostics.h"
#include "game/ui/widgets.h"

typedef struct Editor Editor;

typedef enum { TAB_STATE, TAB_WEAPON, TAB_ACTIONS, TAB_COUNT } InspectorTab;

// Starts as {0}.
typedef struct {
    int tab;
    UiScroll scrolls[TAB_COUNT];
    UiId *open_folds; // an stb_ds array
    char revealed[JSON_PATH_SIZE];
    int reveal_frames; // left in which to open and scroll to it
    double revealed_at;
    char **choices; // of the list being opened; an stb_ds array
} Inspector;

void inspector_draw(Editor *editor, Rect area);

// Opens the tab and the folds that lead to a path, scrolls to it and marks it.
void inspector_reveal(Editor *editor, const char *path);

// Gives the selected state's name the keys.
void inspector_rename(Editor *editor);

void inspector_free(Inspector *inspector);
