// What the combo controller knows about weapons: read-only tables with every window worked out.
// Frames count from 1, and go on counting after an attack's end.
#pragma once

#include "engine/combo/buttons.h"

enum { COMBO_NONE = -1, COMBO_MAX_MOTION = 16, COMBO_CHORD_TICKS = 2 };

// Inclusive. All zero is no window, as no frame is 0.
typedef struct {
    int32_t from, to;
} ComboWindow;

static inline bool combo_window_has(ComboWindow window, int32_t frame) {
    return (uint32_t)(frame - window.from) <= (uint32_t)(window.to - window.from);
}

static inline bool combo_window_exists(ComboWindow window) {
    return window.to > 0;
}

// What the attack must have done so far.
typedef enum { ON_ALWAYS, ON_HIT, ON_BLOCK, ON_CONTACT, ON_WHIFF, ON_COUNTER } ComboCondition;

typedef enum { STANCE_ANY, STANCE_GROUND, STANCE_AIR } ComboStance;

// In the order in which they are tried. The last four need no press.
typedef enum {
    TRIGGER_CHORD,
    TRIGGER_MOTION,
    TRIGGER_DIRECTION,
    TRIGGER_BUTTON,
    TRIGGER_HOLD,
    TRIGGER_RELEASE,
    TRIGGER_LAND,
    TRIGGER_AUTO,
} ComboTrigger;

typedef struct {
    ComboTrigger trigger;
    Buttons buttons; // one; two for a chord; none for land and auto
    // Numpad digits, one a nibble, the last lowest: 0x236. A direction is one digit: 2, 4, 6 or 8.
    uint64_t motion;
} ComboInput;

static inline bool combo_input_needs_press(const ComboInput *input) {
    return input->trigger <= TRIGGER_BUTTON;
}

typedef struct {
    ComboInput input;
    ComboCondition on;
    ComboWindow window; // the branch's own, else the state's cancel window; unused in roots
    ComboWindow grace;  // the frames after the end; none if the branch has its own window
    int16_t to;
    // Where its file wrote it, for tools.
    int16_t place; // in a list of branches, else COMBO_NONE
    bool inherited, own_window;
    const char *key;
} ComboBranch;

// In the order in which they are tried: those that need a press, then the others.
typedef struct {
    const ComboBranch *items;
    int32_t count, press_count;
} ComboBranches;

// When an attack gives way to a dodge, a switch or a jump.
typedef struct {
    bool allowed;
    ComboCondition on;
    ComboWindow window;
} ComboCancel;

typedef struct {
    const char *name;
    int32_t frames, grace, cooldown;
    int32_t cost; // meter
    // Nothing can take over or follow outside these frames. A first_frame of 0 is safe.
    int32_t first_frame, last_frame;
    ComboWindow cancel;
    const ComboWindow *hits; // each hit's active frames: ascending, apart, inside the state
    int32_t hit_count;
    ComboBranches next;
    ComboCancel dodge_cancel, switch_cancel, jump_cancel;
    ComboStance stance;
    bool queue, land_cancel;
} ComboState;

typedef struct {
    const char *name;
    int32_t buffer_ticks, motion_ticks;
    int32_t chain_limit; // 0 for none
    int32_t soul_cost;
    ComboBranches roots[2];   // on the ground, in the air
    int16_t switch_attack[2]; // likewise; COMBO_NONE for none
    const ComboState *states;
    int32_t state_count;
} ComboWeapon;

// The weapons in switching order.
typedef struct {
    const ComboWeapon *const *weapons;
    int32_t count;
} ComboWheel;
