// What online play draws over the fight.
#pragma once

#include "engine/net/predictor.h"
#include "game/screens/app.h"

// Ping, loss, lead, rollback depth and sync errors, in one strip along the bottom.
void online_draw_overlay(Canvas *canvas, const PredictorStatus *status);

void online_draw_rematch(App *app, const PredictorStatus *status);

// The facts, the note and the action may be NULL.
typedef struct {
    Tone tone;
    const char *title;
    const char *text; // a clause, which is shown as a sentence
    struct {
        const char *label, *value;
    } facts[2];         // to pass on to the other player, and so large
    const char *note;   // small print
    const char *action; // what confirming does
} OnlinePanel;

// In the middle of the stage. Returns whether the user chose the action.
bool online_draw_panel(App *app, const OnlinePanel *panel);
