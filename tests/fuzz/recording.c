// Any bytes as a recording, which is then played, verified and written out again.
#include <stdlib.h>
#include <string.h>

#include "engine/recording/event_log.h"
#include "engine/recording/recorder.h"
#include "tests/engine/weapons.h"
#include "tests/fuzz/fuzz.h"

enum { MOST_TICKS = 1000 };

static Content *local(void *context, Diagnostics *out) {
    static Content *content;
    (void)context;
    (void)out;
    if (!content)
        content = CONTENT("blade", "tests/examples/combos/blade.json", "maul",
                          "tests/examples/combos/maul.json");
    return content;
}

static void play(const Recording *recording, const RecordingOptions *options) {
    static FILE *nowhere;
    if (!nowhere)
        nowhere = fopen("/dev/null", "w");
    Timeline *timeline = recording->timeline;
    while (timeline_tick(timeline) < MOST_TICKS) {
        char why[DIAGNOSTIC_TEXT_SIZE];
        recording_verify(recording, timeline, why);
        const Content *before = timeline_content(timeline);
        const Events *events = timeline_advance(timeline);
        if (!events)
            break;
        event_log_write(nowhere, timeline, before, events);
    }
    Recorder *recorder = recorder_create(timeline, recording->roles, NULL);
    const char *text = recorder_finish(recorder, timeline_tick(timeline));
    Recording again;
    if (!recording_read(&again, text, strlen(text), "again", options, NULL))
        abort();
    recording_free(&again);
    recorder_destroy(recorder);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const RecordingOptions options = {.local = local};
    Recording recording;
    Diagnostics problems = {0};
    if (recording_read(&recording, (const char *)data, size, "r", &options, &problems))
        play(&recording, &options);
    else if (problems.errors == 0)
        abort();
    recording_free(&recording);
    diagnostics_clear(&problems);
    return 0;
}
