#include <stdlib.h>

#include "game/screens/editor_screen.h"
#include "game/screens/training_state.h"
#include "game/ui/theme.h"

enum { KO_RESET_TICKS = 150 };

// Under each player's weapon wheel.
#define STATUS_X 120.0F
#define STATUS_Y 106.0F
#define STATUS_WIDTH 264.0F

static void follow_library(Training *self) {
    if (session_follow(self->session))
        lab_show(self->lab, timeline_content(self->session->timeline),
                 session_state(self->session));
    training_loop_follow(self);
}

// With rounds, as a replay that was taken over may have, the match restarts itself until it ends.
static void reset_after_ko(Training *self) {
    const State *state = session_state(self->session);
    const bool dead =
        state->fighters[0].status == STATUS_DEAD || state->fighters[1].status == STATUS_DEAD;
    const bool over = state->options.rounds_to_win ? state->phase == PHASE_MATCH_OVER : dead;
    self->dead_ticks = over && !self->loop.running ? self->dead_ticks + 1 : 0;
    if (self->dead_ticks > KO_RESET_TICKS)
        training_reset(self);
}

const Events *training_step(Screen *screen, Buttons held) {
    Training *self = (Training *)screen;
    Buttons both[PLAYERS];
    training_end_rewind(self);
    follow_library(self);
    reset_after_ko(self);
    if (!training_loop_buttons(self, held, both) && !training_route_buttons(self, held, both))
        training_buttons(self, held, both);
    const Events *events = session_play(self->session, both);
    if (events) {
        lab_tick(self->lab, self->session->timeline, events);
        last_combo_tick(&self->combo, self->session->timeline, events, self->human);
    }
    return events;
}

static void tick(Screen *screen, App *app) {
    (void)app;
    Training *self = (Training *)screen;
    workbench_tick_behind(self->workbench);
    follow_library(self);
    training_follow_routes(self);
    training_pass_time(self);
}

// The key that is held may be let go where this screen does not hear of it.
static void notice(Screen *screen, App *app, Notice what) {
    (void)app;
    (void)what;
    training_end_rewind((Training *)screen);
}

static void draw_status(Canvas *canvas, int side, const char *text, Color color) {
    if (!text[0])
        return;
    const TextStyle style = {FONT_DISPLAY, 14, color, .align = ALIGN_CENTER};
    const float width = fminf(text_width(canvas, style, text) + 28, STATUS_WIDTH);
    const Rect chip = {side ? CANVAS_WIDTH - STATUS_X - width : STATUS_X, STATUS_Y - 11, width, 22};
    canvas_slant(canvas, chip, 6, THEME_GLASS, THEME_GLASS);
    text_in(canvas, rect_inset(chip, 12, 0), style, text);
}

static void describe_time(const Training *self, char *text, size_t size) {
    if (self->rewound_to != NO_TICK)
        snprintf(text, size, "REWINDING");
    else if (self->waits_for_press)
        snprintf(text, size, "PRESS ANYTHING TO PLAY ON");
    else if (self->paused)
        snprintf(text, size, "PAUSED");
    else if (self->marking)
        snprintf(text, size, "MARKING A LOOP · F8 ENDS IT");
    else if (self->loop.running)
        snprintf(text, size, "LOOP · %s", self->loop.exact ? "EXACT PRESSES" : "RE-TIMED");
    else if (self->speed > 0)
        snprintf(text, size, "SPEED %s", training_speed_names[self->speed]);
}

static void draw(Screen *screen, App *app) {
    Training *self = (Training *)screen;
    char time[64] = "";
    char dummy[128] = "";
    lab_attach(self->lab, self->session->view, app->settings.overlays, self->human ^ self->taping);
    session_draw(self->session, CANVAS_STAGE);
    describe_time(self, time, sizeof time);
    training_describe_dummy(self, dummy, sizeof dummy);
    draw_status(app->canvas, self->human, time, THEME_GOLD);
    draw_status(app->canvas, !self->human, dummy, self->taping ? THEME_ERROR : THEME_TEXT);
    Rect messages = SESSION_MESSAGES;
    if (self->loop.running)
        rect_cut_top(&messages, loop_draw(&self->loop, app->canvas, messages));
    messages.y += session_draw_messages(self->session, messages);
    training_draw_routes(self, messages);
    if (app_top(app) == screen)
        training_draw_hints(self);
    // Other screens may draw this view too.
    lab_attach(self->lab, self->session->view, (bool[LAB_OVERLAY_COUNT]){0}, self->human);
}

static bool may_leave(Screen *screen, App *app) {
    (void)app;
    return workbench_may_leave(((Training *)screen)->workbench);
}

static void destroy(Screen *screen, App *app) {
    (void)app;
    Training *self = (Training *)screen;
    for (int i = 0; i < SAVE_SLOTS; i++)
        content_release(self->slots[i].snapshot.content);
    workbench_close(self->workbench);
    cpu_destroy(self->cpu);
    loop_stop(&self->loop, self->session);
    session_close(self->session);
    lab_destroy(self->lab);
    free(self);
}

static const ScreenType type = {.title = "Training",
                                .event = training_event,
                                .notice = notice,
                                .tick = tick,
                                .draw = draw,
                                .options = training_options,
                                .may_leave = may_leave,
                                .destroy = destroy};

static Training *create(App *app, int human) {
    Training *self = memory_alloc(sizeof *self);
    self->screen.type = &type;
    self->app = app;
    self->human = human;
    self->lab = lab_create();
    self->rewound_to = NO_TICK;
    self->cpu_level = CPU_NORMAL;
    self->dummy = dummy_start((uint32_t)app->now_ns);
    return self;
}

static void open_session(Training *self, SessionOptions options) {
    options.kind = "training";
    options.roles[!self->human] = ROLE_DUMMY;
    self->session = session_open(self->app, &options);
    const int32_t now = timeline_tick(self->session->timeline);
    lab_seek(self->lab, self->session->timeline, now);
    last_combo_jump(&self->combo, now);
}

Screen *training_open(App *app) {
    const Content *content = app_content(app);
    if (!content)
        return NULL;
    Training *self = create(app, 0);
    training_restore_dummy(self);
    Setup setup = sim_default_setup(&content->tables);
    setup.options = (Options){.refill_health = true, .full_meter = true};
    for (int player = 0; player < PLAYERS; player++)
        setup.fighters[player].meter = content->tables.fighter.meter_max;
    open_session(self, (SessionOptions){.setup = &setup});
    return &self->screen;
}

Screen *training_take_over(App *app, Timeline *timeline, int human) {
    Training *self = create(app, human);
    training_tape_the_rest(self, timeline);
    open_session(self, (SessionOptions){.timeline = timeline});
    self->waits_for_press = true;
    training_save_slot(self);
    session_notice(self->session, TONE_INFO, "You are player %d. Slot 1 brings you back here.",
                   human + 1);
    return &self->screen;
}

void training_show(App *app) {
    if (screen_is_editor(app_base(app))) {
        app_resume(app);
        app_pop(app);
    }
    if (screen_is_training(app_base(app)))
        app_resume(app);
    else if (app_content(app))
        app_switch(app, training_open(app));
    else
        ui_toast(app->ui, TONE_ERROR, "No weapon file loads, so there is nothing to train with.");
}

bool screen_is_training(const Screen *screen) {
    return screen && screen->type == &type;
}

Session *training_session(Screen *screen) {
    return ((Training *)screen)->session;
}

int training_human(const Screen *screen) {
    return ((const Training *)screen)->human;
}
