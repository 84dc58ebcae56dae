// The overlays that explain a fight, for training and the replay viewer alike. Like the fight view,
// a lab only reads.
//
//     after each timeline_play or timeline_advance:  lab_tick(lab, timeline, events);
//     after a seek, and at the start:                lab_seek(lab, timeline, tick);
//     each frame, before the fight view is drawn:    lab_attach(lab, view, shown, player);
#pragma once

#include "engine/timeline/timeline.h"
#include "game/view/fight_view.h"

typedef enum {
    LAB_SUMMARY, // frame advantage and the last dropped press
    LAB_BOXES,   // drawn by the fight view: see FightViewOptions
    LAB_METER,
    LAB_INPUTS,
    LAB_DAMAGE,
    LAB_GRAPH,
    LAB_WHY,
    LAB_OVERLAY_COUNT
} LabOverlay;

// The lab draws between FIGHT_HUD_BOTTOM and this; below is the screen's own line of hints.
enum { LAB_METER_TOP = 636, LAB_BOTTOM = 692 };

typedef struct Lab Lab;

Lab *lab_create(void);
void lab_destroy(Lab *lab); // takes NULL

// Takes in the tick that the timeline has just run. A restore on it is followed back.
void lab_tick(Lab *lab, Timeline *timeline, const Events *events);

// Forgets everything, then takes in the last seconds that led to the state at `tick`. The
// timeline's cursor is left alone.
void lab_seek(Lab *lab, Timeline *timeline, int32_t tick);

// The present has changed without a tick: a reset or a reload during a pause.
void lab_show(Lab *lab, Content *content, const State *state);

// Keeps the graph and the damage to the right of `x`, for a screen with a panel of its own there.
void lab_leave_room(Lab *lab, float x);

// Has the view draw those that are `shown`, about `player`, with the boxes: the meter over the
// fighters and the rest behind them. The lab must outlast the view's drawing.
void lab_attach(Lab *lab, FightView *view, const bool shown[LAB_OVERLAY_COUNT], int player);

// Or draws them on top of whatever is there, without the boxes: the meter, and the rest.
void lab_draw_meter(const Lab *lab, Canvas *canvas, const bool shown[LAB_OVERLAY_COUNT],
                    int player);
void lab_draw(const Lab *lab, Canvas *canvas, const bool shown[LAB_OVERLAY_COUNT], int player);
