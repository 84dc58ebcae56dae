// The picture of the frame that the timeline is on, with boxes to drag and resize.
#include "game/editor/editor.h"
#include "game/editor/look.h"
#include "game/editor/timing.h"

#define GRIP_REACH 5.0F

static Box box_of(const Node *node, Box fallback) {
    if (!node_at(node, 3))
        return fallback;
    return (Box){node_int(node_at(node, 0), -MAX_PIXELS, MAX_PIXELS, 0),
                 node_int(node_at(node, 1), -MAX_PIXELS, MAX_PIXELS, 0),
                 node_int(node_at(node, 2), 1, 2 * MAX_PIXELS, 1),
                 node_int(node_at(node, 3), 1, 2 * MAX_PIXELS, 1)};
}

// A projectile's box is measured from where it starts.
static IntPoint origin_of_hit(const Slot *hit) {
    const Node *from = node_get(slot_get(hit, "projectile"), "from");
    return (IntPoint){node_int(node_at(from, 0), -MAX_PIXELS, MAX_PIXELS, 0),
                      node_int(node_at(from, 1), -MAX_PIXELS, MAX_PIXELS, 0)};
}

static Box moved_by(Box box, IntPoint offset) {
    return (Box){box.x + offset.x, box.y + offset.y, box.width, box.height};
}

static Box enclosing(Box a, Box b) {
    const int32_t x = SDL_min(a.x, b.x);
    const int32_t y = SDL_min(a.y, b.y);
    return (Box){x, y, SDL_max(a.x + a.width, b.x + b.width) - x,
                 SDL_max(a.y + a.height, b.y + b.height) - y};
}

static Rect rect_of(const Editor *editor, Box box) {
    return (Rect){editor->track.feet.x + (float)box.x * editor->track.scale,
                  editor->track.feet.y - (float)(box.y + box.height) * editor->track.scale,
                  (float)box.width * editor->track.scale, (float)box.height * editor->track.scale};
}

// `side` is -1 for the low edge, +1 for the high one, and 0 to leave both or, with `whole`, move
// both.
static void drag_axis(int32_t *start, int32_t *size, int side, bool whole, int32_t moved) {
    const int32_t end = *start + *size;
    if (whole || side < 0)
        *start = SDL_clamp(*start + moved, -MAX_PIXELS, whole ? MAX_PIXELS : end - 1);
    if (side != 0)
        *size = SDL_clamp(side < 0 ? end - *start : *size + moved, 1, 2 * MAX_PIXELS);
}

static Rect grip_zone(Rect rect, int across, int up) {
    const float x = across ? rect.x + (across > 0 ? rect.w : 0) - GRIP_REACH : rect.x + GRIP_REACH;
    const float y = up ? rect.y + (up < 0 ? rect.h : 0) - GRIP_REACH : rect.y + GRIP_REACH;
    return (Rect){x, y, across ? 2 * GRIP_REACH : rect.w - 2 * GRIP_REACH,
                  up ? 2 * GRIP_REACH : rect.h - 2 * GRIP_REACH};
}

static void drag_box(Editor *editor, UiId id, const Slot *slot, Box box, Rect rect) {
    static const SDL_SystemCursor cursors[] = {
        SDL_SYSTEM_CURSOR_SIZENESW, SDL_SYSTEM_CURSOR_SIZENS,  SDL_SYSTEM_CURSOR_SIZENWSE,
        SDL_SYSTEM_CURSOR_SIZEWE,   SDL_SYSTEM_CURSOR_SIZEALL, SDL_SYSTEM_CURSOR_SIZEWE,
        SDL_SYSTEM_CURSOR_SIZENWSE, SDL_SYSTEM_CURSOR_SIZENS,  SDL_SYSTEM_CURSOR_SIZENESW};
    for (int grip = 0; grip < (int)SDL_arraysize(cursors); grip++) {
        const int across = grip % 3 - 1;
        const int up = grip / 3 - 1;
        const UiPointer pointer =
            ui_pointer(editor->ui, ui_id_within(id, "grip", grip), grip_zone(rect, across, up));
        if (pointer.hovered || pointer.held)
            ui_set_cursor(editor->ui, cursors[grip]);
        if (pointer.pressed)
            editor->track.box_at_press = box;
        if (!pointer.dragging || pointer.button != SDL_BUTTON_LEFT)
            continue;
        Box now = editor->track.box_at_press;
        drag_axis(&now.x, &now.width, across, !across && !up,
                  (int32_t)lroundf(pointer.moved.x / editor->track.scale));
        drag_axis(&now.y, &now.height, up, !across && !up,
                  (int32_t)lroundf(-pointer.moved.y / editor->track.scale));
        if (memcmp(&now, &box, sizeof box) != 0)
            node_set_ints(slot_open(slot), (int32_t[]){now.x, now.y, now.width, now.height}, 4);
    }
}

static void use_box(Editor *editor, const char *name, const Slot *slot, Box box, IntPoint origin,
                    Color color, bool live) {
    Canvas *canvas = editor->canvas;
    const Rect rect = rect_of(editor, moved_by(box, origin));
    canvas_rect(canvas, rect, color_fade(color, live ? 0.2F : 0.04F));
    canvas_outline(canvas, rect, 0, 1, color_fade(color, live ? 1 : 0.5F));
    for (int corner = 0; corner < 4; corner++)
        canvas_rect(canvas,
                    (Rect){rect.x + (corner % 2 ? rect.w : 0) - 2.5F,
                           rect.y + (corner / 2 ? rect.h : 0) - 2.5F, 5, 5},
                    color_fade(color, live ? 1 : 0.5F));
    editor_hint(editor, rect_inset(rect, -GRIP_REACH, -GRIP_REACH),
                "%s: x %d, y %d, %d wide and %d high. Drag it, or an edge or a corner.", name,
                box.x, box.y, box.width, box.height);
    drag_box(editor, ui_id(name, 0), slot, box, rect);
}

static Box body_box(const Editor *editor, const Slot *state) {
    if (!editor->library)
        return (Box){0};
    const FighterData *fighter = &editor->library->tables.fighter;
    const char *stance = node_text(slot_get(state, "stance"));
    if (stance && name_equal(stance, "air"))
        return fighter->air_box;
    return node_bool(slot_get(state, "crouch"), false) ? fighter->crouch_box : fighter->stand_box;
}

static void frame_scene(Editor *editor, const Slot *state, const Timing *timing, Rect area) {
    Box *world = &editor->track.world;
    if (!ui_mouse_is_held(editor->ui) || world->width == 0) {
        *world =
            enclosing((Box){-130, -10, 410, 330}, box_of(slot_get(state, "hurt_box"), (Box){0}));
        for (int32_t i = 0; i < timing->hit_count; i++) {
            const Slot hit = slot_hit(state, i);
            *world = enclosing(
                *world, moved_by(box_of(slot_get(&hit, "box"), (Box){0}), origin_of_hit(&hit)));
        }
    }
    area = rect_inset(area, 8, 8);
    const float scale = fminf(area.w / (float)world->width, area.h / (float)world->height);
    const Point middle = rect_center(area);
    editor->track.scale = scale;
    editor->track.feet = (Point){middle.x - ((float)world->x + (float)world->width / 2) * scale,
                                 middle.y + ((float)world->y + (float)world->height / 2) * scale};
}

void boxes_draw(Editor *editor, Rect area) {
    Canvas *canvas = editor->canvas;
    Selection *selection = &editor->selection;
    Slot state;
    canvas_rect(canvas, area, THEME_PANEL);
    if (!editor_state(editor, &state))
        return;
    const Timing timing = timing_of(&state);
    const Rect scope = rect_inset(rect_cut_top(&area, 32), 6, 4);
    ui_tabs(editor->ui, scope, (const char *[]){"This hit", "Its action"}, 2,
            &editor->track.shares);
    editor_hint(editor, scope,
                "What dragging a hit's box or active frames changes: this hit alone, or its action "
                "and so every hit that does it.");
    canvas_push(canvas, area);
    frame_scene(editor, &state, &timing, area);
    canvas_gradient(canvas, area, 0x23224AFFU, 0x34305EFFU);
    canvas_rect(canvas, (Rect){area.x, editor->track.feet.y, area.w, area.h}, THEME_SURFACE);
    art_draw(editor->host.art, canvas, editor_sprite(editor, editor_card(editor), selection->frame),
             editor->track.feet, (SpriteStyle){.scale = editor->track.scale});
    const Slot hurt = slot_key(&state, "hurt_box");
    use_box(editor, "The hurt box", &hurt, box_of(slot_value(&hurt), body_box(editor, &state)),
            (IntPoint){0, 0}, LOOK_HURT, slot_value(&hurt) != NULL);
    for (int32_t i = 0; i < timing.hit_count; i++)
        selection->hit = combo_window_has(timing.hits[i], selection->frame) ? i : selection->hit;
    if (selection->hit < timing.hit_count) {
        const Slot hit = slot_hit(&state, selection->hit);
        const Slot box = track_hit_field(editor, &state, selection->hit, "box");
        if (node_at(slot_value(&box), 3))
            use_box(editor, "The hit box", &box, box_of(slot_value(&box), (Box){0}),
                    origin_of_hit(&hit), LOOK_HIT,
                    combo_window_has(timing.hits[selection->hit], selection->frame));
    }
    canvas_pop(canvas);
}
