// The command line. A command is one small file that defines a CliCommand, and a row in
// commands.c. Results go to stdout and messages to stderr.
#pragma once

#include <cJSON.h>

#include "game/screens/library.h"

typedef enum { EXIT_OK, EXIT_FAILED, EXIT_WRONG_CALL } ExitCode;

enum { CLI_MAX_OPTIONS = 24, CLI_ANY = INT32_MAX };

typedef struct {
    const char *name;
    const char *arguments; // "FILE", or "TICK PNG" for two; NULL for a flag
    const char *help;
} CliOption;

typedef struct Call Call;

typedef struct {
    const char *name, *operands, *summary, *example;
    int32_t min_operands, max_operands;
    const CliOption *options; // ends with {0}; may be NULL
    ExitCode (*run)(const Call *call);
} CliCommand;

struct Call {
    const CliCommand *command;
    const char **operands;
    int32_t operand_count;
    DataFolders folders; // from --combos, --assets and --weapons, else the defaults
    const CliOption *options[CLI_MAX_OPTIONS];
    const char *values[CLI_MAX_OPTIONS][2];
};

extern const CliCommand *const cli_commands[]; // ends with NULL; the first is the default

ExitCode cli_main(int argc, char **argv);

// An option's argument, "" for a flag that was given, or NULL.
const char *cli_option(const Call *call, const char *name);
const char *cli_option_second(const Call *call, const char *name);

// Leaves `value` alone if the option was not given. False, after a message, if it is no whole
// number in range: return EXIT_WRONG_CALL.
bool cli_number(const Call *call, const char *name, int32_t min, int32_t max, int32_t *value);

// Each prints "rekka: ..." and returns its code; the first adds where to find help.
PRINTF_LIKE(2, 3) ExitCode cli_wrong_call(const Call *call, const char *format, ...);
PRINTF_LIKE(1, 2) ExitCode cli_fail(const char *format, ...);

// Prints `value` on one line of stdout, and deletes it.
void cli_print_json(cJSON *value);
// The weapon folder that a call without --combos has.
Path cli_default_combos(void);

void cli_print_problems(const Diagnostics *problems);

// The weapons for a command that runs once: NULL, after printing why, if any file fails.
Library *cli_open_library(const Call *call);
