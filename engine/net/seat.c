#include "engine/net/seat.h"

#include <string.h>

#include "engine/content/ds.h"
#include "engine/net/parcel.h"

void seat_clear(Seat *seat) {
    content_release(seat->content);
    arrfree(seat->parcel);
    memset(seat, 0, sizeof *seat);
}

static ButtonChange *change_at(Seat *seat, int32_t number) {
    return &seat->changes[number % NET_MAX_WAITING_CHANGES];
}

static Ending add_change(Seat *seat, int32_t number, ButtonChange change, int32_t tick) {
    if (number < seat->changes_received) {
        const ButtonChange *known = change_at(seat, number);
        const bool forgotten = number < seat->changes_received - NET_MAX_WAITING_CHANGES;
        return forgotten || (known->tick == change.tick && known->held == change.held)
                   ? ENDING_NONE
                   : ENDING_REPLAYED;
    }
    const ButtonChange last = number > 0 ? *change_at(seat, number - 1) : (ButtonChange){0};
    if (change.tick > tick + NET_HORIZON_TICKS)
        return ENDING_FAR_FUTURE;
    if (number > seat->changes_received || change.tick < last.tick || change.held == last.held)
        return ENDING_MALFORMED;
    if (number - seat->changes_applied == NET_MAX_WAITING_CHANGES)
        return ENDING_FLOODING;
    *change_at(seat, seat->changes_received++) = change;
    return ENDING_NONE;
}

static void take_news(Seat *seat, const InputPacket *input) {
    // Of the packets that come within one tick, the first one missing has waited longest.
    const bool same_tick = seat->echo.sequence > 0 && seat->echo.held_ticks == 0;
    const int32_t first_new =
        same_tick ? seat->echo.sequence - seat->echo.skipped : seat->echo.sequence + 1;
    seat->echo = (Echo){input->sequence, input->sequence - first_new, 0};
    seat->ready = input->ready;
    seat->wants_snapshot = input->wants_snapshot;
    if (input->ticks_received > seat->ticks_received)
        seat->ticks_received = input->ticks_received;
    if (input->chunks_received > seat->chunks_received) {
        seat->chunks_received = input->chunks_received;
        seat->stalled_ticks = 0;
    }
}

Ending seat_receive(Seat *seat, const InputPacket *input, int32_t tick) {
    const int32_t gain = input->sequence - seat->sequences.newest;
    if (++seat->packets_owed > SEAT_PACKET_BURST)
        return ENDING_FLOODING;
    if (gain > NET_HORIZON_TICKS || input->ticks_received > tick ||
        input->chunks_received > seat->chunks_sent)
        return ENDING_FAR_FUTURE;
    // A network doubles a packet now and then, but neither keeps one for long nor sends it again
    // and again.
    if (!sequence_window_add(&seat->sequences, input->sequence))
        return gain < -NET_HORIZON_TICKS || ++seat->repeats_owed > SEAT_SPARE_REPEATS
                   ? ENDING_REPLAYED
                   : ENDING_NONE;
    seat->repeats_owed -= seat->repeats_owed > 0;
    seat->silent_ticks = 0;
    if (gain > 0)
        take_news(seat, input);
    Ending ending = ENDING_NONE;
    for (int32_t i = 0; i < input->change_count && !ending; i++)
        ending = add_change(seat, input->first_change + i, input->changes[i], tick);
    return ending;
}

Ending seat_check(const Seat *seat, int32_t tick) {
    return seat->silent_ticks > NET_SILENCE_TICKS || seat->stalled_ticks > SEAT_STALL_TICKS ||
                   tick - seat->ticks_received > NET_HORIZON_TICKS
               ? ENDING_SILENT
               : ENDING_NONE;
}

Buttons seat_take_buttons(Seat *seat, int32_t tick) {
    const ButtonChange *next = change_at(seat, seat->changes_applied);
    if (seat->changes_applied < seat->changes_received && next->tick <= tick) {
        seat->changes_applied++;
        seat->late_changes += next->tick < tick;
        seat->held = next->held;
    }
    return seat->held;
}

static bool is_delivering(const Seat *seat) {
    return seat->parcel || seat->chunks_received < seat->chunks_sent;
}

void seat_offer(Seat *seat, Content *content) {
    if (seat->content == content || is_delivering(seat))
        return;
    seat->parcel = parcel_pack(seat->content, content);
    seat->parcel_at = 0;
    content_release(seat->content);
    seat->content = content_retain(content);
}

void seat_send_chunks(Seat *seat, const NetPort *port, int most) {
    for (; most > 0 && seat->parcel &&
           seat->chunks_sent - seat->chunks_received < SEAT_CHUNKS_IN_FLIGHT;
         most--) {
        const size_t left = arrlenu(seat->parcel) - seat->parcel_at;
        const bool last = left <= NET_CHUNK_BYTES;
        const Chunk chunk = {seat->parcel + seat->parcel_at, last ? (int32_t)left : NET_CHUNK_BYTES,
                             last};
        message_send(&(Message){MESSAGE_CHUNK, .chunk = chunk}, port, seat->peer, true);
        seat->parcel_at += (size_t)chunk.size;
        seat->chunks_sent++;
        if (last)
            arrfree(seat->parcel);
    }
}

bool seat_has(const Seat *seat, const Content *content) {
    return seat->content == content && !is_delivering(seat);
}

void seat_age(Seat *seat) {
    const bool awaited = is_delivering(seat) || (!seat->ready && !seat->start_clock);
    seat->clock++;
    seat->silent_ticks++;
    seat->echo.held_ticks++;
    seat->stalled_ticks = awaited ? seat->stalled_ticks + 1 : 0;
    seat->packets_owed -=
        seat->packets_owed < SEAT_PACKETS_A_TICK ? seat->packets_owed : SEAT_PACKETS_A_TICK;
}
