// Health, meter, the weapon wheel, the combo count, call-outs, the timer and round pips.
#pragma once

#include "game/view/actor.h"
#include "game/view/cues.h"
#include "game/view/fight_view.h"

// What one player's side remembers in order to move.
typedef struct {
    float health, chunk, meter; // shares of the whole
    int32_t chunk_wait_ticks;
    int32_t combo_hits, combo_damage; // dealt: the running combo's, or the last one's
    int32_t pop_ticks, linger_ticks;  // since its last hit; since it ended
    int weapon;
    int wins;         // as announced, which a predicted KO is not
    float wheel_turn; // places by which the wheel has yet to turn
} HudSide;

typedef struct {
    HudSide sides[PLAYERS];
    int32_t clock_ticks; // left in the round; it stops when the round does
} Hud;

void hud_snap(Hud *hud, const Scene *scene);
void hud_tick(Hud *hud, const Scene *scene, const Events *events); // takes NULL for none

// The scene's state has replaced `wrong`, which was shown for the same tick.
void hud_correct(Hud *hud, const Scene *scene, const State *wrong);

void hud_draw(const Hud *hud, const Scene *scene, const Cues *cues, const FightViewOptions *options,
              Canvas *canvas);
