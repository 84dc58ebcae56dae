#include "engine/analysis/search_ceiling.h"

#include <stdlib.h>
#include <string.h>

#include "engine/combo/lookup.h"
#include "engine/content/memory.h"

enum { UNKNOWN = -1, MOST_VALUES = 1 << 22, MOST_DEPTH = 1000 };

// Place 0 is a free fighter. A state's first place enters it, and the next has all hits to come.
typedef struct {
    int weapon, state;          // `state` is COMBO_NONE for a free fighter
    int32_t next_hit;           // -1 on entering
    int32_t hits, juggle, uses; // landed so far; left; of meter, left
} Spot;

static int32_t *value_of(const Ceilings *ceilings, Spot spot) {
    const int32_t label = ceilings->space->first_label[spot.weapon] + spot.state;
    const int32_t place =
        spot.state == COMBO_NONE ? 0 : ceilings->first_place[label] + 1 + spot.next_hit;
    return &ceilings->values[((place * ceilings->hit_counts + spot.hits) * ceilings->juggles +
                              spot.juggle) *
                                 ceilings->uses +
                             spot.uses];
}

static int32_t solve(Ceilings *ceilings, Spot spot);

static int64_t larger(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static int32_t enter(Ceilings *ceilings, Spot spot, int state, int32_t cost) {
    spot.state = state;
    spot.next_hit = -1;
    spot.uses -= cost > 0;
    return spot.uses < 0 || state == COMBO_NONE ? 0 : solve(ceilings, spot);
}

static int64_t take_branch(Ceilings *ceilings, Spot spot, const ComboBranches *branches) {
    const ComboWeapon *weapon = ceilings->space->stages[0].wheel.weapons[spot.weapon];
    int64_t most = 0;
    for (int32_t i = 0; i < branches->count; i++)
        most = larger(most, enter(ceilings, spot, branches->items[i].to,
                                  combo_branch_cost(weapon, &branches->items[i])));
    return most;
}

static int64_t start_afresh(Ceilings *ceilings, Spot spot) {
    const ComboWheel *wheel = &ceilings->space->stages[0].wheel;
    int64_t most = 0;
    for (spot.weapon = 0; spot.weapon < wheel->count; spot.weapon++) {
        const ComboWeapon *weapon = wheel->weapons[spot.weapon];
        for (int air = 0; air < 2; air++) {
            const int16_t state = weapon->switch_attack[air];
            most = larger(most, take_branch(ceilings, spot, &weapon->roots[air]));
            if (state != COMBO_NONE)
                most = larger(most, enter(ceilings, spot, state, weapon->states[state].cost));
        }
    }
    return most;
}

// The highest percentage that the weapon has for this hit or a later one.
static int64_t highest_percent(Percents table, int32_t hits) {
    int64_t most = table.count == 0 ? 100 : table.items[table.count - 1];
    for (int32_t i = hits; i < table.count; i++)
        most = larger(most, table.items[i]);
    return most;
}

static int64_t land_hit(Ceilings *ceilings, Spot spot, int32_t hit) {
    const Weapon *weapon = ceilings->space->stages[0].weapons[spot.weapon];
    const Action *action = &weapon->moves[spot.state].hits[hit].action;
    if (action->juggle_cost > spot.juggle || action->guard == GUARD_THROW)
        return 0;
    const int64_t percent = highest_percent(weapon->damage.scaling, spot.hits);
    spot.next_hit = hit + 1;
    spot.juggle -= action->juggle_cost;
    // A projectile may land after hits that start later, and then does not scale them.
    spot.hits += action->projectile.life == 0 && spot.hits + 1 < ceilings->hit_counts;
    return action->damage * percent * weapon->damage.power / 10000 + solve(ceilings, spot);
}

static int64_t go_on(Ceilings *ceilings, Spot spot) {
    const Weapon *weapon = ceilings->space->stages[0].weapons[spot.weapon];
    const ComboState *state = &weapon->combo.states[spot.state];
    int64_t most = 0;
    for (int32_t i = spot.next_hit < 0 ? 0 : spot.next_hit; i < state->hit_count; i++)
        most = larger(most, land_hit(ceilings, spot, i));
    if (spot.next_hit >= 0 || !space_must_touch(weapon, spot.state))
        most = larger(most, take_branch(ceilings, spot, &state->next));
    if (spot.next_hit < 0)
        return most;
    spot.state = COMBO_NONE;
    return larger(most, solve(ceilings, spot));
}

static int32_t solve(Ceilings *ceilings, Spot spot) {
    int32_t *value = value_of(ceilings, spot);
    if (*value != UNKNOWN)
        return *value;
    *value = NO_CEILING; // what a loop back to here will find
    if (ceilings->depth == MOST_DEPTH)
        return *value;
    ceilings->depth++;
    const int64_t most =
        spot.state == COMBO_NONE ? start_afresh(ceilings, spot) : go_on(ceilings, spot);
    ceilings->depth--;
    return *value = most < NO_CEILING ? (int32_t)most : NO_CEILING;
}

static void solve_everywhere(Ceilings *ceilings, Spot spot) {
    const ComboWheel *wheel = &ceilings->space->stages[0].wheel;
    solve(ceilings, spot);
    for (; spot.weapon < wheel->count; spot.weapon++) {
        const ComboWeapon *weapon = wheel->weapons[spot.weapon];
        for (spot.state = 0; spot.state < weapon->state_count; spot.state++)
            for (spot.next_hit = weapon->states[spot.state].hit_count; spot.next_hit >= -1;
                 spot.next_hit--)
                solve(ceilings, spot);
    }
}

static void note_cost(Ceilings *ceilings, int32_t cost) {
    if (cost > 0 && cost < ceilings->cheapest_meter)
        ceilings->cheapest_meter = cost;
}

void ceilings_init(Ceilings *ceilings, const Space *space) {
    const Tables *tables = &space->stages[0];
    *ceilings = (Ceilings){.space = space, .place_count = 1, .cheapest_meter = INT32_MAX};
    ceilings->first_place = memory_alloc((size_t)space_label_count(space) * sizeof(int32_t));
    for (int i = 0; i < tables->wheel.count; i++) {
        const ComboWeapon *weapon = tables->wheel.weapons[i];
        note_cost(ceilings, weapon->soul_cost);
        for (int32_t state = 0; state < weapon->state_count; state++) {
            note_cost(ceilings, weapon->states[state].cost);
            ceilings->first_place[space->first_label[i] + state] = ceilings->place_count;
            ceilings->place_count += weapon->states[state].hit_count + 2;
        }
    }
    ceilings->hit_counts = (int32_t)larger(2, space->longest_scaling);
    ceilings->juggles = tables->fighter.juggle_limit + 1;
    ceilings->uses = tables->fighter.meter_max / ceilings->cheapest_meter + 1;
    const double count =
        (double)ceilings->place_count * ceilings->hit_counts * ceilings->juggles * ceilings->uses;
    if (count > MOST_VALUES || !space->has_launches)
        return;
    ceilings->values = memset(memory_alloc((size_t)count * sizeof(int32_t)), 0xFF,
                              (size_t)count * sizeof(int32_t));
    // From the least left to the most, which keeps the recursion shallow.
    for (Spot spot = {.state = COMBO_NONE}; spot.uses < ceilings->uses; spot.uses++)
        for (spot.juggle = 0; spot.juggle < ceilings->juggles; spot.juggle++)
            for (spot.hits = ceilings->hit_counts - 1; spot.hits >= 0; spot.hits--)
                solve_everywhere(ceilings, spot);
}

void ceilings_free(Ceilings *ceilings) {
    free(ceilings->values);
    free(ceilings->first_place);
}

static bool has_ceiling(const Ceilings *ceilings, const SearchPoint *point) {
    return ceilings->values && point->state.fighters[DEFENDER].status == STATUS_LAUNCHED &&
           !fighter_has_projectile(&point->state.fighters[ATTACKER]);
}

static Spot spot_of(const Ceilings *ceilings, const SearchPoint *point, int32_t meter) {
    const Combo *combo = &point->state.fighters[ATTACKER].combo;
    const Fighter *defender = &point->state.fighters[DEFENDER];
    return (Spot){.weapon = combo->weapon,
                  .state = combo->attack.state,
                  .next_hit = combo->attack.hits_done,
                  .hits = defender->combo_hits,
                  .juggle = ceilings->juggles - 1 - defender->juggle,
                  .uses = meter / ceilings->cheapest_meter};
}

int32_t ceiling_at(const Ceilings *ceilings, const SearchPoint *point, bool spends_meter) {
    const int32_t meter = spends_meter ? point->state.fighters[ATTACKER].meter : 0;
    return has_ceiling(ceilings, point) ? *value_of(ceilings, spot_of(ceilings, point, meter))
                                        : NO_CEILING;
}

bool ceiling_is_nothing(const Ceilings *ceilings, const SearchPoint *point, int state,
                        int32_t cost) {
    // A state that need not connect may be there to move the attacker.
    if (!has_ceiling(ceilings, point) ||
        !space_must_touch(
            ceilings->space->stages[0].weapons[point->state.fighters[ATTACKER].combo.weapon],
            state))
        return false;
    Spot spot = spot_of(ceilings, point, point->state.fighters[ATTACKER].meter - cost);
    spot.state = state;
    spot.next_hit = -1;
    return *value_of(ceilings, spot) == 0;
}
