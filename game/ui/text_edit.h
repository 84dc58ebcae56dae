// One line being edited: stb_textedit over Unicode characters.
#pragma once

#include "game/ui/field.h"
#include "game/ui/ui_state.h"

// With all of it selected. Edits that would pass `size` bytes are refused. Release with free().
TextEdit *text_edit_create(Canvas *canvas, TextStyle style, const char *text, size_t size);

// False if something typed or pasted did not fit.
bool text_edit_key(TextEdit *edit, UiKey key);

// Selects with the mouse, and draws the line scrolled so that the caret shows.
void text_edit_point(TextEdit *edit, Rect rect, UiPointer pointer);
void text_edit_draw(TextEdit *edit, Rect rect, bool caret_on);

// Returns whether it differs from the last time that this was called.
bool text_edit_read(TextEdit *edit, char *text, size_t size);
void text_edit_revert(TextEdit *edit);
