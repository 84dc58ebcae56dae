#include "tests/game/trainee.h"

#include <stdlib.h>

#include "engine/recording/playback.h"
#include "tests/engine/weapons.h"

static DataFolders folders;
static Path record_path;
static App *app;

void trainee_write_blade(int damage) {
    char text[1024];
    snprintf(text, sizeof text,
             "{'damage': {'scaling': [100, 50]},"
             " 'actions': {'cut': {'damage': %d, 'hitstun': 20, 'blockstun': 12, 'hitstop': 6,"
             "                     'box': [0, 0, 300, 200]}},"
             " 'defaults': {'action': 'cut'},"
             " 'roots': {'ground': {'light': 'jab'}},"
             " 'states': {"
             "  'jab': {'frames': 20, 'hits': [5], 'cancel': [9, 20], 'next': {'light': 'cross'}},"
             "  'cross': {'frames': 30, 'hits': [6]}}}",
             damage);
    scratch_write_json("combos/blade.json", text);
}

App *trainee_open(bool named) {
    driver_close(NULL);
    if (!files_exists(scratch_path("combos/blade.json").text))
        trainee_write_blade(40);
    scratch_write("assets/fighter.json", "{\"start_x\": 100, \"stage_edge\": 840}");
    folders = (DataFolders){scratch_path("combos"), scratch_path("assets"), NULL};
    record_path = scratch_path("run.rekka");
    app = driver_open_following(&folders,
                                (AppOptions){.record_path = named ? record_path.text : NULL});
    app_push(app, training_open(app));
    driver_frames(2);
    return app;
}

Session *trainee_session(void) {
    return training_session(app_base(app));
}

const Fighter *trainee_fighter(int player) {
    return &session_state(trainee_session())->fighters[player];
}

int32_t trainee_x(int player) {
    return trainee_fighter(player)->x / SUBPIXELS;
}

int32_t trainee_tick(void) {
    return timeline_tick(trainee_session()->timeline);
}

void trainee_wait(int ticks) {
    while (--ticks > 0)
        training_step(app_base(app), 0);
    driver_frames(1);
}

// The selected row's bar is the only red there.
static bool is_selected(const char *label) {
    char line[64];
    snprintf(line, sizeof line, "\n%s\n", label);
    if (!strstr(driver_texts(), line))
        return false;
    const Color bar = driver_pixel(70, (int)rect_center(driver_find_text(label)).y);
    return bar >> 24 > 0xA0 && (bar >> 16 & 0xFF) < 0x60;
}

void trainee_option(const char *label, SDL_Scancode key, int times) {
    driver_tap(SDL_SCANCODE_ESCAPE);
    driver_click_text("Training options");
    for (int rows = 0; !is_selected(label); rows++) {
        assert_true(rows < 60);
        driver_tap(SDL_SCANCODE_DOWN);
    }
    while (times-- > 0)
        driver_tap(key);
    while (app_top(app) != app_base(app))
        driver_tap(SDL_SCANCODE_ESCAPE);
}

void trainee_assert_replays_exactly(void) {
    // A command is recorded with the tick that follows it.
    training_step(app_base(app), 0);
    const State played = *session_state(trainee_session());
    const int32_t ticks = trainee_tick();
    driver_close(NULL);
    scratch_remove("combos");
    Recording recording;
    char why[DIAGNOSTIC_TEXT_SIZE];
    assert_true(recording_file_read(&recording, record_path.text, &folders, false, NULL));
    if (!playback_run(&recording, INT32_MAX, NULL, NULL, why))
        fail_msg("%s", why);
    assert_int_equal(timeline_tick(recording.timeline), ticks);
    assert_memory_equal(timeline_state(recording.timeline), &played, sizeof played);
    recording_free(&recording);
}
