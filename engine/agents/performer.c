#include "engine/agents/performer.h"

#include "engine/combo/lookup.h"

// How long a free fighter on the ground goes on trying a step that does not come out.
enum { PATIENCE_TICKS = 3 };

typedef struct {
    Performer *performer;
    const Tables *tables;
    const State *state;
    const Fighter *fighter;
    const ComboState *attack; // the fighter's latest, while its chain lasts
    const RouteStep *step;    // the one to take next
    int weapon, target;       // that step's, by index
    Buttons keep;             // held while waiting
} Turn;

Performer performer_start(const Route *route, int player) {
    return (Performer){.route = route, .player = player, .attack_step = -1};
}

static void note_fault(Performer *performer, RouteFaultKind kind, int32_t step) {
    if (performer->fault.kind == FAULT_NONE)
        performer->fault = (RouteFault){kind, step, kind == FAULT_GAP ? performer->free_ticks : 0};
    performer->finished |= kind >= FAULT_NO_STATE;
}

static bool reeling(const Fighter *fighter) {
    return fighter->status >= STATUS_BLOCKSTUN && fighter->status <= STATUS_HELD;
}

bool fighter_gets_away(const Fighter *fighter) {
    return !reeling(fighter) || (fighter->status <= STATUS_HITSTUN && fighter->timer_ticks == 0 &&
                                 fighter->freeze_ticks == 0);
}

static void watch_opponent(Performer *performer, const Fighter *opponent) {
    performer->free_ticks += performer->opponent_open;
    const bool struck = reeling(opponent) && opponent->status_ticks == 0 && !opponent->frozen;
    if (performer->attack_step >= 0 && (struck || opponent->combo_hits > performer->opponent_hits ||
                                        opponent->status == STATUS_DEAD)) {
        if (performer->touched && performer->free_ticks > 0 && opponent->status != STATUS_DEAD)
            note_fault(performer, FAULT_GAP, performer->attack_step);
        performer->touched = performer->attack_touched = true;
        performer->free_ticks = 0;
    }
    performer->opponent_open = fighter_gets_away(opponent);
    performer->opponent_hits = opponent->combo_hits;
}

// Whether the attack's first `hits` hits have each connected or gone by.
static bool hits_over(const Turn *turn, int32_t hits) {
    const ComboAttack *attack = &turn->fighter->combo.attack;
    if (!turn->attack || hits == 0 || turn->attack->hit_count == 0)
        return true;
    const int32_t last = hits < turn->attack->hit_count ? hits : turn->attack->hit_count;
    return attack->hits_done >= last || attack->frame >= turn->attack->hits[last - 1].to;
}

static bool attack_spent(const Turn *turn) {
    return hits_over(turn, MAX_HITS) && !fighter_has_projectile(turn->fighter) &&
           turn->state->fighters[!turn->performer->player].status != STATUS_HELD;
}

static bool began(const Turn *turn, const Fighter *fighter) {
    return fighter->combo.weapon == turn->weapon && fighter->combo.attack.state == turn->target;
}

static void aim(Turn *turn, const Content *content) {
    const Performer *performer = turn->performer;
    turn->step = NULL;
    if (performer->step == performer->route->count)
        return;
    turn->step = &performer->route->steps[performer->step];
    turn->weapon = content_find_weapon(content, turn->step->weapon);
    turn->target = turn->weapon < 0
                       ? -1
                       : weapon_find_state(turn->tables->weapons[turn->weapon], turn->step->state);
}

// Takes in what the last tick did.
static void watch(Turn *turn, const Content *content) {
    Performer *performer = turn->performer;
    const Fighter *fighter = turn->fighter;
    const bool attacked = performer->started && fighter->combo.serial != performer->serial;
    performer->step_ticks += performer->started && !fighter->frozen;
    performer->serial = fighter->combo.serial;
    performer->started = true;
    if (turn->step && (route_step_attacks(turn->step) ? attacked && began(turn, fighter)
                                                      : performer->acted && !attacked)) {
        if (attacked) {
            performer->attack_step = performer->step;
            performer->attack_touched = false;
        }
        performer->step++;
        performer->step_ticks = performer->idle_ticks = performer->gesture.count = 0;
        aim(turn, content);
    } else if (attacked && !turn->step) {
        performer->finished = true;
        return;
    } else if (performer->step > 0 && (attacked || fighter->status >= STATUS_BLOCKSTUN)) {
        note_fault(performer, FAULT_INTERRUPTED, performer->step - !turn->step);
    }
    performer->acted = false;
    watch_opponent(performer, &turn->state->fighters[!performer->player]);
    const RouteStep *steps = performer->route->steps;
    if (steps && performer->attack_step >= 0 && !performer->attack_touched && attack_spent(turn) &&
        steps[performer->attack_step].lands)
        note_fault(performer, FAULT_OUT_OF_REACH, performer->attack_step);
}

static bool has_late_branch(const Turn *turn) {
    for (int32_t i = 0; i < turn->attack->next.count; i++) {
        const ComboBranch *branch = &turn->attack->next.items[i];
        if (branch->to == turn->target &&
            (combo_window_exists(branch->grace) || branch->window.to > turn->attack->frames))
            return true;
    }
    return false;
}

static bool via_fits(const Turn *turn, ComboVia via) {
    switch (turn->step->kind) {
    case ROUTE_ROOT:
        return via == VIA_ROOT;
    case ROUTE_GRACE:
        return via == VIA_GRACE || (via == VIA_CANCEL && !has_late_branch(turn));
    case ROUTE_SWITCH_ATTACK:
        return via == VIA_SWITCH;
    default:
        return via != VIA_ROOT || turn->fighter->combo.attack.by_switch;
    }
}

// Whether a tick that gave `after` and `events` took the step.
static bool took_step(const Turn *turn, const Fighter *after, const Events *events) {
    const RouteStepKind kind = turn->step->kind;
    if (kind == ROUTE_WALK || kind == ROUTE_BLOCK)
        return !after->frozen && fighter_idle(turn->tables, after) &&
               (kind == ROUTE_BLOCK || !fighter_airborne(after));
    for (int32_t i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->player != turn->performer->player)
            continue;
        if (event->kind == EVENT_ATTACK)
            return route_step_attacks(turn->step) && event->about.weapon == turn->weapon &&
                   event->about.state == turn->target && via_fits(turn, event->about.via);
        if ((event->kind == EVENT_JUMP && kind == ROUTE_JUMP) ||
            (event->kind == EVENT_DODGE && kind == ROUTE_DODGE))
            return true;
    }
    return kind == ROUTE_SWITCH && after->combo.weapon != turn->fighter->combo.weapon;
}

// Whether the step is due, and is taken on the gesture's last tick.
static bool gesture_acts(const Turn *turn, const Gesture *gesture) {
    const int player = turn->performer->player;
    State state = *turn->state;
    const Fighter *fighter = &state.fighters[player];
    Buttons held[PLAYERS];
    Events events;
    held[!player] = state.fighters[!player].combo.buffer.held;
    int32_t ticks = turn->performer->step_ticks;
    for (int32_t i = 0; i < gesture->count; i++) {
        Turn then = *turn;
        then.fighter = fighter;
        if (fighter->combo.serial != turn->fighter->combo.serial ||
            (i == gesture->count - 1 &&
             (!hits_over(&then, fighter->combo.attack.state < 0 ? 0 : turn->step->after_hit) ||
              (turn->step->kind == ROUTE_ROOT &&
               fighter_airborne(fighter) != turn->step->airborne))))
            return false;
        held[player] = gesture->ticks[i];
        sim_step(turn->tables, &state, held, &events);
        ticks += !fighter->frozen;
    }
    return (turn->performer->step == 0 || ticks >= turn->step->delay_ticks) &&
           took_step(turn, fighter, &events);
}

static bool try_gesture(const Turn *turn, Gesture gesture, Buttons released) {
    for (int32_t i = 0; i < gesture.count; i++)
        gesture.ticks[i] |= i == gesture.count - 1 ? turn->keep & (Buttons)~released : turn->keep;
    if (!gesture_acts(turn, &gesture))
        return false;
    turn->performer->gesture = gesture;
    turn->performer->gesture_at = 0;
    return true;
}

static const ComboBranches *branches_in_play(const Turn *turn) {
    const ComboWeapon *weapon = turn->tables->wheel.weapons[turn->weapon];
    if (turn->step->kind == ROUTE_ROOT)
        return &weapon->roots[turn->step->airborne];
    if (!turn->attack || turn->fighter->combo.weapon != turn->weapon)
        return NULL;
    return turn->fighter->combo.attack.by_switch ? &weapon->roots[fighter_airborne(turn->fighter)]
                                                 : &turn->attack->next;
}

// The buttons that keep a charge going until the step is due.
static Buttons buttons_to_keep(const Turn *turn) {
    Buttons keep = 0;
    Buttons pressed = 0;
    const bool branches =
        turn->step && (turn->step->kind == ROUTE_CANCEL || turn->step->kind == ROUTE_GRACE);
    for (int32_t i = 0; turn->attack && i < turn->attack->next.count; i++) {
        const ComboBranch *branch = &turn->attack->next.items[i];
        const bool wanted = branches && branch->to == turn->target;
        if (branch->input.trigger == TRIGGER_RELEASE ||
            (branch->input.trigger == TRIGGER_HOLD && wanted))
            keep |= branch->input.buttons;
        else if (wanted && combo_input_needs_press(&branch->input))
            pressed |= branch->input.buttons;
    }
    const bool over = turn->attack && turn->fighter->combo.attack.frame >= turn->attack->last_frame;
    return over || turn->fighter->combo.attack.by_switch ? 0 : keep & (Buttons)~pressed;
}

static Gesture tap(Buttons buttons) {
    return (Gesture){.ticks = {buttons}, .count = 1};
}

static Buttons switch_button(const Turn *turn) {
    const int count = turn->tables->wheel.count;
    const int right = (turn->weapon - turn->fighter->combo.weapon + count) % count;
    return BUTTON_BIT(2 * right <= count ? BUTTON_SWITCH_RIGHT : BUTTON_SWITCH_LEFT);
}

static Buttons direction_buttons(const Turn *turn, int direction) {
    const int toward = turn->performer->player == 0 ? turn->state->side : -turn->state->side;
    return buttons_from_numpad((uint8_t)(5 + direction), toward);
}

static bool try_step(const Turn *turn) {
    const Buttons across = direction_buttons(turn, turn->step->direction);
    switch (turn->step->kind) {
    case ROUTE_SWITCH:
    case ROUTE_SWITCH_ATTACK:
        return try_gesture(turn, tap(switch_button(turn)), 0);
    case ROUTE_JUMP:
        return try_gesture(turn, tap(across | BUTTON_BIT(BUTTON_UP)), 0);
    case ROUTE_DODGE:
        return try_gesture(turn, tap(across | BUTTON_BIT(BUTTON_DODGE)), 0);
    case ROUTE_WALK:
        return try_gesture(turn, tap(across), 0);
    case ROUTE_BLOCK:
        return try_gesture(turn, tap(BUTTON_BIT(BUTTON_BLOCK)), 0);
    default:
        break;
    }
    const ComboBranches *branches = branches_in_play(turn);
    for (int32_t i = 0; branches && i < branches->count; i++) {
        const ComboInput *input = &branches->items[i].input;
        if (branches->items[i].to == turn->target &&
            try_gesture(turn, gesture_for(input, turn->fighter->facing),
                        input->trigger == TRIGGER_RELEASE ? input->buttons : 0))
            return true;
    }
    return false;
}

static RouteFaultKind why_not(const Turn *turn) {
    const ComboWeapon *weapon = turn->tables->wheel.weapons[turn->weapon];
    if (!route_step_attacks(turn->step))
        return FAULT_CLOSED;
    if (turn->step->kind == ROUTE_SWITCH_ATTACK) {
        if (weapon->switch_attack[0] != turn->target && weapon->switch_attack[1] != turn->target)
            return FAULT_NO_BRANCH;
        return weapon->states[turn->target].cost > turn->fighter->meter ? FAULT_NO_METER
                                                                        : FAULT_CLOSED;
    }
    const ComboBranches *branches = branches_in_play(turn);
    RouteFaultKind kind = branches ? FAULT_NO_BRANCH : FAULT_CLOSED;
    for (int32_t i = 0; branches && i < branches->count && kind != FAULT_CLOSED; i++)
        if (branches->items[i].to == turn->target)
            kind = combo_branch_cost(weapon, &branches->items[i]) > turn->fighter->meter
                       ? FAULT_NO_METER
                       : FAULT_CLOSED;
    return kind;
}

// Whether waiting can no longer help.
static bool hopeless(const Turn *turn) {
    Performer *performer = turn->performer;
    const Fighter *fighter = turn->fighter;
    const RouteStepKind kind = turn->step->kind;
    if (!fighter_idle(turn->tables, fighter) || fighter->freeze_ticks > 0 ||
        (turn->attack && fighter->combo.attack.frame <= turn->attack->last_frame))
        return false;
    if (route_step_attacks(turn->step) && kind != ROUTE_ROOT)
        return true;
    if (fighter_airborne(fighter) || fighter->combo.cooldown_ticks > 0 ||
        performer->step_ticks < turn->step->delay_ticks || turn->state->phase != PHASE_FIGHT)
        return false;
    return ++performer->idle_ticks > PATIENCE_TICKS;
}

// A route may begin with any weapon in hand, and the wheel may have changed since it was written.
static bool needs_other_weapon(const Turn *turn) {
    return turn->fighter->combo.weapon != turn->weapon &&
           (turn->step->kind == ROUTE_ROOT ||
            (turn->performer->step == 0 && turn->step->kind == ROUTE_JUMP));
}

static Buttons choose(Turn *turn) {
    Performer *performer = turn->performer;
    const Buttons held = turn->fighter->combo.buffer.held;
    if (turn->weapon < 0 || (route_step_attacks(turn->step) && turn->target < 0)) {
        note_fault(performer, FAULT_NO_STATE, performer->step);
        return 0;
    }
    if (needs_other_weapon(turn))
        return fighter_idle(turn->tables, turn->fighter) ? switch_button(turn) & (Buttons)~held : 0;
    turn->keep = buttons_to_keep(turn);
    if (performer->gesture_at < performer->gesture.count || try_step(turn)) {
        performer->acted = performer->gesture_at + 1 == performer->gesture.count;
        return performer->gesture.ticks[performer->gesture_at++];
    }
    if (hopeless(turn))
        note_fault(performer, why_not(turn), performer->step);
    return turn->keep;
}

Buttons performer_buttons(Performer *performer, const Content *content, const State *state) {
    if (performer->finished)
        return 0;
    const Fighter *fighter = &state->fighters[performer->player];
    const ComboWeapon *held = content->tables.wheel.weapons[fighter->combo.weapon];
    const int16_t attack = fighter->combo.attack.state;
    Turn turn = {.performer = performer,
                 .tables = &content->tables,
                 .state = state,
                 .fighter = fighter,
                 .attack = attack == COMBO_NONE ? NULL : &held->states[attack]};
    aim(&turn, content);
    watch(&turn, content);
    if (performer->finished)
        return 0;
    const RouteStep *last =
        performer->step > 0 ? &performer->route->steps[performer->step - 1] : NULL;
    if (last && last->kind == ROUTE_WALK && performer->step_ticks + 1 < last->walk_ticks)
        return direction_buttons(&turn, last->direction);
    if (turn.step)
        return choose(&turn);
    performer->finished = attack_spent(&turn);
    return performer->finished ? 0 : buttons_to_keep(&turn);
}
