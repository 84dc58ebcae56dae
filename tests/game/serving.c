#include "tests/game/serving.h"

#include <stdio.h>
#include <stdlib.h>

#include "game/platform/socket.h"
#include "tests/engine/testing.h"

enum { MAX_ARGUMENTS = 24 };

void serving_save_weapon(int damage) {
    char text[512];
    snprintf(text, sizeof text,
             "{\"sheet\": \"sword\", \"roots\": {\"ground\": {\"light\": \"hit\"}}, \"actions\": "
             "{\"a\": {\"damage\": %d, \"hitstun\": 9, \"box\": [0, 0, 1900, 400]}}, \"states\": "
             "{\"hit\": {\"frames\": 12, \"hits\": [4], \"action\": \"a\"}}}",
             damage);
    scratch_write("served/club.json", text);
}

const char *serving_free_port(void) {
    static char port[8];
    char reason[SOCKET_REASON_SIZE];
    Socket *socket = socket_listen(&(SocketAddress){SOCKET_LOOPBACK, 0}, reason);
    assert_non_null(socket);
    snprintf(port, sizeof port, "%d", socket_port(socket));
    socket_close(socket, 0);
    return port;
}

void serving_await(Process process, const char *text) {
    for (int waited = 0;; keep_waiting(&waited, text)) {
        const bool ended = !process_is_running(process);
        const char *written = process_peek(process).err;
        if (ended)
            assert_contains(written, text);
        if (strstr(written, text))
            return;
    }
}

Serving serving_start(const char *host, const char *const *arguments) {
    static const char code_sign[] = "the join code is ";
    const char *port = serving_free_port();
    const char *all[MAX_ARGUMENTS] = {REKKA_PROGRAM, "serve", "--combos", "served", "--port", port};
    int count = 6;
    if (strcmp(host, SOCKET_LOOPBACK) != 0) {
        all[count++] = "--listen";
        all[count++] = host;
    }
    while (*arguments)
        all[count++] = *arguments++;
    Serving serving = {process_start(all), .port = (int)strtol(port, NULL, 10)};
    snprintf(serving.address, sizeof serving.address, "%s:%s", host, port);
    serving_await(serving.process, "listening on");
    const char *code = strstr(process_peek(serving.process).err, code_sign);
    if (code)
        snprintf(serving.code, sizeof serving.code, "%.6s", code + strlen(code_sign));
    return serving;
}
