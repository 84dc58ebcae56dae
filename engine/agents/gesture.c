#include "engine/agents/gesture.h"

enum { DIGIT_BITS = 4, DIGIT_MASK = 0xF, NEUTRAL = 5, DOWN = 2 };

Gesture gesture_for(const ComboInput *input, int facing) {
    Gesture gesture = {.count = 0};
    uint8_t before = 0;
    for (int place = COMBO_MAX_MOTION - 1; place >= 0; place--) {
        const uint8_t digit = input->motion >> (place * DIGIT_BITS) & DIGIT_MASK;
        if (digit == 0)
            continue;
        if (digit == before)
            gesture.ticks[gesture.count++] =
                buttons_from_numpad(digit == NEUTRAL ? DOWN : NEUTRAL, facing);
        gesture.ticks[gesture.count++] = buttons_from_numpad(digit, facing);
        before = digit;
    }
    gesture.count += gesture.count == 0;
    if (input->trigger != TRIGGER_RELEASE)
        gesture.ticks[gesture.count - 1] |= input->buttons;
    return gesture;
}
