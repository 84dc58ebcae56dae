#include "tests/game/probe.h"

#include <stdlib.h>

#include "game/ui/popup.h"

static void tick(Screen *screen, App *app) {
    Probe *probe = (Probe *)screen;
    if (!probe->paused) {
        for (int player = 0; player < LOCAL_PLAYERS; player++) {
            probe->taken[player][probe->ticks % PROBE_MAX_TICKS] = input_take(app->input, player);
        }
        probe->ticks++;
    }
}

static void notice(Screen *screen, App *app, Notice what) {
    (void)app;
    ((Probe *)screen)->notices[what]++;
}

static void draw(Screen *screen, App *app) {
    static const char *const answers[] = {"Leave", "Stay"};
    Probe *probe = (Probe *)screen;
    probe->ticks_when_drawn = probe->ticks;
    canvas_rect(app->canvas, CANVAS_STAGE, THEME_SURFACE);
    if (probe->draw) {
        probe->draw(app);
    }
    const int answer =
        probe->asking ? ui_dialog(app->ui, "Unsaved edits", "They will be lost.", answers, 2) : -1;
    if (answer >= 0) {
        probe->asking = false;
        app_answer_leave(app, answer == 0);
    }
}

static void options(Screen *screen, App *app, Menu *menu) {
    (void)app;
    menu_toggle(menu, "Probe switch", NULL, &((Probe *)screen)->option);
}

static bool may_leave(Screen *screen, App *app) {
    (void)app;
    Probe *probe = (Probe *)screen;
    probe->asking = probe->asks_to_leave;
    return !probe->asking;
}

static void destroy(Screen *screen, App *app) {
    const Probe *probe = (Probe *)screen;
    if (probe->destroyed) {
        ++*probe->destroyed;
    }
    screen_free(screen, app);
}

Probe *probe_create(void) {
    static const ScreenType type = {.title = "Probe",
                                    .notice = notice,
                                    .tick = tick,
                                    .draw = draw,
                                    .options = options,
                                    .may_leave = may_leave,
                                    .destroy = destroy};
    Probe *probe = calloc(1, sizeof *probe);
    probe->screen.type = &type;
    return probe;
}

Probe *probe_open(App **app) {
    App *opened = driver_open((AppOptions){0});
    Probe *probe = probe_create();
    app_push(opened, &probe->screen);
    driver_frames(1);
    if (app) {
        *app = opened;
    }
    return probe;
}

Buttons probe_held(const Probe *probe, int player) {
    return probe->taken[player][(probe->ticks - 1) % PROBE_MAX_TICKS];
}

int probe_presses(const Probe *probe, int player, Button button) {
    const Buttons *taken = probe->taken[player];
    int presses = 0;
    assert_true(probe->ticks <= PROBE_MAX_TICKS);
    for (int i = 0; i < probe->ticks; i++) {
        presses += buttons_has(taken[i], button) && (i == 0 || !buttons_has(taken[i - 1], button));
    }
    return presses;
}
