#include "game/view/fight_view.h"

#include <stdlib.h>

#include "game/view/announcer.h"
#include "game/view/effects.h"
#include "game/view/hud.h"

enum { SLOW_TICKS = 26, RECOVER_SPEED_TICKS = 14, KO_FLASH_TICKS = 5, CURTAIN_TICKS = 14 };
static const float SLOW_SPEED = 0.3F, GHOST_OPACITY = 0.38F, WIDEST_PAN = 0.7F;

// Leaves room for a swing, its hit and the music to sound together without clipping.
static const float SOUND_GAIN = 0.72F;

struct FightView {
    Art *art;
    Mixer *mixer;
    FightViewOptions options;
    Content *content, *ghost_content;
    State state, ghost;
    Actor actors[PLAYERS];
    int front; // the player who is drawn over the other
    Camera camera, last_camera;
    Cues cues;
    Hud hud;
    Announcer announcer;
    float owed_ticks; // in slow motion, how much of the next tick has passed
    bool paced;       // by fight_view_tick_due
    Rect area;
};

FightView *fight_view_create(Art *art, Mixer *mixer) {
    FightView *view = memory_alloc(sizeof *view);
    view->art = art;
    view->mixer = mixer;
    view->options = (FightViewOptions){.shake = true,
                                       .flashes = true,
                                       .blending = true,
                                       .hud = HUD_ALL,
                                       .palettes = {"p1", "p2"},
                                       .names = {"Player 1", "Player 2"}};
    view->camera = view->last_camera = (Camera){.zoom = 1};
    view->area = CANVAS_STAGE;
    return view;
}

void fight_view_destroy(FightView *view) {
    if (view) {
        content_release(view->content);
        content_release(view->ghost_content);
    }
    free(view);
}

FightViewOptions *fight_view_options(FightView *view) {
    return &view->options;
}

static Scene scene_of(const FightView *view) {
    float between = view->paced && fight_view_speed(view) < 1 ? view->owed_ticks : 1;
    Camera camera = camera_mix(view->last_camera, view->camera, between);
    Point shake = view->options.shake ? effects_camera_shake(&view->cues) : (Point){0};
    camera.x += shake.x;
    camera.lift = fminf(camera.lift + shake.y, CAMERA_MAX_LIFT);
    return (Scene){view->art, view->content,       &view->state,         camera,
                   between,   view->options.shake, view->options.flashes};
}

static Scene show(FightView *view, Content *content, const State *state) {
    if (content != view->content) {
        content_release(view->content);
        view->content = content_retain(content);
        art_want(view->art, content, state->fighters[0].combo.weapon);
    }
    view->state = *state;
    return scene_of(view);
}

static void snap_picture(FightView *view) {
    Scene scene = scene_of(view);
    view->camera = view->last_camera = camera_frame(&view->content->tables, &view->state);
    view->cues.count = 0;
    for (int player = 0; player < PLAYERS; player++)
        actor_snap(&view->actors[player], &scene, player);
    hud_snap(&view->hud, &scene);
}

void fight_view_snap(FightView *view, Content *content, const State *state) {
    show(view, content, state);
    snap_picture(view);
    announcer_snap(&view->announcer, state);
    // A round that is only beginning is still to be called.
    if (state->phase == PHASE_INTRO && state->phase_ticks == 0)
        view->announcer = (Announcer){0};
    view->front = fighter_move(&content->tables, &state->fighters[1]) &&
                  !fighter_move(&content->tables, &state->fighters[0]);
}

static Voice play(FightView *view, const char *sound, int32_t step, float pan) {
    const char *name = art_sound(view->art, sound, step);
    return name && view->mixer && !view->options.muted
               ? mixer_play(view->mixer, name, pan, SOUND_GAIN)
               : 0;
}

static void start_cue(FightView *view, Cue *cue) {
    Reaction *reaction = &cue->reaction;
    float pan = camera_to_screen(view->camera, reaction->at).x / (CANVAS_WIDTH / 2.0F) - 1;
    for (int i = 0; i < REACTION_LAYERS; i++) {
        cue->voices[i] = play(view, reaction->sounds[i], reaction->step, pan * WIDEST_PAN);
        reaction->sounds[i] = NULL;
    }
    EventKind kind = cue->event.kind;
    if (kind == EVENT_HIT || kind == EVENT_BLOCKED || kind == EVENT_ARMORED)
        view->actors[1 - cue->event.player].struck_ticks = 0;
    if (kind == EVENT_ATTACK || kind == EVENT_HIT)
        view->front = cue->event.player == 1;
}

static void react(FightView *view, const Content *content, const State *state,
                  const Events *events) {
    for (int32_t i = 0; events && i < events->count; i++) {
        const Event *event = &events->items[i];
        Reaction reaction = reaction_to(content, state, event);
        bool shows = reaction.sounds[0] || reaction.effects[0] || event->kind == EVENT_ATTACK;
        Cue *cue = shows ? cues_add(&view->cues, event, &reaction) : NULL;
        if (cue)
            start_cue(view, cue);
    }
}

static void announce(FightView *view, const State *state) {
    play(view, announcer_follow(&view->announcer, state), 1, 0);
    for (int player = 0; player < PLAYERS; player++)
        view->hud.sides[player].wins = state->fighters[player].wins;
}

// Nobody can act before "Fight!", so a prediction of the round's start is never wrong, and the
// call must not come later than control does.
static bool opens_round(const FightView *view) {
    return view->state.phase == PHASE_INTRO ||
           (view->state.phase == PHASE_FIGHT && view->announcer.call == CALL_ROUND);
}

void fight_view_tick(FightView *view, Content *content, const State *state, const Events *events) {
    bool cut = !view->content || (state->phase == PHASE_INTRO && view->state.phase != PHASE_INTRO);
    Scene scene = show(view, content, state);
    if (cut)
        snap_picture(view);
    view->last_camera = view->camera;
    view->camera = camera_follow(view->camera, &content->tables, state);
    for (int player = 0; player < PLAYERS; player++)
        actor_tick(&view->actors[player], &scene, player);
    cues_tick(&view->cues, false);
    react(view, content, state, events);
    hud_tick(&view->hud, &scene, events);
    announcer_tick(&view->announcer);
    if (!view->options.predicted || opens_round(view))
        announce(view, state);
}

void fight_view_confirm(FightView *view, const State *state) {
    bool behind = state->round != view->state.round || state->phase == PHASE_INTRO;
    if (!behind)
        announce(view, state);
}

void fight_view_rollback(FightView *view, int32_t ticks) {
    cues_roll_back(&view->cues, ticks);
}

void fight_view_rerun(FightView *view, const Content *content, const State *state,
                      const Events *events) {
    cues_tick(&view->cues, true);
    react(view, content, state, events);
}

void fight_view_correct(FightView *view, Content *content, const State *state) {
    bool cut = !view->content || state->round != view->state.round;
    State wrong = view->state;
    Scene scene = show(view, content, state);
    hud_correct(&view->hud, &scene, &wrong);
    cues_settle(&view->cues, view->mixer);
    if (cut)
        snap_picture(view);
    for (int player = 0; player < PLAYERS; player++)
        actor_correct(&view->actors[player], &scene, player, view->options.blending);
}

void fight_view_ghost(FightView *view, Content *content, const State *state) {
    Content *old = view->ghost_content;
    view->ghost_content = content && state ? content_retain(content) : NULL;
    if (view->ghost_content)
        view->ghost = *state;
    content_release(old);
}

float fight_view_speed(const FightView *view) {
    if (view->announcer.call != CALL_KO || view->options.predicted)
        return 1;
    float recovered = (float)(view->announcer.age_ticks - SLOW_TICKS) / RECOVER_SPEED_TICKS;
    return recovered >= 1 ? 1 : SLOW_SPEED + (1 - SLOW_SPEED) * unit_clamp(recovered);
}

bool fight_view_tick_due(FightView *view) {
    view->paced = true;
    view->owed_ticks += fight_view_speed(view);
    bool due = view->owed_ticks >= 1;
    view->owed_ticks -= due ? 1 : 0;
    return due;
}

void fight_view_end_pacing(FightView *view) {
    view->paced = false;
}

static void draw_ghost(const FightView *view, Scene scene, Canvas *canvas) {
    scene.content = view->ghost_content;
    scene.state = &view->ghost;
    canvas_push(canvas, CANVAS_STAGE);
    canvas_fade(canvas, GHOST_OPACITY);
    for (int player = 0; player < PLAYERS; player++) {
        Actor actor;
        actor_snap(&actor, &scene, player);
        actor.clock.ticks = view->actors[player].clock.ticks;
        actor_draw(&actor, &scene, player, view->options.palettes[player], canvas);
        actor_draw_projectiles(&scene, player, canvas);
    }
    canvas_pop(canvas);
}

// A KO lights the stage up and then leaves it dark while time crawls.
static Color ko_veil(const FightView *view) {
    if (view->announcer.call != CALL_KO || !view->options.flashes)
        return 0;
    float age = (float)view->announcer.age_ticks;
    Color hot = color_mix(0xFFE8D0D0, 0xE82838C0, age / 2);
    return color_fade(color_mix(hot, 0x24020EB0, (age - 2) / KO_FLASH_TICKS),
                      (SLOW_TICKS + RECOVER_SPEED_TICKS - age) / RECOVER_SPEED_TICKS);
}

// The cut from one round to the next happens in the dark.
static float curtain_opacity(const State *state) {
    if (state->phase == PHASE_INTRO && state->round > 1)
        return 1 - (float)state->phase_ticks / CURTAIN_TICKS;
    bool last =
        SDL_max(state->fighters[0].wins, state->fighters[1].wins) >= state->options.rounds_to_win;
    if (state->phase == PHASE_ROUND_OVER && !last)
        return 1 - (float)(state->options.outro_ticks - state->phase_ticks) / CURTAIN_TICKS;
    return 0;
}

static void draw_fight(FightView *view, const Scene *scene, Canvas *canvas) {
    effects_draw_backdrop(&view->cues, scene, canvas);
    canvas_rect(canvas, CANVAS_STAGE, ko_veil(view));
    if (view->options.underlay)
        view->options.underlay(view->options.underlay_context, canvas);
    for (int player = 0; player < PLAYERS; player++)
        actor_draw_shadow(&view->actors[player], scene, canvas);
    if (view->ghost_content)
        draw_ghost(view, *scene, canvas);
    for (int i = 1; i <= PLAYERS; i++) {
        int player = (view->front + i) % PLAYERS;
        actor_draw(&view->actors[player], scene, player, view->options.palettes[player], canvas);
    }
    for (int player = 0; player < PLAYERS; player++)
        actor_draw_projectiles(scene, player, canvas);
    effects_draw_sparks(&view->cues, scene, canvas);
    if (view->options.overlay)
        view->options.overlay(view->options.underlay_context, canvas);
    if (view->options.boxes)
        effects_draw_boxes(scene, canvas);
    canvas_rect(canvas, CANVAS_STAGE, color_fade(0x05040CFF, curtain_opacity(&view->state)));
    hud_draw(&view->hud, scene, &view->cues, &view->options, canvas);
    if (view->options.hud & HUD_ROUNDS)
        announcer_draw(&view->announcer, view->options.names, canvas);
}

void fight_view_draw(FightView *view, Canvas *canvas, Rect area) {
    float fit = fmaxf(fminf(area.w / CANVAS_WIDTH, area.h / CANVAS_HEIGHT), 1e-3F);
    view->area = rect_centered(area, CANVAS_WIDTH * fit, CANVAS_HEIGHT * fit);
    Scene scene = scene_of(view);
    canvas_push_stage(canvas, area);
    stage_draw(art_stage(view->art), canvas, scene.camera);
    if (view->content)
        draw_fight(view, &scene, canvas);
    canvas_pop(canvas);
}

Point fight_view_to_screen(const FightView *view, Point world) {
    Point on_stage = camera_to_screen(scene_of(view).camera, world);
    float fit = view->area.w / CANVAS_WIDTH;
    return (Point){view->area.x + on_stage.x * fit, view->area.y + on_stage.y * fit};
}

Point fight_view_to_world(const FightView *view, Point screen) {
    float fit = view->area.w / CANVAS_WIDTH;
    return camera_to_world(scene_of(view).camera, (Point){(screen.x - view->area.x) / fit,
                                                          (screen.y - view->area.y) / fit});
}

Point fight_view_feet(const FightView *view, int player) {
    return view->actors[player].feet;
}
