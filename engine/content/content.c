#include "engine/content/content.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "engine/content/names.h"
#include "engine/sim/state_fields.h"

static int compare_wheel_order(const void *first, const void *second) {
    const Weapon *a = &(*(DataFile *const *)first)->weapon;
    const Weapon *b = &(*(DataFile *const *)second)->weapon;
    return a->order != b->order ? a->order - b->order : name_compare(a->combo.name, b->combo.name);
}

Content *content_create(DataFile *fighter, DataFile *const *weapons, int32_t count) {
    assert(count >= 1 && count <= MAX_WEAPONS);
    Content *content = memory_alloc(sizeof *content);
    atomic_init(&content->references, 1);
    content->fighter = data_file_retain(fighter);
    content->weapon_count = count;
    for (int32_t i = 0; i < count; i++)
        content->weapons[i] = data_file_retain(weapons[i]);
    qsort(content->weapons, (size_t)count, sizeof content->weapons[0], compare_wheel_order);
    content->tables.fighter = fighter->fighter;
    content->tables.wheel = (ComboWheel){content->wheel, count};
    for (int32_t i = 0; i < count; i++) {
        content->tables.weapons[i] = &content->weapons[i]->weapon;
        content->wheel[i] = &content->weapons[i]->weapon.combo;
    }
    return content;
}

Content *content_with_weapon(const Content *content, DataFile *weapon) {
    const int found = content_find_weapon(content, weapon->source.name);
    if (found < 0 && content->weapon_count == MAX_WEAPONS)
        return NULL;
    DataFile *weapons[MAX_WEAPONS];
    memcpy(weapons, content->weapons, sizeof weapons);
    weapons[found < 0 ? content->weapon_count : found] = weapon;
    return content_create(content->fighter, weapons, content->weapon_count + (found < 0));
}

Content *content_retain(Content *content) {
    atomic_fetch_add(&content->references, 1);
    return content;
}

void content_release(Content *content) {
    if (!content || atomic_fetch_sub(&content->references, 1) > 1)
        return;
    data_file_release(content->fighter);
    for (int32_t i = 0; i < content->weapon_count; i++)
        data_file_release(content->weapons[i]);
    free(content);
}

int content_find_weapon(const Content *content, const char *name) {
    for (int i = 0; i < content->weapon_count; i++)
        if (name_equal(content->wheel[i]->name, name))
            return i;
    return -1;
}

int weapon_find_state(const Weapon *weapon, const char *name) {
    for (int i = 0; i < weapon->combo.state_count; i++)
        if (name_equal(weapon->combo.states[i].name, name))
            return i;
    return -1;
}

int content_changed_weapons(const Content *before, const Content *after,
                            const char *names[2 * MAX_WEAPONS]) {
    int count = 0;
    for (int i = 0; i < after->weapon_count; i++) {
        const int was = content_find_weapon(before, after->wheel[i]->name);
        if (was < 0 || !data_file_same(before->weapons[was], after->weapons[i]))
            names[count++] = after->wheel[i]->name;
    }
    for (int i = 0; i < before->weapon_count; i++)
        if (content_find_weapon(after, before->wheel[i]->name) < 0)
            names[count++] = before->wheel[i]->name;
    return count;
}

// An attack that was running must still have its frame. One that had ended stays ended, however
// long the state has become, and keeps its distance from the end.
static bool remap_attack(const Weapon *from, const Weapon *to, ComboAttack *attack) {
    if (attack->state == COMBO_NONE)
        return true;
    const ComboState *before = &from->combo.states[attack->state];
    attack->state = (int16_t)weapon_find_state(to, before->name);
    if (attack->state == COMBO_NONE)
        return false;
    const int32_t frames = to->combo.states[attack->state].frames;
    if (attack->frame <= before->frames)
        return attack->frame <= frames;
    attack->frame += frames - before->frames;
    return attack->frame <= MAX_FRAME;
}

static void remap_combo(const Content *from, const Content *to, Combo *combo) {
    const Weapon *before = from->tables.weapons[combo->weapon];
    const int weapon = content_find_weapon(to, before->combo.name);
    combo->weapon = (uint8_t)(weapon < 0 ? 0 : weapon);
    const Weapon *after = to->tables.weapons[combo->weapon];
    if (weapon < 0 || !remap_attack(before, after, &combo->attack))
        combo_interrupt(combo);
    else if (!remap_attack(before, after, &combo->chord.place))
        combo->chord = combo_start(0).chord;
}

static void remap_projectile(const Content *from, const Content *to, Projectile *projectile) {
    const ComboWeapon *before = from->wheel[projectile->weapon];
    const int weapon = content_find_weapon(to, before->name);
    if (weapon < 0) {
        *projectile = (Projectile){0};
        return;
    }
    projectile->weapon = (uint8_t)weapon;
    projectile->state = (int16_t)weapon_find_state(to->tables.weapons[weapon],
                                                   before->states[projectile->state].name);
}

// A fighter on the file's health follows a change of it, keeping the share that it had left.
static void remap_health(const FighterData *from, const FighterData *to, Fighter *fighter) {
    if (fighter->max_health != from->health)
        return;
    fighter->max_health = to->health;
    fighter->health =
        (int32_t)(((int64_t)fighter->health * to->health + from->health - 1) / from->health);
}

void content_remap(const Content *from, const Content *to, State *state) {
    if (from == to)
        return;
    for (int player = 0; player < PLAYERS; player++) {
        Fighter *fighter = &state->fighters[player];
        remap_combo(from, to, &fighter->combo);
        remap_health(&from->tables.fighter, &to->tables.fighter, fighter);
        for (int i = 0; i < MAX_PROJECTILES; i++)
            if (fighter->projectiles[i].life_ticks > 0)
                remap_projectile(from, to, &fighter->projectiles[i]);
    }
    state_fit(&to->tables, state);
}
