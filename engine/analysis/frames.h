// A state's frame data, measured by running it. Every hit is made to connect on its first frame
// with a fresh, standing defender, so the numbers hold wherever its boxes lie.
#pragma once

#include "engine/sim/tables.h"

typedef struct {
    int32_t frames, hits;
    ComboWindow cancel;
    // The rest is 0 without hits.
    int32_t startup;  // the first hit's frame
    int32_t active;   // from there through the last hit's last active frame
    int32_t recovery; // the frames after that
    int32_t damage;   // of all hits, with the weapon's power and no scaling
    // How many ticks before the defender the attacker can act after the last hit, with no scaling
    // and no cooldown. A projectile lands as it leaves.
    int32_t on_hit, on_block;
    int32_t reach;    // pixels from where it starts to the furthest edge of a hit box
    bool knockdown;   // `on_hit` counts until the defender is up again
    bool unblockable; // `on_block` is that of a defender who tries and is hit
} FrameData;

// Adds the ticks that it ran to `ticks`, unless that is NULL.
FrameData frames_measure(const Tables *tables, int weapon, int state, int64_t *ticks);
