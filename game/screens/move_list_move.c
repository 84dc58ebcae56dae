// One move of the move list, in a player's terms.
#include "engine/combo/lookup.h"
#include "game/screens/move_list.h"
#include "game/screens/move_list_page.h"
#include "game/ui/hints.h"
#include "game/view/pose.h"

enum { WORDS_SIZE = 512, PICTURE_REST_TICKS = 24 };

static const TextStyle quiet = {.size = 14, .color = THEME_TEXT_DIM};

typedef struct {
    char text[WORDS_SIZE];
} Words;

static void add_word(Words *words, bool applies, const char *separator, const char *word) {
    if (applies)
        text_append(words->text, sizeof words->text, "%s%s", words->text[0] ? separator : "", word);
}

// "low_cut" reads "Low cut".
static Words title_of(const char *name) {
    Words title = {0};
    SDL_utf8strlcpy(title.text, name, sizeof title.text);
    for (char *letter = title.text; *letter; letter++)
        if (*letter == '_')
            *letter = ' ';
    if (title.text[0] >= 'a' && title.text[0] <= 'z')
        title.text[0] += 'A' - 'a';
    return title;
}

static void put_text(Canvas *canvas, Rect *area, TextStyle style, const char *text) {
    if (text[0] && area->w > 0)
        rect_cut_left(area, text_in(canvas, *area, style, text) + 6);
}

static void put_cap(Canvas *canvas, Rect *area, const char *key, Color color) {
    if (area->w >= key_cap_width(canvas, key))
        rect_cut_left(area,
                      key_cap_draw(canvas, (Point){area->x, rect_center(*area).y}, key, color) + 3);
}

static void put_buttons(App *app, Rect *area, Buttons buttons, const char *between) {
    for (Buttons rest = buttons; rest; rest &= rest - 1) {
        const Hint hint = hint_for_button(app->input, 0, buttons_first(rest));
        put_text(app->canvas, area, quiet, rest == buttons ? "" : between);
        put_cap(app->canvas, area, hint.key, hint.color);
    }
}

void move_list_draw_input(App *app, Rect *area, const ComboInput *input) {
    static const char *const arrows[16] = {"", "↙", "↓", "↘", "←", "•", "→", "↖", "↑", "↗"};
    static const char *const verbs[] = {[TRIGGER_HOLD] = "hold",
                                        [TRIGGER_RELEASE] = "release",
                                        [TRIGGER_LAND] = "on landing",
                                        [TRIGGER_AUTO] = "then"};
    if (verbs[input->trigger])
        put_text(app->canvas, area, quiet, verbs[input->trigger]);
    for (int place = COMBO_MAX_MOTION - 1; place >= 0; place--) {
        const unsigned digit = input->motion >> 4 * place & 0xFU;
        if (digit)
            put_cap(app->canvas, area, arrows[digit], 0);
    }
    put_buttons(app, area, input->buttons, "+");
}

// Whether the branch's own window begins only after the cancel window, or after the end.
static bool needs_pause(const ComboState *from, const ComboBranch *branch) {
    return branch->own_window && combo_input_needs_press(&branch->input) &&
           (branch->window.from > from->frames ||
            (combo_window_exists(from->cancel) && branch->window.from > from->cancel.to));
}

static Words conditions_of(const MoveList *self, const MoveTreeRow *row) {
    static const char *const conditions[] = {[ON_HIT] = "on hit",
                                             [ON_BLOCK] = "on block",
                                             [ON_CONTACT] = "on hit or block",
                                             [ON_WHIFF] = "on a miss",
                                             [ON_COUNTER] = "on a counter hit"};
    const ComboState *states = move_list_weapon(self)->combo.states;
    const ComboBranch *branch = row->branch;
    Words words = {0};
    add_word(&words, !branch && row->airborne, ", ", "in the air");
    if (row->depth > MAX_INDENTS) {
        add_word(&words, true, "", "from");
        add_word(&words, true, " ", title_of(states[self->rows[row->parent].state].name).text);
    }
    if (branch && row->parent >= 0) {
        add_word(&words, needs_pause(&states[self->rows[row->parent].state], branch), ", ",
                 "after a pause");
        add_word(&words, branch->on != ON_ALWAYS, ", ", conditions[branch->on]);
    }
    return words;
}

static Words traits_of(const Weapon *weapon, int state) {
    static const char *const guards[] = {"", "low", "overhead", "unblockable", "throw"};
    const Move *move = &weapon->moves[state];
    const ComboState *timing = &weapon->combo.states[state];
    unsigned guard_bits = 0;
    bool breaks = false, flies = false;
    for (int32_t i = 0; i < timing->hit_count; i++) {
        const Action *action = &move->hits[i].action;
        guard_bits |= 1U << action->guard;
        breaks |= action->guard_break > 0;
        flies |= action->projectile.life > 0;
    }
    Words words = {0};
    for (int guard = GUARD_LOW; guard <= GUARD_THROW; guard++)
        add_word(&words, guard_bits >> guard & 1U, " · ", guards[guard]);
    add_word(&words, breaks, " · ", "guard break");
    add_word(&words, flies, " · ", "projectile");
    add_word(&words, combo_window_exists(move->armor), " · ", "armour");
    add_word(&words, combo_window_exists(move->invulnerable), " · ", "invulnerable");
    add_word(&words, timing->jump_cancel.allowed, " · ", "jump cancel");
    add_word(&words, timing->switch_cancel.allowed && timing->hit_count > 0, " · ",
             "switch cancel");
    return words;
}

void move_list_draw_line(const MoveList *self, App *app, const MoveTreeRow *row, Rect area) {
    const Weapon *weapon = move_list_weapon(self);
    if (row->branch)
        move_list_draw_input(app, &area, &row->branch->input);
    else
        put_buttons(app, &area, BUTTON_BIT(BUTTON_SWITCH_LEFT) | BUTTON_BIT(BUTTON_SWITCH_RIGHT),
                    "or");
    rect_cut_left(&area, 6);
    put_text(app->canvas, &area, (TextStyle){.font = FONT_BOLD, .size = 17},
             title_of(weapon->combo.states[row->state].name).text);
    put_text(app->canvas, &area, quiet, row->continued_elsewhere ? "…" : "");
    put_text(app->canvas, &area, quiet, conditions_of(self, row).text);
    if (area.w > 0)
        text_in(app->canvas, area,
                (TextStyle){.size = 14, .color = THEME_GOLD, .align = ALIGN_RIGHT},
                traits_of(weapon, row->state).text);
}

static void draw_picture(const MoveList *self, App *app, const MoveTreeRow *row, Rect area) {
    const Color color = weapon_color(move_list_weapon(self));
    const int32_t frames = move_list_weapon(self)->combo.states[row->state].frames;
    const int32_t frame =
        (int32_t)((app->ticks - self->chosen_ticks) % (frames + PICTURE_REST_TICKS)) + 1;
    const DataFile *file = self->content->weapons[self->weapon];
    const Sprite sprite =
        frame <= frames
            ? pose_of_attack(app->art, file, row->state, frame, row->airborne)
            : art_play(art_clip(app->art, file, row->airborne ? "fall" : "idle"), frame, true);
    const Point feet = {area.x + area.w * 0.36F, area.y + area.h - 14};
    canvas_gradient(app->canvas, area, color_fade(color, 0), color_fade(color, 0.22F));
    canvas_push(app->canvas, area);
    canvas_ellipse(app->canvas, (Rect){feet.x - 60, feet.y - 7, 120, 14}, THEME_SHADOW);
    art_draw(app->art, app->canvas, sprite, (Point){feet.x, feet.y - (row->airborne ? 20.0F : 0)},
             (SpriteStyle){.scale = 0.72F, .palette = "p1"});
    canvas_pop(app->canvas);
}

static void draw_figure(Canvas *canvas, Rect area, const char *label, const char *value) {
    text_in(canvas, rect_cut_top(&area, 26), (TextStyle){FONT_BOLD, 20, .align = ALIGN_CENTER},
            value);
    text_in(canvas, rect_cut_top(&area, 18),
            (TextStyle){.size = 13, .color = THEME_TEXT_DIM, .align = ALIGN_CENTER}, label);
}

static void draw_figures(Canvas *canvas, Rect area, const FrameData *data) {
    enum { FIGURES = 4 };
    static const char *const labels[FIGURES] = {"damage", "first hit's frame", "on hit",
                                                "on block"};
    char values[FIGURES][24];
    snprintf(values[0], sizeof values[0], "%d", data->damage);
    snprintf(values[1], sizeof values[1], "%d", data->startup);
    snprintf(values[2], sizeof values[2], data->knockdown ? "down" : "%+d", data->on_hit);
    snprintf(values[3], sizeof values[3], data->unblockable ? "–" : "%+d", data->on_block);
    const float width = area.w / FIGURES;
    for (int i = 0; i < FIGURES; i++)
        draw_figure(canvas, rect_cut_left(&area, width), labels[i], data->hits ? values[i] : "–");
}

// What the tree leaves out: the branches that every state inherits, and the price.
static Words extras_of(const Weapon *weapon, const MoveTreeRow *row) {
    const ComboState *state = &weapon->combo.states[row->state];
    Words words = {0};
    for (int32_t i = 0; row->branch && i < state->next.count; i++) {
        const ComboBranch *branch = &state->next.items[i];
        if (branch->inherited &&
            (combo_window_exists(branch->window) || combo_window_exists(branch->grace)))
            add_word(&words, true, ", ", title_of(weapon->combo.states[branch->to].name).text);
    }
    Words line = {0};
    add_word(&line, words.text[0], "", "Also leads to");
    add_word(&line, words.text[0], " ", words.text);
    add_word(&line, words.text[0], "", ".");
    const int32_t cost = row->branch ? combo_branch_cost(&weapon->combo, row->branch) : state->cost;
    snprintf(words.text, sizeof words.text, "Costs %d meter.", cost);
    add_word(&line, cost > 0, " ", words.text);
    return line;
}

static void draw_soul(const Weapon *weapon, App *app, Rect area) {
    Canvas *canvas = app->canvas;
    canvas_rect(canvas, rect_cut_top(&area, 1), THEME_BORDER);
    rect_cut_top(&area, 8);
    Rect line = rect_cut_top(&area, 26);
    char cost[32];
    snprintf(cost, sizeof cost, "soul ability, %d meter", weapon->combo.soul_cost);
    put_buttons(app, &line, BUTTON_BIT(BUTTON_SOUL), "");
    rect_cut_left(&line, 6);
    put_text(canvas, &line, (TextStyle){FONT_BOLD, 17, .color = theme_button_color(BUTTON_SOUL)},
             weapon->soul_name ? weapon->soul_name : "");
    put_text(canvas, &line, quiet, cost);
    text_wrapped(canvas, area, quiet, weapon->soul_description ? weapon->soul_description : "");
}

void move_list_draw_card(const MoveList *self, App *app, Rect area) {
    Canvas *canvas = app->canvas;
    const Weapon *weapon = move_list_weapon(self);
    const MoveTreeRow *row = &self->rows[self->selected];
    const char *note = weapon->moves[row->state].note;
    theme_panel(canvas, area, THEME_SURFACE);
    area = rect_inset(area, 1, 1);
    draw_picture(self, app, row, rect_cut_top(&area, 270));
    area = rect_inset(area, 18, 6);
    if (weapon->soul_name || weapon->soul_description)
        draw_soul(weapon, app, rect_cut_bottom(&area, 74));
    text_in(canvas, rect_cut_top(&area, 38), (TextStyle){.font = FONT_DISPLAY, .size = 26},
            title_of(weapon->combo.states[row->state].name).text);
    draw_figures(canvas, rect_cut_bottom(&area, 54), &self->measured);
    const Rect note_area = {area.x, area.y, area.w, area.h - 22};
    rect_cut_top(&area, text_wrapped(canvas, note_area, (TextStyle){.size = 16}, note ? note : ""));
    text_in(canvas, rect_cut_top(&area, 22), quiet, extras_of(weapon, row).text);
}
