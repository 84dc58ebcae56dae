// Weapon files as users save and mistype them.
#include <stdio.h>
#include <stdlib.h>

#include "engine/content/fields.h"
#include "tests/engine/bout.h"

#define ACTION "'actions': {'x': {'damage': 1, 'hitstun': 9, 'box': [0, 0, 9, 9]}}"
#define WITH(fields)                                                                               \
    "{" ACTION ", 'roots': {'ground': {'light': 'cut'}},"                                          \
    " 'states': {'cut': {'action': 'x', 'frames': 20, " fields "}}}"

typedef struct {
    const char *text, *message;
} Case;

static void assert_reports(const Case *cases, size_t count, bool loads) {
    for (const Case *each = cases; each < cases + count; each++) {
        Diagnostics problems = {0};
        DataFile *file = weapon_try("w", each->text, &problems);
        if (!strstr(problems_text(&problems), each->message) || (file != NULL) != loads)
            fail_msg("for %s\nexpected: %s\nbut got: %s", each->text, each->message,
                     problems_text(&problems));
        data_file_release(file);
        diagnostics_clear(&problems);
    }
}

TEST(a_mark_line_ends_letter_case_and_a_decimal_point_change_nothing) {
    bout_start(CONTENT("w", "\xEF\xBB\xBF{\r\n'ACTIONS': {'Note': 'n', 'Cut': {'Damage': 10.0, "
                            "'HITSTUN': 2e1, 'Guard': 'LOW', 'box': [0, 0, 300, 300]}},\r\n"
                            "'Roots': {'Ground': {'Down + LIGHT': 'JAB', 'note': 'n'}},\r\n"
                            "'States': {'Jab': {'Frames': 9, 'Hits': [3], 'Action': 'cUT', "
                            "'Cancel': ['Hit + 1', 'END']}, 'note': 'n'}}\r\n"),
               -50, 50);
    bout_tap(P1, 0, "down light");
    bout_hold(P2, 0, 9, "block");
    bout_run(30);
    assert_logged("2 p1 hit Jab 10 #1");
    assert_logged("23 p2 recover");
}

TEST(bad_syntax_is_named_with_its_place) {
    const Case cases[] = {
        {"", "w.json:1:1: error: the file is empty"},
        {" \r\n", "the file is empty"},
        {"{\n  // why\n  'order': 1}", "w.json:2:3: error: JSON has no comments"},
        {"{'order': 1, /* why */ 'buffer': 2}", "w.json:1:14: error: JSON has no comments"},
        {"{'order': 1 // why\n}", "w.json:1:13: error: JSON has no comments"},
        {"# why\n{}", "w.json:1:1: error: JSON has no comments"},
        {"{}\n// why", "w.json:2:1: error: JSON has no comments"},
        {"{'order': 1,\n}", "w.json:1:12: error: a trailing comma"},
        {"{'order': 1,}", "w.json:1:12: error: a trailing comma"},
        {"{'a': {'order': 1,}, 'b': 2}", "w.json:1:18: error: a trailing comma"},
        {"{'a': [1, 2,], 'b': 2}", "w.json:1:12: error: a trailing comma"},
        {"{}\n}", "w.json:2:1: error: trailing text"},
        {"{'order': 1\n 'buffer': 2}", "w.json:2:2: error: expected a comma"},
        {"{order: 1}", "w.json:1:2: error: expected a value or a key here"},
        {"{'n\xC3\xA9': \xE2\x80\x9Cx\xE2\x80\x9D}", "w.json:1:8: error: a curly quote"},
        {"{'note': 'caf\xE9'}", "w.json:1:14: error: this character is not UTF-8"},
        {"\xFF\xFE{", "the file is UTF-16"},
        {"{'states': {'cut': {'frames': 2", "the text ends early"},
        {"{'states': {'cut': {'clip': 'cu", "the text ends early"},
        {"{'states': {'cut': {'fra", "the text ends early"},
        {"{'states': {}\n", "the text ends early"},
        {"{'sheet': 'art\\hero.json'}", "a backslash"},
        {"{'order\\u0000x': 1}", "\\u0000"},
    };
    assert_reports(cases, sizeof cases / sizeof cases[0], false);
}

TEST(a_wrong_value_is_named_with_its_path) {
    const Case cases[] = {
        {"[]", "w.json: error: expected an object, not a list"},
        {"{'format': 2, 'new': 1}", "w.json: format: error: format 2 needs a newer Rekka"},
        {"{'buffer': 3, 'BUFFER': 4}", "w.json: BUFFER: error: duplicate key"},
        {"{'states': {'a': {'frames': 1}, 'A': {'frames': 1}}}", "states.A: error: duplicate key"},
        {"{'buffer': 2.5}", "buffer: error: 2.5 is a fraction"},
        {"{'buffer': '5'}", "buffer: error: expected a whole number, not text"},
        {"{'buffer': 1e99}", "buffer: error: 1e+99 is out of range (1 to 3600)"},
        {"{'states': {'a': {}}}", "states.a: error: \"frames\" is missing"},
        {"{'states': 3, 'roots': {'switch': 'a'}}", "states: error: expected an object"},
        {"{'actions': {'x': {'damage': 1, 'hitstun': 1}}}", "actions.x: error: \"box\" is missing"},
        {"{'states': {'a': {'frames': 9, 'hits': [2]}}}",
         "hits[0]: error: the hit has no \"action\""},
        {"{'roots': {'air': {'auto': 'a'}}}", "roots.air.auto: error: a root needs a press"},
        {"{'damage': {'scaling': []}}", "damage.scaling: error: the list has 0 entries"},
        {WITH("'graec': 1"), "states.cut.graec: error: unknown key \"graec\" in state; did you "
                             "mean \"grace\"?"},
        {WITH("'next': {'light': 'cutt'}"), "w.json: states.cut.next.light: error: there is no "
                                            "state named \"cutt\"; did you mean \"cut\"?"},
        {WITH("'next': {'light': ['cut', {'to': 'no', 'off': true}]}"), "next.light[1].to: error"},
        {WITH("'next': {'down+hevy': 'cut'}"), "did you mean \"heavy\"?"},
        {WITH("'next': {'light+light': 'cut'}"), "unknown input"},
        {WITH("'next': {'light+heavy': 'cut', 'heavy+light': 'cut'}"), "duplicate key"},
        {WITH("'next': {'light': {'to': 'cut', 'on': 'wiff'}}"), "did you mean \"whiff\"?"},
        {WITH("'hits': [21]"), "states.cut.hits[0]: error: the hit on frame 21 is past"},
        {WITH("'hits': [4, 4]"), "hits[1]: error: two hits are on the same frame"},
        {WITH("'hits': [5, 4]"), "hits[1]: error: hits must ascend"},
        {WITH("'hits': [5, 6], 'rate': 200"), "at rate 200, hits 5 and 6 fall on the same frame"},
        {WITH("'hits': [{'at': 2, 'box': [0, 0, -5, 5]}]"), "hits[0].box[2]: error: -5 is out"},
        {WITH("'cancel': [9, 3]"), "states.cut.cancel: error: the window is reversed"},
        {WITH("'cancel': [3]"), "a window has two edges"},
        {WITH("'cancel': ['hit*2', 'end']"), "cancel[0]: error: \"hit*2\" is no window edge"},
        {WITH("'cancel': ['12.5%', 'end']"), "is no window edge"},
        {WITH("'queue': 1"), "queue: error: expected true or false, not a number"},
        {WITH("'\\u001b[2J': 1"), "states.cut.?[2J: error"},
    };
    assert_reports(cases, sizeof cases / sizeof cases[0], false);
}

TEST(what_is_odd_but_playable_is_a_warning) {
    const Case cases[] = {
        {"{'states': {'a': {'frames': 1}}}", "states.a: warning: the state is unreachable"},
        {WITH("'hits': [{'at': 2, 'guard': 'throw'}], 'grace': 3, 'next': {'light': {'to': 'cut', "
              "'on': 'block'}}"),
         "no hit of the state can be blocked"},
        {WITH("'hits': []"), "actions.x: warning: the action is unused"},
        {WITH("'hits': [5], 'cancel': [5, 9]"), "cancel: warning: the window opens on frame 5"},
        {WITH("'hits': [5], 'cancel': [25, 30]"), "cancel: warning: the window reaches outside"},
        {WITH("'next': {'light': 'cut'}"), "next.light: warning: the branch can never apply"},
        {WITH("'grace': 3, 'cooldown': 3, 'next': {'light': 'cut'}"),
         "lies in the state's cooldown"},
        {WITH("'grace': 3, 'next': {'light': {'to': 'cut', 'on': 'hit'}}"), "the state has no hit"},
        {WITH("'grace': 3, 'next': {'light': ['cut', 'cut']}"), "light[1]: warning: the branch can "
                                                                "never apply: an earlier branch"},
        {"{'defaults': {'next': {'light': 'a'}}, 'states': {'a': {'frames': 5}}}",
         "defaults.next.light: warning: the branch can never apply"},
    };
    assert_reports(cases, sizeof cases / sizeof cases[0], true);
}

TEST(every_problem_is_reported_at_once_and_each_only_once) {
    Diagnostics problems = {0};
    assert_null(weapon_try("w",
                           "{'bufer': 1, 'defaults': {'action': 'no', 'hits': [2], 'frames': 5},"
                           " 'roots': {'switch': 'a', 'air_switch': 'b'},"
                           " 'states': {'a': {'grace': -1}, 'b': {'frames': 1}}}",
                           &problems));
    assert_int_equal(problems.errors, 4);
    assert_int_equal(problems.warnings, 0);
    diagnostics_clear(&problems);
}

static DataFile *load_with_states(int count, Diagnostics *problems) {
    char *text = memory_alloc((size_t)count * 80 + 200);
    char *at = text + sprintf(text, "{'roots': {'ground': {'light': 's0'}}, 'states': {");
    for (int i = 0; i < count; i++)
        at += sprintf(at, "%s's%d': {'frames': 3600, 'grace': 1, 'next': {'light': 's%d'}}",
                      i ? "," : "", i, (i + 1) % count);
    sprintf(at, "}}");
    DataFile *file = weapon_try("w", text, problems);
    free(text);
    return file;
}

TEST(the_most_states_load_and_one_more_is_refused_by_the_limit) {
    Diagnostics problems = {0};
    DataFile *file = load_with_states(MAX_STATES, &problems);
    assert_non_null(file);
    assert_int_equal(problems.count, 0);
    data_file_release(file);
    for (int extra = 1; extra <= 2; extra++) {
        assert_null(load_with_states(MAX_STATES + extra, &problems));
        assert_int_equal(problems.count, 1);
        assert_non_null(strstr(problems_text(&problems), "the limit is 1024"));
        diagnostics_clear(&problems);
    }
}

TEST(the_test_weapons_are_clean) {
    const char *const paths[] = {"tests/weapons/quick.json", "tests/weapons/slow.json",
                                 "tests/examples/combos/blade.json",
                                 "tests/examples/combos/maul.json"};
    for (size_t i = 0; i < sizeof paths / sizeof paths[0]; i++) {
        Diagnostics problems = {0};
        data_file_release(weapon_try("w", paths[i], &problems));
        assert_string_equal(problems_text(&problems), "");
    }
}

static void assert_table_sound(const FieldTable *table) {
    assert_true(field_count(table) <= 64); // the loader marks them in 64 bits
    for (int32_t i = 0; i < field_count(table); i++) {
        const Field *field = field_at(table, i);
        assert_int_equal(field_find(table, field->name), i);
        assert_true(field->offset + field->size <= table->size);
        if (field->type == FIELD_INT || field->type == FIELD_KEYWORD)
            assert_int_equal(field->size, sizeof(int32_t));
        if (field->type == FIELD_INT)
            assert_true(field->max >= field->min && field->max > 0);
        if (field->table)
            assert_table_sound(field->table);
    }
}

TEST(every_field_fits_its_struct_and_every_number_has_a_range) {
    assert_table_sound(&weapon_fields);
    assert_table_sound(&fighter_fields);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mark_line_ends_letter_case_and_a_decimal_point_change_nothing),
        cmocka_unit_test(bad_syntax_is_named_with_its_place),
        cmocka_unit_test(a_wrong_value_is_named_with_its_path),
        cmocka_unit_test(what_is_odd_but_playable_is_a_warning),
        cmocka_unit_test(every_problem_is_reported_at_once_and_each_only_once),
        cmocka_unit_test(the_most_states_load_and_one_more_is_refused_by_the_limit),
        cmocka_unit_test(the_test_weapons_are_clean),
        cmocka_unit_test(every_field_fits_its_struct_and_every_number_has_a_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
