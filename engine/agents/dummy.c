#include "engine/agents/dummy.h"

#include "engine/agents/gesture.h"

enum {
    NO_TAPE = -1,
    WARY_TICKS = 40, // of peace after a hit, before BLOCK_AFTER_HIT lets the next one in
    REST_TICKS = 20, // on its feet between two playbacks
};

typedef struct {
    Dummy *dummy;
    const DummyPlan *plan;
    const Tables *tables;
    const State *state;
    const Fighter *self, *other;
    int player;
    Buttons opponent;
} Turn;

static Buttons facing_right(const Fighter *fighter, Buttons held) {
    return fighter->facing < 0 ? buttons_mirror(held) : held;
}

bool tape_add(Tape *tape, const Fighter *fighter, Buttons held) {
    if (tape->count == TAPE_MAX_TICKS)
        return false;
    tape->ticks[tape->count++] = facing_right(fighter, held);
    return true;
}

Dummy dummy_start(uint32_t seed) {
    return (Dummy){.random = seed, .tape = NO_TAPE};
}

static uint32_t draw(Dummy *dummy, uint32_t count) {
    dummy->random = dummy->random * 1664525U + 1013904223U;
    return (uint32_t)((uint64_t)dummy->random * count >> 32);
}

void dummy_play_tape(Dummy *dummy, const DummyPlan *plan) {
    int32_t choices[DUMMY_TAPES];
    uint32_t count = 0;
    for (int32_t i = 0; i < DUMMY_TAPES; i++)
        if (plan->tapes[i].count > 0 && (plan->tape == i || plan->tape == DUMMY_ANY_TAPE))
            choices[count++] = i;
    dummy->tape = count ? choices[draw(dummy, count)] : NO_TAPE;
    dummy->tape_ticks = dummy->rest_ticks = 0;
}

// 1 if the coming tick is its first free one; 0 if it is not stunned, or the end is not yet known.
static int32_t ticks_until_free(const Turn *turn, Occasion *occasion) {
    const Fighter *self = turn->self;
    const int32_t ticks = self->freeze_ticks + self->timer_ticks + 1;
    *occasion = self->status == STATUS_BLOCKSTUN ? AFTER_BLOCK
                : self->status == STATUS_HITSTUN ? AFTER_HIT
                                                 : AFTER_WAKING;
    if (self->status == STATUS_DOWN)
        return ticks + turn->tables->fighter.wake_up;
    return *occasion != AFTER_WAKING || self->status == STATUS_WAKING ? ticks : 0;
}

static Gesture gesture_of(const Answer *answer, int facing) {
    if (answer->kind == ANSWER_INPUT)
        return gesture_for(&answer->input, facing);
    if (answer->kind == ANSWER_DODGE)
        return (Gesture){{BUTTON_BIT(BUTTON_DODGE)}, 1};
    return (Gesture){{BUTTON_BIT(BUTTON_UP)}, answer->kind == ANSWER_JUMP};
}

static bool play_tape(const Turn *turn, Buttons *held) {
    Dummy *dummy = turn->dummy;
    if (dummy->tape == NO_TAPE && turn->plan->action == DUMMY_PLAY_BACK) {
        const bool rests = fighter_idle(turn->tables, turn->self) && !fighter_airborne(turn->self);
        dummy->rest_ticks = rests ? dummy->rest_ticks + 1 : 0;
        if (dummy->rest_ticks >= REST_TICKS)
            dummy_play_tape(dummy, turn->plan);
    }
    if (dummy->tape == NO_TAPE)
        return false;
    const Tape *tape = &turn->plan->tapes[dummy->tape];
    // A hit ends it, but for the stun that it is the answer to.
    const bool hit = turn->self->status >= STATUS_HITSTUN && dummy->tape_ticks > 0;
    if (hit || dummy->tape_ticks >= tape->count) {
        dummy->tape = NO_TAPE;
        return false;
    }
    *held = facing_right(turn->self, tape->ticks[dummy->tape_ticks++]);
    return true;
}

static bool gets_hit(const Turn *turn, Buttons held) {
    State state = *turn->state;
    Events events;
    Buttons both[PLAYERS];
    both[turn->player] = held;
    both[!turn->player] = turn->opponent;
    sim_step(turn->tables, &state, both, &events);
    for (int32_t i = 0; i < events.count; i++)
        if (events.items[i].kind == EVENT_HIT && events.items[i].player != turn->player)
            return true;
    return false;
}

static bool threatened(const Turn *turn) {
    return fighter_move(turn->tables, turn->other) || fighter_has_projectile(turn->other);
}

static bool means_to_block(const Turn *turn) {
    Dummy *dummy = turn->dummy;
    if (fighter_stunned(turn->self))
        dummy->wary_ticks = WARY_TICKS;
    else if (dummy->wary_ticks > 0 && !threatened(turn))
        dummy->wary_ticks--;
    if (dummy->seen_serial != turn->other->combo.serial) {
        dummy->seen_serial = turn->other->combo.serial;
        dummy->lucky = draw(dummy, 2);
    }
    switch (turn->plan->block) {
    case BLOCK_AFTER_HIT:
        return dummy->wary_ticks > 0;
    case BLOCK_AT_RANDOM:
        return dummy->lucky;
    default:
        return turn->plan->block == BLOCK_ALWAYS;
    }
}

// It keeps to `held` as far as it can, and changes height only for a hit that asks for it.
static Buttons guard(const Turn *turn, Buttons held) {
    const Buttons block = BUTTON_BIT(BUTTON_BLOCK);
    const Buttons other_height =
        buttons_numpad(held, 1) <= 3 ? block : block | BUTTON_BIT(BUTTON_DOWN);
    if (!threatened(turn) && !gets_hit(turn, held))
        return held;
    // Once down for a low, it stays there through the stun instead of bobbing up.
    const bool stays_down = turn->self->status == STATUS_BLOCKSTUN && turn->self->crouching &&
                            held == 0 && !gets_hit(turn, other_height);
    return stays_down || (gets_hit(turn, held | block) && !gets_hit(turn, other_height))
               ? other_height
               : held | block;
}

Buttons dummy_buttons(Dummy *dummy, const DummyPlan *plan, const Tables *tables, const State *state,
                      int player, Buttons opponent) {
    const Fighter *self = &state->fighters[player];
    const Turn turn = {dummy,  plan,    tables, state, self, &state->fighters[!player],
                       player, opponent};
    const bool blocks = means_to_block(&turn);
    Occasion occasion = AFTER_BLOCK;
    const int32_t until_free = ticks_until_free(&turn, &occasion);
    const Answer *answer = &plan->answers[occasion];
    Buttons held = plan->action == DUMMY_CROUCH ? BUTTON_BIT(BUTTON_DOWN)
                   : plan->action == DUMMY_JUMP ? BUTTON_BIT(BUTTON_UP)
                                                : 0;
    if (self->status == STATUS_HELD && plan->breaks_throws)
        return self->combo.buffer.held & TECH_BUTTONS ? 0 : TECH_BUTTONS;
    if (until_free == 1 && answer->kind == ANSWER_TAPE)
        dummy_play_tape(dummy, plan);
    if (play_tape(&turn, &held))
        return held;
    // A motion is begun during the stun, so that its press falls on the first free tick.
    const Gesture gesture = gesture_of(answer, self->facing);
    if (until_free > 0 && until_free <= gesture.count) {
        held = gesture.ticks[gesture.count - until_free];
        if (until_free == 1)
            return held;
    }
    return blocks ? guard(&turn, held) : held;
}
