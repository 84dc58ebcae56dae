#include "game/ui/field.h"
#include "game/ui/popup.h"
#include "tests/game/probe.h"

#define ROW(n) ((Rect){100, 100 + 40 * (n), 214, THEME_ROW_HEIGHT})
#define CLICK(n) driver_click(rect_center(ROW(n)), SDL_BUTTON_LEFT)

enum { NAME, NUMBER, CHOICE, BUTTON, SLIDER };

static struct Form {
    char name[12], saved_name[12];
    int32_t number, level;
    int choice, clicks, finishes, row_clicked;
    bool fields_hidden;
    Rect node;
    UiScroll scroll;
} form;

static void draw_list(Ui *ui) {
    Rect rest = ui_scroll_begin(ui, ui_id("list", 0), (Rect){400, 100, 200, 100}, &form.scroll);
    for (int i = 0; i < 30; i++) {
        char label[16];
        snprintf(label, sizeof label, "Row %d", i);
        if (ui_button(ui, rect_cut_top(&rest, 25), label, UI_QUIET)) {
            form.row_clicked = i;
        }
    }
    ui_scroll_end(ui, &form.scroll, rest);
}

static void draw_node(App *app) {
    canvas_push(app->canvas, (Rect){700, 100, 500, 500});
    canvas_transform(app->canvas, (Point){700, 100}, 2);
    const UiPointer pointer = ui_pointer(app->ui, ui_id("node", 0), form.node);
    form.node.x += pointer.step.x;
    form.node.y += pointer.step.y;
    canvas_pop(app->canvas);
}

// Like an inspector: the text comes from the model each frame, and goes back when finished.
static void draw_form(App *app) {
    static const char *const choices[] = {"mid", "low", "overhead"};
    Ui *ui = app->ui;
    if (ui_key(ui, SDLK_s, KMOD_CTRL)) {
        memcpy(form.saved_name, form.name, sizeof form.name);
    }
    form.fields_hidden |= ui_pointer(ui, ui_id("ground", 0), CANVAS_STAGE).pressed;
    if (!form.fields_hidden) {
        char name[sizeof form.name];
        memcpy(name, form.name, sizeof name);
        if (ui_text_field(ui, ui_id("name", 0), ROW(NAME), name, sizeof name, NULL).finished) {
            memcpy(form.name, name, sizeof name);
        }
        form.finishes +=
            ui_number_field(ui, ui_id("number", 0), ROW(NUMBER), &form.number, 1, 60).finished;
    }
    ui_dropdown(ui, ui_id("guard", 0), ROW(CHOICE), choices, 3, &form.choice);
    form.clicks += ui_button(ui, ROW(BUTTON), "Add", UI_PLAIN);
    ui_tooltip(ui, ROW(BUTTON), "Adds a hit");
    ui_slider(ui, ui_id("level", 0), ROW(SLIDER), &form.level, 0, 200);
    draw_list(ui);
    draw_node(app);
}

static Probe *open_form(void) {
    form = (struct Form){.name = "cut", .number = 20, .node = {10, 10, 50, 20}};
    Probe *probe = probe_open(NULL);
    probe->draw = draw_form;
    driver_frames(1);
    return probe;
}

static void typing_edits_by_character_and_never_reaches_the_fight(void **state) {
    (void)state;
    const Probe *probe = open_form();
    CLICK(NAME);
    driver_type("_éé");
    driver_tap(SDL_SCANCODE_J);
    driver_tap(SDL_SCANCODE_BACKSPACE);
    driver_tap(SDL_SCANCODE_HOME);
    driver_chord(SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RIGHT);
    driver_type("gx");
    driver_chord(SDL_SCANCODE_LCTRL, SDL_SCANCODE_Z);
    driver_tap(SDL_SCANCODE_RETURN);
    assert_string_equal(form.name, "gut_é");
    assert_int_equal(probe_presses(probe, 0, BUTTON_LIGHT), 0);
}

static void escape_gives_up_the_edit_and_opens_no_menu(void **state) {
    (void)state;
    open_form();
    CLICK(NAME);
    driver_type("xyz");
    driver_tap(SDL_SCANCODE_ESCAPE);
    assert_string_equal(form.name, "cut");
    assert_does_not_show("Resume");
}

static void a_shortcut_or_a_click_that_hides_the_field_finishes_it_first(void **state) {
    (void)state;
    open_form();
    CLICK(NAME);
    driver_type("_2");
    driver_chord(SDL_SCANCODE_LCTRL, SDL_SCANCODE_S);
    assert_string_equal(form.saved_name, "cut_2");
    CLICK(NAME);
    driver_type("b");
    driver_click((Point){20, 20}, SDL_BUTTON_LEFT);
    assert_true(form.fields_hidden);
    assert_string_equal(form.name, "cut_2b");
}

static void a_full_field_says_so_and_splits_no_character(void **state) {
    (void)state;
    open_form();
    CLICK(NAME);
    driver_type("_ééééé");
    driver_tap(SDL_SCANCODE_RETURN);
    assert_string_equal(form.name, "cut_ééé");
    assert_shows("does not fit");
}

static void tab_moves_between_fields_and_selects_their_text(void **state) {
    (void)state;
    open_form();
    CLICK(NAME);
    driver_tap(SDL_SCANCODE_TAB);
    driver_type(" 35.0 ");
    driver_chord(SDL_SCANCODE_LSHIFT, SDL_SCANCODE_TAB);
    driver_type("chop");
    driver_tap(SDL_SCANCODE_RETURN);
    assert_int_equal(form.number, 35);
    assert_string_equal(form.name, "chop");
}

static void a_wrong_number_is_refused_with_the_range(void **state) {
    (void)state;
    const char *const wrong[] = {"61", "0", "2.5", "ten", "3x", "nan", "1e99"};
    open_form();
    for (size_t i = 0; i < SDL_arraysize(wrong); i++) {
        char message[64];
        snprintf(message, sizeof message, "\"%s\" is not a whole number from 1 to 60", wrong[i]);
        CLICK(NUMBER);
        driver_type(wrong[i]);
        driver_tap(SDL_SCANCODE_RETURN);
        assert_int_equal(form.number, 20);
        assert_shows(message);
    }
}

static void drags_follow_the_mouse_and_finish_once(void **state) {
    (void)state;
    open_form();
    const Point number = rect_center(ROW(NUMBER));
    driver_drag(number, (Point){number.x + 50, 600}, SDL_BUTTON_LEFT);
    assert_int_equal(form.number, 30);
    assert_int_equal(form.finishes, 1);
    driver_drag(number, (Point){1200, 0}, SDL_BUTTON_LEFT);
    assert_int_equal(form.number, 60);
    driver_drag(rect_center(ROW(SLIDER)), (Point){157, 0}, SDL_BUTTON_LEFT);
    assert_int_equal(form.level, 50);
    driver_drag((Point){730, 130}, (Point){830, 190}, SDL_BUTTON_LEFT);
    assert_float_equal(form.node.x, 60, 0.01);
    assert_float_equal(form.node.y, 40, 0.01);
}

static void an_open_list_covers_what_is_under_it(void **state) {
    (void)state;
    open_form();
    CLICK(CHOICE);
    driver_click_text("overhead");
    assert_int_equal(form.choice, 2);
    assert_int_equal(form.level, 0);
    CLICK(CHOICE);
    driver_tap(SDL_SCANCODE_UP);
    driver_tap(SDL_SCANCODE_RETURN);
    assert_int_equal(form.choice, 1);
    CLICK(CHOICE);
    driver_click((Point){20, 20}, SDL_BUTTON_LEFT);
    assert_does_not_show("overhead");
    assert_false(form.fields_hidden);
}

static void a_button_needs_press_and_release_and_is_deaf_under_a_dialog(void **state) {
    (void)state;
    Probe *probe = open_form();
    driver_drag(rect_center(ROW(BUTTON)), (Point){20, 20}, SDL_BUTTON_LEFT);
    assert_int_equal(form.clicks, 0);
    CLICK(BUTTON);
    assert_int_equal(form.clicks, 1);
    assert_does_not_show("Adds a hit");
    driver_frames(40);
    assert_shows("Adds a hit");
    probe->asking = true;
    driver_frames(1);
    CLICK(BUTTON);
    driver_chord(SDL_SCANCODE_LCTRL, SDL_SCANCODE_S);
    assert_int_equal(form.clicks, 1);
    assert_string_equal(form.saved_name, "");
}

static void a_list_scrolls_to_its_ends_and_hidden_rows_take_no_clicks(void **state) {
    (void)state;
    open_form();
    driver_click((Point){450, 260}, SDL_BUTTON_LEFT);
    assert_int_equal(form.row_clicked, 0);
    driver_wheel((Point){450, 150}, -99);
    driver_click((Point){450, 190}, SDL_BUTTON_LEFT);
    assert_int_equal(form.row_clicked, 29);
    driver_drag((Point){595, 190}, (Point){595, 0}, SDL_BUTTON_LEFT);
    assert_shows("Row 0\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driver_test(typing_edits_by_character_and_never_reaches_the_fight),
        driver_test(escape_gives_up_the_edit_and_opens_no_menu),
        driver_test(a_shortcut_or_a_click_that_hides_the_field_finishes_it_first),
        driver_test(a_full_field_says_so_and_splits_no_character),
        driver_test(tab_moves_between_fields_and_selects_their_text),
        driver_test(a_wrong_number_is_refused_with_the_range),
        driver_test(drags_follow_the_mouse_and_finish_once),
        driver_test(an_open_list_covers_what_is_under_it),
        driver_test(a_button_needs_press_and_release_and_is_deaf_under_a_dialog),
        driver_test(a_list_scrolls_to_its_ends_and_hidden_rows_take_no_clicks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
