#include <stdio.h>
#include <string.h>

#include "engine/analysis/frame_sheet.h"
#include "engine/content/utf8.h"
#include "game/cli/commands.h"

enum { CELL_SIZE = 32 };

static void add_if(cJSON *object, const char *name, bool known, int32_t value) {
    cJSON_AddItemToObject(object, name, known ? cJSON_CreateNumber(value) : cJSON_CreateNull());
}

static void add_link(cJSON *branch, const char *name, LinkLabel label) {
    static const char *const verdicts[] = {"closed", "no_hit", "out_of_reach", "gap", "combo"};
    cJSON *link = cJSON_AddObjectToObject(branch, name);
    cJSON_AddStringToObject(link, "verdict", verdicts[label.verdict]);
    add_if(link, "gap", label.verdict >= LINK_GAP, label.gap_frames);
    add_if(link, "press_frames", label.press_frames > 0, label.press_frames);
}

static cJSON *state_json(const FrameSheet *sheet, const ComboWeapon *weapon, int state) {
    const FrameData *data = frame_sheet_state(sheet, state);
    const bool hits = data->hits > 0;
    cJSON *item = cJSON_CreateObject();
    cJSON_AddStringToObject(item, "weapon", weapon->name);
    cJSON_AddStringToObject(item, "state", weapon->states[state].name);
    add_if(item, "startup", hits, data->startup);
    add_if(item, "active", hits, data->active);
    add_if(item, "recovery", hits, data->recovery);
    cJSON_AddNumberToObject(item, "frames", data->frames);
    cJSON_AddNumberToObject(item, "hits", data->hits);
    cJSON_AddNumberToObject(item, "damage", data->damage);
    add_if(item, "on_hit", hits, data->on_hit);
    add_if(item, "on_block", hits, data->on_block);
    add_if(item, "reach", hits, data->reach);
    cJSON_AddBoolToObject(item, "knockdown", data->knockdown);
    cJSON_AddBoolToObject(item, "unblockable", data->unblockable);
    cJSON_AddItemToObject(item, "cancel",
                          cJSON_CreateIntArray((const int[]){data->cancel.from, data->cancel.to},
                                               combo_window_exists(data->cancel) ? 2 : 0));
    cJSON *branches = cJSON_AddArrayToObject(item, "branches");
    const ComboBranches *next = &weapon->states[state].next;
    for (int32_t i = 0; i < next->count; i++) {
        cJSON *branch = cJSON_CreateObject();
        cJSON_AddStringToObject(branch, "input", next->items[i].key);
        cJSON_AddStringToObject(branch, "to", weapon->states[next->items[i].to].name);
        add_link(branch, "on_hit", frame_sheet_branch(sheet, state, i)->on_hit);
        add_link(branch, "on_block", frame_sheet_branch(sheet, state, i)->on_block);
        cJSON_AddItemToArray(branches, branch);
    }
    return item;
}

// In characters, not bytes.
static int width_of(const char *text) {
    return utf8_count(text, strlen(text));
}

static int widen(int width, const char *text) {
    return width_of(text) > width ? width_of(text) : width;
}

static void print_name(const char *name, int width) {
    printf("  %s%*s", name, width - width_of(name), "");
}

static void print_state(const FrameData *data) {
    char cancel[CELL_SIZE] = "-";
    if (combo_window_exists(data->cancel))
        snprintf(cancel, sizeof cancel, "%d-%d", data->cancel.from, data->cancel.to);
    if (data->hits == 0) {
        printf(" %7s %6s %8s %5d %6s %6s    %8s %5s  %s\n", "-", "-", "-", data->frames, "-", "-",
               "-", "-", cancel);
        return;
    }
    char block[CELL_SIZE] = "-";
    if (!data->unblockable)
        snprintf(block, sizeof block, "%+d", data->on_block);
    printf(" %7d %6d %8d %5d %6d %+6d %2s %8s %5d  %s\n", data->startup, data->active,
           data->recovery, data->frames, data->damage, data->on_hit, data->knockdown ? "KD" : "",
           block, data->reach, cancel);
}

static void format_link(LinkLabel label, bool blocked, char text[2 * CELL_SIZE]) {
    char verdict[LINK_TEXT_SIZE];
    link_label_format(label, blocked, verdict);
    snprintf(text, 2 * CELL_SIZE, label.press_frames > 0 ? "%s, %d to press" : "%s", verdict,
             label.press_frames);
}

static void print_branches(const FrameSheet *sheet, const ComboWeapon *weapon, int name_width) {
    int key_width = 0;
    for (int state = 0; state < weapon->state_count; state++)
        for (int32_t i = 0; i < weapon->states[state].next.count; i++)
            key_width = widen(widen(key_width, "input"), weapon->states[state].next.items[i].key);
    if (key_width == 0)
        return;
    printf("\n  %-*s  %-*s  %-*s  %-26s  on block\n", name_width, "from", key_width, "input",
           name_width, "to", "on hit");
    for (int state = 0; state < weapon->state_count; state++) {
        const ComboBranches *next = &weapon->states[state].next;
        for (int32_t i = 0; i < next->count; i++) {
            char hit[2 * CELL_SIZE];
            char block[2 * CELL_SIZE];
            format_link(frame_sheet_branch(sheet, state, i)->on_hit, false, hit);
            format_link(frame_sheet_branch(sheet, state, i)->on_block, true, block);
            print_name(weapon->states[state].name, name_width);
            print_name(next->items[i].key, key_width);
            print_name(weapon->states[next->items[i].to].name, name_width);
            printf("  %-26s  %s\n", hit, block);
        }
    }
}

static void print_table(const FrameSheet *sheet, const ComboWeapon *weapon) {
    int width = width_of("state");
    for (int state = 0; state < weapon->state_count; state++)
        width = widen(width, weapon->states[state].name);
    printf("%s\n  %-*s startup active recovery total damage on hit    on block reach  cancel\n",
           weapon->name, width, "state");
    for (int state = 0; state < weapon->state_count; state++) {
        print_name(weapon->states[state].name, width);
        print_state(frame_sheet_state(sheet, state));
    }
    print_branches(sheet, weapon, width);
}

static ExitCode run(const Call *call) {
    Library *library = cli_open_library(call);
    if (!library)
        return EXIT_FAILED;
    Content *content = library_content(library);
    cJSON *list = cli_option(call, "json") ? cJSON_CreateArray() : NULL;
    for (int i = 0; i < content->weapon_count; i++) {
        FrameSheet *sheet = frame_sheet_create(content, i);
        frame_sheet_run(sheet, INT64_MAX);
        for (int state = 0; list && state < content->wheel[i]->state_count; state++)
            cJSON_AddItemToArray(list, state_json(sheet, content->wheel[i], state));
        if (!list) {
            fputs(i > 0 ? "\n" : "", stdout);
            print_table(sheet, content->wheel[i]);
        }
        frame_sheet_destroy(sheet);
    }
    if (list)
        cli_print_json(list);
    library_close(library);
    return EXIT_OK;
}

const CliCommand frames_command = {
    .name = "frames",
    .operands = "",
    .summary = "measure each attack's frame data, and whether each branch combos",
    .example = "rekka frames --weapons sword",
    .options = (const CliOption[]){{"json", NULL, "print JSON instead of tables"}, {0}},
    .run = run,
};
