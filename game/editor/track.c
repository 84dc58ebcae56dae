// The timeline: the selected state frame by frame, with a lane for each thing that can be dragged.
#include "game/editor/editor.h"
#include "game/editor/look.h"
#include "game/editor/timing.h"
#include "game/ui/popup.h"

#define LANE_HEIGHT 20.0F
#define RULER_HEIGHT 20.0F
#define LABEL_WIDTH 150.0F
#define HANDLE_WIDTH 7.0F
#define LOOK_CANCEL 0xA98BFFFFU

typedef struct {
    Editor *editor;
    Slot state;
    Timing timing;
    Rect rest;
    const Track *track;
    int32_t last_frame; // that any lane reaches
    int lane;
} Lanes;

typedef enum { GRIP_NONE, GRIP_BODY, GRIP_START, GRIP_END } Grip;

typedef struct {
    Grip grip;
    bool pressed, dragging, right_clicked;
    ComboWindow frames; // where the drag has taken it
} BarDrag;

static float x_of(const Lanes *lanes, int32_t frame) {
    return lanes->track->left + (float)(frame - 1) * lanes->track->frame_width;
}

static int32_t frame_at(const Lanes *lanes, float x) {
    return (int32_t)floorf((x - lanes->track->left) / lanes->track->frame_width) + 1;
}

static Rect bar_of(const Lanes *lanes, Rect lane, ComboWindow frames) {
    return (Rect){x_of(lanes, frames.from), lane.y + 2,
                  fmaxf((float)(frames.to - frames.from + 1) * lanes->track->frame_width - 1, 3),
                  lane.h - 4};
}

static BarDrag drag_bar(const Lanes *lanes, UiId id, Rect bar, ComboWindow frames, Grip first,
                        Grip last) {
    Editor *editor = lanes->editor;
    const float inside = fminf(HANDLE_WIDTH, bar.w / 4);
    const Rect zones[] = {
        [GRIP_BODY] = bar,
        [GRIP_START] = {bar.x - HANDLE_WIDTH, bar.y, HANDLE_WIDTH + inside, bar.h},
        [GRIP_END] = {bar.x + bar.w - inside, bar.y, HANDLE_WIDTH + inside, bar.h}};
    BarDrag drag = {.frames = frames};
    for (Grip grip = first; grip <= last; grip++) {
        const UiPointer pointer =
            ui_pointer(editor->ui, ui_id_within(id, "grip", (int)grip), zones[grip]);
        if (pointer.hovered || pointer.held)
            ui_set_cursor(editor->ui,
                          grip == GRIP_BODY ? SDL_SYSTEM_CURSOR_HAND : SDL_SYSTEM_CURSOR_SIZEWE);
        if (pointer.pressed)
            editor->track.window_at_press = frames;
        if (!pointer.held)
            continue;
        const int32_t moved = (int32_t)lroundf(pointer.moved.x / lanes->track->frame_width);
        drag =
            (BarDrag){grip, pointer.pressed, pointer.dragging && pointer.button == SDL_BUTTON_LEFT,
                      pointer.right_clicked, editor->track.window_at_press};
        drag.frames.from += grip != GRIP_END ? moved : 0;
        drag.frames.to += grip != GRIP_START ? moved : 0;
    }
    return drag;
}

static Rect begin_lane(Lanes *lanes, const char *label, Color color, bool selected) {
    Canvas *canvas = lanes->editor->canvas;
    Rect lane = rect_cut_top(&lanes->rest, LANE_HEIGHT);
    canvas_rect(canvas, lane, selected ? 0xFFFFFF16U : lanes->lane % 2 ? 0 : 0xFFFFFF07U);
    text_in(canvas, rect_inset(rect_cut_left(&lane, LABEL_WIDTH), 8, 0),
            (TextStyle){.size = 13, .color = color}, label);
    lanes->lane++;
    return lane;
}

static void paint_bar(Canvas *canvas, Rect bar, Color color, bool faint, const char *text) {
    canvas_rounded(canvas, bar, 3, color_mix(THEME_PANEL, color, faint ? 0.3F : 0.85F));
    const TextStyle style = {.font = FONT_BOLD,
                             .size = 12,
                             .color = faint ? THEME_TEXT_DIM : THEME_INK,
                             .align = ALIGN_CENTER};
    if (text_width(canvas, style, text) + 4 <= bar.w)
        text_in(canvas, bar, style, text);
}

static void paint_grip(Canvas *canvas, Rect bar, float x, Color color) {
    canvas_rect(canvas, (Rect){x, bar.y + 3, 2, bar.h - 6}, color);
}

static void length_lane(Lanes *lanes) {
    Editor *editor = lanes->editor;
    const Timing *timing = &lanes->timing;
    const int32_t frames = timing->scale.frames;
    const Rect lane = begin_lane(lanes, "Length", THEME_TEXT, false);
    const Rect bar = bar_of(lanes, lane, (ComboWindow){1, frames});
    const int32_t after = SDL_max(timing->grace, timing->cooldown);
    char text[64];
    snprintf(text, sizeof text, timing->cooldown ? "cooldown %d" : "grace %d",
             timing->cooldown ? timing->cooldown : after);
    if (after)
        paint_bar(editor->canvas,
                  bar_of(lanes, lane,
                         (ComboWindow){frames + 1,
                                       frames + (timing->cooldown ? timing->cooldown : after)}),
                  THEME_TEXT_FAINT, true, text);
    snprintf(text, sizeof text, "%d frames", frames);
    paint_bar(editor->canvas, bar, 0x9AA8D8FFU, false, text);
    paint_grip(editor->canvas, bar, bar.x + bar.w - 5, THEME_INK);
    editor_hint(editor, lane, "Drag to change the state's length.");
    const BarDrag drag = drag_bar(lanes, ui_id("length", 0), rect_inset(bar, 0, -2),
                                  (ComboWindow){1, frames}, GRIP_BODY, GRIP_END);
    if (drag.dragging && drag.grip != GRIP_START)
        timing_set_length(&lanes->state, timing, SDL_max(drag.frames.to, 1));
    lanes->last_frame = frames + after;
}

static void add_hit(const Lanes *lanes, int32_t frame) {
    Editor *editor = lanes->editor;
    const int32_t hit = timing_add_hit(&lanes->state, &lanes->timing, frame);
    if (hit < 0) {
        ui_toast(editor->ui, TONE_WARNING,
                 "There is no room for another hit: a state has one a frame, and at most %d.",
                 MAX_HITS);
        return;
    }
    const Node *actions = node_get(editor_root(editor), "actions");
    if (!slot_get(&lanes->state, "action")) {
        const Node *action = node_first(actions) && !node_is_note(actions->first)
                                 ? actions->first
                                 : edit_add_action(editor_root(editor));
        node_set_text(node_put(slot_open(&lanes->state), "action"), action->key ? action->key : "");
    }
    editor->selection.frame = SDL_clamp(frame, 1, lanes->timing.scale.frames);
    editor_select_hit(editor, hit);
}

static void open_hit_menu(const Lanes *lanes, int32_t hit) {
    Editor *editor = lanes->editor;
    const Point mouse = ui_mouse(editor->ui);
    editor->track.menu_frame = frame_at(lanes, mouse.x);
    editor->track.menu_hit = hit;
    ui_list_open(editor->ui, ui_id("hit menu", 0), (Rect){mouse.x, mouse.y, 0, 0},
                 (const char *[]){hit < 0 ? "Add a hit here" : "Remove this hit"}, 1, -1);
}

static void use_hit(const Lanes *lanes, Rect lane, int32_t index) {
    Editor *editor = lanes->editor;
    const ComboWindow frames = lanes->timing.hits[index];
    const Rect bar = bar_of(lanes, lane, frames);
    char text[16];
    snprintf(text, sizeof text, "%d", frames.from);
    paint_bar(editor->canvas, bar, LOOK_HIT, false, text);
    if (index == editor->selection.hit)
        canvas_outline(editor->canvas, rect_inset(bar, -1, -1), 4, 1.5F, THEME_TEXT);
    editor_hint(
        editor, bar,
        "Hit %d is live on frames %d to %d. Drag it, or its right edge; right-click to remove it.",
        index + 1, frames.from, frames.to);
    const BarDrag drag = drag_bar(lanes, ui_id("hit", index), bar, frames, GRIP_BODY, GRIP_END);
    if (drag.pressed)
        editor_select_hit(editor, index);
    if (drag.grip != GRIP_NONE)
        editor->selection.frame = drag.grip == GRIP_END ? frames.to : frames.from;
    if (drag.right_clicked)
        open_hit_menu(lanes, index);
    if (drag.dragging && drag.grip != GRIP_END) {
        timing_move_hit(&lanes->state, &lanes->timing, index, drag.frames.from);
    } else if (drag.dragging && drag.frames.to != frames.to) {
        const Slot active = track_hit_field(editor, &lanes->state, index, "active");
        node_set_int(slot_open(&active), SDL_clamp(drag.frames.to - frames.from + 1, 1, MAX_TICKS));
    }
}

static void hits_lane(Lanes *lanes) {
    Editor *editor = lanes->editor;
    const Rect lane = begin_lane(lanes, "Hits", THEME_TEXT, false);
    const UiPointer pointer = ui_pointer(editor->ui, ui_id("hits", 0), lane);
    editor_hint(editor, lane, "Double-click to add a hit on that frame.");
    if (pointer.right_clicked)
        open_hit_menu(lanes, -1);
    for (int32_t i = 0; i < lanes->timing.hit_count; i++) {
        use_hit(lanes, lane, i);
        lanes->last_frame = SDL_max(lanes->last_frame, lanes->timing.hits[i].to);
    }
    const bool chosen = ui_list_answer(editor->ui, ui_id("hit menu", 0)) == 0;
    if (chosen && editor->track.menu_hit >= 0)
        timing_remove_hit(&lanes->state, editor->track.menu_hit);
    else if (chosen || pointer.double_clicked)
        add_hit(lanes, chosen ? editor->track.menu_frame : frame_at(lanes, pointer.position.x));
}

typedef struct {
    const char *label, *text; // beside the lane, and in the bar before its frames
    Color color;
    ComboWindow frames;
    bool past_end, selected;
} WindowLane;

// Dragging across an empty lane draws a window. Returns whether the lane was pressed.
static bool draw_new_window(const Lanes *lanes, Rect lane, UiId id, const Slot *slot,
                            const WindowLane *look, int32_t last) {
    const UiPointer pointer = ui_pointer(lanes->editor->ui, id, lane);
    const int32_t here = SDL_clamp(frame_at(lanes, pointer.position.x), 1, last);
    const int32_t start = SDL_clamp(frame_at(lanes, pointer.position.x - pointer.moved.x), 1, last);
    if (pointer.pressed)
        lanes->editor->track.window_at_press = look->frames;
    if (pointer.dragging && pointer.button == SDL_BUTTON_LEFT &&
        !combo_window_exists(lanes->editor->track.window_at_press))
        timing_set_window(slot, &lanes->timing,
                          (ComboWindow){SDL_min(start, here), SDL_max(start, here)});
    return pointer.pressed;
}

static ComboWindow fit_drag(BarDrag drag, int32_t last) {
    ComboWindow frames = drag.frames;
    if (drag.grip == GRIP_START)
        return (ComboWindow){SDL_max(SDL_min(frames.from, frames.to), 1), frames.to};
    if (drag.grip == GRIP_END)
        return (ComboWindow){frames.from, SDL_max(SDL_min(frames.to, last), frames.from)};
    // Pushed against either end, it grows shorter.
    return (ComboWindow){SDL_clamp(frames.from, 1, last), SDL_clamp(frames.to, 1, last)};
}

static bool window_lane(Lanes *lanes, const Slot *slot, const WindowLane *look) {
    Editor *editor = lanes->editor;
    const UiId id = ui_id("window", lanes->lane);
    const Rect lane = begin_lane(lanes, look->label, look->color, look->selected);
    const int32_t last = lanes->timing.scale.frames + (look->past_end ? MAX_TICKS : 0);
    const ComboWindow frames = {SDL_min(look->frames.from, look->frames.to),
                                SDL_max(look->frames.from, look->frames.to)};
    const bool inherited = !slot_last(slot)->own;
    const bool pressed = draw_new_window(lanes, lane, id, slot, look, last);
    if (!combo_window_exists(frames)) {
        text_in(editor->canvas, rect_inset(lane, 6, 0),
                (TextStyle){.size = 12, .color = THEME_TEXT_FAINT},
                "no window: drag here to draw one");
        return pressed;
    }
    const Rect bar = bar_of(lanes, lane, frames);
    char text[LOOK_TEXT_SIZE + 32];
    snprintf(text, sizeof text, "%d–%d%s%s", look->frames.from, look->frames.to,
             look->text[0] ? " · " : "", look->text);
    if (text_width(editor->canvas, (TextStyle){.font = FONT_BOLD, .size = 12}, text) + 16 > bar.w)
        snprintf(text, sizeof text, "%d–%d", look->frames.from, look->frames.to);
    paint_bar(editor->canvas, bar, look->frames.from > look->frames.to ? THEME_ERROR : look->color,
              inherited, text);
    paint_grip(editor->canvas, bar, bar.x + 3, inherited ? look->color : THEME_INK);
    paint_grip(editor->canvas, bar, bar.x + bar.w - 5, inherited ? look->color : THEME_INK);
    editor_hint(editor, lane, "Frames %d to %d. Drag the bar or either edge%s.", look->frames.from,
                look->frames.to,
                inherited ? ": it is inherited, and that gives it a window of its own" : "");
    const BarDrag drag = drag_bar(lanes, id, bar, frames, GRIP_BODY, GRIP_END);
    const ComboWindow dragged = fit_drag(drag, last);
    if (drag.dragging && (dragged.from != frames.from || dragged.to != frames.to))
        timing_set_window(slot, &lanes->timing, dragged);
    lanes->last_frame = SDL_max(lanes->last_frame, frames.to);
    return pressed || drag.pressed;
}

static void branch_lane(void *context, const Slot *branch, const char *input, int32_t place) {
    Lanes *lanes = context;
    Editor *editor = lanes->editor;
    const char *target = node_text(slot_get(branch, "to"));
    if (!target)
        return;
    const Label name = look_input(input, ON_ALWAYS);
    const Label verdict = look_verdict(review_label(editor, editor->selection.card, input, place),
                                       branch_condition(branch));
    const Slot window = slot_key(branch, "window");
    char label[LOOK_TEXT_SIZE + MAX_NAME_BYTES];
    snprintf(label, sizeof label, "%s › %s", name.text, target);
    if (window_lane(lanes, &window,
                    &(WindowLane){label, verdict.text, name.color,
                                  timing_branch_window(&lanes->timing, branch), true,
                                  editor_branch_is_selected(editor, input, place)}))
        editor_select_branch(editor, input, place);
}

static void plain_lane(Lanes *lanes, const Slot *window, const char *label, Color color,
                       bool always) {
    const ComboWindow frames = timing_window(&lanes->timing, slot_value(window));
    if (!always && !combo_window_exists(frames))
        return;
    if (window_lane(lanes, window,
                    &(WindowLane){.label = label, .text = "", .color = color, .frames = frames}))
        editor_reveal(lanes->editor, window);
}

static void other_lanes(Lanes *lanes) {
    static const struct {
        const char *key, *label;
    } holders[] = {{"dodge_cancel", "Dodge cancel"},
                   {"switch_cancel", "Switch cancel"},
                   {"jump_cancel", "Jump cancel"},
                   {"armor", "Armor"}};
    const Slot invulnerable = slot_key(&lanes->state, "invulnerable");
    plain_lane(lanes, &invulnerable, "Invulnerable", LOOK_HURT, false);
    for (size_t i = 0; i < SDL_arraysize(holders); i++) {
        const Slot holder = slot_key(&lanes->state, holders[i].key);
        const Slot window = slot_key(&holder, "window");
        plain_lane(lanes, &window, holders[i].label, THEME_TEXT_DIM, false);
    }
    const Slot moves = slot_key(&lanes->state, "move");
    for (int32_t i = 0; i < SDL_min(node_count(slot_value(&moves)), MAX_MOVEMENTS); i++) {
        const Slot move = slot_item(&moves, i);
        const Slot window = slot_key(&move, "window");
        plain_lane(lanes, &window, "Move", THEME_TEXT_DIM, false);
    }
}

static void draw_ruler(const Lanes *lanes, Rect ruler, Rect body) {
    static const int32_t steps[] = {1, 5, 10, 50, 100, 500, 1000, 10000, 100000};
    Editor *editor = lanes->editor;
    Canvas *canvas = editor->canvas;
    const int32_t frames = lanes->timing.scale.frames;
    size_t step = 0;
    while (step + 1 < SDL_arraysize(steps) && (float)steps[step] * lanes->track->frame_width < 22)
        step++;
    const float end = x_of(lanes, frames + 1);
    canvas_rect(canvas, (Rect){end, body.y, body.x + body.w - end, body.h}, THEME_SURFACE);
    canvas_rect(canvas, ruler, THEME_INK);
    for (int32_t frame = 1; lanes->track->frame_width >= 5 && frame <= editor->track.span_frames;
         frame++)
        canvas_rect(canvas, (Rect){x_of(lanes, frame) - 1, body.y, 1, body.h},
                    frame % 5 == 1 ? THEME_CONTROL : 0x222140FFU);
    for (int32_t frame = steps[step]; frame <= editor->track.span_frames; frame += steps[step])
        text_printf(
            canvas,
            (Point){x_of(lanes, frame) + lanes->track->frame_width / 2, ruler.y + ruler.h / 2},
            (TextStyle){.size = 11,
                        .color = frame > frames ? THEME_TEXT_FAINT : THEME_TEXT_DIM,
                        .align = ALIGN_CENTER},
            "%d", frame);
    const UiPointer pointer = ui_pointer(editor->ui, ui_id("ruler", 0), ruler);
    const int32_t wanted = pointer.held
                               ? frame_at(lanes, pointer.position.x)
                               : editor->selection.frame + ui_key(editor->ui, SDLK_RIGHT, 0) -
                                     ui_key(editor->ui, SDLK_LEFT, 0);
    editor->selection.frame = SDL_clamp(wanted, 1, frames);
    editor_hint(editor, ruler, "Drag along here to step through the frames (or ← and →).");
}

static void draw_playheads(const Lanes *lanes, Rect ruler, Rect body) {
    const Editor *editor = lanes->editor;
    const float half = lanes->track->frame_width / 2;
    const Point head = {x_of(lanes, editor->selection.frame) + half, ruler.y + ruler.h / 2};
    if (editor->playing_card == editor->selection.card)
        canvas_rect(editor->canvas,
                    (Rect){x_of(lanes, editor->playing_frame), ruler.y, fmaxf(2 * half - 1, 2),
                           ruler.h + body.h},
                    color_fade(LOOK_PLAYING, 0.35F));
    canvas_rect(editor->canvas, (Rect){head.x - 0.5F, body.y, 1, body.h},
                color_fade(THEME_ACCENT, 0.6F));
    const float width = editor->selection.frame < 1000 ? 24 : 44;
    canvas_rounded(editor->canvas, (Rect){head.x - width / 2, ruler.y + 2, width, ruler.h - 3}, 4,
                   THEME_ACCENT);
    text_printf(
        editor->canvas, head,
        (TextStyle){.font = FONT_BOLD, .size = 12, .color = THEME_INK, .align = ALIGN_CENTER}, "%d",
        editor->selection.frame);
}

static void draw_header(const Lanes *lanes, Rect header) {
    Editor *editor = lanes->editor;
    const Timing *timing = &lanes->timing;
    const Rect remove = rect_cut_right(&header, 56);
    rect_cut_right(&header, 4);
    const Rect add = rect_cut_right(&header, 56);
    const int32_t last = timing->hit_count ? timing->hits[timing->hit_count - 1].to : 0;
    editor_hint(editor, add, "Adds a hit on the frame shown, or after the last hit.");
    editor_hint(editor, remove, "Removes the selected hit.");
    if (ui_button(editor->ui, add, "+ Hit", UI_PLAIN)) {
        bool taken = false;
        for (int32_t i = 0; i < timing->hit_count; i++)
            taken |= combo_window_has(timing->hits[i], editor->selection.frame);
        add_hit(lanes, taken ? last + 3 : editor->selection.frame);
    }
    if (ui_button(editor->ui, remove, "− Hit", timing->hit_count ? UI_PLAIN : UI_DISABLED))
        timing_remove_hit(&lanes->state, editor->selection.hit);
    char summary[128] = "";
    if (timing->hit_count)
        snprintf(summary, sizeof summary, "startup %d · recovery %d", timing->hits[0].from,
                 SDL_max(timing->scale.frames - last, 0));
    if (timing->scale.rate != 100)
        snprintf(summary + strlen(summary), sizeof summary - strlen(summary),
                 " · as played at rate %d%%", timing->scale.rate);
    rect_cut_left(&header,
                  12 + text_in(editor->canvas, (Rect){header.x, header.y, header.w / 2, header.h},
                               (TextStyle){.font = FONT_BOLD}, editor_card(editor)->name));
    text_in(editor->canvas, header, (TextStyle){.size = 13, .color = THEME_TEXT_DIM}, summary);
}

Slot track_hit_field(const Editor *editor, const Slot *state, int32_t hit, const char *key) {
    Slot holder = slot_hit(state, hit);
    const Slot own = slot_key(&holder, key);
    const bool shared =
        editor->track.shares && !slot_last(&own)->own && slot_hit_action(&holder, &holder);
    return shared ? slot_key(&holder, key) : own;
}

void track_draw(Editor *editor, Rect area) {
    Track *track = &editor->track;
    Lanes lanes = {.editor = editor, .track = track};
    canvas_rect(editor->canvas, area, THEME_PANEL);
    if (!editor_state(editor, &lanes.state)) {
        look_empty(editor->canvas, area, "Select a state to see it frame by frame.");
        return;
    }
    lanes.timing = timing_of(&lanes.state);
    canvas_push(editor->canvas, area);
    const Rect header = rect_inset(rect_cut_top(&area, 32), 8, 4);
    Rect ruler = rect_cut_top(&area, RULER_HEIGHT);
    rect_cut_left(&ruler, LABEL_WIDTH);
    track->left = ruler.x + HANDLE_WIDTH;
    track->frame_width = (ruler.w - HANDLE_WIDTH - 12) / (float)SDL_max(track->span_frames, 1);
    draw_ruler(&lanes, ruler, area);
    lanes.rest = ui_scroll_begin(editor->ui, ui_id("lanes", 0), area, &track->scroll);
    length_lane(&lanes);
    hits_lane(&lanes);
    const Slot cancel = slot_key(&lanes.state, "cancel");
    const Slot next = slot_next(&lanes.state);
    plain_lane(&lanes, &cancel, "Cancel window", LOOK_CANCEL, true);
    slot_each_branch(&next, branch_lane, &lanes);
    other_lanes(&lanes);
    ui_scroll_end(editor->ui, &track->scroll, lanes.rest);
    draw_playheads(&lanes, ruler, area);
    draw_header(&lanes, header);
    canvas_pop(editor->canvas);
    // The scale holds still under a drag.
    if (!ui_mouse_is_held(editor->ui) || track->span_frames < lanes.timing.scale.frames / 2)
        track->span_frames = (lanes.last_frame + lanes.last_frame / 8 + 14) / 10 * 10;
}
