#include "engine/recording/playback.h"

bool playback_run(const Recording *recording, int32_t until, PlaybackReader *reader, void *context,
                  char why[DIAGNOSTIC_TEXT_SIZE]) {
    Timeline *timeline = recording->timeline;
    int32_t next_check = timeline_tick(timeline);
    for (int32_t tick = next_check;; tick++) {
        if (tick == next_check) {
            if (!recording_verify(recording, timeline, why))
                return false;
            next_check = recording_next_check(recording, tick + 1);
        }
        const Content *before = timeline_content(timeline);
        const Events *events = tick < until ? timeline_advance(timeline) : NULL;
        if (!events)
            return true;
        if (reader)
            reader(context, timeline, before, events);
    }
}
