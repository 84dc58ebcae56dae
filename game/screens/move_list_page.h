// Inside the move list: move_list.c has the page and its tree, and move_list_move.c shows one move.
#pragma once

#include "engine/analysis/frames.h"
#include "game/screens/app.h"
#include "game/screens/move_list_tree.h"

// A row deeper than this names the move that it follows instead.
enum { MAX_INDENTS = 10 };

typedef struct {
    Screen screen;
    Content *content;
    int weapon;
    MoveTreeRow *rows; // stb_ds array
    int32_t selected;
    FrameData measured;   // of the selected move
    int64_t chosen_ticks; // when it was selected, to play its picture from the start
    UiScroll scroll;
    bool revealing, leaves;
} MoveList;

static inline const Weapon *move_list_weapon(const MoveList *self) {
    return self->content->tables.weapons[self->weapon];
}

// A row's line: its input as arrows and keys, its name and what is special about it.
void move_list_draw_line(const MoveList *self, App *app, const MoveTreeRow *row, Rect area);

// The selected move's picture, note and numbers.
void move_list_draw_card(const MoveList *self, App *app, Rect area);
