// Routes written down from play.
#include "engine/agents/route.h"

// Anything shorter is taken for part of a motion.
enum { SHORTEST_WALK_TICKS = 4 };

typedef struct {
    RouteBuilder *builder;
    const Tables *tables;
    const State *state;
    const Fighter *fighter;
} Tick;

static RouteStep *last_step(RouteBuilder *builder) {
    return builder->route.count > 0 ? &builder->route.steps[builder->route.count - 1] : NULL;
}

// +1 if `across` (+1 is right) leads toward the opponent.
static int8_t relative(const Tick *tick, int32_t across) {
    const int toward = tick->builder->player == 0 ? tick->state->side : -tick->state->side;
    return (int8_t)(((across > 0) - (across < 0)) * toward);
}

static RouteStep *add_step(const Tick *tick, RouteStepKind kind, const char *state) {
    RouteBuilder *builder = tick->builder;
    const ComboWeapon *const *weapons = tick->tables->wheel.weapons;
    const bool follows_attack = last_step(builder) && route_step_attacks(last_step(builder));
    RouteStep *step =
        route_add(&builder->route, kind, weapons[tick->fighter->combo.weapon]->name, state);
    step->delay_ticks = builder->route.count > 1 ? builder->step_ticks : 0;
    builder->step_ticks = 0;
    const Combo *before = &builder->before;
    // After a reload, `before` may point into weapons that are gone.
    if (follows_attack && before->attack.state != COMBO_NONE &&
        before->weapon < tick->tables->wheel.count &&
        before->attack.state < weapons[before->weapon]->state_count) {
        const ComboState *left = &weapons[before->weapon]->states[before->attack.state];
        step->after_hit = before->attack.hits_done;
        step->cancels = before->attack.frame < left->frames;
        step->cut_short = step->after_hit < left->hit_count &&
                          before->attack.frame < left->hits[left->hit_count - 1].to;
    }
    return step;
}

static void add_attack(const Tick *tick, const ComboEvent *attack) {
    static const RouteStepKind kinds[VIA_COUNT] = {[VIA_ROOT] = ROUTE_ROOT,
                                                   [VIA_CANCEL] = ROUTE_CANCEL,
                                                   [VIA_GRACE] = ROUTE_GRACE,
                                                   [VIA_SWITCH] = ROUTE_SWITCH_ATTACK};
    RouteBuilder *builder = tick->builder;
    const char *name = tick->tables->wheel.weapons[attack->weapon]->states[attack->state].name;
    const ComboChord *chord = &builder->before.chord;
    RouteStep *step = add_step(tick, kinds[attack->via], name);
    step->airborne = builder->was_airborne;
    // The second press of a chord replaces the attack that the first began.
    if (chord->button && attack->buttons && !(attack->buttons & chord->button) &&
        builder->route.count > 1 && attack->from_state == chord->place.state &&
        attack->frame == chord->place.frame) {
        step->after_hit = step[-1].after_hit;
        step->cut_short = step[-1].cut_short;
        step->delay_ticks = step[-1].delay_ticks;
        step[-1] = *step;
        builder->route.count--;
    }
}

static void note_contact(const Tick *tick, const ComboEvent *about) {
    Route *route = &tick->builder->route;
    uint16_t serial = tick->fighter->combo.serial;
    for (int32_t i = route->count - 1; i >= 0; i--) {
        if (route_step_attacks(&route->steps[i]) && serial-- == about->serial) {
            route->steps[i].lands = true;
            return;
        }
    }
}

static void note_event(const Tick *tick, const Event *event) {
    const Fighter *fighter = tick->fighter;
    if (event->kind == EVENT_ATTACK)
        add_attack(tick, &event->about);
    else if (event->kind == EVENT_SWITCH && fighter->combo.serial == event->about.serial)
        add_step(tick, ROUTE_SWITCH, NULL);
    else if (event->kind == EVENT_JUMP)
        add_step(tick, ROUTE_JUMP, NULL)->direction = relative(tick, fighter->vx);
    else if (event->kind == EVENT_DODGE)
        add_step(tick, ROUTE_DODGE, NULL)->direction = relative(tick, fighter->dodge_direction);
    else if (event->kind == EVENT_HIT || event->kind == EVENT_BLOCKED)
        note_contact(tick, &event->about);
}

static void note_walk(const Tick *tick) {
    RouteBuilder *builder = tick->builder;
    const Fighter *fighter = tick->fighter;
    const bool walks = fighter_idle(tick->tables, fighter) && !fighter_airborne(fighter);
    const int8_t direction = relative(tick, walks ? fighter->vx : 0);
    if (direction != builder->walk_direction)
        builder->walk_ticks = 0;
    builder->walk_direction = direction;
    if (direction == 0 || ++builder->walk_ticks < SHORTEST_WALK_TICKS)
        return;
    RouteStep *step = last_step(builder);
    if (builder->walk_ticks == SHORTEST_WALK_TICKS || !step || step->kind != ROUTE_WALK) {
        builder->step_ticks -= SHORTEST_WALK_TICKS - 1;
        step = add_step(tick, ROUTE_WALK, NULL);
        step->direction = direction;
        step->walk_ticks = builder->step_ticks = SHORTEST_WALK_TICKS - 1;
    }
    step->walk_ticks++;
}

void route_builder_add(RouteBuilder *builder, const Tables *tables, const State *state,
                       const Events *events) {
    const Fighter *fighter = &state->fighters[builder->player];
    const Tick tick = {builder, tables, state, fighter};
    builder->step_ticks += !fighter->frozen;
    for (int32_t i = 0; i < events->count; i++)
        if (events->items[i].player == builder->player)
            note_event(&tick, &events->items[i]);
    if (fighter->status == STATUS_BLOCK && builder->route.count > 0 &&
        builder->before.attack.state != COMBO_NONE)
        add_step(&tick, ROUTE_BLOCK, NULL);
    if (!fighter->frozen)
        note_walk(&tick);
    builder->before = fighter->combo;
    builder->was_airborne = fighter_airborne(fighter);
}
