// Immediate-mode interaction: a screen calls widgets as it draws, in the canvas's current units and
// clip, and each call both paints and answers. Where two overlap, the later one gets the mouse.
// A frame sees at most one click or menu move; the App keeps the next for the next frame.
//
// This file is the base on which to build a widget. Ready ones are in widgets.h, field.h, popup.h,
// menu.h, messages.h and hints.h.
#pragma once

#include "engine/combo/buttons.h"
#include "game/ui/text.h"
#include "game/ui/theme.h"

typedef struct Ui Ui;

// Names a widget from frame to frame. Zero is none.
typedef uint32_t UiId;

UiId ui_id(const char *name, int index);
UiId ui_id_within(UiId parent, const char *name, int index);

typedef struct {
    bool hovered;
    bool pressed;  // a button went down on it this frame
    bool held;     // from the press to the release, both included, wherever the mouse goes
    bool dragging; // held, and has moved a little; still true as it is released
    bool released;
    bool clicked; // the left button, released on it
    bool double_clicked, right_clicked;
    int button;     // SDL_BUTTON_LEFT and so on, while held
    Point position; // of the mouse
    Point moved;    // since the press
    Point step;     // since the last frame
} UiPointer;

// What the mouse does to an area: all that is needed to click or drag something.
UiPointer ui_pointer(Ui *ui, UiId id, Rect rect);

// Notches turned over the area this frame; away from the user is positive.
float ui_wheel(Ui *ui, UiId id, Rect rect);

// Keeps the mouse from whatever was drawn under the area: call it for a floating panel.
void ui_block(Ui *ui, Rect rect);

Point ui_mouse(const Ui *ui);

// Whether a mouse button is down, and will still be after this frame.
bool ui_mouse_is_held(const Ui *ui);

// Whether the mouse is over the visible part of an area, covered or not.
bool ui_is_over(const Ui *ui, Rect rect);

// KMOD_CTRL, KMOD_SHIFT and KMOD_ALT, as held now.
int ui_modifiers(const Ui *ui);

// Takes a press or repeat of `key` made with exactly those modifiers: ui_key(ui, SDLK_s,
// KMOD_CTRL). Never true under a dialog. A field being typed in finishes before it lets a shortcut
// through.
bool ui_key(Ui *ui, SDL_Keycode key, int modifiers);

typedef enum { NAV_NONE, NAV_UP, NAV_DOWN, NAV_LEFT, NAV_RIGHT, NAV_CONFIRM, NAV_BACK } Nav;

// Takes this frame's menu move, from arrows, W A S D, Enter, Space, J, Esc, K or any pad.
Nav ui_nav(Ui *ui);

// Widgets that follow are drawn but deaf. Returns the former setting.
bool ui_set_enabled(Ui *ui, bool enabled);

// The mouse's shape for this frame.
void ui_set_cursor(Ui *ui, SDL_SystemCursor cursor);

// Whether a field, a list or a dialog has the keys.
bool ui_has_keyboard(const Ui *ui);

// Whether hints should name pad buttons.
bool ui_pad_is_in_use(const Ui *ui);

Canvas *ui_canvas(const Ui *ui);

// Seconds since the first frame: for animation.
double ui_time(const Ui *ui);

// --- For the App

Ui *ui_open(Canvas *canvas);
void ui_close(Ui *ui);

// False if a frame must be drawn before this event: ask again after that.
bool ui_prepare_for(Ui *ui, const SDL_Event *event);
void ui_event(Ui *ui, const SDL_Event *event);
void ui_set_pad(Ui *ui, Buttons directions, bool in_use);

// Drops pending input, focus and open lists, as another screen takes over.
void ui_reset(Ui *ui);

void ui_begin(Ui *ui, int64_t now_ns);
void ui_end(Ui *ui);
