// A predictor on a socket: what `rekka join` and the menu's Host and Join all run.
#pragma once

#include "engine/net/predictor.h"
#include "game/platform/socket.h"

typedef struct {
    SocketAddress address;
    char code[NET_TEXT_SIZE];
    const Timeline *script; // as in PredictorOptions
} ClientOptions;

// All of it is to read.
typedef struct {
    Socket *socket;
    Predictor *predictor;
} Client;

// Never NULL: a failure is the predictor's ending, like any other.
Client *client_open(const ClientOptions *options, Viewer viewer);
void client_close(Client *client); // takes NULL

// At the rate that the predictor's status asks for.
void client_tick(Client *client, Buttons held);

// Whether it ended with a result: the set number of ticks was played, or someone had won.
bool client_saw_the_end(const Client *client);
