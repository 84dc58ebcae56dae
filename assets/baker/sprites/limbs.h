// Legs, arms and hands, with what is worn on them.
#pragma once

#include "assets/baker/sprites/rig.h"

void limbs_draw_leg(cairo_t *cr, const Limb *leg);
void limbs_draw_arm(cairo_t *cr, const Rig *rig, const Limb *arm);

// The part of an arm below the elbow, to lay over the body when the shoulder is behind it.
void limbs_draw_forearm(cairo_t *cr, const Rig *rig, const Limb *arm);
void limbs_draw_hand(cairo_t *cr, const Rig *rig, const Limb *arm);
void limbs_draw_shoulder_plate(cairo_t *cr, const Rig *rig);
