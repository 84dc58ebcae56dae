// The timeline: the selected state frame by frame, with a lane for each thing that can be dragged.
#include "game/editor/lanes.h"
#include "game/editor/look.h"
#include "game/ui/popup.h"

#define RULER_HEIGHT 20.0F
#define LOOK_CANCEL 0xA98BFFFFU

static void length_lane(Lanes *lanes) {
    Editor *editor = lanes->editor;
    const Timing *timing = &lanes->timing;
    const int32_t frames = timing->scale.frames;
    const Rect lane = lanes_begin(lanes, "Length", THEME_TEXT, false);
    const Rect bar = lanes_bar(lanes, lane, (ComboWindow){1, frames});
    const int32_t after = timing->cooldown ? timing->cooldown : timing->grace;
    char text[64];
    snprintf(text, sizeof text, "%s %d", timing->cooldown ? "cooldown" : "grace", after);
    if (after)
        lanes_paint_bar(editor->canvas,
                        lanes_bar(lanes, lane, (ComboWindow){frames + 1, frames + after}),
                        THEME_TEXT_FAINT, true, text);
    snprintf(text, sizeof text, "%d frames", frames);
    lanes_paint_bar(editor->canvas, bar, 0x9AA8D8FFU, false, text);
    lanes_paint_grip(editor->canvas, bar, bar.x + bar.w - 5, THEME_INK);
    editor_hint(editor, lane, "Drag to change the state's length.");
    const BarDrag drag =
        lanes_drag(lanes, ui_id("length", 0), rect_inset(bar, 0, -2), (ComboWindow){1, frames});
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
    if (!slot_get(&lanes->state, "action"))
        node_set_text(node_put(slot_open(&lanes->state), "action"),
                      edit_any_action(editor_root(editor))->key);
    editor->selection.frame = SDL_clamp(frame, 1, lanes->timing.scale.frames);
    editor_select_hit(editor, hit);
}

static void open_hit_menu(const Lanes *lanes, int32_t hit) {
    Editor *editor = lanes->editor;
    const Point mouse = ui_mouse(editor->ui);
    editor->track.menu_frame = lanes_frame_at(lanes, mouse.x);
    editor->track.menu_hit = hit;
    ui_list_open(editor->ui, ui_id("hit menu", 0), (Rect){mouse.x, mouse.y, 0, 0},
                 (const char *[]){hit < 0 ? "Add a hit here" : "Remove this hit"}, 1, -1);
}

static void use_hit(const Lanes *lanes, Rect lane, int32_t index) {
    Editor *editor = lanes->editor;
    const ComboWindow frames = lanes->timing.hits[index];
    const Rect bar = lanes_bar(lanes, lane, frames);
    char text[16];
    snprintf(text, sizeof text, "%d", frames.from);
    lanes_paint_bar(editor->canvas, bar, LOOK_HIT, false, text);
    if (index == editor->selection.hit)
        canvas_outline(editor->canvas, rect_inset(bar, -1, -1), 4, 1.5F, THEME_TEXT);
    editor_hint(
        editor, bar,
        "Hit %d is live on frames %d to %d. Drag it, or its right edge; right-click to remove it.",
        index + 1, frames.from, frames.to);
    const BarDrag drag = lanes_drag(lanes, ui_id("hit", index), bar, frames);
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
    const Rect lane = lanes_begin(lanes, "Hits", THEME_TEXT, false);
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
        add_hit(lanes,
                chosen ? editor->track.menu_frame : lanes_frame_at(lanes, pointer.position.x));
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
    const bool off = node_bool(slot_get(branch, "off"), false);
    if (lanes_window(lanes, &window,
                     &(WindowLane){label, off ? "off" : verdict.text,
                                   off ? THEME_TEXT_FAINT : name.color,
                                   timing_branch_window(&lanes->timing, branch), true,
                                   editor_branch_is_selected(editor, input, place)}))
        editor_select_branch(editor, input, place);
}

static void plain_lane(Lanes *lanes, const Slot *window, const char *label, Color color,
                       bool always) {
    const ComboWindow frames = timing_window(&lanes->timing, slot_value(window));
    if (!always && !combo_window_exists(frames))
        return;
    if (lanes_window(lanes, window,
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
    const float end = lanes_x(lanes, frames + 1);
    canvas_rect(canvas, (Rect){end, body.y, body.x + body.w - end, body.h}, THEME_SURFACE);
    canvas_rect(canvas, ruler, THEME_INK);
    for (int32_t frame = 1; lanes->track->frame_width >= 5 && frame <= editor->track.span_frames;
         frame++)
        canvas_rect(canvas, (Rect){lanes_x(lanes, frame) - 1, body.y, 1, body.h},
                    frame % 5 == 1 ? THEME_CONTROL : 0x222140FFU);
    for (int32_t frame = steps[step]; frame <= editor->track.span_frames; frame += steps[step])
        text_printf(
            canvas,
            (Point){lanes_x(lanes, frame) + lanes->track->frame_width / 2, ruler.y + ruler.h / 2},
            (TextStyle){.size = 11,
                        .color = frame > frames ? THEME_TEXT_FAINT : THEME_TEXT_DIM,
                        .align = ALIGN_CENTER},
            "%d", frame);
    const UiPointer pointer = ui_pointer(editor->ui, ui_id("ruler", 0), ruler);
    const int32_t wanted = pointer.held
                               ? lanes_frame_at(lanes, pointer.position.x)
                               : editor->selection.frame + ui_key(editor->ui, SDLK_RIGHT, 0) -
                                     ui_key(editor->ui, SDLK_LEFT, 0);
    editor->selection.frame = SDL_clamp(wanted, 1, frames);
    editor_hint(editor, ruler, "Drag along here to step through the frames (or ← and →).");
}

static void draw_playheads(const Lanes *lanes, Rect ruler, Rect body) {
    const Editor *editor = lanes->editor;
    const float half = lanes->track->frame_width / 2;
    const Point head = {lanes_x(lanes, editor->selection.frame) + half, ruler.y + ruler.h / 2};
    if (editor->playing_card == editor->selection.card)
        canvas_rect(editor->canvas,
                    (Rect){lanes_x(lanes, editor->playing_frame), ruler.y, fmaxf(2 * half - 1, 2),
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
        text_append(summary, sizeof summary, " · as played at rate %d%%", timing->scale.rate);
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
    rect_cut_left(&ruler, LANE_LABEL_WIDTH);
    track->left = ruler.x + LANE_GRIP_WIDTH;
    track->frame_width = (ruler.w - LANE_GRIP_WIDTH - 12) / (float)SDL_max(track->span_frames, 1);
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
