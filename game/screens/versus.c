#include "game/screens/versus.h"

#include <stdlib.h>

#include "engine/sim/sim.h"

// The winner's pose gets a moment to itself before the result covers it.
enum { RESULT_DELAY_TICKS = 30 };

typedef struct {
    Screen screen;
    Session *session;
    VersusRules rules;
    Cpu *cpu; // player 2, or NULL
    VersusTally tallies[PLAYERS];
    bool result_shown;
    int32_t cpu_routes; // see scout_teach
} Versus;

static void count_event(Versus *self, const Event *event) {
    if (event->player == NO_PLAYER)
        return;
    VersusTally *tally = &self->tallies[event->player];
    if (event->kind == EVENT_COMBO_END && event->damage > tally->best_combo_damage) {
        tally->best_combo_damage = event->damage;
        tally->best_combo_hits = event->combo;
    }
    tally->counters += event->kind == EVENT_HIT && event->counter;
    self->tallies[!event->player].blocks += event->kind == EVENT_BLOCKED;
    tally->damage = session_state(self->session)->fighters[!event->player].damage_taken;
}

static void tick(Screen *screen, App *app) {
    Versus *self = (Versus *)screen;
    Session *session = self->session;
    session_follow(session);
    if (!fight_view_tick_due(session->view))
        return;
    if (self->cpu)
        scout_teach(app->scout, self->cpu, &self->cpu_routes);
    const State *state = session_state(session);
    const Buttons held[PLAYERS] = {
        input_take(app->input, 0),
        self->cpu ? cpu_buttons(self->cpu, timeline_content(session->timeline), state)
                  : input_take(app->input, 1)};
    const Events *events = session_play(session, held);
    for (int32_t i = 0; events && i < events->count; i++)
        count_event(self, &events->items[i]);
    state = session_state(session);
    if (state->phase == PHASE_MATCH_OVER && state->phase_ticks >= RESULT_DELAY_TICKS &&
        !self->result_shown) {
        self->result_shown = true;
        versus_result_show(app);
    }
}

static void draw(Screen *screen, App *app) {
    Versus *self = (Versus *)screen;
    session_draw(self->session, CANVAS_STAGE);
    if (app_top(app) == screen)
        session_draw_messages(self->session, SESSION_MESSAGES);
}

static void notice(Screen *screen, App *app, Notice what) {
    if (app_top(app) != screen || what == NOTICE_UNCOVERED)
        return;
    versus_pause_show(app, what == NOTICE_PAD_REMOVED ? "A pad was unplugged"
                                                      : "The window lost the focus");
}

static void options(Screen *screen, App *app, Menu *menu) {
    (void)screen;
    versus_add_rows(app, menu, "Restart match");
}

static void destroy(Screen *screen, App *app) {
    (void)app;
    Versus *self = (Versus *)screen;
    cpu_destroy(self->cpu);
    session_close(self->session);
    free(self);
}

static const ScreenType type = {.title = "Versus",
                                .notice = notice,
                                .tick = tick,
                                .draw = draw,
                                .options = options,
                                .destroy = destroy};

Screen *versus_open(App *app, const VersusRules *rules) {
    const Content *content = app_content(app);
    if (!content)
        return NULL;
    Setup setup = sim_default_setup(&content->tables);
    setup.options = sim_versus_options();
    for (int player = 0; player < PLAYERS; player++) {
        const int weapon = content_find_weapon(content, rules->weapons[player]);
        setup.fighters[player].weapon = (uint8_t)SDL_max(weapon, 0);
    }
    const bool alone = rules->opponent != VERSUS_SECOND_PLAYER;
    Versus *self = memory_alloc(sizeof *self);
    *self = (Versus){.screen = {.type = &type, .two_players = !alone}, .rules = *rules};
    self->cpu = alone ? cpu_create((CpuLevel)rules->opponent, 1, rules->seed) : NULL;
    if (rules->opponent == CPU_HARD)
        scout_wake(app->scout);
    self->session =
        session_open(app, &(SessionOptions){.kind = "versus",
                                            .roles = {ROLE_PLAYER, alone ? ROLE_CPU : ROLE_PLAYER},
                                            .setup = &setup});
    return &self->screen;
}

bool screen_is_versus(const Screen *screen) {
    return screen && screen->type == &type;
}

Session *versus_session(Screen *screen) {
    return ((Versus *)screen)->session;
}

const VersusRules *versus_rules(const Screen *screen) {
    return &((const Versus *)screen)->rules;
}

const VersusTally *versus_tally(const Screen *screen, int player) {
    return &((const Versus *)screen)->tallies[player];
}
