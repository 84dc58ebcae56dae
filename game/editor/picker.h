// The two dialogs that a panel asks for a value with: an input, or a clip from moving pictures.
#pragma once

#include "game/editor/edits.h"
#include "game/ui/widgets.h"

typedef struct Editor Editor;

typedef enum { PICKER_CLOSED, PICKER_INPUT, PICKER_CLIP } PickerKind;

// Starts as {0}.
typedef struct {
    PickerKind kind;
    UiId asker, answered;
    char title[2 * MAX_NAME_BYTES + 32];
    Name current, typed, answer;
    Name *taken; // inputs that already lead somewhere
    bool presses_only;
    UiScroll scroll;
} Picker;

// For a branch of `map`, which is a `next` or a root map.
void picker_ask_input(Editor *editor, UiId asker, const Slot *map, const char *title);
void picker_ask_clip(Editor *editor, UiId asker, const char *current);

// Call it each frame: what was picked, once; otherwise NULL.
const char *picker_answer(Editor *editor, UiId asker);

// Last in the frame, in the window's own view.
void picker_draw(Editor *editor);
void picker_close(Picker *picker);
