// What a list of recordings shows of each, from the two ends of its text alone.
#pragma once

#include "engine/content/names.h"
#include "engine/recording/recording.h"

enum { SUMMARY_END_BYTES = 16 << 10 };

typedef struct {
    char weapons[PLAYERS][MAX_NAME_BYTES + 1]; // held at the start; empty if the header has none
    char note[256];
    int32_t ticks; // -1 if no line of the tail says
} RecordingSummary;

// `head` and `tail` are up to SUMMARY_END_BYTES from each end, and may overlap or be cut anywhere.
// False if it is no recording.
bool recording_summarize(RecordingSummary *summary, const char *head, size_t head_size,
                         const char *tail, size_t tail_size);
