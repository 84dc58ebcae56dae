#include "engine/analysis/frame_sheet.h"

#include <stdlib.h>

// What setting up a measurement costs, in ticks.
enum { SETUP_TICKS = 100 };

typedef struct {
    FrameData data;
    BranchLabel *labels;
    int32_t label_count; // measured so far
    bool measured;
} Row;

struct FrameSheet {
    Content *content;
    const ComboWeapon *combo;
    int weapon;
    Row *rows;
    int32_t next_state, next_labels; // the rows before these are done
    int64_t ticks;
    Arena arena;
};

FrameSheet *frame_sheet_create(Content *content, int weapon) {
    FrameSheet *sheet = memory_alloc(sizeof *sheet);
    sheet->content = content_retain(content);
    sheet->weapon = weapon;
    sheet->combo = content->tables.wheel.weapons[weapon];
    sheet->rows = arena_alloc(&sheet->arena, (size_t)sheet->combo->state_count * sizeof(Row));
    for (int32_t i = 0; i < sheet->combo->state_count; i++)
        sheet->rows[i].labels = arena_alloc(
            &sheet->arena, (size_t)sheet->combo->states[i].next.count * sizeof(BranchLabel));
    return sheet;
}

void frame_sheet_destroy(FrameSheet *sheet) {
    if (!sheet)
        return;
    content_release(sheet->content);
    arena_free(&sheet->arena);
    free(sheet);
}

static void measure_state(FrameSheet *sheet, int state) {
    Row *row = &sheet->rows[state];
    if (!row->measured)
        row->data = frames_measure(&sheet->content->tables, sheet->weapon, state, &sheet->ticks);
    row->measured = true;
    sheet->ticks += SETUP_TICKS;
}

// False once the state has no branch left to measure.
static bool measure_branch(FrameSheet *sheet, int state) {
    Row *row = &sheet->rows[state];
    if (row->label_count == sheet->combo->states[state].next.count)
        return false;
    row->labels[row->label_count] =
        branch_label_measure(sheet->content, sheet->weapon, state, row->label_count, &sheet->ticks);
    row->label_count++;
    sheet->ticks += SETUP_TICKS;
    return true;
}

bool frame_sheet_run(FrameSheet *sheet, int64_t ticks) {
    const int32_t count = sheet->combo->state_count;
    for (sheet->ticks = 0; sheet->ticks < ticks && sheet->next_labels < count;) {
        if (sheet->next_state < count)
            measure_state(sheet, sheet->next_state++);
        else if (!measure_branch(sheet, sheet->next_labels))
            sheet->next_labels++;
    }
    return sheet->next_labels == count;
}

void frame_sheet_hurry(FrameSheet *sheet, int state) {
    measure_state(sheet, state);
    while (measure_branch(sheet, state))
        continue;
}

const FrameData *frame_sheet_state(const FrameSheet *sheet, int state) {
    return sheet->rows[state].measured ? &sheet->rows[state].data : NULL;
}

const BranchLabel *frame_sheet_branch(const FrameSheet *sheet, int state, int32_t branch) {
    const Row *row = &sheet->rows[state];
    return branch < row->label_count ? &row->labels[branch] : NULL;
}
