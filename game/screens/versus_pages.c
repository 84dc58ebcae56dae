// The pages that a match opens by itself: its pause and its result.
#include <stdlib.h>

#include "game/screens/move_list.h"
#include "game/screens/training.h"
#include "game/screens/versus.h"

typedef struct {
    Screen screen;
    Menu menu;
    const char *why;
} Page;

void versus_add_rows(App *app, Menu *menu, const char *again) {
    if (menu_action(menu, again, "From round 1, with the same opponent and weapons.")) {
        VersusRules rules = *versus_rules(app_base(app));
        rules.seed++;
        app_switch(app, versus_open(app, &rules));
    }
    if (menu_action(menu, "Change set-up", "Choose another opponent, or other weapons."))
        versus_setup_show(app);
    if (menu_action(menu, "Move list", "Every attack of every weapon."))
        move_list_show(app);
    if (menu_action(menu, "Back to training", "Leave this match."))
        training_show(app);
}

static void draw_pause(Screen *screen, App *app) {
    Page *self = (Page *)screen;
    menu_begin(&self->menu, app->ui, "Paused");
    menu_heading(&self->menu, self->why);
    const bool resumes = menu_action(&self->menu, "Resume", "Back to the match.");
    versus_add_rows(app, &self->menu, "Restart match");
    if (menu_end(&self->menu) || resumes)
        app_pop(app);
}

static const char *player_name(Screen *match, int player) {
    if (versus_session(match)->roles[player] == ROLE_CPU)
        return "CPU";
    return player ? "Player 2" : "Player 1";
}

enum { FIGURES = 5, FIGURE_SIZE = 48 };

static void write_figures(Screen *match, int player, char figures[FIGURES][FIGURE_SIZE]) {
    const VersusTally *tally = versus_tally(match, player);
    snprintf(figures[0], FIGURE_SIZE, "%d",
             session_state(versus_session(match))->fighters[player].wins);
    snprintf(figures[1], FIGURE_SIZE, "%d", tally->damage);
    snprintf(figures[2], FIGURE_SIZE, tally->best_combo_hits > 1 ? "%d in %d hits" : "%d",
             tally->best_combo_damage, tally->best_combo_hits);
    snprintf(figures[3], FIGURE_SIZE, "%d", tally->counters);
    snprintf(figures[4], FIGURE_SIZE, "%d", tally->blocks);
}

static void draw_tallies(App *app, Screen *match) {
    static const char *const labels[FIGURES] = {"Rounds", "Damage", "Best combo", "Counter hits",
                                                "Blocks"};
    enum { ROW_HEIGHT = 44 };
    const Rect panel = {MENU_SIDE.x + 16, MENU_SIDE.y + 36, MENU_SIDE.w,
                        (FIGURES + 2) * ROW_HEIGHT};
    const float middle = rect_center(panel).x;
    theme_panel(app->canvas, panel, THEME_PANEL);
    for (int player = 0; player < PLAYERS; player++) {
        const bool won = session_state(versus_session(match))->winner == player;
        char figures[FIGURES][FIGURE_SIZE];
        write_figures(match, player, figures);
        Point at = {middle + (player ? 165.0F : -165.0F), panel.y + ROW_HEIGHT};
        text_draw(
            app->canvas, at,
            (TextStyle){FONT_DISPLAY, 26, won ? THEME_GOLD : THEME_TEXT_DIM, .align = ALIGN_CENTER},
            player_name(match, player));
        for (int i = 0; i < FIGURES; i++) {
            at.y += ROW_HEIGHT;
            text_draw(app->canvas, at, (TextStyle){FONT_BOLD, 20, .align = ALIGN_CENTER},
                      figures[i]);
            if (player == 0)
                text_draw(app->canvas, (Point){middle, at.y},
                          (TextStyle){.color = THEME_TEXT_DIM, .align = ALIGN_CENTER}, labels[i]);
        }
    }
}

static void draw_result(Screen *screen, App *app) {
    Page *self = (Page *)screen;
    Screen *match = app_base(app);
    const int8_t winner = session_state(versus_session(match))->winner;
    char title[32] = "Draw";
    if (winner != NO_PLAYER)
        snprintf(title, sizeof title, "%s wins", player_name(match, winner));
    menu_begin(&self->menu, app->ui, title);
    versus_add_rows(app, &self->menu, "Rematch");
    if (menu_end(&self->menu))
        app_pop(app);
    draw_tallies(app, match);
}

static void show(App *app, const ScreenType *type, const char *why) {
    Page *self = memory_alloc(sizeof *self);
    *self = (Page){.screen.type = type, .why = why};
    app_push(app, &self->screen);
}

void versus_pause_show(App *app, const char *why) {
    static const ScreenType type = {.overlay = true, .draw = draw_pause, .destroy = screen_free};
    show(app, &type, why);
}

void versus_result_show(App *app) {
    static const ScreenType type = {.overlay = true, .draw = draw_result, .destroy = screen_free};
    show(app, &type, NULL);
}
