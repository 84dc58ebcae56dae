#include "game/screens/online_client.h"

#include <stdlib.h>

static void send_packet(void *context, int peer, const uint8_t *bytes, size_t size, bool reliable) {
    socket_send(((Client *)context)->socket, peer, bytes, size, reliable);
}

Client *client_open(const ClientOptions *options, Viewer viewer) {
    char reason[SOCKET_REASON_SIZE];
    Client *client = memory_alloc(sizeof *client);
    client->predictor = predictor_create(&(PredictorOptions){.port = {send_packet, NULL, client},
                                                             .viewer = viewer,
                                                             .release = REKKA_VERSION,
                                                             .code = options->code,
                                                             .script = options->script});
    client->socket = socket_connect(&options->address, reason);
    if (!client->socket)
        predictor_end(client->predictor, ENDING_UNREACHABLE, reason);
    return client;
}

void client_close(Client *client) {
    if (!client)
        return;
    socket_close(client->socket, 0);
    predictor_destroy(client->predictor);
    free(client);
}

static void take_event(Predictor *predictor, const SocketEvent *event) {
    switch (event->kind) {
    case SOCKET_CONNECTED:
        predictor_greet(predictor);
        break;
    case SOCKET_RECEIVED:
        predictor_receive(predictor, event->bytes, event->size);
        break;
    case SOCKET_DISCONNECTED:
        predictor_disconnect(predictor);
        break;
    case SOCKET_NO_SUCH_HOST:
        predictor_end(predictor, ENDING_UNREACHABLE, "no host of that name was found");
        break;
    }
}

void client_tick(Client *client, Buttons held) {
    if (!client->socket)
        return;
    for (SocketEvent event; socket_next(client->socket, &event);)
        take_event(client->predictor, &event);
    predictor_tick(client->predictor, held);
    socket_flush(client->socket);
    if (predictor_status(client->predictor).ending) {
        socket_close(client->socket, 0);
        client->socket = NULL;
    }
}

bool client_saw_the_end(const Client *client) {
    const Predictor *predictor = client->predictor;
    return predictor_timeline(predictor) &&
           (predictor_status(predictor).ending == ENDING_FINISHED ||
            predictor_confirmed(predictor).state.phase == PHASE_MATCH_OVER);
}
