#include "tests/game/blade_files.h"

#include "game/screens/recording_file.h"
#include "tests/game/process.h"

void blade_save(Blade blade) {
    scratch_write("combos/blade.json", blade_text(blade));
}

void blade_record(const char *path) {
    Timeline *timeline = blade_three_cuts();
    files_make_folders(path_folder(path).text, NULL);
    assert_true(recording_file_save(path, timeline, (Role[]){ROLE_PLAYER, ROLE_DUMMY}, NULL, NULL));
    timeline_destroy(timeline);
}

App *blade_app_open(void) {
    blade_save((Blade){0});
    return driver_open_following(
        &(DataFolders){scratch_path("combos"), path_join(REKKA_SOURCE_DIR, "assets"), NULL},
        (AppOptions){0});
}

void blade_press(const int32_t *ticks, int count) {
    for (int tick = 0, next = 0; tick < BLADE_TICKS; tick++) {
        if (next < count && tick == ticks[next]) {
            driver_key(SDL_SCANCODE_J, true);
            driver_key(SDL_SCANCODE_J, false);
            next++;
        }
        driver_frames(1);
    }
}

void blade_reload(App *app, Blade blade) {
    Content *before = content_retain(library_content(app->library));
    blade_save(blade);
    driver_frames(1);
    for (int waited = 0; library_content(app->library) == before; keep_waiting(&waited, "a reload"))
        driver_frames(1);
    content_release(before);
}
