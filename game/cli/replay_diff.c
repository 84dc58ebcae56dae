#include "game/cli/replay_diff.h"

#include <stdio.h>

#include "engine/analysis/combo_spans.h"
#include "engine/analysis/compare.h"
#include "engine/content/ds.h"
#include "game/screens/recording_file.h"

typedef struct {
    Path name; // fit to print
    const Content *local;
    Content *content; // the local weapons, with the fighter of the last take
    int32_t changed, retimed;
} Diff;

static Content *content_for(Diff *diff, const Take *take) {
    DataFile *fighter = take->played.start.content->fighter;
    if (!diff->content || diff->content->fighter != fighter) {
        content_release(diff->content);
        diff->content = content_create(fighter, diff->local->weapons, diff->local->weapon_count);
    }
    return diff->content;
}

static void diff_span(Diff *diff, Timeline *timeline, ComboSpan span) {
    Take take = take_create(timeline, span.from, span.to, span.player);
    Comparison comparison = compare_take(&take, content_for(diff, &take));
    const bool same = comparison.verdict == VERDICT_SAME;
    if (!same || comparison.timing_misses) {
        char text[COMPARISON_TEXT_SIZE];
        comparison_format(&take, &comparison, &take.played, &comparison.best, text);
        printf("%s: tick %d, %s: %s\n", diff->name.text, span.from, player_keys[span.player], text);
    }
    diff->changed += !same;
    diff->retimed += same && comparison.timing_misses;
    comparison_free(&comparison);
    take_free(&take);
}

static ExitCode diff_recording(const Recording *recording, const char *path, const Content *local) {
    ComboSpan *spans = NULL;
    char why[DIAGNOSTIC_TEXT_SIZE];
    if (!combo_spans_find(recording, &spans, why)) {
        arrfree(spans);
        return cli_fail("%s: %s", path, why);
    }
    Diff diff = {.name = path_from(path), .local = local};
    text_make_printable(diff.name.text);
    const int32_t count = (int32_t)arrlen(spans);
    for (int32_t i = 0; i < count; i++)
        diff_span(&diff, recording->timeline, spans[i]);
    const char *combos = count == 1 ? "combo" : "combos";
    if (diff.changed)
        printf("%s: changed: %d of %d %s\n", diff.name.text, diff.changed, count, combos);
    else if (diff.retimed)
        printf("%s: same: %d %s, %d re-timed\n", diff.name.text, count, combos, diff.retimed);
    else
        printf("%s: same: %d %s\n", diff.name.text, count, combos);
    content_release(diff.content);
    arrfree(spans);
    return diff.changed ? EXIT_FAILED : EXIT_OK;
}

static ExitCode diff_file(const Call *call, const char *path, const Content *local) {
    DataFolders own = call->folders;
    own.combos = cli_default_combos();
    own.only = NULL;
    Recording recording;
    Diagnostics problems = {0};
    const bool read = recording_file_read(&recording, path, &own, false, &problems);
    cli_print_problems(&problems);
    diagnostics_clear(&problems);
    if (recording.borrows_weapons)
        fprintf(stderr,
                "rekka: a typed script has no weapons of its own, so it is compared with "
                "how it plays on %s\n",
                own.combos.text);
    const ExitCode code = read ? diff_recording(&recording, path, local) : EXIT_FAILED;
    recording_free(&recording);
    return code;
}

ExitCode replay_diff(const Call *call) {
    Library *library = cli_open_library(call);
    ExitCode code = library ? EXIT_OK : EXIT_FAILED;
    for (int32_t i = 0; library && i < call->operand_count; i++)
        if (diff_file(call, call->operands[i], library_content(library)) != EXIT_OK)
            code = EXIT_FAILED;
    library_close(library);
    return code;
}
