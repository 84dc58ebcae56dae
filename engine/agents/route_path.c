// Routes read off a weapon's graph.
#include "engine/agents/route.h"
#include "engine/content/ds.h"

static const ComboBranch *branch_to(const ComboBranches *branches, int state) {
    for (int32_t i = 0; i < branches->count; i++)
        if (branches->items[i].to == state)
            return &branches->items[i];
    return NULL;
}

static int32_t hits_before(const ComboState *state, int32_t frame) {
    int32_t hits = 0;
    while (hits < state->hit_count && state->hits[hits].from < frame)
        hits++;
    return hits;
}

// Makes the route's last step leave `before` as late as `last_frame` allows.
static void leave_by(Route *route, const ComboState *before, int32_t last_frame) {
    RouteStep *step = &route->steps[route->count - 1];
    step->after_hit = hits_before(before, last_frame);
    step->cut_short = step->after_hit < before->hit_count;
    step[-1].lands = step->after_hit > 0;
}

static RouteStep *add_attack(Route *route, RouteStepKind kind, const ComboWeapon *weapon,
                             int state) {
    RouteStep *step = route_add(route, kind, weapon->name, weapon->states[state].name);
    step->lands = weapon->states[state].hit_count > 0;
    return step;
}

static void add_root(Route *route, const ComboWeapon *weapon, int state) {
    const bool airborne =
        !branch_to(&weapon->roots[0], state) && branch_to(&weapon->roots[1], state);
    if (airborne && (route->count == 0 || !route->steps[route->count - 1].airborne))
        route_add(route, ROUTE_JUMP, weapon->name, NULL)->after_hit = MAX_HITS;
    add_attack(route, ROUTE_ROOT, weapon, state)->airborne = airborne;
}

Route route_from_path(const Weapon *weapon, const int16_t *states, int32_t count) {
    const ComboWeapon *combo = &weapon->combo;
    Route route = {0};
    for (int32_t i = 0; i < count; i++) {
        const ComboState *before = i > 0 ? &combo->states[states[i - 1]] : NULL;
        const ComboBranch *branch = before ? branch_to(&before->next, states[i]) : NULL;
        if (!branch) {
            add_root(&route, combo, states[i]);
            continue;
        }
        const bool airborne = route.steps[route.count - 1].airborne;
        add_attack(&route, ROUTE_CANCEL, combo, states[i])->airborne = airborne;
        const ComboWindow last =
            combo_window_exists(branch->grace) ? branch->grace : branch->window;
        leave_by(&route, before, branch->on == ON_WHIFF ? 0 : last.to);
    }
    return route;
}

// A root of the weapon before this one on the wheel, cancelled into this one's switch attack.
static Route route_to_switch_attack(const Content *content, int weapon, int state) {
    const ComboWheel *wheel = &content->tables.wheel;
    const ComboWeapon *target = wheel->weapons[weapon];
    const ComboWeapon *other = wheel->weapons[(weapon + wheel->count - 1) % wheel->count];
    Route route = {0};
    for (int air = 0; air < 2 && other != target; air++) {
        const ComboBranches *roots = &other->roots[air];
        for (int32_t i = 0; target->switch_attack[air] == state && i < roots->press_count; i++) {
            const ComboState *opener = &other->states[roots->items[i].to];
            if (!opener->switch_cancel.allowed)
                continue;
            if (air)
                route_add(&route, ROUTE_JUMP, other->name, NULL);
            add_attack(&route, ROUTE_ROOT, other, roots->items[i].to)->airborne = air;
            add_attack(&route, ROUTE_SWITCH_ATTACK, target, state);
            leave_by(&route, opener, opener->frames + 1);
            return route;
        }
    }
    return route;
}

enum { UNSEEN = -2, FROM_ROOT = -1 };

static void visit(const ComboBranches *branches, int16_t from, int16_t *parents, int16_t **queue) {
    for (int32_t i = 0; i < branches->count; i++) {
        const int16_t to = branches->items[i].to;
        if (parents[to] == UNSEEN) {
            parents[to] = from;
            arrput(*queue, to);
        }
    }
}

Route route_to_state(const Content *content, int weapon, int state) {
    const ComboWeapon *combo = content->tables.wheel.weapons[weapon];
    int16_t parents[MAX_STATES];
    int16_t *queue = NULL;
    for (int32_t i = 0; i < MAX_STATES; i++)
        parents[i] = UNSEEN;
    visit(&combo->roots[0], FROM_ROOT, parents, &queue);
    visit(&combo->roots[1], FROM_ROOT, parents, &queue);
    for (ptrdiff_t i = 0; i < arrlen(queue); i++)
        visit(&combo->states[queue[i]].next, queue[i], parents, &queue);
    arrfree(queue);
    if (parents[state] == UNSEEN)
        return route_to_switch_attack(content, weapon, state);
    int16_t path[MAX_STATES];
    int32_t first = MAX_STATES;
    for (int16_t at = (int16_t)state; at != FROM_ROOT; at = parents[at])
        path[--first] = at;
    return route_from_path(content->tables.weapons[weapon], path + first, MAX_STATES - first);
}
