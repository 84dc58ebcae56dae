#include "game/ui/field.h"

#include <stdlib.h>
#include <string.h>

#include "game/ui/text_edit.h"

#define FIELD_PADDING 7.0F
#define DRAG_UNITS_A_STEP 5.0F

enum { NUMBER_TEXT_SIZE = 32 };

static const TextStyle field_text = {.size = 14};

void ui_focus(Ui *ui, UiId id) {
    ui->focus.wanted = ui->focus.id == id ? 0 : id;
    ui->focus.next_wanted_frames = ui->focus.wanted ? 2 : 0;
}

bool ui_is_focused(const Ui *ui, UiId id) {
    return ui->focus.id == id;
}

static void release_focus(Ui *ui) {
    if (ui->focus.id && SDL_WasInit(SDL_INIT_VIDEO)) {
        SDL_StopTextInput();
    }
    free(ui->focus.edit);
    ui->focus.edit = NULL;
    ui->focus.id = 0;
    ui->input.key_count = 0;
}

void field_drop_focus(Ui *ui) {
    release_focus(ui);
    ui->focus = (UiFocus){0};
}

void field_end_frame(Ui *ui) {
    UiFocus *focus = &ui->focus;
    if (focus->id && !focus->seen) {
        release_focus(ui);
    }
    focus->seen = false;
    if (focus->next_wanted_frames && --focus->next_wanted_frames == 0) {
        focus->wanted = 0;
    }
}

static void take_focus(Ui *ui, UiId id, const char *text, size_t size) {
    field_drop_focus(ui);
    ui->focus.id = id;
    ui->focus.edit = text_edit_create(ui->canvas, field_text, text, size);
    if (SDL_WasInit(SDL_INIT_VIDEO)) {
        SDL_StartTextInput();
    }
}

static bool is_wanted(const Ui *ui, UiId id) {
    const UiFocus *focus = &ui->focus;
    return ui->enabled && (ui->in_dialog || !ui->claimed.dialog) && focus->next_wanted_frames &&
           (focus->wanted == id || !focus->wanted);
}

static void draw_well(Ui *ui, UiId id, Rect rect, UiPointer pointer) {
    const Color idle = pointer.hovered || pointer.held ? THEME_TEXT_FAINT : THEME_BORDER;
    canvas_rounded(ui->canvas, rect, THEME_RADIUS, THEME_INK);
    canvas_outline(ui->canvas, rect, THEME_RADIUS, 1, ui->focus.id == id ? THEME_ACCENT : idle);
}

// Returns the key that ends the typing, if one does.
static UiKey feed_keys(Ui *ui, size_t size) {
    for (int i = 0; i < ui->input.key_count; i++) {
        const UiKey key = ui->input.keys[i];
        if (key.key == SDLK_RETURN || key.key == SDLK_TAB || key.key == SDLK_ESCAPE) {
            return key;
        }
        if (!text_edit_key(ui->focus.edit, key)) {
            ui_toast(ui, TONE_WARNING, "That does not fit: this field holds %d letters at most.",
                     (int)SDL_min(size - 1, FIELD_MAX_CHARACTERS));
        }
    }
    // A pad cannot type, but must be able to leave.
    const Nav nav = ui->input.nav;
    ui->input.nav = NAV_NONE;
    if (nav == NAV_BACK) {
        return (UiKey){.key = SDLK_ESCAPE};
    }
    return (UiKey){.key = ui->input.blur || nav == NAV_CONFIRM ? SDLK_RETURN : 0};
}

static UiEdit edit_focused(Ui *ui, Rect rect, UiPointer pointer, char *text, size_t size) {
    UiFocus *focus = &ui->focus;
    const Rect inner = rect_inset(rect, FIELD_PADDING, 0);
    focus->seen = true;
    focus->place = ui_window_rect(ui, rect);
    text_edit_point(focus->edit, inner, pointer);
    const UiKey last = feed_keys(ui, size);
    if (last.key == SDLK_ESCAPE) {
        text_edit_revert(focus->edit);
    }
    text_edit_draw(focus->edit, inner, fmod(ui->time, 1) < 0.6 || ui->input.key_count);
    const UiEdit edit = {text_edit_read(focus->edit, text, size),
                         last.key && last.key != SDLK_ESCAPE};
    if (last.key) {
        release_focus(ui);
    }
    if (last.key == SDLK_TAB) {
        focus->wanted = last.modifiers & KMOD_SHIFT ? focus->previous_field : 0;
        focus->next_wanted_frames = 2;
    }
    // Enter and Esc go on to answer a dialog that the field is in.
    if (ui->in_dialog && !ui->input.blur && last.key && last.key != SDLK_TAB) {
        ui->input.nav = last.key == SDLK_RETURN ? NAV_CONFIRM : NAV_BACK;
    }
    return edit;
}

UiEdit ui_text_field(Ui *ui, UiId id, Rect rect, char *text, size_t size, const char *placeholder) {
    const UiPointer pointer = ui_pointer(ui, id, rect);
    if (ui->focus.id != id && (pointer.pressed || is_wanted(ui, id))) {
        if (SDL_utf8strlen(text) > FIELD_MAX_CHARACTERS) {
            ui_toast(ui, TONE_WARNING, "Text of over %d letters cannot be edited here.",
                     FIELD_MAX_CHARACTERS);
        } else {
            take_focus(ui, id, text, size);
        }
    }
    if (pointer.hovered) {
        ui_set_cursor(ui, SDL_SYSTEM_CURSOR_IBEAM);
    }
    draw_well(ui, id, rect, pointer);
    UiEdit edit = {0};
    TextStyle style = field_text;
    const Rect inner = rect_inset(rect, FIELD_PADDING, 0);
    if (ui->focus.id == id) {
        edit = edit_focused(ui, rect, pointer, text, size);
    } else {
        text_in(ui->canvas, inner, style, text);
    }
    if (!text[0] && placeholder) {
        style.color = THEME_TEXT_FAINT;
        text_in(ui->canvas, inner, style, placeholder);
    }
    ui->focus.previous_field = id;
    return edit;
}

static void apply_typed(Ui *ui, const char *text, int32_t *value, int32_t min, int32_t max) {
    char *end = NULL;
    const double typed = strtod(text, &end);
    if (end != text && !end[strspn(end, " ")] && typed >= min && typed <= max &&
        typed == floor(typed)) {
        *value = (int32_t)typed;
    } else {
        ui_toast(ui, TONE_WARNING, "\"%s\" is not a whole number from %d to %d.", text, min, max);
    }
}

static void drag_number(Ui *ui, UiPointer pointer, int32_t *value, int32_t min, int32_t max) {
    if (pointer.pressed) {
        ui->drag_start_value = *value;
    }
    if (pointer.dragging && pointer.button == SDL_BUTTON_LEFT) {
        const double steps = roundf(pointer.moved.x / DRAG_UNITS_A_STEP);
        const double wanted = ui->drag_start_value + steps * (ui->modifiers & KMOD_SHIFT ? 10 : 1);
        *value = (int32_t)fmin(fmax(wanted, min), max);
    }
    if (pointer.hovered || pointer.held) {
        ui_set_cursor(ui, SDL_SYSTEM_CURSOR_SIZEWE);
    }
}

UiEdit ui_number_field(Ui *ui, UiId id, Rect rect, int32_t *value, int32_t min, int32_t max) {
    const UiPointer pointer = ui_pointer(ui, id, rect);
    const int32_t before = *value;
    char text[NUMBER_TEXT_SIZE];
    snprintf(text, sizeof text, "%d", *value);
    if (ui->focus.id != id && ((pointer.clicked && !pointer.dragging) || is_wanted(ui, id))) {
        take_focus(ui, id, text, sizeof text);
    }
    draw_well(ui, id, rect, pointer);
    bool finished = false;
    if (ui->focus.id == id) {
        finished = edit_focused(ui, rect, pointer, text, sizeof text).finished;
        if (finished) {
            apply_typed(ui, text, value, min, max);
        }
    } else {
        drag_number(ui, pointer, value, min, max);
        finished = pointer.dragging && pointer.released;
        snprintf(text, sizeof text, "%d", *value);
        text_in(ui->canvas, rect_inset(rect, FIELD_PADDING, 0), field_text, text);
    }
    ui->focus.previous_field = id;
    return (UiEdit){*value != before, finished};
}
