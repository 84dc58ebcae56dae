#include "engine/analysis/why.h"

#include <stdio.h>
#include <string.h>

#include "engine/content/diagnostics.h"
#include "engine/content/inputs.h"

// Past these gaps, in ticks, the next hit was hardly meant to continue the last.
enum { LONGEST_LINK_GAP = 12, LONGEST_CHAIN_GAP = 60 };

// One event, and the line that is being written about it.
typedef struct {
    const Tables *tables;
    const Events *events;
    const Event *event;
    const ComboWeapon *weapon;
    const ComboState *state; // the event's, or NULL
    WhyLine *line;
} Telling;

PRINTF_LIKE(2, 3) static void say(const Telling *telling, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_append_list(telling->line->text, WHY_TEXT_SIZE, format, arguments);
    va_end(arguments);
}

static void say_buttons(const Telling *telling, Buttons buttons) {
    for (Buttons rest = buttons; rest; rest &= rest - 1)
        say(telling, "%s%s", rest == buttons ? "" : "+", button_names[buttons_first(rest)]);
}

static void say_waited(const Telling *telling) {
    if (telling->event->about.waited > 0)
        say(telling, ", buffered %d", telling->event->about.waited);
}

static bool is_running(const Telling *telling) {
    return telling->state && telling->event->about.frame <= telling->state->frames;
}

// The input among `branches` that led to the attack, or NULL if more than one or none can have.
static const ComboInput *input_among(const ComboBranches *branches, const ComboEvent *attack) {
    const ComboInput *found = NULL;
    for (int32_t i = 0; i < branches->count; i++) {
        const ComboInput *input = &branches->items[i].input;
        const bool fits = combo_input_needs_press(input) ? (input->buttons & attack->buttons) != 0
                                                         : !attack->buttons;
        if (!fits || branches->items[i].to != attack->state)
            continue;
        if (found && !input_equal(found, input))
            return NULL;
        found = input;
    }
    return found;
}

static void tell_attack(const Telling *telling) {
    const ComboEvent *about = &telling->event->about;
    const ComboWeapon *weapon = telling->weapon;
    const ComboInput *input = about->via == VIA_ROOT || about->from_state == COMBO_NONE
                                  ? input_among(&weapon->roots[telling->event->y > 0], about)
                                  : input_among(&weapon->states[about->from_state].next, about);
    char text[INPUT_TEXT_SIZE] = "no press";
    if (input)
        input_format(input, text);
    if (input || !about->buttons)
        say(telling, "%s", text);
    else
        say_buttons(telling, about->buttons);
    say(telling, " → %s", weapon->states[about->state].name);
    if (about->via == VIA_CANCEL)
        say(telling, ", cancelled on frame %d", about->frame);
    else if (about->via == VIA_GRACE)
        say(telling, ", on frame %d, after the end", about->frame);
    say_waited(telling);
}

// The same player's next event of this tick that ends a press, or starts a switch attack.
static const Event *next_act(const Telling *telling) {
    const Event *end = telling->events->items + telling->events->count;
    for (const Event *event = telling->event + 1; event < end; event++)
        if (event->player == telling->event->player &&
            (event->kind == EVENT_ATTACK || event->kind == EVENT_SWITCH))
            return event;
    return NULL;
}

static void tell_switch(const Telling *telling) {
    const Event *attack = next_act(telling);
    say_buttons(telling, telling->event->about.buttons);
    say(telling, " → %s", telling->weapon->name);
    if (attack)
        say(telling, "'s %s, on frame %d", telling->weapon->states[attack->about.state].name,
            attack->about.frame);
    say_waited(telling);
}

static void tell_dodge(const Telling *telling) {
    say(telling, "dodge");
    if (is_running(telling))
        say(telling, ", cancelled %s on frame %d", telling->state->name,
            telling->event->about.frame);
    say_waited(telling);
}

static void tell_mistimed(const Telling *telling) {
    const ComboEvent *about = &telling->event->about;
    const ComboWindow window = about->window;
    say(telling, "%d frame%s too %s", about->by, about->by == 1 ? "" : "s",
        about->reason == DROP_TOO_EARLY ? "early" : "late");
    if (!telling->state)
        say(telling, " for the end of the dodge");
    else if (!combo_window_exists(window))
        say(telling, " for the end of %s", telling->state->name);
    else if (window.from == window.to)
        say(telling, " for frame %d of %s", window.from, telling->state->name);
    else
        say(telling, " for frames %d–%d of %s", window.from, window.to, telling->state->name);
}

static const char *need_of(ComboCondition on) {
    static const char *const needs[] = {[ON_HIT] = "a hit",
                                        [ON_BLOCK] = "to be blocked",
                                        [ON_CONTACT] = "a hit or a block",
                                        [ON_WHIFF] = "a miss",
                                        [ON_COUNTER] = "a counter hit"};
    return needs[on];
}

static bool tell_branch_condition(const Telling *telling, const ComboBranches *branches,
                                  const char *from) {
    const bool airborne = telling->event->y > 0;
    for (int32_t i = 0; i < branches->press_count; i++) {
        const ComboBranch *branch = &branches->items[i];
        const ComboState *to = &telling->weapon->states[branch->to];
        if (!(branch->input.buttons & telling->event->about.buttons))
            continue;
        if (to->stance == (airborne ? STANCE_GROUND : STANCE_AIR))
            say(telling, "%s starts only %s", to->name, airborne ? "on the ground" : "in the air");
        else if (branch->on != ON_ALWAYS)
            say(telling, "%s → %s needs %s", from, to->name, need_of(branch->on));
        else
            continue;
        return true;
    }
    return false;
}

static void tell_condition(const Telling *telling, Button button) {
    const ComboState *state = telling->state;
    const bool attacks = button == BUTTON_LIGHT || button == BUTTON_HEAVY || button == BUTTON_SOUL;
    if (!attacks) {
        const ComboCancel *cancel = !is_running(telling)     ? NULL
                                    : button == BUTTON_DODGE ? &state->dodge_cancel
                                                             : &state->switch_cancel;
        if (cancel && cancel->on != ON_ALWAYS)
            say(telling, "that cancel of %s needs %s", state->name, need_of(cancel->on));
        else
            say(telling, "no dodge is left in this jump");
    } else if (!(state && tell_branch_condition(telling, &state->next, state->name)) &&
               !tell_branch_condition(telling, &telling->weapon->roots[telling->event->y > 0],
                                      "neutral")) {
        say(telling, "its branch's condition did not hold");
    }
}

static void tell_no_branch(const Telling *telling, Button button) {
    const char *name = button_names[button];
    if (button == BUTTON_SWITCH_LEFT || button == BUTTON_SWITCH_RIGHT)
        say(telling, "%s dropped: there is no other weapon", name);
    else if (is_running(telling))
        say(telling, "%s has no %s branch", telling->state->name, name);
    else
        say(telling, "%s has no %s attack %s", telling->weapon->name, name,
            telling->event->y > 0 ? "in the air" : "on the ground");
}

static void tell_superseded(const Telling *telling, Button button) {
    const Event *winner = next_act(telling);
    say(telling, "%s lost to ", button_names[button]);
    if (!winner || buttons_has(winner->about.buttons, button))
        say(telling, "a newer press");
    else if (winner->about.buttons)
        say_buttons(telling, winner->about.buttons);
    else
        say(telling, "%s, which needs no press", telling->weapon->states[winner->about.state].name);
}

static void tell_drop(const Telling *telling) {
    static const char *const causes[DROP_REASON_COUNT] = {[DROP_COOLDOWN] = "still in cooldown",
                                                          [DROP_NO_METER] = "not enough meter",
                                                          [DROP_STUNNED] = "stunned",
                                                          [DROP_BLOCKING] = "block was held",
                                                          [DROP_DEAD] = "knocked out",
                                                          [DROP_COMBAT_OFF] =
                                                              "the round is not on"};
    const DropReason reason = (DropReason)telling->event->about.reason;
    const Button button = buttons_first(telling->event->about.buttons);
    telling->line->kind = WHY_DROPPED;
    if (reason == DROP_NO_BRANCH) {
        tell_no_branch(telling, button);
    } else if (reason == DROP_SUPERSEDED) {
        tell_superseded(telling, button);
    } else if (reason == DROP_DODGE_WON) {
        say(telling, "%s lost to dodge", button_names[button]);
    } else {
        say(telling, "%s dropped: ", button_names[button]);
        if (reason == DROP_TOO_EARLY || reason == DROP_TOO_LATE)
            tell_mistimed(telling);
        else if (reason == DROP_CONDITION)
            tell_condition(telling, button);
        else if (reason == DROP_CHAIN_LIMIT)
            say(telling, "%s's chains end at %d", telling->weapon->name,
                telling->weapon->chain_limit);
        else
            say(telling, "%s", causes[reason]);
    }
}

// A gap is the ticks on which the defender was free, up to and with the one of the contact.
static void tell_gap(const Telling *telling, Why *why) {
    WhySide *side = &why->sides[telling->event->player];
    const int32_t gap = why->tick - side->freed_tick + 1;
    if (side->freed_tick && gap <= (side->chained ? LONGEST_CHAIN_GAP : LONGEST_LINK_GAP)) {
        telling->line->kind = WHY_BROKE;
        say(telling, "%s broke: %d-frame gap", side->was_blocked ? "block string" : "combo", gap);
    }
    side->freed_tick = 0;
    side->missing[0] = '\0';
    side->was_blocked = telling->event->kind == EVENT_BLOCKED;
}

static void tell_miss(const Telling *telling, WhySide *side) {
    if (!side->missing[0])
        return;
    telling->line->kind = WHY_BROKE;
    say(telling, "combo broke: %s missed", side->missing);
    side->missing[0] = '\0';
}

static void note_swing(const Telling *telling, WhySide *side) {
    const ComboEvent *about = &telling->event->about;
    const Hit *hit = &telling->tables->weapons[about->weapon]->moves[about->state].hits[about->hit];
    // A projectile may yet arrive.
    snprintf(side->missing, sizeof side->missing, "%s",
             hit->action.projectile.life ? "" : telling->weapon->states[about->state].name);
}

static void tell(const Telling *telling, Why *why) {
    const Event *event = telling->event;
    const ComboEvent *about = &event->about;
    WhySide *side = &why->sides[event->player];
    switch (event->kind) {
    case EVENT_ATTACK:
        side->chained = about->via != VIA_ROOT;
        if (about->via != VIA_SWITCH)
            tell_attack(telling);
        break;
    case EVENT_SWITCH:
        tell_switch(telling);
        break;
    case EVENT_DODGE:
        tell_dodge(telling);
        break;
    case EVENT_DROPPED:
        tell_drop(telling);
        break;
    case EVENT_TECH:
        say_buttons(telling, about->buttons);
        say(telling, "%s", about->buttons ? " broke the throw" : "");
        break;
    case EVENT_ACTIVE:
        note_swing(telling, side);
        break;
    case EVENT_HIT:
    case EVENT_BLOCKED:
        tell_gap(telling, why);
        break;
    case EVENT_COMBO_END:
        tell_miss(telling, side);
        break;
    case EVENT_KNOCKDOWN:
        why->sides[!event->player].knocked_down = true;
        break;
    case EVENT_RECOVER:
        side = &why->sides[!event->player];
        side->freed_tick = side->knocked_down ? 0 : why->tick;
        side->knocked_down = false;
        break;
    default:
        break;
    }
}

int why_tick(Why *why, const Tables *tables, const Events *events, WhyLine lines[WHY_MAX_LINES]) {
    int count = 0;
    why->tick++;
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->player == NO_PLAYER)
            continue;
        const ComboEvent *about = &event->about;
        const ComboWeapon *weapon = tables->wheel.weapons[about->weapon];
        const ComboState *state = about->state == COMBO_NONE ? NULL : &weapon->states[about->state];
        lines[count] = (WhyLine){.player = event->player, .buttons = about->buttons};
        tell(&(Telling){tables, events, event, weapon, state, &lines[count]}, why);
        count += lines[count].text[0] != '\0';
    }
    return count;
}
