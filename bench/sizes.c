// Each command and each screen, on the shipped weapons and on ones with ten times their states.
#include <stdio.h>

#include "bench/bench.h"
#include "game/screens/browser_screen.h"
#include "game/screens/controls_screen.h"
#include "game/screens/editor_screen.h"
#include "game/screens/join_screen.h"
#include "game/screens/menu_screen.h"
#include "game/screens/move_list.h"
#include "game/screens/settings_screen.h"
#include "game/screens/training.h"
#include "game/screens/trial_screen.h"
#include "game/screens/versus.h"
#include "tests/game/driver.h"
#include "tests/game/process.h"

enum { RUNS = 5, FRAMES = 200, TEXT_SIZE = 128 };

static const char *const sizes[] = {"usual", "ten times"};

// Returns the folder.
static Path write_weapons(int size) {
    const Content *shipped = bench_content();
    for (int32_t i = 0; i < shipped->weapon_count; i++) {
        DataFile *weapon = size ? bench_enlarge(shipped->weapons[i], BENCH_LARGER)
                                : data_file_retain(shipped->weapons[i]);
        scratch_write(path_join(sizes[size], path_name(weapon->source.path)).text,
                      weapon->source.text);
        data_file_release(weapon);
    }
    return scratch_path(sizes[size]);
}

static void time_command(const char *what, const char *size, const char *const *arguments) {
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%s, %s", what, size);
    bench_figure(text, bench_command(arguments, RUNS) * 1e3, "ms");
}

void bench_commands(void) {
    scratch_reset(NULL);
    scratch_write("script.rekka",
                  "{\"rekka\": 1}\n{\"tick\": 5, \"p1\": \"light\"}\n{\"tick\": 600}\n");
    const Path script = scratch_path("script.rekka");
    const Path picture = scratch_path("shot.png");
    for (int size = 0; size < 2; size++) {
        const Path folder = write_weapons(size);
        const Path file =
            path_join(folder.text, path_name(bench_content()->weapons[0]->source.path));
        time_command("check", sizes[size], ARGS("check", folder.text));
        time_command("fmt of one weapon", sizes[size], ARGS("fmt", file.text));
        time_command("frames", sizes[size], ARGS("frames", "--combos", folder.text));
        time_command("routes", sizes[size], ARGS("routes", "--combos", folder.text));
        time_command("replay of ten seconds", sizes[size],
                     ARGS("replay", script.text, "--headless", "--combos", folder.text));
        time_command(
            "replay --shot", sizes[size],
            ARGS("replay", script.text, "--shot", "12", picture.text, "--combos", folder.text));
    }
    time_command("clips", sizes[0], ARGS("clips", "base", "--json"));
    time_command("schema", sizes[0], ARGS("schema"));
    bench_figure("init, usual", bench_command(ARGS("init", scratch_path("new").text), 1) * 1e3,
                 "ms");
}

static void time_screen(Library *library, const char *what, const char *size, void (*show)(App *)) {
    App *app = driver_open((AppOptions){.library = library});
    app_push(app, training_open(app));
    art_wait(app->art);
    driver_frames(2);
    double samples[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
        const double start = bench_thread_ms();
        if (frame == 0)
            show(app);
        driver_frames(1);
        samples[frame] = bench_thread_ms() - start;
    }
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%s, %s: opening it", what, size);
    bench_figure(text, samples[0], "ms");
    bench_target("  a later frame, p99", bench_percentile(samples + 1, FRAMES - 1, 99), "ms",
                 AT_MOST, 8);
    driver_close(NULL);
}

void bench_screens(void) {
    static const struct {
        const char *name;
        void (*show)(App *);
        bool shows_weapons;
    } screens[] = {
        {"training", training_show, true},          {"editor", editor_screen_show, true},
        {"move list", move_list_show, true},        {"trials", trial_list_show, true},
        {"versus set-up", versus_setup_show, true}, {"menu", menu_screen_show, false},
        {"replays", browser_screen_show, false},    {"controls", controls_screen_show, false},
        {"settings", settings_screen_show, false},  {"join", join_screen_show, false},
    };
    scratch_reset(NULL);
    for (int size = 0; size < 2; size++) {
        const DataFolders folders = {write_weapons(size), bench_folders().assets, NULL};
        Library *library = library_open(&folders, false);
        for (size_t i = 0; i < sizeof screens / sizeof screens[0]; i++)
            if (size == 0 || screens[i].shows_weapons)
                time_screen(library, screens[i].name, sizes[size], screens[i].show);
        library_close(library);
    }
}
