#include "game/ui/widgets.h"

#define SCROLL_BAR_WIDTH 10.0F
#define SCROLL_NOTCH 56.0F

// Widgets that cannot be dragged are known by their label and place.
static UiId id_at(Rect rect, const char *label) {
    return ui_id_within(ui_id(label, (int)rect.x), "", (int)rect.y);
}

bool ui_button(Ui *ui, Rect rect, const char *label, UiLook look) {
    static const struct {
        Color fill, hovered, text;
    } looks[] = {
        [UI_PLAIN] = {THEME_CONTROL, THEME_HOVER, THEME_TEXT},
        [UI_PRIMARY] = {THEME_ACCENT, 0xFF9757FFU, THEME_INK},
        [UI_SELECTED] = {0x5B3338FFU, 0x6E3D3CFFU, THEME_GOLD},
        [UI_QUIET] = {0, THEME_CONTROL, THEME_TEXT_DIM},
        [UI_DISABLED] = {0x2B2A5070U, 0x2B2A5070U, THEME_TEXT_FAINT},
    };
    Canvas *canvas = ui_canvas(ui);
    const UiPointer pointer = ui_pointer(ui, id_at(rect, label), rect);
    const bool lit = pointer.hovered && !pointer.held;
    canvas_rounded(canvas, rect, THEME_RADIUS, lit ? looks[look].hovered : looks[look].fill);
    const TextStyle style = {
        .font = FONT_BOLD, .size = 14, .color = looks[look].text, .align = ALIGN_CENTER};
    text_in(canvas, rect_inset(rect, 3, 0), style, label);
    return pointer.clicked && look != UI_DISABLED;
}

void ui_draw_switch(Canvas *canvas, Rect rect, bool on) {
    const float radius = rect.h / 2;
    canvas_rounded(canvas, rect, radius, on ? THEME_ACCENT : THEME_HOVER);
    canvas_circle(canvas, (Point){on ? rect.x + rect.w - radius : rect.x + radius, rect.y + radius},
                  radius - 2.5F, on ? THEME_TEXT : THEME_TEXT_DIM);
}

bool ui_toggle(Ui *ui, Rect rect, const char *label, bool *value) {
    const UiPointer pointer = ui_pointer(ui, id_at(rect, label), rect);
    *value ^= pointer.clicked;
    ui_draw_switch(ui_canvas(ui), rect_centered(rect_cut_left(&rect, 32), 32, 18), *value);
    rect_cut_left(&rect, 8);
    text_in(ui_canvas(ui), rect,
            (TextStyle){.size = 14, .color = pointer.hovered ? THEME_GOLD : THEME_TEXT}, label);
    return pointer.clicked;
}

bool ui_tabs(Ui *ui, Rect rect, const char *const *labels, int count, int *index) {
    const int before = *index;
    canvas_rounded(ui_canvas(ui), rect, THEME_RADIUS, THEME_INK);
    const float width = rect.w / (float)SDL_max(count, 1);
    for (int i = 0; i < count; i++) {
        const Rect tab = rect_inset(rect_cut_left(&rect, width), 1, 1);
        if (ui_button(ui, tab, labels[i], i == before ? UI_SELECTED : UI_QUIET)) {
            *index = i;
        }
    }
    return *index != before;
}

void ui_draw_slider(Canvas *canvas, Rect track, float share, Color knob) {
    Rect bar = rect_centered(track, track.w, 4);
    canvas_rounded(canvas, bar, 2, THEME_HOVER);
    bar.w *= unit_clamp(share);
    canvas_rounded(canvas, bar, 2, THEME_ACCENT);
    canvas_circle(canvas, (Point){bar.x + bar.w, bar.y + 2}, 7, knob);
}

int32_t ui_value_along(Rect track, float x, int32_t min, int32_t max) {
    return (int32_t)llround(min + ((double)max - min) * unit_clamp((x - track.x) / track.w));
}

UiEdit ui_slider(Ui *ui, UiId id, Rect rect, int32_t *value, int32_t min, int32_t max) {
    const UiPointer pointer = ui_pointer(ui, id, rect);
    const Rect track = rect_inset(rect, 7, 0);
    const int32_t before = *value;
    if (pointer.button == SDL_BUTTON_LEFT) {
        *value = ui_value_along(track, pointer.position.x, min, max);
    }
    ui_draw_slider(ui_canvas(ui), track, ((float)*value - (float)min) / ((float)max - (float)min),
                   pointer.hovered || pointer.held ? THEME_GOLD : THEME_TEXT);
    return (UiEdit){*value != before, pointer.released};
}

static void scroll_bar(Ui *ui, UiId id, Rect track, UiScroll *scroll) {
    const float range = scroll->content_height - track.h;
    const float length = fminf(fmaxf(track.h * track.h / scroll->content_height, 24), track.h - 1);
    const float travel = track.h - length;
    const UiPointer pointer = ui_pointer(ui, id, track);
    const float along = pointer.position.y - track.y - length / 2;
    if (pointer.pressed && fabsf(along - travel * scroll->offset / range) > length / 2) {
        scroll->offset = range * along / travel;
    }
    scroll->offset = range * unit_clamp(scroll->offset / range + pointer.step.y / travel);
    const Rect thumb = {track.x + 3, track.y + travel * scroll->offset / range, 5, length};
    canvas_rounded(ui_canvas(ui), thumb, 2.5F,
                   pointer.hovered || pointer.held ? THEME_TEXT_DIM : THEME_HOVER);
}

Rect ui_scroll_begin(Ui *ui, UiId id, Rect rect, UiScroll *scroll) {
    scroll->offset -= ui_wheel(ui, id, rect) * SCROLL_NOTCH;
    if (scroll->content_height > rect.h + 0.5F) {
        scroll_bar(ui, id, rect_cut_right(&rect, SCROLL_BAR_WIDTH), scroll);
    } else {
        scroll->offset = 0;
    }
    canvas_push(ui_canvas(ui), rect);
    rect.y = scroll->top = rect.y - roundf(scroll->offset);
    return rect;
}

void ui_scroll_end(Ui *ui, UiScroll *scroll, Rect rest) {
    scroll->content_height = rest.y - scroll->top;
    canvas_pop(ui_canvas(ui));
}

void ui_draw_arrow(Canvas *canvas, Point center, float dx, float dy, Color color) {
    const Point back = {center.x - dx * 0.6F, center.y - dy * 0.6F};
    const Point corners[] = {{center.x + dx * 0.6F, center.y + dy * 0.6F},
                             {back.x - dy, back.y + dx},
                             {back.x + dy, back.y - dx}};
    canvas_polygon(canvas, corners, 3, color);
}
