// Fields to type in: selection, the clipboard, undo, and Tab to the next field. Enter, Tab, a click
// elsewhere or a shortcut finishes one; Esc puts back what was there.
#pragma once

#include "game/ui/widgets.h"

enum { FIELD_MAX_CHARACTERS = 1024 };

// One line of UTF-8 in a buffer of `size` bytes. While it has the focus the field keeps its own
// copy and writes that to `text` at each call, so the caller may refill `text` every frame and act
// on `finished` alone. After Esc, `changed` comes with the old text and `finished` never does.
UiEdit ui_text_field(Ui *ui, UiId id, Rect rect, char *text, size_t size, const char *placeholder);

// A whole number: drag sideways (Shift for tens), or click and type. What is typed applies when it
// is finished; if it is no number in range, a toast says so and the value stays.
UiEdit ui_number_field(Ui *ui, UiId id, Rect rect, int32_t *value, int32_t min, int32_t max);

// Gives a field the keys, with its text selected, when it is next drawn.
void ui_focus(Ui *ui, UiId id);
bool ui_is_focused(const Ui *ui, UiId id);
