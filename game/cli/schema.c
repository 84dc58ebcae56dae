#include <stdio.h>
#include <stdlib.h>

#include "engine/content/reference.h"
#include "engine/content/schema.h"
#include "game/cli/commands.h"

static ExitCode run(const Call *call) {
    char *text = cli_option(call, "reference") ? reference_page() : schema_text();
    fputs(text, stdout);
    free(text);
    return EXIT_OK;
}

const CliCommand schema_command = {
    .name = "schema",
    .operands = "",
    .summary = "print the JSON Schema of weapon files, for text editors",
    .example = "rekka schema > weapon.schema.json",
    .options =
        (const CliOption[]){
            {"reference", NULL, "print every field's reference as Markdown instead"}, {0}},
    .run = run,
};
