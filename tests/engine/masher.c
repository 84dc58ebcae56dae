#include "tests/engine/masher.h"

Masher masher_start(uint64_t seed) {
    return (Masher){.random = seed * 0x9E3779B97F4A7C15U + 1};
}

uint32_t masher_random(Masher *masher, uint32_t count) {
    masher->random = masher->random * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(masher->random >> 33) % count;
}

Buttons masher_next(Masher *masher, const State *state, int player) {
    static const uint8_t directions[] = {6, 6, 6, 6, 6, 5, 5, 5, 2, 2, 3, 3, 4, 1, 9, 8};
    // One chance in this many, each tick, of going down.
    static const uint8_t rarity[] = {
        [BUTTON_LIGHT] = 10, [BUTTON_HEAVY] = 16,  [BUTTON_SWITCH_LEFT] = 120,
        [BUTTON_SOUL] = 90,  [BUTTON_DODGE] = 120, [BUTTON_SWITCH_RIGHT] = 90,
        [BUTTON_BLOCK] = 90};
    for (Button button = 0; button <= BUTTON_BLOCK; button++) {
        const uint32_t release = button == BUTTON_BLOCK ? 25 : 3;
        if (!masher_random(masher, buttons_has(masher->held, button) ? release : rarity[button]))
            masher->held ^= BUTTON_BIT(button);
    }
    if (!masher_random(masher, 6)) {
        const uint8_t numpad = directions[masher_random(masher, sizeof directions)];
        masher->held &= BUTTONS_ACTIONS | BUTTON_BIT(BUTTON_BLOCK);
        masher->held |= buttons_from_numpad(numpad, player == 0 ? state->side : -state->side);
    }
    return masher->held;
}
