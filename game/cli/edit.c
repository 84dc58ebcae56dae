#include "engine/content/names.h"
#include "game/cli/commands.h"
#include "game/cli/launch.h"
#include "game/editor/draft.h"
#include "game/screens/editor_screen.h"

static Screen *open_editor(App *app, void *context) {
    const Name *weapon = context;
    return editor_screen_open(app, weapon->text[0] ? weapon->text : NULL);
}

static ExitCode find_weapon(const DataFolders *folders, const char *weapon) {
    FileList list;
    files_list(folders->combos.text, &list, NULL);
    Suggestion suggestion = {.typed = weapon};
    Arena names = {0};
    bool found = false;
    for (size_t i = 0; i < list.count; i++) {
        const char *name = arena_text(&names, draft_name_of(list.names[i]).text);
        if (library_is_weapon_file(list.names[i]) &&
            (!folders->only || name_find(folders->only, name) >= 0)) {
            found |= name_equal(name, weapon);
            suggestion_offer(&suggestion, name);
        }
    }
    const ExitCode code =
        found ? EXIT_OK
              : cli_fail("there is no weapon named \"%s\" in %s%s\nTo make one, run rekka edit and "
                         "click New.",
                         weapon, folders->combos.text, suggestion_text(&suggestion));
    arena_free(&names);
    files_list_free(&list);
    return code;
}

static ExitCode run(const Call *call) {
    const char *operand = call->operand_count ? call->operands[0] : "";
    Name weapon = draft_name_of(operand);
    Call here = *call;
    // A file, as the shell completes it, brings its folder.
    if (path_has_extension(operand, ".json") && files_exists(operand))
        here.folders.combos = path_folder(operand);
    Launch launch = {.open = open_editor, .context = &weapon, .own_weapons = true};
    ExitCode code = call->operand_count ? find_weapon(&here.folders, weapon.text) : EXIT_OK;
    if (code == EXIT_OK)
        code = launch_options(call, &launch);
    return code == EXIT_OK ? launch_run(&here, &launch) : code;
}

const CliCommand edit_command = {
    .name = "edit",
    .operands = "[WEAPON]",
    .summary = "build and tune a weapon in the graph editor, beside the running fight",
    .example = "rekka edit sword",
    .max_operands = 1,
    .options = (const CliOption[]){LAUNCH_RECORD_OPTION, LAUNCH_TICKS_OPTION, {0}},
    .run = run,
};
