// One direction of a simulated network. Time is in milliseconds and chance is seeded, so a run can
// be repeated.
#pragma once

#include "engine/net/protocol.h"

// Zero is a perfect link.
typedef struct {
    int32_t lag_ms;    // of the round trip: each direction takes half
    int32_t jitter_ms; // each packet takes up to so much longer, which reorders them
    int32_t loss_percent, duplicate_percent;
    bool down; // nothing gets through
} LinkQuality;

typedef struct {
    double due_ms;
    bool reliable, lost;
    size_t size;
    uint8_t bytes[NET_MAX_PACKET_BYTES];
} LinkPacket;

// Starts as {0} but for `random`, the seed.
typedef struct {
    uint64_t random;
    LinkPacket *flying; // stb_ds, in the order sent
    int64_t packets_sent, bytes_sent;
} Link;

void link_free(Link *link);

// A reliable packet that is lost is sent again after a round trip, and holds up later reliable
// ones.
void link_send(Link *link, const LinkQuality *quality, double now_ms, const uint8_t *bytes,
               size_t size, bool reliable);

// The next packet that has arrived by now, if any.
bool link_receive(Link *link, const LinkQuality *quality, double now_ms, LinkPacket *packet);
