#include <stdio.h>

#include "engine/recording/event_log.h"
#include "game/cli/commands.h"
#include "game/screens/recording_file.h"

static ExitCode run_headless(const Call *call, const char *path, const Recording *recording) {
    Timeline *timeline = recording->timeline;
    const bool print_events = cli_option(call, "events") != NULL;
    for (int32_t next_check = 0;;) {
        if (timeline_tick(timeline) == next_check) {
            char why[DIAGNOSTIC_TEXT_SIZE];
            if (!recording_verify(recording, timeline, why))
                return cli_fail("%s: %s", path, why);
            next_check = recording_next_check(recording, next_check + 1);
        }
        const Content *before = timeline_content(timeline);
        const Events *events = timeline_advance(timeline);
        if (!events)
            return EXIT_OK;
        if (print_events)
            event_log_write(stdout, timeline, before, events);
    }
}

static ExitCode run(const Call *call) {
    const char *path = call->operands[0];
    Recording recording;
    Diagnostics problems = {0};
    const bool read = recording_file_read(&recording, path, &call->folders,
                                          cli_option(call, "combos") != NULL, &problems);
    cli_print_problems(&problems);
    diagnostics_clear(&problems);
    const ExitCode code = read ? run_headless(call, path, &recording) : EXIT_FAILED;
    recording_free(&recording);
    return code;
}

const CliCommand replay_command = {
    .name = "replay",
    .operands = "FILE",
    .summary = "play a recording or a typed script",
    .example = "rekka replay combo.rekka --headless --events",
    .min_operands = 1,
    .max_operands = 1,
    .options =
        (const CliOption[]){{"headless", NULL, "no window: run at full speed and verify its checks"},
                            {"events", NULL, "print events as JSON Lines"},
                            {0}},
    .run = run,
};
