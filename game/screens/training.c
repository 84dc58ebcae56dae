#include <stdlib.h>

#include "game/screens/training_state.h"

const Events *training_step(Screen *screen, Buttons held) {
    Training *self = (Training *)screen;
    Buttons both[PLAYERS] = {0};
    both[self->human] = held;
    session_follow(self->session);
    return session_play(self->session, both);
}

static void tick(Screen *screen, App *app) {
    training_step(screen, input_take(app->input, 0));
}

static void draw(Screen *screen, App *app) {
    (void)app;
    Training *self = (Training *)screen;
    session_draw(self->session, CANVAS_STAGE);
    session_draw_messages(self->session, SESSION_MESSAGES);
}

static void destroy(Screen *screen, App *app) {
    (void)app;
    session_close(((Training *)screen)->session);
    free(screen);
}

static const ScreenType type = {.title = "Training", .tick = tick, .draw = draw, .destroy = destroy};

static Screen *open_on(App *app, SessionOptions options, int human) {
    Training *self = memory_alloc(sizeof *self);
    options.kind = "training";
    options.roles[1 - human] = ROLE_DUMMY;
    *self = (Training){.screen.type = &type, .app = app, .human = human};
    self->session = session_open(app, &options);
    return &self->screen;
}

Screen *training_open(App *app) {
    const Content *content = app->library ? library_content(app->library) : NULL;
    if (!content)
        return NULL;
    Setup setup = sim_default_setup(&content->tables);
    setup.options = (Options){.refill_health = true, .full_meter = true};
    return open_on(app, (SessionOptions){.setup = &setup}, 0);
}

Screen *training_take_over(App *app, Timeline *timeline, int human) {
    return open_on(app, (SessionOptions){.timeline = timeline}, human);
}

void training_show(App *app) {
    if (screen_is_training(app_base(app)))
        app_resume(app);
    else
        app_switch(app, training_open(app));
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
