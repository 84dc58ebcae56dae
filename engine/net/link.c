#include "engine/net/link.h"

#include <assert.h>
#include <string.h>

#include "engine/agents/random.h"
#include "engine/content/ds.h"

enum { RESEND_SPARE_MS = 30 };

void link_free(Link *link) {
    arrfree(link->flying);
}

static void launch(Link *link, const LinkQuality *quality, double now_ms, LinkPacket *packet) {
    packet->lost = quality->down || random_share(&link->random) * 100 < quality->loss_percent;
    packet->due_ms = now_ms + random_share(&link->random) * quality->jitter_ms +
                     (packet->lost ? quality->lag_ms + RESEND_SPARE_MS : quality->lag_ms / 2.0);
}

void link_send(Link *link, const LinkQuality *quality, double now_ms, const uint8_t *bytes,
               size_t size, bool reliable) {
    assert(size <= NET_MAX_PACKET_BYTES);
    LinkPacket packet = {.reliable = reliable, .size = size};
    memcpy(packet.bytes, bytes, size);
    link->packets_sent++;
    link->bytes_sent += (int64_t)size;
    const bool doubled =
        !reliable && random_share(&link->random) * 100 < quality->duplicate_percent;
    for (int copy = 0; copy <= doubled; copy++) {
        launch(link, quality, now_ms, &packet);
        if (reliable || !packet.lost)
            arrput(link->flying, packet);
    }
}

bool link_receive(Link *link, const LinkQuality *quality, double now_ms, LinkPacket *packet) {
    ptrdiff_t next = -1;
    bool first_reliable = true;
    for (ptrdiff_t i = 0; i < arrlen(link->flying); i++) {
        LinkPacket *flying = &link->flying[i];
        while (flying->lost && flying->due_ms <= now_ms)
            launch(link, quality, flying->due_ms, flying);
        if (flying->due_ms <= now_ms && (!flying->reliable || first_reliable) &&
            (next < 0 || flying->due_ms < link->flying[next].due_ms))
            next = i;
        first_reliable &= !flying->reliable;
    }
    if (next < 0)
        return false;
    *packet = link->flying[next];
    arrdel(link->flying, (size_t)next);
    return true;
}
