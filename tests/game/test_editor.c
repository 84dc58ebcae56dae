// The editor's panels, by mouse and keys.
#include "game/screens/editor_screen.h"
#include "game/screens/training.h"
#include "tests/game/designer.h"
#include "tests/game/process.h"

#define LEFT SDL_BUTTON_LEFT
#define assert_file_has(part) assert_contains(designer_text(), part)

static const Point empty_place = {700, 470};

static void undo(void) {
    driver_chord(SDL_SCANCODE_LCTRL, SDL_SCANCODE_Z);
}

static int count_reloads(const App *app) {
    int32_t count = 0;
    const Command *commands =
        timeline_commands(training_session(app->screens[0])->timeline, &count);
    int reloads = 0;
    for (int32_t i = 0; i < count; i++)
        reloads += commands[i].kind == COMMAND_RELOAD;
    return reloads;
}

static void branches_are_labelled_by_what_the_simulation_finds(void **state) {
    (void)state;
    designer_open(designer_club);
    assert_shows("light\ntrue combo\nheavy\ngap of ");
    assert_shows("6/20 f · 40 dmg");
    assert_shows("switch\n");
    driver_click_text("Actions");
    driver_click_text("tap");
    designer_enter(designer_value("Push"), "900");
    designer_settle();
    assert_shows("heavy\nout of reach");
}

static void a_drag_is_one_undo_step_and_one_reload(void **state) {
    (void)state;
    App *app = designer_open(designer_club);
    driver_mouse_move(designer_lane("Length", 20));
    driver_mouse_button(LEFT, true);
    for (int frames = 21; frames <= 25; frames++) {
        driver_mouse_move(designer_lane("Length", (float)frames));
        driver_settle();
        assert_int_equal(designer_editor()->outline.cards[0].frames, frames);
    }
    driver_mouse_button(LEFT, false);
    driver_settle();
    assert_int_equal(designer_in_play()->combo.states[0].frames, 25);
    assert_int_equal(count_reloads(app), 1);
    assert_string_equal(scratch_read("combos/club.json"), designer_club);
    undo();
    assert_string_equal(designer_text(), designer_club);
    assert_int_equal(designer_in_play()->combo.states[0].frames, 20);
    driver_chord(SDL_SCANCODE_LCTRL, SDL_SCANCODE_Y);
    assert_file_has("\"frames\": 25");
}

static void hits_are_dragged_added_and_removed_on_the_timeline(void **state) {
    (void)state;
    designer_open(designer_club);
    driver_drag(designer_lane("Hits", 6), designer_lane("Hits", 4), LEFT);
    driver_double_click(designer_lane("Hits", 12));
    assert_file_has("\"hits\": [4, 12]");
    driver_drag(designer_lane("Hits", 13.5F), designer_lane("Hits", 15.5F), LEFT);
    assert_file_has("\"hits\": [4, {\"at\": 12, \"active\": 4}]");
    driver_drag(designer_lane("Hits", 4), designer_lane("Hits", 18), LEFT);
    assert_file_has("\"hits\": [11, {");
    driver_click_text("− Hit");
    assert_file_has("\"hits\": [{\"at\": 12, \"active\": 4}]");
}

static void delete_takes_the_hit_that_was_clicked_and_not_its_state(void **state) {
    (void)state;
    designer_open(designer_club);
    driver_click(designer_lane("Hits", 6), LEFT);
    driver_tap(SDL_SCANCODE_DELETE);
    driver_tap(SDL_SCANCODE_DELETE);
    assert_file_has("\"one\": {\"frames\": 20, \"hits\": []");
    designer_select("one");
    driver_tap(SDL_SCANCODE_DELETE);
    assert_null(strstr(designer_text(), "\"one\""));
}

static void a_first_hit_does_the_first_action_even_after_a_note(void **state) {
    (void)state;
    designer_open("{'actions': {'note': 'Mine.', 'tap': {'damage': 1, 'hitstun': 9, 'box': [0, 0, "
                  "9, 9]}}, 'states': {'a': {'frames': 20}}}");
    designer_select("a");
    driver_click_text("+ Hit");
    assert_file_has("\"action\": \"tap\"");
}

static void a_branch_that_is_off_says_so_on_the_timeline(void **state) {
    (void)state;
    designer_open("{'states': {'a': {'frames': 20, 'cancel': [2, 20], 'next': {'light': {'to': "
                  "'a', 'off': true}}}}}");
    designer_select("a");
    assert_shows("2–20 · off");
}

static void a_dragged_window_overrides_the_inherited_one_and_stays_relative(void **state) {
    (void)state;
    designer_open(designer_club);
    driver_drag(designer_lane("Cancel window", 7.6F), designer_lane("Cancel window", 9.6F), LEFT);
    assert_file_has("\"cancel\": [\"hit+4\", \"end\"]}");
    driver_drag(designer_lane("heavy › slow", 24.4F), designer_lane("heavy › slow", 27.4F), LEFT);
    assert_file_has("\"heavy\": {\"to\": \"slow\", \"window\": [\"hit+4\", \"end+7\"]}");
    assert_file_has("\"defaults\": {\"action\": \"tap\", \"cancel\": [\"hit+2\", \"end\"]");
}

static Point in_picture(float x, float y) {
    const Track *track = &designer_editor()->track;
    return (Point){track->feet.x + x * track->scale, track->feet.y - y * track->scale};
}

static void boxes_are_moved_and_resized_on_the_picture(void **state) {
    (void)state;
    designer_open(designer_club);
    driver_drag(in_picture(210, 150), in_picture(250, 190), LEFT);
    const Box box = designer_in_play()->moves[0].hits[0].action.box;
    assert_true(box.x == 60 && box.y == 60 && abs(box.width - 190) <= 3 &&
                abs(box.height - 130) <= 3);
    assert_int_equal(designer_in_play()->moves[1].hits[0].action.box.width, 150);
    undo();
    driver_click_text("Its action");
    driver_drag(in_picture(130, 100), in_picture(130, 160), LEFT);
    assert_in_range(designer_in_play()->moves[1].hits[0].action.box.y, 117, 123);
    assert_file_has("\"hits\": [6]");
}

static void an_inherited_value_is_overridden_and_reset(void **state) {
    (void)state;
    designer_open(designer_club);
    driver_mouse_move(designer_value("Grace"));
    driver_settle();
    assert_shows("Inherited: change it to override it here.  How long after its end");
    designer_enter(designer_value("Grace"), "9");
    assert_int_equal(designer_in_play()->combo.states[0].grace, 9);
    assert_int_equal(designer_in_play()->combo.states[1].grace, 4);
    driver_click(designer_row_button("Grace"), LEFT);
    assert_string_equal(designer_text(), designer_club);
}

static void a_clip_is_picked_from_its_picture(void **state) {
    (void)state;
    designer_open(designer_club);
    driver_click(designer_value("Clip"), LEFT);
    driver_click_text("attack_low");
    assert_string_equal(designer_in_play()->moves[0].clip, "attack_low");
}

static void ports_make_branches_and_states_and_rows_rewire(void **state) {
    (void)state;
    designer_open(designer_club);
    driver_drag(designer_port("two"), designer_card("slow"), LEFT);
    driver_click_text("↓ heavy");
    assert_file_has("\"hits\": [8], \"next\": {\"down+heavy\": \"slow\"}");
    driver_drag(designer_port("slow"), empty_place, LEFT);
    driver_click_text("236 soul");
    assert_file_has("\"next\": {\"236+soul\": \"attack\"}");
    assert_file_has("\"attack\": {\"frames\": 24");
    undo();
    undo();
    assert_string_equal(designer_text(), designer_club);
    designer_select("slow");
    driver_drag(rect_center(driver_find_text("true combo")), designer_card("slow"), LEFT);
    assert_file_has("{\"light\": \"slow\", \"heavy\": \"slow\"}");
    driver_tap(SDL_SCANCODE_DELETE);
    assert_file_has("\"next\": {\"heavy\": \"slow\"}");
}

static void a_click_that_comes_in_one_frame_with_an_answer_is_not_lost(void **state) {
    (void)state;
    designer_open(designer_club);
    const Point add_hit = rect_center(driver_find_text("+ Hit"));
    driver_drag(designer_port("slow"), empty_place, LEFT);
    driver_mouse_move(rect_center(driver_find_text("236 soul")));
    driver_mouse_button(LEFT, true);
    driver_mouse_button(LEFT, false);
    driver_click(add_hit, LEFT);
    assert_file_has("\"attack\": {\"frames\": 24, \"hits\": [7, ");
}

static void a_root_takes_an_input_that_is_typed(void **state) {
    (void)state;
    designer_open(designer_club);
    designer_select("slow");
    driver_click_text("+ Add a way to start it");
    driver_click_text("An input in the air…");
    designer_enter(rect_center(driver_find_text("such as 41236+heavy, then Enter")), "auto");
    assert_shows("a root needs a press");
    designer_enter(rect_center(driver_find_text("auto")), "63214 + Heavy");
    assert_file_has("\"air\": {\"63214+heavy\": \"slow\"}");
    assert_shows("air 63214 heavy");
}

static void a_state_is_renamed_duplicated_and_deleted(void **state) {
    (void)state;
    designer_open(designer_club);
    const Point before = designer_card("two");
    driver_double_click(before);
    driver_type(" deux ");
    driver_tap(SDL_SCANCODE_RETURN);
    assert_null(strstr(designer_text(), "two"));
    assert_true(designer_card("deux").y == before.y);
    driver_chord(SDL_SCANCODE_LCTRL, SDL_SCANCODE_D);
    assert_file_has("\"deux_2\": {\"Frames\": 2.4e1");
    driver_click(designer_card("deux"), SDL_BUTTON_RIGHT);
    driver_click_text("Delete");
    assert_null(strstr(designer_text(), "\"deux\""));
    assert_int_equal(designer_in_play()->combo.state_count, 3);
}

static void a_dragged_card_lies_there_when_the_file_is_opened_again(void **state) {
    (void)state;
    designer_open(designer_club);
    driver_drag(designer_card("slow"), empty_place, LEFT);
    const Rect dropped = designer_editor()->graph.seats[2].rect;
    driver_chord(SDL_SCANCODE_LCTRL, SDL_SCANCODE_S);
    designer_open(NULL);
    assert_memory_equal(&designer_editor()->graph.seats[2].rect, &dropped, sizeof dropped);
    driver_click_text("Tidy");
    assert_string_equal(designer_text(), designer_club);
}

static void search_goes_to_a_state(void **state) {
    (void)state;
    designer_open(designer_club);
    driver_chord(SDL_SCANCODE_LCTRL, SDL_SCANCODE_F);
    driver_type("LO");
    assert_string_equal(editor_card(designer_editor())->name, "slow");
}

static void keys_play_the_fight_and_the_playing_state_lights_up(void **state) {
    (void)state;
    designer_open(designer_club);
    driver_click_text("Loop");
    driver_tap(SDL_SCANCODE_J);
    assert_false(designer_editor()->preview.shown);
    assert_int_equal(designer_editor()->playing_card, 0);
    driver_frames(4);
    SDL_Joystick *pad = driver_plug_pad();
    driver_pad_tap(pad, SDL_CONTROLLER_BUTTON_X);
    driver_frames(3);
    assert_int_equal(designer_editor()->playing_card, 1);
    driver_unplug_pad(pad);
}

static void a_picked_path_loops_and_says_why_it_drops(void **state) {
    (void)state;
    designer_open(designer_club);
    driver_click_text("Pick a path");
    designer_select("one");
    designer_select("slow");
    driver_click_text("Done");
    assert_shows("one > slow\nDrops: ");
    assert_shows("-frame gap");
    driver_drag(designer_lane("Hits", 30), designer_lane("Hits", 10), LEFT);
    assert_shows("True combo: 2 hits, 80 damage");
    int performances = 0;
    for (int32_t frame = 0, before = NO_CARD; frame < 300; frame++) {
        driver_frames(1);
        performances += designer_editor()->playing_card == 2 && before != 2;
        before = designer_editor()->playing_card;
    }
    assert_true(performances >= 2);
}

static void the_problem_list_is_that_of_check_and_jumps_to_the_state(void **state) {
    (void)state;
    designer_open("{'actions': {'a': {'damage': 1, 'hitstun': 1, 'box': [0, 0, 9, 9]}}, 'roots': "
                  "{'ground': {'light': 'one'}},"
                  "'states': {'one': {'frames': 9, 'sound': 'hush'}, 'lost': {'frames': 9, 'clip': "
                  "'nope'}}}");
    const Diagnostics *problems = &designer_editor()->problems;
    const char *checked = RUN_REKKA("check", scratch_path("combos/club.json").text).err;
    assert_int_equal(problems->warnings, 4);
    for (int32_t i = 0; i < problems->count; i++) {
        assert_contains(checked, problems->items[i].path);
        assert_shows(problems->items[i].message);
    }
    driver_click_text("states.lost.clip");
    assert_string_equal(editor_card(designer_editor())->name, "lost");
}

static void a_file_with_errors_is_mended_with_the_mouse(void **state) {
    (void)state;
    designer_open(
        "{'roots': {'ground': {'light': 'one'}}, 'states': {'one': {'frams': 9, 'frames': '9'}}}");
    assert_shows("2 errors");
    driver_click(designer_row_button("frams"), LEFT);
    designer_enter(designer_value("Frames"), "12");
    assert_shows("No problems");
    assert_int_equal(designer_in_play()->combo.states[0].frames, 12);
}

static void the_fight_keeps_the_last_good_version(void **state) {
    (void)state;
    designer_open(designer_club);
    designer_enter(designer_value("Frames"), "18");
    designer_enter(designer_value("Frames"), "3");
    assert_shows("past the state's end");
    assert_int_equal(designer_in_play()->combo.states[0].frames, 18);
}

static void tab_goes_to_training_and_back_with_the_edits_in_play(void **state) {
    (void)state;
    App *app = designer_open(designer_club);
    designer_enter(designer_value("Frames"), "18");
    driver_tap(SDL_SCANCODE_TAB);
    assert_true(screen_is_training(app_top(app)));
    assert_int_equal(designer_in_play()->combo.states[0].frames, 18);
    driver_tap(SDL_SCANCODE_TAB);
    undo();
    assert_string_equal(designer_text(), designer_club);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driver_test(branches_are_labelled_by_what_the_simulation_finds),
        driver_test(a_drag_is_one_undo_step_and_one_reload),
        driver_test(hits_are_dragged_added_and_removed_on_the_timeline),
        driver_test(delete_takes_the_hit_that_was_clicked_and_not_its_state),
        driver_test(a_first_hit_does_the_first_action_even_after_a_note),
        driver_test(a_branch_that_is_off_says_so_on_the_timeline),
        driver_test(a_dragged_window_overrides_the_inherited_one_and_stays_relative),
        driver_test(boxes_are_moved_and_resized_on_the_picture),
        driver_test(an_inherited_value_is_overridden_and_reset),
        driver_test(a_clip_is_picked_from_its_picture),
        driver_test(ports_make_branches_and_states_and_rows_rewire),
        driver_test(a_click_that_comes_in_one_frame_with_an_answer_is_not_lost),
        driver_test(a_root_takes_an_input_that_is_typed),
        driver_test(a_state_is_renamed_duplicated_and_deleted),
        driver_test(a_dragged_card_lies_there_when_the_file_is_opened_again),
        driver_test(search_goes_to_a_state),
        driver_test(keys_play_the_fight_and_the_playing_state_lights_up),
        driver_test(a_picked_path_loops_and_says_why_it_drops),
        driver_test(the_problem_list_is_that_of_check_and_jumps_to_the_state),
        driver_test(a_file_with_errors_is_mended_with_the_mouse),
        driver_test(the_fight_keeps_the_last_good_version),
        driver_test(tab_goes_to_training_and_back_with_the_edits_in_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
