#include "game/screens/online_fight.h"

#include "engine/net/authority.h"
#include "game/screens/online_panels.h"
#include "game/view/cues.h"

enum {
    // After an outage a rerun can be seconds long. What it finds in the distant past is not worth
    // a sound, and further back the view has forgotten what it has already shown.
    AUDIBLE_TICKS = 40,
    REMEMBERED_TICKS = CUE_LIFE_TICKS - CUE_LATE_TICKS,
    INTERRUPTED_TICKS = TICKS_PER_SECOND / 2,
};

static void rerun(FightView *view, const Show *show) {
    FightViewOptions *options = fight_view_options(view);
    const bool muted = options->muted;
    options->muted |= show->ticks > AUDIBLE_TICKS;
    fight_view_rerun(view, show->content, show->state,
                     show->ticks > REMEMBERED_TICKS ? NULL : show->events);
    options->muted = muted;
}

static void announce_reload(OnlineFight *fight, const Content *data) {
    const char *names[2 * MAX_WEAPONS];
    const int count = data == fight->data ? -1 : content_changed_weapons(fight->data, data, names);
    fight->data = data;
    if (count > 1)
        session_notice(fight->session, TONE_GOOD, "%d weapons reloaded for both players", count);
    else if (count >= 0)
        session_notice(fight->session, TONE_GOOD, "%s reloaded for both players",
                       count ? names[0] : FIGHTER_FILE);
}

static void show(void *context, const Show *show) {
    OnlineFight *fight = context;
    if (!fight->session)
        return;
    FightView *view = fight->session->view;
    switch (show->kind) {
    case SHOW_TICK:
        fight_view_tick(view, show->content, show->state, show->events);
        break;
    case SHOW_ROLLBACK:
        fight_view_rollback(view, show->ticks);
        break;
    case SHOW_RERUN:
        rerun(view, show);
        break;
    case SHOW_CORRECT:
        fight_view_correct(view, show->content, show->state);
        break;
    case SHOW_CONFIRM:
        fight_view_confirm(view, show->state);
        announce_reload(fight, show->content);
        break;
    }
}

Viewer online_fight_viewer(OnlineFight *fight) {
    return (Viewer){show, fight};
}

void online_fight_prepare(OnlineFight *fight) {
    *predictor_settings(fight->predictor) =
        (PredictorSettings){fight->app->settings.input_delay, !fight->no_prediction};
    if (fight->session)
        fight_view_options(fight->session->view)->blending = !fight->no_blending;
}

static void open_session(OnlineFight *fight, int player) {
    SessionOptions options = {.kind = fight->kind,
                              .timeline = predictor_timeline(fight->predictor),
                              .fixed_weapons = fight->remote_weapons,
                              .predicted = true};
    options.roles[!player] = fight->opponent;
    fight->session = session_open(fight->app, &options);
    fight->data = predictor_confirmed(fight->predictor).content;
    fight_view_options(fight->session->view)->names[player] =
        player == 0 ? "Player 1 (you)" : "Player 2 (you)";
}

double online_fight_follow(OnlineFight *fight) {
    const PredictorStatus status = predictor_status(fight->predictor);
    Content *content = predictor_content(fight->predictor);
    if (!fight->session && predictor_timeline(fight->predictor))
        open_session(fight, status.player);
    Session *session = fight->session;
    if (!session && content)
        art_want(fight->app->art, content, 0);
    if (session)
        session_record(session, status.confirmed_tick);
    if (session && status.ending) // so that sparks and calls play out
        fight_view_tick(session->view, timeline_content(session->timeline), session_state(session),
                        NULL);
    return status.rate;
}

void online_fight_close(OnlineFight *fight) {
    if (fight->predictor)
        predictor_end(fight->predictor, ENDING_LEFT, NULL);
    session_close(fight->session);
    fight->session = NULL;
    fight->predictor = NULL;
}

static void draw_match_notes(OnlineFight *fight, const PredictorStatus *status) {
    App *app = fight->app;
    const State *state = session_state(fight->session);
    Rect messages = SESSION_MESSAGES;
    if (status->silent_ticks > INTERRUPTED_TICKS)
        messages.y +=
            6 + banner_draw(app->canvas, rect_centered(messages, 420, messages.h), TONE_WARNING,
                            NULL, "The connection is interrupted. Your presses are kept.");
    session_draw_messages(fight->session, messages);
    if (state->phase == PHASE_MATCH_OVER && state->phase_ticks >= REMATCH_AFTER_TICKS)
        online_draw_rematch(app, status);
}

void online_fight_draw(OnlineFight *fight) {
    App *app = fight->app;
    const PredictorStatus status = predictor_status(fight->predictor);
    if (!fight->session) {
        stage_draw(art_stage(app->art), app->canvas, (Camera){.zoom = 1});
        return;
    }
    session_draw(fight->session, CANVAS_STAGE);
    if (status.ending)
        return;
    draw_match_notes(fight, &status);
    if (app->settings.show_connection)
        online_draw_overlay(app->canvas, &status);
}

bool online_fight_event(OnlineFight *fight, const SDL_Event *event) {
    if (!event_is_key(event, SDL_SCANCODE_F1))
        return false;
    fight->app->settings.show_connection ^= true;
    app_settings_changed(fight->app);
    return true;
}

void online_show_refusal(void *app, const char *text) {
    if (strstr(text, AUTHORITY_NOT_RELOADED))
        ui_toast(((App *)app)->ui, TONE_ERROR, "%s", text);
}
