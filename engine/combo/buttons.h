// The eleven buttons, and a set of them as held on one tick.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The action buttons come first, in rising priority among presses made on one tick.
typedef enum {
    BUTTON_LIGHT,
    BUTTON_HEAVY,
    BUTTON_SWITCH_LEFT,
    BUTTON_SWITCH_RIGHT,
    BUTTON_SOUL,
    BUTTON_DODGE,
    BUTTON_BLOCK,
    BUTTON_LEFT,
    BUTTON_RIGHT,
    BUTTON_UP,
    BUTTON_DOWN,
    BUTTON_COUNT
} Button;

typedef uint16_t Buttons;

#define BUTTON_BIT(button) ((Buttons)(1U << (button)))

enum {
    ACTION_BUTTON_COUNT = BUTTON_DODGE + 1,
    BUTTONS_ACTIONS = (1 << ACTION_BUTTON_COUNT) - 1,
    BUTTONS_ALL = (1 << BUTTON_COUNT) - 1,
    BUTTONS_TEXT_SIZE = 80,
    TICKS_PER_SECOND = 60,
};

// Each button's name in files, ending with NULL.
extern const char *const button_names[BUTTON_COUNT + 1];

static inline bool buttons_has(Buttons buttons, Button button) {
    return (buttons & BUTTON_BIT(button)) != 0;
}

// The lowest of `buttons`, which must not be empty.
static inline Button buttons_first(Buttons buttons) {
    return (Button)__builtin_ctz(buttons);
}

// The same buttons with left and right exchanged.
Buttons buttons_mirror(Buttons buttons);

// The held direction in numpad notation (5 is neutral, 6 forward) for `facing` +1 (right) or -1.
// Opposite directions cancel.
static inline uint8_t buttons_numpad(Buttons buttons, int facing) {
    const int across = buttons_has(buttons, BUTTON_RIGHT) - buttons_has(buttons, BUTTON_LEFT);
    const int upward = buttons_has(buttons, BUTTON_UP) - buttons_has(buttons, BUTTON_DOWN);
    return (uint8_t)(5 + across * facing + upward * 3);
}

// The direction buttons that give `numpad` for `facing`.
Buttons buttons_from_numpad(uint8_t numpad, int facing);

// Names separated by spaces: "down block".
void buttons_format(Buttons buttons, char text[BUTTONS_TEXT_SIZE]);
