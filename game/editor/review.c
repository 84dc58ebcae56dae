#include "game/editor/review.h"

#include "engine/content/ds.h"
#include "game/editor/editor.h"
#include "game/view/asset_check.h"

struct Report {
    Content *content;
    int weapon;
    Path assets;
    Diagnostics warnings;
    BranchLabel *labels;
    int32_t *first_label; // for each state
};

static void find(void *data, Worker *worker) {
    Report *report = data;
    const DataFile *file = report->content->weapons[report->weapon];
    const ComboWeapon *weapon = &file->weapon.combo;
    asset_check_weapon(report->assets.text, file, &report->warnings);
    for (int state = 0; state < weapon->state_count; state++) {
        arrput(report->first_label, (int32_t)arrlen(report->labels));
        for (int32_t i = 0; i < weapon->states[state].next.count && !worker_is_cancelled(worker);
             i++)
            arrput(report->labels,
                   branch_label_measure(report->content, report->weapon, state, i, NULL));
    }
}

static void free_report(void *data) {
    Report *report = data;
    if (!report)
        return;
    content_release(report->content);
    diagnostics_clear(&report->warnings);
    arrfree(report->labels);
    arrfree(report->first_label);
    free(report);
}

static void take(Editor *editor, Report *report) {
    if (!report)
        return;
    free_report(editor->review.report);
    editor->review.report = report;
    editor->review.running = false;
    review_apply(editor);
}

void review_poll(Editor *editor) {
    Review *review = &editor->review;
    if (review->running)
        take(editor, worker_collect(review->worker));
    // During a drag each review runs to its end, or the labels would stand still until the release.
    if (!review->stale || !editor->content || (review->running && ui_mouse_is_held(editor->ui)))
        return;
    if (!review->worker && !(review->worker = worker_open()))
        return;
    Report *report = memory_alloc(sizeof *report);
    report->content = content_retain(editor->content);
    report->weapon = content_find_weapon(editor->content, editor->draft.name.text);
    report->assets = path_from(editor->host.assets);
    worker_submit(review->worker, (WorkerJob){find, free_report, report});
    review->stale = false;
    review->running = true;
}

void review_wait(Editor *editor) {
    for (review_poll(editor); editor->review.running; review_poll(editor))
        take(editor, worker_wait(editor->review.worker));
}

const BranchLabel *review_label(const Editor *editor, int32_t card, const char *input,
                                int32_t place) {
    const Report *report = editor->review.report;
    if (!report)
        return NULL;
    const Weapon *weapon = report->content->tables.weapons[report->weapon];
    const char *name = editor->outline.cards[card].name;
    const bool in_place =
        card < weapon->combo.state_count && name_equal(weapon->combo.states[card].name, name);
    const int state = in_place ? card : weapon_find_state(weapon, name);
    for (int32_t i = 0; state >= 0 && i < weapon->combo.states[state].next.count; i++) {
        const ComboBranch *branch = &weapon->combo.states[state].next.items[i];
        if (branch->place == place && name_equal(branch->key, input))
            return &report->labels[report->first_label[state] + i];
    }
    return NULL;
}

// Of a branch in `defaults`: the worst, among the states from which it can be taken.
static const BranchLabel *shared_label(const Editor *editor, const Link *link) {
    const BranchLabel *worst = NULL;
    for (int32_t card = 0; card < link->from; card++) {
        const bool overridden =
            node_get(node_get(editor->outline.cards[card].node, "next"), link->input);
        const BranchLabel *label =
            overridden ? NULL : review_label(editor, card, link->input, link->place);
        if (label && label->on_hit.verdict >= LINK_OUT_OF_REACH &&
            (!worst || label->on_hit.verdict < worst->on_hit.verdict))
            worst = label;
    }
    return worst;
}

void review_apply(Editor *editor) {
    const Outline *outline = &editor->outline;
    Graph *graph = &editor->graph;
    diagnostics_clear(&editor->problems);
    diagnostics_append(&editor->problems, &editor->draft.unreadable);
    diagnostics_append(&editor->problems, &editor->draft.problems);
    // As in `rekka check`, assets are looked for once the file loads.
    if (editor->review.report && !editor->draft.problems.errors)
        diagnostics_append(&editor->problems, &editor->review.report->warnings);
    for (int32_t i = 0; i < outline_card_count(outline); i++)
        graph->seats[i].problem = NULL;
    for (int32_t i = 0; i < editor->problems.count; i++) {
        const Diagnostic *problem = &editor->problems.items[i];
        const int32_t card = outline_card_at_path(outline, problem->path);
        if (card != NO_CARD && (!graph->seats[card].problem || problem->severity == SEVERITY_ERROR))
            graph->seats[card].problem = problem;
    }
    for (ptrdiff_t i = 0; i < arrlen(outline->links); i++) {
        const Link *link = &outline->links[i];
        graph->wires[i].label = outline->cards[link->from].is_defaults
                                    ? shared_label(editor, link)
                                    : review_label(editor, link->from, link->input, link->place);
    }
}

void review_free(Review *review) {
    if (review->worker)
        worker_close(review->worker);
    free_report(review->report);
}
