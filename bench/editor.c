// The editor's frames in the software renderer, with the fight running beside the graph.
#include "bench/bench.h"
#include "game/editor/templates.h"
#include "tests/game/designer.h"

enum { FRAMES = 600, BIG_STATES = 256, STRING_LENGTH = 8, DRAG_FRAMES = 60 };
enum { LOOPED_CARD = 3 }; // in both weapons, the fourth attack of a string

#define FRAME_TARGET_MS 8

// Strings of eight, each with a side branch into the next string.
static void write_big_weapon(void) {
    static const char *const motions[] = {"2", "3", "6", "8", "4", "1"};
    Document *document = document_open(template_text(0), strlen(template_text(0)), "", NULL);
    Node *root = document_root(document);
    Node *states = node_clear(node_get(root, "states"), NODE_OBJECT);
    Node *roots = node_clear(node_get(node_get(root, "roots"), "ground"), NODE_OBJECT);
    for (int i = 0; i < BIG_STATES; i++) {
        const int step = i % STRING_LENGTH;
        const int string = i / STRING_LENGTH;
        char name[16];
        char json[256];
        snprintf(name, sizeof name, "move_%d", i);
        snprintf(json, sizeof json,
                 step == STRING_LENGTH - 1
                     ? "{\"clip\": \"attack_heavy\", \"frames\": %d, \"hits\": [%d], \"note\": "
                       "\"%d %d\"}"
                     : "{\"clip\": \"attack\", \"frames\": %d, \"hits\": [%d, 14], \"next\": "
                       "{\"light\": \"move_%d\", \"heavy\": \"move_%d\"}}",
                 22 + i % 13, 4 + i % 7, i + 1, (i + STRING_LENGTH + 1) % BIG_STATES);
        node_set_json(node_append(states, name), json, NULL);
        snprintf(json, sizeof json, "%s%s+light", motions[string % 6], motions[string / 6]);
        if (step == 0)
            node_set_text(node_append(roots, string ? json : "light"), name);
    }
    document_commit(document);
    scratch_write("combos/big.json", document_text(document));
    document_close(document);
}

// With `grip`, the mouse takes hold there and swings to and fro, letting go once a second.
static void measure(const char *weapon, const char *doing, const Point *grip) {
    static double samples[FRAMES];
    int edits = 0;
    designer_settle();
    for (int frame = 0; frame < FRAMES; frame++) {
        const int phase = frame % DRAG_FRAMES;
        const float swing =
            70 * sinf((float)SDL_max(phase - 2, 0) * 2 * (float)M_PI / (DRAG_FRAMES - 4));
        // Each release leaves a change, so that the fight reloads.
        const float rest = frame / DRAG_FRAMES % 2 ? -14 : 14;
        if (grip)
            driver_mouse_move((Point){grip->x + (phase < DRAG_FRAMES - 1 ? swing : rest), grip->y});
        if (grip && (phase == 1 || phase == DRAG_FRAMES - 1))
            driver_mouse_button(SDL_BUTTON_LEFT, phase == 1);
        if (!designer_editor()->preview.shown && frame % 4 == 0)
            driver_key(SDL_SCANCODE_J, frame % 8 == 0);
        const uint32_t before = name_hash(designer_text());
        const double start = bench_thread_ms();
        driver_frames(1);
        samples[frame] = bench_thread_ms() - start;
        edits += name_hash(designer_text()) != before;
    }
    char what[128];
    snprintf(what, sizeof what, "%s, %s: p99", weapon, doing);
    bench_target(what, bench_percentile(samples, FRAMES, 99), "ms", AT_MOST, FRAME_TARGET_MS);
    bench_figure("  the median", bench_percentile(samples, FRAMES, 50), "ms");
    if (grip)
        bench_figure("  frames that changed the weapon", 100.0 * edits / FRAMES, "%");
    driver_shot(what);
    driver_settle();
}

static void measure_weapon(const char *name, const char *label) {
    const double start = bench_seconds();
    designer_open_in("combos", name, (AppOptions){.default_settings = true});
    char what[128];
    snprintf(what, sizeof what, "%s: open, with the art read and every branch labelled", label);
    bench_figure(what, (bench_seconds() - start) * 1e3, "ms");
    Editor *editor = designer_editor();
    const Name first = name_from(editor_card(editor)->name);
    const Point length = designer_lane("Length", (float)editor_card(editor)->frames);
    measure(label, "playing, the whole graph in view", NULL);
    measure(label, "dragging a state's length", &length);
    graph_show_card(editor, editor->selection.card);
    driver_settle();
    const Point card = designer_card(first.text);
    measure(label, "close up, dragging a card", &card);
    preview_add(editor, LOOPED_CARD);
    measure(label, "close up, looping, dragging a length", &length);
}

void bench_editor(void) {
    FileData sword;
    scratch_reset(NULL);
    if (files_read(path_join(bench_folders().combos.text, "sword.json").text, MAX_DATA_FILE_BYTES,
                   &sword, NULL)) {
        scratch_write("combos/sword.json", sword.bytes);
        free(sword.bytes);
        measure_weapon("sword", "sword");
    }
    driver_close(NULL);
    scratch_reset(NULL);
    write_big_weapon();
    measure_weapon("big", "256 states");
    driver_close(NULL);
}
