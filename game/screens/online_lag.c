#include "game/screens/online_lag.h"

#include <stdlib.h>

#include "engine/agents/cpu.h"
#include "engine/agents/dummy.h"
#include "engine/net/parcel.h"
#include "game/screens/online_panels.h"
#include "game/ui/hints.h"

enum { OPPONENT_COUNT = LAG_FIRST_CPU + CPU_LEVEL_COUNT };
static const char *const opponent_names[OPPONENT_COUNT] = {
    "Standing dummy", "Blocking dummy", "Jumping dummy", "Easy CPU", "Normal CPU", "Hard CPU"};

typedef struct {
    Screen screen;
    OnlineFight fight;
    SimulatedMatch match;
    LinkQuality quality;
    Buttons held;
    int opponent;
    Cpu *cpu;
    Dummy dummy;
    DummyPlan plan;
} Lag;

// The opponent is a client too, and sees only its own prediction.
static Buttons buttons_of(void *context, int player, const Timeline *timeline) {
    Lag *self = context;
    Content *content = timeline_content(timeline);
    const State *state = timeline_state(timeline);
    if (player == 0)
        return self->held;
    if (self->cpu)
        return cpu_buttons(self->cpu, content, state);
    return dummy_buttons(&self->dummy, &self->plan, &content->tables, state, player,
                         state->fighters[0].combo.buffer.held);
}

static void choose_opponent(Lag *self, int opponent) {
    const bool cpu = opponent >= LAG_FIRST_CPU;
    self->opponent = opponent;
    self->fight.opponent = cpu ? ROLE_CPU : ROLE_DUMMY;
    self->plan.block = opponent == LAG_DUMMY_BLOCKS ? BLOCK_ALWAYS : BLOCK_NEVER;
    self->plan.action = opponent == LAG_DUMMY_JUMPS ? DUMMY_JUMP : DUMMY_STAND;
    cpu_destroy(self->cpu);
    self->cpu = cpu ? cpu_create((CpuLevel)(opponent - LAG_FIRST_CPU), 1, self->match.seed) : NULL;
    if (self->fight.session)
        session_dress(self->fight.session->view, (Role[]){ROLE_PLAYER, self->fight.opponent});
}

static void show_refusal(void *context, const char *text) {
    online_show_refusal(((Lag *)context)->fight.app, text);
}

// Loss only begins with the match, so that joining cannot fail.
static bool start(Lag *self, Content *content) {
    const SimulatedClient client = {
        .quality = {self->quality.lag_ms, .jitter_ms = self->quality.jitter_ms},
        .buttons = buttons_of,
        .context = self};
    self->match = (SimulatedMatch){.options = {.refill_health = true, .full_meter = true},
                                   .seed = (uint64_t)self->fight.app->ticks,
                                   .clients = {client, client},
                                   .log = show_refusal};
    self->match.clients[0].viewer = online_fight_viewer(&self->fight);
    self->held = 0;
    if (!simulated_start(&self->match, content))
        return false;
    self->fight.predictor = self->match.clients[0].predictor;
    online_fight_follow(&self->fight);
    choose_opponent(self, self->opponent);
    return true;
}

static void tick(Screen *screen, App *app) {
    Lag *self = (Lag *)screen;
    self->held = input_take(app->input, 0);
    self->match.clients[0].quality = self->match.clients[1].quality = self->quality;
    authority_reload(self->match.authority, library_content(app->library));
    online_fight_prepare(&self->fight);
    simulated_tick(&self->match);
    screen->rate = online_fight_follow(&self->fight);
}

static void draw_hints(const Lag *self, Canvas *canvas) {
    const Hint hints[] = {{"P", self->fight.no_prediction ? "Prediction off" : "Prediction on",
                           self->fight.no_prediction ? THEME_ERROR : THEME_GOOD},
                          {"B", self->fight.no_blending ? "Blending off" : "Blending on",
                           self->fight.no_blending ? THEME_ERROR : THEME_GOOD},
                          {"O", opponent_names[self->opponent], 0},
                          {"F1", "Overlay", 0},
                          {"Esc", "Lag, jitter and loss", 0}};
    hints_draw(canvas, (Point){CANVAS_WIDTH / 2.0F, 700}, ALIGN_CENTER, hints,
               SDL_arraysize(hints));
}

static void draw(Screen *screen, App *app) {
    Lag *self = (Lag *)screen;
    online_fight_draw(&self->fight);
    if (app_top(app) != screen)
        return;
    const Predictor *predictor = self->fight.predictor;
    if (!predictor_status(predictor).ending)
        draw_hints(self, app->canvas);
    else if (online_draw_panel(app, &(OnlinePanel){.tone = TONE_ERROR,
                                                   .title = "The simulated link failed",
                                                   .text = predictor_ending_text(predictor),
                                                   .action = "Start again"}))
        app_switch(app, lag_open(app, self->quality, self->opponent));
}

static bool event(Screen *screen, App *app, const SDL_Event *event) {
    (void)app;
    Lag *self = (Lag *)screen;
    if (event_is_key(event, SDL_SCANCODE_P))
        self->fight.no_prediction ^= true;
    else if (event_is_key(event, SDL_SCANCODE_B))
        self->fight.no_blending ^= true;
    else if (event_is_key(event, SDL_SCANCODE_O))
        choose_opponent(self, (self->opponent + 1) % OPPONENT_COUNT);
    else
        return online_fight_event(&self->fight, event);
    return true;
}

static void switch_row(Menu *menu, const char *label, const char *help, bool *off) {
    bool on = !*off;
    menu_toggle(menu, label, help, &on);
    *off = !on;
}

static void options(Screen *screen, App *app, Menu *menu) {
    (void)app;
    Lag *self = (Lag *)screen;
    LinkQuality *quality = &self->quality;
    int opponent = self->opponent;
    menu_heading(menu, "Link");
    menu_slider(menu, "Lag", "The round trip between each player and the server.", &quality->lag_ms,
                (MenuRange){0, LAG_MAX_MS, 10, " ms"});
    menu_slider(menu, "Jitter", "Each packet takes up to so much longer.", &quality->jitter_ms,
                (MenuRange){0, LAG_MAX_JITTER_MS, 5, " ms"});
    menu_slider(menu, "Loss", "Of the packets in each direction.", &quality->loss_percent,
                (MenuRange){0, 100, 1, "%"});
    menu_heading(menu, "Compare");
    switch_row(menu, "Prediction", "P. Without it, a press shows only after a round trip.",
               &self->fight.no_prediction);
    switch_row(menu, "Blending", "B. Without it, a correction is a jump.",
               &self->fight.no_blending);
    if (menu_choice(menu, "Opponent",
                    "O. One that moves is mispredicted, and so shows corrections.", opponent_names,
                    OPPONENT_COUNT, &opponent))
        choose_opponent(self, opponent);
}

static void destroy(Screen *screen, App *app) {
    (void)app;
    Lag *self = (Lag *)screen;
    online_fight_close(&self->fight);
    simulated_free(&self->match);
    cpu_destroy(self->cpu);
    free(self);
}

Screen *lag_open(App *app, LinkQuality quality, int opponent) {
    static const ScreenType type = {.title = "Lag",
                                    .event = event,
                                    .tick = tick,
                                    .draw = draw,
                                    .options = options,
                                    .destroy = destroy};
    Content *content = app_content(app);
    Lag *self = memory_alloc(sizeof *self);
    self->screen.type = &type;
    self->fight = (OnlineFight){.app = app, .kind = "lag"};
    self->quality = quality;
    self->dummy = dummy_start(1);
    choose_opponent(self, opponent);
    if (content && start(self, content))
        return &self->screen;
    const char *why = content ? PARCEL_TOO_LARGE : "no weapon file loads";
    fprintf(stderr, "rekka: %s\n", why);
    ui_toast(app->ui, TONE_ERROR, "Could not start: %s.", why);
    destroy(&self->screen, app);
    return NULL;
}

OnlineFight *lag_fight(Screen *screen) {
    return &((Lag *)screen)->fight;
}

SimulatedMatch *lag_match(Screen *screen) {
    return &((Lag *)screen)->match;
}
