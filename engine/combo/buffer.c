#include "engine/combo/buffer.h"

#include <stdlib.h>
#include <string.h>

enum { DIGIT_BITS = 4, DIGIT_MASK = 0xF, FROZEN_MEMORY_TICKS = 64, MAX_PRESS_TICKS = 1 << 15 };

// One tick for each button of a pair that is in `bits`.
#define PAIR(bits, timer)                                                                          \
    {                                                                                              \
        {.timer = (bits)&1}, {                                                                     \
            .timer = (bits) >> 1                                                                   \
        }                                                                                          \
    }
#define PAIRS(timer)                                                                               \
    { PAIR(0, timer), PAIR(1, timer), PAIR(2, timer), PAIR(3, timer) }
typedef ComboPress PressPair[2];
static const PressPair since_steps[] = PAIRS(since_ticks);
static const PressPair age_steps[] = PAIRS(age_ticks);

static uint64_t pair_word(const ComboPress *pair) {
    uint64_t word = 0;
    memcpy(&word, pair, sizeof word);
    return word;
}

// Under mashing, which presses wait is as good as random, so their timers count without branches,
// four to a word. A timer stops at MAX_PRESS_TICKS, which is its top bit, and so never carries.
static void count_presses(ComboPress *presses, Buttons buttons, const PressPair *steps) {
    for (int i = 0; i < ACTION_BUTTON_COUNT; i += 2) {
        uint64_t word = pair_word(&presses[i]);
        word += pair_word(steps[buttons >> i & 3]) & ~(word >> 15);
        memcpy(&presses[i], &word, sizeof word);
    }
}

// Whether any press is that old: adding the rest of the way to the top bit sets it.
static bool any_as_old(const ComboPress *presses, int32_t ticks) {
    const uint64_t ones = pair_word(age_steps[3]);
    uint64_t tops = 0;
    for (int i = 0; i < ACTION_BUTTON_COUNT; i += 2)
        tops |= pair_word(&presses[i]) + ones * (uint64_t)(MAX_PRESS_TICKS - ticks);
    return (tops & ones << 15) != 0;
}

static bool takes_motion(Button button) {
    return button == BUTTON_LIGHT || button == BUTTON_HEAVY || button == BUTTON_SOUL;
}

static int motion_slot(Button button) {
    return button == BUTTON_SOUL ? 2 : (int)button;
}

static void note_direction(ComboBuffer *buffer, uint8_t numpad) {
    if ((buffer->directions & DIGIT_MASK) != numpad) {
        buffer->directions = buffer->directions << DIGIT_BITS | numpad;
        memmove(buffer->direction_ticks + 1, buffer->direction_ticks,
                sizeof buffer->direction_ticks - sizeof buffer->direction_ticks[0]);
        buffer->direction_ticks[0] = 0;
    }
    if (buffer->direction_ticks[0] < UINT16_MAX)
        buffer->direction_ticks[0]++;
}

Buttons combo_buffer_tick(ComboBuffer *buffer, Buttons held, bool frozen) {
    const Buttons pressed = held & (Buttons)~buffer->held & BUTTONS_ACTIONS;
    buffer->held = held;
    buffer->frozen = buffer->frozen << 1 | frozen;
    note_direction(buffer, buttons_numpad(held, 1));
    count_presses(buffer->presses, buffer->waiting, since_steps);
    return pressed;
}

Buttons combo_buffer_age(ComboBuffer *buffer, Buttons aging, int32_t buffer_ticks) {
    aging &= buffer->waiting;
    count_presses(buffer->presses, aging, age_steps);
    if (!any_as_old(buffer->presses, buffer_ticks))
        return 0;
    unsigned expired = 0;
    for (int i = 0; i < ACTION_BUTTON_COUNT; i++)
        expired |= (unsigned)(buffer->presses[i].age_ticks >= buffer_ticks) << i;
    return (Buttons)(expired & aging);
}

// The directions held on this tick and the `motion_ticks` before it, relative to `facing`.
static uint64_t recent_motion(const ComboBuffer *buffer, int facing, int32_t motion_ticks) {
    static const uint8_t mirrored[DIGIT_MASK + 1] = {0, 3, 2, 1, 6, 5, 4, 9, 8, 7};
    uint64_t motion = 0;
    int32_t ago = 0;
    for (int i = 0; i < COMBO_MAX_MOTION && ago <= motion_ticks; i++) {
        const uint64_t digit = buffer->directions >> (i * DIGIT_BITS) & DIGIT_MASK;
        motion |= (facing < 0 ? mirrored[digit] : digit) << (i * DIGIT_BITS);
        ago += buffer->direction_ticks[i];
    }
    return motion;
}

void combo_buffer_add(ComboBuffer *buffer, Button button, int facing, int32_t motion_ticks) {
    buffer->waiting |= BUTTON_BIT(button);
    buffer->presses[button] = (ComboPress){0};
    if (takes_motion(button))
        buffer->motions[motion_slot(button)] = recent_motion(buffer, facing, motion_ticks);
}

void combo_buffer_remove(ComboBuffer *buffer, Buttons buttons) {
    for (Buttons rest = buttons & buffer->waiting; rest; rest &= rest - 1) {
        const Button button = buttons_first(rest);
        buffer->presses[button] = (ComboPress){0};
        if (takes_motion(button))
            buffer->motions[motion_slot(button)] = 0;
    }
    buffer->waiting &= (Buttons)~buttons;
}

Button combo_buffer_newest(const ComboBuffer *buffer, Buttons among) {
    Button newest = buttons_first(among);
    for (Buttons rest = among & (among - 1); rest; rest &= rest - 1) {
        const Button button = buttons_first(rest);
        if (buffer->presses[button].since_ticks <= buffer->presses[newest].since_ticks)
            newest = button;
    }
    return newest;
}

Buttons combo_buffer_partners(const ComboBuffer *buffer, Button button) {
    Buttons partners = 0;
    for (Buttons rest = buffer->waiting & (Buttons)~BUTTON_BIT(button); rest; rest &= rest - 1) {
        const Button other = buttons_first(rest);
        const int apart = buffer->presses[other].since_ticks - buffer->presses[button].since_ticks;
        if (abs(apart) <= COMBO_CHORD_TICKS)
            partners |= BUTTON_BIT(other);
    }
    return partners;
}

static bool motion_contains(uint64_t made, uint64_t wanted) {
    for (; made && wanted; made >>= DIGIT_BITS)
        if ((made & DIGIT_MASK) == (wanted & DIGIT_MASK))
            wanted >>= DIGIT_BITS;
    return wanted == 0;
}

// A direction includes the diagonals on either side of it.
static bool direction_includes(uint64_t direction, uint64_t numpad) {
    const uint64_t side = direction == 2 || direction == 8 ? 1 : 3;
    return numpad == direction || numpad == direction - side || numpad == direction + side;
}

bool combo_buffer_matches(const ComboBuffer *buffer, const ComboInput *input, Button button,
                          Buttons partners) {
    if (!buttons_has(input->buttons, button))
        return false;
    const uint64_t made = buffer->motions[motion_slot(button)];
    switch (input->trigger) {
    case TRIGGER_CHORD:
        return (input->buttons & partners) != 0;
    case TRIGGER_MOTION:
        return motion_contains(made, input->motion);
    case TRIGGER_DIRECTION:
        return direction_includes(input->motion, made & DIGIT_MASK);
    default:
        return input->trigger == TRIGGER_BUTTON;
    }
}

int32_t combo_buffer_ticks_ago(const ComboBuffer *buffer, int32_t frames) {
    int32_t ago = 0;
    while (frames > 0 && ago + 1 < FROZEN_MEMORY_TICKS) {
        ago++;
        frames -= !(buffer->frozen >> ago & 1);
    }
    return ago + frames;
}
