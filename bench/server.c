// The real `rekka serve`, with two mashing clients on loopback; and the same traffic on a bad link.
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "bench/bench.h"
#include "game/platform/clock.h"
#include "game/platform/pacer.h"
#include "game/screens/online_client.h"
#include "tests/engine/rally.h"
#include "tests/game/serving.h"

enum { SECONDS = 20, ENET_UDP_IP_BYTES = 10 + 28 };

typedef struct {
    Client *client;
    Pacer pacer;
    Masher masher;
    int64_t first_bytes[2], last_bytes[2]; // received and sent, at each end of the match
    int32_t last_tick;
} Player;

static double children_cpu_seconds(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static void tick_player(Player *self) {
    const Predictor *predictor = self->client->predictor;
    const PredictorStatus status = predictor_status(predictor);
    const Timeline *timeline = predictor_timeline(predictor);
    for (int due = pacer_take_ticks(&self->pacer, clock_now_ns(), status.rate); due > 0; due--)
        client_tick(self->client,
                    timeline ? masher_next(&self->masher, timeline_state(timeline), status.player)
                             : 0);
    const Socket *socket = self->client->socket;
    if (!socket)
        return;
    int64_t *bytes = status.confirmed_tick == 0 ? self->first_bytes : self->last_bytes;
    bytes[0] = socket_bytes_received(socket);
    bytes[1] = socket_bytes_sent(socket);
    self->last_tick = status.confirmed_tick;
}

static double kilobytes_a_second(const Player *player, int direction) {
    return (double)(player->last_bytes[direction] - player->first_bytes[direction]) / 1000 *
           TICKS_PER_SECOND / player->last_tick;
}

static void measure_real_server(void) {
    char ticks[16];
    snprintf(ticks, sizeof ticks, "%d", SECONDS * TICKS_PER_SECOND);
    const char *port = serving_free_port();
    const double cpu_before = children_cpu_seconds();
    const double start = bench_seconds();
    const Process server = process_start(
        ARGS(REKKA_PROGRAM, "serve", "--port", port, "--ticks", ticks, "--record", "bench.rekka"));
    serving_await(server, "listening on");
    const ClientOptions options = {.address = {SOCKET_LOOPBACK, (int32_t)strtol(port, NULL, 10)}};
    Player players[PLAYERS];
    for (int i = 0; i < PLAYERS; i++)
        players[i] =
            (Player){client_open(&options, (Viewer){0}), .masher = masher_start(1 + (uint64_t)i)};
    while (players[0].client->socket || players[1].client->socket) {
        tick_player(&players[0]);
        tick_player(&players[1]);
        clock_sleep_ns(NS_PER_MS);
    }
    if (process_finish(server).exit_code != 0) {
        fputs("The server failed, so there is nothing to measure.\n", stderr);
        exit(EXIT_FAILURE);
    }
    bench_target("server, recording, from start to exit",
                 (children_cpu_seconds() - cpu_before) / (bench_seconds() - start) * 100,
                 "% a core", AT_MOST, 1);
    bench_target("to one client on loopback, with all headers", kilobytes_a_second(players, 0),
                 "kB/s", AT_MOST, 10);
    bench_figure("from that client", kilobytes_a_second(players, 1), "kB/s");
    for (int i = 0; i < PLAYERS; i++)
        client_close(players[i].client);
}

static double link_kilobytes_a_second(const Link *link) {
    return (double)(link->bytes_sent + link->packets_sent * ENET_UDP_IP_BYTES) / 1000 / SECONDS;
}

static void measure_bad_link(void) {
    Rally *rally = rally_prepare(1, (LinkQuality){300, 30, .loss_percent = 20}, INT32_MAX);
    rally_start(rally, content_retain(bench_content()));
    SimulatedClient *client = &rally->match.clients[0];
    client->up.bytes_sent = client->up.packets_sent = 0;
    client->down.bytes_sent = client->down.packets_sent = 0;
    rally_run(rally, SECONDS * TICKS_PER_SECOND);
    bench_target("to one client at 300 ms and 20% loss, simulated",
                 link_kilobytes_a_second(&client->down), "kB/s", AT_MOST, 10);
    bench_figure("from that client", link_kilobytes_a_second(&client->up), "kB/s");
    rally_close(NULL);
}

void bench_server(void) {
    measure_real_server();
    measure_bad_link();
}
