// Writing a timeline as a recording that replays by itself. The recorder follows behind and
// returns text, which its caller appends to a file.
#pragma once

#include "engine/recording/recording.h"

typedef struct Recorder Recorder;

// `note` may be NULL. The timeline must outlive the recorder.
Recorder *recorder_create(Timeline *timeline, const Role roles[PLAYERS], const char *note);
void recorder_destroy(Recorder *recorder); // takes NULL

// The lines not yet returned for the ticks before `tick`, which must never change again. The text
// lasts until the next call. Called on each whole second, it ends with that second's check.
const char *recorder_write(Recorder *recorder, int32_t tick);

// The same, followed by a last check and the end line.
const char *recorder_finish(Recorder *recorder, int32_t tick);
