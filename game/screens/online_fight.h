// A predictor's match on the screen: the picture with its corrections blended, the recording of
// what is confirmed, and the connection's overlay. A real connection and a simulated one share it.
//
//     once:         OnlineFight fight = {.app = app, ...};  give online_fight_viewer to a predictor
//     each tick:    online_fight_prepare; tick the predictor; online_fight_follow
//     each frame:   online_fight_draw
#pragma once

#include "engine/net/predictor.h"
#include "game/screens/session.h"

typedef struct {
    // The owner sets these.
    App *app;
    Predictor *predictor;
    const char *kind; // of the recording; NULL for none
    Role opponent;
    bool remote_weapons;
    bool no_prediction, no_blending;

    Session *session;    // NULL until the match starts
    const Content *data; // the confirmed one, when last looked at
} OnlineFight;

Viewer online_fight_viewer(OnlineFight *fight);

// Hands the settings and switches to the predictor and the view.
void online_fight_prepare(OnlineFight *fight);

// Returns the rate at which to tick.
double online_fight_follow(OnlineFight *fight);

// Leaves the match and ends its recording. Call it before the predictor is destroyed.
void online_fight_close(OnlineFight *fight);

// The empty stage until the match starts.
void online_fight_draw(OnlineFight *fight);

// F1 switches the overlay.
bool online_fight_event(OnlineFight *fight, const SDL_Event *event);

// A log for an authority in this program. It shows a reload that is left out, which would otherwise
// look like one that changed nothing.
void online_show_refusal(void *app, const char *text);
