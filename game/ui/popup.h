// What opens over a screen and takes its input until answered: lists and dialogs.
#pragma once

#include "game/ui/widgets.h"

// Shows labels[*index] (a dash if there is no such one) and opens the list on a click. True when
// one was chosen.
bool ui_dropdown(Ui *ui, UiId id, Rect rect, const char *const *labels, int count, int *index);

// A list under `anchor`, which may be a mere point: a context menu. The labels are copied.
void ui_list_open(Ui *ui, UiId id, Rect anchor, const char *const *labels, int count, int selected);

// Call each frame: the index chosen from that list, once; otherwise -1.
int ui_list_answer(Ui *ui, UiId id);

// Call each frame, last, for as long as the question stands. Returns the answer's index, or -1.
// Enter takes the first answer unless the user moves, and Esc the last.
int ui_dialog(Ui *ui, const char *title, const char *message, const char *const *answers,
              int count);

// The same with a body of the caller's own, which goes in the rectangle returned.
Rect ui_dialog_begin(Ui *ui, const char *title, float body_width, float body_height);
int ui_dialog_end(Ui *ui, const char *const *answers, int count);
