#include <stdlib.h>
#include <string.h>

#include "engine/agents/performer.h"
#include "tests/engine/weapons.h"

static State touching(const Content *content, int player, const char *weapon, int side) {
    Setup setup = sim_default_setup(&content->tables);
    setup.fighters[player].weapon = (uint8_t)content_find_weapon(content, weapon);
    setup.fighters[player].x = -45 * side;
    setup.fighters[player].meter = 200;
    setup.fighters[!player].x = 45 * side;
    return sim_start(&content->tables, &setup);
}

// Performs `route` and writes down what came out.
static Route watch(const Route *route, int player, const Content *content, State state) {
    Performer performer = performer_start(route, player);
    RouteBuilder builder = {.player = player};
    while (!performer.finished) {
        Buttons held[PLAYERS] = {0};
        Events events;
        held[player] = performer_buttons(&performer, content, &state);
        sim_step(&content->tables, &state, held, &events);
        route_builder_add(&builder, &content->tables, &state, &events);
    }
    return builder.route;
}

static void assert_notation(Route route, const char *expected) {
    route_clear_delays(&route);
    char *text = route_format(&route);
    assert_string_equal(text, expected);
    free(text);
    route_free(&route);
}

static void every_kind_of_input_is_made_by_either_player_from_either_side(void **unused) {
    (void)unused;
    static const char *const cases[][3] = {
        {"quick", "low", "low"},           {"quick", "throw", "throw"},
        {"quick", "toss", "toss"},         {"quick", "burst", "burst"},
        {"quick", "two", "one > two"},     {"quick", "dive", "jump, dive"},
        {"slow", "crush", "wind > crush"}, {"slow", "drop", "swing ~> drop"},
    };
    Content *content = content_with_everything();
    for (size_t i = 0; i < sizeof cases / sizeof cases[0] * 4; i++) {
        const char *const *item = cases[i / 4];
        const int weapon = content_find_weapon(content, item[0]);
        Route route = route_to_state(content, weapon,
                                     weapon_find_state(content->tables.weapons[weapon], item[1]));
        const int player = (int)(i % 2);
        const State start = touching(content, player, item[0], i & 2 ? 1 : -1);
        assert_notation(watch(&route, player, content, start), item[2]);
        route_free(&route);
    }
    content_release(content);
}

static void a_route_written_from_play_is_played_again(void **unused) {
    (void)unused;
    Content *content = content_with_everything();
    Route route = {0};
    route_add(&route, ROUTE_ROOT, "slow", "wind");
    route_add(&route, ROUTE_CANCEL, "slow", "swing")->delay_ticks = 9;
    route_add(&route, ROUTE_SWITCH_ATTACK, "quick", "two");
    route_add(&route, ROUTE_CANCEL, "quick", "one")->after_hit = 2;
    route_add(&route, ROUTE_DODGE, "quick", NULL)->direction = -1;
    RouteStep *walk = route_add(&route, ROUTE_WALK, "quick", NULL);
    walk->direction = 1;
    walk->walk_ticks = 7;
    route_add(&route, ROUTE_SWITCH, "slow", NULL);
    const State start = touching(content, 0, "slow", 1);
    Route played = watch(&route, 0, content, start);

    Route again = watch(&played, 0, content, start);
    char *texts[] = {route_format(&played), route_format(&again)};
    assert_non_null(strstr(texts[0], "wind > [9] swing"));
    assert_string_equal(texts[1], texts[0]);
    free(texts[0]);
    free(texts[1]);
    assert_notation(
        again, "wind > swing > switch > two > one > dodge back, walk forward 7, switch to slow");
    route_free(&played);
    route_free(&route);
    content_release(content);
}

static void a_chord_is_one_step_and_a_quick_repeat_is_two(void **unused) {
    (void)unused;
    Content *content = CONTENT("w", "{'defaults': {'frames': 9, 'cancel': [2, 9]},"
                                    " 'roots': {'ground': {'light': 'one', 'light+heavy': 'both'}},"
                                    " 'states': {'one': {'next': {'light': 'one'}}, 'both': {}}}");
    static const Buttons light = BUTTON_BIT(BUTTON_LIGHT);
    const Buttons presses[2][7] = {{light, 0, BUTTON_BIT(BUTTON_HEAVY)},
                                   {light, 0, light, 0, light, 0, light}};
    for (int i = 0; i < 2; i++) {
        State state = touching(content, 0, "w", 1);
        RouteBuilder builder = {0};
        for (int tick = 0; tick < 7; tick++) {
            Events events;
            sim_step(&content->tables, &state, (const Buttons[]){presses[i][tick], 0}, &events);
            route_builder_add(&builder, &content->tables, &state, &events);
        }
        assert_notation(builder.route, i ? "one > one > one > one" : "both");
    }
    content_release(content);
}

#define TWO_CUTS(first, second)                                                                    \
    "{'actions': {'a': {'damage': 10, 'hitstun': 10, 'hitstop': 4, 'box': [0, 0, 100, 200]}},"     \
    " 'defaults': {'action': 'a', 'frames': 20, 'cancel': [8, 20]},"                               \
    " 'roots': {'ground': {'light': 'one'}},"                                                      \
    " 'states': {'one': {'hits': [5]" first "}" second "}}"
#define NEXT ", 'next': {'light': 'two'}"

static void a_dropped_route_says_why(void **unused) {
    (void)unused;
    static const char *const cases[][2] = {
        // Hit on 5, stunned through 15; cancelled on 8, so frame 8 of the second is tick 15.
        {TWO_CUTS(NEXT, ", 'two': {'hits': [8]}"), ""},
        {TWO_CUTS(NEXT, ", 'two': {'hits': [9]}"), "one → two has a 1-frame gap"},
        {TWO_CUTS(NEXT, ", 'two': {'hits': [12]}"), "one → two has a 4-frame gap"},
        {TWO_CUTS(NEXT, ", 'two': {'hits': [16]}"), "one → two has an 8-frame gap"},
        {TWO_CUTS(NEXT, ", 'two': {'hits': [{'at': 3, 'box': [0, 0, 9, 9]}]}"),
         "one → two is out of reach"},
        {TWO_CUTS(NEXT, ", 'two': {'hits': [3], 'cost': 201}"), "one → two lacks meter"},
        {TWO_CUTS("", ", 'two': {'hits': [3]}"), "one → two has no such branch"},
        {TWO_CUTS(", 'next': {'light': {'to': 'two', 'on': 'block'}}", ", 'two': {'hits': [3]}"),
         "one → two does not open"},
        {TWO_CUTS("", ""), "there is no two in w"},
    };
    Route route = {0};
    route_add(&route, ROUTE_ROOT, "w", "one")->lands = true;
    route_add(&route, ROUTE_CANCEL, "w", "two")->lands = true;
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        Content *content = CONTENT("w", cases[i][0]);
        const State start = touching(content, 0, "w", 1);
        char text[ROUTE_FAULT_TEXT_SIZE];
        route_fault_format(&route, route_try(&route, 0, content, &start, 0).fault, text);
        assert_string_equal(text, cases[i][1]);
        content_release(content);
    }
    route_free(&route);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_input_is_made_by_either_player_from_either_side),
        cmocka_unit_test(a_route_written_from_play_is_played_again),
        cmocka_unit_test(a_chord_is_one_step_and_a_quick_repeat_is_two),
        cmocka_unit_test(a_dropped_route_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
