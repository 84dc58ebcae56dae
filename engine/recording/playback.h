// Running a recording at full speed and holding it to its checks.
#pragma once

#include "engine/recording/recording.h"

// Hears of the tick that the timeline has just run. `before` is the content that it had before.
typedef void PlaybackReader(void *context, const Timeline *timeline, const Content *before,
                            const Events *events);

// Runs from the cursor up to the state at `until`, or the end. At a check that fails it stops, with
// the cursor on that tick, and returns false with the value in `why`. `reader` may be NULL.
bool playback_run(const Recording *recording, int32_t until, PlaybackReader *reader, void *context,
                  char why[DIAGNOSTIC_TEXT_SIZE]);
