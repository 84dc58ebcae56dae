#include <stdio.h>

#include "engine/analysis/why.h"
#include "engine/recording/event_log.h"
#include "engine/recording/playback.h"
#include "game/cli/commands.h"
#include "game/cli/launch.h"
#include "game/cli/replay_diff.h"
#include "game/cli/replay_shots.h"
#include "game/screens/recording_file.h"
#include "game/screens/replay_screen.h"

typedef struct {
    const Call *call;
    int32_t ticks;
    ShotPlan shots;
    bool events, explains, windowed;
    Why why;
    Recording recording; // of the file in hand
    const char *path;
} Replay;

static void print_why(Why *why, const Timeline *timeline, const Events *events) {
    const int32_t tick = timeline_tick(timeline) - 1;
    WhyLine lines[WHY_MAX_LINES];
    if (tick == 0 || timeline_jumps(timeline, tick))
        *why = (Why){0};
    const int count = why_tick(why, &timeline_content(timeline)->tables, events, lines);
    for (int i = 0; i < count; i++)
        printf("%6d %s %s\n", tick, player_keys[lines[i].player], lines[i].text);
}

static void print_tick(void *context, const Timeline *timeline, const Content *before,
                       const Events *events) {
    Replay *replay = context;
    if (replay->events)
        event_log_write(stdout, timeline, before, events);
    if (replay->explains)
        print_why(&replay->why, timeline, events);
}

static ExitCode take_shots(const Replay *replay) {
    const Recording *recording = &replay->recording;
    const char *path = replay->path;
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

static ExitCode run_headless(Replay *replay) {
    char why[DIAGNOSTIC_TEXT_SIZE];
    if ((replay->shots.file || replay->shots.folder) && take_shots(replay) != EXIT_OK)
        return EXIT_FAILED;
    return playback_run(&replay->recording, replay->ticks, print_tick, replay, why)
               ? EXIT_OK
               : cli_fail("%s: %s", replay->path, why);
}

static Screen *open_viewer(App *app, void *context) {
    Replay *replay = context;
    const ReplayOptions options = {path_name(replay->path), replay->shots.boxes,
                                   replay->shots.overlays, print_tick, replay};
    Screen *viewer = replay_screen_open(app, &replay->recording, &options);
    const char *failure = replay_screen_failure(viewer);
    if (failure)
        app->exit_code = (int)cli_fail("%s: %s", replay->path, failure);
    return viewer;
}

static ExitCode run_window(Replay *replay) {
    Launch launch = {.own_weapons = true, .open = open_viewer, .context = replay};
    const ExitCode code = launch_options(replay->call, &launch);
    // Events are for watching beside the window, also through a pipe.
    setvbuf(stdout, NULL, _IOLBF, 0);
    return code == EXIT_OK ? launch_run(replay->call, &launch) : code;
}

static ExitCode run_file(Replay *replay, const char *path) {
    const Call *call = replay->call;
    replay->path = path;
    Diagnostics problems = {0};
    const bool read = recording_file_read(&replay->recording, path, &call->folders,
                                          cli_option(call, "combos") != NULL, &problems);
    cli_print_problems(&problems);
    diagnostics_clear(&problems);
    const ExitCode code = !read              ? EXIT_FAILED
                          : replay->windowed ? run_window(replay)
                                             : run_headless(replay);
    recording_free(&replay->recording);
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
    if (call->operand_count > 1 && replay->windowed)
        return cli_wrong_call(call, "several files need --headless");
    if (!replay->windowed && cli_option(call, "record"))
        return cli_wrong_call(call, "--record is for taking over in the window");
    if (!shots->folder && cli_option(call, "every"))
        return cli_wrong_call(call, "--every goes with --frames");
    if (cli_option(call, "diff") && (shots->file || shots->folder || replay->events ||
                                     replay->explains || cli_option(call, "ticks")))
        return cli_wrong_call(call, "--diff compares whole files, and prints nothing else");
    return EXIT_OK;
}

static ExitCode run(const Call *call) {
    Replay replay = {.call = call,
                     .ticks = INT32_MAX,
                     .events = cli_option(call, "events") != NULL,
                     .explains = cli_option(call, "why") != NULL,
                     .shots = {.every = 1,
                               .file = cli_option_second(call, "shot"),
                               .folder = cli_option(call, "frames"),
                               .boxes = cli_option(call, "boxes") != NULL,
                               .overlays = cli_option(call, "overlays") != NULL}};
    replay.windowed = !cli_option(call, "headless") && !cli_option(call, "diff") &&
                      !replay.shots.file && !replay.shots.folder;
    if (!cli_number(call, "ticks", 1, INT32_MAX, &replay.ticks) ||
        !cli_number(call, "shot", 0, INT32_MAX, &replay.shots.first) ||
        !cli_number(call, "every", 1, TIMELINE_MAX_TICKS, &replay.shots.every) ||
        check_call(&replay) != EXIT_OK)
        return EXIT_WRONG_CALL;
    if (cli_option(call, "diff"))
        return replay_diff(call);
    ExitCode code = EXIT_OK;
    for (int32_t i = 0; i < call->operand_count; i++)
        if (run_file(&replay, call->operands[i]) != EXIT_OK)
            code = EXIT_FAILED;
    return code;
}

static const CliOption options[] = {
    {"headless", NULL, "no window: run at full speed and verify its checks"},
    {"events", NULL, "print events as JSON Lines"},
    {"why", NULL, "print what became of every press, in words"},
    {"diff", NULL, "no window: tell whether its combos come out the same on today's weapons"},
    LAUNCH_TICKS_OPTION,
    {"record", "FILE", "record a takeover to FILE, which must be new"},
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
