// `rekka serve` and `rekka join` as real processes over loopback.
#include <signal.h>
#include <stdio.h>

#include "game/platform/clock.h"
#include "game/platform/files.h"
#include "game/platform/socket.h"
#include "tests/engine/testing.h"
#include "tests/game/serving.h"

#define HEADER "{\"rekka\": 1, \"p1\": {\"weapon\": \"one that nobody has\"}}\n"
#define LINE(tick, player, buttons) "{\"tick\": " #tick ", \"" player "\": \"" buttons "\"}\n"
#define JOIN(...) process_start(ARGS(REKKA_PROGRAM, "join", "--headless", __VA_ARGS__))

static const char *events_of(const char *path) {
    const Outcome replay = RUN_REKKA("replay", path, "--headless", "--events");
    assert_int_equal(replay.exit_code, 0);
    return replay.out;
}

static void assert_outcome(Outcome outcome, int exit_code, const char *message) {
    assert_contains(outcome.err, message);
    assert_int_equal(outcome.exit_code, exit_code);
}

static void a_scripted_match_is_the_same_as_played_alone(void **unused) {
    (void)unused;
    serving_save_weapon(30);
    scratch_write("combos/club.json", "a client's files do not matter");
    scratch_write("a.rekka",
                  HEADER LINE(0, "p1", "light") LINE(1, "p1", "right") LINE(119, "p1", "light"));
    scratch_write("b.rekka", HEADER LINE(30, "p1", "light") LINE(31, "p2", "heavy"));
    scratch_write("both.rekka", "{\"rekka\": 1}\n" LINE(0, "p1", "light") LINE(1, "p1", "right")
                                    LINE(30, "p2", "light") LINE(119, "p1", "light"));
    const Serving server =
        serving_start(SOCKET_LOOPBACK, ARGS("--ticks", "120", "--record", "server.rekka"));
    assert_string_equal(server.code, "");
    const Process first = JOIN(server.address, "--script", "a.rekka", "--record", "first.rekka");
    serving_await(first, "joined as player 1");
    const Process second = JOIN(server.address, "--script", "b.rekka", "--record", "second.rekka");
    serving_await(server.process, "the match begins");
    kill(second.pid, SIGSTOP); // across its press, as a busy machine might
    clock_sleep_ns(1500 * NS_PER_MS);
    kill(second.pid, SIGCONT);
    assert_outcome(process_finish(first), 0, "player 1");
    assert_outcome(process_finish(second), 0, "player 2");
    assert_int_equal(process_finish(server.process).exit_code, 0);
    const Outcome alone =
        RUN_REKKA("replay", "both.rekka", "--headless", "--events", "--combos", "served");
    assert_contains(alone.out, "{\"tick\": 33, \"player\": 2, \"event\": \"hit\"");
    assert_contains(alone.out, "{\"tick\": 119, \"player\": 1, \"event\": \"attack\"");
    assert_contains(scratch_read("server.rekka"), "{\"tick\":120,\"end\":true}");
    assert_string_equal(events_of("server.rekka"), alone.out);
    assert_string_equal(events_of("first.rekka"), alone.out);
    assert_string_equal(events_of("second.rekka"), alone.out);
}

static void a_save_reloads_for_all_and_a_drop_keeps_the_recordings(void **unused) {
    (void)unused;
    serving_save_weapon(30);
    const Serving server =
        serving_start(SOCKET_LOOPBACK, ARGS("--ticks", "99999", "--record", "server.rekka"));
    const Process stays = JOIN(server.address, "--record", "stays.rekka");
    serving_await(stays, "joined");
    const Process drops = JOIN(server.address);
    serving_await(server.process, "the match begins");
    assert_outcome(process_finish(JOIN(server.address)), 1, "the server is full");
    serving_save_weapon(45);
    serving_await(server.process, "weapons reloaded on tick");
    kill(drops.pid, SIGKILL);
    process_finish(drops);
    assert_outcome(process_finish(stays), 1, "the other player left");
    assert_outcome(process_finish(server.process), 1, "player 2 stopped answering");
    assert_contains(events_of("server.rekka"), "\"event\": \"reload\", \"weapon\": \"club\"");
    assert_string_equal(events_of("stays.rekka"), events_of("server.rekka"));
}

static void another_address_needs_the_code_and_serves_one_pair_after_another(void **unused) {
    (void)unused;
    serving_save_weapon(30);
    const Serving server = serving_start("127.0.0.2", ARGS("--record", "match.rekka"));
    assert_int_equal(strlen(server.code), 6);
    assert_outcome(process_finish(JOIN(server.address)), 1, "needs a join code");
    assert_outcome(process_finish(JOIN(server.address, "--code", "111111")), 1, "code is wrong");
    for (int pair = 0; pair < 2; pair++) {
        const Process stays = JOIN(server.address, "--code", server.code);
        const Process leaves = JOIN(server.address, "--code", server.code);
        const Path record = scratch_path(pair ? "match-2.rekka" : "match.rekka");
        for (int waited = 0; !files_exists(record.text);)
            keep_waiting(&waited, "the recording");
        assert_int_equal(process_stop(pair ? server.process : leaves).exit_code, 0);
        assert_outcome(process_finish(stays), 1, pair ? "closed the server" : "other player left");
        if (pair)
            process_finish(leaves);
        assert_contains(scratch_read(path_name(record.text)), "\"rounds_to_win\":2");
        events_of(record.text);
    }
    const Serving other = serving_start("127.0.0.2", ARGS(NULL));
    assert_string_not_equal(other.code, server.code);
    process_stop(other.process);
}

// Returns whether the server hung up.
static bool pump(Socket *socket) {
    bool hung_up = false;
    for (SocketEvent event; socket_next(socket, &event);)
        hung_up |= event.kind == SOCKET_DISCONNECTED;
    return hung_up;
}

static Socket *connect_stranger(const Serving *server, bool completes) {
    char reason[SOCKET_REASON_SIZE];
    Socket *socket = socket_connect(&(SocketAddress){SOCKET_LOOPBACK, server->port}, reason);
    SocketEvent event;
    for (int waited = 0; !socket_next(socket, &event) && completes;)
        keep_waiting(&waited, "a connection");
    socket_flush(socket);
    return socket;
}

static void strangers_keep_no_player_out(void **unused) {
    (void)unused;
    serving_save_weapon(30);
    const Serving server = serving_start(SOCKET_LOOPBACK, ARGS("--ticks", "30"));
    Socket *silent[2 * SOCKET_MAX_PEERS];
    for (int i = 0; i < 2 * SOCKET_MAX_PEERS; i++)
        silent[i] = connect_stranger(&server, i % 8 == 0);
    const Process first = JOIN(server.address);
    serving_await(first, "joined as player 1");
    static const uint8_t junk[5000] = {0xFF};
    for (size_t size = 5; size <= sizeof junk; size *= 1000) {
        Socket *noisy = connect_stranger(&server, true);
        socket_send(noisy, 0, junk, size, true);
        for (int waited = 0; !pump(noisy);)
            keep_waiting(&waited, "the server to hang up");
        socket_close(noisy, 0);
    }
    assert_outcome(process_finish(JOIN(server.address)), 0, "joined as player 2");
    assert_int_equal(process_finish(first).exit_code, 0);
    assert_int_equal(process_finish(server.process).exit_code, 0);
    for (int i = 0; i < 2 * SOCKET_MAX_PEERS; i++)
        socket_close(silent[i], 0);
}

static void a_silent_server_and_a_taken_port_each_give_a_message(void **unused) {
    (void)unused;
    char reason[SOCKET_REASON_SIZE];
    char address[32];
    Socket *silent = socket_listen(&(SocketAddress){SOCKET_LOOPBACK, 0}, reason);
    snprintf(address, sizeof address, "localhost:%d", socket_port(silent));
    serving_save_weapon(30);
    assert_outcome(RUN_REKKA("serve", "--combos", "served", "--port", strchr(address, ':') + 1), 1,
                   "cannot listen on 127.0.0.1");
    assert_outcome(process_finish(JOIN(address, "--record", "none.rekka")), 1, "no answer");
    assert_false(files_exists(scratch_path("none.rekka").text));
    scratch_write("kept.rekka", "mine");
    assert_outcome(process_finish(JOIN(address, "--record", "kept.rekka")), 1, "never replaces");
    assert_outcome(process_finish(JOIN(address, "--script", "kept.rekka")), 1, "kept.rekka:1");
    socket_close(silent, 0);
}

static void wrong_calls_are_refused(void **unused) {
    (void)unused;
    const char *const addresses[] = {"localhost",
                                     ":7743",
                                     "localhost:",
                                     "localhost:0",
                                     "localhost:65536",
                                     "localhost:12x",
                                     "[::1]:80",
                                     "127.0.0:80",
                                     "127.0.0.256:80",
                                     "local host:7743",
                                     ""};
    for (size_t i = 0; i < sizeof addresses / sizeof addresses[0]; i++)
        assert_outcome(process_finish(JOIN(addresses[i])), 2, "is not HOST:PORT");
    assert_outcome(RUN_REKKA("serve"), 2, "needs --port");
    assert_outcome(RUN_REKKA("serve", "--port", "70000"), 2, "from 1 to 65535");
    assert_outcome(RUN_REKKA("serve", "--port", "1", "--listen", "x"), 2, "IPv4");
    assert_outcome(RUN_REKKA("play", "--loss", "101"), 2, "from 0 to 100");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_scripted_match_is_the_same_as_played_alone),
        scratch_test(a_save_reloads_for_all_and_a_drop_keeps_the_recordings),
        scratch_test(another_address_needs_the_code_and_serves_one_pair_after_another),
        scratch_test(strangers_keep_no_player_out),
        scratch_test(a_silent_server_and_a_taken_port_each_give_a_message),
        scratch_test(wrong_calls_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
