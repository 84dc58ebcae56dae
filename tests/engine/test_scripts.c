// Typed scripts and damaged recordings.
#include <stdlib.h>

#include "engine/recording/recorder.h"
#include "tests/engine/bout.h"

#define HEADER "{'rekka': 1}\n"

static Recording recording;
static Diagnostics problems;

static Content *local(void *context, Diagnostics *out) {
    (void)out;
    return context;
}

static bool read_script(const char *text) {
    Content *content = content_with_everything();
    char *json = json_from_quotes(text);
    recording_free(&recording);
    diagnostics_clear(&problems);
    const bool read = recording_read(&recording, json, strlen(json), "s",
                                     &(RecordingOptions){local, .context = content}, &problems);
    free(json);
    content_release(content);
    return read;
}

TEST(letter_case_blank_lines_and_windows_line_ends_change_nothing) {
    assert_true(read_script(
        "\xEF\xBB\xBF\r\n{'REKKA': 1.0, 'P2': {'Weapon': 'SLOW', 'X': 800, 'Health': 5000}}\r\n"
        "  \r\n{'Tick': 3, 'P1': 'Down  LIGHT', 'note': 'n'}\r\n\r\n"
        "{'tick': 9, 'END': true}\r\n\r\n"));
    assert_int_equal(problems.count, 0);
    const Fighter *second = &timeline_state(recording.timeline)->fighters[P2];
    assert_int_equal(second->combo.weapon, 1);
    assert_int_equal(second->x, 800 * SUBPIXELS);
    assert_int_equal(second->health, 5000);
    assert_int_equal(timeline_length(recording.timeline), 9);
    assert_int_equal(timeline_buttons(recording.timeline, 2)[P1], 0);
    assert_int_equal(timeline_buttons(recording.timeline, 8)[P1],
                     BUTTON_BIT(BUTTON_DOWN) | BUTTON_BIT(BUTTON_LIGHT));
}

TEST(without_an_end_or_with_a_torn_line_it_runs_through_the_last_whole_line) {
    assert_true(read_script(HEADER "{'tick': 7, 'p1': 'up'}"));
    assert_int_equal(timeline_length(recording.timeline), 8);
    assert_false(recording.torn);
    assert_true(read_script(HEADER "{'tick': 7, 'p1': 'up'}\n{'tick': 90, 'p1': 'li"));
    assert_int_equal(timeline_length(recording.timeline), 8);
    assert_string_equal(
        problems_text(&problems),
        "s: warning: the last line (3) is torn; playing up to the line before it\n");
}

TEST(an_error_names_its_line_and_cause) {
    const char *const cases[][2] = {
        {"", "the file is empty"},
        {"{'states': {}}", "s:1: error: not a recording"},
        {"{'rekka': 2, 'new': 1}", "s:1: error: format 2 needs a newer Rekka"},
        {"\n{'rekka': 1, 'p1': {'weapon': 'slwo'}}\n{'tick': 1}",
         "s:2: error: there is no weapon named \"slwo\"; did you mean \"slow\"?"},
        {HEADER "{'tick': 1, 'p1': 'lihgt'}", "s:2: error: unknown button \"lihgt\"; did you mean"},
        {HEADER "{'tick': 5}\n\n{'tick': 4}", "s:4: error: tick 4 comes after tick 5"},
        {HEADER "{'p1': 'up'}", "s:2: error: \"tick\" is missing"},
        {HEADER "{'tick': 1.5}", "s:2: error: tick: 1.5 is a fraction"},
        {HEADER "{'tick': 1e12, 'end': true}", "past the limit of 100 hours"},
        {HEADER "{'tick': 1, 'p3': ''}", "unknown key \"p3\""},
        {HEADER "{'tick': 1, 'p1': 'up',}\n", "s:2:23: error: a trailing comma"},
        {HEADER "{'tick': 1, 'p1': 'up}\n", "s:2:"},
        {HEADER "{'tick': 1, 'p1\n{'tick': 2}", "s:2:"},
        {HEADER "{'tick': 1, 'restore': 2}", "restore: 2 is out of range (0 to 1)"},
        {HEADER "{'tick': 1, 'options': {'full_metre': true}}", "did you mean \"full_meter\"?"},
        {HEADER "{'tick': 1, 'end': true}\n{'tick': 2}", "s:3: error: nothing may follow"},
        {HEADER "{'tick': 0, 'data': {'fighter': 1}}", "s:2: error: fighter: 1 is out of range"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++)
        if (read_script(cases[i][0]) || !strstr(problems_text(&problems), cases[i][1]))
            fail_msg("expected: %s\nbut got: %s", cases[i][1], problems_text(&problems));
}

TEST(a_check_compares_the_names_that_it_has_and_says_what_differs) {
    assert_true(read_script(HEADER "{'tick': 0, 'p1': 'light'}\n"
                                   "{'tick': 2, 'check': {'p1.state': 'ONE', 'p9.luck': 3}}\n"
                                   "{'tick': 3, 'check': {'p1.frame': 3, 'p2.health': 7}}"));
    char why[DIAGNOSTIC_TEXT_SIZE];
    timeline_seek(recording.timeline, 2);
    assert_true(recording_verify(&recording, recording.timeline, why));
    timeline_seek(recording.timeline, 3);
    assert_false(recording_verify(&recording, recording.timeline, why));
    assert_string_equal(why, "check failed at tick 3: p2.health is 1000, but was recorded as 7");
}

TEST(each_distinct_text_is_stored_once_and_any_cut_after_the_data_still_opens) {
    bout_start(content_with_everything(), -50, 50);
    for (int32_t tick = 30; tick <= 150; tick += 30) {
        bout_tap(P1, tick - 20, "light");
        bout_run(tick);
        bout_reload(tick % 60 ? CONTENT("quick", "{'note': 'caf\xC3\xA9'}")
                              : content_with_everything());
    }
    bout_run(160);
    Recorder *recorder = recorder_create(bout_timeline(), (Role[]){ROLE_PLAYER, ROLE_DUMMY}, NULL);
    const char *text = recorder_finish(recorder, 160);
    assert_non_null(strstr(text, "\"text\":4"));
    assert_null(strstr(text, "\"text\":5"));
    int32_t length = 0;
    for (size_t size = (size_t)(strstr(text, "{\"tick\":10,") - text); size <= strlen(text);
         size++) {
        recording_free(&recording);
        assert_true(recording_read(&recording, text, size, "r", &(RecordingOptions){0}, NULL));
        assert_true(timeline_length(recording.timeline) >= length - 1);
        length = timeline_length(recording.timeline);
    }
    assert_int_equal(length, 160);
    assert_int_equal(recording.roles[P2], ROLE_DUMMY);
    recorder_destroy(recorder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(letter_case_blank_lines_and_windows_line_ends_change_nothing),
        cmocka_unit_test(without_an_end_or_with_a_torn_line_it_runs_through_the_last_whole_line),
        cmocka_unit_test(an_error_names_its_line_and_cause),
        cmocka_unit_test(a_check_compares_the_names_that_it_has_and_says_what_differs),
        cmocka_unit_test(each_distinct_text_is_stored_once_and_any_cut_after_the_data_still_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
