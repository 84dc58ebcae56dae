#include <stdio.h>

#include "engine/recording/event_log.h"
#include "engine/recording/playback.h"
#include "game/cli/commands.h"
#include "game/cli/replay_shots.h"
#include "game/screens/recording_file.h"

typedef struct {
    const Call *call;
    int32_t ticks;
    ShotPlan shots;
    bool events;
} Replay;

static void print_tick(void *context, const Timeline *timeline, const Content *before,
                       const Events *events) {
    const Replay *replay = context;
    if (replay->events)
        event_log_write(stdout, timeline, before, events);
}

static ExitCode take_shots(const Replay *replay, const char *path, const Recording *recording) {
    const int32_t length = timeline_length(recording->timeline);
    ShotPlan plan = replay->shots;
    if (length == 0)
        return cli_fail("%s: it runs no tick, so there is nothing to picture", path);
    if (plan.first >= length)
        return cli_fail("%s: tick %d is past the end; its last tick is %d", path, plan.first,
                        length - 1);
    plan.last = plan.file ? plan.first : (replay->ticks < length ? replay->ticks : length) - 1;
    return replay_shots_take(replay->call, recording, &plan);
}

static ExitCode run_headless(Replay *replay, const char *path, const Recording *recording) {
    char why[DIAGNOSTIC_TEXT_SIZE];
    if ((replay->shots.file || replay->shots.folder) &&
        take_shots(replay, path, recording) != EXIT_OK)
        return EXIT_FAILED;
    return playback_run(recording, replay->ticks, print_tick, replay, why)
               ? EXIT_OK
               : cli_fail("%s: %s", path, why);
}

static ExitCode run_file(Replay *replay, const char *path) {
    const Call *call = replay->call;
    Recording recording;
    Diagnostics problems = {0};
    const bool read = recording_file_read(&recording, path, &call->folders,
                                          cli_option(call, "combos") != NULL, &problems);
    cli_print_problems(&problems);
    diagnostics_clear(&problems);
    const ExitCode code = read ? run_headless(replay, path, &recording) : EXIT_FAILED;
    recording_free(&recording);
    return code;
}

static ExitCode check_call(const Replay *replay) {
    const Call *call = replay->call;
    const ShotPlan *shots = &replay->shots;
    if (shots->file && shots->folder)
        return cli_wrong_call(call, "give --shot or --frames, not both");
    if (shots->file && path_has_extension(shots->file, RECORDING_EXTENSION))
        return cli_wrong_call(call, "--shot would write a picture over \"%s\"; name a PNG",
                              shots->file);
    if (call->operand_count > 1 && (shots->file || shots->folder))
        return cli_wrong_call(call, "pictures are taken of one FILE at a time");
    if (call->operand_count > 1 && !cli_option(call, "headless"))
        return cli_wrong_call(call, "several files need --headless");
    return EXIT_OK;
}

static ExitCode run(const Call *call) {
    Replay replay = {.call = call,
                     .ticks = INT32_MAX,
                     .events = cli_option(call, "events") != NULL,
                     .shots = {.every = 1,
                               .file = cli_option_second(call, "shot"),
                               .folder = cli_option(call, "frames"),
                               .boxes = cli_option(call, "boxes") != NULL,
                               .overlays = cli_option(call, "overlays") != NULL}};
    if (!cli_number(call, "ticks", 1, INT32_MAX, &replay.ticks) ||
        !cli_number(call, "shot", 0, INT32_MAX, &replay.shots.first) ||
        !cli_number(call, "every", 1, TIMELINE_MAX_TICKS, &replay.shots.every) ||
        check_call(&replay) != EXIT_OK)
        return EXIT_WRONG_CALL;
    ExitCode code = EXIT_OK;
    for (int32_t i = 0; i < call->operand_count; i++)
        if (run_file(&replay, call->operands[i]) != EXIT_OK)
            code = EXIT_FAILED;
    return code;
}

static const CliOption options[] = {
    {"headless", NULL, "no window: run at full speed and verify its checks"},
    {"events", NULL, "print events as JSON Lines"},
    {"ticks", "N", "quit after N ticks"},
    {"shot", "TICK PNG", "no window: save a picture of the fight just after that tick"},
    {"frames", "DIR", "no window: save a picture of every tick there"},
    {"every", "N", "with --frames, only of every Nth tick"},
    {"boxes", NULL, "show hit, hurt and push boxes"},
    {"overlays", NULL, "show the frame meter and the lab's other overlays"},
    {0},
};

const CliCommand replay_command = {
    .name = "replay",
    .operands = "FILE...",
    .summary = "play a recording or a typed script",
    .example = "rekka replay combo.rekka --headless --events",
    .min_operands = 1,
    .max_operands = CLI_ANY,
    .options = options,
    .run = run,
};
