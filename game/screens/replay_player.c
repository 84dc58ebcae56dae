#include "game/screens/replay_player.h"

// Longer than anything on screen remembers.
enum { RUN_UP_TICKS = 4 * TICKS_PER_SECOND };

static void snap(ReplayPlayer *player, int32_t tick) {
    timeline_seek(player->timeline, tick);
    fight_view_snap(player->view, timeline_content(player->timeline),
                    timeline_state(player->timeline));
}

void replay_player_open(ReplayPlayer *player, App *app, Timeline *timeline,
                        const Role roles[PLAYERS]) {
    *player = (ReplayPlayer){.timeline = timeline, .art = art_open(app->assets_folder.text)};
    player->view = fight_view_create(player->art, app->mixer);
    FightViewOptions *options = fight_view_options(player->view);
    for (int side = 0; side < PLAYERS; side++) {
        if (roles[side] != ROLE_PLAYER)
            options->names[side] = roles[side] == ROLE_DUMMY ? "Dummy" : "CPU";
        if (roles[side] == ROLE_DUMMY)
            options->palettes[side] = "dummy";
    }
    snap(player, 0);
}

void replay_player_close(ReplayPlayer *player) {
    fight_view_destroy(player->view);
    art_close(player->art);
}

const Events *replay_player_step(ReplayPlayer *player) {
    Timeline *timeline = player->timeline;
    const int32_t tick = timeline_tick(timeline);
    const Events *events = timeline_advance(timeline);
    if (!events)
        return NULL;
    if (timeline_jumps(timeline, tick))
        fight_view_snap(player->view, timeline_content(timeline), timeline_state(timeline));
    fight_view_tick(player->view, timeline_content(timeline), timeline_state(timeline), events);
    return events;
}

void replay_player_seek(ReplayPlayer *player, int32_t tick) {
    FightViewOptions *options = fight_view_options(player->view);
    const bool muted = options->muted;
    tick = SDL_clamp(tick, 0, timeline_length(player->timeline));
    options->muted = true;
    snap(player, tick - RUN_UP_TICKS);
    while (timeline_tick(player->timeline) < tick)
        replay_player_step(player);
    options->muted = muted;
}

void replay_player_draw(ReplayPlayer *player, App *app) {
    FightViewOptions *options = fight_view_options(player->view);
    options->shake = app->settings.shake;
    options->flashes = app->settings.flashes;
    art_update(player->art);
    fight_view_draw(player->view, app->canvas, CANVAS_STAGE);
}
