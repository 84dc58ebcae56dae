#include "engine/content/reference.h"

#include <stdio.h>
#include <string.h>

#include "engine/content/content.h"
#include "engine/content/ds.h"
#include "engine/content/names.h"

enum { LINE_SIZE = 2048 };

typedef struct {
    char *text;                // an stb_ds array
    const FieldTable **tables; // those met so far, in order
} Page;

void reference_left_out(const Field *field, char text[REFERENCE_WORDS_SIZE]) {
    const Box *box = field->fallback_box;
    const char *words = field->required ? "required" : field->left_out;
    if (!words && (field->type == FIELD_BOOL || field->type == FIELD_CANCEL))
        words = field->fallback ? "true" : "false";
    if (!words && field->type == FIELD_KEYWORD)
        words = field->keywords[field->fallback];
    if (!words && field->type == FIELD_POINT)
        words = "[0, 0]";
    if (!words && field->type == FIELD_INT)
        snprintf(text, REFERENCE_WORDS_SIZE, "%d", field->fallback);
    else if (!words && box)
        snprintf(text, REFERENCE_WORDS_SIZE, "[%d, %d, %d, %d]", box->x, box->y, box->width,
                 box->height);
    else
        snprintf(text, REFERENCE_WORDS_SIZE, "%s", words ? words : "none");
}

static bool has_range(const Field *field) {
    return field->type == FIELD_INT || field->type == FIELD_POINT || field->type == FIELD_BOX ||
           field->type == FIELD_PERCENTS;
}

static void format_range(const Field *field, char text[REFERENCE_WORDS_SIZE]) {
    const char *unit = field->unit && strcmp(field->unit, "frame") != 0 ? field->unit : NULL;
    snprintf(text, REFERENCE_WORDS_SIZE, "%d to %d%s%s", field->min, field->max, unit ? " " : "",
             unit ? unit : "");
}

void reference_help(const Field *field, char text[REFERENCE_HELP_SIZE]) {
    char range[REFERENCE_WORDS_SIZE] = "";
    char left_out[REFERENCE_WORDS_SIZE];
    if (has_range(field))
        format_range(field, range);
    reference_left_out(field, left_out);
    snprintf(text, REFERENCE_HELP_SIZE, "%s %s%s%s%s.", field->help, range, range[0] ? ". " : "",
             field->required ? "Required" : "Left out: ", field->required ? "" : left_out);
}

PRINTF_LIKE(2, 3) static void put(Page *page, const char *format, ...) {
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    for (const char *letter = line; *letter; letter++)
        arrput(page->text, *letter);
}

static void meet(Page *page, const FieldTable *table) {
    for (ptrdiff_t i = 0; i < arrlen(page->tables); i++)
        if (page->tables[i] == table)
            return;
    arrput(page->tables, table);
}

static void put_type(Page *page, const Field *field) {
    static const char *const shapes[] = {
        [FIELD_INT] = "",
        [FIELD_BOOL] = "`true` or `false`",
        [FIELD_TEXT] = "text",
        [FIELD_KEYWORD] = "",
        [FIELD_COLOR] = "`\"#RRGGBB\"`",
        [FIELD_POINT] = "`[x, y]`, ",
        [FIELD_BOX] = "`[x, y, width, height]`, ",
        [FIELD_PERCENTS] = "a list, each ",
        [FIELD_WINDOW] = "a [window](#windows)",
        [FIELD_SHEET] = "a sheet's name",
        [FIELD_CLIP] = "a clip's name",
        [FIELD_SOUND] = "a sound's name",
        [FIELD_STATE] = "a state's name",
        [FIELD_ACTION] = "an action's name",
        [FIELD_OBJECT] = "",
        [FIELD_CANCEL] = "`true`, `false` or ",
        [FIELD_LIST] = "a list of ",
        [FIELD_HITS] = "a list of frames or ",
        [FIELD_MAP] = "name → ",
        [FIELD_NEXT] = "[input](#inputs) → a state's name, or one or a list of ",
        [FIELD_ROOTS] = "[input](#inputs) → a state's name, or one or a list of ",
    };
    char range[REFERENCE_WORDS_SIZE] = "";
    if (has_range(field))
        format_range(field, range);
    put(page, "%s%s", shapes[field->type], range);
    for (int i = 0; field->keywords && field->keywords[i]; i++)
        put(page, "%s`%s`", i ? ", " : "", field->keywords[i]);
    if (field->table) {
        put(page, "[%s](#%s)", field->table->name, field->table->name);
        meet(page, field->table);
    }
}

static void put_table(Page *page, const FieldTable *table) {
    put(page, "\n### %s\n", table->name);
    if (table->base)
        put(page, "\nIt takes every field of [%s](#%s), with none of them required.\n",
            table->base->name, table->base->name);
    if (table->count > 0)
        put(page, "\n| field | value | left out | meaning |\n|---|---|---|---|\n");
    for (int32_t i = 0; i < table->count; i++) {
        const Field *field = &table->fields[i];
        char left_out[REFERENCE_WORDS_SIZE];
        reference_left_out(field, left_out);
        put(page, "| `%s` | ", field->name);
        put_type(page, field);
        put(page, " | %s | %s |\n", left_out, field->help);
    }
}

static void put_file(Page *page, const char *title, const FieldTable *top) {
    put(page, "\n## %s\n", title);
    ptrdiff_t next = arrlen(page->tables);
    for (meet(page, top); next < arrlen(page->tables); next++)
        put_table(page, page->tables[next]);
}

static void put_notation(Page *page) {
    put(page,
        "\n## Windows\n\n"
        "A window is `[from, to]`, inclusive, and `[]` is none. Edges are worked out after `rate`. "
        "Only a\nbranch's window reaches past the state's end.\n\n"
        "| edge | frame |\n|---|---|\n"
        "| `12` | that frame |\n"
        "| `\"60%%\"` | that share of `frames`, rounded up |\n"
        "| `\"hit\"`, `\"hit+2\"` | the last hit's frame (1 if there is none), with an offset |\n"
        "| `\"end\"`, `\"end-4\"` | `frames`, with an offset |\n");
    put(page,
        "\n## Inputs\n\nBranches are tried in this order, with ties in file order.\n\n"
        "| input | means |\n|---|---|\n"
        "| `light+heavy` | two of `light`, `heavy` and `soul`, up to %d ticks apart |\n"
        "| `236+heavy` | a numpad motion, then the button; the longest first |\n"
        "| `down+heavy` | `down`, `up`, `forward` or `back` is held at the press |\n"
        "| `light` | the button |\n"
        "| `hold+heavy`, `release+heavy`, `land`, `auto` | no press: the button is down or up, the "
        "fighter lands, or at once. Only in `next` |\n",
        COMBO_CHORD_TICKS);
}

static void put_limits(Page *page) {
    static const struct {
        const char *what;
        int most;
    } limits[] = {
        {"bytes in a file", MAX_DATA_FILE_BYTES},
        {"weapons", MAX_WEAPONS},
        {"states in a weapon", MAX_STATES},
        {"actions in a weapon", MAX_ACTIONS},
        {"hits in a state", MAX_HITS},
        {"branches in one `next` or root map", MAX_BRANCHES},
        {"entries of `move`", MAX_MOVEMENTS},
        {"entries of `scaling`", MAX_PERCENTS},
        {"directions in a motion", COMBO_MAX_MOTION},
        {"bytes in a name", MAX_NAME_BYTES},
    };
    put(page, "\n## Limits\n\n| what | at most |\n|---|---|\n");
    for (size_t i = 0; i < sizeof limits / sizeof limits[0]; i++)
        put(page, "| %s | %d |\n", limits[i].what, limits[i].most);
}

char *reference_page(void) {
    Page page = {0};
    put(&page,
        "# Weapon reference\n\n"
        "Every field of `combos/NAME.json` and `assets/fighter.json`. Keys, keywords and names "
        "ignore letter\ncase, and any object may carry a `\"note\"`. There are %d ticks in a "
        "second.\n\n"
        "With `\"$schema\": \"../assets/weapon.schema.json\"` at the top of a weapon file, a text "
        "editor\ncompletes and checks its fields (written in lower case). `rekka schema` prints "
        "that schema, and\n`rekka schema --reference` this page; both come from the table in "
        "`engine/content/fields.c`.\n",
        TICKS_PER_SECOND);
    put_file(&page, "The weapon file", &weapon_fields);
    put_notation(&page);
    put_file(&page, "The fighter file", &fighter_fields);
    put_limits(&page);
    arrput(page.text, '\0');
    char *text = memory_text(page.text);
    arrfree(page.text);
    arrfree(page.tables);
    return text;
}
