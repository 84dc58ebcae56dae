// The menu's "Trials": the routes that the search has found, and the user's kept recordings.
#include <stdlib.h>

#include "engine/content/ds.h"
#include "game/screens/browser_list.h"
#include "game/screens/recording_file.h"
#include "game/screens/trial_panel.h"
#include "game/screens/trial_screen.h"

// Of some minutes of play. A longer one is a session, and looking through it would stall the menu.
enum { MAX_KEPT_TICKS = 5 * 60 * TICKS_PER_SECOND, TITLE_SIZE = MAX_NAME_BYTES + 64 };

// The best routes are long, so their openings are trials too.
enum { PART_COUNT = 3 };
static const char *const part_names[PART_COUNT] = {"Whole", "First 4 hits", "First 8 hits"};
static const int32_t part_hits[PART_COUNT] = {INT32_MAX, 4, 8};

typedef struct {
    Screen screen;
    Menu menu;
    BrowserEntry *recordings;
    // The selected row's, made when it was selected.
    char title[TITLE_SIZE];
    int row;
    Content *content; // retained
    Trial trial;
    char why_not[COMPARISON_TEXT_SIZE];
} TrialList;

// Forgets the trial unless it is that of this title, and returns whether it did.
static bool forget_other(TrialList *self, App *app, const char *title) {
    Content *content = library_content(app->library);
    if (content == self->content && self->row == self->menu.selected && !strcmp(title, self->title))
        return false;
    content_release(self->content);
    self->content = content_retain(content);
    self->row = self->menu.selected;
    SDL_utf8strlcpy(self->title, title, sizeof self->title);
    trial_free(&self->trial);
    return true;
}

static void start(TrialList *self, App *app) {
    if (self->trial.step_count == 0)
        return;
    const Trial trial = self->trial;
    self->trial = (Trial){0};
    trial_screen_show(app, self->title, trial);
}

// Before a row: the list opens on the trial that is being played.
static void prefer_played(TrialList *self, const App *app, const char *title) {
    const char *played = trial_screen_title(app);
    if (self->menu.count == 0 && played && strcmp(played, title) == 0)
        self->menu.selected = self->menu.row;
}

static void make_route_trial(TrialList *self, int32_t hits, const Findings *findings,
                             const Finding *finding) {
    Timeline *timeline = finding_timeline(findings, finding);
    while (timeline_state(timeline)->fighters[1].combo_hits < hits && timeline_advance(timeline))
        ;
    timeline_truncate(timeline);
    trial_create(&self->trial, timeline, self->content, self->why_not);
    timeline_destroy(timeline);
}

static void route_row(TrialList *self, App *app, const Findings *findings, const Finding *finding) {
    char title[TITLE_SIZE];
    char label[TITLE_SIZE]; // the title is too wide for a row
    char needs[48];
    snprintf(title, sizeof title, "%s: %d hits, %d damage", finding->weapon, finding->hits,
             finding->damage);
    snprintf(label, sizeof label, "%s: %d damage", finding->weapon, finding->damage);
    snprintf(needs, sizeof needs, "%s%s", finding->corner ? "corner" : "mid-screen",
             finding->meter ? ", with meter" : "");
    prefer_played(self, app, title);
    MenuRow row = menu_row(&self->menu, label, finding->text);
    row.text.align = ALIGN_RIGHT;
    text_in(app->canvas, row.value, row.text, needs);
    if (row.selected && forget_other(self, app, title))
        make_route_trial(self, part_hits[app->settings.trial_part], findings, finding);
    if (row.confirmed)
        start(self, app);
}

static void read_kept(TrialList *self, App *app, BrowserEntry *entry) {
    Recording recording = {0};
    Diagnostics problems = {0};
    browser_summarize(entry);
    if (entry->summary.ticks > MAX_KEPT_TICKS)
        snprintf(self->why_not, sizeof self->why_not,
                 "it is over %d minutes long. Take it over under Replays, and keep one combo",
                 MAX_KEPT_TICKS / TICKS_PER_SECOND / 60);
    else if (recording_file_read(&recording, entry->path, library_folders(app->library), false,
                                 &problems))
        trial_create(&self->trial, recording.timeline, self->content, self->why_not);
    else
        snprintf(self->why_not, sizeof self->why_not, "%s",
                 diagnostics_first_error(&problems)->message);
    diagnostics_clear(&problems);
    recording_free(&recording);
}

static void kept_row(TrialList *self, App *app, BrowserEntry *entry) {
    char title[TITLE_SIZE];
    SDL_utf8strlcpy(title, browser_title(entry).text, sizeof title);
    prefer_played(self, app, title);
    const int row = self->menu.row;
    const bool chosen =
        menu_action(&self->menu, title, "Its biggest combo, on the weapons as they are now.");
    if (row == self->menu.selected && forget_other(self, app, title))
        read_kept(self, app, entry);
    if (chosen)
        start(self, app);
}

static void draw_rows(TrialList *self, App *app) {
    const Findings *findings = scout_findings(app->scout);
    const bool has_kept = arrlen(self->recordings) > 0 && self->recordings[0].kept;
    menu_heading(&self->menu, has_kept ? "Your combos" : "Your combos: C in training keeps one");
    for (ptrdiff_t i = 0; i < arrlen(self->recordings) && self->recordings[i].kept; i++)
        kept_row(self, app, &self->recordings[i]);
    menu_heading(&self->menu, findings ? "Found routes" : "Found routes: still searching…");
    if (self->menu.row == self->menu.selected)
        forget_other(self, app, "");
    if (menu_choice(&self->menu, "Length", "Learn a route's opening before the rest.", part_names,
                    PART_COUNT, &app->settings.trial_part))
        app_settings_changed(app);
    for (int32_t i = 0; findings && i < findings->count; i++)
        if (findings->items[i].kind == FINDING_ROUTE && findings->items[i].hits > 1)
            route_row(self, app, findings, &findings->items[i]);
}

static void list_draw(Screen *screen, App *app) {
    TrialList *self = (TrialList *)screen;
    menu_begin(&self->menu, app->ui, "Trials");
    draw_rows(self, app);
    if (menu_end(&self->menu))
        app_pop(app);
    if (app_top(app) != screen)
        return;
    const Rect side = rect_inset(MENU_SIDE, 50, 0);
    if (self->trial.step_count > 0)
        trial_panel_draw(app, side, self->title, &self->trial, &(TrialJudge){0});
    else if (self->title[0])
        banner_draw(app->canvas, side, TONE_WARNING, "This makes no trial", self->why_not);
}

static void list_destroy(Screen *screen, App *app) {
    TrialList *self = (TrialList *)screen;
    browser_list_free(self->recordings);
    content_release(self->content);
    trial_free(&self->trial);
    screen_free(screen, app);
}

void trial_list_show(App *app) {
    static const ScreenType type = {.overlay = true, .draw = list_draw, .destroy = list_destroy};
    if (!app_content(app)) {
        ui_toast(app->ui, TONE_ERROR, "No weapon file loads, so there are no trials.");
        return;
    }
    TrialList *self = memory_alloc(sizeof *self);
    self->screen.type = &type;
    self->recordings = browser_list();
    scout_wake(app->scout);
    app_push(app, &self->screen);
}
