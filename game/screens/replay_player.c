#include "game/screens/replay_player.h"

#include "game/screens/session.h"

// Longer than anything on screen remembers.
enum { RUN_UP_TICKS = 4 * TICKS_PER_SECOND };

static void snap(ReplayPlayer *player, int32_t tick) {
    timeline_seek(player->timeline, tick);
    fight_view_snap(player->view, timeline_content(player->timeline),
                    timeline_state(player->timeline));
}

void replay_player_open(ReplayPlayer *player, App *app, Timeline *timeline,
                        const Role roles[PLAYERS]) {
    *player = (ReplayPlayer){.timeline = timeline,
                             .view = fight_view_create(app->art, app->mixer),
                             .lab = lab_create(),
                             .explained = roles[0] != ROLE_PLAYER && roles[1] == ROLE_PLAYER};
    session_dress(player->view, roles);
    replay_player_seek(player, 0);
}

void replay_player_close(ReplayPlayer *player) {
    fight_view_destroy(player->view);
    lab_destroy(player->lab);
}

static const Events *show_next(ReplayPlayer *player) {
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

const Events *replay_player_step(ReplayPlayer *player) {
    const Events *events = show_next(player);
    if (events)
        lab_tick(player->lab, player->timeline, events);
    return events;
}

void replay_player_seek(ReplayPlayer *player, int32_t tick) {
    FightViewOptions *options = fight_view_options(player->view);
    const bool muted = options->muted;
    tick = SDL_clamp(tick, 0, timeline_length(player->timeline));
    options->muted = true;
    snap(player, tick - RUN_UP_TICKS);
    while (timeline_tick(player->timeline) < tick)
        show_next(player);
    lab_seek(player->lab, player->timeline, tick);
    options->muted = muted;
}

// A little smaller where a panel takes their place.
static void push_lab_area(const ReplayPlayer *player, Canvas *canvas) {
    const float zoom = (player->bottom - FIGHT_HUD_BOTTOM) / (LAB_BOTTOM - FIGHT_HUD_BOTTOM);
    canvas_push(canvas, CANVAS_STAGE);
    canvas_transform(canvas, (Point){CANVAS_WIDTH * (1 - zoom) / 2, FIGHT_HUD_BOTTOM * (1 - zoom)},
                     zoom);
}

static void draw_overlays(const void *context, Canvas *canvas) {
    const ReplayPlayer *player = context;
    push_lab_area(player, canvas);
    lab_draw(player->lab, canvas, player->shown, player->explained);
    canvas_pop(canvas);
}

static void draw_meter(const void *context, Canvas *canvas) {
    const ReplayPlayer *player = context;
    push_lab_area(player, canvas);
    lab_draw_meter(player->lab, canvas, player->shown, player->explained);
    canvas_pop(canvas);
}

void replay_player_draw(ReplayPlayer *player, App *app, float bottom) {
    FightViewOptions *options = fight_view_options(player->view);
    player->shown = app->settings.overlays;
    player->bottom = bottom;
    options->shake = app->settings.shake;
    options->flashes = app->settings.flashes;
    options->boxes = player->shown[LAB_BOXES];
    options->underlay = draw_overlays;
    options->overlay = draw_meter;
    options->underlay_context = player;
    fight_view_draw(player->view, app->canvas, CANVAS_STAGE);
}

void replay_player_switch_on(App *app, bool boxes, bool overlays) {
    for (int overlay = 0; overlay < LAB_OVERLAY_COUNT; overlay++)
        app->settings.overlays[overlay] |= overlay == LAB_BOXES ? boxes : overlays;
}
