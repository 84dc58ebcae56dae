#include <stdio.h>

#include "game/cli/commands.h"
#include "game/cli/launch.h"
#include "game/cli/match_record.h"
#include "game/platform/clock.h"
#include "game/screens/online_screen.h"

// Returns false once the match is over. A script has no say in a rematch, so a result ends it too.
static bool play_tick(Client *client, MatchRecord *record) {
    const NetStage before = predictor_status(client->predictor).stage;
    client_tick(client, 0);
    const PredictorStatus status = predictor_status(client->predictor);
    if (before == STAGE_CONNECTING && status.stage != before && !status.ending)
        fprintf(stderr, "rekka: joined as player %d\n", status.player + 1);
    if (predictor_timeline(client->predictor))
        match_record_follow(record, predictor_timeline(client->predictor), status.confirmed_tick);
    return !status.ending && !client_saw_the_end(client);
}

static ExitCode run_headless(const Call *call, const ClientOptions *options) {
    const char *path = cli_option(call, "record");
    MatchRecord record = {.path = path_from(path ? path : "")};
    clock_catch_stop_signals();
    Client *client = client_open(options, (Viewer){0});
    const Predictor *predictor = client->predictor;
    Pacer pacer = {0};
    for (bool open = true; open && !clock_stop_requested();) {
        clock_sleep_ns(pacer_wait_ns(&pacer, clock_now_ns()));
        int due = pacer_take_ticks(&pacer, clock_now_ns(), predictor_status(predictor).rate);
        for (; open && due > 0; due--)
            open = play_tick(client, &record);
    }
    const PredictorStatus status = predictor_status(predictor);
    ExitCode code = match_record_close(&record, status.confirmed_tick) ? EXIT_OK : EXIT_FAILED;
    if (status.ending && !client_saw_the_end(client))
        code = cli_fail("%s: %s", call->operands[0], predictor_ending_text(predictor));
    client_close(client);
    return code;
}

static Screen *open_screen(App *app, void *context) {
    return online_join(app, context, true);
}

static ExitCode join(const Call *call, ClientOptions *options) {
    const ExitCode code = launch_try_record_path(cli_option(call, "record"));
    if (code != EXIT_OK)
        return code;
    if (cli_option(call, "headless"))
        return run_headless(call, options);
    return launch_run(call, &(Launch){.app.record_path = cli_option(call, "record"),
                                      .own_weapons = true,
                                      .open = open_screen,
                                      .context = options});
}

static ExitCode run(const Call *call) {
    ClientOptions options = {0};
    if (!socket_parse_address(call->operands[0], 0, &options.address))
        return cli_wrong_call(call, "\"%s\" is not HOST:PORT, such as 192.168.1.20:%d",
                              call->operands[0], SETTINGS_DEFAULT_PORT);
    if (cli_option(call, "code"))
        snprintf(options.code, sizeof options.code, "%s", cli_option(call, "code"));
    const char *path = cli_option(call, "script");
    Recording script = {0};
    Diagnostics problems = {0};
    const bool read = !path || recording_file_read_buttons(&script, path, &problems);
    cli_print_problems(&problems);
    diagnostics_clear(&problems);
    options.script = script.timeline;
    const ExitCode code = read ? join(call, &options) : EXIT_FAILED;
    recording_free(&script);
    return code;
}

const CliCommand join_command = {
    .name = "join",
    .operands = "HOST:PORT",
    .summary = "play an online match, with the server's weapons",
    .example = "rekka join 192.168.1.20:7743 --code K7M2QX",
    .min_operands = 1,
    .max_operands = 1,
    .options =
        (const CliOption[]){
            {"code", "CODE", "the join code that the host was shown"},
            {"headless", NULL, "no window; exit at the end of the match"},
            {"script", "FILE", "hold that file's p1 buttons at those match ticks"},
            {"record", "FILE", "record the confirmed match to FILE, which must be new"},
            {0}},
    .run = run,
};
