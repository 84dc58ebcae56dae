// Replays a self-contained recording from stdin with the engine alone, and prints its events.
// Exits 1 at a check that fails. .ci/compilers builds it in several ways and compares them.
#include <stdlib.h>

#include "engine/content/ds.h"
#include "engine/recording/event_log.h"
#include "engine/recording/playback.h"

static Content *no_local_weapons(void *context, Diagnostics *out) {
    (void)context;
    diagnostics_add(out, SEVERITY_ERROR, "stdin", NULL, "the recording carries no weapons");
    return NULL;
}

static void print_events(void *context, const Timeline *timeline, const Content *before,
                         const Events *events) {
    event_log_write(context, timeline, before, events);
}

int main(void) {
    char *text = NULL;
    for (int letter; (letter = getchar()) != EOF;)
        arrput(text, (char)letter);
    Recording recording;
    Diagnostics problems = {0};
    char why[DIAGNOSTIC_TEXT_SIZE];
    const bool read = recording_read(&recording, text, arrlenu(text), "stdin",
                                     &(RecordingOptions){.local = no_local_weapons}, &problems);
    if (!read)
        diagnostic_format(diagnostics_first_error(&problems), why);
    const bool passed = read && playback_run(&recording, INT32_MAX, print_events, stdout, why);
    if (!passed)
        puts(why);
    recording_free(&recording);
    diagnostics_clear(&problems);
    arrfree(text);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
