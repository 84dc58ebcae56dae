#include "engine/analysis/branch_label.h"

#include <stdio.h>

#include "engine/agents/performer.h"
#include "engine/analysis/rig.h"

enum {
    LONGEST_LEAD_IN = 10,
    JUMP_TRIES = 12,
    JUMP_TRY_TICKS = 3,
    // Attacks that last minutes are not tried on every tick for one that reaches.
    LONGEST_PROBE_TICKS = 1000000
};

// A fight in progress, with how long the defender has been free since it was last touched.
typedef struct {
    State state;
    int32_t free_ticks;
    bool touched;
} Moment;

typedef struct {
    const Content *content;
    const Tables *tables;
    int weapon, state;
    const ComboState *from;
    const ComboBranch *branch;
    Defence defence;
    Buttons keep; // held while waiting
    int64_t ticks;
    Events events;
} Probe;

// Returns the gap before this tick's contact by the present attack, or -1 if it made none.
static int32_t advance(Probe *probe, Moment *moment, Buttons held) {
    const int32_t gap = moment->free_ticks += fighter_gets_away(&moment->state.fighters[DEFENDER]);
    rig_step(probe->tables, &moment->state, held, probe->defence, &probe->events);
    probe->ticks++;
    bool own = false;
    for (int32_t i = 0; i < probe->events.count; i++) {
        const Event *event = &probe->events.items[i];
        if (event->kind == EVENT_HIT || event->kind == EVENT_BLOCKED || event->kind == EVENT_GRAB) {
            own |= event->about.serial == moment->state.fighters[ATTACKER].combo.serial;
            moment->free_ticks = 0;
            moment->touched = true;
        }
    }
    return own ? gap : -1;
}

static bool is_release(const Probe *probe) {
    return probe->branch->input.trigger == TRIGGER_RELEASE;
}

static Buttons after_input(const Probe *probe) {
    return is_release(probe) ? probe->keep & (Buttons)~probe->branch->input.buttons : probe->keep;
}

static int32_t make_input(Probe *probe, Moment *moment) {
    const Gesture gesture =
        gesture_for(&probe->branch->input, moment->state.fighters[ATTACKER].facing);
    return advance(probe, moment, rig_prepare(&moment->state, &gesture) | after_input(probe));
}

// Whether the last tick took the branch, and not an earlier one of its list.
static bool took_branch(const Probe *probe) {
    const Event *attack = rig_find(&probe->events, EVENT_ATTACK);
    const ComboBranch *branch = probe->branch;
    return attack && attack->about.via != VIA_ROOT && attack->about.state == branch->to &&
           (combo_window_has(branch->window, attack->about.frame) ||
            combo_window_has(branch->grace, attack->about.frame));
}

// Plays the attack that has just begun until it connects or cannot.
static LinkLabel judge(Probe *probe, Moment *moment, int32_t gap, bool touched) {
    const ComboState *to = &probe->tables->wheel.weapons[probe->weapon]->states[probe->branch->to];
    if (probe->from->hit_count == 0 || to->hit_count == 0)
        return (LinkLabel){.verdict = LINK_NO_HIT};
    const Buttons charge = rig_trigger_buttons(to, TRIGGER_RELEASE);
    moment->state.fighters[ATTACKER].combo.buffer.held |= charge;
    while (gap < 0 && rig_threatens(probe->tables, &moment->state) &&
           moment->state.fighters[ATTACKER].combo.attack.state == probe->branch->to)
        gap = advance(probe, moment, charge);
    if (gap < 0 || !touched)
        return (LinkLabel){.verdict = LINK_OUT_OF_REACH};
    return (LinkLabel){.verdict = gap > 0 ? LINK_GAP : LINK_COMBO, .gap_frames = gap};
}

// Of the `span` ticks from `start`, on how many does the input wait and act on the tick after them?
// An earlier press is never the fresher one, so the answer is found by halving.
static int32_t count_buffered(Probe *probe, const Moment *start, int32_t span) {
    int32_t works = 0;
    for (int32_t most = span; works < most;) {
        const int32_t early = works + (most - works + 1) / 2;
        Moment moment = *start;
        for (int32_t i = early; i < span; i++)
            advance(probe, &moment, probe->keep);
        make_input(probe, &moment);
        int32_t waited = 0;
        for (; waited < early && !rig_find(&probe->events, EVENT_ATTACK); waited++)
            advance(probe, &moment, after_input(probe));
        if (waited == early && took_branch(probe))
            works = early;
        else
            most = early - 1;
    }
    return works;
}

static bool better(LinkLabel a, LinkLabel b) {
    return a.verdict != b.verdict ? a.verdict > b.verdict : a.gap_frames < b.gap_frames;
}

// Tries the input on each tick of the attack that `moment` is in.
static LinkLabel sweep(Probe *probe, Moment moment) {
    const Fighter *attacker = &moment.state.fighters[ATTACKER];
    const ComboBranch *branch = probe->branch;
    const int32_t last =
        branch->grace.to > branch->window.to ? branch->grace.to : branch->window.to;
    const uint16_t serial = attacker->combo.serial;
    moment.state.fighters[ATTACKER].combo.buffer.held |= probe->keep;
    LinkLabel best = {0};
    Moment quiet = moment; // where the present run of ticks that do not act began
    int32_t quiet_ticks = 0;
    int32_t combo_frames = 0;
    int32_t taken_frames = 0;
    bool settled = false; // a later press can do no better
    while (attacker->combo.serial == serial && attacker->combo.attack.state != COMBO_NONE &&
           attacker->combo.attack.frame < last) {
        Moment trial = moment;
        const int32_t gap = make_input(probe, &trial);
        const bool premature = !moment.touched && rig_threatens(probe->tables, &moment.state) &&
                               !fighter_has_projectile(attacker);
        const bool acts = took_branch(probe);
        if (acts && !premature) {
            const bool touched = moment.touched || fighter_has_projectile(attacker);
            const LinkLabel label = settled ? (LinkLabel){0} : judge(probe, &trial, gap, touched);
            const int32_t frames = 1 + count_buffered(probe, &quiet, quiet_ticks);
            best = better(label, best) ? label : best;
            taken_frames += frames;
            combo_frames += label.verdict == LINK_COMBO ? frames : 0;
            const bool lost =
                label.verdict == LINK_GAP || !fighter_stunned(&moment.state.fighters[DEFENDER]) ||
                (label.verdict == LINK_OUT_OF_REACH && probe->ticks > LONGEST_PROBE_TICKS);
            settled |= lost && !rig_threatens(probe->tables, &moment.state);
        }
        advance(probe, &moment, probe->keep);
        quiet_ticks = acts ? 0 : quiet_ticks + 1;
        if (acts)
            quiet = moment;
    }
    if (combo_input_needs_press(&branch->input) || is_release(probe))
        best.press_frames = best.verdict == LINK_COMBO ? combo_frames : taken_frames;
    return best;
}

static Moment neutral(const Probe *probe, int32_t distance) {
    Moment moment = {.state = rig_start(probe->tables, probe->weapon, 0, MAX_METER)};
    Fighter *attacker = &moment.state.fighters[ATTACKER];
    const int32_t edge = probe->tables->fighter.stage_edge;
    if (distance > probe->tables->fighter.push_width) {
        const int32_t half = (distance / 2 < edge ? distance / 2 : edge) * SUBPIXELS;
        attacker->x = -half;
        moment.state.fighters[DEFENDER].x = half;
    }
    return moment;
}

static bool lead_in(Probe *probe, const Route *route, Moment *moment) {
    const Combo *combo = &moment->state.fighters[ATTACKER].combo;
    Performer performer = performer_start(route, ATTACKER);
    while (combo->attack.state != probe->state) {
        const Buttons held = performer_buttons(&performer, probe->content, &moment->state);
        if (performer.finished || performer.fault.kind > FAULT_GAP)
            return false;
        moment->touched = false;
        advance(probe, moment, held);
    }
    return true;
}

// As a first attack, from `distance` pixels and `jump_ticks` into a jump.
static LinkLabel sweep_from(Probe *probe, int32_t distance, int32_t jump_ticks, bool juggled) {
    Moment moment = neutral(probe, distance);
    for (int32_t i = 0; i < jump_ticks; i++)
        advance(probe, &moment, i == 0 ? BUTTON_BIT(BUTTON_UP) : 0);
    rig_enter(&moment.state, probe->state, 1);
    Fighter *defender = &moment.state.fighters[DEFENDER];
    if (juggled) {
        defender->status = STATUS_LAUNCHED;
        defender->y = moment.state.fighters[ATTACKER].y;
        defender->vy = moment.state.fighters[ATTACKER].vy;
    }
    if (probe->branch->on == ON_COUNTER && probe->defence == DEFENCE_NONE) {
        defender->combo.weapon = (uint8_t)((probe->weapon + 1) % MAX_WEAPONS);
        defender->combo.attack = (ComboAttack){.state = 0, .chain = 1};
    }
    return sweep(probe, moment);
}

static LinkLabel sweep_as_opener(Probe *probe, bool airborne) {
    LinkLabel best = airborne ? (LinkLabel){0} : sweep_from(probe, 0, 0, false);
    if (best.verdict < LINK_GAP && probe->from->hit_count > 0 && !airborne) {
        const Action *first =
            &probe->tables->weapons[probe->weapon]->moves[probe->state].hits->action;
        const LinkLabel far = sweep_from(probe, first->box.x, 0, false);
        best = better(far, best) ? far : best;
    }
    const bool may_fly =
        airborne || (best.verdict == LINK_CLOSED && probe->from->stance != STANCE_GROUND);
    const bool may_juggle = probe->defence == DEFENCE_NONE && probe->branch->on != ON_COUNTER;
    for (int32_t i = 0; may_fly && i < JUMP_TRIES * (1 + may_juggle); i++) {
        if (best.verdict == LINK_COMBO)
            break;
        const LinkLabel label =
            sweep_from(probe, 0, 1 + i % JUMP_TRIES * JUMP_TRY_TICKS, i >= JUMP_TRIES);
        best = better(label, best) ? label : best;
    }
    return best;
}

static LinkLabel measure(Probe *probe, const Route *route, Defence defence) {
    probe->defence = defence;
    const ComboCondition on = probe->branch->on;
    const uint8_t contact =
        defence == DEFENCE_BLOCK ? CONTACT_BLOCK : CONTACT_HIT | CONTACT_COUNTER;
    // A state that is only ever a switch attack has no use for its branches.
    const bool ignored =
        route->count > 0 && route->steps[route->count - 1].kind == ROUTE_SWITCH_ATTACK;
    if (ignored || (probe->from->hit_count > 0 && !combo_condition_holds(on, contact)))
        return (LinkLabel){0};
    const bool airborne = probe->from->stance == STANCE_AIR ||
                          (route->count > 0 && route->steps[0].kind == ROUTE_JUMP);
    Moment moment = neutral(probe, 0);
    if (!airborne && on != ON_COUNTER && route->count > 1 && route->count <= LONGEST_LEAD_IN &&
        lead_in(probe, route, &moment)) {
        const LinkLabel label = sweep(probe, moment);
        if (label.verdict != LINK_CLOSED)
            return label;
    }
    return sweep_as_opener(probe, airborne);
}

BranchLabel branch_label_measure(const Content *content, int weapon, int state, int32_t branch,
                                 int64_t *ticks) {
    // An attack that never ends and never hits, for the defender to be counter-hit in.
    static const ComboState stall = {.frames = MAX_FRAME, .last_frame = MAX_FRAME};
    static const Move stall_move = {.walk = 0};
    static const Weapon stalling = {.combo = {.states = &stall, .state_count = 1},
                                    .moves = &stall_move};
    const ComboState *from = &content->tables.wheel.weapons[weapon]->states[state];
    Probe probe = {.content = content,
                   .tables = &content->tables,
                   .weapon = weapon,
                   .state = state,
                   .from = from,
                   .branch = &from->next.items[branch]};
    Tables tables = content->tables;
    const ComboWeapon *wheel[MAX_WEAPONS];
    if (probe.branch->on == ON_COUNTER) {
        for (int i = 0; i < MAX_WEAPONS; i++) {
            tables.weapons[i] = i == weapon ? tables.weapons[i] : &stalling;
            wheel[i] = &tables.weapons[i]->combo;
        }
        tables.wheel = (ComboWheel){wheel, MAX_WEAPONS};
        probe.tables = &tables;
    }
    const ComboInput *input = &probe.branch->input;
    probe.keep = rig_trigger_buttons(from, TRIGGER_RELEASE);
    if (input->trigger == TRIGGER_HOLD)
        probe.keep |= input->buttons;
    else if (combo_input_needs_press(input))
        probe.keep &= (Buttons)~input->buttons;
    Route route = route_to_state(content, weapon, state);
    BranchLabel label;
    label.on_hit = measure(&probe, &route, DEFENCE_NONE);
    label.on_block = measure(&probe, &route, DEFENCE_BLOCK);
    route_free(&route);
    if (ticks)
        *ticks += probe.ticks;
    return label;
}

void link_label_format(LinkLabel label, bool blocked, char text[LINK_TEXT_SIZE]) {
    static const char *const words[] = {[LINK_CLOSED] = "closed",
                                        [LINK_NO_HIT] = "no hit",
                                        [LINK_OUT_OF_REACH] = "out of reach",
                                        [LINK_COMBO] = "true combo"};
    if (label.verdict == LINK_GAP)
        snprintf(text, LINK_TEXT_SIZE, "gap of %d", label.gap_frames);
    else
        snprintf(text, LINK_TEXT_SIZE, "%s",
                 blocked && label.verdict == LINK_COMBO ? "true string" : words[label.verdict]);
}
