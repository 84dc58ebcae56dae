#include <stdlib.h>

#include "engine/content/memory.h"
#include "game/platform/clock.h"
#include "game/ui/ui_state.h"

#define DRAG_THRESHOLD 4.0F

UiId ui_id_within(UiId parent, const char *name, int index) {
    const uint32_t prime = 16777619U; // FNV-1a
    uint32_t hash = (2166136261U ^ parent) * prime;
    for (; *name; name++) {
        hash = (hash ^ (uint8_t)*name) * prime;
    }
    hash = (hash * prime ^ (uint32_t)index) * prime;
    return hash ? hash : 1;
}

UiId ui_id(const char *name, int index) {
    return ui_id_within(0, name, index);
}

Ui *ui_open(Canvas *canvas) {
    Ui *ui = memory_alloc(sizeof *ui);
    ui->canvas = canvas;
    ui->mouse = ui->last_mouse = (Point){-1, -1};
    return ui;
}

void ui_close(Ui *ui) {
    if (ui) {
        ui_reset(ui);
        SDL_FreeCursor(ui->cursor_handle);
        free(ui);
    }
}

void ui_reset(Ui *ui) {
    ui->input = (UiInput){0};
    ui->claims = ui->claimed = (UiClaims){0};
    ui->active = 0;
    ui->button = 0;
    ui->pad_nav = NAV_NONE;
    popup_close(ui);
    field_drop_focus(ui);
}

void ui_begin(Ui *ui, int64_t now_ns) {
    if (!ui->begun) {
        ui->begun = true;
        ui->first_ns = now_ns;
    }
    const double time = (double)(now_ns - ui->first_ns) / (double)NS_PER_SECOND;
    ui->time = time;
    ui->enabled = true;
    ui->cursor = SDL_SYSTEM_CURSOR_ARROW;
    ui->tooltip[0] = '\0';
    if (ui->input.moved || ui->button) {
        ui->mouse_rest_time = time;
    }
    if (ui->input.pressed) {
        ui->active = ui->claimed.pointer;
        ui->press_place = ui->mouse;
        ui->dragging = false;
    }
    ui->dragging |=
        hypotf(ui->mouse.x - ui->press_place.x, ui->mouse.y - ui->press_place.y) > DRAG_THRESHOLD;
}

static void show_cursor(Ui *ui) {
    if (ui->cursor != ui->shown_cursor && SDL_WasInit(SDL_INIT_VIDEO)) {
        SDL_Cursor *old = ui->cursor_handle;
        ui->cursor_handle = SDL_CreateSystemCursor(ui->cursor);
        SDL_SetCursor(ui->cursor_handle);
        SDL_FreeCursor(old);
        ui->shown_cursor = ui->cursor;
    }
}

void ui_end(Ui *ui) {
    ui->enabled = true;
    popup_draw(ui);
    messages_draw(ui);
    field_end_frame(ui);
    show_cursor(ui);
    if (ui->input.released) {
        ui->active = 0;
        ui->button = 0;
    }
    ui->claims.dialog_clicked = ui->claims.dialog && ui->input.released;
    ui->claimed = ui->claims;
    ui->claims = (UiClaims){0};
    ui->input = (UiInput){0};
    ui->last_mouse = ui->mouse;
}

Point ui_mouse(const Ui *ui) {
    return canvas_from_window(ui->canvas, ui->mouse);
}

bool ui_mouse_is_held(const Ui *ui) {
    return ui->button && !ui->input.released;
}

bool ui_is_over(const Ui *ui, Rect rect) {
    const Point mouse = ui_mouse(ui);
    return ui->enabled && rect_contains(rect, mouse) &&
           rect_contains(canvas_bounds(ui->canvas), mouse);
}

Rect ui_window_rect(const Ui *ui, Rect rect) {
    const Point start = canvas_to_window(ui->canvas, (Point){rect.x, rect.y});
    const Point end = canvas_to_window(ui->canvas, (Point){rect.x + rect.w, rect.y + rect.h});
    return (Rect){start.x, start.y, end.x - start.x, end.y - start.y};
}

static Point mouse_since(const Ui *ui, Point earlier) {
    const Point now = ui_mouse(ui);
    const Point then = canvas_from_window(ui->canvas, earlier);
    return (Point){now.x - then.x, now.y - then.y};
}

UiPointer ui_pointer(Ui *ui, UiId id, Rect rect) {
    const bool over = ui_is_over(ui, rect);
    UiPointer pointer = {.position = ui_mouse(ui), .held = ui->enabled && ui->active == id};
    if (over) {
        ui->claims.pointer = id;
    }
    pointer.hovered = over && ui->claimed.pointer == id && (!ui->active || pointer.held);
    if (pointer.held) {
        const bool left = ui->button == SDL_BUTTON_LEFT;
        pointer.button = ui->button;
        pointer.pressed = ui->input.pressed;
        pointer.released = ui->input.released;
        pointer.dragging = ui->dragging;
        pointer.clicked = pointer.released && left && over;
        pointer.double_clicked = pointer.pressed && left && ui->input.clicks == 2;
        pointer.right_clicked = pointer.released && ui->button == SDL_BUTTON_RIGHT && !ui->dragging;
        pointer.moved = mouse_since(ui, ui->press_place);
        pointer.step = pointer.pressed ? (Point){0, 0} : mouse_since(ui, ui->last_mouse);
    }
    return pointer;
}

float ui_wheel(Ui *ui, UiId id, Rect rect) {
    if (!ui_is_over(ui, rect)) {
        return 0;
    }
    ui->claims.wheel = id;
    return ui->claimed.wheel == id ? ui->input.wheel : 0;
}

void ui_block(Ui *ui, Rect rect) {
    if (ui_is_over(ui, rect)) {
        ui->claims.pointer = ui->claims.wheel = 0;
        ui->tooltip[0] = '\0';
    }
}

static bool hears_keys(const Ui *ui) {
    return ui->enabled && !ui->focus.id && (ui->in_dialog || !ui_has_keyboard(ui));
}

bool ui_key(Ui *ui, SDL_Keycode key, int modifiers) {
    for (int i = 0; i < ui->input.key_count && hears_keys(ui); i++) {
        UiKey *pressed = &ui->input.keys[i];
        if (pressed->key == key && pressed->modifiers == modifiers) {
            *pressed = (UiKey){0};
            return true;
        }
    }
    return false;
}

Nav ui_nav(Ui *ui) {
    if (!hears_keys(ui)) {
        return NAV_NONE;
    }
    const Nav nav = ui->input.nav;
    ui->input.nav = NAV_NONE;
    ui->claims.nav = true;
    return nav;
}

int ui_modifiers(const Ui *ui) {
    return ui->modifiers;
}

bool ui_set_enabled(Ui *ui, bool enabled) {
    const bool was = ui->enabled;
    ui->enabled = enabled;
    return was;
}

void ui_set_cursor(Ui *ui, SDL_SystemCursor cursor) {
    ui->cursor = cursor;
}

bool ui_has_keyboard(const Ui *ui) {
    return ui->focus.id || ui->popup.id || ui->claimed.dialog;
}

bool ui_pad_is_in_use(const Ui *ui) {
    return ui->pad_in_use;
}

Canvas *ui_canvas(const Ui *ui) {
    return ui->canvas;
}

double ui_time(const Ui *ui) {
    return ui->time;
}
