#include "engine/net/simulated.h"

#define RELEASE "simulated"
static const double TICK_MS = 1000.0 / TICKS_PER_SECOND;

static void send_down(void *context, int peer, const uint8_t *bytes, size_t size, bool reliable) {
    SimulatedMatch *match = context;
    if (peer >= PLAYERS)
        return;
    SimulatedClient *client = &match->clients[peer];
    link_send(&client->down, &client->quality, match->now_ms, bytes, size, reliable);
}

static void close_peer(void *context, int peer) {
    if (peer < PLAYERS)
        ((SimulatedMatch *)context)->clients[peer].closed = true;
}

static void pass_log(void *context, const char *text) {
    const SimulatedMatch *match = context;
    if (match->log)
        match->log(match->clients[0].context, text);
}

// A client only sends during its own tick, when `due_ms` is the present.
static void send_up(void *context, int peer, const uint8_t *bytes, size_t size, bool reliable) {
    (void)peer;
    SimulatedClient *client = context;
    link_send(&client->up, &client->quality, client->due_ms, bytes, size, reliable);
}

static void tick_server(SimulatedMatch *match) {
    match->now_ms = match->server_due_ms;
    match->server_due_ms += TICK_MS;
    if (match->server_stalled)
        return;
    for (int peer = 0; peer < PLAYERS; peer++) {
        SimulatedClient *client = &match->clients[peer];
        for (LinkPacket packet;
             link_receive(&client->up, &client->quality, match->now_ms, &packet);)
            if (!client->closed)
                authority_receive(match->authority, peer, 0, packet.bytes, packet.size);
    }
    authority_tick(match->authority);
}

static void tick_client(SimulatedMatch *match, int player) {
    SimulatedClient *client = &match->clients[player];
    Predictor *predictor = client->predictor;
    if (!predictor || client->stalled) {
        client->due_ms += TICK_MS;
        return;
    }
    for (LinkPacket packet; link_receive(&client->down, &client->quality, client->due_ms, &packet);)
        predictor_receive(predictor, packet.bytes, packet.size);
    const Timeline *timeline = predictor_timeline(predictor);
    predictor_tick(predictor, timeline && client->buttons
                                  ? client->buttons(client->context, player, timeline)
                                  : 0);
    client->due_ms += TICK_MS / (predictor_status(predictor).rate * (1 + client->drift));
}

void simulated_tick(SimulatedMatch *match) {
    const SimulatedClient *clients = match->clients;
    while (match->server_due_ms < clients[0].due_ms || clients[1].due_ms < clients[0].due_ms) {
        if (match->server_due_ms <= clients[1].due_ms)
            tick_server(match);
        else
            tick_client(match, 1);
    }
    tick_client(match, 0);
}

static void join(SimulatedMatch *match, int player) {
    SimulatedClient *client = &match->clients[player];
    client->up.random = match->seed * 4 + (uint64_t)player;
    client->down.random = client->up.random + PLAYERS;
    client->predictor = predictor_create(&(PredictorOptions){.port = {send_up, NULL, client},
                                                             .viewer = client->viewer,
                                                             .release = RELEASE,
                                                             .script = client->script});
    predictor_greet(client->predictor);
}

bool simulated_start(SimulatedMatch *match, Content *content) {
    match->authority = authority_create(&(AuthorityOptions){.port = {send_down, close_peer, match},
                                                            .release = RELEASE,
                                                            .options = match->options,
                                                            .ticks = match->ticks,
                                                            .log = pass_log},
                                        content);
    if (!match->authority)
        return false;
    // No two real machines tick in phase.
    match->clients[0].due_ms = TICK_MS * 0.3;
    match->clients[1].due_ms = TICK_MS * 0.7;
    join(match, 0);
    const Predictor *first = match->clients[0].predictor;
    while (predictor_status(first).stage == STAGE_CONNECTING)
        simulated_tick(match);
    join(match, 1);
    const Predictor *second = match->clients[1].predictor;
    while (predictor_status(first).stage < STAGE_PLAYING && !predictor_status(second).ending)
        simulated_tick(match);
    return true;
}

void simulated_free(SimulatedMatch *match) {
    authority_destroy(match->authority);
    for (SimulatedClient *client = match->clients; client < match->clients + PLAYERS; client++) {
        predictor_destroy(client->predictor);
        link_free(&client->up);
        link_free(&client->down);
    }
}
