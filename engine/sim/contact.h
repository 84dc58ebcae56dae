// Inside the simulation: a hit box on a hurt box. combat.c finds them and contact.c resolves them.
#pragma once

#include "engine/sim/step.h"

// It is taken from the picture before any is resolved, so it stays true if its owner is hit.
typedef struct {
    Event event; // who, with what and where; its kind is still open
    const Action *action;
    const DamageProfile *profile;
    int8_t direction; // in which the defender is driven
} Contact;

void contact_resolve(const Step *step, const Contact *contact);

// The damage and stun of a contact that nothing stopped.
void contact_land(const Step *step, const Contact *contact);

// Frees both fighters from a throw; `presses` are those of `player`'s that did it.
void contact_tech(const Step *step, int player, Buttons presses);
