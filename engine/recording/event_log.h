// Events as JSON Lines, as `--events` prints them.
#pragma once

#include <stdio.h>

#include "engine/timeline/timeline.h"

// Writes the reloads and the events of the tick that the timeline has just run. `before` is the
// content that it had before that tick.
void event_log_write(FILE *out, const Timeline *timeline, const Content *before,
                     const Events *events);
