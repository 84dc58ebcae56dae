// Long recordings of two mashing players, on the shipped weapons: through the real command, and in
// the viewer.
#include <stdlib.h>

#include "bench/bench.h"
#include "game/screens/recording_file.h"
#include "game/screens/replay_screen.h"
#include "tests/engine/masher.h"
#include "tests/game/driver.h"

enum { HOUR_TICKS = 3600 * TICKS_PER_SECOND, SEEKS = 400, FRAMES = 600 };

static Path record(const char *name, int32_t ticks) {
    Content *content = bench_content();
    Setup setup = sim_default_setup(&content->tables);
    setup.options.refill_health = true;
    const State start = sim_start(&content->tables, &setup);
    Timeline *timeline = timeline_create(content, &start);
    Masher mashers[PLAYERS] = {masher_start(3), masher_start(4)};
    for (int32_t tick = 0; tick < ticks; tick++) {
        const State *state = timeline_state(timeline);
        timeline_play(timeline, (Buttons[]){masher_next(&mashers[0], state, 0),
                                            masher_next(&mashers[1], state, 1)});
    }
    const Path path = scratch_path(name);
    if (!recording_file_save(path.text, timeline, (Role[PLAYERS]){0}, NULL, NULL))
        exit(EXIT_FAILURE);
    timeline_destroy(timeline);
    return path;
}

static void time_viewer(const char *path, const char *seek_label) {
    const DataFolders folders = bench_folders();
    App *app = driver_open((AppOptions){0});
    Recording recording;
    const double start = bench_seconds();
    if (!recording_file_read(&recording, path, &folders, false, NULL))
        exit(EXIT_FAILURE);
    const int32_t length = timeline_length(recording.timeline);
    Screen *viewer = replay_screen_open(
        app, &recording, &(ReplayOptions){.name = "bench", .boxes = true, .overlays = true});
    bench_figure("  opening it in the viewer", bench_seconds() - start, "s");
    app_push(app, viewer);
    driver_frames(2 * TICKS_PER_SECOND);

    double samples[FRAMES];
    Masher dice = masher_start(5);
    for (int i = 0; i < SEEKS; i++) {
        const double before = bench_seconds();
        replay_screen_seek(viewer, (int32_t)masher_random(&dice, (uint32_t)length));
        samples[i] = (bench_seconds() - before) * 1e3;
    }
    bench_target(seek_label, bench_percentile(samples, SEEKS, 100), "ms", AT_MOST, 5);
    replay_screen_seek(viewer, length / 2);
    for (int i = 0; i < FRAMES; i++) {
        const double before = bench_seconds();
        driver_frames(1);
        samples[i] = (bench_seconds() - before) * 1e3;
    }
    bench_target("  a frame of the viewer with every overlay, software, p99",
                 bench_percentile(samples, FRAMES, 99), "ms", AT_MOST, 8);
    driver_close(NULL);
}

static double time_command(const Path *path, const char *option, int runs) {
    return bench_command((const char *[]){"replay", path->text, "--headless", option, NULL}, runs);
}

void bench_replay(void) {
    const Path hour = record("hour.rekka", HOUR_TICKS);
    bench_target("replay of one hour, headless, parsing included", time_command(&hour, NULL, 9),
                 "s", AT_MOST, 0.1);
    bench_figure("  with --events", time_command(&hour, "--events", 5), "s");
    time_viewer(hour.text, "  the slowest of 400 seeks, overlays rebuilt");
    const Path ten = record("ten.rekka", 10 * HOUR_TICKS);
    bench_target("replay of ten hours", time_command(&ten, NULL, 3), "s", AT_MOST, 1);
    time_viewer(ten.text, "  the slowest of 400 seeks, overlays rebuilt");
}
