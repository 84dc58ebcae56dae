#include "game/cli/help.h"

#include <stdio.h>

enum { HELP_COLUMN = 24 };

const CliOption cli_common_options[] = {
    {"combos", "DIR", "the weapon files (default: ./combos, else the installed set)"},
    {"assets", "DIR", "sprites, sounds and fighter.json (default: likewise)"},
    {"weapons", "A,B", "only these weapons"},
    {"help", NULL, "show this help"},
    {0}};

static void print_row(const char *prefix, const char *name, const char *rest, const char *help) {
    const int width = printf("  %s%s %s", prefix, name, rest ? rest : "");
    printf("%*s%s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 2, "", help);
}

static void print_options(const CliOption *options) {
    for (; options && options->name; options++)
        print_row("--", options->name, options->arguments, options->help);
}

void help_print_program(void) {
    puts("Rekka: a 2D fighting game and combo design tool.\n\n"
         "Usage: rekka [COMMAND] [OPTION...]\n\nCommands:");
    for (const CliCommand *const *command = cli_commands; *command; command++)
        print_row("", (*command)->name, (*command)->operands, (*command)->summary);
    puts("\nOptions of every command:");
    print_options(cli_common_options);
    print_row("--", "version", NULL, "show the version");
    puts("\nExit status: 0 on success, 1 for a wrong file or a failed check, 2 for a wrong call."
         "\n\nExample:\n  rekka replay --help");
}

void help_print_command(const CliCommand *command) {
    printf("Usage: rekka %s [OPTION...] %s\n\nrekka %s: %s.\n\nOptions:\n", command->name,
           command->operands ? command->operands : "", command->name, command->summary);
    print_options(command->options);
    print_options(cli_common_options);
    printf("\nExample:\n  %s\n", command->example);
}
