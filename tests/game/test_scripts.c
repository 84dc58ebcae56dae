// `run` and the layer check, each on a small tree of its own with stand-ins for the tools.
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "game/platform/files.h"
#include "tests/engine/testing.h"
#include "tests/game/process.h"

static Outcome check_layers(const char *file, const char *text) {
    scratch_reset(NULL);
    scratch_write("engine/sim/sim.c", "#include \"engine/combo/buttons.h\"\n#include <string.h>\n");
    scratch_write("game/platform/files.c", "#include <unistd.h>\n");
    scratch_write(file, text);
    return process_run(ARGS("bash", path_join(REKKA_SOURCE_DIR, ".ci/layers").text, "."));
}

static void includes_may_only_point_down(void **state) {
    (void)state;
    static const char *const wrong[][2] = {
        {"engine/sim/a.c", "#include \"engine/content/content.h\""},
        {"game/ui/a.h", " # include \"game/view/view.h\""},
        {"game/ui/a.c", "#include \"game/ui/../view/view.h\""},
        {"game/ui/a.c", "#include \"canvas.h\""},
        {"engine/net/a.c", "#include <enet/enet.h>"},
        {"engine/timeline/a.c", "#include <SDL.h>"},
        {"engine/timeline/a.c", "#include <time.h>"},
        {"engine/combo/a.c", "#include <cJSON.h>"},
        {"game/screens/a.c", "#include <unistd.h>"},
        {"game/misc/a.c", "int a;"},
    };
    assert_int_equal(check_layers("game/view/a.c", "#include \"game/ui/text.h\"").exit_code, 0);
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++) {
        const Outcome outcome = check_layers(wrong[i][0], wrong[i][1]);
        assert_int_not_equal(outcome.exit_code, 0);
        assert_contains(outcome.out, wrong[i][0]);
    }
}

static void write_tool(const char *name, const char *body) {
    char text[256];
    snprintf(text, sizeof text, "#!/bin/sh\n%s\n", body);
    scratch_write(name, text);
    chmod(scratch_path(name).text, 0755);
}

// A checkout, and a machine that has all but ENet and whose tools only say how they were called.
static void make_machine(const char *user_id) {
    const Path script = path_join(REKKA_SOURCE_DIR, "run");
    write_tool("my checkout/build/rekka", "pwd; printf '[%s]' \"$@\"; exit 3");
    assert_true(files_copy(script.text, scratch_path("my checkout/run").text, NULL));
    write_tool("bin/pkg-config", "[ \"$2\" != libenet ]");
    write_tool("bin/cmake", "echo cmake \"$@\"");
    write_tool("bin/ninja", "");
    write_tool("bin/cc", "while read -r line; do :; done");
    write_tool("bin/id", user_id);
    const char *link = "for tool in bash dirname env find flock grep mkdir nproc readlink rm; do "
                       "ln -s \"$(command -v $tool)\" bin; done";
    assert_int_equal(process_run(ARGS("sh", "-c", link)).exit_code, 0);
}

static Outcome run_on_machine(void) {
    return process_run(
        ARGS("sh", "-c", "unset CC; PATH=$PWD/bin; bash 'my checkout/run' check 'a b.json'"));
}

static void run_installs_what_is_missing_and_hands_over_to_the_game(void **state) {
    (void)state;
    make_machine("echo 1000");
    write_tool("bin/sudo", "echo sudo \"$@\"");
    write_tool("bin/apt-get", "exit 9");
    const Outcome outcome = run_on_machine();
    assert_contains(outcome.err, "apt-get -q update\nsudo ");
    assert_contains(outcome.err, "install -y --no-install-recommends libenet-dev\n");
    assert_contains(outcome.err, "--target rekka\n");
    char expected[PATH_SIZE];
    snprintf(expected, sizeof expected, "%s\n[check][a b.json]",
             path_resolve(scratch_folder()).text);
    assert_string_equal(outcome.out, expected);
    assert_int_equal(outcome.exit_code, 3);
}

static void as_root_run_needs_no_sudo_and_stops_if_the_install_fails(void **state) {
    (void)state;
    make_machine("echo 0");
    write_tool("bin/apt-get", "echo apt-get \"$@\"; exit 100");
    const Outcome outcome = run_on_machine();
    assert_contains(outcome.err, "\napt-get -q install");
    assert_int_equal(outcome.exit_code, 100);
}

static void without_apt_run_lists_what_to_install(void **state) {
    (void)state;
    make_machine("echo 1000");
    const Outcome outcome = run_on_machine();
    assert_contains(outcome.err, ":\n  libenet-dev\n");
    assert_string_equal(outcome.out, "");
    assert_int_equal(outcome.exit_code, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(includes_may_only_point_down),
        scratch_test(run_installs_what_is_missing_and_hands_over_to_the_game),
        scratch_test(as_root_run_needs_no_sudo_and_stops_if_the_install_fails),
        scratch_test(without_apt_run_lists_what_to_install),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
