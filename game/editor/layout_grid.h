// Inside the layout: one connected group as columns of cells.
#pragma once

#include "game/editor/layout.h"

// A card, or a link's lane.
typedef struct {
    int32_t card; // NO_CARD for a lane
    int32_t column;
    float above, below; // the room that it takes, from y
    float y, wanted, weight;
} Cell;

// A piece of a link, from a cell to one in the next column. One that joins two cells of a column,
// where a link turns back, only keeps them close.
typedef struct {
    int32_t from, to;
    float from_y, to_y; // from each cell's y
} Piece;

// All are stb_ds arrays.
typedef struct {
    Cell *cells;
    Piece *pieces;
    int32_t **columns; // the cells of each, from the top
} Grid;

// Orders each column and gives every cell its y, from 0. Returns the height.
float grid_arrange(Grid *grid);
