#include <stdio.h>
#include <string.h>

#include "game/cli/commands.h"
#include "game/cli/launch.h"
#include "game/cli/match_record.h"
#include "game/platform/clock.h"
#include "game/screens/online_server.h"

// Looking at the folders on every tick would be a quarter of the server's work, and a reload waits
// for a round trip anyway.
enum { CLOSING_PATIENCE_MS = 900, POLL_TICKS = 6 };

typedef struct {
    Library *library;
    Server *server;
    const char *record_path; // NULL for none
    MatchRecord record;
    bool record_failed;
    int64_t ticks;
} Serving;

static void print_log(void *context, const char *text) {
    (void)context;
    fprintf(stderr, "rekka: %s\n", text);
}

// "match.rekka", and for later pairs of players "match-2.rekka" and so on.
static Path free_record_path(const char *first) {
    Path path = path_from(first);
    const int stem = (int)strlen(path_without_extension(first, RECORDING_EXTENSION).text);
    for (int number = 2; files_exists(path.text); number++)
        snprintf(path.text, sizeof path.text, "%.*s-%d%s", stem, first, number, first + stem);
    return path;
}

static void close_record(Serving *serving) {
    const Timeline *timeline = authority_timeline(serving->server->authority);
    if (timeline)
        serving->record_failed |= !match_record_close(&serving->record, timeline_tick(timeline));
}

// Returns false once there is no more to serve.
static bool serve_tick(Serving *serving) {
    Authority *authority = serving->server->authority;
    if (serving->ticks++ % POLL_TICKS == 0 && library_poll(serving->library))
        cli_print_problems(library_problems(serving->library));
    server_tick(serving->server, library_content(serving->library));
    Timeline *timeline = authority_timeline(authority);
    if (timeline && serving->record_path && !serving->record.path.text[0])
        serving->record.path = free_record_path(serving->record_path);
    if (timeline)
        match_record_follow(&serving->record, timeline, timeline_tick(timeline));
    if (!authority_ending(authority))
        return true;
    if (serving->server->options.ticks)
        return false;
    close_record(serving);
    authority_reopen(authority);
    print_log(NULL, "the match has ended; waiting for two players");
    return true;
}

static ExitCode serve(Serving *serving) {
    const Server *server = serving->server;
    const SocketAddress *address = &server->options.address;
    if (server->code[0])
        fprintf(stderr, "rekka: the join code is %s; traffic is not encrypted\n", server->code);
    fprintf(stderr, "rekka: listening on %s:%d; waiting for two players\n", address->host,
            address->port);
    Pacer pacer = {0};
    for (bool open = true; open && !clock_stop_requested();) {
        clock_sleep_ns(pacer_wait_ns(&pacer, clock_now_ns()));
        for (int due = pacer_take_ticks(&pacer, clock_now_ns(), 1); open && due > 0; due--)
            open = serve_tick(serving);
    }
    close_record(serving);
    if (authority_ending(server->authority) == ENDING_OPPONENT_LEFT)
        return cli_fail("the match ended early, after %d of %d ticks",
                        timeline_tick(authority_timeline(server->authority)),
                        server->options.ticks);
    return serving->record_failed ? EXIT_FAILED : EXIT_OK;
}

static ExitCode read_options(const Call *call, ServerOptions *options) {
    const char *listen = cli_option(call, "listen");
    if (!cli_number(call, "port", 1, SOCKET_MAX_PORT, &options->address.port) ||
        !cli_number(call, "ticks", 1, TIMELINE_MAX_TICKS, &options->ticks))
        return EXIT_WRONG_CALL;
    if (!options->address.port)
        return cli_wrong_call(call, "serve needs --port N");
    if (listen && strcmp(listen, "localhost") != 0) {
        if (!socket_is_numeric(listen))
            return cli_wrong_call(call,
                                  "--listen needs an IPv4 address, such as " SOCKET_EVERYWHERE
                                  " for all of this machine's, not \"%s\"",
                                  listen);
        snprintf(options->address.host, sizeof options->address.host, "%s", listen);
    }
    if (!options->ticks)
        options->options = sim_versus_options();
    return launch_try_record_path(cli_option(call, "record"));
}

static ExitCode run(const Call *call) {
    ServerOptions options = {.address.host = SOCKET_LOOPBACK, .log = print_log};
    ExitCode code = read_options(call, &options);
    if (code != EXIT_OK)
        return code;
    clock_catch_stop_signals();
    Serving serving = {.library = library_open(&call->folders, true),
                       .record_path = cli_option(call, "record")};
    cli_print_problems(library_problems(serving.library));
    char reason[SOCKET_REASON_SIZE] = "the weapons must load before they can be served";
    if (library_problems(serving.library)->errors == 0)
        serving.server = server_open(&options, library_content(serving.library), reason);
    code = serving.server ? serve(&serving) : cli_fail("%s", reason);
    server_close(serving.server, CLOSING_PATIENCE_MS);
    library_close(serving.library);
    return code;
}

const CliCommand serve_command = {
    .name = "serve",
    .operands = "",
    .summary = "run an online match for two players, with no window",
    .example = "rekka serve --port 7743 --listen 0.0.0.0 --record match.rekka",
    .options =
        (const CliOption[]){
            {"port", "N", "the UDP port to listen on"},
            {"listen", "ADDRESS", "in place of 127.0.0.1; players then need the join code"},
            LAUNCH_RECORD_OPTION,
            {"ticks", "N", "run one round of N ticks, with combat on from tick 0, and exit"},
            {0}},
    .run = run,
};
