// The combo controller: buttons and a few facts in, attacks out. It knows nothing of movement,
// boxes or damage, allocates nothing and needs only libc.
//
// Each tick, the host:
//   1. calls combo_tick, which buffers presses, advances the attack and decides;
//   2. tests combo_live_hit against its own world, and reports with combo_connect and
//      combo_interrupt;
//   3. calls combo_age, which drops the presses that have waited too long.
// Every press of an action button shows up in the `buttons` of exactly one event.
#pragma once

#include "engine/combo/buffer.h"

typedef enum {
    DROP_NONE,
    DROP_TOO_EARLY,
    DROP_TOO_LATE,
    DROP_NO_BRANCH,
    DROP_CONDITION,
    DROP_CHAIN_LIMIT,
    DROP_SUPERSEDED,
    DROP_DODGE_WON,
    DROP_COOLDOWN,
    DROP_NO_METER,
    DROP_STUNNED,
    DROP_BLOCKING,
    DROP_DEAD,
    DROP_COMBAT_OFF,
    DROP_REASON_COUNT
} DropReason;

typedef enum { VIA_ROOT, VIA_CANCEL, VIA_GRACE, VIA_SWITCH, VIA_COUNT } ComboVia;

extern const char *const drop_reason_names[DROP_REASON_COUNT];
extern const char *const via_names[VIA_COUNT];

enum { CONTACT_HIT = 1, CONTACT_BLOCK = 2, CONTACT_COUNTER = 4 };

// What the host knows about the fighter on this tick. Zero is a free fighter on the ground.
typedef struct {
    Buttons held;
    int8_t facing; // -1 is left
    bool airborne, frozen;
    bool no_dodge;        // it has none left
    DropReason barred;    // DROP_STUNNED, DROP_DEAD or DROP_COMBAT_OFF: nothing may start
    int32_t busy_ticks;   // it is dodging, and free this many ticks from now
    int32_t freeze_ticks; // hitstop still to come, which the `by` of a dropped press counts
    int32_t meter;
} ComboFacts;

// An attack: running while frame <= frames, and remembered afterwards for its late branches.
typedef struct {
    int32_t frame;
    int16_t state;     // in the held weapon; COMBO_NONE outside a chain
    uint16_t chain;    // its number in the chain, from 1
    uint8_t contact;   // CONTACT_ bits
    uint8_t hits_done; // the hits before this one can no longer connect
    bool by_switch;
    bool flew; // the fighter has been in the air during it
} ComboAttack;

// The press that began the present attack, while a second one may still make a chord of it.
typedef struct {
    ComboAttack place; // where it was looked up
    int32_t paid;      // meter, given back if the chord replaces the attack
    Buttons button;    // 0 once it is too late
    uint8_t airborne;
    uint8_t unused;
    int32_t since_ticks;
} ComboChord;

// All that a controller remembers. Pointer-free and without padding.
typedef struct {
    ComboBuffer buffer;
    ComboAttack attack;
    ComboChord chord;
    int32_t cooldown_ticks;
    uint16_t serial; // counts attacks, to tell one from the next
    uint8_t weapon;  // place on the wheel
    int8_t open_hit; // the hit whose active frames these are, else COMBO_NONE
    uint32_t unused;
} Combo;

typedef enum {
    COMBO_ATTACK,
    COMBO_END,
    COMBO_SWITCH,
    COMBO_DODGE,
    COMBO_JUMP,
    COMBO_DROPPED,
    COMBO_HIT_OPEN,
    COMBO_HIT_CLOSE,
    COMBO_EVENT_COUNT
} ComboEventKind;

typedef struct {
    uint8_t kind;   // ComboEventKind
    uint8_t via;    // attack: ComboVia
    uint8_t reason; // dropped: DropReason
    uint8_t weapon; // the one held after the event
    int8_t hit;     // hit_open, hit_close: which of the state's hits
    // The attack that began, ended or hits; for other kinds, the one that the fighter was in.
    int16_t state;
    uint16_t serial;
    int32_t frame;      // of `state`; for an attack, the frame of `from_state` that it took over
    int16_t from_state; // attack: the one before it in the chain (via switch: of the old weapon)
    Buttons buttons;    // the presses that ended here; a switch attack's is on its switch event
    int32_t waited;     // ticks for which the press lay in the buffer
    int32_t cost;       // attack: meter to take
    int32_t by;         // too_early, too_late: ticks
    ComboWindow window; // too_early, too_late: the frames that it missed, if those of a window
} ComboEvent;

enum { COMBO_MAX_EVENTS = 32 };

// The functions below append; the host empties it at least once a tick.
typedef struct {
    int32_t count;
    ComboEvent items[COMBO_MAX_EVENTS];
} ComboEvents;

Combo combo_start(uint8_t weapon);

void combo_tick(const ComboWheel *wheel, Combo *combo, const ComboFacts *facts,
                ComboEvents *events);
void combo_age(const ComboWheel *wheel, Combo *combo, const ComboFacts *facts, ComboEvents *events);

// The running attack, else NULL.
static inline const ComboState *combo_running(const ComboWheel *wheel, const Combo *combo) {
    if (combo->attack.state == COMBO_NONE)
        return NULL;
    const ComboState *state = &wheel->weapons[combo->weapon]->states[combo->attack.state];
    return combo->attack.frame <= state->frames ? state : NULL;
}

// The hit that may connect on this tick, unless the fighter is frozen, else COMBO_NONE.
static inline int combo_live_hit(const Combo *combo) {
    return combo->open_hit >= combo->attack.hits_done ? combo->open_hit : COMBO_NONE;
}

// Spends `hit`, and notes `contact` (CONTACT_ bits, which may be none) for the branches' `on`.
void combo_connect(Combo *combo, int hit, uint8_t contact);

// Ends the attack and its chain, as being hit does. The buffer and the cooldown stay.
void combo_interrupt(Combo *combo);

// Drops every waiting press.
void combo_drop_all(Combo *combo, DropReason reason, ComboEvents *events);

bool combo_condition_holds(ComboCondition on, uint8_t contact);

// Whether `branch`, one of the present attack's, would be taken now if its input came.
bool combo_branch_open(const ComboWheel *wheel, const Combo *combo, const ComboFacts *facts,
                       const ComboBranch *branch);
