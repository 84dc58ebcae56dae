// The page on which a match is set up.
#include <stdlib.h>

#include "game/screens/versus.h"
#include "game/ui/hints.h"

typedef struct {
    Screen screen;
    Menu menu;
    VersusRules rules;
} SetupPage;

static const char *const opponents[VERSUS_OPPONENT_COUNT] = {"CPU: easy", "CPU: normal",
                                                             "CPU: hard", "Player 2"};
static const char *const opponent_help[VERSUS_OPPONENT_COUNT] = {
    "Slow to react, and plays short strings.",
    "Blocks, punishes and breaks throws, some of the time.",
    "Reacts like a strong player, and knows combos that cross weapons.",
    "A second player on the same keyboard, or on the second pad."};

static int chosen_weapon(const SetupPage *self, const Content *content, int player) {
    const int weapon = content_find_weapon(content, self->rules.weapons[player]);
    return SDL_max(weapon, 0);
}

static void name_weapon(SetupPage *self, const Content *content, int player, int weapon) {
    SDL_strlcpy(self->rules.weapons[player], content->wheel[weapon]->name,
                sizeof self->rules.weapons[player]);
}

static void add_weapon_row(SetupPage *self, const Content *content, int player, const char *label) {
    const char *names[MAX_WEAPONS];
    for (int32_t i = 0; i < content->weapon_count; i++)
        names[i] = content->wheel[i]->name;
    int weapon = chosen_weapon(self, content, player);
    if (menu_choice(&self->menu, label, content->tables.weapons[weapon]->note, names,
                    content->weapon_count, &weapon))
        name_weapon(self, content, player, weapon);
}

static void draw_devices(App *app, Rect area, int player) {
    const char *pad = input_pad_name(app->input, player);
    const TextStyle style = {.color = THEME_TEXT_DIM, .align = ALIGN_CENTER};
    text_in(app->canvas, rect_cut_top(&area, 22), style, pad ? pad : "Keyboard");
    if (pad)
        return;
    const Hint hints[] = {hint_for_button(app->input, player, BUTTON_LIGHT),
                          hint_for_button(app->input, player, BUTTON_HEAVY)};
    hints_draw(app->canvas, (Point){rect_center(area).x, area.y + 18}, ALIGN_CENTER, hints, 2);
}

static void draw_corner(const SetupPage *self, App *app, const Content *content, int player,
                        Rect card) {
    Canvas *canvas = app->canvas;
    const char *palette = player ? "p2" : "p1";
    const bool cpu = player && self->rules.opponent != VERSUS_SECOND_PLAYER;
    const DataFile *weapon = content->weapons[chosen_weapon(self, content, player)];
    const Color color = art_palette_color(app->art, palette);
    theme_panel(canvas, card, THEME_PANEL);
    Rect rest = rect_inset(card, 1, 10);
    TextStyle style = {.font = FONT_DISPLAY, .size = 24, .align = ALIGN_CENTER};
    text_in(canvas, rect_cut_top(&rest, 36), style, cpu ? "CPU" : player ? "Player 2" : "Player 1");
    const Rect picture = rect_cut_top(&rest, 270);
    canvas_gradient(canvas, picture, color_fade(color, 0), color_fade(color, 0.35F));
    canvas_push(canvas, picture);
    art_draw(app->art, canvas, art_play(art_clip(app->art, weapon, "idle"), app->ticks, true),
             (Point){rect_center(picture).x + (player ? 36.0F : -36.0F), picture.y + 256},
             (SpriteStyle){.scale = 0.85F, .flip = player == 1, .palette = palette});
    canvas_pop(canvas);
    style.color = weapon_color(&weapon->weapon);
    text_in(canvas, rect_inset(rect_cut_top(&rest, 46), 10, 0), style, weapon->weapon.combo.name);
    if (!cpu)
        draw_devices(app, rect_inset(rest, 10, 0), player);
}

static void draw_corners(const SetupPage *self, App *app, const Content *content) {
    Rect side = rect_inset(MENU_SIDE, -4, 36);
    side.x += 16;
    const float width = side.w / 2 - 6;
    draw_corner(self, app, content, 0, rect_cut_left(&side, width));
    draw_corner(self, app, content, 1, rect_cut_right(&side, width));
    text_draw(app->canvas, (Point){rect_center(side).x, side.y + 28},
              (TextStyle){FONT_DISPLAY, 40, THEME_GOLD, ALIGN_CENTER, .outline = 3}, "VS");
}

static void draw(Screen *screen, App *app) {
    SetupPage *self = (SetupPage *)screen;
    const Content *content = library_content(app->library);
    Menu *menu = &self->menu;
    int *opponent = &self->rules.opponent;
    menu_begin(menu, app->ui, "Versus");
    const bool starts = menu_action(menu, "Fight", "Best of three, 99 seconds a round.");
    if (menu_choice(menu, "Opponent", opponent_help[*opponent], opponents, VERSUS_OPPONENT_COUNT,
                    opponent)) {
        app->settings.versus_opponent = *opponent;
        app_settings_changed(app);
    }
    menu_heading(menu, "Starting weapons");
    add_weapon_row(self, content, 0, "Player 1's");
    add_weapon_row(self, content, 1,
                   *opponent == VERSUS_SECOND_PLAYER ? "Player 2's" : "The CPU's");
    const bool backs_out = menu_end(menu);
    draw_corners(self, app, content);
    if (starts) {
        self->rules.seed = (uint64_t)app->now_ns;
        app_switch(app, versus_open(app, &self->rules));
    } else if (backs_out) {
        app_pop(app);
    }
}

void versus_setup_show(App *app) {
    static const ScreenType type = {.overlay = true, .draw = draw, .destroy = screen_free};
    const Content *content = app_content(app);
    if (!content)
        return;
    SetupPage *self = memory_alloc(sizeof *self);
    self->screen.type = &type;
    self->rules.opponent = app->settings.versus_opponent;
    name_weapon(self, content, 1, 1 % content->weapon_count);
    if (screen_is_versus(app_base(app)))
        self->rules = *versus_rules(app_base(app));
    art_want(app->art, content, 0);
    app_push(app, &self->screen);
}
