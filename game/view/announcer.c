#include "game/view/announcer.h"

#include "game/ui/text.h"
#include "game/ui/theme.h"

enum { FIGHT_CALL_TICKS = 36, END_CALL_TICKS = 76, LONG_CALL_TICKS = 92, CALL_Y = 290 };

#define CALM_BAND 0x220E44F4U
#define HOT_BAND 0x6A0C2CE8U

static Call call_for(const State *state) {
    bool dead =
        state->fighters[0].status == STATUS_DEAD || state->fighters[1].status == STATUS_DEAD;
    if (state->phase == PHASE_INTRO)
        return CALL_ROUND;
    if (state->phase == PHASE_MATCH_OVER ||
        (state->phase == PHASE_ROUND_OVER && state->phase_ticks >= END_CALL_TICKS))
        return CALL_RESULT;
    if (dead || state->phase == PHASE_ROUND_OVER)
        return dead ? CALL_KO : CALL_TIME;
    return state->options.rounds_to_win && state->options.intro_ticks ? CALL_FIGHT : CALL_NONE;
}

const char *announcer_follow(Announcer *announcer, const State *state) {
    static const char *const sounds[] = {[CALL_ROUND] = "round",
                                         [CALL_FIGHT] = "fight",
                                         [CALL_KO] = "ko",
                                         [CALL_TIME] = "round",
                                         [CALL_RESULT] = NULL};
    Call call = call_for(state);
    if (call == announcer->call)
        return NULL;
    const Fighter *fighters = state->fighters, *winner = &fighters[state->winner == 1];
    int32_t last_chance = state->options.rounds_to_win - 1;
    *announcer = (Announcer){.call = call,
                             .round = state->round,
                             .winner = state->winner,
                             .final_round = last_chance > 0 && fighters[0].wins == last_chance &&
                                            fighters[1].wins == last_chance,
                             .double_ko = fighters[0].status == STATUS_DEAD &&
                                          fighters[1].status == STATUS_DEAD,
                             .perfect = state->winner >= 0 && winner->health == winner->max_health};
    return sounds[call];
}

void announcer_snap(Announcer *announcer, const State *state) {
    *announcer = (Announcer){0};
    announcer_follow(announcer, state);
    bool timed = state->options.rounds_to_win && state->phase != PHASE_MATCH_OVER;
    announcer->age_ticks = timed ? SDL_min(state->phase_ticks, MAX_TICKS) : MAX_TICKS;
    announcer->age_ticks -= announcer->call == CALL_RESULT ? END_CALL_TICKS : 0;
}

void announcer_tick(Announcer *announcer) {
    announcer->age_ticks += announcer->age_ticks < MAX_TICKS;
}

typedef struct {
    const char *text, *caption;
    float size;
    Color color, band;
    int32_t ticks;
} Banner;

static void draw_band(Canvas *canvas, float height, Color color, float opacity) {
    Rect rest = {0, CALL_Y - height / 2, CANVAS_WIDTH, height};
    for (int side = 0; side < 2; side++) {
        Rect half = rect_cut_left(&rest, CANVAS_WIDTH / 2.0F);
        Rect parts[] = {
            half, {half.x, half.y - 2, half.w, 2}, {half.x, half.y + half.h, half.w, 2}};
        for (int i = 0; i < 3; i++) {
            Color middle = color_fade(i ? THEME_GOLD : color, opacity), end = color_fade(middle, 0);
            canvas_gradient_across(canvas, parts[i], side ? middle : end, side ? end : middle);
        }
    }
}

// The words sweep in, drift, and sweep out. They keep one size, as each is costly to rasterise.
static void draw_banner(Canvas *canvas, Banner banner, int32_t age_ticks) {
    float in = unit_clamp((float)(age_ticks + 1) / 6);
    float out = unit_clamp((float)(banner.ticks - age_ticks) / 7), opacity = fminf(in, out);
    if (opacity <= 0)
        return;
    float x = CANVAS_WIDTH / 2.0F - 420 * powf(1 - in, 3) + 420 * powf(1 - out, 3) +
              20 * ((float)age_ticks / (float)banner.ticks - 0.5F);
    draw_band(canvas, banner.size * 1.08F * (1 - powf(1 - opacity, 2)), banner.band, opacity);
    TextStyle style = {FONT_DISPLAY, banner.size, color_fade(THEME_ACCENT_DEEP, opacity),
                       ALIGN_CENTER, .outline = 4};
    text_draw(canvas, (Point){x + 5, CALL_Y + 6}, style, banner.text);
    style.color = color_fade(color_mix(0xFFFFFFFF, banner.color, (float)age_ticks / 10), opacity);
    text_draw(canvas, (Point){x, CALL_Y}, style, banner.text);
    style =
        (TextStyle){FONT_DISPLAY, 30, color_fade(THEME_GOLD, opacity), ALIGN_CENTER, .outline = 3};
    if (banner.caption)
        text_draw(canvas, (Point){CANVAS_WIDTH - x, CALL_Y + banner.size * 0.54F + 28}, style,
                  banner.caption);
}

void announcer_draw(const Announcer *announcer, const char *const names[PLAYERS], Canvas *canvas) {
    char text[64] = "FINAL ROUND";
    Banner banner = {text, NULL, 96, THEME_TEXT, CALM_BAND, LONG_CALL_TICKS};
    switch (announcer->call) {
    case CALL_NONE:
        return;
    case CALL_ROUND:
        if (!announcer->final_round)
            snprintf(text, sizeof text, "ROUND %d", announcer->round);
        break;
    case CALL_FIGHT:
        banner = (Banner){"FIGHT!", NULL, 150, THEME_GOLD, HOT_BAND, FIGHT_CALL_TICKS};
        break;
    case CALL_KO:
        banner = (Banner){announcer->double_ko ? "DOUBLE K.O." : "K.O.",
                          NULL,
                          170,
                          THEME_GOLD,
                          HOT_BAND,
                          END_CALL_TICKS};
        break;
    case CALL_TIME:
        banner.text = "TIME";
        banner.ticks = END_CALL_TICKS;
        break;
    case CALL_RESULT:
        snprintf(text, sizeof text, "%.40s WINS", names[announcer->winner == 1]);
        banner = (Banner){announcer->winner < 0 ? "DRAW" : SDL_strupr(text),
                          announcer->perfect ? "PERFECT" : NULL,
                          80,
                          THEME_TEXT,
                          CALM_BAND,
                          LONG_CALL_TICKS};
        break;
    }
    draw_banner(canvas, banner, announcer->age_ticks);
}
