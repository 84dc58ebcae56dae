#include <stdlib.h>
#include <string.h>

#include "engine/content/document.h"
#include "game/cli/commands.h"
#include "game/platform/files.h"

static void format_file(const char *path, bool check_only, Diagnostics *problems) {
    FileData data;
    if (!files_read_reporting(path, MAX_DATA_FILE_BYTES, &data, problems))
        return;
    Document *document = document_open(data.bytes, data.size, path, problems);
    const char *text = document ? document_text(document) : data.bytes;
    const char *cause = NULL;
    FileError error;
    if (strcmp(text, data.bytes) == 0)
        cause = NULL;
    else if (check_only)
        cause = "it is not laid out as rekka fmt would";
    else if (strlen(text) > MAX_DATA_FILE_BYTES)
        cause = "laid out, the file would be too large to load";
    else if (!files_write(path, text, strlen(text), &error))
        cause = error.text;
    if (cause)
        diagnostics_add(problems, SEVERITY_ERROR, path, NULL, "%s", cause);
    document_close(document);
    free(data.bytes);
}

static ExitCode run(const Call *call) {
    Diagnostics problems = {0};
    for (int32_t i = 0; i < call->operand_count; i++)
        format_file(call->operands[i], cli_option(call, "check") != NULL, &problems);
    cli_print_problems(&problems);
    const bool failed = problems.errors > 0;
    diagnostics_clear(&problems);
    return failed ? EXIT_FAILED : EXIT_OK;
}

const CliCommand fmt_command = {
    .name = "fmt",
    .operands = "FILE...",
    .summary = "lay weapon files out as the editor saves them, changing white space alone",
    .example = "rekka fmt combos/*.json",
    .min_operands = 1,
    .max_operands = CLI_ANY,
    .options =
        (const CliOption[]){{"check", NULL, "write nothing; fail if a file would change"}, {0}},
    .run = run,
};
