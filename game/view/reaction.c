#include "game/view/reaction.h"

enum { CHEST_HEIGHT = 125 };

static const char *const sparks[][2] = {
    [EFFECT_PLAIN] = {"spark", "spark_heavy"}, [EFFECT_SLASH] = {"slash", "slash_heavy"},
    [EFFECT_BLUNT] = {"blunt", "blunt_heavy"}, [EFFECT_PIERCE] = {"pierce", "pierce_heavy"},
    [EFFECT_SOUL] = {"soul", "soul_heavy"},
};

static const Reaction plain_reactions[EVENT_KIND_COUNT] = {
    [EVENT_DODGE] = {.effects = {"dust"}, .sounds = {"dodge"}},
    [EVENT_JUMP] = {.effects = {"land"}, .sounds = {"jump"}},
    [EVENT_LAND] = {.effects = {"land"}, .sounds = {"land"}},
    [EVENT_KNOCKDOWN] = {.effects = {"quake"}, .sounds = {"knockdown"}, .shake = 6},
    [EVENT_GRAB] = {.effects = {"switch"}, .sounds = {"grab"}},
    [EVENT_CLASH] = {.effects = {"clash"}, .sounds = {"clash"}, .embers = 8, .shake = 3},
    [EVENT_TECH] = {.effects = {"clash"}, .sounds = {"tech"}, .shake = 3, .callout = CALLOUT_TECH},
    [EVENT_ARMORED] = {.effects = {"spark"}, .sounds = {"armor"}, .callout = CALLOUT_ARMOR},
    [EVENT_GUARD_BREAK] = {.effects = {"guard_break"},
                           .sounds = {"guard_break"},
                           .shake = 8,
                           .callout = CALLOUT_GUARD_BREAK},
};

static const char *either(const char *name, const char *otherwise) {
    return name ? name : otherwise;
}

static void react_to_hit(Reaction *reaction, const Event *event, const Action *action,
                         const Fighter *victim) {
    bool heavy = victim->heavy_hit;
    reaction->effects[1] = sparks[action->effect][heavy];
    reaction->sounds[0] = either(action->sound, heavy ? "plain_hit_heavy" : "plain_hit");
    reaction->step = event->combo;
    reaction->embers = heavy ? 14 : 6;
    reaction->shake = fminf((float)action->hitstop * (heavy ? 0.8F : 0.3F), 12);
    if (event->counter) {
        reaction->effects[0] = "counter";
        reaction->sounds[1] = "counter";
        reaction->callout = CALLOUT_COUNTER;
        reaction->veil = 0x30001460;
    }
}

static bool is_charging(const ComboState *state) {
    for (int32_t i = 0; i < state->next.count; i++)
        if (state->next.items[i].input.trigger == TRIGGER_RELEASE)
            return state->hit_count == 0;
    return false;
}

// A swing is heard as it strikes. A state that costs meter or has no hit is heard as it starts.
static void react_to_attack(Reaction *reaction, const Event *event, const ComboState *state,
                            const Move *move, bool paid) {
    bool at_start = paid || state->hit_count == 0;
    if (event->kind == EVENT_ACTIVE) {
        reaction->sounds[0] = either(at_start ? NULL : move->sound, "plain_swing");
        reaction->step += event->about.hit;
        return;
    }
    reaction->sounds[0] = at_start ? move->sound : NULL;
    if (paid) {
        reaction->effects[0] = "aura";
        reaction->veil = 0x08041CB0;
    } else if (is_charging(state)) {
        reaction->effects[0] = "charge";
        reaction->at.y += CHEST_HEIGHT;
    }
}

static bool is_soul_state(const ComboWeapon *weapon, int state) {
    for (int air = 0; air < 2; air++)
        for (int32_t i = 0; i < weapon->roots[air].count; i++) {
            const ComboBranch *root = &weapon->roots[air].items[i];
            if (root->to == state && root->input.buttons == 1U << BUTTON_SOUL)
                return true;
        }
    return weapon->states[state].cost > 0;
}

static void react_with_weapon(Reaction *reaction, const Weapon *weapon, const State *state,
                              const Event *event) {
    const ComboEvent *about = &event->about;
    const Move *move = &weapon->moves[about->state];
    if (event->kind == EVENT_HIT) {
        react_to_hit(reaction, event, &move->hits[about->hit].action,
                     &state->fighters[1 - event->player]);
    } else if (event->kind == EVENT_BLOCKED) {
        const Action *action = &move->hits[about->hit].action;
        reaction->effects[0] = "block";
        reaction->sounds[0] = either(action->block_sound, "plain_block");
        reaction->shake = fminf((float)action->hitstop * 0.2F, 4);
    } else {
        react_to_attack(reaction, event, &weapon->combo.states[about->state], move,
                        is_soul_state(&weapon->combo, about->state));
    }
}

Reaction reaction_to(const Content *content, const State *state, const Event *event) {
    if (event->player == NO_PLAYER)
        return (Reaction){0};
    const Fighter *fighter = &state->fighters[event->player];
    const Weapon *weapon = content->tables.weapons[event->about.weapon];
    Reaction reaction = plain_reactions[event->kind];
    reaction.at = (Point){(float)event->x, (float)event->y};
    reaction.flip = fighter->facing < 0;
    reaction.color = weapon_color(weapon);
    reaction.step = fighter->combo.attack.chain;
    reaction.callout_player = event->kind == EVENT_ARMORED ? 1 - event->player : event->player;
    switch (event->kind) {
    case EVENT_ATTACK:
    case EVENT_ACTIVE:
    case EVENT_HIT:
    case EVENT_BLOCKED:
        react_with_weapon(&reaction, weapon, state, event);
        break;
    case EVENT_SWITCH:
        reaction.effects[0] = "switch";
        reaction.sounds[0] = either(weapon->look.switch_sound, "plain_switch");
        reaction.at.y += CHEST_HEIGHT;
        break;
    case EVENT_DODGE:
        reaction.flip = fighter->dodge_direction < 0;
        reaction.effects[0] = fighter_airborne(fighter) ? NULL : reaction.effects[0];
        break;
    case EVENT_JUMP:
        reaction.at.y = 0;
        break;
    case EVENT_TECH:
        reaction.at = world_point((state->fighters[0].x + state->fighters[1].x) / 2,
                                  fighter->y + CHEST_HEIGHT * SUBPIXELS);
        break;
    default:
        break;
    }
    return reaction;
}
