#include "game/editor/editor.h"

#include "engine/content/ds.h"
#include "game/view/pose.h"

Editor *editor_open(const EditorHost *host, const char *path, const char *text) {
    Editor *editor = memory_alloc(sizeof *editor);
    editor->host = *host;
    editor->ui = host->ui;
    editor->canvas = ui_canvas(host->ui);
    editor->selection.card = editor->playing_card = NO_CARD;
    draft_open(&editor->draft, path, text);
    editor_refresh(editor);
    if (arrlen(editor->outline.entries) > 0)
        editor_select_card(editor, editor->outline.entries[0].card);
    return editor;
}

void editor_close(Editor *editor) {
    review_free(&editor->review);
    preview_free(&editor->preview);
    graph_release(&editor->graph);
    inspector_free(&editor->inspector);
    picker_close(&editor->picker);
    outline_free(&editor->outline);
    arrfree(editor->hashes);
    diagnostics_clear(&editor->problems);
    content_release(editor->library);
    content_release(editor->content);
    data_file_release(editor->look);
    draft_close(&editor->draft);
    free(editor);
}

bool editor_is_usable(const Editor *editor) {
    const Draft *draft = &editor->draft;
    return draft->document && node_is(editor_root(editor), NODE_OBJECT) &&
           (!draft->unreadable.count || draft_is_dirty(draft));
}

int32_t editor_find_card(const Editor *editor, uint32_t hash) {
    for (int32_t i = 0; i < outline_card_count(&editor->outline); i++)
        if (editor->outline.cards[i].hash == hash)
            return i;
    return NO_CARD;
}

// A name that has given way to another in its place was renamed: here, by an undo or on disk.
static void follow_renames(Editor *editor) {
    const int32_t count = outline_card_count(&editor->outline);
    for (int32_t i = 0; count == arrlen(editor->hashes) && i < count; i++) {
        const uint32_t before = editor->hashes[i];
        const uint32_t after = editor->outline.cards[i].hash;
        if (before == after || editor_find_card(editor, before) != NO_CARD)
            continue;
        uint32_t *lists[] = {editor->graph.laid_hashes, editor->preview.path};
        for (size_t list = 0; list < SDL_arraysize(lists); list++)
            for (ptrdiff_t at = 0; at < arrlen(lists[list]); at++)
                lists[list][at] = lists[list][at] == before ? after : lists[list][at];
        if (editor->selection.hash == before)
            editor->selection.hash = after;
    }
    arrfree(editor->hashes);
    for (int32_t i = 0; i < count; i++)
        arrput(editor->hashes, editor->outline.cards[i].hash);
}

static void find_selection(Editor *editor) {
    Selection *selection = &editor->selection;
    const bool found_before = selection->card != NO_CARD;
    if (!found_before || selection->card >= outline_card_count(&editor->outline) ||
        editor->outline.cards[selection->card].hash != selection->hash)
        selection->card = selection->exists ? editor_find_card(editor, selection->hash) : NO_CARD;
    const Card *card = editor_card(editor);
    if (card) {
        selection->frame = SDL_min(found_before ? selection->frame : card->startup, card->frames);
        selection->frame = SDL_max(selection->frame, 1);
        selection->hit = SDL_max(SDL_min(selection->hit, card->hit_count - 1), 0);
    }
}

// A file that has never loaded is still shown with its own sheet.
static DataFile *load_sheet_alone(const Editor *editor) {
    const Node *sheet = node_get(editor_root(editor), "sheet");
    char text[PATH_SIZE + 16];
    snprintf(text, sizeof text, "{\"sheet\": %s}", node_text(sheet) ? sheet->spelling : "\"base\"");
    return data_file_load_weapon(
        &(Source){"look", editor->draft.path.text, text, strlen(text), true}, NULL);
}

static void update_content(Editor *editor) {
    DataFile *good = editor->draft.good;
    Content *library = editor->library;
    content_release(editor->content);
    editor->content = good && library ? content_with_weapon(library, good) : NULL;
    data_file_release(editor->look);
    editor->look = good                     ? data_file_retain(good)
                   : editor->draft.document ? load_sheet_alone(editor)
                                            : NULL;
    editor->preview.stale = editor->review.stale = true;
}

void editor_refresh(Editor *editor) {
    if (editor->draft.document)
        outline_read(&editor->outline, editor_root(editor));
    editor->playing_card = SDL_min(editor->playing_card, outline_card_count(&editor->outline) - 1);
    follow_renames(editor);
    find_selection(editor);
    graph_refresh(editor);
    if (!editor->draft.good || editor->draft.good != editor->look)
        update_content(editor);
    review_apply(editor);
}

void editor_set_library(Editor *editor, Content *library) {
    if (library == editor->library)
        return;
    content_release(editor->library);
    editor->library = library ? content_retain(library) : NULL;
    update_content(editor);
}

void editor_show_playing(Editor *editor, const Content *content, const Fighter *fighter) {
    const ComboState *state = combo_running(&content->tables.wheel, &fighter->combo);
    const bool ours =
        name_equal(content->weapons[fighter->combo.weapon]->source.name, editor->draft.name.text);
    editor->playing_card = state && ours ? outline_find(&editor->outline, state->name) : NO_CARD;
    editor->playing_frame = fighter->combo.attack.frame;
}

void editor_end_frame(Editor *editor) {
    Draft *draft = &editor->draft;
    FileError error;
    review_poll(editor);
    if (draft_keeping_failed(draft, &error))
        ui_toast(editor->ui, TONE_WARNING,
                 "Unsaved edits would not outlast a crash, so save often. %s: %s",
                 paths_user_data().text, error.text);
    if (!draft->document)
        return;
    const bool touched = editor_root(editor)->touched;
    if (document_commit(draft->document))
        draft_check(draft);
    const bool ends = document_step_is_open(draft->document) && !ui_mouse_is_held(editor->ui);
    if (ends) {
        document_close_step(draft->document);
        draft_keep(draft);
    }
    if (touched || ends)
        editor_refresh(editor);
}

static void travel(Editor *editor, bool (*move)(Document *document)) {
    if (!editor_is_usable(editor) || ui_mouse_is_held(editor->ui))
        return;
    document_commit(editor->draft.document);
    move(editor->draft.document);
    draft_check(&editor->draft);
    draft_keep(&editor->draft);
    editor_refresh(editor);
}

void editor_undo(Editor *editor) {
    travel(editor, document_undo);
}

void editor_redo(Editor *editor) {
    travel(editor, document_redo);
}

const Card *editor_card(const Editor *editor) {
    const int32_t card = editor->selection.card;
    return card == NO_CARD ? NULL : &editor->outline.cards[card];
}

bool editor_state(const Editor *editor, Slot *state) {
    const Card *card = editor_card(editor);
    if (card)
        *state = slot_of_entry(card->node);
    return card && !card->is_defaults;
}

void editor_select(Editor *editor, const char *state) {
    editor->selection = (Selection){.exists = true, .hash = name_hash(state), .card = NO_CARD};
    editor->graph.shows_selection = true;
    editor->inspector.tab = TAB_STATE;
    editor->preview.stale = true;
}

void editor_select_card(Editor *editor, int32_t card) {
    Selection *selection = &editor->selection;
    selection->input = (Name){0};
    selection->on_hit = false;
    if (card != NO_CARD)
        editor->inspector.tab = TAB_STATE;
    if (card == selection->card && selection->exists)
        return;
    *selection = (Selection){.exists = card != NO_CARD, .card = card};
    if (card != NO_CARD) {
        selection->hash = editor->outline.cards[card].hash;
        selection->frame = SDL_max(editor->outline.cards[card].startup, 1);
    }
    editor->track.scroll.offset = 0;
    editor->preview.stale = true;
}

void editor_reveal(Editor *editor, const Slot *slot) {
    char path[JSON_PATH_SIZE];
    slot_path(slot, path);
    inspector_reveal(editor, path);
}

void editor_select_branch(Editor *editor, const char *input, int32_t place) {
    editor->selection.input = name_from(input);
    editor->selection.place = place;
    if (editor_card(editor)) {
        const Slot state = slot_of_entry(editor_card(editor)->node);
        const Slot next = slot_next(&state);
        const Slot branch = slot_branch(&next, input, place);
        editor_reveal(editor, &branch);
    }
}

void editor_select_hit(Editor *editor, int32_t hit) {
    Slot state;
    editor->selection.hit = hit;
    editor->selection.on_hit = true;
    editor->selection.input = (Name){0};
    if (editor_state(editor, &state)) {
        const Slot slot = slot_hit(&state, hit);
        editor_reveal(editor, &slot);
    }
}

bool editor_branch_is_selected(const Editor *editor, const char *input, int32_t place) {
    const Selection *selection = &editor->selection;
    return selection->input.text[0] && selection->place == place &&
           name_equal(selection->input.text, input);
}

void editor_hint(Editor *editor, Rect rect, const char *format, ...) {
    if (!ui_is_over(editor->ui, rect) || ui_mouse_is_held(editor->ui))
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(editor->hint, sizeof editor->hint, format, arguments);
    va_end(arguments);
}

Sprite editor_sprite(const Editor *editor, const Card *card, int32_t frame) {
    const DataFile *look = editor->look;
    Art *art = editor->host.art;
    const int state = look ? weapon_find_state(&look->weapon, card->name) : -1;
    // While the file has errors, the loaded state may be behind the card.
    const char *loaded_clip = state >= 0 ? look->weapon.moves[state].clip : NULL;
    if (state >= 0 && name_equal(loaded_clip ? loaded_clip : "", card->clip ? card->clip : ""))
        return pose_of_attack(art, look, state,
                              SDL_clamp(frame, 1, look->weapon.combo.states[state].frames), false);
    ArtClip clip = art_clip(art, look, card->clip);
    if (!clip.clip)
        clip = art_clip(art, look, "attack");
    return art_cel(clip, clip.clip ? (int32_t)((int64_t)frame * clip_length(clip.clip) /
                                               SDL_max(card->frames, 1))
                                   : 0);
}

const Diagnostic *editor_problem_within(const Editor *editor, const char *path) {
    const Diagnostic *worst = NULL;
    for (int32_t i = 0; i < editor->problems.count; i++) {
        const Diagnostic *problem = &editor->problems.items[i];
        if ((!worst || problem->severity < worst->severity) &&
            json_path_within(problem->path, path))
            worst = problem;
    }
    return worst;
}
