#include "game/editor/lanes.h"

#include "game/editor/look.h"

float lanes_x(const Lanes *lanes, int32_t frame) {
    return lanes->track->left + (float)(frame - 1) * lanes->track->frame_width;
}

int32_t lanes_frame_at(const Lanes *lanes, float x) {
    return (int32_t)floorf((x - lanes->track->left) / lanes->track->frame_width) + 1;
}

Rect lanes_bar(const Lanes *lanes, Rect lane, ComboWindow frames) {
    return (Rect){lanes_x(lanes, frames.from), lane.y + 2,
                  fmaxf((float)(frames.to - frames.from + 1) * lanes->track->frame_width - 1, 3),
                  lane.h - 4};
}

BarDrag lanes_drag(const Lanes *lanes, UiId id, Rect bar, ComboWindow frames) {
    Editor *editor = lanes->editor;
    const float inside = fminf(LANE_GRIP_WIDTH, bar.w / 4);
    const Rect zones[] = {
        [GRIP_BODY] = bar,
        [GRIP_START] = {bar.x - LANE_GRIP_WIDTH, bar.y, LANE_GRIP_WIDTH + inside, bar.h},
        [GRIP_END] = {bar.x + bar.w - inside, bar.y, LANE_GRIP_WIDTH + inside, bar.h}};
    BarDrag drag = {.frames = frames};
    for (Grip grip = GRIP_BODY; grip <= GRIP_END; grip++) {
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

Rect lanes_begin(Lanes *lanes, const char *label, Color color, bool selected) {
    Canvas *canvas = lanes->editor->canvas;
    Rect lane = rect_cut_top(&lanes->rest, LANE_HEIGHT);
    canvas_rect(canvas, lane, selected ? 0xFFFFFF16U : lanes->lane % 2 ? 0 : 0xFFFFFF07U);
    text_in(canvas, rect_inset(rect_cut_left(&lane, LANE_LABEL_WIDTH), 8, 0),
            (TextStyle){.size = 13, .color = color}, label);
    lanes->lane++;
    return lane;
}

void lanes_paint_bar(Canvas *canvas, Rect bar, Color color, bool faint, const char *text) {
    canvas_rounded(canvas, bar, 3, color_mix(THEME_PANEL, color, faint ? 0.3F : 0.85F));
    const TextStyle style = {.font = FONT_BOLD,
                             .size = 12,
                             .color = faint ? THEME_TEXT_DIM : THEME_INK,
                             .align = ALIGN_CENTER};
    if (text_width(canvas, style, text) + 4 <= bar.w)
        text_in(canvas, bar, style, text);
}

void lanes_paint_grip(Canvas *canvas, Rect bar, float x, Color color) {
    canvas_rect(canvas, (Rect){x, bar.y + 3, 2, bar.h - 6}, color);
}

// Dragging across an empty lane draws a window.
static bool draw_new_window(const Lanes *lanes, Rect lane, UiId id, const Slot *slot,
                            const WindowLane *look, int32_t last) {
    const UiPointer pointer = ui_pointer(lanes->editor->ui, id, lane);
    const int32_t here = SDL_clamp(lanes_frame_at(lanes, pointer.position.x), 1, last);
    const int32_t start =
        SDL_clamp(lanes_frame_at(lanes, pointer.position.x - pointer.moved.x), 1, last);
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

bool lanes_window(Lanes *lanes, const Slot *slot, const WindowLane *look) {
    Editor *editor = lanes->editor;
    const UiId id = ui_id("window", lanes->lane);
    const Rect lane = lanes_begin(lanes, look->label, look->color, look->selected);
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
    const Rect bar = lanes_bar(lanes, lane, frames);
    char text[LOOK_TEXT_SIZE + 32];
    snprintf(text, sizeof text, "%d–%d%s%s", look->frames.from, look->frames.to,
             look->text[0] ? " · " : "", look->text);
    if (text_width(editor->canvas, (TextStyle){.font = FONT_BOLD, .size = 12}, text) + 16 > bar.w)
        snprintf(text, sizeof text, "%d–%d", look->frames.from, look->frames.to);
    lanes_paint_bar(editor->canvas, bar,
                    look->frames.from > look->frames.to ? THEME_ERROR : look->color, inherited,
                    text);
    lanes_paint_grip(editor->canvas, bar, bar.x + 3, inherited ? look->color : THEME_INK);
    lanes_paint_grip(editor->canvas, bar, bar.x + bar.w - 5, inherited ? look->color : THEME_INK);
    editor_hint(editor, lane, "Frames %d to %d. Drag the bar or either edge%s.", look->frames.from,
                look->frames.to,
                inherited ? ": it is inherited, and that gives it a window of its own" : "");
    const BarDrag drag = lanes_drag(lanes, id, bar, frames);
    const ComboWindow dragged = fit_drag(drag, last);
    if (drag.dragging && (dragged.from != frames.from || dragged.to != frames.to))
        timing_set_window(slot, &lanes->timing, dragged);
    lanes->last_frame = SDL_max(lanes->last_frame, frames.to);
    return pressed || drag.pressed;
}
