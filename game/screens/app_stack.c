// Which screens are open, and how they come and go.
#include "engine/content/ds.h"
#include "game/screens/app.h"

Screen *app_top(const App *app) {
    return arrlenu(app->screens) ? arrlast(app->screens) : NULL;
}

Screen *app_base(const App *app) {
    for (size_t i = arrlenu(app->screens); i-- > 0;) {
        if (!app->screens[i]->type->overlay) {
            return app->screens[i];
        }
    }
    return NULL;
}

// `changed` has just come or gone.
static void note_change(App *app, const Screen *changed) {
    app->top_changed = true;
    if (!changed->type->overlay) {
        const Screen *base = app_base(app);
        window_set_title(app->window, base ? base->type->title : NULL);
        input_clear(app->input);
    }
}

void app_push(App *app, Screen *screen) {
    if (screen) {
        arrput(app->screens, screen);
        note_change(app, screen);
    }
}

static void remove_top(App *app) {
    Screen *screen = arrpop(app->screens);
    arrput(app->closed_screens, screen);
    note_change(app, screen);
}

static void pop_down_to(App *app, const Screen *kept) {
    if (app_top(app) == kept) {
        return;
    }
    while (app_top(app) && app_top(app) != kept) {
        remove_top(app);
    }
    Screen *top = app_top(app);
    if (top && top->type->notice) {
        top->type->notice(top, app, NOTICE_UNCOVERED);
    }
}

void app_pop(App *app) {
    const size_t count = arrlenu(app->screens);
    pop_down_to(app, count > 1 ? app->screens[count - 2] : NULL);
}

void app_resume(App *app) {
    pop_down_to(app, app_base(app));
}

void app_quit(App *app) {
    app->quitting = true;
}

// Asks the lowest `count` screens, from the top down.
static void leave(App *app, size_t count) {
    for (size_t i = count; i-- > 0;) {
        Screen *screen = app->screens[i];
        if (screen->type->may_leave && !screen->type->may_leave(screen, app)) {
            pop_down_to(app, screen);
            return;
        }
    }
    if (app->leaving_for) {
        pop_down_to(app, NULL);
        app_push(app, app->leaving_for);
        app->leaving_for = NULL;
    } else {
        app_quit(app);
    }
}

void app_answer_leave(App *app, bool agreed) {
    if (agreed) {
        leave(app, app_top(app) ? arrlenu(app->screens) - 1 : 0);
    } else if (app->leaving_for) {
        arrput(app->closed_screens, app->leaving_for);
        app->leaving_for = NULL;
    }
}

void app_switch(App *app, Screen *screen) {
    if (screen) {
        app_answer_leave(app, false);
        app->leaving_for = screen;
        leave(app, arrlenu(app->screens));
    }
}

void app_request_quit(App *app) {
    app_answer_leave(app, false);
    leave(app, arrlenu(app->screens));
}
