#include "engine/combo/buttons.h"

#include <string.h>

const char *const button_names[BUTTON_COUNT + 1] = {"light", "heavy", "switch_left", "switch_right",
                                                    "soul",  "dodge", "block",       "left",
                                                    "right", "up",    "down",        NULL};

Buttons buttons_mirror(Buttons buttons) {
    if (buttons_has(buttons, BUTTON_LEFT) == buttons_has(buttons, BUTTON_RIGHT))
        return buttons;
    return buttons ^ (BUTTON_BIT(BUTTON_LEFT) | BUTTON_BIT(BUTTON_RIGHT));
}

Buttons buttons_from_numpad(uint8_t numpad, int facing) {
    const int across = ((numpad - 1) % 3 - 1) * facing;
    const int upward = (numpad - 1) / 3 - 1;
    Buttons buttons = 0;
    if (across != 0)
        buttons |= BUTTON_BIT(across > 0 ? BUTTON_RIGHT : BUTTON_LEFT);
    if (upward != 0)
        buttons |= BUTTON_BIT(upward > 0 ? BUTTON_UP : BUTTON_DOWN);
    return buttons;
}

void buttons_format(Buttons buttons, char text[BUTTONS_TEXT_SIZE]) {
    size_t length = 0;
    // Starting at the directions reads as players say it: "down heavy".
    for (int i = 0; i < BUTTON_COUNT; i++) {
        const Button button = (Button)((BUTTON_LEFT + i) % BUTTON_COUNT);
        if (!buttons_has(buttons, button))
            continue;
        if (length > 0)
            text[length++] = ' ';
        const size_t size = strlen(button_names[button]);
        memcpy(text + length, button_names[button], size);
        length += size;
    }
    text[length] = '\0';
}
