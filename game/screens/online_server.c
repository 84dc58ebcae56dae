#include "game/screens/online_server.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/net/gate.h"
#include "engine/net/parcel.h"
#include "game/platform/entropy.h"

static void send_packet(void *context, int peer, const uint8_t *bytes, size_t size, bool reliable) {
    socket_send(((Server *)context)->socket, peer, bytes, size, reliable);
}

static void drop_peer(void *context, int peer) {
    socket_drop(((Server *)context)->socket, peer);
}

static void pass_log(void *context, const char *text) {
    const ServerOptions *options = &((Server *)context)->options;
    if (options->log)
        options->log(options->context, text);
}

static bool make_code(Server *server, char reason[SOCKET_REASON_SIZE]) {
    uint8_t random[NET_CODE_LENGTH];
    if (strcmp(server->options.address.host, SOCKET_LOOPBACK) == 0)
        return true;
    if (!entropy_read(random, sizeof random)) {
        snprintf(reason, SOCKET_REASON_SIZE, "cannot make a join code: %s", strerror(errno));
        return false;
    }
    gate_make_code(random, server->code);
    return true;
}

static bool make_authority(Server *server, Content *content, char reason[SOCKET_REASON_SIZE]) {
    server->authority =
        authority_create(&(AuthorityOptions){.port = {send_packet, drop_peer, server},
                                             .release = REKKA_VERSION,
                                             .code = server->code,
                                             .options = server->options.options,
                                             .ticks = server->options.ticks,
                                             .log = pass_log},
                         content);
    if (!server->authority)
        snprintf(reason, SOCKET_REASON_SIZE, PARCEL_TOO_LARGE);
    return server->authority != NULL;
}

Server *server_open(const ServerOptions *options, Content *content,
                    char reason[SOCKET_REASON_SIZE]) {
    Server *server = memory_alloc(sizeof *server);
    server->options = *options;
    if (make_code(server, reason) && make_authority(server, content, reason))
        server->socket = socket_listen(&options->address, reason);
    if (server->socket)
        return server;
    authority_destroy(server->authority);
    free(server);
    return NULL;
}

void server_close(Server *server, int32_t patience_ms) {
    if (!server)
        return;
    authority_close(server->authority);
    socket_close(server->socket, patience_ms);
    authority_destroy(server->authority);
    free(server);
}

void server_tick(Server *server, Content *content) {
    for (SocketEvent event; socket_next(server->socket, &event);) {
        if (event.kind == SOCKET_RECEIVED)
            authority_receive(server->authority, event.peer, event.address, event.bytes,
                              event.size);
        else // a new connection may be in the slot of one that vanished
            authority_disconnect(server->authority, event.peer);
    }
    authority_reload(server->authority, content);
    authority_tick(server->authority);
    socket_flush(server->socket);
}
