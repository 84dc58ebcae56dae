#include "engine/analysis/search_space.h"

#include <stdlib.h>
#include <string.h>

#include "engine/combo/lookup.h"
#include "engine/content/inputs.h"
#include "engine/content/memory.h"

_Static_assert(sizeof(SearchPoint) == sizeof(State) + sizeof(uint64_t),
               "a SearchPoint has no padding");

enum { DEPTH_UNKNOWN = -1, DEPTH_ENDLESS = UINT16_MAX, MAP_BYTES = (POINT_WORDS + 7) / 8 };

static int32_t larger(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static int32_t chain_depth(const ComboWeapon *weapon, int state, int32_t *depths) {
    if (depths[state] != DEPTH_UNKNOWN)
        return depths[state];
    depths[state] = DEPTH_ENDLESS; // what a branch back to here will find
    int32_t depth = 0;
    for (int32_t i = 0; i < weapon->states[state].next.count; i++)
        depth =
            larger(depth, 1 + chain_depth(weapon, weapon->states[state].next.items[i].to, depths));
    return depths[state] = depth;
}

static bool hides_any(const ComboWeapon *weapon, const ComboBranch *costly,
                      const ComboBranches *others) {
    for (int32_t i = 0; i < others->count; i++)
        if (input_equal(&costly->input, &others->items[i].input) &&
            combo_branch_cost(weapon, &others->items[i]) == 0)
            return true;
    return false;
}

static void survey_branches(Space *space, const ComboWeapon *weapon,
                            const ComboBranches *branches) {
    for (const ComboBranch *at = branches->items; at && at < branches->items + branches->count;
         at++) {
        if (at->input.trigger == TRIGGER_MOTION)
            space->longest_motion_ticks = larger(space->longest_motion_ticks, weapon->motion_ticks);
        if (combo_branch_cost(weapon, at) > 0)
            space->meter_hides_moves |= !combo_input_needs_press(&at->input) ||
                                        hides_any(weapon, at, branches) ||
                                        hides_any(weapon, at, &weapon->roots[0]) ||
                                        hides_any(weapon, at, &weapon->roots[1]);
    }
}

static void survey_weapon(Space *space, const Weapon *weapon, int32_t *depths) {
    const ComboWeapon *combo = &weapon->combo;
    space->longest_scaling = larger(space->longest_scaling, weapon->damage.scaling.count);
    space->longest_scaling = larger(space->longest_scaling, weapon->damage.stun_scaling.count);
    space->has_air_roots |= combo->roots[1].count > 0;
    for (int air = 0; air < 2; air++) {
        survey_branches(space, combo, &combo->roots[air]);
        space->meter_hides_moves |= combo->switch_attack[air] != COMBO_NONE &&
                                    combo->states[combo->switch_attack[air]].cost > 0;
    }
    for (int32_t i = 0; i < combo->state_count; i++)
        depths[i] = DEPTH_UNKNOWN;
    for (int32_t i = 0; i < combo->state_count; i++) {
        survey_branches(space, combo, &combo->states[i].next);
        chain_depth(combo, i, depths);
        for (int32_t hit = 0; hit < combo->states[i].hit_count; hit++) {
            const Action *action = &weapon->moves[i].hits[hit].action;
            space->has_launches |= action->launch.x != UNSET || action->knockdown > 0;
        }
    }
}

void space_init(Space *space, const Tables *tables, SearchDepth depth, bool walled) {
    *space = (Space){.stages = {*tables, *tables}, .depth = depth, .walled = walled};
    if (!walled)
        space->stages[0].fighter.stage_edge = 2 * MAX_PIXELS;
    for (int i = 0; i < tables->wheel.count; i++)
        space->first_label[i + 1] = space->first_label[i] + tables->wheel.weapons[i]->state_count;
    space->chain_depths = memory_alloc((size_t)space_label_count(space) * sizeof(int32_t));
    for (int i = 0; i < tables->wheel.count; i++)
        survey_weapon(space, tables->weapons[i], space->chain_depths + space->first_label[i]);
    space->base = space_start(space, 0, false, 0, DEFENCE_NONE);
    space_normalize(space, &space->base);
}

void space_free(Space *space) {
    free(space->chain_depths);
}

int32_t space_label_count(const Space *space) {
    return space->first_label[space->stages[0].wheel.count];
}

int32_t space_label(const Space *space, const SearchPoint *point) {
    const Combo *combo = &point->state.fighters[ATTACKER].combo;
    return combo->attack.state == COMBO_NONE
               ? space_label_count(space)
               : space->first_label[combo->weapon] + combo->attack.state;
}

SearchPoint space_start(const Space *space, int weapon, bool corner, int32_t meter,
                        Defence defence) {
    const Tables *tables = &space->stages[corner];
    const int32_t x = corner ? tables->fighter.stage_edge : tables->fighter.push_width / 2;
    return (SearchPoint){.state = rig_start(tables, weapon, x, meter),
                         .defence = (uint8_t)defence,
                         .corner = corner,
                         .opening = true};
}

bool space_must_touch(const Weapon *weapon, int state) {
    const int32_t count = weapon->combo.states[state].hit_count;
    for (int32_t i = 0; i < count; i++)
        if (weapon->moves[state].hits[i].action.projectile.life > 0)
            return false;
    return count > 0;
}

// Keeps the directions that a motion could still use.
static void forget_history(ComboBuffer *buffer, int32_t motion_ticks) {
    int kept = 0;
    for (int32_t ago = 0; kept < COMBO_MAX_MOTION - 1; kept++) {
        ago += buffer->direction_ticks[kept];
        if (ago >= motion_ticks || buffer->direction_ticks[kept + 1] == 0)
            break;
    }
    buffer->direction_ticks[kept] = UINT16_MAX;
    for (int i = kept + 1; i < COMBO_MAX_MOTION; i++)
        buffer->direction_ticks[i] = 0;
    buffer->directions &= UINT64_MAX >> (4 * (COMBO_MAX_MOTION - 1 - kept));
    buffer->frozen = 0;
}

static void normalize_attacker(const Space *space, SearchPoint *point) {
    Fighter *fighter = &point->state.fighters[ATTACKER];
    Combo *combo = &fighter->combo;
    forget_history(&combo->buffer, space->longest_motion_ticks);
    for (int i = 0; i < MAX_PROJECTILES; i++)
        if (fighter->projectiles[i].life_ticks > 0)
            fighter->projectiles[i].serial =
                fighter->projectiles[i].serial == combo->serial ? 0 : UINT16_MAX;
    combo->serial = 0;
    if (combo->attack.state == COMBO_NONE)
        return;
    // A chain's length matters only while it can still run into the limit.
    const int32_t limit = space->stages[0].wheel.weapons[combo->weapon]->chain_limit;
    if (limit == 0 || combo->attack.chain + space->chain_depths[space_label(space, point)] <= limit)
        combo->attack.chain = 1;
}

static int32_t percent_at(Percents table, int32_t hits) {
    return table.count == 0 ? 100 : table.items[hits < table.count ? hits : table.count - 1];
}

static void normalize_defender(const Space *space, Fighter *fighter) {
    forget_history(&fighter->combo.buffer, 0);
    fighter->health = fighter->max_health;
    fighter->meter = fighter->combo_damage = fighter->damage_taken = 0;
    fighter->heavy_hit = false;
    if (fighter->combo_hits == 0)
        return;
    const int32_t last = larger(1, space->longest_scaling - 1);
    fighter->combo_hits = fighter->combo_hits < last ? fighter->combo_hits : last;
    // The lowest percentage so far matters only where some weapon's next one is higher.
    const Tables *tables = &space->stages[0];
    int32_t damage = 0;
    int32_t stun = 0;
    for (int i = 0; i < tables->wheel.count; i++) {
        damage =
            larger(damage, percent_at(tables->weapons[i]->damage.scaling, fighter->combo_hits));
        stun =
            larger(stun, percent_at(tables->weapons[i]->damage.stun_scaling, fighter->combo_hits));
    }
    fighter->scaling = fighter->scaling < damage ? fighter->scaling : (uint16_t)damage;
    fighter->stun_scaling = fighter->stun_scaling < stun ? fighter->stun_scaling : (uint16_t)stun;
}

void space_normalize(const Space *space, SearchPoint *point) {
    normalize_attacker(space, point);
    normalize_defender(space, &point->state.fighters[DEFENDER]);
    const int32_t shift = point->corner || space->walled ? 0 : point->state.fighters[DEFENDER].x;
    for (int player = 0; player < PLAYERS; player++) {
        Fighter *fighter = &point->state.fighters[player];
        fighter->x -= shift;
        for (int i = 0; i < MAX_PROJECTILES; i++)
            fighter->projectiles[i].x -= fighter->projectiles[i].life_ticks > 0 ? shift : 0;
        fighter->frozen = false;
        if (fighter->status != STATUS_DODGE)
            fighter->status_ticks = 0;
    }
}

static uint64_t word_at(const SearchPoint *point, size_t index) {
    uint64_t word;
    memcpy(&word, (const uint8_t *)point + index * sizeof word, sizeof word);
    return word;
}

// A bit for each word that differs from the base's; then for each of those a bit for each byte that
// differs, and those bytes.
size_t space_pack(const Space *space, const SearchPoint *point, uint8_t key[MAX_KEY_BYTES]) {
    memset(key, 0, MAP_BYTES);
    size_t size = MAP_BYTES;
    for (size_t i = 0; i < POINT_WORDS; i++) {
        uint64_t word = word_at(point, i) ^ word_at(&space->base, i);
        if (word == 0)
            continue;
        key[i / 8] |= (uint8_t)(1U << i % 8);
        const size_t mask_at = size++;
        unsigned mask = 0;
        while (word) {
            const int byte = __builtin_ctzll(word) / 8;
            mask |= 1U << byte;
            key[size++] = (uint8_t)(word >> 8 * byte);
            word &= ~(UINT64_C(0xFF) << 8 * byte);
        }
        key[mask_at] = (uint8_t)mask;
    }
    return size;
}

void space_unpack(const Space *space, const uint8_t *key, SearchPoint *point) {
    *point = space->base;
    const uint8_t *at = key + MAP_BYTES;
    for (size_t i = 0; i < POINT_WORDS; i++) {
        if (!(key[i / 8] >> i % 8 & 1))
            continue;
        uint64_t word = word_at(point, i);
        for (unsigned mask = *at++; mask; mask &= mask - 1)
            word ^= (uint64_t)*at++ << 8 * __builtin_ctz(mask);
        memcpy((uint8_t *)point + i * sizeof word, &word, sizeof word);
    }
}
