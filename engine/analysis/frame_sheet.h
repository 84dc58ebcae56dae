// One weapon's frame data and branch labels as a job that is run a little at a time, so that an
// editor can show them as they come:
//
//     frame_sheet_run(sheet, 20000); // each frame; some 2 ms
//     const BranchLabel *label = frame_sheet_branch(sheet, state, index);
#pragma once

#include "engine/analysis/branch_label.h"
#include "engine/analysis/frames.h"

typedef struct FrameSheet FrameSheet;

// Retains `content`.
FrameSheet *frame_sheet_create(Content *content, int weapon);
void frame_sheet_destroy(FrameSheet *sheet); // takes NULL

// Measures states, then branches, until it has simulated `ticks`. Returns whether all is measured.
bool frame_sheet_run(FrameSheet *sheet, int64_t ticks);

// Measures this state and its branches at once: the selected one, say.
void frame_sheet_hurry(FrameSheet *sheet, int state);

// NULL until measured. `branch` is an index into the state's `next`.
const FrameData *frame_sheet_state(const FrameSheet *sheet, int state);
const BranchLabel *frame_sheet_branch(const FrameSheet *sheet, int state, int32_t branch);
