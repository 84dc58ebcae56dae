// The server's side of a match: packets and ticks in, packets out. It seats two players, sends them
// its data, decides each tick's buttons and runs the only timeline that counts.
//
//     as they come:        authority_receive, authority_disconnect
//     60 times a second:   authority_tick
//
// A peer's first packet must be a hello. Until then it holds no seat and costs nothing here.
#pragma once

#include "engine/net/protocol.h"

enum { REMATCH_AFTER_TICKS = TICKS_PER_SECOND }; // so that the fight's last mashing is no vote
#define REMATCH_BUTTON BUTTON_LIGHT

// How the log begins a line about data that is left out.
#define AUTHORITY_NOT_RELOADED "not reloaded: "

typedef struct {
    NetPort port;
    const char *release; // copied, like the code
    const char *code;    // NULL or "" for none
    Options options;
    int32_t ticks; // after which the match ends; 0 for no such end
    // Hears of joins, drops and reloads, with the port's context. May be NULL.
    void (*log)(void *context, const char *text);
} AuthorityOptions;

typedef struct Authority Authority;

// Retains `content`. NULL if that is over PARCEL_MAX_SET_BYTES.
Authority *authority_create(const AuthorityOptions *options, Content *content);
void authority_destroy(Authority *authority); // takes NULL

// `address` tells one guesser of codes from another.
void authority_receive(Authority *authority, int peer, uint32_t address, const uint8_t *bytes,
                       size_t size);
void authority_disconnect(Authority *authority, int peer);
void authority_tick(Authority *authority);

// Sends other data, which takes effect on one tick once both players have it. Data over a limit of
// parcel.h is left out, with a line in the log. Offering the same again costs nothing.
void authority_reload(Authority *authority, Content *content);

// Ends the match, and tells the players.
void authority_close(Authority *authority);

// After an ending: forgets the match and its timeline, and waits for two players again.
void authority_reopen(Authority *authority);

// ENDING_NONE until the match has ended: then FINISHED, SERVER_CLOSED or OPPONENT_LEFT.
Ending authority_ending(const Authority *authority);

// NULL until two players are ready. Every tick on it is final.
Timeline *authority_timeline(const Authority *authority);

// How many of a seated player's changes were applied after the tick that they asked for.
int32_t authority_late_changes(const Authority *authority, int player);
