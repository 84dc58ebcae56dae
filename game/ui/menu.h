// A page of rows for pad, keys and mouse, down the left of the stage. Call it in a screen's draw:
//
//     menu_begin(&page->menu, ui, "Versus");
//     menu_choice(&page->menu, "Opponent", "Who plays the right side.", names, 4, &page->opponent);
//     if (menu_action(&page->menu, "Fight", NULL)) { ... }
//     if (menu_end(&page->menu)) { app_pop(app); }
//
// Each row takes a label and a line of help (or NULL), and returns true when it is used.
#pragma once

#include "game/ui/widgets.h"

// The part of the stage that a menu leaves free, for a page to show something beside it.
#define MENU_SIDE ((Rect){700, 120, 530, 500})

// Zero it to begin on the first row. A page may read and set `selected`; the rest is the menu's.
typedef struct {
    int selected;
    Ui *ui;
    Nav nav;
    int row, count;
    bool revealing;
    UiScroll scroll;
    Rect rest;
    char help[256];
} Menu;

void menu_begin(Menu *menu, Ui *ui, const char *title);

// Returns whether the user backed out.
bool menu_end(Menu *menu);

// The title alone, for a page with a layout of its own.
void menu_draw_title(Canvas *canvas, const char *title);

// A caption over the rows that follow.
void menu_heading(Menu *menu, const char *label);

bool menu_action(Menu *menu, const char *label, const char *help);
bool menu_toggle(Menu *menu, const char *label, const char *help, bool *value);
bool menu_choice(Menu *menu, const char *label, const char *help, const char *const *names,
                 int count, int *index);

typedef struct {
    int32_t min, max, step;
    const char *unit; // follows the number; may be NULL
} MenuRange;

bool menu_slider(Menu *menu, const char *label, const char *help, int32_t *value, MenuRange range);

// A row whose right side the caller draws.
typedef struct {
    Rect value;
    TextStyle text; // for what is written there
    bool selected, confirmed;
    int step; // -1 or 1 on left or right
    UiPointer pointer;
} MenuRow;

MenuRow menu_row(Menu *menu, const char *label, const char *help);
