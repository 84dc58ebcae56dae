// What --help prints.
#pragma once

#include "game/cli/cli.h"

extern const CliOption cli_common_options[]; // ends with {0}

void help_print_program(void);
void help_print_command(const CliCommand *command);
