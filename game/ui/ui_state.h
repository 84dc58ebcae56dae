// The inside of a Ui, shared by the widgets. Places are kept as the window's mouse positions.
#pragma once

#include "game/ui/messages.h"
#include "game/ui/ui.h"

enum { UI_MAX_KEYS = 32, UI_MESSAGE_SIZE = 640, UI_MAX_TOASTS = 4 };

// A key, or if that is zero a typed character.
typedef struct {
    SDL_Keycode key;
    int modifiers;
    uint32_t character;
} UiKey;

// What this frame has brought.
typedef struct {
    bool moved, pressed, released;
    bool blur; // the field being typed in must finish
    int clicks;
    float wheel;
    Nav nav;
    UiKey keys[UI_MAX_KEYS];
    int key_count;
} UiInput;

// What widgets claim during one frame, which holds during the next.
typedef struct {
    UiId pointer, wheel;
    bool nav, dialog;
    bool dialog_clicked; // its answer takes a frame to show, and the next events are meant for that
} UiClaims;

typedef struct {
    UiId id;
    Rect anchor;
    char **labels;
    int selected, first_shown;
    UiId answered;
    int answer;
} UiPopup;

typedef struct {
    Tone tone;
    char text[UI_MESSAGE_SIZE];
    double until;
} UiToast;

typedef struct TextEdit TextEdit;

typedef struct {
    UiId id;
    Rect place;
    bool seen;
    UiId wanted;
    UiId previous_field;
    int next_wanted_frames; // Tab: the next field drawn within this many frames takes over
    TextEdit *edit;
} UiFocus;

struct Ui {
    Canvas *canvas;
    int64_t first_ns;
    bool begun;
    double time;
    bool enabled, in_dialog;

    UiInput input;
    UiClaims claims, claimed;
    int modifiers;
    Point mouse, last_mouse, press_place;
    double mouse_rest_time;
    int button;
    UiId active;
    bool dragging;
    int32_t drag_start_value;

    Buttons pad_directions;
    Nav pad_nav;
    double pad_repeat_time;
    bool pad_in_use;

    SDL_SystemCursor cursor, shown_cursor;
    SDL_Cursor *cursor_handle;
    UiFocus focus;
    UiPopup popup;
    int dialog_choice;
    char tooltip[UI_MESSAGE_SIZE];
    UiToast toasts[UI_MAX_TOASTS];
};

Rect ui_window_rect(const Ui *ui, Rect rect);

// The parts of ui_end and ui_reset that belong to widgets.
void popup_draw(Ui *ui);
void popup_close(Ui *ui);
void messages_draw(Ui *ui);
void field_end_frame(Ui *ui);
void field_drop_focus(Ui *ui);
