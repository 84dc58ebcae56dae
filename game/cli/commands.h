#pragma once

#include "game/cli/cli.h"

extern const CliCommand play_command;
extern const CliCommand replay_command;
extern const CliCommand edit_command;
extern const CliCommand check_command;
extern const CliCommand fmt_command;
extern const CliCommand schema_command;
extern const CliCommand clips_command;
extern const CliCommand init_command;
extern const CliCommand frames_command;
extern const CliCommand routes_command;
extern const CliCommand serve_command;
extern const CliCommand join_command;
