#include "game/editor/layout_grid.h"

#include <SDL.h>

#include "engine/content/ds.h"

// Trying each swap counts all crossings again, which only a small group can afford.
enum { SWEEPS = 8, STRAIGHTENINGS = 12, MAX_PIECES_TO_SWAP = 120, MAX_PIECES_TO_COUNT = 1200 };

typedef enum { PULL_FROM_LEFT = 1, PULL_FROM_RIGHT = 2, PULL_BOTH = 3 } Pull;

static float room_between(const Cell *upper, const Cell *lower) {
    const bool lanes = upper->card == NO_CARD && lower->card == NO_CARD;
    return upper->below + (lanes ? CARD_GAP * 0.8F : CARD_GAP) + lower->above;
}

static void pull_cell(Cell *cell, float y) {
    cell->wanted += y;
    cell->weight++;
}

// Sets each cell's `wanted` to where its pieces would run level.
static void find_wanted(Grid *grid, int32_t column, Pull pull) {
    const int32_t *cells = grid->columns[column];
    for (ptrdiff_t i = 0; i < arrlen(cells); i++)
        grid->cells[cells[i]].wanted = grid->cells[cells[i]].weight = 0;
    for (ptrdiff_t i = 0; i < arrlen(grid->pieces); i++) {
        const Piece *piece = &grid->pieces[i];
        Cell *from = &grid->cells[piece->from];
        Cell *to = &grid->cells[piece->to];
        if (to->column == column && (pull & PULL_FROM_LEFT || from->column == column))
            pull_cell(to, from->y + piece->from_y - piece->to_y);
        else if (from->column == column && pull & PULL_FROM_RIGHT)
            pull_cell(from, to->y + piece->to_y - piece->from_y);
    }
    for (ptrdiff_t i = 0; i < arrlen(cells); i++) {
        Cell *cell = &grid->cells[cells[i]];
        cell->wanted = cell->weight > 0 ? cell->wanted / cell->weight : cell->y;
    }
}

// As near to `wanted` as their order allows: cells that would overlap move as one block.
static void place_column(Grid *grid, const int32_t *cells) {
    typedef struct {
        ptrdiff_t first;
        float sum, count;
    } Block;
    Block *blocks = NULL;
    float offset = 0;
    for (ptrdiff_t i = 0; i < arrlen(cells); i++) {
        Cell *cell = &grid->cells[cells[i]];
        offset += i > 0 ? room_between(&grid->cells[cells[i - 1]], cell) : 0;
        cell->y = offset;
        Block block = {i, cell->wanted - offset, 1};
        while (arrlen(blocks) > 0 &&
               arrlast(blocks).sum / arrlast(blocks).count > block.sum / block.count) {
            const Block upper = arrpop(blocks);
            block = (Block){upper.first, upper.sum + block.sum, upper.count + block.count};
        }
        arrput(blocks, block);
    }
    for (ptrdiff_t i = arrlen(cells) - 1, at = arrlen(blocks) - 1; i >= 0 && at >= 0; i--) {
        grid->cells[cells[i]].y += blocks[at].sum / blocks[at].count;
        at -= blocks[at].first == i;
    }
    arrfree(blocks);
}

static float wanted_middle(const Cell *cell) {
    return cell->wanted + (cell->card == NO_CARD ? 0 : CARD_HEAD_HEIGHT / 2);
}

static void sort_column(const Grid *grid, int32_t *cells) {
    for (ptrdiff_t i = 1; i < arrlen(cells); i++) {
        const int32_t moved = cells[i];
        ptrdiff_t at = i;
        for (; at > 0 &&
               wanted_middle(&grid->cells[cells[at - 1]]) > wanted_middle(&grid->cells[moved]);
             at--)
            cells[at] = cells[at - 1];
        cells[at] = moved;
    }
}

static void sweep(Grid *grid, bool rightward, Pull pull, bool reorder) {
    const int32_t count = (int32_t)arrlen(grid->columns);
    for (int32_t i = 0; i < count; i++) {
        const int32_t column = rightward ? i : count - 1 - i;
        find_wanted(grid, column, pull);
        if (reorder)
            sort_column(grid, grid->columns[column]);
        place_column(grid, grid->columns[column]);
    }
}

static int32_t count_crossings(const Grid *grid) {
    const Cell *cells = grid->cells;
    const Piece *end = grid->pieces + arrlen(grid->pieces);
    int32_t crossings = 0;
    for (const Piece *a = grid->pieces; arrlen(grid->pieces) <= MAX_PIECES_TO_COUNT && a < end;
         a++) {
        const int32_t column = cells[a->from].column;
        for (const Piece *b = a + 1; b < end && cells[a->to].column != column; b++) {
            if (cells[b->from].column != column || cells[b->to].column == column)
                continue;
            const float left = cells[a->from].y + a->from_y - cells[b->from].y - b->from_y;
            const float right = cells[a->to].y + a->to_y - cells[b->to].y - b->to_y;
            crossings += left * right < 0;
        }
    }
    return crossings;
}

static void swap_cells(Grid *grid, int32_t *upper) {
    Cell *a = &grid->cells[upper[0]];
    Cell *b = &grid->cells[upper[1]];
    const float top = a->y - a->above;
    a->y = b->y + b->below - a->below;
    b->y = top + b->above;
    const int32_t first = upper[0];
    upper[0] = upper[1];
    upper[1] = first;
}

static int32_t swap_while_better(Grid *grid) {
    int32_t best = count_crossings(grid);
    for (bool better = arrlen(grid->pieces) <= MAX_PIECES_TO_SWAP; better;) {
        better = false;
        for (ptrdiff_t column = 0; column < arrlen(grid->columns); column++) {
            for (ptrdiff_t i = 0; i + 1 < arrlen(grid->columns[column]); i++) {
                swap_cells(grid, &grid->columns[column][i]);
                const int32_t crossings = count_crossings(grid);
                better |= crossings < best;
                if (crossings >= best)
                    swap_cells(grid, &grid->columns[column][i]);
                best = SDL_min(best, crossings);
            }
        }
    }
    return best;
}

// Leaves each column in the order with the fewest crossings that a sweep came to.
static void order_columns(Grid *grid) {
    const size_t count = arrlenu(grid->cells);
    Cell *best = memory_alloc(count * sizeof *best);
    int32_t fewest = INT32_MAX;
    for (int i = 0; i < SWEEPS; i++) {
        sweep(grid, i % 2 == 0, i % 2 == 0 ? PULL_FROM_LEFT : PULL_FROM_RIGHT, true);
        const int32_t crossings = swap_while_better(grid);
        if (crossings < fewest || arrlen(grid->pieces) > MAX_PIECES_TO_COUNT)
            memcpy(best, grid->cells, count * sizeof *best);
        fewest = SDL_min(fewest, crossings);
    }
    for (size_t i = 0; i < count; i++)
        grid->cells[i].wanted = grid->cells[i].y = best[i].y;
    for (ptrdiff_t column = 0; column < arrlen(grid->columns); column++)
        sort_column(grid, grid->columns[column]);
    free(best);
}

// No column may stray far beyond the tallest, or a chain of cards would run downhill.
static float confine(Grid *grid) {
    float height = 0;
    float middle = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (ptrdiff_t column = 0; column < arrlen(grid->columns); column++) {
            const int32_t *cells = grid->columns[column];
            const ptrdiff_t last = arrlen(cells) - 1;
            float rest = grid->cells[cells[0]].above + grid->cells[cells[last]].below;
            for (ptrdiff_t i = 0; i < last; i++)
                rest += room_between(&grid->cells[cells[i]], &grid->cells[cells[i + 1]]);
            if (pass == 0 && rest > height) {
                height = rest;
                middle = (grid->cells[cells[0]].y - grid->cells[cells[0]].above +
                          grid->cells[cells[last]].y + grid->cells[cells[last]].below) /
                         2;
            }
            float least = grid->cells[cells[0]].above;
            for (ptrdiff_t i = 0; pass == 1 && i <= last; i++) {
                Cell *cell = &grid->cells[cells[i]];
                least += i > 0 ? room_between(&grid->cells[cells[i - 1]], cell) : 0;
                cell->y = fminf(fmaxf(cell->y - middle + height / 2, least), least + height - rest);
            }
        }
    }
    return height;
}

float grid_arrange(Grid *grid) {
    for (ptrdiff_t column = 0; column < arrlen(grid->columns); column++)
        place_column(grid, grid->columns[column]);
    order_columns(grid);
    float height = 0;
    for (int i = 0; i < STRAIGHTENINGS; i++) {
        sweep(grid, i % 2 == 0, PULL_BOTH, false);
        height = confine(grid);
    }
    return height;
}
