#include <stdio.h>

#include "game/cli/commands.h"
#include "game/screens/starter.h"

static ExitCode run(const Call *call) {
    const char *folder = call->operands[0];
    if (!folder[0])
        return cli_wrong_call(call, "init needs DIR");
    StarterCopy copy;
    Diagnostics problems = {0};
    const bool copied = starter_copy(folder, &copy, &problems);
    cli_print_problems(&problems);
    diagnostics_clear(&problems);
    if (!copied)
        return EXIT_FAILED;
    printf("Copied %d files to %s and %s", copy.copied, copy.folders.combos.text,
           copy.folders.assets.text);
    if (copy.kept > 0)
        printf("; kept %d that were there already", copy.kept);
    printf(".\nRun rekka in %s to play them.\n", folder);
    return EXIT_OK;
}

const CliCommand init_command = {
    .name = "init",
    .operands = "DIR",
    .summary = "copy the starter weapons and assets to a folder, overwriting nothing",
    .example = "rekka init my-game && cd my-game && rekka",
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
