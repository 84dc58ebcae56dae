// Key caps, and a line of them that says what each does.
#pragma once

#include "game/platform/input.h"
#include "game/ui/ui.h"

typedef struct {
    char key[24];
    const char *label;
    Color color; // of the cap; zero for a plain one
} Hint;

// For a fight button, as it is bound on the device in use.
Hint hint_for_button(const Input *input, int player, Button button);

// Both are centred on `at.y`, and return their width.
float hints_draw(Canvas *canvas, Point at, Align align, const Hint *hints, int count);
float key_cap_draw(Canvas *canvas, Point at, const char *key, Color color);
float key_cap_width(Canvas *canvas, const char *key);

// From `at` rightwards, each also a button for the mouse. Returns the one clicked, or -1.
int hints_draw_buttons(Ui *ui, Point at, const Hint *hints, int count);
