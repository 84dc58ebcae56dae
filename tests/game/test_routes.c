// rekka frames and rekka routes, as they are typed.
#include <cJSON.h>
#include <stdlib.h>

#include "game/platform/files.h"
#include "tests/engine/testing.h"
#include "tests/engine/weapons.h"
#include "tests/game/process.h"

static const char examples[] = REKKA_SOURCE_DIR "/tests/examples/combos";
static const char everything[] = REKKA_SOURCE_DIR "/tests/weapons";

static void write_weapon(const char *path, int damage, const char *after_cross) {
    char text[1024];
    snprintf(
        text, sizeof text,
        "{'actions': {'cut': {'damage': %d, 'hitstun': 20, 'blockstun': 2, 'box': [0, 0, 300, "
        "200]}},"
        " 'defaults': {'action': 'cut', 'cancel': [9, 12]}, 'roots': {'ground': {'light': 'jab'}},"
        " 'states': {'jab': {'frames': 30, 'hits': [5], 'next': {'light': 'cross'}},"
        "  'cross': {'frames': 30, 'hits': [6], 'next': {%s}}, 'pose': {'frames': 9}}}",
        damage, after_cross);
    scratch_write_json(path, text);
}

static const char *text_of(const cJSON *object, const char *name) {
    return cJSON_GetStringValue(cJSON_GetObjectItem(object, name));
}

static int number_of(const cJSON *object, const char *name) {
    return (int)cJSON_GetNumberValue(cJSON_GetObjectItem(object, name));
}

// Replays the file from anywhere, and returns the damage of what must be one combo.
static int replayed_damage(const char *path, int *hits) {
    const Outcome outcome = RUN_REKKA("replay", path, "--headless", "--events");
    assert_int_equal(outcome.exit_code, 0);
    int damage = 0;
    *hits = 0;
    const char *at = outcome.out;
    for (cJSON *event; (event = cJSON_ParseWithOpts(at, &at, false)); cJSON_Delete(event)) {
        assert_string_not_equal(text_of(event, "event"), "ko");
        if (strcmp(text_of(event, "event"), "hit") == 0) {
            assert_int_equal(number_of(event, "combo"), ++*hits);
            damage += number_of(event, "damage");
        }
    }
    return damage;
}

static void frames_prints_a_table_or_json(void **unused) {
    (void)unused;
    write_weapon("combos/w.json", 40, "");
    const char *json = RUN_REKKA("frames", "--json", "--combos", "combos").out;
    assert_contains(
        json, "{\"weapon\":\"w\",\"state\":\"jab\",\"startup\":5,\"active\":1,\"recovery\":25,"
              "\"frames\":30,\"hits\":1,\"damage\":40,\"on_hit\":-5,\"on_block\":-23,");
    assert_contains(json, "\"state\":\"pose\",\"startup\":null");
    assert_contains(json, "\"damage\":0,\"on_hit\":null,\"on_block\":null");
    assert_contains(RUN_REKKA("frames", "--combos", "combos").out,
                    "jab    light  cross  true combo, 11 to press     gap of 7, 11 to press");
}

static void every_saved_file_replays_to_its_claim(void **unused) {
    (void)unused;
    const Outcome outcome =
        RUN_REKKA("routes", "--json", "--save", "new/folder", "--combos", examples);
    assert_int_equal(outcome.exit_code, 1);
    cJSON *answer = cJSON_Parse(outcome.out);
    assert_true(cJSON_IsTrue(cJSON_GetObjectItem(answer, "complete")));
    assert_int_equal(cJSON_GetArraySize(cJSON_GetObjectItem(answer, "best")), 2);
    assert_true(cJSON_GetArraySize(cJSON_GetObjectItem(answer, "infinites")) > 0);
    int hits = 0;
    for (const cJSON *route = cJSON_GetObjectItem(answer, "routes")->child; route;
         route = route->next) {
        assert_int_equal(replayed_damage(text_of(route, "file"), &hits),
                         number_of(route, "damage"));
        assert_int_equal(hits, number_of(route, "hits"));
    }
    for (const cJSON *loop = cJSON_GetObjectItem(answer, "infinites")->child; loop;
         loop = loop->next) {
        replayed_damage(text_of(loop, "file"), &hits);
        assert_true(hits > 5);
    }
    cJSON_Delete(answer);
}

static void saving_replaces_earlier_output_and_nothing_else(void **unused) {
    (void)unused;
    write_weapon("combos/a b.json", 40, "");
    write_weapon("combos/A;B.json", 45, "");
    scratch_write("out/A_B-best.rekka", "my own");
    Outcome outcome =
        RUN_REKKA("routes", "--save", "out", "--combos", "combos", "--weapons", "A;B");
    assert_contains(outcome.out, "out/A_B-best-2.rekka");
    assert_contains(outcome.err, "out/A_B-best.rekka is not a found route");
    assert_string_equal(scratch_read("out/A_B-best.rekka"), "my own");
    write_weapon("combos/A;B.json", 50, "");
    assert_int_equal(RUN_REKKA("routes", "--save", "out", "--combos", "combos").exit_code, 0);
    int hits = 0;
    assert_int_equal(replayed_damage("out/A_B-best-2.rekka", &hits), 100);
    assert_int_equal(replayed_damage("out/a_b-best.rekka", &hits), 80);
    outcome = RUN_REKKA("routes", "--save", "out/A_B-best.rekka", "--combos", "combos");
    assert_int_equal(outcome.exit_code, 1);
    assert_string_equal(scratch_read("out/A_B-best.rekka"), "my own");
}

static void the_answer_is_the_same_for_any_number_of_threads(void **unused) {
    (void)unused;
#define WITH(threads)                                                                              \
    RUN_REKKA("routes", "--json", "--combos", everything, "--budget", "30000", "--threads",        \
              threads)                                                                             \
        .out
    const char *one = WITH("1");
    assert_contains(one, "\"route\":");
    assert_string_equal(WITH("2"), one);
    assert_string_equal(WITH("7"), one);
}

static void against_prints_what_has_changed(void **unused) {
    (void)unused;
    write_weapon("old/w.json", 40, "");
    write_weapon("new/w.json", 55, "");
    Outcome outcome = RUN_REKKA("routes", "--combos", "new", "--against", "old");
    assert_int_equal(outcome.exit_code, 0);
    assert_contains(outcome.out, "best w route 80 → 110\n");
    assert_contains(RUN_REKKA("routes", "--combos", "old", "--against", "old").out, "no change\n");
    write_weapon("new/w.json", 55, "'light': 'jab'");
    outcome = RUN_REKKA("routes", "--combos", "new", "--against", "old", "--json");
    assert_int_equal(outcome.exit_code, 1);
    assert_contains(outcome.out, "\"changes\":[\"new infinite: jab > cross > ...\"]");
    outcome = RUN_REKKA("routes", "--combos", "old", "--against", "nowhere");
    assert_int_equal(outcome.exit_code, 1);
    assert_contains(outcome.err, "nowhere");
}

static void a_kill_or_an_unfinished_search_fails_only_when_strict(void **unused) {
    (void)unused;
    write_weapon("combos/w.json", 500, "");
    Outcome outcome = RUN_REKKA("routes", "--combos", "combos");
    assert_int_equal(outcome.exit_code, 0);
    assert_contains(outcome.out, "KILLS from full health");
    assert_int_equal(RUN_REKKA("routes", "--combos", "combos", "--strict").exit_code, 1);
    write_weapon("combos/w.json", 499, "");
    assert_int_equal(RUN_REKKA("routes", "--combos", "combos", "--strict").exit_code, 0);
    outcome = RUN_REKKA("routes", "--combos", "combos", "--budget", "5", "--json");
    assert_int_equal(outcome.exit_code, 0);
    assert_contains(outcome.out, "\"complete\":false");
    assert_int_equal(
        RUN_REKKA("routes", "--combos", "combos", "--budget", "5", "--strict").exit_code, 1);
    assert_int_equal(RUN_REKKA("routes", "--threads", "0").exit_code, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(frames_prints_a_table_or_json),
        scratch_test(every_saved_file_replays_to_its_claim),
        scratch_test(saving_replaces_earlier_output_and_nothing_else),
        scratch_test(the_answer_is_the_same_for_any_number_of_threads),
        scratch_test(against_prints_what_has_changed),
        scratch_test(a_kill_or_an_unfinished_search_fails_only_when_strict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
