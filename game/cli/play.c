#include "game/cli/commands.h"
#include "game/cli/launch.h"
#include "game/screens/online_lag.h"
#include "game/screens/training.h"

static Screen *open_training(App *app, void *context) {
    (void)context;
    return training_open(app);
}

static Screen *open_lag(App *app, void *context) {
    return lag_open(app, *(const LinkQuality *)context, LAG_DUMMY_STANDS);
}

static ExitCode run(const Call *call) {
    LinkQuality link = {0};
    if (!cli_number(call, "lag", 0, LAG_MAX_MS, &link.lag_ms) ||
        !cli_number(call, "jitter", 0, LAG_MAX_JITTER_MS, &link.jitter_ms) ||
        !cli_number(call, "loss", 0, 100, &link.loss_percent))
        return EXIT_WRONG_CALL;
    const bool linked =
        cli_option(call, "lag") || cli_option(call, "jitter") || cli_option(call, "loss");
    Launch launch = {.open = linked ? open_lag : open_training, .context = &link};
    const ExitCode code = launch_options(call, &launch);
    return code == EXIT_OK ? launch_run(call, &launch) : code;
}

const CliCommand play_command = {
    .name = "play",
    .operands = "",
    .summary = "train against a dummy, on weapon files that reload as you save them",
    .example = "rekka play --record combo.rekka",
    .options =
        (const CliOption[]){
            LAUNCH_RECORD_OPTION,
            LAUNCH_TICKS_OPTION,
            {"lag", "MS", "play online against this machine, with that round trip"},
            {"jitter", "MS", "on that link, each packet takes up to so much longer"},
            {"loss", "PERCENT", "on that link, so many packets are lost"},
            {0}},
    .run = run,
};
