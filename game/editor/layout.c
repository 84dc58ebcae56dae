#include "game/editor/layout.h"

#include <SDL.h>

#include "engine/content/ds.h"
#include "engine/content/names.h"
#include "game/editor/layout_grid.h"

#define COLUMN_PITCH (CARD_WIDTH + COLUMN_GAP)
#define GROUP_GAP 12.0F
#define PICTURE_ASPECT 2.0F

// Past this many in a group, a long link is drawn straight through.
enum { MAX_LANES = 4000, MAX_WIDTHS_TRIED = 64 };

typedef struct {
    int32_t group, column, cell;
    enum { UNSEEN, OPEN, DONE } visit;
} Rank;

typedef struct {
    int32_t id, columns;
    float height;
    Point corner;
} Group;

typedef struct {
    const Outline *outline;
    Layout *layout;
    Rank *ranks;       // for each card
    int32_t *finished; // the cards, each after all that it leads forward to
    bool *backward;    // for each link: it closes a loop
    Group *groups;
} Work;

static int32_t group_of(const Work *work, int32_t card) {
    while (work->ranks[card].group != card)
        card = work->ranks[card].group;
    return card;
}

static void visit(Work *work, int32_t card) {
    const Card *from = &work->outline->cards[card];
    if (work->ranks[card].visit != UNSEEN)
        return;
    work->ranks[card].visit = OPEN;
    for (int32_t i = from->first_link; i < from->first_link + from->link_count; i++) {
        const int32_t to = work->outline->links[i].to;
        if (to == NO_CARD)
            continue;
        const int32_t a = group_of(work, card);
        const int32_t b = group_of(work, to);
        work->ranks[SDL_max(a, b)].group = SDL_min(a, b);
        work->backward[i] = work->ranks[to].visit == OPEN;
        visit(work, to);
    }
    work->ranks[card].visit = DONE;
    arrput(work->finished, card);
}

static bool leads_forward(const Work *work, int32_t link) {
    return work->outline->links[link].to != NO_CARD && !work->backward[link];
}

// A card with more links out than in moves up to what it leads to, which shortens them.
static void draw_closer(Work *work, int32_t card, int32_t links_in) {
    const Card *from = &work->outline->cards[card];
    int32_t nearest = INT32_MAX;
    int32_t links_out = 0;
    for (int32_t i = from->first_link; i < from->first_link + from->link_count; i++) {
        if (leads_forward(work, i)) {
            nearest = SDL_min(nearest, work->ranks[work->outline->links[i].to].column);
            links_out++;
        }
    }
    if (links_out > links_in)
        work->ranks[card].column = nearest - 1;
}

static void assign_columns(Work *work) {
    const Outline *outline = work->outline;
    const int32_t count = outline_card_count(outline);
    int32_t *links_in = memory_alloc((size_t)count * sizeof *links_in);
    for (ptrdiff_t i = 0; i < arrlen(outline->entries); i++)
        visit(work, outline->entries[i].card);
    for (int32_t i = 0; i < count; i++)
        visit(work, i);
    for (ptrdiff_t at = arrlen(work->finished) - 1; at >= 0; at--) {
        const Card *from = &outline->cards[work->finished[at]];
        for (int32_t i = from->first_link; i < from->first_link + from->link_count; i++) {
            if (!leads_forward(work, i))
                continue;
            Rank *to = &work->ranks[outline->links[i].to];
            to->column = SDL_max(to->column, work->ranks[work->finished[at]].column + 1);
            links_in[outline->links[i].to]++;
        }
    }
    for (ptrdiff_t at = 0; at < arrlen(work->finished); at++)
        draw_closer(work, work->finished[at], links_in[work->finished[at]]);
    for (int32_t i = 0; i < count; i++)
        work->ranks[i].group = group_of(work, i);
    free(links_in);
}

static int32_t add_cell(Grid *grid, Cell cell) {
    while (!grid->columns || arrlen(grid->columns) <= cell.column)
        arrput(grid->columns, NULL);
    arrput(grid->columns[cell.column], (int32_t)arrlen(grid->cells));
    arrput(grid->cells, cell);
    return (int32_t)arrlen(grid->cells) - 1;
}

// Links on one input to one card look alike, so they merge: the lane that an earlier one has in
// that column, or -1.
static int32_t shared_lane(const Work *work, int32_t index, int32_t column) {
    const Link *links = work->outline->links;
    for (int32_t i = 0; i < index; i++) {
        const Point *lanes = work->layout->lanes[i];
        if (links[i].to != links[index].to || work->backward[i] || !lanes ||
            !name_equal(links[i].input, links[index].input))
            continue;
        const int32_t at = column - work->ranks[links[i].from].column - 1;
        if (at >= 0)
            return (int32_t)lanes[at].y;
    }
    return -1;
}

// For now each lane's y holds its cell. A link that turns back passes its own two columns too.
static void add_link(const Work *work, Grid *grid, int32_t index) {
    const Link *link = &work->outline->links[index];
    const Card *card = &work->outline->cards[link->from];
    const Rank *from = &work->ranks[link->from];
    const Rank *to = &work->ranks[link->to];
    const bool back = to->column <= from->column;
    Piece piece = {.from = from->cell,
                   .from_y = back ? card_height(card) : card_port_y(index - card->first_link)};
    const int32_t lanes = back ? from->column - to->column + 1 : to->column - from->column - 1;
    if (arrlen(grid->cells) + lanes > MAX_LANES)
        return;
    bool merged = false;
    for (int32_t i = 0; i < lanes; i++) {
        const int32_t column = back ? from->column - i : from->column + 1 + i;
        const int32_t shared = back ? -1 : shared_lane(work, index, column);
        const int32_t lane =
            shared >= 0 ? shared : add_cell(grid, (Cell){.card = NO_CARD, .column = column});
        arrput(work->layout->lanes[index], ((Point){(float)column * COLUMN_PITCH, (float)lane}));
        piece.to = lane;
        if (!merged)
            arrput(grid->pieces, back && i > 0 ? ((Piece){lane, piece.from, 0, 0}) : piece);
        piece = (Piece){.from = lane};
        merged = shared >= 0;
    }
    const Piece last = {piece.from, to->cell, piece.from_y, CARD_HEAD_HEIGHT / 2};
    const Piece turn = {to->cell, piece.from, card_height(&work->outline->cards[link->to]), 0};
    if (!merged)
        arrput(grid->pieces, back ? turn : last);
}

static void fill_grid(const Work *work, Grid *grid, int32_t group) {
    const Outline *outline = work->outline;
    int32_t first_column = INT32_MAX;
    for (int32_t i = 0; i < outline_card_count(outline); i++)
        if (work->ranks[i].group == group)
            first_column = SDL_min(first_column, work->ranks[i].column);
    for (int32_t i = 0; i < outline_card_count(outline); i++) {
        const Card *card = &outline->cards[i];
        Rank *rank = &work->ranks[i];
        if (rank->group != group)
            continue;
        rank->column -= first_column;
        rank->cell = add_cell(grid, (Cell){.card = i,
                                           .column = rank->column,
                                           .above = card->entry_count ? CARD_TAG_HEIGHT : 0,
                                           .below = card_height(card)});
    }
    for (int32_t i = 0; i < arrlen(outline->links); i++)
        if (outline->links[i].to != NO_CARD && work->ranks[outline->links[i].from].group == group)
            add_link(work, grid, i);
    for (ptrdiff_t i = 0; i < arrlen(grid->columns); i++)
        if (!grid->columns[i])
            add_cell(grid, (Cell){.card = NO_CARD, .column = (int32_t)i});
}

static Group arrange_group(const Work *work, int32_t id) {
    Grid grid = {0};
    fill_grid(work, &grid, id);
    const Group group = {id, (int32_t)arrlen(grid.columns), grid_arrange(&grid), {0, 0}};
    for (const Cell *cell = grid.cells; cell < grid.cells + arrlen(grid.cells); cell++)
        if (cell->card != NO_CARD)
            work->layout->places[cell->card] =
                (Point){(float)cell->column * COLUMN_PITCH, roundf(cell->y)};
    for (ptrdiff_t i = 0; grid.cells && i < arrlen(work->outline->links); i++) {
        Point *lanes = work->layout->lanes[i];
        const bool member = work->ranks[work->outline->links[i].from].group == id;
        for (ptrdiff_t at = 0; member && at < arrlen(lanes); at++)
            lanes[at].y = roundf(grid.cells[(int32_t)lanes[at].y].y);
    }
    for (ptrdiff_t i = 0; i < arrlen(grid.columns); i++)
        arrfree(grid.columns[i]);
    arrfree(grid.columns);
    arrfree(grid.cells);
    arrfree(grid.pieces);
    return group;
}

// What is taken of one column of the picture, and the last room that a wider group left above it.
typedef struct {
    float top, hole_from, hole_to;
} Shelf;

static bool fill_hole(Group *group, Shelf *shelves, int32_t width) {
    for (int32_t i = 0; group->columns == 1 && i < width; i++) {
        const float end = ceilf(shelves[i].hole_from + group->height + GROUP_GAP);
        if (end <= shelves[i].hole_to) {
            group->corner = (Point){(float)i * COLUMN_PITCH, shelves[i].hole_from};
            shelves[i].hole_from = end;
            return true;
        }
    }
    return false;
}

static void drop_group(Group *group, Shelf *shelves, int32_t width) {
    int32_t best = 0;
    group->corner.y = INFINITY;
    for (int32_t first = 0; first + group->columns <= width; first++) {
        float top = 0;
        for (int32_t i = first; i < first + group->columns; i++)
            top = fmaxf(top, shelves[i].top);
        best = top < group->corner.y ? first : best;
        group->corner.y = fminf(top, group->corner.y);
    }
    group->corner.x = (float)best * COLUMN_PITCH;
    for (Shelf *shelf = shelves + best; shelf < shelves + best + group->columns; shelf++) {
        if (shelf->top < group->corner.y)
            *shelf = (Shelf){0, shelf->top, group->corner.y};
        shelf->top = ceilf(group->corner.y + group->height + GROUP_GAP);
    }
}

// Puts each group as high as it fits within `width` columns. Returns the size that the picture
// would take in a wide window.
static float pack(Group *groups, int32_t width) {
    Shelf *shelves = memory_alloc((size_t)width * sizeof *shelves);
    float height = 0;
    for (Group *group = groups; group < groups + arrlen(groups); group++) {
        if (!fill_hole(group, shelves, width))
            drop_group(group, shelves, width);
        height = fmaxf(height, group->corner.y + group->height);
    }
    free(shelves);
    return fmaxf((float)width * COLUMN_PITCH - COLUMN_GAP, height * PICTURE_ASPECT);
}

static int compare_groups(const void *a, const void *b) {
    const Group *first = a;
    const Group *second = b;
    // Strings keep the file's order, and lone cards fill the gaps that they leave.
    const int lone = (first->columns == 1) - (second->columns == 1);
    return lone ? lone : first->id - second->id;
}

static void place_groups(const Work *work) {
    qsort(work->groups, arrlenu(work->groups), sizeof *work->groups, compare_groups);
    int32_t least = 1;
    for (ptrdiff_t i = 0; i < arrlen(work->groups); i++)
        least = SDL_max(least, work->groups[i].columns);
    int32_t best = least;
    float smallest = INFINITY;
    for (int32_t width = least; width < least + MAX_WIDTHS_TRIED; width++) {
        const float size = pack(work->groups, width);
        best = size < smallest ? width : best;
        smallest = fminf(size, smallest);
    }
    pack(work->groups, best);
}

static void move_into_place(const Work *work, const Group *group) {
    for (int32_t i = 0; i < outline_card_count(work->outline); i++) {
        const Card *card = &work->outline->cards[i];
        if (work->ranks[i].group != group->id)
            continue;
        work->layout->places[i].x += group->corner.x;
        work->layout->places[i].y += group->corner.y;
        for (int32_t link = card->first_link;
             work->layout->lanes && link < card->first_link + card->link_count; link++) {
            Point *lanes = work->layout->lanes[link];
            for (ptrdiff_t at = 0; at < arrlen(lanes); at++)
                lanes[at] = (Point){lanes[at].x + group->corner.x, lanes[at].y + group->corner.y};
        }
    }
}

void layout_make(Layout *layout, const Outline *outline) {
    const int32_t count = outline_card_count(outline);
    layout_free(layout);
    if (count <= 0)
        return;
    Work work = {.outline = outline,
                 .layout = layout,
                 .ranks = memory_alloc((size_t)count * sizeof *work.ranks),
                 .backward = memory_alloc(arrlenu(outline->links) + 1)};
    for (int32_t i = 0; i < count; i++) {
        work.ranks[i].group = i;
        arrput(layout->places, ((Point){0, 0}));
    }
    for (ptrdiff_t i = 0; i < arrlen(outline->links); i++)
        arrput(layout->lanes, NULL);
    assign_columns(&work);
    arrput(work.groups, arrange_group(&work, 0));
    for (int32_t i = 1; i < count; i++)
        if (work.ranks[i].group == i)
            arrput(work.groups, arrange_group(&work, i));
    place_groups(&work);
    for (ptrdiff_t i = 0; i < arrlen(work.groups); i++)
        move_into_place(&work, &work.groups[i]);
    free(work.ranks);
    free(work.backward);
    arrfree(work.finished);
    arrfree(work.groups);
}

void layout_free(Layout *layout) {
    for (ptrdiff_t i = 0; i < arrlen(layout->lanes); i++)
        arrfree(layout->lanes[i]);
    arrfree(layout->lanes);
    arrfree(layout->places);
}
