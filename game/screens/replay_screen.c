#include "game/screens/replay_screen.h"

#include "game/screens/lab_switches.h"
#include "game/screens/recording_file.h"
#include "game/screens/replay_controls.h"
#include "game/screens/replay_player.h"
#include "game/screens/training.h"

// Speeds are in eighths of a tick for each real one.
enum { NORMAL_SPEED = 3, EIGHTHS = 8, COMBO_LEAD_TICKS = 30, REPEAT_GUARD_TICKS = 20 };
static const char *const speed_names[] = {"1/8×", "1/4×", "1/2×", "1×", "2×", "4×", "8×"};

typedef struct {
    Screen screen;
    Recording recording;
    ReplayOptions options;
    char name[256];
    ReplayMarks marks;
    ReplayPlayer player;
    ReplayControls controls;
    ReplayBar bar;
    int speed;
    int32_t owed_eighths;
    bool paused, dragged, panel_hidden;
} Viewer;

static int32_t cursor(const Viewer *self) {
    return timeline_tick(self->recording.timeline);
}

static int32_t length(const Viewer *self) {
    return timeline_length(self->recording.timeline);
}

void replay_screen_seek(Screen *screen, int32_t tick) {
    Viewer *self = (Viewer *)screen;
    if (SDL_clamp(tick, 0, length(self)) != cursor(self))
        replay_player_seek(&self->player, tick);
}

static void step(Viewer *self) {
    const Timeline *timeline = self->recording.timeline;
    const Content *before = timeline_content(timeline);
    const Events *events = replay_player_step(&self->player);
    if (events && self->options.reader)
        self->options.reader(self->options.context, timeline, before, events);
    self->paused |= cursor(self) == length(self);
}

static void go_to_combo(Viewer *self, bool next) {
    // While it plays on, "previous" must get past the combo that it has just gone to.
    const int32_t from = cursor(self) + COMBO_LEAD_TICKS;
    const int32_t hit = next
                            ? replay_marks_next(&self->marks, MARK_COMBO, from + 1)
                            : replay_marks_previous(&self->marks, MARK_COMBO,
                                                    from - (self->paused ? 0 : REPEAT_GUARD_TICKS));
    replay_screen_seek(&self->screen, hit - COMBO_LEAD_TICKS);
}

static void take_over(Viewer *self, App *app, int player) {
    // The viewer keeps its own, as a screen under it may refuse the switch.
    Timeline *copy = timeline_excerpt(self->recording.timeline, 0, length(self));
    timeline_seek(copy, cursor(self));
    app_switch(app, training_take_over(app, copy, player));
}

static void act(Viewer *self, App *app, ReplayAsk ask) {
    switch (ask) {
    case ASK_NOTHING:
        break;
    case ASK_PLAY:
        self->paused = !self->paused;
        if (!self->paused && cursor(self) == length(self))
            replay_screen_seek(&self->screen, 0);
        break;
    case ASK_STEP_BACK:
        self->paused = true;
        replay_screen_seek(&self->screen, cursor(self) - 1);
        break;
    case ASK_STEP_ON:
        self->paused = true;
        step(self);
        break;
    case ASK_SLOWER:
    case ASK_FASTER:
        self->speed = SDL_clamp(self->speed + (ask == ASK_FASTER ? 1 : -1), 0,
                                (int)SDL_arraysize(speed_names) - 1);
        break;
    case ASK_PREVIOUS_COMBO:
    case ASK_NEXT_COMBO:
        go_to_combo(self, ask == ASK_NEXT_COMBO);
        break;
    case ASK_START:
    case ASK_END:
        replay_screen_seek(&self->screen, ask == ASK_END ? length(self) : 0);
        break;
    case ASK_ZOOM_OUT:
    case ASK_ZOOM_IN:
        replay_bar_zoom(&self->bar, ask == ASK_ZOOM_IN ? 1 : -1, cursor(self), length(self));
        break;
    case ASK_HIDE_PANEL:
        self->panel_hidden = !self->panel_hidden;
        break;
    case ASK_TAKE_P1:
    case ASK_TAKE_P2:
        take_over(self, app, ask == ASK_TAKE_P2);
        break;
    }
}

static bool viewer_event(Screen *screen, App *app, const SDL_Event *event) {
    Viewer *self = (Viewer *)screen;
    const ReplayAsk ask = replay_controls_event(&self->controls, event);
    act(self, app, ask);
    return ask != ASK_NOTHING || lab_switches_event(app, event);
}

// Keys that were let go elsewhere are never heard of.
static void viewer_notice(Screen *screen, App *app, Notice notice) {
    (void)notice;
    ((Viewer *)screen)->controls = (ReplayControls){.pad = input_pad_directions(app->input)};
}

static void viewer_tick(Screen *screen, App *app) {
    Viewer *self = (Viewer *)screen;
    int32_t scrub_ticks = 0;
    act(self, app, replay_controls_tick(&self->controls, app->input, length(self), &scrub_ticks));
    replay_screen_seek(screen, cursor(self) + scrub_ticks);
    FightView *view = self->player.view;
    fight_view_end_pacing(view);
    if (self->paused || self->dragged)
        return;
    fight_view_options(view)->muted = self->speed > NORMAL_SPEED + 1;
    // A knockout slows down as it did in the match, unless the user has chosen a speed.
    if (self->speed == NORMAL_SPEED && !fight_view_tick_due(view))
        return;
    for (self->owed_eighths += 1 << self->speed; self->owed_eighths >= EIGHTHS;
         self->owed_eighths -= EIGHTHS)
        step(self);
}

static void draw_notices(const Viewer *self, Canvas *canvas) {
    Rect rect = {360, FIGHT_HUD_BOTTOM + 4, 560, 0};
    if (self->marks.failed_tick >= 0)
        rect.y += 6 + banner_draw(canvas, rect, TONE_ERROR, "This does not play as it was recorded",
                                  self->marks.failure);
    if (self->recording.torn && (self->paused || cursor(self) < 5 * TICKS_PER_SECOND))
        banner_draw(canvas, rect, TONE_WARNING, NULL,
                    "The last line of this file is torn. It plays up to the line before.");
}

static void viewer_draw(Screen *screen, App *app) {
    Viewer *self = (Viewer *)screen;
    replay_player_draw(&self->player, app,
                       self->panel_hidden ? LAB_BOTTOM : CANVAS_HEIGHT - REPLAY_PANEL_HEIGHT);
    draw_notices(self, app->canvas);
    if (self->panel_hidden)
        return;
    const ReplayStatus status = {self->name, speed_names[self->speed], cursor(self), length(self),
                                 !self->paused};
    Rect track;
    const ReplayAsk ask = replay_controls_draw(app, &status, &track);
    const int32_t pointed =
        replay_bar_draw(&self->bar, app->ui, track, &self->marks, cursor(self), length(self));
    self->dragged = pointed >= 0;
    if (self->dragged)
        replay_screen_seek(screen, pointed);
    act(self, app, ask);
}

static void viewer_options(Screen *screen, App *app, Menu *menu) {
    Viewer *self = (Viewer *)screen;
    if (menu_action(menu, "Take over player 1", "Play on from here, in training."))
        take_over(self, app, 0);
    if (menu_action(menu, "Take over player 2", "Play on from here, in training."))
        take_over(self, app, 1);
    menu_choice(menu, "Speed", NULL, speed_names, SDL_arraysize(speed_names), &self->speed);
    menu_toggle(menu, "Hide the timeline", "H, or B on a pad.", &self->panel_hidden);
    menu_choice(menu, "Explain", "Whose presses and combos the overlays are about.",
                (const char *[]){"Player 1", "Player 2"}, PLAYERS, &self->player.explained);
    lab_switches_menu(app, menu);
}

static void viewer_destroy(Screen *screen, App *app) {
    Viewer *self = (Viewer *)screen;
    replay_player_close(&self->player);
    replay_marks_free(&self->marks);
    recording_free(&self->recording);
    screen_free(screen, app);
}

Screen *replay_screen_open(App *app, Recording *recording, const ReplayOptions *options) {
    static const ScreenType type = {.title = "Replay",
                                    .event = viewer_event,
                                    .notice = viewer_notice,
                                    .tick = viewer_tick,
                                    .draw = viewer_draw,
                                    .options = viewer_options,
                                    .destroy = viewer_destroy};
    Viewer *self = memory_alloc(sizeof *self);
    self->screen.type = &type;
    self->recording = *recording;
    *recording = (Recording){0};
    self->options = *options;
    self->speed = NORMAL_SPEED;
    SDL_utf8strlcpy(self->name, options->name, sizeof self->name);
    replay_marks_find(&self->marks, &self->recording);
    replay_player_open(&self->player, app, self->recording.timeline, self->recording.roles);
    replay_player_switch_on(app, options->boxes, options->overlays);
    return &self->screen;
}

void replay_screen_show_file(App *app, const char *path) {
    Recording recording;
    Diagnostics problems = {0};
    if (recording_file_read(&recording, path, library_folders(app->library), false, &problems)) {
        app_switch(app,
                   replay_screen_open(app, &recording, &(ReplayOptions){.name = path_name(path)}));
    } else {
        char text[DIAGNOSTIC_TEXT_SIZE];
        diagnostic_format(diagnostics_first_error(&problems), text);
        ui_toast(app->ui, TONE_ERROR, "%s", text);
    }
    diagnostics_clear(&problems);
    recording_free(&recording);
}

const char *replay_screen_failure(const Screen *screen) {
    const ReplayMarks *marks = &((const Viewer *)screen)->marks;
    return marks->failed_tick >= 0 ? marks->failure : NULL;
}
