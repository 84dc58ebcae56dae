// An authority on a socket: what `rekka serve` and the menu's Host both run.
#pragma once

#include "engine/net/authority.h"
#include "game/platform/socket.h"

typedef struct {
    SocketAddress address; // any but SOCKET_LOOPBACK gets a join code
    Options options;
    int32_t ticks; // as in AuthorityOptions
    void (*log)(void *context, const char *text);
    void *context;
} ServerOptions;

// All of it is to read.
typedef struct {
    ServerOptions options;
    char code[NET_TEXT_SIZE]; // empty for none
    Socket *socket;
    Authority *authority;
} Server;

// NULL with the cause in `reason`.
Server *server_open(const ServerOptions *options, Content *content,
                    char reason[SOCKET_REASON_SIZE]);

// Tells the players, and waits up to `patience_ms` for them to hear. Takes NULL.
void server_close(Server *server, int32_t patience_ms);

// 60 times a second, with the newest data.
void server_tick(Server *server, Content *content);
