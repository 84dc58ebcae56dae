#include "engine/analysis/search_ceiling.h"

#include <stdlib.h>
#include <string.h>

#include "engine/combo/lookup.h"
#include "engine/content/memory.h"

enum { UNKNOWN = -1, MOST_VALUES = 1 << 22, MOST_DEPTH = 1000 };

// A juggle that might pay for more than this, beyond a full meter, has no ceiling.
enum { EARNED_USES = 2 };

// Place 0 is a free fighter. A state's first place enters it, and the next has all hits to come.
typedef struct {
    int weapon, state;          // `state` is COMBO_NONE for a free fighter
    int32_t next_hit;           // -1 on entering
    int32_t hits, juggle, uses; // landed so far; left; of meter, left
} Spot;

static Ceiling *value_of(const Ceilings *ceilings, Spot spot) {
    const int32_t label = ceilings->space->first_label[spot.weapon] + spot.state;
    const int32_t place =
        spot.state == COMBO_NONE ? 0 : ceilings->first_place[label] + 1 + spot.next_hit;
    return &ceilings->values[((place * ceilings->hit_counts + spot.hits) * ceilings->juggles +
                              spot.juggle) *
                                 ceilings->uses +
                             spot.uses];
}

static Ceiling solve(Ceilings *ceilings, Spot spot);

static int64_t larger(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static Ceiling higher(Ceiling a, Ceiling b) {
    return (Ceiling){(int32_t)larger(a.damage, b.damage), (int32_t)larger(a.meter, b.meter)};
}

static int32_t capped(int64_t sum) {
    return sum < NO_CEILING ? (int32_t)sum : NO_CEILING;
}

static Ceiling enter(Ceilings *ceilings, Spot spot, int state, int32_t cost) {
    spot.state = state;
    spot.next_hit = -1;
    spot.uses -= cost > 0;
    return spot.uses < 0 || state == COMBO_NONE ? (Ceiling){0} : solve(ceilings, spot);
}

static Ceiling take_branch(Ceilings *ceilings, Spot spot, const ComboBranches *branches) {
    const ComboWeapon *weapon = ceilings->space->stages[0].wheel.weapons[spot.weapon];
    Ceiling most = {0};
    for (int32_t i = 0; i < branches->count; i++)
        most = higher(most, enter(ceilings, spot, branches->items[i].to,
                                  combo_branch_cost(weapon, &branches->items[i])));
    return most;
}

static Ceiling start_afresh(Ceilings *ceilings, Spot spot) {
    const ComboWheel *wheel = &ceilings->space->stages[0].wheel;
    Ceiling most = {0};
    for (spot.weapon = 0; spot.weapon < wheel->count; spot.weapon++) {
        const ComboWeapon *weapon = wheel->weapons[spot.weapon];
        for (int air = 0; air < 2; air++) {
            const int16_t state = weapon->switch_attack[air];
            most = higher(most, take_branch(ceilings, spot, &weapon->roots[air]));
            if (state != COMBO_NONE)
                most = higher(most, enter(ceilings, spot, state, weapon->states[state].cost));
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

static Ceiling add_hit(Ceiling rest, const Weapon *weapon, const Action *action, int32_t hits) {
    const int64_t percent = highest_percent(weapon->damage.scaling, hits);
    return (Ceiling){capped(action->damage * percent * weapon->damage.power / 10000 + rest.damage),
                     capped((int64_t)action->meter + rest.meter)};
}

static Ceiling land_hit(Ceilings *ceilings, Spot spot, int32_t hit) {
    const Weapon *weapon = ceilings->space->stages[0].weapons[spot.weapon];
    const Action *action = &weapon->moves[spot.state].hits[hit].action;
    if (action->juggle_cost > spot.juggle || action->guard == GUARD_THROW)
        return (Ceiling){0};
    const int32_t hits = spot.hits;
    spot.next_hit = hit + 1;
    spot.juggle -= action->juggle_cost;
    // A projectile may land after hits that start later, and then does not scale them.
    spot.hits += action->projectile.life == 0 && spot.hits + 1 < ceilings->hit_counts;
    return add_hit(solve(ceilings, spot), weapon, action, hits);
}

static Ceiling go_on(Ceilings *ceilings, Spot spot) {
    const Weapon *weapon = ceilings->space->stages[0].weapons[spot.weapon];
    const ComboState *state = &weapon->combo.states[spot.state];
    Ceiling most = {0};
    for (int32_t i = spot.next_hit < 0 ? 0 : spot.next_hit; i < state->hit_count; i++)
        most = higher(most, land_hit(ceilings, spot, i));
    if (spot.next_hit >= 0 || !space_must_touch(weapon, spot.state))
        most = higher(most, take_branch(ceilings, spot, &state->next));
    if (spot.next_hit < 0)
        return most;
    spot.state = COMBO_NONE;
    return higher(most, solve(ceilings, spot));
}

static Ceiling solve(Ceilings *ceilings, Spot spot) {
    Ceiling *value = value_of(ceilings, spot);
    if (value->damage != UNKNOWN)
        return *value;
    *value = (Ceiling){NO_CEILING, NO_CEILING}; // what a loop back to here will find
    if (ceilings->depth == MOST_DEPTH)
        return *value;
    ceilings->depth++;
    const Ceiling most =
        spot.state == COMBO_NONE ? start_afresh(ceilings, spot) : go_on(ceilings, spot);
    ceilings->depth--;
    return *value = most;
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
    ceilings->uses += ceilings->uses > 1 ? EARNED_USES : 0;
    const double count =
        (double)ceilings->place_count * ceilings->hit_counts * ceilings->juggles * ceilings->uses;
    if (count > MOST_VALUES || !space->has_launches)
        return;
    ceilings->values = memset(memory_alloc((size_t)count * sizeof(Ceiling)), 0xFF,
                              (size_t)count * sizeof(Ceiling));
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

static Spot spot_of(const Ceilings *ceilings, const SearchPoint *point) {
    const Combo *combo = &point->state.fighters[ATTACKER].combo;
    const Fighter *defender = &point->state.fighters[DEFENDER];
    return (Spot){.weapon = combo->weapon,
                  .state = combo->attack.state,
                  .next_hit = combo->attack.hits_done,
                  .hits = defender->combo_hits,
                  .juggle = ceilings->juggles - 1 - defender->juggle};
}

// Each of the projectiles in flight from `slot` on may land or not.
static Ceiling with_projectiles(const Ceilings *ceilings, const Fighter *attacker, Spot spot,
                                int slot) {
    if (slot == MAX_PROJECTILES)
        return *value_of(ceilings, spot);
    const Ceiling missed = with_projectiles(ceilings, attacker, spot, slot + 1);
    const Projectile *projectile = &attacker->projectiles[slot];
    if (projectile->life_ticks == 0)
        return missed;
    const Tables *tables = &ceilings->space->stages[0];
    const Action *action = &projectile_hit(tables, projectile)->action;
    spot.juggle -= action->juggle_cost;
    if (spot.juggle < 0)
        return missed;
    return higher(missed, add_hit(with_projectiles(ceilings, attacker, spot, slot + 1),
                                  tables->weapons[projectile->weapon], action, spot.hits));
}

static Bound bound_at(const Ceilings *ceilings, const Fighter *attacker, Spot spot, int64_t meter) {
    Bound bound = {{with_projectiles(ceilings, attacker, spot, 0).damage, NO_CEILING}};
    // The fewest uses of meter after which even the most that was gained pays for no other.
    for (spot.uses = (int32_t)(meter / ceilings->cheapest_meter);
         spot.uses < ceilings->uses && bound.damage[1] == NO_CEILING; spot.uses++) {
        const Ceiling most = with_projectiles(ceilings, attacker, spot, 0);
        if (ceilings->uses == 1 || (meter + most.meter) / ceilings->cheapest_meter <= spot.uses)
            bound.damage[1] = most.damage;
    }
    return bound;
}

static bool has_ceiling(const Ceilings *ceilings, const SearchPoint *point) {
    return ceilings->values && point->state.fighters[DEFENDER].status == STATUS_LAUNCHED;
}

Bound ceiling_at(const Ceilings *ceilings, const SearchPoint *point) {
    const Fighter *attacker = &point->state.fighters[ATTACKER];
    return has_ceiling(ceilings, point)
               ? bound_at(ceilings, attacker, spot_of(ceilings, point), attacker->meter)
               : UNBOUNDED;
}

Bound ceiling_through(const Ceilings *ceilings, const SearchPoint *point, int weapon, int state,
                      int32_t cost) {
    if (!has_ceiling(ceilings, point))
        return UNBOUNDED;
    const Fighter *attacker = &point->state.fighters[ATTACKER];
    Spot spot = spot_of(ceilings, point);
    spot.weapon = weapon;
    spot.state = state;
    // A state that need not connect may be there to move the attacker. So may any other, if a
    // projectile connects in its place.
    spot.next_hit = space_must_touch(ceilings->space->stages[0].weapons[weapon], state) &&
                            !fighter_has_projectile(attacker)
                        ? -1
                        : 0;
    Bound bound = bound_at(ceilings, attacker, spot, larger(0, attacker->meter - cost));
    bound.damage[0] = cost > 0 ? 0 : bound.damage[0];
    return bound;
}

bool cutoff_passes(Cutoff *cutoff, Bound bound) {
    if (bound.damage[0] > cutoff->floor.damage[0] || bound.damage[1] > cutoff->floor.damage[1])
        return true;
    for (int spends = 0; spends < 2; spends++)
        cutoff->withheld.damage[spends] =
            (int32_t)larger(cutoff->withheld.damage[spends], bound.damage[spends]);
    return false;
}
