#include "engine/net/protocol.h"

#include <assert.h>
#include <string.h>

#include "engine/net/wire.h"

static void pass_hello(Wire *wire, Hello *hello) {
    wire_number(wire, &hello->protocol, 0, NET_MAX_COUNT);
    wire_text(wire, hello->release, NET_TEXT_SIZE);
    if (hello->protocol == NET_PROTOCOL)
        wire_text(wire, hello->code, NET_TEXT_SIZE);
    else if (wire->in)
        wire->at = wire->size;
}

static void pass_bye(Wire *wire, Bye *bye) {
    int32_t ending = (int32_t)bye->ending;
    wire_number(wire, &ending, ENDING_VERSION, ENDING_LAST_SENT);
    bye->ending = (Ending)ending;
    wire_number(wire, &bye->protocol, 0, NET_MAX_COUNT);
    wire_text(wire, bye->release, NET_TEXT_SIZE);
}

static void pass_input(Wire *wire, InputPacket *input) {
    wire_number(wire, &input->sequence, 1, NET_MAX_COUNT);
    wire_number(wire, &input->ticks_received, 0, TIMELINE_MAX_TICKS);
    wire_number(wire, &input->chunks_received, 0, NET_MAX_COUNT);
    wire_flags(wire, (bool *const[]){&input->ready, &input->wants_snapshot}, 2);
    wire_number(wire, &input->change_count, 0, NET_PACKET_CHANGES);
    if (input->change_count > 0)
        wire_number(wire, &input->first_change, 0, NET_MAX_COUNT);
    for (int32_t i = 0; i < input->change_count; i++) {
        wire_number(wire, &input->changes[i].tick, i ? input->changes[i - 1].tick : 0,
                    NET_MAX_COUNT);
        wire_buttons(wire, &input->changes[i].held);
    }
}

static void pass_runs(Wire *wire, TicksPacket *ticks) {
    int32_t ticks_left = NET_HORIZON_TICKS;
    wire_number(wire, &ticks->first_tick, 0, TIMELINE_MAX_TICKS);
    wire_number(wire, &ticks->run_count, 0, NET_PACKET_RUNS);
    for (TickRun *run = ticks->runs; run < ticks->runs + ticks->run_count; run++) {
        // The two commands ride in the count's byte.
        int32_t packed = run->count << 2 | run->tick.reload << 1 | run->tick.rematch;
        wire_number(wire, &packed, 1 << 2, ticks_left > 0 ? ticks_left << 2 | 3 : 0);
        run->count = packed >> 2;
        run->tick.reload = packed & 2;
        run->tick.rematch = packed & 1;
        wire->failed |= (packed & 3) && run->count > 1;
        ticks_left -= run->count;
        for (int player = 0; player < PLAYERS; player++)
            wire_buttons(wire, &run->tick.held[player]);
    }
}

static void pass_ticks(Wire *wire, TicksPacket *ticks) {
    wire_number(wire, &ticks->clock, 1, NET_MAX_COUNT);
    wire_number(wire, &ticks->start_clock, 0, NET_MAX_COUNT);
    wire_number(wire, &ticks->echo.sequence, 0, NET_MAX_COUNT);
    wire_number(wire, &ticks->echo.skipped, 0, NET_MAX_COUNT);
    wire_number(wire, &ticks->echo.held_ticks, 0, NET_MAX_COUNT);
    wire_number(wire, &ticks->changes_received, 0, NET_MAX_COUNT);
    wire_flags(wire,
               (bool *const[]){&ticks->opponent_seated, &ticks->wants_rematch[0],
                               &ticks->wants_rematch[1], &ticks->has_snapshot},
               4);
    pass_runs(wire, ticks);
    if (ticks->run_count > 0)
        wire_word(wire, &ticks->check);
    if (ticks->has_snapshot)
        wire_state(wire, &ticks->snapshot);
}

static void pass_message(Wire *wire, Message *message) {
    int32_t kind = (int32_t)message->kind;
    wire_number(wire, &kind, 0, MESSAGE_KIND_COUNT - 1);
    message->kind = (MessageKind)kind;
    switch (message->kind) {
    case MESSAGE_HELLO:
        pass_hello(wire, &message->hello);
        break;
    case MESSAGE_BYE:
        pass_bye(wire, &message->bye);
        break;
    case MESSAGE_WELCOME:
        wire_number(wire, &message->welcome.player, 0, PLAYERS - 1);
        wire_options(wire, &message->welcome.options);
        break;
    case MESSAGE_CHUNK:
        wire_flags(wire, (bool *const[]){&message->chunk.last}, 1);
        wire_bytes(wire, &message->chunk.bytes, &message->chunk.size, NET_CHUNK_BYTES);
        break;
    case MESSAGE_INPUT:
        pass_input(wire, &message->input);
        break;
    default:
        pass_ticks(wire, &message->ticks);
    }
}

bool message_read(Message *message, const uint8_t *bytes, size_t size) {
    Wire wire = {.in = bytes, .size = size};
    memset(message, 0, sizeof *message);
    pass_message(&wire, message);
    return size <= NET_MAX_PACKET_BYTES && wire_read_whole(&wire);
}

size_t message_write(const Message *message, uint8_t bytes[NET_MAX_PACKET_BYTES]) {
    Wire wire = {.size = NET_MAX_PACKET_BYTES};
    wire.out = bytes;
    Message copy = *message;
    pass_message(&wire, &copy);
    return wire.failed ? 0 : wire.at;
}

void message_send(const Message *message, const NetPort *port, int peer, bool reliable) {
    uint8_t bytes[NET_MAX_PACKET_BYTES];
    const size_t size = message_write(message, bytes);
    if (size > 0) // else a clock has outrun its range, and the silence will end the connection
        port->send(port->context, peer, bytes, size, reliable);
}

Timeline *net_match_start(Content *content, const Options *options) {
    Setup setup = sim_default_setup(&content->tables);
    setup.options = *options;
    const State state = sim_start(&content->tables, &setup);
    return timeline_create(content, &state);
}

const Events *net_match_play(Timeline *timeline, const NetTick *tick, Content *data) {
    assert(data || !tick->reload);
    if (tick->reload &&
        !timeline_command(timeline, &(Command){.kind = COMMAND_RELOAD, .snapshot.content = data}))
        return NULL;
    const int32_t x = timeline_content(timeline)->tables.fighter.start_x;
    if (tick->rematch &&
        !timeline_command(timeline, &(Command){.kind = COMMAND_RESET, .x = {-x, x}}))
        return NULL;
    return timeline_play(timeline, tick->held);
}

bool sequence_window_add(SequenceWindow *window, int32_t sequence) {
    const int32_t gain = sequence - window->newest;
    if (gain > 0) {
        *window = (SequenceWindow){sequence, (gain < 64 ? window->seen << gain : 0) | 1};
        return true;
    }
    if (gain <= -64 || window->seen >> -gain & 1)
        return false;
    window->seen |= UINT64_C(1) << -gain;
    return true;
}
