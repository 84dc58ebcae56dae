// The client's side of a match: packets, ticks and one player's buttons in, packets and things to
// show out. It trusts nothing that the server sends.
//
//     once connected:   predictor_greet
//     as they come:     predictor_receive, predictor_disconnect
//     each tick:        predictor_tick, then wait 1 / (60 * predictor_status().rate) seconds
#pragma once

#include "engine/net/prediction.h"

typedef struct {
    NetPort port;
    Viewer viewer;
    const char *release, *code; // copied; the code may be NULL
    // If given, player 1's buttons on it are held in place of live ones, and its last stay held.
    // They are sent seconds ahead, so a stall cannot make one late. Borrowed.
    const Timeline *script;
} PredictorOptions;

// A new predictor predicts, with no delay.
typedef struct {
    int32_t input_delay_ticks;
    bool predicts; // else it shows confirmed ticks alone
} PredictorSettings;

typedef enum {
    STAGE_CONNECTING,
    STAGE_LOADING,  // the server's data
    STAGE_WAITING,  // for an opponent
    STAGE_STARTING, // clocks are settling
    STAGE_PLAYING,
    STAGE_ENDED,
} NetStage;

typedef struct {
    NetStage stage;
    Ending ending;
    int player;
    double rate; // at which to tick: 1.02 is 2% faster
    double ping_ms, loss_percent;
    int32_t confirmed_tick; // the first that may still change
    int32_t lead_ticks;     // guessed, from there to the present
    int32_t silent_ticks;   // since the server was last heard
    bool wants_rematch[PLAYERS];
    PredictionCounts counts;
} PredictorStatus;

typedef struct Predictor Predictor;

Predictor *predictor_create(const PredictorOptions *options);
void predictor_destroy(Predictor *predictor); // takes NULL

// To change at any time.
PredictorSettings *predictor_settings(Predictor *predictor);

void predictor_greet(Predictor *predictor);
void predictor_receive(Predictor *predictor, const uint8_t *bytes, size_t size);
void predictor_disconnect(Predictor *predictor);

// Ends it for a reason of the caller's; `detail` may be NULL. The first ending stands.
void predictor_end(Predictor *predictor, Ending ending, const char *detail);

// With no input delay, `held` is in the tick that this shows.
void predictor_tick(Predictor *predictor, Buttons held);

PredictorStatus predictor_status(const Predictor *predictor);

// Why it ended, as a clause for the player.
const char *predictor_ending_text(const Predictor *predictor);

// NULL until the match starts. Its cursor is the present; after the end it has no guesses.
Timeline *predictor_timeline(const Predictor *predictor);

// The state that the match has for certain, which needs a timeline.
Snapshot predictor_confirmed(const Predictor *predictor);

// The server's latest data, or NULL.
Content *predictor_content(const Predictor *predictor);
