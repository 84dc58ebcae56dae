#include "game/screens/replay_controls.h"

#include "game/ui/hints.h"

enum { FIGHT_NAME_Y = 98 };
enum { REPEAT_DELAY_TICKS = 14, DOUBLING_TICKS = 36, MAX_DOUBLINGS = 20, CROSSING_TICKS = 120 };
#define NO_PAD SDL_CONTROLLER_BUTTON_INVALID

static const struct {
    ReplayAsk ask;
    SDL_Scancode keys[2];
    SDL_GameControllerButton pad;
} bindings[] = {
    {ASK_PLAY, {SDL_SCANCODE_SPACE, SDL_SCANCODE_P}, SDL_CONTROLLER_BUTTON_A},
    {ASK_STEP_BACK, {SDL_SCANCODE_COMMA}, NO_PAD},
    {ASK_STEP_ON, {SDL_SCANCODE_PERIOD}, NO_PAD},
    {ASK_SLOWER, {SDL_SCANCODE_DOWN, SDL_SCANCODE_S}, NO_PAD},
    {ASK_FASTER, {SDL_SCANCODE_UP, SDL_SCANCODE_W}, NO_PAD},
    {ASK_PREVIOUS_COMBO, {SDL_SCANCODE_Q, SDL_SCANCODE_PAGEUP}, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    {ASK_NEXT_COMBO, {SDL_SCANCODE_E, SDL_SCANCODE_PAGEDOWN}, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
    {ASK_START, {SDL_SCANCODE_HOME, SDL_SCANCODE_R}, SDL_CONTROLLER_BUTTON_BACK},
    {ASK_END, {SDL_SCANCODE_END}, NO_PAD},
    {ASK_ZOOM_OUT, {SDL_SCANCODE_MINUS}, SDL_CONTROLLER_BUTTON_LEFTSTICK},
    {ASK_ZOOM_IN, {SDL_SCANCODE_EQUALS}, SDL_CONTROLLER_BUTTON_RIGHTSTICK},
    {ASK_HIDE_PANEL, {SDL_SCANCODE_H}, SDL_CONTROLLER_BUTTON_B},
    {ASK_TAKE_P1, {SDL_SCANCODE_1}, SDL_CONTROLLER_BUTTON_X},
    {ASK_TAKE_P2, {SDL_SCANCODE_2}, SDL_CONTROLLER_BUTTON_Y},
};

// A tap may begin and end between two ticks, so the first step is taken on the key itself.
static ReplayAsk scrub_key(ReplayControls *controls, const SDL_KeyboardEvent *key) {
    const SDL_Scancode code = key->keysym.scancode;
    const bool on = code == SDL_SCANCODE_RIGHT || code == SDL_SCANCODE_D;
    const bool back =
        code == SDL_SCANCODE_LEFT || code == SDL_SCANCODE_A || code == SDL_SCANCODE_BACKSPACE;
    if ((!on && !back) || key->repeat)
        return ASK_NOTHING;
    *(on ? &controls->on_key : &controls->back_key) = key->type == SDL_KEYDOWN;
    controls->held_ticks = 0;
    return key->type != SDL_KEYDOWN ? ASK_NOTHING : on ? ASK_STEP_ON : ASK_STEP_BACK;
}

ReplayAsk replay_controls_event(ReplayControls *controls, const SDL_Event *event) {
    for (size_t i = 0; i < SDL_arraysize(bindings); i++)
        if (event_is_key(event, bindings[i].keys[0]) ||
            (bindings[i].keys[1] && event_is_key(event, bindings[i].keys[1])) ||
            event_is_pad_button(event, bindings[i].pad))
            return bindings[i].ask;
    const bool key = event->type == SDL_KEYDOWN || event->type == SDL_KEYUP;
    return key ? scrub_key(controls, &event->key) : ASK_NOTHING;
}

ReplayAsk replay_controls_tick(ReplayControls *controls, const Input *input, int32_t length,
                               int32_t *scrub_ticks) {
    const Buttons pad = input_pad_directions(input);
    const Buttons pressed = pad & (Buttons)~controls->pad;
    const int direction = (controls->on_key || buttons_has(pad, BUTTON_RIGHT)) -
                          (controls->back_key || buttons_has(pad, BUTTON_LEFT));
    controls->held_ticks =
        direction && direction == controls->direction ? controls->held_ticks + 1 : 0;
    controls->direction = direction;
    controls->pad = pad;
    const int32_t running = controls->held_ticks - REPEAT_DELAY_TICKS;
    const int32_t pace = running < 0 ? 0 : 1 << SDL_min(running / DOUBLING_TICKS, MAX_DOUBLINGS);
    *scrub_ticks = direction * SDL_min(pace, length / CROSSING_TICKS + 1);
    return buttons_has(pressed, BUTTON_LEFT)    ? ASK_STEP_BACK
           : buttons_has(pressed, BUTTON_RIGHT) ? ASK_STEP_ON
           : direction                          ? ASK_NOTHING
           : buttons_has(pressed, BUTTON_UP)    ? ASK_FASTER
           : buttons_has(pressed, BUTTON_DOWN)  ? ASK_SLOWER
                                                : ASK_NOTHING;
}

static bool play_button(Ui *ui, Rect rect, bool playing) {
    Canvas *canvas = ui_canvas(ui);
    const Point center = rect_center(rect);
    const bool clicked = ui_button(ui, rect, "", UI_PLAIN);
    if (playing) {
        canvas_rect(canvas, (Rect){center.x - 5, center.y - 6, 4, 12}, THEME_TEXT);
        canvas_rect(canvas, (Rect){center.x + 1, center.y - 6, 4, 12}, THEME_TEXT);
    } else {
        ui_draw_arrow(canvas, center, 7, 0, THEME_GOLD);
    }
    return clicked;
}

static ReplayAsk draw_hints(Ui *ui, Rect row) {
    static const struct {
        Hint key, pad;
        ReplayAsk ask;
    } hints[] = {
        {{"Space", "Play", 0}, {"A", "Play", 0}, ASK_PLAY},
        {{"← →", "Step, scrub", 0}, {"← →", "Step, scrub", 0}, ASK_STEP_ON},
        {{"↓", "Slower", 0}, {"↓", "Slower", 0}, ASK_SLOWER},
        {{"↑", "Faster", 0}, {"↑", "Faster", 0}, ASK_FASTER},
        {{"Q E", "Combo", 0}, {"LB RB", "Combo", 0}, ASK_NEXT_COMBO},
        {{"1", "Take over P1", 0}, {"X", "Take over P1", 0}, ASK_TAKE_P1},
        {{"2", "P2", 0}, {"Y", "P2", 0}, ASK_TAKE_P2},
        {{"Esc", "Menu", 0}, {"Start", "Menu", 0}, ASK_NOTHING},
    };
    Hint shown[SDL_arraysize(hints)];
    for (size_t i = 0; i < SDL_arraysize(hints); i++)
        shown[i] = ui_pad_is_in_use(ui) ? hints[i].pad : hints[i].key;
    const int clicked =
        hints_draw_buttons(ui, (Point){row.x, rect_center(row).y}, shown, SDL_arraysize(hints));
    return clicked < 0 ? ASK_NOTHING : hints[clicked].ask;
}

static void draw_position(Canvas *canvas, Rect *row, const ReplayStatus *status) {
    char now[CLOCK_TEXT_SIZE];
    char end[CLOCK_TEXT_SIZE];
    char text[64] = "start";
    replay_clock_text(status->cursor, now);
    replay_clock_text(status->length, end);
    if (status->cursor > 0) // the tick whose events are in the picture
        snprintf(text, sizeof text, "tick %d", status->cursor - 1);
    text_in(canvas, rect_cut_right(row, 96),
            (TextStyle){.color = THEME_TEXT_DIM, .align = ALIGN_RIGHT}, text);
    snprintf(text, sizeof text, "%s / %s", now, end);
    text_in(canvas, rect_cut_right(row, strlen(end) > 5 ? 146 : 104),
            (TextStyle){.font = FONT_BOLD, .align = ALIGN_RIGHT}, text);
    text_in(canvas, rect_cut_left(row, 56),
            (TextStyle){.font = FONT_BOLD, .color = THEME_GOLD, .align = ALIGN_CENTER},
            status->speed);
}

ReplayAsk replay_controls_draw(App *app, const ReplayStatus *status, Rect *track) {
    Rect panel = {0, CANVAS_HEIGHT - REPLAY_PANEL_HEIGHT, CANVAS_WIDTH, REPLAY_PANEL_HEIGHT};
    canvas_rect(app->canvas, panel, THEME_SURFACE);
    text_in(app->canvas, (Rect){440, FIGHT_NAME_Y, 400, 20},
            (TextStyle){.color = THEME_TEXT_DIM, .align = ALIGN_CENTER, .shadow = true},
            status->name);
    panel = rect_inset(panel, 14, 5);
    Rect row = rect_cut_top(&panel, 24);
    const bool clicked = play_button(app->ui, rect_cut_left(&row, 36), status->playing);
    draw_position(app->canvas, &row, status);
    *track = row;
    rect_cut_top(&panel, 6);
    replay_bar_draw_legend(app->canvas, (Point){panel.x + panel.w, rect_center(panel).y});
    const ReplayAsk ask = draw_hints(app->ui, panel);
    return clicked ? ASK_PLAY : ask;
}
