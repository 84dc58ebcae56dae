#include "game/cli/commands.h"

// clang-format off
const CliCommand *const cli_commands[] = {
    &replay_command,
    &check_command,
    &clips_command,
    NULL,
};
// clang-format on
