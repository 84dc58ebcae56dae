// Inside the route search: what a decision point is, and when two are the same.
#pragma once

#include "engine/analysis/findings.h"
#include "engine/analysis/rig.h"

// What may still be done before the next attack. Each stage allows only those after it.
typedef enum { STAGE_ANY, STAGE_DODGED, STAGE_MOVED, STAGE_SWITCHED, STAGE_READY } Stage;

// A fight at a moment when the attacker has a choice. It has no padding.
typedef struct {
    State state;
    Buttons hold;    // kept down for the attack's hold and release branches
    uint8_t defence; // Defence
    uint8_t stage;   // Stage
    int8_t switches; // idle switches in a row: + is right
    bool corner, touched;
    bool opening; // nothing but a jump has been done yet
} SearchPoint;

typedef struct {
    Tables stages[2]; // mid-screen, which has no wall in reach; and with the real walls
    SearchPoint base; // what keys are differences from
    int32_t longest_scaling, longest_motion_ticks;
    int32_t first_label[MAX_WEAPONS + 1]; // a weapon's states are numbered from here
    int32_t *chain_depths;                // by label: the most branches that can follow
    SearchDepth depth;
    bool walled; // mid-screen has the real walls too, and routes start at its centre
    bool has_air_roots, has_launches;
    bool meter_hides_moves; // some input does another thing when there is no meter for it
} Space;

void space_init(Space *space, const Tables *tables, SearchDepth depth, bool walled);
void space_free(Space *space);

static inline const Tables *space_tables(const Space *space, const SearchPoint *point) {
    return &space->stages[point->corner];
}

// The number of the attacker's state among those of all weapons; space_label_count for none.
int32_t space_label(const Space *space, const SearchPoint *point);
int32_t space_label_count(const Space *space);

SearchPoint space_start(const Space *space, int weapon, bool corner, int32_t meter,
                        Defence defence);

// Whether, in a juggle, the state has to connect before anything may follow it.
bool space_must_touch(const Weapon *weapon, int state);

// Clears all that cannot affect what follows, so that equal futures are equal bytes.
void space_normalize(const Space *space, SearchPoint *point);

enum {
    POINT_WORDS = sizeof(SearchPoint) / sizeof(uint64_t),
    MAX_KEY_BYTES = 2 * sizeof(SearchPoint)
};

// The whole point in some 60 bytes. Returns how many it wrote.
size_t space_pack(const Space *space, const SearchPoint *point, uint8_t key[MAX_KEY_BYTES]);
void space_unpack(const Space *space, const uint8_t *key, SearchPoint *point);
