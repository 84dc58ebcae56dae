// All that affects a later tick. Pointer-free and without padding: a snapshot is an assignment,
// and equal states are equal bytes. Weapons and states are indices into one particular Tables.
#pragma once

#include "engine/combo/controller.h"
#include "engine/sim/tables.h"

enum {
    PLAYERS = 2,
    MAX_PROJECTILES = 3, // for each player; a further one replaces the one with least life left
    // Positions are in 1/60 pixel, so a speed in pixels a second is also subpixels a tick.
    SUBPIXELS = TICKS_PER_SECOND,
};

typedef enum {
    STATUS_FREE, // standing, walking, crouching, jumping or attacking
    STATUS_BLOCK,
    STATUS_DODGE,
    STATUS_BLOCKSTUN,
    STATUS_HITSTUN,
    STATUS_LAUNCHED, // helpless until it lands
    STATUS_HELD,     // by a throw that can still be teched
    STATUS_DOWN,
    STATUS_WAKING,
    STATUS_DEAD,
    STATUS_COUNT
} Status;

typedef struct {
    int32_t x, y;
    uint16_t life_ticks; // 0 for an empty slot, which is all zero
    int16_t state;
    uint16_t serial; // of the attack that threw it
    uint8_t weapon, hit;
    int32_t facing;
} Projectile;

typedef struct {
    Combo combo;
    int32_t x, y, vx, vy; // subpixels; y is up from the floor
    int32_t push;         // subpixels of pushback still to slide, signed
    int32_t health, max_health, meter;
    int32_t timer_ticks;  // of a timed status: how many more ticks it lasts after this one
    int32_t status_ticks; // unfrozen ticks spent in the status since it began or was renewed
    // The combo that this fighter is taking.
    int32_t combo_hits, combo_damage;
    int32_t damage_taken; // in all; it lets a check see a difference that a refill has hidden
    uint16_t scaling, stun_scaling; // the combo's lowest percentages so far
    uint16_t juggle;                // spent of the juggle limit
    uint16_t knockdown_ticks;       // to lie for after this fall
    uint16_t freeze_ticks;          // hitstop still to come
    uint8_t status;                 // Status
    int8_t facing;                  // +1 is right
    int8_t dodge_direction;         // +1 is right
    uint8_t air_dodges, armor_hits; // used in this jump; taken in this attack
    uint8_t wins;
    bool crouching;
    bool frozen;      // it spent the last tick in hitstop
    bool push_shared; // what the wall absorbs of `push` moves the attacker
    bool heavy_hit;   // the hit that stunned it should look heavy; no rule reads this
    int32_t unused;
    Projectile projectiles[MAX_PROJECTILES];
} Fighter;

// All zero is an endless fight in which nothing refills or resets.
typedef struct {
    int32_t refill_health; // health stops at 1, and refills when a combo ends
    int32_t full_meter;
    int32_t rounds_to_win; // 0 for no rounds, in which case the rest is unused
    int32_t round_ticks;   // 0 for no timer
    int32_t intro_ticks, outro_ticks;
} Options;

// Combat is on in PHASE_FIGHT alone.
typedef enum { PHASE_FIGHT, PHASE_INTRO, PHASE_ROUND_OVER, PHASE_MATCH_OVER } Phase;

typedef struct {
    Fighter fighters[PLAYERS];
    Options options;
    int32_t phase_ticks; // spent in the phase; counted only when there are rounds
    uint8_t phase;       // Phase
    uint8_t round;       // from 1
    int8_t side;         // +1 while player 1 is on the left; it outlasts a tie in x
    int8_t winner;       // of the round or match that is over: 0, 1, or -1 for a draw
} State;

extern const char *const status_names[STATUS_COUNT + 1];

static inline bool fighter_airborne(const Fighter *fighter) {
    return (fighter->y > 0) | (fighter->vy > 0);
}

// The one test for "stunned": it could not act on the tick that gave this state.
static inline bool fighter_stunned(const Fighter *fighter) {
    return fighter->status >= STATUS_BLOCKSTUN && fighter->status != STATUS_DEAD;
}

// The one test for "the next hit continues a combo".
static inline bool fighter_in_combo(const Fighter *fighter) {
    return fighter->status == STATUS_HITSTUN || fighter->status == STATUS_LAUNCHED;
}

static inline bool fighter_blocking(const Fighter *fighter) {
    return fighter->status == STATUS_BLOCK || fighter->status == STATUS_BLOCKSTUN;
}

// The running attack, else NULL. Its frame is `combo.attack.frame`.
static inline const Move *fighter_move(const Tables *tables, const Fighter *fighter) {
    if (!combo_running(&tables->wheel, &fighter->combo))
        return NULL;
    return &tables->weapons[fighter->combo.weapon]->moves[fighter->combo.attack.state];
}

// It was free on the tick that gave this state, and started neither an attack nor a dodge.
static inline bool fighter_idle(const Tables *tables, const Fighter *fighter) {
    return fighter->status <= STATUS_BLOCK && !fighter_move(tables, fighter);
}

static inline const Hit *projectile_hit(const Tables *tables, const Projectile *projectile) {
    return &tables->weapons[projectile->weapon]->moves[projectile->state].hits[projectile->hit];
}

static inline bool fighter_has_projectile(const Fighter *fighter) {
    unsigned life_ticks = 0;
    for (int i = 0; i < MAX_PROJECTILES; i++)
        life_ticks |= fighter->projectiles[i].life_ticks;
    return life_ticks > 0;
}
