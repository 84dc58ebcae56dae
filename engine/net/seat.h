// The server's account of one player: the changes that wait to be applied, the data on its way, and
// the allowances that catch a client who breaks the rules.
#pragma once

#include "engine/net/protocol.h"

enum {
    SEAT_PACKETS_A_TICK = 4,  // an honest client sends one
    SEAT_PACKET_BURST = 1024, // what a stall or an outage can bunch up
    SEAT_SPARE_REPEATS = 64,  // doubled packets beyond one for each fresh one
    SEAT_CHUNKS_IN_FLIGHT = 48,
    SEAT_STALL_TICKS = 30 * TICKS_PER_SECOND, // to take data or get ready in
};

// All zero is an empty seat.
typedef struct {
    bool taken, ready, wants_snapshot, wants_rematch;
    int peer;
    int32_t clock, start_clock, snapshot_clock;
    int32_t silent_ticks, stalled_ticks, packets_owed, repeats_owed;
    SequenceWindow sequences;
    Echo echo;
    int32_t ticks_received;

    ButtonChange changes[NET_MAX_WAITING_CHANGES]; // by number, wrapping
    int32_t changes_received, changes_applied, late_changes;
    Buttons held;

    Content *content; // what the client has once the parcel is there
    uint8_t *parcel;
    size_t parcel_at;
    int32_t chunks_sent, chunks_received;
} Seat;

void seat_clear(Seat *seat);

// `tick` is the next that the match will run. These return ENDING_NONE, or why the seat is lost.
Ending seat_receive(Seat *seat, const InputPacket *input, int32_t tick);
Ending seat_check(const Seat *seat, int32_t tick);

// The buttons for `tick`. At most one change applies, so that late ones keep their order and a
// press is never merged with its release.
Buttons seat_take_buttons(Seat *seat, int32_t tick);

// Starts sending `content`, unless that or another is on its way or the client has it.
void seat_offer(Seat *seat, Content *content);
void seat_send_chunks(Seat *seat, const NetPort *port, int most);
bool seat_has(const Seat *seat, const Content *content);

// Ends a tick of the server's clock.
void seat_age(Seat *seat);
