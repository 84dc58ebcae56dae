// Follows docs/make-a-weapon.md, block by block, as its reader does.
#include <stdio.h>
#include <stdlib.h>

#include "tests/engine/bout.h"
#include "tests/engine/testing.h"
#include "tests/game/process.h"

enum { TEXT_SIZE = 8192, NAME_SIZE = 128 };

typedef struct {
    char folder[NAME_SIZE], file[2 * NAME_SIZE]; // where the reader is, and the file being edited
    const char *output;                          // of the last command
    int commands, edits, outputs;
} Reader;

// The `word` that follows the last `phrase` in the prose, if there is one.
static bool quoted_after(const char *prose, const char *phrase, char word[NAME_SIZE]) {
    const char *found = NULL;
    for (const char *at = prose; (at = strstr(at, phrase)); at++)
        found = at;
    return found && sscanf(found + strlen(phrase), " `%127[^`]`", word) == 1;
}

static void run_commands(Reader *reader, char *block) {
    char *rest = NULL;
    for (char *line = strtok_r(block, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (sscanf(line, "cd %127s", reader->folder) == 1)
            continue;
        const Outcome outcome = process_run(
            ARGS("/bin/sh", "-c", "rekka() { \"$0\" \"$@\"; }; cd \"$1\" && eval \"$2\"",
                 REKKA_PROGRAM, reader->folder, line));
        if (outcome.exit_code != 0)
            fail_msg("%s\n%s%s", line, outcome.out, outcome.err);
        reader->output = outcome.out;
        reader->commands++;
    }
}

static void edit(Reader *reader, const char *prose, const char *block) {
    char word[NAME_SIZE];
    if (quoted_after(prose, "Save this as", word)) {
        snprintf(reader->file, sizeof reader->file, "%s/%s", reader->folder, word);
        scratch_write(reader->file, block);
    } else {
        assert_true(quoted_after(prose, "Replace the line of", word));
        char key[NAME_SIZE + 8];
        snprintf(key, sizeof key, "  \"%s\":", word);
        const char *before = scratch_read(reader->file);
        const char *line = strstr(before, key);
        assert_non_null(line);
        char after[TEXT_SIZE];
        snprintf(after, sizeof after, "%.*s%s%s", (int)(line - before), before, block,
                 line + strcspn(line, "\n") + 1);
        scratch_write(reader->file, after);
    }
    if (path_has_extension(reader->file, ".json"))
        assert_int_equal(RUN_REKKA("check", "--strict", reader->file).exit_code, 0);
    reader->edits++;
}

TEST(the_walk_through_works_as_written) {
    char *page = project_file_read("docs/make-a-weapon.md");
    Reader reader = {.folder = ".", .output = ""};
    for (char *prose = page, *fence; (fence = strstr(prose, "```"));) {
        const char *language = fence + strlen("```");
        char *block = fence + strcspn(fence, "\n") + 1;
        char *end = block + strcspn(block, "`");
        *fence = *end = '\0';
        if (strncmp(language, "sh", 2) == 0) {
            run_commands(&reader, block);
        } else if (strncmp(language, "json", 4) == 0) {
            edit(&reader, prose, block);
        } else {
            assert_contains(reader.output, block);
            reader.outputs++;
        }
        // The reader's copy of the shipped weapons, which may be in the middle of tuning.
        if (reader.edits == 0)
            scratch_remove("my-game/combos");
        prose = end + strlen("```");
    }
    assert_true(reader.commands >= 4 && reader.edits >= 5 && reader.outputs >= 1);
    free(page);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_walk_through_works_as_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
