// The real program: the worked examples, check, init, and the command line itself.
#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>

#include "game/cli/cli.h"
#include "game/platform/files.h"
#include "tests/engine/bout.h"
#include "tests/engine/testing.h"
#include "tests/game/process.h"

#define EXAMPLES REKKA_SOURCE_DIR "/tests/examples"

// The events of the kinds that the examples list.
static cJSON *listed_events(const char *lines) {
    cJSON *events = cJSON_CreateArray();
    for (const char *at = lines; *at; at += strspn(at, "\n")) {
        cJSON *event = cJSON_ParseWithOpts(at, &at, false);
        assert_non_null(event);
        char kind[32];
        snprintf(kind, sizeof kind, " %s ", cJSON_GetObjectItem(event, "event")->valuestring);
        if (strstr(" attack end hit blocked switch dodge ko ", kind))
            cJSON_AddItemToArray(events, event);
        else
            cJSON_Delete(event);
    }
    return events;
}

static bool has_event(const cJSON *events, const cJSON *wanted) {
    for (const cJSON *event = events->child; event; event = event->next) {
        const cJSON *field = wanted->child;
        while (field && cJSON_Compare(field, cJSON_GetObjectItem(event, field->string), true))
            field = field->next;
        if (!field)
            return true;
    }
    return false;
}

TEST(each_worked_example_prints_its_events) {
    FileList list;
    assert_true(files_list(EXAMPLES, &list, NULL));
    int cases = 0;
    for (size_t i = 0; i < list.count; i++) {
        if (!path_has_extension(list.names[i], ".rekka"))
            continue;
        const Outcome outcome =
            RUN_REKKA("replay", path_join(EXAMPLES, list.names[i]).text, "--headless", "--events",
                      "--combos", (EXAMPLES "/combos"));
        char name[PATH_SIZE];
        snprintf(name, sizeof name, "tests/examples/%.*s.events",
                 (int)(strlen(list.names[i]) - strlen(".rekka")), list.names[i]);
        char *text = project_file_read(name);
        cJSON *wanted = listed_events(text);
        cJSON *printed = listed_events(outcome.out);
        assert_int_equal(outcome.exit_code, 0);
        assert_int_equal(cJSON_GetArraySize(printed), cJSON_GetArraySize(wanted));
        for (const cJSON *event = wanted->child; event; event = event->next)
            if (!has_event(printed, event))
                fail_msg("%s printed:\n%s", list.names[i], outcome.out);
        cJSON_Delete(wanted);
        cJSON_Delete(printed);
        free(text);
        cases++;
    }
    files_list_free(&list);
    assert_int_equal(cases, 11);
}

TEST(names_stay_text_in_events) {
    scratch_write("combos/é \"x\".json", "{\"roots\": {\"ground\": {\"light\": \"%s\\\\\"}},"
                                         " \"states\": {\"%S\\\\\": {\"frames\": 2}}}");
    scratch_write("s.rekka", "{\"rekka\": 1}\n{\"tick\": 0, \"p1\": \"light\"}\n");
    assert_contains(RUN_REKKA("replay", "s.rekka", "--headless", "--events").out,
                    "\"weapon\": \"é \\\"x\\\"\", \"state\": \"%S\\\\\"");
}

TEST(check_fails_on_errors_and_with_strict_on_warnings) {
    scratch_write("combos/odd.json", "{\"states\": {\"a\": {\"frames\": 1}}}");
    assert_int_equal(RUN_REKKA("check").exit_code, 0);
    Outcome outcome = RUN_REKKA("check", "--strict", "combos");
    assert_int_equal(outcome.exit_code, 1);
    assert_contains(outcome.err, "combos/odd.json: states.a: warning: ");
    scratch_write("combos/bad.json", "{,}");
    outcome = RUN_REKKA("check", "combos/bad.json", "absent.json", "combos/odd.json");
    assert_int_equal(outcome.exit_code, 1);
    assert_contains(outcome.err, "combos/bad.json:1:2: error: ");
    assert_contains(outcome.err, "absent.json: error: ");
    assert_contains(outcome.err, "combos/odd.json: states.a: warning: ");
    assert_int_equal(RUN_REKKA("--weapons", "ODD", "check").exit_code, 0);
    assert_contains(RUN_REKKA("check", "--weapons=odd,none").err, "no weapon named \"none\"");
}

TEST(a_wrong_call_exits_2_and_says_what_was_meant) {
    const Outcome outcomes[] = {RUN_REKKA("chekc"), RUN_REKKA("check", "--strcit"),
                                RUN_REKKA("replay"), RUN_REKKA("check", "--combos"),
                                RUN_REKKA("init", "a", "b")};
    const char *const messages[] = {"did you mean \"check\"?", "did you mean \"strict\"?",
                                    "needs FILE", "--combos needs DIR",
                                    "unexpected argument \"b\""};
    for (size_t i = 0; i < sizeof outcomes / sizeof outcomes[0]; i++) {
        assert_int_equal(outcomes[i].exit_code, 2);
        assert_string_equal(outcomes[i].out, "");
        assert_contains(outcomes[i].err, messages[i]);
    }
}

TEST(every_command_has_help_with_an_example) {
    const char *overview = RUN_REKKA("--help").out;
    for (const CliCommand *const *command = cli_commands; *command; command++) {
        const Outcome outcome = RUN_REKKA((*command)->name, "--help");
        assert_int_equal(outcome.exit_code, 0);
        assert_contains(outcome.out, "Example:\n  rekka");
        assert_contains(overview, (*command)->summary);
    }
}

TEST(init_copies_what_is_missing_and_overwrites_nothing) {
    scratch_write("my game/assets/fighter.json", "mine");
    const Outcome outcome = RUN_REKKA("init", "my game");
    assert_int_equal(outcome.exit_code, 0);
    assert_contains(outcome.out, "kept 1 ");
    assert_string_equal(scratch_read("my game/assets/fighter.json"), "mine");
    assert_true(files_exists(scratch_path("my game/assets/sprites/base.png").text));
    assert_true(files_is_folder(scratch_path("my game/combos").text));
    assert_false(files_exists(scratch_path("my game/assets/baker").text));
    assert_int_equal(RUN_REKKA("init", "my game/assets/fighter.json").exit_code, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_worked_example_prints_its_events),
        scratch_test(names_stay_text_in_events),
        scratch_test(check_fails_on_errors_and_with_strict_on_warnings),
        scratch_test(a_wrong_call_exits_2_and_says_what_was_meant),
        scratch_test(every_command_has_help_with_an_example),
        scratch_test(init_copies_what_is_missing_and_overwrites_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
