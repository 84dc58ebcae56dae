// The round calls, the KO and the result, read from the state alone.
#pragma once

#include "engine/sim/state.h"
#include "game/ui/canvas.h"

typedef enum { CALL_NONE, CALL_ROUND, CALL_FIGHT, CALL_KO, CALL_TIME, CALL_RESULT } Call;

// Starts as {0}.
typedef struct {
    Call call;
    int32_t age_ticks;
    int round, winner;
    bool final_round, double_ko, perfect;
} Announcer;

// Makes the call that the state asks for. Returns the name of a sound if that is a new call.
const char *announcer_follow(Announcer *announcer, const State *state);

// Like that, but as if the call had been up since its cause.
void announcer_snap(Announcer *announcer, const State *state);

void announcer_tick(Announcer *announcer);
void announcer_draw(const Announcer *announcer, const char *const names[PLAYERS], Canvas *canvas);
