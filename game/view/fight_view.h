// The fight as it is seen and heard: stage, fighters, effects, camera and HUD. It reads content,
// states and events and changes none of them. It moves only when it is given a tick, so a paused
// fight is a still picture.
//
//     each tick:    fight_view_tick(view, content, state, events);
//     after a jump: fight_view_snap(view, content, state);
//     each frame:   art_update(art); fight_view_draw(view, canvas, CANVAS_STAGE);
//
// The HUD takes the top FIGHT_HUD_BOTTOM units, and combo counts and call-outs the sides down to
// FIGHT_CALLOUTS_BOTTOM. To draw a fighter elsewhere, see pose.h and art.h.
#pragma once

#include "engine/sim/events.h"
#include "game/platform/mixer.h"
#include "game/view/art.h"

enum { FIGHT_HUD_BOTTOM = 122, FIGHT_CALLOUTS_BOTTOM = 270 };

typedef enum {
    HUD_HEALTH = 1 << 0,
    HUD_METER = 1 << 1,
    HUD_WHEEL = 1 << 2,
    HUD_COMBO = 1 << 3,
    HUD_CALLOUTS = 1 << 4, // counter hit, tech, guard break
    HUD_ROUNDS = 1 << 5,   // timer, pips, round calls and KO
    HUD_ALL = (1 << 6) - 1,
} HudPart;

// A new view has shake, flashes, blending and the whole HUD on, and palettes "p1" and "p2".
typedef struct {
    bool shake, flashes;
    bool boxes; // hit, hurt and push
    bool muted;
    bool predicted; // states may be corrected: only fight_view_confirm announces a KO
    bool blending;  // of corrections
    unsigned hud;   // HudPart bits
    // Drawn over the stage and under the fighters, so that it can never hide them.
    void (*underlay)(const void *context, Canvas *canvas);
    const void *underlay_context;
    // Likewise and with the same context, but over the fighters.
    void (*overlay)(const void *context, Canvas *canvas);
    // Not copied.
    const char *palettes[PLAYERS], *names[PLAYERS];
} FightViewOptions;

typedef struct FightView FightView;

// `mixer` may be NULL. Both must outlive the view.
FightView *fight_view_create(Art *art, Mixer *mixer);
void fight_view_destroy(FightView *view); // takes NULL

// To change at any time.
FightViewOptions *fight_view_options(FightView *view);

// Shows a state that does not follow from the last: the start, a seek, a reset or a rewind.
// The view retains `content`. It also has the sheets loaded, so art_wait may follow for a shot.
void fight_view_snap(FightView *view, Content *content, const State *state);

// Shows the next tick: the state after it, and its events (NULL for none).
void fight_view_tick(FightView *view, Content *content, const State *state, const Events *events);

// Shows a second state translucently, until called with NULL. The view copies and retains.
void fight_view_ghost(FightView *view, Content *content, const State *state);

// The share of normal speed at which the fight should run: under 1 just after a KO.
float fight_view_speed(const FightView *view);

// For a screen that honours that speed: call it at 60 Hz, and run a tick when it returns true.
// Movement is then drawn smoothly between the ticks.
bool fight_view_tick_due(FightView *view);

// Draws whole ticks again, as a pause needs, until the next fight_view_tick_due.
void fight_view_end_pacing(FightView *view);

// Fits the 16:9 picture into `area`.
void fight_view_draw(FightView *view, Canvas *canvas, Rect area);

// Between the world (pixels, y up from the floor) and the canvas, as last drawn.
Point fight_view_to_screen(const FightView *view, Point world);
Point fight_view_to_world(const FightView *view, Point screen);

// --- A rollback: fight_view_rollback, fight_view_rerun for each tick that is run again, and
// fight_view_correct. No sound or spark plays twice, and those that the rerun lacks fade.

void fight_view_rollback(FightView *view, int32_t ticks);
void fight_view_rerun(FightView *view, const Content *content, const State *state,
                      const Events *events);

// Replaces the last state shown with the right one for the same tick. With `blending`, the pose
// cross-fades and the error in position fades over about 100 ms.
void fight_view_correct(FightView *view, Content *content, const State *state);

// The newest state that can no longer change, from which a KO and a round's result are announced.
void fight_view_confirm(FightView *view, const State *state);

// Where a fighter's feet are drawn, in the world: its position plus what is left of a correction.
Point fight_view_feet(const FightView *view, int player);
