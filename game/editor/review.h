// What takes too long for a frame, done on another thread for each good version of the weapon:
// playing every branch to label it, and looking for the assets that it names.
#pragma once

#include "engine/analysis/branch_label.h"
#include "game/platform/worker.h"

typedef struct Editor Editor;
typedef struct Report Report;

// Starts as {0}.
typedef struct {
    Worker *worker;
    Report *report; // the latest
    bool stale, running;
} Review;

// Takes in a review that has ended, and starts the next if the last is stale. Never waits.
void review_poll(Editor *editor);

// Until it is up to date: for tests and screenshots.
void review_wait(Editor *editor);

// Gathers the problem list, and marks the graph with it and with the labels.
void review_apply(Editor *editor);

// Of a state's branch, its own or inherited; NULL if it has not been played.
const BranchLabel *review_label(const Editor *editor, int32_t card, const char *input,
                                int32_t place);

void review_free(Review *review);
