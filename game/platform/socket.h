// Packets between machines, over ENet on UDP and IPv4. No call waits, but for socket_close.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define SOCKET_LOOPBACK "127.0.0.1"
#define SOCKET_EVERYWHERE "0.0.0.0"

enum {
    SOCKET_HOST_SIZE = 256,
    SOCKET_REASON_SIZE = SOCKET_HOST_SIZE + 128,
    SOCKET_MAX_PORT = 65535,
    // Connections that a server holds. As they run out, the one that has said nothing for longest
    // makes room.
    SOCKET_MAX_PEERS = 128,
};

typedef struct {
    char host[SOCKET_HOST_SIZE]; // a name or four numbers
    int32_t port;
} SocketAddress;

// "HOST:PORT", or "HOST" alone if `default_port` is not 0. Spaces round it are ignored.
bool socket_parse_address(const char *text, int32_t default_port, SocketAddress *address);

// Whether it is four numbers, such as 192.168.1.20.
bool socket_is_numeric(const char *host);

// This machine's address on its network, for a host to pass on. False if it has only loopback.
bool socket_own_address(char host[SOCKET_HOST_SIZE]);

typedef struct Socket Socket;

// Each returns NULL with the cause in `reason`. Listening needs a numeric host; port 0 is any.
Socket *socket_listen(const SocketAddress *address, char reason[SOCKET_REASON_SIZE]);
Socket *socket_connect(const SocketAddress *address, char reason[SOCKET_REASON_SIZE]);

// Waits up to `patience_ms` for peers that were dropped to take their last packets. Takes NULL.
void socket_close(Socket *socket, int32_t patience_ms);

int32_t socket_port(const Socket *socket);

typedef enum {
    SOCKET_CONNECTED,
    SOCKET_RECEIVED,
    SOCKET_DISCONNECTED,
    SOCKET_NO_SUCH_HOST,
} SocketEventKind;

typedef struct {
    SocketEventKind kind;
    int peer; // a client's server is 0
    uint32_t address;
    const uint8_t *bytes; // until the next call
    size_t size;
} SocketEvent;

// The next event, if any. It also gives false after a tick's fair share of them, so that a flood
// cannot keep a loop here.
bool socket_next(Socket *socket, SocketEvent *event);

// An unreliable packet may be lost or overtaken. Both kinds leave at the next flush.
void socket_send(Socket *socket, int peer, const uint8_t *bytes, size_t size, bool reliable);
void socket_flush(Socket *socket);

// Ends a connection once what was sent on it has arrived. Nothing more is heard from the peer.
void socket_drop(Socket *socket, int peer);

// Sent and received so far, with ENet's, UDP's and IP's headers.
int64_t socket_bytes_sent(const Socket *socket);
int64_t socket_bytes_received(const Socket *socket);
