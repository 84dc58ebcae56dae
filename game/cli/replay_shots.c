#include "game/cli/replay_shots.h"

#include "game/platform/files.h"
#include "game/screens/replay_player.h"

typedef struct {
    Screen screen;
    ReplayPlayer player;
} Shots;

static void draw(Screen *screen, App *app) {
    replay_player_draw(&((Shots *)screen)->player, app, LAB_BOTTOM);
}

static void destroy(Screen *screen, App *app) {
    replay_player_close(&((Shots *)screen)->player);
    screen_free(screen, app);
}

// Every tick is shown, from the first, as a player would have seen it.
static void play_through(App *app, ReplayPlayer *player, int32_t tick) {
    const Content *loaded = NULL;
    while (timeline_tick(player->timeline) <= tick) {
        if (loaded != timeline_content(player->timeline))
            art_wait(app->art);
        loaded = timeline_content(player->timeline);
        replay_player_step(player);
    }
    art_wait(app->art);
}

static bool save(App *app, const ShotPlan *plan, int32_t tick) {
    char name[32];
    snprintf(name, sizeof name, "%08d.png", tick);
    app_draw(app);
    return window_save_png(app->window,
                           plan->file ? plan->file : path_join(plan->folder, name).text);
}

ExitCode replay_shots_take(const Call *call, const Recording *recording, const ShotPlan *plan) {
    static const ScreenType type = {.draw = draw, .destroy = destroy};
    FileError error;
    if (plan->folder && !files_make_folders(plan->folder, &error))
        return cli_fail("%s: %s", plan->folder, error.text);
    App *app = app_open(&(AppOptions){
        .headless = true, .default_settings = true, .assets_folder = call->folders.assets.text});
    if (!app)
        return EXIT_FAILED;
    Shots *shots = memory_alloc(sizeof *shots);
    shots->screen.type = &type;
    replay_player_open(&shots->player, app, recording->timeline, recording->roles);
    SDL_zeroa(app->settings.overlays);
    replay_player_switch_on(app, plan->boxes, plan->overlays);
    app_push(app, &shots->screen);
    bool saved = true;
    for (int32_t tick = plan->first; saved && tick <= plan->last; tick += plan->every) {
        play_through(app, &shots->player, tick);
        saved = save(app, plan, tick);
    }
    const ExitCode code = saved ? EXIT_OK : cli_fail("%s", SDL_GetError());
    app_close(app);
    timeline_seek(recording->timeline, 0);
    return code;
}
