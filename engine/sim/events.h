// What happened on a tick. Its indices are those of the Tables that the tick ran on.
#pragma once

#include "engine/combo/controller.h"

typedef enum {
    // The controller's own, with their details in `about`.
    EVENT_ATTACK = COMBO_ATTACK,
    EVENT_END = COMBO_END,
    EVENT_SWITCH = COMBO_SWITCH,
    EVENT_DODGE = COMBO_DODGE,
    EVENT_JUMP = COMBO_JUMP,
    EVENT_DROPPED = COMBO_DROPPED,
    EVENT_ACTIVE = COMBO_HIT_OPEN, // a hit's first active frame; a projectile leaves
    // Contact. `player` attacks, and `about` has the weapon, state, hit and serial.
    EVENT_HIT,
    EVENT_BLOCKED,
    EVENT_GUARD_BREAK, // follows its EVENT_BLOCKED
    EVENT_ARMORED,
    EVENT_GRAB,  // EVENT_HIT or the victim's EVENT_TECH follows later
    EVENT_CLASH, // one for each of the two projectiles
    // Of the fighter to whom it happens.
    EVENT_TECH, // `about.buttons` has the presses that did it
    EVENT_LAND,
    EVENT_KNOCKDOWN,
    EVENT_RECOVER, // its first free tick after stun or waking
    EVENT_KO,
    EVENT_COMBO_END, // `player` performed it; `combo` and `damage` are its totals
    // Of the match: `player` is the winner, or NO_PLAYER.
    EVENT_ROUND,
    EVENT_FIGHT,
    EVENT_ROUND_OVER,
    EVENT_MATCH_OVER,
    EVENT_KIND_COUNT
} EventKind;

enum { NO_PLAYER = -1, MAX_EVENTS = 96 };

// (kind, player, about.serial, about.hit) is the same when a rerun moves it to another tick.
typedef struct {
    EventKind kind;
    int8_t player; // 0 or 1
    bool counter, projectile;
    ComboEvent about;
    int32_t damage;  // in full, even past a KO
    int32_t combo;   // 1 for a first hit; of a round event, the round
    int32_t scaling; // percent
    int32_t stun_ticks;
    int32_t x, y; // pixels: where the boxes met, else the fighter's feet
} Event;

typedef struct {
    int32_t count;
    Event items[MAX_EVENTS];
} Events;

extern const char *const event_names[EVENT_KIND_COUNT];
