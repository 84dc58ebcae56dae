// Training on a copy of the shipped files, drawn in software to memory.
#include <stdlib.h>

#include "bench/bench.h"
#include "game/screens/training.h"
#include "tests/engine/masher.h"
#include "tests/game/driver.h"
#include "tests/game/process.h"

enum { FRAMES = 3000, SAVES = 41, SHEET_SAVES = 5, GIVE_UP_FRAMES = 60 };

static void measure_press(App *app) {
    int frames = 0;
    driver_key(app->settings.bindings.keys[0][BUTTON_LIGHT], true);
    driver_key(app->settings.bindings.keys[0][BUTTON_LIGHT], false);
    for (; frames < GIVE_UP_FRAMES && !strstr(driver_texts(), "light → "); frames++)
        driver_frames(1);
    bench_target("a press to the presented frame that shows it", frames, "frames", AT_MOST, 1);
}

static void measure_frames(App *app, const Session *session) {
    static double samples[FRAMES];
    Masher masher = masher_start(11);
    for (int frame = 0; frame < FRAMES; frame++) {
        const Buttons before = masher.held;
        const Buttons held = masher_next(&masher, session_state(session), 0);
        for (Button button = 0; button < BUTTON_COUNT; button++)
            if (buttons_has(before ^ held, button))
                driver_key(app->settings.bindings.keys[0][button], buttons_has(held, button));
        const double start = bench_thread_ms();
        driver_frames(1);
        samples[frame] = bench_thread_ms() - start;
    }
    input_clear(app->input);
    bench_figure("a frame of mashing with every overlay, median",
                 bench_percentile(samples, FRAMES, 50), "ms");
    bench_target("the same, p99", bench_percentile(samples, FRAMES, 99), "ms", AT_MOST, 8);
}

// Returns the most ticks that a save took to be live.
static int measure_saves(App *app, const Session *session, const char *path, const char *text,
                         double *load_ms) {
    double samples[SAVES];
    const size_t size = strlen(text);
    char *padded = memory_alloc(size + SAVES + 1);
    memset(padded, '\n', size + SAVES);
    memcpy(padded, text, size + 1);
    padded[size] = '\n';
    int worst = 0;
    for (size_t save = 0; save < SAVES; save++) {
        Content *before = content_retain(timeline_content(session->timeline));
        const int64_t saved_at = app->ticks;
        files_write(path, padded, size + save + 1, NULL);
        while (timeline_content(session->timeline) == before &&
               app->ticks - saved_at < GIVE_UP_FRAMES)
            driver_frames(1);
        worst = SDL_max(worst, (int)(app->ticks - saved_at));
        content_release(before);
        Diagnostics problems = {0};
        const double start = bench_thread_ms();
        data_file_release(library_load_weapon(path, &problems));
        samples[save] = bench_thread_ms() - start;
        diagnostics_clear(&problems);
    }
    free(padded);
    *load_ms = bench_percentile(samples, SAVES, 50);
    return worst;
}

static void measure_reloads(App *app, const Session *session) {
    const DataFile *weapon = bench_content()->weapons[0];
    const Path path =
        path_join(library_folders(app->library)->combos.text, path_name(weapon->source.path));
    DataFile *large = bench_enlarge(weapon, BENCH_LARGER);
    double load_ms = 0;
    double large_ms = 0;
    const int ticks = measure_saves(app, session, path.text, weapon->source.text, &load_ms);
    const int large_ticks = measure_saves(app, session, path.text, large->source.text, &large_ms);
    data_file_release(large);
    bench_target("a saved weapon to live in the fight, at worst", ticks, "ticks", AT_MOST, 2);
    bench_target("its load and check", load_ms, "ms", AT_MOST, 1);
    bench_target("a weapon ten times as large to live, at worst", large_ticks, "ticks", AT_MOST, 2);
    bench_target("its load and check", large_ms, "ms", AT_MOST, 1);
}

static void measure_sheet(App *app) {
    double samples[SHEET_SAVES];
    char name[256];
    FileData image = {0};
    snprintf(name, sizeof name, "sprites/%s.png", bench_content()->weapons[0]->weapon.look.sheet);
    const Path path = path_join(app->assets_folder.text, name);
    files_read(path.text, SIZE_MAX / 2, &image, NULL);
    for (int save = 0; save < SHEET_SAVES; save++) {
        const int64_t changes = app->art_changes;
        files_write(path.text, image.bytes, image.size, NULL);
        const double start = bench_seconds();
        for (int frame = 0; frame < GIVE_UP_FRAMES && app->art_changes == changes; frame++)
            driver_frames(1);
        const bool noticed = app->art_changes != changes;
        art_wait(app->art);
        driver_frames(1);
        samples[save] = noticed && image.bytes ? (bench_seconds() - start) * 1e3 : INFINITY;
    }
    free(image.bytes);
    bench_target("a saved sprite sheet to on screen", bench_percentile(samples, SHEET_SAVES, 50),
                 "ms", AT_MOST, 300);
}

void bench_training(void) {
    const DataFolders shipped = bench_folders();
    scratch_reset(NULL);
    process_run(ARGS("cp", "-RL", shipped.combos.text, shipped.assets.text, scratch_folder()));
    const DataFolders folders = {scratch_path("combos"), scratch_path("assets"), NULL};
    Library *library = library_open(&folders, true);
    App *app = driver_open((AppOptions){.library = library, .assets_folder = folders.assets.text});
    app_push(app, training_open(app));
    memset(app->settings.overlays, true, sizeof app->settings.overlays);
    art_wait(app->art);
    driver_frames(2);
    const Session *session = training_session(app_base(app));
    measure_press(app);
    measure_frames(app, session);
    measure_sheet(app);
    measure_reloads(app, session);
    driver_close(NULL);
    library_close(library);
}
