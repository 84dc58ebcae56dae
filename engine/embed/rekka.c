#pragma GCC visibility push(default)
#include "engine/embed/rekka.h"
#pragma GCC visibility pop

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "engine/content/content.h"
#include "engine/content/ds.h"

static_assert(REKKA_LIGHT == 1 << BUTTON_LIGHT && REKKA_SOUL == 1 << BUTTON_SOUL &&
                  REKKA_BLOCK == 1 << BUTTON_BLOCK && REKKA_DOWN == 1 << BUTTON_DOWN,
              "the public buttons are the controller's");
static_assert((int)REKKA_EVENT_DROPPED == COMBO_DROPPED &&
                  (int)REKKA_EVENT_HIT_CLOSE == COMBO_HIT_CLOSE,
              "the public events are the controller's");

struct RekkaWeapons {
    Content *content; // NULL until a weapon has loaded
    char *messages;
};

struct RekkaController {
    const RekkaWeapons *weapons;
    Content *content; // the version that `combo` points into
    Combo combo;
    bool frozen;
    RekkaHit open_hit;
    RekkaEvent events[COMBO_MAX_EVENTS];
};

RekkaWeapons *rekka_weapons_create(void) {
    return memory_alloc(sizeof(RekkaWeapons));
}

void rekka_weapons_destroy(RekkaWeapons *weapons) {
    if (!weapons)
        return;
    content_release(weapons->content);
    arrfree(weapons->messages);
    free(weapons);
}

static void keep_messages(RekkaWeapons *weapons, const Diagnostics *problems) {
    arrfree(weapons->messages);
    for (int32_t i = 0; i < problems->count; i++) {
        char text[DIAGNOSTIC_TEXT_SIZE];
        diagnostic_format(&problems->items[i], text);
        text_push(&weapons->messages, text);
        arrput(weapons->messages, '\n');
    }
    arrput(weapons->messages, '\0');
}

static Content *with_weapon(const Content *content, DataFile *weapon) {
    if (content)
        return content_with_weapon(content, weapon);
    DataFile *fighter = data_file_default_fighter();
    Content *first = content_create(fighter, &weapon, 1);
    data_file_release(fighter);
    return first;
}

bool rekka_weapons_load(RekkaWeapons *weapons, const char *name, const char *json, size_t size) {
    Diagnostics problems = {0};
    DataFile *file = data_file_load_weapon(&(Source){name, name, json, size, false}, &problems);
    Content *content = file ? with_weapon(weapons->content, file) : NULL;
    if (file && !content)
        diagnostics_add(&problems, SEVERITY_ERROR, name, NULL, "too many weapons: the limit is %d",
                        MAX_WEAPONS);
    if (content) {
        content_release(weapons->content);
        weapons->content = content;
    }
    keep_messages(weapons, &problems);
    diagnostics_clear(&problems);
    data_file_release(file);
    return content != NULL;
}

const char *rekka_weapons_messages(const RekkaWeapons *weapons) {
    return weapons->messages ? weapons->messages : "";
}

RekkaController *rekka_controller_create(const RekkaWeapons *weapons, const char *weapon) {
    const int index = !weapons->content ? -1
                      : weapon          ? content_find_weapon(weapons->content, weapon)
                                        : 0;
    if (index < 0)
        return NULL;
    RekkaController *controller = memory_alloc(sizeof *controller);
    controller->weapons = weapons;
    controller->content = content_retain(weapons->content);
    controller->combo = combo_start((uint8_t)index);
    return controller;
}

void rekka_controller_destroy(RekkaController *controller) {
    if (controller)
        content_release(controller->content);
    free(controller);
}

void rekka_controller_copy(RekkaController *to, const RekkaController *from) {
    content_retain(from->content);
    content_release(to->content);
    memmove(to, from, offsetof(RekkaController, events));
}

static void follow_reload(RekkaController *controller) {
    Content *content = controller->weapons->content;
    State state = {.fighters = {{.combo = controller->combo}, {.combo = combo_start(0)}}};
    content_remap(controller->content, content, &state);
    controller->combo = state.fighters[0].combo;
    content_release(controller->content);
    controller->content = content_retain(content);
}

static RekkaHit describe_hit(const Weapon *weapon, int16_t state, int8_t index) {
    const Hit *hit = &weapon->moves[state].hits[index];
    const Action *action = &hit->action;
    return (RekkaHit){hit->action_name,
                      action_damage(action, &weapon->damage, 100),
                      action->hitstun,
                      action->blockstun,
                      action->hitstop,
                      action->box.x,
                      action->box.y,
                      action->box.width,
                      action->box.height,
                      weapon->damage.scaling.items,
                      weapon->damage.scaling.count};
}

static RekkaEvent describe(const Tables *tables, const ComboEvent *event) {
    const Weapon *weapon = tables->weapons[event->weapon];
    const bool dropped = event->kind == COMBO_DROPPED;
    RekkaEvent described = {.kind = (RekkaEventKind)event->kind,
                            .weapon = weapon->combo.name,
                            .state = "",
                            .clip = "",
                            .via = event->kind == COMBO_ATTACK ? via_names[event->via] : "",
                            .cost = event->cost,
                            .hit.action = "",
                            .button = dropped ? button_names[buttons_first(event->buttons)] : "",
                            .reason = dropped ? drop_reason_names[event->reason] : "",
                            .by = event->by};
    if (event->state != COMBO_NONE) {
        const char *clip = weapon->moves[event->state].clip;
        described.state = weapon->combo.states[event->state].name;
        described.frames = weapon->combo.states[event->state].frames;
        described.clip = clip ? clip : "";
    }
    if (event->kind == COMBO_HIT_OPEN || event->kind == COMBO_HIT_CLOSE)
        described.hit = describe_hit(weapon, event->state, event->hit);
    return described;
}

size_t rekka_tick(RekkaController *controller, const RekkaInput *input, const RekkaEvent **events) {
    if (controller->content != controller->weapons->content)
        follow_reload(controller);
    const Tables *tables = &controller->content->tables;
    Combo *combo = &controller->combo;
    const ComboFacts facts = {.held = (Buttons)(input->held & BUTTONS_ALL),
                              .facing = (int8_t)(input->facing_left ? -1 : 1),
                              .airborne = input->airborne,
                              .frozen = input->frozen,
                              .barred = input->stunned ? DROP_STUNNED : DROP_NONE,
                              .busy_ticks = input->busy_ticks > 0 ? input->busy_ticks : 0,
                              .meter = input->meter > 0 ? input->meter : 0};
    ComboEvents reported;
    reported.count = 0;
    combo_tick(&tables->wheel, combo, &facts, &reported);
    combo_age(&tables->wheel, combo, &facts, &reported);
    controller->frozen = input->frozen;
    if (combo->open_hit != COMBO_NONE)
        controller->open_hit =
            describe_hit(tables->weapons[combo->weapon], combo->attack.state, combo->open_hit);
    for (int32_t i = 0; i < reported.count; i++)
        controller->events[i] = describe(tables, &reported.items[i]);
    *events = controller->events;
    return (size_t)reported.count;
}

const RekkaHit *rekka_live_hit(const RekkaController *controller) {
    const bool live = !controller->frozen && combo_live_hit(&controller->combo) != COMBO_NONE;
    return live ? &controller->open_hit : NULL;
}

void rekka_report(RekkaController *controller, RekkaContact contact) {
    combo_connect(&controller->combo, controller->combo.open_hit,
                  contact == REKKA_BLOCKED       ? CONTACT_BLOCK
                  : contact == REKKA_COUNTER_HIT ? CONTACT_HIT | CONTACT_COUNTER
                                                 : CONTACT_HIT);
}

void rekka_interrupt(RekkaController *controller) {
    combo_interrupt(&controller->combo);
}

int32_t rekka_frame(const RekkaController *controller) {
    const Combo *combo = &controller->combo;
    return combo_running(&controller->content->tables.wheel, combo) ? combo->attack.frame : 0;
}
