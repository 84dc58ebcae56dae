#include "game/screens/trial_screen.h"

#include "engine/content/ds.h"
#include "game/screens/lab_switches.h"
#include "game/screens/session.h"
#include "game/screens/trial_panel.h"
#include "game/ui/hints.h"

// With no button down for this long after an attempt, the fighters go back to the start.
enum { RESTART_TICKS = 80, DEMO_WAIT_TICKS = 30, NO_DEMO = INT32_MIN };
#define STEPS ((Rect){12, FIGHT_CALLOUTS_BOTTOM, 272, LAB_BOTTOM - FIGHT_CALLOUTS_BOTTOM})

typedef struct {
    Screen screen;
    Session *session;
    Lab *lab;
    Trial trial;
    TrialJudge judge;
    char title[256];
    char broken[COMPARISON_TEXT_SIZE]; // why it cannot be done on the weapons as they now are
    char verdict[WHY_TEXT_SIZE];       // of the last attempt
    Tone tone;
    int32_t demo_tick, idle_ticks, attempts;
} TrialScreen;

static void restart(TrialScreen *self) {
    const Snapshot *start = &self->trial.take.played.start;
    Session *session = self->session;
    session_command(session, &(Command){.kind = COMMAND_OPTIONS, .options = start->state.options});
    session_command(session, &(Command){.kind = COMMAND_LOAD, .snapshot = *start});
    lab_show(self->lab, timeline_content(session->timeline), session_state(session));
    self->judge = (TrialJudge){0};
    self->demo_tick = NO_DEMO;
    self->idle_ticks = 0;
}

static void demonstrate(TrialScreen *self) {
    restart(self);
    self->verdict[0] = '\0';
    self->demo_tick = -DEMO_WAIT_TICKS;
}

static void note_result(TrialScreen *self) {
    const TrialJudge *judge = &self->judge;
    self->attempts++;
    self->tone = judge->result == TRIAL_CLEARED ? TONE_GOOD : TONE_WARNING;
    if (judge->result == TRIAL_CLEARED)
        snprintf(self->verdict, sizeof self->verdict, "Cleared on attempt %d", self->attempts);
    else
        snprintf(self->verdict, sizeof self->verdict, "%s", judge->reason);
}

// Any button takes the fighter back from a demonstration.
static void choose_buttons(TrialScreen *self, Buttons user, Buttons held[PLAYERS]) {
    const TakeRun *demo = &self->trial.take.played;
    if (self->demo_tick != NO_DEMO &&
        (user || self->demo_tick >= arrlen(demo->ticks) + RESTART_TICKS))
        restart(self);
    held[0] = user;
    held[1] = demo->ticks[0].held[1];
    if (self->demo_tick >= 0 && self->demo_tick < arrlen(demo->ticks))
        held[0] = demo->ticks[self->demo_tick].held[0];
}

static void trial_tick(Screen *screen, App *app) {
    TrialScreen *self = (TrialScreen *)screen;
    Session *session = self->session;
    if (session_follow(session)) {
        if (trial_retune(&self->trial, timeline_content(session->timeline), self->broken))
            self->broken[0] = '\0';
        restart(self);
    }
    Buttons held[PLAYERS];
    choose_buttons(self, input_take(app->input, 0), held);
    // It waits as a still picture, since its presses count from the very first tick.
    const bool demo = self->demo_tick != NO_DEMO;
    const Events *events = demo && self->demo_tick++ < 0 ? NULL : session_play(session, held);
    if (!events)
        return;
    lab_tick(self->lab, session->timeline, events);
    const bool cleared = self->judge.result == TRIAL_CLEARED;
    const int32_t drops = self->judge.drops;
    trial_judge(&self->judge, &self->trial, session_tables(session), session_state(session),
                events);
    if (!demo && !cleared && (self->judge.drops > drops || self->judge.result == TRIAL_CLEARED))
        note_result(self);
    else if (self->judge.result == TRIAL_OPEN && self->judge.steps_done > 1)
        self->verdict[0] = '\0';
    const Fighter *dummy = &session_state(session)->fighters[1];
    const bool over = self->judge.result != TRIAL_OPEN || dummy->status == STATUS_DEAD;
    self->idle_ticks = over && !held[0] && !fighter_in_combo(dummy) ? self->idle_ticks + 1 : 0;
    if (!demo && self->idle_ticks > RESTART_TICKS)
        restart(self);
}

enum { DO_DEMONSTRATE, DO_RESTART, DO_CHOOSE, DO_COUNT };

static const struct {
    Hint key, pad;
    SDL_Scancode scancode;
    SDL_GameControllerButton button;
} actions[DO_COUNT] = {
    {{"Tab", "Demonstration", 0},
     {"RS", "Demonstration", 0},
     SDL_SCANCODE_TAB,
     SDL_CONTROLLER_BUTTON_RIGHTSTICK},
    {{"R", "Start again", 0},
     {"Back", "Start again", 0},
     SDL_SCANCODE_R,
     SDL_CONTROLLER_BUTTON_BACK},
    {{"Backspace", "Other trials", 0},
     {"LS", "Other trials", 0},
     SDL_SCANCODE_BACKSPACE,
     SDL_CONTROLLER_BUTTON_LEFTSTICK},
};

static void act(TrialScreen *self, App *app, int action) {
    if (action == DO_DEMONSTRATE)
        demonstrate(self);
    else if (action == DO_RESTART)
        restart(self);
    else if (action == DO_CHOOSE)
        trial_list_show(app);
}

static bool trial_event(Screen *screen, App *app, const SDL_Event *event) {
    for (int action = 0; action < DO_COUNT; action++) {
        if (event_is_key(event, actions[action].scancode) ||
            event_is_pad_button(event, actions[action].button)) {
            act((TrialScreen *)screen, app, action);
            return true;
        }
    }
    return lab_switches_event(app, event);
}

static void trial_draw(Screen *screen, App *app) {
    TrialScreen *self = (TrialScreen *)screen;
    bool shown[LAB_OVERLAY_COUNT];
    memcpy(shown, app->settings.overlays, sizeof shown);
    shown[LAB_INPUTS] = shown[LAB_SUMMARY] = false; // the steps and the verdict have their places
    lab_attach(self->lab, self->session->view, shown, 0);
    session_draw(self->session, CANVAS_STAGE);
    if (app_top(app) != screen)
        return;
    Rect steps = STEPS;
    if (shown[LAB_METER])
        steps.h = LAB_METER_TOP - steps.y;
    trial_panel_draw(app, steps, self->title, &self->trial, &self->judge);
    Rect area = SESSION_MESSAGES;
    area.y += session_draw_messages(self->session, area);
    area = rect_inset(area, 100, 0);
    if (self->broken[0])
        banner_draw(app->canvas, area, TONE_ERROR, "The weapons have changed", self->broken);
    else if (self->demo_tick != NO_DEMO)
        banner_draw(app->canvas, area, TONE_INFO, "Demonstration", "Any button ends it.");
    else if (self->verdict[0])
        banner_draw(app->canvas, area, self->tone,
                    self->tone == TONE_GOOD ? "Well done" : "Not quite", self->verdict);
    Hint hints[DO_COUNT];
    for (int i = 0; i < DO_COUNT; i++)
        hints[i] = ui_pad_is_in_use(app->ui) ? actions[i].pad : actions[i].key;
    act(self, app, hints_draw_buttons(app->ui, (Point){420, LAB_BOTTOM + 14}, hints, DO_COUNT));
}

static void trial_options(Screen *screen, App *app, Menu *menu) {
    for (int action = 0; action < DO_CHOOSE; action++) {
        if (menu_action(menu, actions[action].key.label, NULL)) {
            act((TrialScreen *)screen, app, action);
            app_resume(app);
        }
    }
    lab_switches_menu(app, menu);
}

static void trial_destroy(Screen *screen, App *app) {
    TrialScreen *self = (TrialScreen *)screen;
    session_close(self->session);
    lab_destroy(self->lab);
    trial_free(&self->trial);
    screen_free(screen, app);
}

static const ScreenType type = {.title = "Trial",
                                .event = trial_event,
                                .tick = trial_tick,
                                .draw = trial_draw,
                                .options = trial_options,
                                .destroy = trial_destroy};

static TrialScreen *playing(const App *app) {
    Screen *base = app_base(app);
    return base && base->type == &type ? (TrialScreen *)base : NULL;
}

// One session, and so one recording, serves every trial in a row.
void trial_screen_show(App *app, const char *title, Trial trial) {
    TrialScreen *self = playing(app);
    if (self) {
        trial_free(&self->trial);
        session_follow(self->session);
        app_resume(app);
    } else {
        self = memory_alloc(sizeof *self);
        self->screen.type = &type;
        self->lab = lab_create();
        lab_leave_room(self->lab, STEPS.x + STEPS.w + 6);
        self->session =
            session_open(app, &(SessionOptions){.kind = "trials", .roles[1] = ROLE_DUMMY});
        lab_seek(self->lab, self->session->timeline, 0);
        app_switch(app, &self->screen);
    }
    self->trial = trial;
    self->attempts = 0;
    self->broken[0] = self->verdict[0] = '\0';
    SDL_utf8strlcpy(self->title, title, sizeof self->title);
    restart(self);
}

const char *trial_screen_title(const App *app) {
    return playing(app) ? playing(app)->title : NULL;
}
