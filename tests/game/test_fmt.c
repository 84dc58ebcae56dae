#include <stdlib.h>

#include "game/platform/files.h"
#include "tests/engine/testing.h"
#include "tests/engine/weapons.h"
#include "tests/game/process.h"

static const char untidy[] =
    "{\n\t\"Sheet\":\"sw\\u006frd\" , \"note\" : \"a, b: {c}  \\\"d\\\" \\\\\",\"order\":1e2,\r\n"
    "\"STATES\":{\"b\":{\"frames\":10.0,\"hits\":[ 1,\n2 ],\"next\":{ }},\"a\\/\":{\"next\":"
    "{\"light\":null},\"queue\":true}},\"actions\":{},\"order\":-0}";

static const char tidy[] = "{\n"
                           "  \"Sheet\": \"sw\\u006frd\",\n"
                           "  \"note\": \"a, b: {c}  \\\"d\\\" \\\\\",\n"
                           "  \"order\": 1e2,\n"
                           "  \"STATES\": {\n"
                           "    \"b\": {\"frames\": 10.0, \"hits\": [1, 2], \"next\": {}},\n"
                           "    \"a\\/\": {\"next\": {\"light\": null}, \"queue\": true}\n"
                           "  },\n"
                           "  \"actions\": {},\n"
                           "  \"order\": -0\n"
                           "}\n";

static void only_white_space_changes(void **state) {
    (void)state;
    scratch_write("a.json", untidy);
    assert_int_equal(RUN_REKKA("fmt", "a.json").exit_code, 0);
    assert_string_equal(scratch_read("a.json"), tidy);
}

static void a_byte_order_mark_stays(void **state) {
    (void)state;
    scratch_write("a.json", "\xEF\xBB\xBF{\"order\":1}");
    assert_int_equal(RUN_REKKA("fmt", "a.json").exit_code, 0);
    assert_string_equal(scratch_read("a.json"), "\xEF\xBB\xBF{\n  \"order\": 1\n}\n");
}

static void windows_line_ends_stay(void **state) {
    (void)state;
    scratch_write("a.json", "{\r\n\"order\":1,\n\"buffer\":2}");
    assert_int_equal(RUN_REKKA("fmt", "a.json").exit_code, 0);
    assert_string_equal(scratch_read("a.json"), "{\r\n  \"order\": 1,\r\n  \"buffer\": 2\r\n}\r\n");
}

static void a_tidy_file_is_not_written(void **state) {
    (void)state;
    scratch_write("a.json", tidy);
    const int64_t before = files_modified_ns(scratch_path("a.json").text);
    assert_int_equal(RUN_REKKA("fmt", "a.json").exit_code, 0);
    assert_int_equal(RUN_REKKA("fmt", "--check", "a.json").exit_code, 0);
    assert_true(files_modified_ns(scratch_path("a.json").text) == before);
}

static void check_fails_on_an_untidy_file_and_leaves_it(void **state) {
    (void)state;
    scratch_write("a.json", untidy);
    assert_int_equal(RUN_REKKA("fmt", "--check", "a.json").exit_code, 1);
    assert_string_equal(scratch_read("a.json"), untidy);
}

static void what_is_not_json_is_refused_and_the_other_files_are_done(void **state) {
    (void)state;
    scratch_write("bad.json", "{\"order\": 1,}");
    scratch_write("good.json", untidy);
    const Outcome outcome = RUN_REKKA("fmt", "bad.json", "absent.json", "good.json");
    assert_int_equal(outcome.exit_code, 1);
    assert_contains(outcome.err, "bad.json:1:12: error: a trailing comma");
    assert_contains(outcome.err, "absent.json: error");
    assert_string_equal(scratch_read("bad.json"), "{\"order\": 1,}");
    assert_string_equal(scratch_read("good.json"), tidy);
}

static void assert_current(const char *path, const char *printed, const char *command) {
    char *shipped = project_file_read(path);
    const bool same = strcmp(shipped, printed) == 0;
    free(shipped);
    if (!same)
        fail_msg("%s is stale: run %s > %s", path, command, path);
}

static void the_schema_and_the_reference_follow_the_field_table(void **state) {
    (void)state;
    assert_current("assets/weapon.schema.json", RUN_REKKA("schema").out, "rekka schema");
    assert_current("docs/weapon-reference.md", RUN_REKKA("schema", "--reference").out,
                   "rekka schema --reference");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(only_white_space_changes),
        scratch_test(a_byte_order_mark_stays),
        scratch_test(windows_line_ends_stay),
        scratch_test(a_tidy_file_is_not_written),
        scratch_test(check_fails_on_an_untidy_file_and_leaves_it),
        scratch_test(what_is_not_json_is_refused_and_the_other_files_are_done),
        scratch_test(the_schema_and_the_reference_follow_the_field_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
