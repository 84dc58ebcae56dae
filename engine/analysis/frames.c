#include "engine/analysis/frames.h"

#include "engine/analysis/rig.h"

// One state as a weapon of its own, with nothing that could cut it short or scale it.
typedef struct {
    Tables tables;
    Weapon weapon;
    const ComboWeapon *wheel;
    ComboState state;
    Move move;
    Hit hits[MAX_HITS];
    int64_t ticks;
} Bench;

static void isolate(Bench *bench, const Tables *tables, int weapon, int state) {
    bench->weapon = *tables->weapons[weapon];
    bench->state = bench->weapon.combo.states[state];
    bench->move = bench->weapon.moves[state];
    for (int32_t i = 0; i < bench->state.hit_count; i++)
        bench->hits[i] = bench->move.hits[i];
    bench->move.hits = bench->hits;
    bench->state.next = (ComboBranches){0};
    bench->state.land_cancel = false;
    bench->weapon.combo.states = &bench->state;
    bench->weapon.combo.state_count = 1;
    bench->weapon.moves = &bench->move;
    bench->weapon.damage.scaling = bench->weapon.damage.stun_scaling = (Percents){0};
    bench->wheel = &bench->weapon.combo;
    bench->tables = (Tables){tables->fighter, {&bench->wheel, 1}, {&bench->weapon}};
    bench->tables.fighter.push_width = bench->tables.fighter.push_height = 0;
    bench->tables.fighter.stage_edge = 2 * MAX_PIXELS;
    bench->ticks = 0;
}

static int32_t further(int32_t edge, Area area) {
    return area.right > area.left && area.right > edge ? area.right : edge;
}

static int32_t measure_reach(Bench *bench) {
    State state = rig_start(&bench->tables, 0, 0, 0);
    const Fighter *attacker = &state.fighters[ATTACKER];
    Events events;
    rig_enter(&state, 0, 1);
    int32_t edge = INT32_MIN;
    do {
        state.fighters[DEFENDER].status = STATUS_DOWN; // out of harm's way
        state.fighters[DEFENDER].timer_ticks = 1;
        rig_step(&bench->tables, &state, 0, DEFENCE_NONE, &events);
        bench->ticks++;
        edge = further(edge, sim_hit_area(&bench->tables, attacker));
        for (int i = 0; i < MAX_PROJECTILES; i++)
            edge = further(edge, sim_projectile_area(&bench->tables, &attacker->projectiles[i]));
    } while (rig_threatens(&bench->tables, &state));
    return edge == INT32_MIN ? 0 : edge / SUBPIXELS;
}

// From here on each hit covers the defender, and nothing moves the attacker.
static void make_hits_certain(Bench *bench) {
    const Box everywhere = {-2 * MAX_PIXELS, -2 * MAX_PIXELS, 4 * MAX_PIXELS, 4 * MAX_PIXELS};
    bench->move.movement_count = 0;
    for (int32_t i = 0; i < bench->state.hit_count; i++) {
        Action *action = &bench->hits[i].action;
        action->box = everywhere;
        action->projectile.from = action->projectile.speed = (IntPoint){0};
    }
}

typedef struct {
    int32_t damage, advantage;
    bool knockdown, blocked;
} Impact;

static Impact measure_hit(Bench *bench, int32_t hit, Defence defence, bool to_the_end) {
    State state = rig_start(&bench->tables, 0, 0, 0);
    const Fighter *defender = &state.fighters[DEFENDER];
    Impact impact = {0};
    Events events;
    rig_enter(&state, 0, bench->state.hits[hit].from);
    for (bool attacking = true, stunned = true; attacking || stunned;) {
        rig_step(&bench->tables, &state, 0, defence, &events);
        bench->ticks++;
        const Event *landed = rig_find(&events, EVENT_HIT);
        impact.damage += landed ? landed->damage : 0;
        impact.blocked |= rig_find(&events, EVENT_BLOCKED) != NULL;
        impact.knockdown |= defender->status == STATUS_DOWN;
        if (landed && !to_the_end)
            break;
        attacking &= !rig_find(&events, EVENT_END);
        stunned = fighter_stunned(defender);
        impact.advantage += stunned - attacking;
    }
    return impact;
}

FrameData frames_measure(const Tables *tables, int weapon, int state, int64_t *ticks) {
    Bench bench;
    isolate(&bench, tables, weapon, state);
    const ComboState *timing = &bench.state;
    FrameData data = {
        .frames = timing->frames, .hits = timing->hit_count, .cancel = timing->cancel};
    if (data.hits == 0)
        return data;
    const int32_t last = data.hits - 1;
    data.startup = timing->hits[0].from;
    data.active = timing->hits[last].to - data.startup + 1;
    data.recovery = data.frames - timing->hits[last].to;
    data.reach = measure_reach(&bench);
    make_hits_certain(&bench);
    for (int32_t i = 0; i < last; i++)
        data.damage += measure_hit(&bench, i, DEFENCE_NONE, false).damage;
    const Impact hit = measure_hit(&bench, last, DEFENCE_NONE, true);
    const Impact block = measure_hit(&bench, last, DEFENCE_BLOCK, true);
    data.damage += hit.damage;
    data.on_hit = hit.advantage;
    data.knockdown = hit.knockdown;
    data.on_block = block.advantage;
    data.unblockable = !block.blocked;
    if (ticks)
        *ticks += bench.ticks;
    return data;
}
