#include "tests/game/designer.h"

#include "game/screens/editor_screen.h"
#include "game/screens/library.h"
#include "game/screens/training.h"
#include "tests/engine/weapons.h"

const char designer_club[] =
    "{\n"
    "  \"note\": \"Kept.\",\n"
    "  \"actions\": {\n"
    "    \"tap\": {\"damage\": 40, \"hitstun\": 20, \"active\": 2, \"box\": [60, 60, 150, 90]}\n"
    "  },\n"
    "  \"defaults\": {\"action\": \"tap\", \"cancel\": [\"hit+2\", \"end\"], \"grace\": 4},\n"
    "  \"roots\": {\"ground\": {\"light\": \"one\"}, \"switch\": \"two\"},\n"
    "  \"states\": {\n"
    "    \"one\": {\"frames\": 20, \"hits\": [6], \"next\": {\"light\": \"two\", \"heavy\": "
    "\"slow\"}},\n"
    "    \"two\": {\"Frames\": 2.4e1, \"hits\": [8]},\n"
    "    \"slow\": {\"frames\": 40, \"hits\": [30]}\n"
    "  }\n"
    "}\n";

static App *app;

App *designer_open_in(const char *folder, const char *weapon, AppOptions options) {
    app = driver_open_following(
        &(DataFolders){scratch_path(folder), path_join(paths_shipped().text, "assets"), NULL},
        options);
    app_push(app, editor_screen_open(app, weapon));
    designer_settle();
    return app;
}

App *designer_open(const char *text) {
    if (text) {
        scratch_write_json("combos/club.json", text);
    }
    return designer_open_in("combos", "club", (AppOptions){0});
}

Editor *designer_editor(void) {
    assert_true(screen_is_editor(app_base(app)));
    return editor_screen_current(app_base(app));
}

const char *designer_text(void) {
    return document_text(designer_editor()->draft.document);
}

const Weapon *designer_in_play(void) {
    const Content *content = timeline_content(training_session(app->screens[0])->timeline);
    const int weapon = content_find_weapon(content, "club");
    assert_true(weapon >= 0);
    return content->tables.weapons[weapon];
}

void designer_settle(void) {
    driver_settle();
    art_wait(app->art);
    if (designer_editor())
        review_wait(designer_editor());
    driver_frames(2);
}

static int32_t find_card(const char *state) {
    const int32_t card = outline_find(&designer_editor()->outline, state);
    assert_int_not_equal(card, NO_CARD);
    return card;
}

static Point from_graph(Point point) {
    const Graph *graph = &designer_editor()->graph;
    return (Point){graph->area.x + graph->origin.x + point.x * graph->zoom,
                   graph->area.y + graph->origin.y + point.y * graph->zoom};
}

Point designer_card(const char *state) {
    const Rect rect = designer_editor()->graph.seats[find_card(state)].rect;
    return from_graph((Point){rect.x + rect.w / 2, rect.y + CARD_HEAD_HEIGHT / 2});
}

Point designer_port(const char *state) {
    return from_graph(graph_new_port(designer_editor(), find_card(state)));
}

Point designer_lane(const char *label, float frame) {
    const Track *track = &designer_editor()->track;
    // The inspector has a row called Hits too.
    const float y = strcmp(label, "Hits") == 0
                        ? (rect_center(driver_find_text("Length")).y +
                           rect_center(driver_find_text("Cancel window")).y) /
                              2
                        : rect_center(driver_find_text(label)).y;
    return (Point){track->left + (frame - 0.5F) * track->frame_width, y};
}

Point designer_value(const char *label) {
    return (Point){driver_find_text("Weapon").x, rect_center(driver_find_text(label)).y};
}

Point designer_row_button(const char *label) {
    return (Point){CANVAS_WIDTH - 18, rect_center(driver_find_text(label)).y};
}

void designer_select(const char *state) {
    driver_click(designer_card(state), SDL_BUTTON_LEFT);
}

void designer_enter(Point field, const char *text) {
    driver_click(field, SDL_BUTTON_LEFT);
    driver_chord(SDL_SCANCODE_LCTRL, SDL_SCANCODE_A);
    driver_type(text);
    driver_tap(SDL_SCANCODE_RETURN);
}
