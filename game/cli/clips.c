#include <stdio.h>

#include "engine/content/names.h"
#include "game/cli/commands.h"
#include "game/view/asset_files.h"

static void print_json(const Sheet *sheet) {
    cJSON *list = cJSON_CreateArray();
    for (const Clip *clip = sheet->clips; clip < sheet->clips + sheet->clip_count; clip++) {
        cJSON *item = cJSON_CreateObject();
        cJSON_AddStringToObject(item, "clip", clip->name);
        cJSON *cels = cJSON_AddArrayToObject(item, "cels");
        for (int32_t place = 0; place < clip_length(clip); place++)
            cJSON_AddItemToArray(cels, cJSON_CreateNumber(clip_cel(clip, place)));
        cJSON_AddItemToArray(list, item);
    }
    cli_print_json(list);
}

static void print_table(const Sheet *sheet) {
    printf("%-20s %s\n", "clip", "frames of the sheet, in play order (* is an impact cel)");
    for (const Clip *clip = sheet->clips; clip < sheet->clips + sheet->clip_count; clip++) {
        printf("%-20s", clip->name);
        for (int32_t place = 0; place < clip_length(clip); place++) {
            int32_t cel = clip_cel(clip, place);
            printf(" %d%s", cel, sheet->cels[cel].impact ? "*" : "");
        }
        putchar('\n');
    }
}

static ExitCode run(const Call *call) {
    const char *name = call->operands[0];
    bool is_path = !name_plain(name) || path_has_extension(name, ".json") ||
                   (files_exists(name) && !files_is_folder(name));
    Path path = is_path ? path_from(name) : asset_named_sheet(call->folders.assets.text, name);
    Diagnostics problems = {0}, image_problems = {0};
    Sheet *sheet = asset_read_sheet(path.text, &problems);
    if (sheet) {
        // The clips are right whatever has become of the image.
        asset_check_sheet_image(path.text, sheet, &image_problems);
        (cli_option(call, "json") ? print_json : print_table)(sheet);
    }
    for (int32_t i = 0; i < image_problems.count; i++)
        diagnostics_add(&problems, SEVERITY_WARNING, image_problems.items[i].file, NULL, "%s",
                        image_problems.items[i].message);
    cli_print_problems(&problems);
    ExitCode code = sheet ? EXIT_OK : EXIT_FAILED;
    diagnostics_clear(&problems);
    diagnostics_clear(&image_problems);
    sheet_free(sheet);
    return code;
}

const CliCommand clips_command = {
    .name = "clips",
    .operands = "SHEET",
    .summary = "list the clips of a sprite sheet, given by name or as an Aseprite JSON file",
    .example = "rekka clips sword",
    .min_operands = 1,
    .max_operands = 1,
    .options = (const CliOption[]){{"json", NULL, "print JSON instead of a table"}, {0}},
    .run = run,
};
