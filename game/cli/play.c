#include "game/cli/commands.h"
#include "game/cli/launch.h"
#include "game/screens/training.h"

static Screen *open_training(App *app, void *context) {
    (void)context;
    return training_open(app);
}

static ExitCode run(const Call *call) {
    Launch launch = {.open = open_training};
    const ExitCode code = launch_options(call, &launch);
    return code == EXIT_OK ? launch_run(call, &launch) : code;
}

const CliCommand play_command = {
    .name = "play",
    .operands = "",
    .summary = "train against a dummy, on weapon files that reload as you save them",
    .example = "rekka play --record combo.rekka",
    .options = (const CliOption[]){LAUNCH_RECORD_OPTION, LAUNCH_TICKS_OPTION, {0}},
    .run = run,
};
