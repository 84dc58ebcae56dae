#include "game/screens/app.h"

#include <stdlib.h>

#include "engine/content/ds.h"
#include "engine/content/memory.h"
#include "game/platform/clock.h"
#include "game/screens/library.h"
#include "game/screens/menu_screen.h"

// Long enough for a slider's drag to be one write.
#define SAVE_SETTINGS_DELAY_NS (400 * NS_PER_MS)

static Path settings_path(void) {
    return path_join(paths_settings().text, "settings.json");
}

static void report_settings(App *app, Diagnostics *problems, const char *outcome) {
    char text[DIAGNOSTIC_TEXT_SIZE];
    for (int32_t i = 0; i < problems->count; i++) {
        diagnostic_format(&problems->items[i], text);
        fprintf(stderr, "%s\n", text);
    }
    if (problems->errors) {
        diagnostic_format(diagnostics_first_error(problems), text);
        ui_toast(app->ui, TONE_ERROR, "%s\n%s", outcome, text);
    } else if (problems->count) {
        ui_toast(app->ui, TONE_WARNING, "%s", text);
    }
    diagnostics_clear(problems);
}

static void save_settings(App *app) {
    Diagnostics problems = {0};
    app->save_settings_ns = 0;
    if (app->options.default_settings) {
        return;
    }
    if (settings_path().text[0]) {
        settings_save(&app->settings, settings_path().text, &problems);
    } else {
        diagnostics_add(&problems, SEVERITY_ERROR, "settings.json", NULL, PATHS_NO_HOME);
    }
    report_settings(app, &problems, "Your settings are in use, but could not be saved.");
}

static void apply_settings(App *app) {
    const Settings *settings = &app->settings;
    const float master = (float)settings->master_volume / 100;
    mixer_set_volumes(app->mixer, master * (float)settings->sound_volume / 100,
                      master * (float)settings->music_volume / 100);
    if (app->fullscreen != settings->fullscreen) {
        app->fullscreen = settings->fullscreen;
        window_set_fullscreen(app->window, app->fullscreen);
    }
}

void app_settings_changed(App *app) {
    apply_settings(app);
    app->save_settings_ns = app->now_ns + SAVE_SETTINGS_DELAY_NS;
}

static bool open_window(App *app) {
    const Path icon = path_join(app->assets_folder.text, "icon.png");
    char reason[WINDOW_REASON_SIZE];
    app->fullscreen = app->settings.fullscreen;
    app->window = window_open(&(WindowOptions){.headless = app->options.headless,
                                               .fullscreen = app->fullscreen,
                                               .width = app->options.width,
                                               .height = app->options.height,
                                               .icon_path = icon.text},
                              reason);
    if (app->window) {
        app->canvas = canvas_open(path_join(paths_shipped().text, "fonts").text);
    }
    if (!app->canvas) {
        fprintf(stderr, "rekka: %s\n", app->window ? SDL_GetError() : reason);
    }
    return app->canvas != NULL;
}

App *app_open(const AppOptions *options) {
    App *app = memory_alloc(sizeof *app);
    Diagnostics problems = {0};
    app->options = *options;
    app->library = options->library;
    app->assets_folder = options->assets_folder ? path_from(options->assets_folder)
                                                : path_join(paths_shipped().text, "assets");
    app->settings = settings_default();
    if (!options->default_settings) {
        settings_load(&app->settings, settings_path().text, &problems);
    }
    if (!open_window(app)) {
        diagnostics_clear(&problems);
        app_close(app);
        return NULL;
    }
    app->scout = scout_open();
    app->ui = ui_open(app->canvas);
    app->input = input_open(&app->settings.bindings);
    app->mixer = mixer_open(app->assets_folder.text);
    app->art = art_open(app->assets_folder.text);
    apply_settings(app);
    report_settings(app, &problems, "Your settings file needs mending, and is left as it is.");
    return app;
}

static void destroy_closed_screens(App *app) {
    for (size_t i = 0; i < arrlenu(app->closed_screens); i++) {
        app->closed_screens[i]->type->destroy(app->closed_screens[i], app);
    }
    arrfree(app->closed_screens);
}

int app_close(App *app) {
    if (!app) {
        return 0;
    }
    app_answer_leave(app, false);
    while (app_top(app)) {
        Screen *top = arrpop(app->screens);
        arrput(app->closed_screens, top);
    }
    destroy_closed_screens(app);
    arrfree(app->screens);
    if (app->save_settings_ns) {
        save_settings(app);
    }
    scout_close(app->scout);
    art_close(app->art);
    mixer_close(app->mixer);
    input_close(app->input);
    ui_close(app->ui);
    canvas_close(app->canvas);
    window_close(app->window);
    const int exit_code = app->exit_code;
    free(app);
    return exit_code;
}

static void notify(App *app, Notice notice) {
    for (size_t i = 0; i < arrlenu(app->screens); i++) {
        Screen *screen = app->screens[i];
        if (screen->type->notice) {
            screen->type->notice(screen, app, notice);
        }
    }
}

static void aim_input(App *app) {
    const Screen *top = app_top(app);
    const Screen *base = app_base(app);
    input_set_player_count(app->input, base && base->two_players ? 2 : 1);
    input_set_muted(app->input, top != base || ui_has_keyboard(app->ui));
}

static void feed_input(App *app, const SDL_Event *event) {
    aim_input(app);
    const InputNotice notice = input_event(app->input, event);
    if (notice.pad_added) {
        ui_toast(app->ui, TONE_GOOD, "Pad connected");
    } else if (notice.pad_removed) {
        ui_toast(app->ui, TONE_WARNING, "Pad unplugged");
        if (notice.player >= 0) {
            notify(app, NOTICE_PAD_REMOVED);
        }
    }
}

static bool is_fullscreen_key(const SDL_Event *event) {
    return event_is_key(event, SDL_SCANCODE_F11) ||
           (event->type == SDL_KEYDOWN && !event->key.repeat &&
            event->key.keysym.scancode == SDL_SCANCODE_RETURN && event->key.keysym.mod & KMOD_ALT);
}

// Returns whether the event is used up.
static bool handle_own_event(App *app, const SDL_Event *event) {
    const bool start = event_is_pad_button(event, SDL_CONTROLLER_BUTTON_START);
    const bool asks_for_menu = start || event_is_key(event, SDL_SCANCODE_ESCAPE);
    const Screen *base = app_base(app);
    if (event->type == SDL_QUIT) {
        app_request_quit(app);
    } else if (event->type == SDL_WINDOWEVENT &&
               event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        notify(app, NOTICE_FOCUS_LOST);
    } else if (is_fullscreen_key(event)) {
        app->settings.fullscreen = !app->settings.fullscreen;
        app_settings_changed(app);
    } else if (asks_for_menu && app_top(app) == base && !ui_has_keyboard(app->ui)) {
        menu_screen_show(app);
    } else if (start && base && app_top(app) != base) {
        app_resume(app);
    } else {
        return false;
    }
    return true;
}

static void handle_event(App *app, const SDL_Event *event) {
    feed_input(app, event);
    Screen *top = app_top(app);
    const bool typed = event->type == SDL_KEYDOWN || event->type == SDL_TEXTINPUT;
    const bool offered = top && top->type->event && !(typed && ui_has_keyboard(app->ui));
    const bool kept = offered && top->type->event(top, app, event);
    // A screen that keeps every key must not keep the window from closing.
    if ((!kept || event->type == SDL_QUIT) && !handle_own_event(app, event)) {
        ui_event(app->ui, event);
    }
    ui_set_pad(app->ui, input_pad_directions(app->input), input_pad_is_in_use(app->input));
}

// A new screen is drawn before it gets events, so that its widgets are there to take them.
static void pump_events(App *app) {
    while (!app->top_changed && (app->holds_event || SDL_PollEvent(&app->held_event))) {
        app->holds_event = !ui_prepare_for(app->ui, &app->held_event);
        if (app->holds_event) {
            break;
        }
        handle_event(app, &app->held_event);
    }
}

Content *app_content(const App *app) {
    return app->library ? library_content(app->library) : NULL;
}

static void tick(App *app) {
    if (app->library) {
        library_poll(app->library);
        scout_follow(app->scout, library_content(app->library));
    }
    aim_input(app);
    const Screen *top = app_top(app);
    for (size_t i = 0; i < arrlenu(app->screens); i++) {
        Screen *screen = app->screens[i];
        if (screen->type->tick && (screen == top || screen->runs_when_covered)) {
            screen->type->tick(screen, app);
        }
    }
    if (++app->ticks == app->options.quit_after_ticks) {
        app_quit(app);
    }
}

static void draw_screen(App *app, Screen *screen, bool listens) {
    if (!screen || !screen->type->draw) {
        return;
    }
    const Rect window = canvas_bounds(app->canvas);
    if (screen->type->fills_window) {
        canvas_push(app->canvas, window);
    } else {
        canvas_push_stage(app->canvas, window);
    }
    ui_set_enabled(app->ui, listens);
    screen->type->draw(screen, app);
    canvas_pop(app->canvas);
}

void app_draw(App *app) {
    Screen *top = app_top(app);
    Screen *base = app_base(app);
    ui_set_pad(app->ui, input_pad_directions(app->input), input_pad_is_in_use(app->input));
    if (app->top_changed) {
        app->top_changed = false;
        ui_reset(app->ui);
    }
    app->art_changes += art_update(app->art);
    canvas_begin(app->canvas, window_begin_frame(app->window));
    ui_begin(app->ui, app->now_ns);
    draw_screen(app, base == top ? NULL : base, false);
    draw_screen(app, top, true);
    ui_end(app->ui);
    window_present(app->window);
}

static double tick_rate(const App *app) {
    const Screen *base = app_base(app);
    const bool runs = base && (base == app_top(app) || base->runs_when_covered);
    return runs && base->rate > 0 ? base->rate : 1;
}

// Pads and sound can each take a good part of a second, so the first frame goes out before them.
static void start_devices(App *app) {
    if (!app->devices_started && !app->options.headless) {
        app->devices_started = true;
        input_start_pads(app->input);
        mixer_start(app->mixer);
    }
}

bool app_frame(App *app, int64_t now_ns) {
    app->now_ns = now_ns;
    pump_events(app);
    const int due = pacer_take_ticks(&app->pacer, now_ns, tick_rate(app));
    for (int i = 0; i < due && !app->quitting; i++) {
        if (i > 0) {
            pump_events(app);
        }
        tick(app);
    }
    app_draw(app);
    destroy_closed_screens(app);
    start_devices(app);
    mixer_update(app->mixer);
    if (app->save_settings_ns && now_ns >= app->save_settings_ns) {
        save_settings(app);
    }
    return !app->quitting && app_top(app);
}

void app_run(App *app) {
    clock_catch_stop_signals();
    while (!clock_stop_requested() && app_frame(app, clock_now_ns())) {
        clock_sleep_ns(pacer_wait_ns(&app->pacer, clock_now_ns()));
    }
}
