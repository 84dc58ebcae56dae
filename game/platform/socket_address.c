#include <arpa/inet.h>
#include <ifaddrs.h>
#include <stdlib.h>
#include <string.h>

#include "game/platform/socket.h"

#define DIGITS "0123456789"
#define SPACES " \t\r\n"

bool socket_is_numeric(const char *host) {
    struct in_addr ignored;
    return inet_pton(AF_INET, host, &ignored) == 1;
}

bool socket_parse_address(const char *text, int32_t default_port, SocketAddress *address) {
    text += strspn(text, SPACES);
    const size_t length =
        strspn(text, DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-_");
    if (length == 0 || length >= SOCKET_HOST_SIZE)
        return false;
    *address = (SocketAddress){.port = default_port};
    memcpy(address->host, text, length);
    text += length;
    if (*text == ':') {
        const size_t digits = strspn(++text, DIGITS);
        address->port = digits >= 1 && digits <= 5 ? (int32_t)strtol(text, NULL, 10) : 0;
        text += digits;
    }
    const bool mistyped =
        strspn(address->host, DIGITS ".") == length && !socket_is_numeric(address->host);
    return !mistyped && !text[strspn(text, SPACES)] && address->port >= 1 &&
           address->port <= SOCKET_MAX_PORT;
}

bool socket_own_address(char host[SOCKET_HOST_SIZE]) {
    struct ifaddrs *all = NULL;
    if (getifaddrs(&all) != 0)
        return false;
    bool found = false;
    for (const struct ifaddrs *one = all; one && !found; one = one->ifa_next) {
        if (!one->ifa_addr || one->ifa_addr->sa_family != AF_INET)
            continue;
        struct sockaddr_in own;
        memcpy(&own, one->ifa_addr, sizeof own);
        found = inet_ntop(AF_INET, &own.sin_addr, host, SOCKET_HOST_SIZE) &&
                strncmp(host, "127.", 4) != 0;
    }
    freeifaddrs(all);
    return found;
}
