#include "game/view/cues.h"

#include <string.h>

static void drop_oldest(Cues *cues) {
    memmove(cues->items, cues->items + 1, (size_t)--cues->count * sizeof *cues->items);
}

void cues_tick(Cues *cues, bool rerun) {
    cues->tick++;
    for (Cue *cue = cues->items; !rerun && cue < cues->items + cues->count; cue++) {
        cue->age_ticks++;
        cue->retracted_ticks += cue->retracted_ticks > 0;
    }
    while (cues->count > 0 && cues->items[0].age_ticks > CUE_LIFE_TICKS)
        drop_oldest(cues);
}

// An attack has a serial of its own. A fighter may jump, land or switch many times on one.
static bool belongs_to_attack(EventKind kind) {
    return kind == EVENT_ATTACK || (kind >= EVENT_ACTIVE && kind <= EVENT_CLASH);
}

static bool is_repeat(const Cue *cue, const Event *event) {
    const ComboEvent *a = &cue->event.about, *b = &event->about;
    if (cue->event.kind != event->kind || cue->event.player != event->player ||
        cue->retracted_ticks > CUE_LATE_TICKS)
        return false;
    if (!belongs_to_attack(event->kind))
        return cue->doubted || cue->retracted_ticks > 0;
    return a->serial == b->serial && a->hit == b->hit && a->state == b->state &&
           a->weapon == b->weapon;
}

Cue *cues_add(Cues *cues, const Event *event, const Reaction *reaction) {
    for (Cue *cue = cues->items; cue < cues->items + cues->count; cue++)
        if (is_repeat(cue, event)) {
            cue->tick = cues->tick;
            cue->doubted = false;
            cue->retracted_ticks = 0;
            cue->reaction.callout = reaction->callout;
            return NULL;
        }
    if (cues->count == MAX_CUES)
        drop_oldest(cues);
    cues->items[cues->count] = (Cue){.event = *event, .reaction = *reaction, .tick = cues->tick};
    return &cues->items[cues->count++];
}

void cues_roll_back(Cues *cues, int32_t ticks) {
    cues->tick -= ticks;
    for (Cue *cue = cues->items; cue < cues->items + cues->count; cue++)
        cue->doubted |= cue->tick > cues->tick && !cue->retracted_ticks;
}

void cues_settle(Cues *cues, Mixer *mixer) {
    for (Cue *cue = cues->items; cue < cues->items + cues->count; cue++) {
        if (!cue->doubted)
            continue;
        cue->doubted = false;
        cue->retracted_ticks = 1;
        for (int i = 0; mixer && i < REACTION_LAYERS; i++)
            mixer_fade_out(mixer, cue->voices[i], CUE_FADE_TICKS * 1000 / TICKS_PER_SECOND);
    }
}

float cue_opacity(const Cue *cue) {
    return unit_clamp(1 - (float)cue->retracted_ticks / (CUE_FADE_TICKS + 1));
}
