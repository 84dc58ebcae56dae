#include "game/view/hud.h"

#include "game/ui/text.h"
#include "game/ui/theme.h"

enum {
    CHUNK_WAIT_TICKS = 22,
    LINGER_TICKS = 70,
    COMBO_FADE_TICKS = 12,
    CALLOUT_TICKS = 56,
    MAX_PIPS = 5,
    MAX_NOTCHES = 8
};

// Player 1's places; player 2's are their mirror images.
static const Rect PORTRAIT = {22, 20, 76, 76};
static const Rect HEALTH_BAR = {104, 23, 486, 30};
static const Rect WHEEL = {108, 63, 282, 24};
static const Rect METER = {408, 62, 176, 12};
static const float LEAN = -0.42F; // for each unit of height

static float share_of(int32_t part, int32_t whole) {
    return unit_clamp((float)part / (float)whole);
}

static void follow_clock(Hud *hud, const State *state) {
    if (state->phase == PHASE_INTRO)
        hud->clock_ticks = state->options.round_ticks;
    else if (state->phase == PHASE_FIGHT)
        hud->clock_ticks = SDL_max(state->options.round_ticks - state->phase_ticks, 0);
    else if (state->fighters[0].health > 0 && state->fighters[1].health > 0)
        hud->clock_ticks = 0;
}

void hud_snap(Hud *hud, const Scene *scene) {
    follow_clock(hud, scene->state);
    for (int player = 0; player < PLAYERS; player++) {
        const Fighter *fighter = &scene->state->fighters[player];
        const Fighter *victim = &scene->state->fighters[1 - player];
        float health = share_of(fighter->health, fighter->max_health);
        int32_t taken = fighter_in_combo(fighter) ? fighter->combo_damage : 0;
        hud->sides[player] =
            (HudSide){.health = health,
                      .chunk = unit_clamp(health + share_of(taken, fighter->max_health)),
                      .meter = share_of(fighter->meter, scene->content->tables.fighter.meter_max),
                      .combo_hits = fighter_in_combo(victim) ? victim->combo_hits : 0,
                      .combo_damage = victim->combo_damage,
                      .pop_ticks = LINGER_TICKS,
                      .weapon = fighter->combo.weapon,
                      .wins = fighter->wins};
    }
}

static void follow_health(HudSide *side, const Fighter *fighter) {
    float health = share_of(fighter->health, fighter->max_health);
    if (health < side->health || fighter_in_combo(fighter))
        side->chunk_wait_ticks = CHUNK_WAIT_TICKS;
    else if (side->chunk_wait_ticks > 0)
        side->chunk_wait_ticks--;
    else
        side->chunk -= 0.008F;
    side->health = fminf(health, side->health + 0.025F);
    side->chunk = fmaxf(side->chunk, side->health);
}

static void count_combo(HudSide *side, int32_t hits, int32_t damage) {
    if (hits != side->combo_hits || damage != side->combo_damage)
        side->pop_ticks = 0;
    side->combo_hits = hits;
    side->combo_damage = damage;
    side->linger_ticks = 0;
}

// A KO ends the combo on the tick of its last hit, which only the event then counts.
static void follow_combo(HudSide *side, const State *state, const Events *events, int player) {
    const Fighter *victim = &state->fighters[1 - player];
    side->pop_ticks += side->pop_ticks < LINGER_TICKS;
    side->linger_ticks += side->linger_ticks < LINGER_TICKS;
    for (int32_t i = 0; events && i < events->count; i++)
        if (events->items[i].kind == EVENT_COMBO_END && events->items[i].player == player)
            count_combo(side, events->items[i].combo, events->items[i].damage);
    if (victim->combo_hits > 0)
        count_combo(side, victim->combo_hits, victim->combo_damage);
}

void hud_tick(Hud *hud, const Scene *scene, const Events *events) {
    follow_clock(hud, scene->state);
    for (int player = 0; player < PLAYERS; player++) {
        HudSide *side = &hud->sides[player];
        const Fighter *fighter = &scene->state->fighters[player];
        follow_health(side, fighter);
        follow_combo(side, scene->state, events, player);
        float meter = share_of(fighter->meter, scene->content->tables.fighter.meter_max);
        side->meter += SDL_clamp(meter - side->meter, -0.05F, 0.02F);
        side->wheel_turn = fabsf(side->wheel_turn) > 0.01F ? side->wheel_turn * 0.68F : 0;
        if (fighter->combo.weapon != side->weapon)
            side->wheel_turn =
                fighter->combo.weapon == (side->weapon + 1) % scene->content->weapon_count ? 1 : -1;
        side->weapon = fighter->combo.weapon;
    }
}

void hud_correct(Hud *hud, const Scene *scene, const State *wrong) {
    for (int player = 0; player < PLAYERS; player++)
        if (wrong->fighters[1 - player].combo_hits &&
            !scene->state->fighters[1 - player].combo_hits)
            hud->sides[player].linger_ticks = LINGER_TICKS - COMBO_FADE_TICKS;
}

// One player's half of the HUD.
typedef struct {
    Canvas *canvas;
    const Scene *scene;
    const HudSide *side;
    const Fighter *fighter;
    int player;
} Half;

static Rect own_rect(const Half *half, Rect rect) {
    rect.x = half->player ? CANVAS_WIDTH - rect.x - rect.w : rect.x;
    return rect;
}

static Point own_point(const Half *half, float x, float y) {
    return (Point){half->player ? CANVAS_WIDTH - x : x, y};
}

// The part of a leaning bar between two shares of its length, counted from the screen's middle.
static void draw_bar(const Half *half, Rect bar, float from, float to, Color top, Color bottom) {
    float lean = -LEAN * bar.h, length = bar.w - lean, end = bar.x + length;
    Point corners[] = {own_point(half, end - length * to, bar.y),
                       own_point(half, end - length * from, bar.y),
                       own_point(half, end - length * from + lean, bar.y + bar.h),
                       own_point(half, end - length * to + lean, bar.y + bar.h)};
    if (to > from)
        canvas_polygon_gradient(half->canvas, corners, 4, top, bottom);
}

static void draw_well(const Half *half, Rect bar) {
    draw_bar(half, rect_inset(bar, -6.5F, -3.5F), 0, 1, 0xC9A46AFF, 0x5E4450FF);
    draw_bar(half, rect_inset(bar, -4, -2), 0, 1, THEME_INK, THEME_INK);
    draw_bar(half, bar, 0, 1, 0x141026FF, 0x2A2140FF);
}

static void draw_portrait(const Half *half, const char *palette, const char *name) {
    const Scene *scene = half->scene;
    Rect frame = own_rect(half, PORTRAIT), inner = rect_inset(frame, 3, 3);
    Color color = art_palette_color(scene->art, palette);
    canvas_gradient(half->canvas, frame, 0xE8C888FF, 0x6E5058FF);
    canvas_rect(half->canvas, rect_inset(frame, 1.5F, 1.5F), THEME_INK);
    canvas_gradient(half->canvas, inner, color_mix(color, THEME_INK, 0.8F),
                    color_mix(color, THEME_INK, 0.2F));
    canvas_push(half->canvas, inner);
    ArtClip idle =
        art_clip(scene->art, scene->content->weapons[half->fighter->combo.weapon], "idle");
    art_draw(scene->art, half->canvas, art_cel(idle, 0), own_point(half, 52, 251),
             (SpriteStyle){.flip = half->player, .palette = palette});
    canvas_pop(half->canvas);
    text_in(half->canvas, own_rect(half, (Rect){8, 100, 104, 18}),
            (TextStyle){FONT_DISPLAY, 14, THEME_TEXT, ALIGN_CENTER, .outline = 2}, name);
}

static void draw_health(const Half *half) {
    const HudSide *side = half->side;
    // However little is left, it shows.
    float health = side->health > 0 ? fmaxf(side->health, 0.006F) : 0;
    bool low = health <= 0.25F;
    draw_well(half, HEALTH_BAR);
    draw_bar(half, HEALTH_BAR, health, side->chunk, 0xFF5A5AFF, 0xA8143CFF);
    draw_bar(half, HEALTH_BAR, 0, health, low ? 0xFFB060FF : 0xFFEE9CFF,
             low ? 0xF04A20FF : 0xF59A28FF);
    Rect gloss = {HEALTH_BAR.x, HEALTH_BAR.y, HEALTH_BAR.w + LEAN * (HEALTH_BAR.h - 11), 11};
    draw_bar(half, gloss, 0, side->chunk, 0xFFFFFF20, 0xFFFFFF48);
}

static void draw_meter(const Half *half) {
    const Tables *tables = &half->scene->content->tables;
    const Weapon *weapon = tables->weapons[half->fighter->combo.weapon];
    int32_t cost = weapon->combo.soul_cost, most = tables->fighter.meter_max;
    if (most <= 0)
        return;
    bool ready = half->fighter->meter >= cost;
    draw_well(half, METER);
    draw_bar(half, METER, 0, half->side->meter, ready ? 0xF6C0FFFF : 0x8A84D8FF,
             ready ? 0xB83CF0FF : 0x4A4498FF);
    for (int32_t at = cost; cost > 0 && most / cost <= MAX_NOTCHES && at < most; at += cost)
        draw_bar(half, METER, share_of(at, most) - 0.007F, share_of(at, most) + 0.007F, THEME_INK,
                 THEME_INK);
    if (weapon->soul_name)
        text_in(half->canvas, own_rect(half, (Rect){METER.x + 4, METER.y + 18, 116, 16}),
                (TextStyle){FONT_DISPLAY, 13, ready ? 0xF0B4FFFF : THEME_TEXT_FAINT,
                            half->player ? ALIGN_RIGHT : ALIGN_LEFT, .outline = 2},
                weapon->soul_name);
}

// The next weapon is on the right for either player, as the buttons are.
static void draw_wheel(const Half *half) {
    const Content *content = half->scene->content;
    Canvas *canvas = half->canvas;
    Rect wheel = own_rect(half, WHEEL), slot = rect_centered(wheel, wheel.w / 3, wheel.h);
    int held = half->fighter->combo.weapon, count = content->weapon_count,
        reach = count > 1 ? 2 : 0;
    float lean = (half->player ? -LEAN : LEAN) * wheel.h;
    Color color = weapon_color(content->tables.weapons[held]);
    canvas_slant(canvas, count > 1 ? wheel : slot, lean, THEME_GLASS, THEME_GLASS);
    canvas_slant(canvas, rect_inset(slot, -5, -1), lean, color_mix(color, 0xFFFFFFFF, 0.25F),
                 color);
    for (int place = -reach; place <= reach; place++) {
        float offset = (float)place + half->side->wheel_turn, away = fabsf(offset);
        char name[MAX_NAME_BYTES + 1];
        SDL_strlcpy(name, content->tables.weapons[(held + place + 2 * count) % count]->combo.name,
                    sizeof name);
        TextStyle style = {FONT_DISPLAY, away < 0.5F ? 16 : 12,
                           away < 0.5F ? THEME_INK : color_fade(THEME_TEXT_DIM, 4 - 3 * away),
                           .align = ALIGN_CENTER};
        if (away < 1.3F)
            text_in(canvas, (Rect){slot.x + offset * slot.w + 6, slot.y, slot.w - 12, slot.h},
                    style, SDL_strupr(name));
    }
}

static void draw_pips(const Half *half, int32_t rounds_to_win) {
    for (int i = 0; i < SDL_min(rounds_to_win, MAX_PIPS); i++) {
        Point at = own_point(half, 578 - 21 * (float)i, 92);
        bool won = half->side->wins > i;
        canvas_circle(half->canvas, at, 8.5F, 0xA88860FF);
        canvas_circle(half->canvas, at, 7, THEME_INK);
        canvas_circle(half->canvas, at, 5.5F, won ? THEME_GOLD : 0x2A2140FF);
    }
}

static void draw_timer(Canvas *canvas, const State *state, int32_t ticks_left) {
    const float x = CANVAS_WIDTH / 2.0F, y = 48;
    static const Color tops[] = {0xE8C888FF, THEME_INK, 0x30244EFF};
    static const Color bottoms[] = {0x6E5058FF, THEME_INK, 0x141026FF};
    for (int i = 0; i < 3; i++) {
        float wide = 45 - 2.2F * (float)i, tall = 36 - 1.9F * (float)i, waist = wide - 15;
        Point corners[] = {{x - wide, y - tall},
                           {x + wide, y - tall},
                           {x + waist, y + tall - 10},
                           {x, y + tall + 6},
                           {x - waist, y + tall - 10}};
        canvas_polygon_gradient(canvas, corners, 5, tops[i], bottoms[i]);
    }
    int32_t seconds = (ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    TextStyle style = {FONT_DISPLAY, seconds > 99 ? 30 : 44,
                       seconds <= 10 ? THEME_ERROR : THEME_TEXT, .align = ALIGN_CENTER};
    if (state->options.rounds_to_win && state->options.round_ticks)
        text_printf(canvas, (Point){x - 1, y - 4}, style, "%d", seconds);
    else
        text_draw(canvas, (Point){x, y - 4},
                  (TextStyle){FONT_DISPLAY, 32, THEME_GOLD, .align = ALIGN_CENTER}, "VS");
}

static void draw_combo(const Half *half) {
    static const float sizes[] = {104, 104, 90, 80, 72};
    const HudSide *side = half->side;
    float opacity = unit_clamp((float)(LINGER_TICKS - side->linger_ticks) / COMBO_FADE_TICKS);
    if (side->combo_hits < 2 || opacity <= 0)
        return;
    Canvas *canvas = half->canvas;
    float x = 30 - 40 * (1 - opacity), heat = (float)side->combo_hits / 14;
    Color color = color_mix(0xFFFFFFFF, color_mix(THEME_GOLD, THEME_ACCENT, heat),
                            (float)side->pop_ticks / 7);
    Color glass = color_fade(THEME_GLASS, opacity), clear = color_fade(glass, 0);
    canvas_gradient_across(canvas, own_rect(half, (Rect){0, 146, 290, 64}),
                           half->player ? clear : glass, half->player ? glass : clear);
    float width = side->combo_hits < 10 ? 50.0F : side->combo_hits < 100 ? 92.0F : 134.0F;
    float left = own_rect(half, (Rect){x, 0, width + 112, 0}).x;
    TextStyle style = {FONT_DISPLAY, sizes[SDL_min(side->pop_ticks, 4)], color_fade(color, opacity),
                       ALIGN_CENTER, .outline = 3};
    text_printf(canvas, (Point){left + width / 2, 177}, style, "%d", side->combo_hits);
    style = (TextStyle){FONT_DISPLAY, 28, color_fade(THEME_TEXT, opacity), .outline = 2};
    text_draw(canvas, (Point){left + width + 10, 167}, style, "HITS");
    style.size = 17;
    style.color = color_fade(THEME_GOLD, opacity);
    text_printf(canvas, (Point){left + width + 8, 194}, style, "%d DAMAGE", side->combo_damage);
}

static void draw_callout(const Half *half, const Cues *cues) {
    static const struct {
        const char *text;
        Color color;
    } callouts[CALLOUT_COUNT] = {
        [CALLOUT_COUNTER] = {"COUNTER", 0xE82850FF},
        [CALLOUT_TECH] = {"THROW TECH", 0x8A50E8FF},
        [CALLOUT_GUARD_BREAK] = {"GUARD BREAK", 0x2878E8FF},
        [CALLOUT_ARMOR] = {"ARMOUR", 0xE06A18FF},
    };
    const Cue *newest = NULL;
    for (const Cue *cue = cues->items; cue < cues->items + cues->count; cue++)
        if (cue->reaction.callout && cue->reaction.callout_player == half->player)
            newest = cue;
    if (!newest || newest->age_ticks >= CALLOUT_TICKS)
        return;
    float opacity =
        unit_clamp((float)(CALLOUT_TICKS - newest->age_ticks) / 8) * cue_opacity(newest);
    float x = -200 * powf(unit_clamp(1 - (float)(newest->age_ticks + 1) / 6), 2);
    Color color = color_fade(callouts[newest->reaction.callout].color, opacity);
    draw_bar(half, (Rect){x - 20, 222, 250, 34}, 0, 1, color,
             color_mix(color, color & 0xFFU, 0.35F));
    text_draw(half->canvas, own_point(half, x + 30, 239),
              (TextStyle){FONT_DISPLAY, 23, color_fade(0xFFFFFFFF, opacity),
                          half->player ? ALIGN_RIGHT : ALIGN_LEFT, .shadow = true},
              callouts[newest->reaction.callout].text);
}

void hud_draw(const Hud *hud, const Scene *scene, const Cues *cues, const FightViewOptions *options,
              Canvas *canvas) {
    for (int player = 0; player < PLAYERS; player++) {
        Half half = {canvas, scene, &hud->sides[player], &scene->state->fighters[player], player};
        if (options->hud & HUD_HEALTH) {
            draw_health(&half);
            draw_portrait(&half, options->palettes[player], options->names[player]);
        }
        if (options->hud & HUD_METER)
            draw_meter(&half);
        if (options->hud & HUD_WHEEL)
            draw_wheel(&half);
        if (options->hud & HUD_COMBO)
            draw_combo(&half);
        if (options->hud & HUD_CALLOUTS)
            draw_callout(&half, cues);
        if (options->hud & HUD_ROUNDS)
            draw_pips(&half, scene->state->options.rounds_to_win);
    }
    if (options->hud & HUD_ROUNDS)
        draw_timer(canvas, scene->state, hud->clock_ticks);
}
