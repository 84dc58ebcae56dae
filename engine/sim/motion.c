// Walking, falling, sliding, walls, and bodies that cannot overlap. Every division here truncates
// toward zero or works on a size, so that left and right behave alike.
#include <stdlib.h>

#include "engine/sim/step.h"

// Each tick a push slides this share of what is left of it, and at least a pixel.
enum { PUSH_DIVISOR = 4 };

static int32_t walk_velocity(const Step *step, int player, int32_t percent) {
    const Fighter *fighter = &step->state->fighters[player];
    const Buttons held = step->held[player];
    const int across = buttons_has(held, BUTTON_RIGHT) - buttons_has(held, BUTTON_LEFT);
    if (across == 0 || percent == 0 || step->state->phase != PHASE_FIGHT)
        return 0;
    const FighterData *data = &step->tables->fighter;
    const int64_t speed = across == fighter->facing ? data->walk_speed : data->back_speed;
    const int64_t weapon = step->tables->weapons[fighter->combo.weapon]->walk_speed;
    return across * clamp(speed * weapon * percent / 10000, 0, MAX_SPEED);
}

// Returns whether it set the vertical speed, in which case gravity waits.
static bool apply_movements(Fighter *fighter, const Move *move) {
    bool carried = false;
    for (int32_t i = 0; i < move->movement_count; i++) {
        const Movement *movement = &move->movements[i];
        if (!combo_window_has(movement->window, fighter->combo.attack.frame))
            continue;
        if (movement->x != UNSET)
            fighter->vx = movement->x * fighter->facing;
        if (movement->y != UNSET) {
            fighter->vy = movement->y;
            carried = true;
        }
    }
    return carried;
}

static bool choose_velocity(const Step *step, int player) {
    Fighter *fighter = &step->state->fighters[player];
    const Move *move = step->moves[player];
    const bool airborne = fighter_airborne(fighter);
    if (fighter->status == STATUS_DODGE) {
        const FighterData *data = &step->tables->fighter;
        const DodgeData *dodge = airborne ? &data->air_dodge : &data->dodge;
        const int64_t left = fighter->timer_ticks + 1;
        fighter->vx =
            fighter->dodge_direction * clamp(dodge->speed * left / dodge->frames, 0, MAX_SPEED);
        fighter->vy = 0;
        return true;
    }
    if (!airborne) {
        const bool walks = fighter->status == STATUS_FREE && !fighter->crouching;
        fighter->vx = walks ? walk_velocity(step, player, move ? move->walk : 100) : 0;
    }
    return move && apply_movements(fighter, move);
}

static void land(const Step *step, int player) {
    Fighter *fighter = &step->state->fighters[player];
    fighter->air_dodges = 0;
    fighter->vx = 0;
    if (fighter->status == STATUS_LAUNCHED) {
        fighter_knock_down(step, player);
        return;
    }
    if (fighter->status == STATUS_FREE)
        fighter->status_ticks = 0;
    step_emit(step, fighter->status == STATUS_DEAD ? EVENT_KNOCKDOWN : EVENT_LAND, player);
}

static void fly(const Step *step, int player, bool carried) {
    Fighter *fighter = &step->state->fighters[player];
    const bool was_airborne = fighter->y > 0 || fighter->status == STATUS_LAUNCHED;
    fighter->y = clamp(fighter->y + fighter->vy, 0, MAX_PIXELS * SUBPIXELS);
    if (fighter->y > 0) {
        if (!carried)
            fighter->vy = clamp(fighter->vy - step->tables->fighter.gravity, -MAX_SPEED, MAX_SPEED);
        return;
    }
    fighter->vy = 0;
    if (was_airborne)
        land(step, player);
}

// Returns what the wall absorbed of the fighter's pushback and its attacker is to slide instead.
static int32_t move_fighter(const Step *step, int player, int32_t edge) {
    Fighter *fighter = &step->state->fighters[player];
    const bool carried = choose_velocity(step, player);
    fighter->x = clamp(fighter->x + fighter->vx, -edge, edge);
    if (fighter->y > 0 || fighter->vy != 0 || fighter->status == STATUS_LAUNCHED)
        fly(step, player, carried);
    if (fighter->push == 0)
        return 0;
    const int32_t left = abs(fighter->push);
    const int32_t size = left < SUBPIXELS ? left : clamp(left / PUSH_DIVISOR, SUBPIXELS, left);
    const int32_t slide = fighter->push > 0 ? size : -size;
    const int32_t wanted = fighter->x + slide;
    const bool shared = fighter->push_shared;
    fighter->x = clamp(wanted, -edge, edge);
    fighter->push -= slide;
    fighter->push_shared = shared && fighter->push != 0;
    return shared ? wanted - fighter->x : 0;
}

static bool passes_through(const Step *step, const Fighter *fighter) {
    return fighter->status == STATUS_DODGE && sim_invulnerable(step->tables, fighter);
}

static void separate(const Step *step, int32_t edge) {
    State *state = step->state;
    Fighter *first = &state->fighters[0];
    Fighter *second = &state->fighters[1];
    const FighterData *data = &step->tables->fighter;
    const bool solid = abs(first->y - second->y) < data->push_height * SUBPIXELS &&
                       !passes_through(step, first) && !passes_through(step, second);
    // Two solid bodies on the ground never change sides, however fast they meet.
    if ((!solid || first->y > 0 || second->y > 0) && first->x != second->x)
        state->side = second->x > first->x ? 1 : -1;
    Fighter *left = state->side > 0 ? first : second;
    Fighter *right = state->side > 0 ? second : first;
    const int32_t width = clamp(data->push_width * SUBPIXELS, 0, 2 * edge);
    const int32_t overlap = width - (right->x - left->x);
    if (!solid || overlap <= 0)
        return;
    const int32_t half = (overlap + 1) / 2;
    left->x = clamp(left->x - half, -edge, edge - width);
    right->x = clamp(right->x + half, -edge + width, edge);
}

void motion_run(const Step *step) {
    State *state = step->state;
    const int32_t edge = step->tables->fighter.stage_edge * SUBPIXELS;
    int32_t absorbed[PLAYERS];
    for (int player = 0; player < PLAYERS; player++)
        absorbed[player] = state->fighters[player].frozen ? 0 : move_fighter(step, player, edge);
    for (int player = 0; player < PLAYERS; player++) {
        Fighter *attacker = &state->fighters[!player];
        if (absorbed[player] != 0)
            attacker->x = clamp(attacker->x - absorbed[player], -edge, edge);
    }
    separate(step, edge);
    for (int player = 0; player < PLAYERS; player++) {
        const Fighter *fighter = &state->fighters[player];
        if (fighter->facing != toward_opponent(state, player) && fighter->status <= STATUS_BLOCK &&
            !fighter->frozen && !step->moves[player])
            fighter_face_opponent(state, player);
    }
}
