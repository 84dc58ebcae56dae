// The recording of an online match that has no window. A failure goes to stderr, and the match
// carries on without it.
#pragma once

#include "game/screens/recording_file.h"

// Starts as {0} but for `path`; with an empty one it does nothing.
typedef struct {
    Path path;
    RecordingFile *file;
    bool failed;
} MatchRecord;

// `tick` is the first that is not final. The first call makes the file.
void match_record_follow(MatchRecord *record, Timeline *timeline, int32_t tick);

// Leaves it all zero. False if anything has failed.
bool match_record_close(MatchRecord *record, int32_t tick);
