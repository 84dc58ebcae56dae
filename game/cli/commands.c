#include "game/cli/commands.h"

// clang-format off
const CliCommand *const cli_commands[] = {
    &play_command,
    &replay_command,
    &edit_command,
    &check_command,
    &fmt_command,
    &schema_command,
    &clips_command,
    &serve_command,
    &join_command,
    &init_command,
    &frames_command,
    &routes_command,
    NULL,
};
// clang-format on
