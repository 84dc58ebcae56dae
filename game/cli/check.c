#include <stdio.h>

#include "engine/content/names.h"
#include "game/cli/commands.h"
#include "game/platform/files.h"
#include "game/view/asset_check.h"

// Returns how many files it has loaded.
static int32_t check_folder(const DataFolders *folders, bool with_fighter, Diagnostics *problems) {
    Library *library = library_open(folders, false);
    const Content *content = library_content(library);
    const Path fighter = path_join(folders->assets.text, FIGHTER_FILE);
    const Diagnostics *found = library_problems(library);
    for (int32_t i = 0; i < found->count; i++)
        if (with_fighter || !name_equal(found->items[i].file, fighter.text))
            diagnostics_append(problems, &(Diagnostics){.items = &found->items[i], .count = 1});
    const int32_t count = content ? content->weapon_count : 0;
    for (int32_t i = 0; i < count; i++)
        asset_check_weapon(folders->assets.text, content->weapons[i], problems);
    library_close(library);
    return count + (with_fighter && files_exists(fighter.text));
}

static int32_t check_path(const Call *call, const char *path, Diagnostics *problems) {
    if (files_is_folder(path)) {
        DataFolders folders = call->folders;
        folders.combos = path_from(path);
        return check_folder(&folders, false, problems);
    }
    // Among weapon files, "fighter" is a weapon's name like any other.
    const bool fighter =
        name_equal(path_name(path), FIGHTER_FILE) &&
        !name_equal(path_name(path_resolve(path_folder(path).text).text), "combos");
    DataFile *file = (fighter ? library_load_fighter : library_load_weapon)(path, problems);
    if (file && !fighter)
        asset_check_weapon(call->folders.assets.text, file, problems);
    data_file_release(file);
    return 1;
}

static ExitCode run(const Call *call) {
    Diagnostics problems = {0};
    int32_t files = call->operand_count == 0 ? check_folder(&call->folders, true, &problems) : 0;
    for (int32_t i = 0; i < call->operand_count; i++)
        files += check_path(call, call->operands[i], &problems);
    cli_print_problems(&problems);
    if (problems.count == 0)
        printf("ok: %d file%s\n", files, files == 1 ? "" : "s");
    const bool failed = problems.errors > 0 || (cli_option(call, "strict") && problems.count > 0);
    diagnostics_clear(&problems);
    return failed ? EXIT_FAILED : EXIT_OK;
}

const CliCommand check_command = {
    .name = "check",
    .operands = "[PATH...]",
    .summary = "report every problem in weapon files, their folders or fighter.json",
    .example = "rekka check --strict combos/sword.json",
    .max_operands = CLI_ANY,
    .options = (const CliOption[]){{"strict", NULL, "fail on warnings too"}, {0}},
    .run = run,
};
