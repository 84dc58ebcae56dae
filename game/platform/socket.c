#include "game/platform/socket.h"

#include <SDL.h>
#include <enet/enet.h>
#include <errno.h>

#include "engine/content/memory.h"

enum {
    SPARE_PEERS = SOCKET_MAX_PEERS / 4,
    EVENTS_A_TURN = 2048,
    MAX_PACKET_BYTES = 32 << 10, // up to here an oversized packet is reported, and beyond ignored
    MAX_WAITING_BYTES = 256 << 10,
    FIRST_RESEND_MS = 120, // ENet's own first guess, 500, makes one lost packet a long wait
    UDP_IP_HEADER_BYTES = 28,
    CLOSING_STEP_MS = 5,
};

// A name server can take longer than anyone will wait, so its thread is left to finish alone.
typedef struct {
    SocketAddress wanted;
    ENetAddress found;
    SDL_atomic_t outcome; // 0 until known, then 1 or -1
    SDL_atomic_t owners;
} Lookup;

typedef struct {
    int64_t arrival; // orders the connections; 0 for a free slot
    bool speaks, dropped;
} Slot;

struct Socket {
    ENetHost *host;
    Lookup *lookup;
    ENetPacket *packet; // of the last event
    int turn_events;
    int64_t arrivals;
    Slot slots[SOCKET_MAX_PEERS];
};

static Socket *create(const ENetAddress *address, size_t peers) {
    ENetHost *host = enet_initialize() == 0 ? enet_host_create(address, peers, 1, 0, 0) : NULL;
    if (!host)
        return NULL;
    host->maximumPacketSize = MAX_PACKET_BYTES;
    host->maximumWaitingData = MAX_WAITING_BYTES;
    Socket *socket = memory_alloc(sizeof *socket);
    socket->host = host;
    return socket;
}

Socket *socket_listen(const SocketAddress *address, char reason[SOCKET_REASON_SIZE]) {
    ENetAddress own = {.port = (enet_uint16)address->port};
    errno = EINVAL;
    Socket *socket =
        enet_address_set_host_ip(&own, address->host) == 0 ? create(&own, SOCKET_MAX_PEERS) : NULL;
    if (!socket)
        snprintf(reason, SOCKET_REASON_SIZE, "cannot listen on %s:%d: %s", address->host,
                 address->port, strerror(errno));
    return socket;
}

static void release_lookup(Lookup *lookup) {
    if (lookup && SDL_AtomicDecRef(&lookup->owners))
        free(lookup);
}

static int look_up(void *data) {
    Lookup *lookup = data;
    lookup->found.port = (enet_uint16)lookup->wanted.port;
    const bool found = enet_address_set_host(&lookup->found, lookup->wanted.host) == 0;
    SDL_AtomicSet(&lookup->outcome, found ? 1 : -1);
    release_lookup(lookup);
    return 0;
}

Socket *socket_connect(const SocketAddress *address, char reason[SOCKET_REASON_SIZE]) {
    Socket *socket = create(NULL, 1);
    if (!socket) {
        snprintf(reason, SOCKET_REASON_SIZE, "cannot open a socket: %s", strerror(errno));
        return NULL;
    }
    socket->lookup = memory_alloc(sizeof *socket->lookup);
    *socket->lookup = (Lookup){.wanted = *address, .owners = {2}};
    SDL_Thread *thread =
        socket_is_numeric(address->host) ? NULL : SDL_CreateThread(look_up, "name", socket->lookup);
    if (thread)
        SDL_DetachThread(thread);
    else
        look_up(socket->lookup);
    return socket;
}

int32_t socket_port(const Socket *socket) {
    return socket->host->address.port;
}

// Returns false if the name is unknown.
static bool follow_lookup(Socket *socket) {
    const int outcome = socket->lookup ? SDL_AtomicGet(&socket->lookup->outcome) : 0;
    if (outcome == 0)
        return true;
    ENetPeer *peer =
        outcome > 0 ? enet_host_connect(socket->host, &socket->lookup->found, 1, 0) : NULL;
    if (peer)
        peer->roundTripTime = FIRST_RESEND_MS;
    release_lookup(socket->lookup);
    socket->lookup = NULL;
    return peer != NULL;
}

// Half-made connections hold a slot too, and ENet tells of none, so this looks for itself.
static void make_room(Socket *socket) {
    size_t free_slots = 0;
    for (size_t i = 0; i < socket->host->peerCount; i++) {
        Slot *slot = &socket->slots[i];
        if (socket->host->peers[i].state == ENET_PEER_STATE_DISCONNECTED) {
            *slot = (Slot){0};
            free_slots++;
        } else if (!slot->arrival) {
            slot->arrival = ++socket->arrivals;
        }
    }
    for (; socket->host->peerCount > SPARE_PEERS && free_slots < SPARE_PEERS; free_slots++) {
        Slot *oldest = NULL;
        for (Slot *slot = socket->slots; slot < socket->slots + SOCKET_MAX_PEERS; slot++)
            if (slot->arrival && (!slot->speaks || slot->dropped) &&
                (!oldest || slot->arrival < oldest->arrival))
                oldest = slot;
        if (!oldest)
            return;
        enet_peer_disconnect_now(&socket->host->peers[oldest - socket->slots], 0);
        *oldest = (Slot){0};
    }
}

// Returns false for one that is not worth telling.
static bool translate(Socket *socket, const ENetEvent *from, SocketEvent *event) {
    *event = (SocketEvent){.peer = (int)(from->peer - socket->host->peers),
                           .address = from->peer->address.host};
    Slot *slot = &socket->slots[event->peer];
    if (from->type == ENET_EVENT_TYPE_CONNECT) {
        // ENet's throttle would otherwise drop unreliable packets on a clean link.
        enet_peer_throttle_configure(from->peer, ENET_PEER_PACKET_THROTTLE_INTERVAL, 2, 0);
        *slot = (Slot){.arrival = ++socket->arrivals};
        event->kind = SOCKET_CONNECTED;
    } else if (from->type == ENET_EVENT_TYPE_RECEIVE) {
        slot->speaks = true;
        socket->packet = from->packet;
        event->kind = SOCKET_RECEIVED;
        event->bytes = from->packet->data;
        event->size = from->packet->dataLength;
    } else {
        event->kind = SOCKET_DISCONNECTED;
        const bool known = slot->dropped;
        *slot = (Slot){0};
        return !known;
    }
    return !slot->dropped;
}

static void forget_packet(Socket *socket) {
    enet_packet_destroy(socket->packet);
    socket->packet = NULL;
}

bool socket_next(Socket *socket, SocketEvent *event) {
    if (!follow_lookup(socket)) {
        *event = (SocketEvent){.kind = SOCKET_NO_SUCH_HOST};
        return true;
    }
    while (socket->turn_events++ < EVENTS_A_TURN) {
        ENetEvent from;
        forget_packet(socket);
        if (enet_host_service(socket->host, &from, 0) <= 0)
            break;
        if (translate(socket, &from, event))
            return true;
    }
    socket->turn_events = 0;
    make_room(socket);
    return false;
}

void socket_send(Socket *socket, int peer, const uint8_t *bytes, size_t size, bool reliable) {
    ENetPacket *packet = enet_packet_create(
        bytes, size, reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    if (packet && enet_peer_send(&socket->host->peers[peer], 0, packet) != 0)
        enet_packet_destroy(packet);
}

void socket_flush(Socket *socket) {
    enet_host_flush(socket->host);
}

void socket_drop(Socket *socket, int peer) {
    socket->slots[peer].dropped = true;
    enet_peer_disconnect_later(&socket->host->peers[peer], 0);
}

static bool is_delivering(const Socket *socket) {
    for (size_t i = 0; i < socket->host->peerCount; i++)
        if (socket->host->peers[i].state == ENET_PEER_STATE_DISCONNECT_LATER)
            return true;
    return false;
}

void socket_close(Socket *socket, int32_t patience_ms) {
    if (!socket)
        return;
    socket_flush(socket);
    for (int32_t waited_ms = 0; waited_ms < patience_ms && is_delivering(socket);
         waited_ms += CLOSING_STEP_MS) {
        SDL_Delay(CLOSING_STEP_MS);
        for (SocketEvent ignored; socket_next(socket, &ignored);) {
        }
    }
    // A peer that was told to go may not have read that yet, and would lose it to a disconnection.
    for (size_t i = 0; i < socket->host->peerCount; i++)
        if (!socket->slots[i].dropped)
            enet_peer_disconnect_now(&socket->host->peers[i], 0);
    forget_packet(socket);
    release_lookup(socket->lookup);
    enet_host_destroy(socket->host);
    enet_deinitialize();
    free(socket);
}

int64_t socket_bytes_sent(const Socket *socket) {
    return socket->host->totalSentData +
           (int64_t)socket->host->totalSentPackets * UDP_IP_HEADER_BYTES;
}

int64_t socket_bytes_received(const Socket *socket) {
    return socket->host->totalReceivedData +
           (int64_t)socket->host->totalReceivedPackets * UDP_IP_HEADER_BYTES;
}
