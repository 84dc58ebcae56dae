// The data that a fight runs on: read-only, checked, and in the units of the files (pixels, pixels
// a second, ticks, percent). engine/content/fields.c says what each field means. A text that a
// file leaves out is NULL, and names and texts are there for readers: the rules never look at one.
#pragma once

#include "engine/combo/tables.h"

enum {
    MAX_WEAPONS = 64,
    MAX_STATES = 1024,
    MAX_HITS = 64,
    MAX_TICKS = 3600,
    MAX_FRAME = 4000000, // above any frame that a slow rate and a late window can give
    MAX_PIXELS = 10000,
    MAX_SPEED = 10000,
    MAX_DAMAGE = 100000,
    MAX_HEALTH = 1000000,
    MAX_METER = 1000000,
    MAX_PERCENT = 1000,
    UNSET = INT32_MIN, // a number that the file left out, where no value would do
};

// From the feet: x forward, y up. A width of 0 is no box.
typedef struct {
    int32_t x, y, width, height;
} Box;

typedef struct {
    int32_t x, y;
} IntPoint;

// For a combo's 1st, 2nd, ... hit; the last repeats. None means 100.
typedef struct {
    const int32_t *items;
    int32_t count;
} Percents;

typedef enum { GUARD_MID, GUARD_LOW, GUARD_OVERHEAD, GUARD_UNBLOCKABLE, GUARD_THROW } Guard;

typedef enum { EFFECT_PLAIN, EFFECT_SLASH, EFFECT_BLUNT, EFFECT_PIERCE, EFFECT_SOUL } Effect;

typedef struct {
    int32_t life; // 0: the action is no projectile
    IntPoint from, speed;
    const char *clip;
} ProjectileData;

typedef struct {
    int32_t damage, hitstun, blockstun, hitstop, active;
    Box box; // of a projectile: from its own position
    Guard guard;
    int32_t push, block_push;
    IntPoint launch, juggle; // x is UNSET for none
    int32_t juggle_cost, knockdown;
    int32_t counter_damage, counter_stun;
    int32_t guard_break, tech, meter;
    ProjectileData projectile;
    const char *sound, *block_sound;
    Effect effect;
} Action;

// Its frames are the ComboState's `hits` at the same index.
typedef struct {
    Action action; // with the hit's overrides
    const char *action_name;
    int32_t cel; // place in the clip from 0, or UNSET
} Hit;

typedef struct {
    ComboWindow window;
    int32_t x, y; // either may be UNSET
} Movement;

// What the fight adds to the ComboState at the same index.
typedef struct {
    const Hit *hits;
    const Movement *movements;
    int32_t movement_count;
    int32_t walk; // percent of the walk speed
    ComboWindow invulnerable, armor;
    int32_t armor_hits, armor_damage;
    Box hurt_box;
    bool crouch, trail, intended_loop;
    const char *clip, *walk_clip, *sound, *note;
    IntPoint position; // of its node in the editor; x is UNSET for none
} Move;

typedef struct {
    int32_t power, chip;
    Percents scaling, stun_scaling;
} DamageProfile;

// `percent` is the combo's scaling, or the share that chip or armour lets through.
static inline int32_t action_damage(const Action *action, const DamageProfile *profile,
                                    int32_t percent) {
    return (int32_t)((int64_t)action->damage * profile->power * percent / 10000);
}

// How a weapon is shown and heard.
typedef struct {
    const char *sheet, *switch_sound;
    int32_t scale;   // percent
    IntPoint origin; // the feet in the sheet's source pixels; x is UNSET for the sheet's own
    bool pixel_art;
    int32_t color; // 0xRRGGBB, or UNSET
} Look;

typedef struct {
    ComboWeapon combo; // has the name and the states
    const Move *moves;
    DamageProfile damage;
    int32_t order, walk_speed;
    Look look;
    const char *soul_name, *soul_description, *note;
} Weapon;

typedef struct {
    int32_t frames, invulnerable, speed;
} DodgeData;

// assets/fighter.json
typedef struct {
    int32_t health;
    int32_t walk_speed, back_speed, jump_speed, jump_forward, gravity;
    DodgeData dodge, air_dodge;
    int32_t air_dodges;
    Box stand_box, crouch_box, air_box, launched_box;
    int32_t push_width, push_height;
    int32_t juggle_limit, knockdown, wake_up, tech_stun, tech_push;
    int32_t meter_max, meter_start, meter_on_block, meter_when_hit;
    int32_t stage_edge, start_x;
} FighterData;

typedef struct {
    FighterData fighter;
    ComboWheel wheel; // `wheel.count` weapons, at least one, in the order of `weapons`
    const Weapon *weapons[MAX_WEAPONS];
} Tables;
