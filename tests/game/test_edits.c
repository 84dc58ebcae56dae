// Edits to a document, and the layout of its graph.
#include "engine/content/ds.h"
#include "game/editor/layout.h"
#include "game/editor/timing.h"
#include "tests/engine/weapons.h"
#include "tests/game/designer.h"

enum { SEEDS = 40, EDITS = 60, GESTURES = 300 };

static uint32_t seed;

static int32_t roll(int32_t count) {
    seed = seed * 1664525U + 1013904223U;
    return count > 0 ? (int32_t)((seed >> 8) % (uint32_t)count) : 0;
}

static Document *open_text(const char *quoted) {
    char *text = json_from_quotes(quoted);
    Document *document = document_open(text, strlen(text), "", NULL);
    free(text);
    assert_non_null(document);
    return document;
}

static Document *open_file(const char *path) {
    char *text = project_file_read(path);
    Document *document = document_open(text, strlen(text), path, NULL);
    free(text);
    return document;
}

static Node *entry(Document *document, const char *map, const char *name) {
    return node_get(node_get(document_root(document), map), name);
}

static void assert_becomes(Document *document, const char *quoted) {
    Document *expected = open_text(quoted);
    document_commit(document);
    assert_string_equal(document_text(document), document_text(expected));
    document_close(expected);
    document_close(document);
}

static void edit_timing(const Slot *state) {
    const Timing timing = timing_of(state);
    const Slot cancel = slot_key(state, "cancel");
    const int32_t from = 1 + roll(timing.scale.frames);
    const int32_t kind = roll(timing.hit_count ? 5 : 3);
    if (kind == 0)
        timing_set_length(state, &timing, 1 + roll(60));
    else if (kind == 1)
        timing_add_hit(state, &timing, roll(60));
    else if (kind == 2)
        timing_set_window(&cancel, &timing, (ComboWindow){from, from + roll(9)});
    else if (kind == 3)
        timing_move_hit(state, &timing, roll(timing.hit_count), roll(60));
    else
        timing_remove_hit(state, roll(timing.hit_count));
}

static void edit_branches(const Outline *outline, const Card *card, const Slot *state) {
    static const char *const inputs[] = {"light", "HEAVY", "heavy+light", "light+heavy", "auto"};
    const char *input = inputs[roll(SDL_arraysize(inputs))];
    const Slot next = slot_next(state);
    const Link *link =
        card->link_count ? &outline->links[card->first_link + roll(card->link_count)] : NULL;
    const int32_t kind = link ? roll(4) : 0;
    if (kind == 0)
        edit_add_branch(&next, input, card->name);
    else if (kind == 1)
        edit_remove_branch(&next, link->input, link->place);
    else if (kind == 2)
        edit_change_input(&next, link->input, link->place, input);
    else
        edit_raise_branch(&next, link->input, link->place);
}

static void edit_at_random(Node *root) {
    Outline outline = {0};
    outline_read(&outline, root);
    const Card *card = &outline.cards[roll(outline_card_count(&outline))];
    const Slot state = slot_of_entry(card->node);
    char name[32];
    snprintf(name, sizeof name, "é \"%d\".\\", roll(20));
    const int32_t kind = card->is_defaults ? 0 : roll(12);
    if (kind == 0)
        edit_place(edit_add_state(root), (IntPoint){roll(900), -roll(900)});
    else if (kind == 1)
        edit_duplicate(card->node);
    else if (kind == 2)
        edit_rename(roll(2) ? card->node : node_get(root, "actions")->first, name);
    else if (kind == 3 && outline_card_count(&outline) > 2)
        edit_delete(card->node);
    else if (kind < 8)
        edit_timing(&state);
    else
        edit_branches(&outline, card, &state);
    outline_free(&outline);
}

static void assert_loads(const char *text) {
    Diagnostics problems = {0};
    DataFile *file =
        data_file_load_weapon(&(Source){"w", "w", text, strlen(text), false}, &problems);
    if (!file)
        fail_msg("%s\n%s", problems_text(&problems), text);
    data_file_release(file);
    diagnostics_clear(&problems);
}

static void any_edits_keep_a_weapon_valid_and_undo_and_redo_retrace_them(void **state) {
    (void)state;
    for (uint32_t run = 0; run < SEEDS; run++) {
        Document *document =
            open_file(run % 2 ? "tests/weapons/quick.json" : "tests/weapons/slow.json");
        char **texts = NULL;
        seed = run;
        arrput(texts, memory_text(document_text(document)));
        for (int i = 0; i < EDITS; i++) {
            edit_at_random(document_root(document));
            document_commit(document);
            assert_loads(document_text(document));
            if ((roll(3) || i == EDITS - 1) && document_close_step(document))
                arrput(texts, memory_text(document_text(document)));
        }
        assert_true(arrlen(texts) > EDITS / 4);
        for (ptrdiff_t i = arrlen(texts) - 1; i > 0; i--) {
            assert_true(document_undo(document));
            assert_string_equal(document_text(document), texts[i - 1]);
        }
        assert_false(document_undo(document));
        for (ptrdiff_t i = 0; i < arrlen(texts); i++) {
            assert_string_equal(document_text(document), texts[i]);
            assert_int_equal(document_redo(document), i + 1 < arrlen(texts));
            free(texts[i]);
        }
        arrfree(texts);
        document_close(document);
    }
}

static void gesture_at_random(void) {
    static const SDL_Scancode keys[] = {SDL_SCANCODE_DELETE, SDL_SCANCODE_RETURN, SDL_SCANCODE_F,
                                        SDL_SCANCODE_F2, SDL_SCANCODE_J};
    const Editor *editor = designer_editor();
    const int32_t count = outline_card_count(&editor->outline);
    const Card *card = count ? &editor->outline.cards[roll(count)] : NULL;
    // Below the toolbar, which has Save and the way out.
    Point place = {(float)(roll(2) ? 930 + roll(350) : roll(930)), (float)(44 + roll(650))};
    if (card && !card->is_defaults && roll(6) == 0)
        place = roll(2) ? designer_port(card->name) : designer_card(card->name);
    place.y = fmaxf(place.y, 44);
    const int32_t kind = roll(12);
    if (kind < 6)
        driver_click(place, kind ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT);
    else if (kind < 9)
        driver_drag(place, (Point){place.x + (float)(roll(240) - 120), place.y + (float)roll(60)},
                    SDL_BUTTON_LEFT);
    else if (kind == 9)
        driver_wheel(place, roll(9) - 4);
    else if (kind == 10)
        driver_tap(keys[roll(SDL_arraysize(keys))]);
    else
        driver_type(roll(2) ? "7" : "hit+1");
}

static void undo_whatever_the_mouse_does(const char *text) {
    App *app = designer_open(text);
    char *original = memory_text(designer_text());
    int steps = 0;
    for (int i = 0; i < GESTURES; i++) {
        if (designer_editor()->picker.kind != PICKER_CLOSED)
            driver_click((Point){(float)(530 + roll(340)), (float)(200 + roll(200))},
                         SDL_BUTTON_LEFT);
        else if (!editor_card(designer_editor()))
            driver_click_text("+ State");
        gesture_at_random();
    }
    while (ui_has_keyboard(app->ui))
        driver_tap(SDL_SCANCODE_ESCAPE);
    for (; document_can_undo(designer_editor()->draft.document); steps++)
        driver_chord(SDL_SCANCODE_LCTRL, SDL_SCANCODE_Z);
    assert_true(steps >= 10);
    assert_string_equal(designer_text(), original);
    free(original);
}

static void any_gestures_undone_give_back_the_same_document(void **state) {
    (void)state;
    char *text = project_file_read("tests/weapons/quick.json");
    seed = 1;
    undo_whatever_the_mouse_does(text);
    free(text);
}

static void so_do_gestures_on_a_file_in_which_everything_is_wrong(void **state) {
    (void)state;
    seed = 2;
    undo_whatever_the_mouse_does(
        "{'actions': [1, {'damage': 2}], 'damage': {'scaling': ['a', [], 1e99]}, 'sheet': 4, "
        "'soul': [],"
        "'defaults': {'hits': [[], 'x', {'at': null}], 'move': [3, []], 'armor': 1, 'next': "
        "{'light': [[], 4, 'a'], 'x': {}}},"
        "'roots': {'ground': ['a'], 'air': {'light': [], 'auto': 'a'}, 'switch': {}},"
        "'states': {'a': {'frames': -4, 'rate': 0, 'cancel': [9, 2], 'next': ['b'], 'position': "
        "['x', 1e30]},"
        "'A': 5, '': [], 'note': 'n', 'b': {'frames': 1e9, 'rate': 1, 'hits': [9, 3, 3], 'cancel': "
        "[{}, []],"
        "'next': {'heavy': 'gone', 'Heavy': {'to': 'b', 'window': 1}, 'light': null}}}}");
}

static void a_rename_reaches_every_reference_and_nothing_else(void **state) {
    (void)state;
    Document *document = open_text(
        "{'actions': {'a': {}}, 'defaults': {'action': 'a', 'next': {'auto': 'A', 'note': 'a'}},"
        "'roots': {'air': {'light': ['a', {'to': 'a'}]}, 'air_switch': 'a'},"
        "'states': {'a': {'clip': 'a', 'hits': [{'action': 'a'}]}, 'b': {}}}");
    assert_string_equal(edit_rename(entry(document, "states", "a"), "B"), "that name is taken");
    assert_null(edit_rename(entry(document, "states", "a"), "s"));
    assert_null(edit_rename(entry(document, "actions", "a"), "x"));
    assert_becomes(
        document,
        "{'actions': {'x': {}}, 'defaults': {'action': 'x', 'next': {'auto': 's', 'note': 'a'}},"
        "'roots': {'air': {'light': ['s', {'to': 's'}]}, 'air_switch': 's'},"
        "'states': {'s': {'clip': 'a', 'hits': [{'action': 'x'}]}, 'b': {}}}");
}

static void inherited_branches_are_overridden_and_removed_key_by_key(void **state) {
    (void)state;
    Document *document = open_text(
        "{'defaults': {'next': {'light': 'a', 'heavy': 'a', 'soul': 'a'}}, 'states': {'a': {}}}");
    const Slot a = slot_of_entry(entry(document, "states", "a"));
    const Slot next = slot_next(&a);
    const Slot light = slot_branch(&next, "light", NOT_LISTED);
    const Slot on = slot_key(&light, "on");
    node_set_text(slot_open(&on), "hit");
    edit_remove_branch(&next, "heavy", NOT_LISTED);
    assert_becomes(
        document, "{'defaults': {'next': {'light': 'a', 'heavy': 'a', 'soul': 'a'}},"
                  "'states': {'a': {'next': {'light': {'to': 'a', 'on': 'hit'}, 'heavy': null}}}}");
}

static void frames_are_written_so_that_they_play_where_they_were_dragged(void **state) {
    (void)state;
    Document *document = open_text(
        "{'states': {'a': {'rate': 200, 'frames': 40, 'hits': [8], 'cancel': ['50%', 30]}}}");
    const Slot a = slot_of_entry(entry(document, "states", "a"));
    const Slot cancel = slot_key(&a, "cancel");
    const Timing timing = timing_of(&a);
    timing_move_hit(&a, &timing, 0, 6);
    timing_set_window(&cancel, &timing, (ComboWindow){12, 18});
    assert_becomes(
        document,
        "{'states': {'a': {'rate': 200, 'frames': 40, 'hits': [12], 'cancel': ['60%', 36]}}}");
}

static void assert_readable(const Outline *outline, const Layout *layout) {
    for (int32_t i = 0; i < outline_card_count(outline); i++) {
        const float tag = outline->cards[i].entry_count ? CARD_TAG_HEIGHT : 0;
        const Rect card = {layout->places[i].x, layout->places[i].y - tag, CARD_WIDTH,
                           card_height(&outline->cards[i]) + tag};
        for (int32_t other = 0; other < outline_card_count(outline); other++)
            assert_true(
                other == i ||
                !rect_overlaps(card, (Rect){layout->places[other].x, layout->places[other].y,
                                            CARD_WIDTH, card_height(&outline->cards[other])}));
        for (ptrdiff_t link = 0; link < arrlen(outline->links); link++)
            for (ptrdiff_t lane = 0; lane < arrlen(layout->lanes[link]); lane++)
                assert_false(rect_contains(card, layout->lanes[link][lane]));
    }
    for (ptrdiff_t i = 0; i < arrlen(outline->links); i++) {
        const float span =
            layout->places[outline->links[i].to].x - layout->places[outline->links[i].from].x;
        const long columns = lroundf(span / (CARD_WIDTH + COLUMN_GAP));
        assert_int_equal(arrlen(layout->lanes[i]), columns > 0 ? columns - 1 : 1 - columns);
    }
}

static void in_any_layout_no_card_covers_another_or_a_wire(void **state) {
    (void)state;
    for (uint32_t run = 0; run < SEEDS; run++) {
        Document *document = open_file("tests/weapons/quick.json");
        Outline outline = {0};
        Layout layout = {0};
        seed = run;
        for (uint32_t i = 0; i < 2 * run; i++)
            edit_at_random(document_root(document));
        outline_read(&outline, document_root(document));
        layout_make(&layout, &outline);
        assert_readable(&outline, &layout);
        layout_free(&layout);
        outline_free(&outline);
        document_close(document);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driver_test(any_edits_keep_a_weapon_valid_and_undo_and_redo_retrace_them),
        driver_test(any_gestures_undone_give_back_the_same_document),
        driver_test(so_do_gestures_on_a_file_in_which_everything_is_wrong),
        driver_test(a_rename_reaches_every_reference_and_nothing_else),
        driver_test(inherited_branches_are_overridden_and_removed_key_by_key),
        driver_test(frames_are_written_so_that_they_play_where_they_were_dragged),
        driver_test(in_any_layout_no_card_covers_another_or_a_wire),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
