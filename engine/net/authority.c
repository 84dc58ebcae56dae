#include "engine/net/authority.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/net/gate.h"
#include "engine/net/parcel.h"
#include "engine/net/seat.h"
#include "engine/net/wire.h"

enum {
    COUNTDOWN_TICKS = 45, // for the start to reach clients that run ahead
    SNAPSHOT_GAP_TICKS = 20,
    WAITING_CHUNKS_A_TICK = 16,
    PLAYING_CHUNKS_A_TICK = 1, // a large reload must not crowd out the match
    DECIDED_TICKS = 2 * NET_HORIZON_TICKS,
};

struct Authority {
    AuthorityOptions options;
    Gate gate;
    int64_t clock;
    Seat seats[PLAYERS];
    Content *content, *offered; // the newest that is within the limits, and the newest of all
    size_t data_cost;
    Timeline *timeline;
    int32_t data_tick;              // on which the data in play took effect
    NetTick decided[DECIDED_TICKS]; // by tick, wrapping
    Ending ending;
};

PRINTF_LIKE(2, 3) static void note(const Authority *authority, const char *format, ...) {
    char text[DIAGNOSTIC_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (authority->options.log)
        authority->options.log(authority->options.port.context, text);
}

Authority *authority_create(const AuthorityOptions *options, Content *content) {
    if (parcel_cost(NULL, content) > PARCEL_MAX_SET_BYTES)
        return NULL;
    Authority *authority = memory_alloc(sizeof *authority);
    authority->options = *options;
    snprintf(authority->gate.release, NET_TEXT_SIZE, "%s", options->release);
    snprintf(authority->gate.code, NET_TEXT_SIZE, "%s", options->code ? options->code : "");
    authority->content = content_retain(content);
    authority->offered = content_retain(content);
    authority_reopen(authority);
    return authority;
}

void authority_reopen(Authority *authority) {
    for (int player = 0; player < PLAYERS; player++)
        seat_clear(&authority->seats[player]);
    timeline_destroy(authority->timeline);
    authority->timeline = NULL;
    authority->data_cost = parcel_cost(NULL, authority->content);
    authority->data_tick = 0;
    authority->ending = ENDING_NONE;
}

void authority_destroy(Authority *authority) {
    if (!authority)
        return;
    authority_reopen(authority);
    content_release(authority->content);
    content_release(authority->offered);
    free(authority);
}

Ending authority_ending(const Authority *authority) {
    return authority->ending;
}

Timeline *authority_timeline(const Authority *authority) {
    return authority->timeline;
}

int32_t authority_late_changes(const Authority *authority, int player) {
    return authority->seats[player].late_changes;
}

static int32_t next_tick(const Authority *authority) {
    return authority->timeline ? timeline_tick(authority->timeline) : 0;
}

// Adds the ticks from the packet's first on, as many as fit. Returns the first that it leaves out.
static int32_t add_runs(const Authority *authority, TicksPacket *packet) {
    int32_t tick = packet->first_tick;
    for (; tick < next_tick(authority) && tick - packet->first_tick < NET_HORIZON_TICKS; tick++) {
        const NetTick *decided = &authority->decided[tick % DECIDED_TICKS];
        TickRun *last = &packet->runs[packet->run_count > 0 ? packet->run_count - 1 : 0];
        if (packet->run_count > 0 && !decided->reload && !decided->rematch &&
            memcmp(&last->tick, decided, sizeof *decided) == 0)
            last->count++;
        else if (packet->run_count < NET_PACKET_RUNS)
            packet->runs[packet->run_count++] = (TickRun){*decided, 1};
        else
            break;
    }
    return tick;
}

static int32_t send_ticks(Authority *authority, Seat *seat, int32_t first_tick, bool reliable) {
    const Seat *seats = authority->seats;
    Message message = {MESSAGE_TICKS,
                       .ticks = {.clock = seat->clock,
                                 .start_clock = seat->start_clock,
                                 .echo = seat->echo,
                                 .changes_received = seat->changes_received,
                                 .opponent_seated = seats[0].taken && seats[1].taken,
                                 .wants_rematch = {seats[0].wants_rematch, seats[1].wants_rematch},
                                 .first_tick = first_tick}};
    TicksPacket *packet = &message.ticks;
    const int32_t end = add_runs(authority, packet);
    if (end > first_tick) {
        const Snapshot after = timeline_snapshot(authority->timeline, end);
        packet->check = wire_state_check(&after.state);
        packet->has_snapshot = seat->wants_snapshot && seat->clock >= seat->snapshot_clock;
    }
    if (packet->has_snapshot) {
        packet->snapshot = timeline_snapshot(authority->timeline, end - 1).state;
        seat->snapshot_clock = seat->clock + SNAPSHOT_GAP_TICKS;
    }
    message_send(&message, &authority->options.port, seat->peer, reliable);
    return end;
}

static void send_away(const Authority *authority, int peer, Ending ending) {
    const NetPort *port = &authority->options.port;
    Message message = {MESSAGE_BYE, .bye = {.ending = ending, .protocol = NET_PROTOCOL}};
    memcpy(message.bye.release, authority->gate.release, NET_TEXT_SIZE);
    message_send(&message, port, peer, true);
    port->close(port->context, peer);
}

// The last ticks go reliably, so that each player's recording is the whole match.
static void end_match(Authority *authority, Ending ending) {
    authority->ending = ending;
    for (Seat *seat = authority->seats; seat < authority->seats + PLAYERS; seat++) {
        if (!seat->taken)
            continue;
        for (int32_t tick = seat->ticks_received; tick < next_tick(authority);)
            tick = send_ticks(authority, seat, tick, true);
        send_away(authority, seat->peer, ending);
        seat->taken = false;
    }
}

void authority_close(Authority *authority) {
    if (!authority->ending)
        end_match(authority, ENDING_SERVER_CLOSED);
}

static void unseat(Authority *authority, Seat *seat, Ending why) {
    note(authority, "player %d %s", (int)(seat - authority->seats) + 1, ending_deed(why));
    if (why != ENDING_LEFT)
        send_away(authority, seat->peer, why);
    seat_clear(seat);
    if (authority->timeline)
        end_match(authority, ENDING_OPPONENT_LEFT);
}

static Seat *seat_of(Authority *authority, int peer) {
    for (Seat *seat = authority->seats; seat < authority->seats + PLAYERS; seat++)
        if (seat->taken && seat->peer == peer)
            return seat;
    return NULL;
}

static Ending admit(Authority *authority, int peer, uint32_t address, const Hello *hello) {
    const Ending refusal = gate_judge(&authority->gate, hello, address, authority->clock);
    const int player = authority->seats[0].taken;
    Seat *seat = &authority->seats[player];
    if (refusal)
        return refusal;
    if (seat->taken || authority->ending)
        return seat->taken ? ENDING_FULL : ENDING_BETWEEN_MATCHES;
    seat->taken = true;
    seat->peer = peer;
    seat->clock = 1;
    message_send(&(Message){MESSAGE_WELCOME, .welcome = {player, authority->options.options}},
                 &authority->options.port, peer, true);
    note(authority, "player %d joined", player + 1);
    return ENDING_NONE;
}

void authority_receive(Authority *authority, int peer, uint32_t address, const uint8_t *bytes,
                       size_t size) {
    Seat *seat = seat_of(authority, peer);
    Message message;
    Ending ending = size > NET_MAX_PACKET_BYTES ? ENDING_OVERSIZED : ENDING_MALFORMED;
    const bool read = message_read(&message, bytes, size);
    if (read && message.kind == MESSAGE_HELLO)
        ending = seat ? ENDING_REPLAYED : admit(authority, peer, address, &message.hello);
    else if (read && message.kind == MESSAGE_INPUT && seat)
        ending = seat_receive(seat, &message.input, next_tick(authority));
    if (ending && seat)
        unseat(authority, seat, ending);
    else if (ending)
        send_away(authority, peer, ending);
}

void authority_disconnect(Authority *authority, int peer) {
    Seat *seat = seat_of(authority, peer);
    if (seat)
        unseat(authority, seat, ENDING_LEFT);
}

void authority_reload(Authority *authority, Content *content) {
    if (content == authority->offered)
        return;
    content_release(authority->offered);
    authority->offered = content_retain(content);
    // Until the match starts, nothing keeps the older data.
    const size_t cost = authority->timeline
                            ? authority->data_cost + parcel_cost(authority->content, content)
                            : parcel_cost(NULL, content);
    if (parcel_cost(NULL, content) > PARCEL_MAX_SET_BYTES) {
        note(authority, AUTHORITY_NOT_RELOADED PARCEL_TOO_LARGE);
    } else if (cost > PARCEL_MAX_MATCH_BYTES) {
        note(authority,
             AUTHORITY_NOT_RELOADED "this match has had its limit of %d MiB of weapon data",
             PARCEL_MAX_MATCH_BYTES >> 20);
    } else {
        content_release(authority->content);
        authority->content = content_retain(content);
        authority->data_cost = cost;
    }
}

static bool both_have_data(const Authority *authority) {
    return seat_has(&authority->seats[0], authority->content) &&
           seat_has(&authority->seats[1], authority->content);
}

static void start_match(Authority *authority) {
    authority->timeline = net_match_start(authority->content, &authority->options.options);
    for (Seat *seat = authority->seats; seat < authority->seats + PLAYERS; seat++)
        seat->start_clock = seat->clock + COUNTDOWN_TICKS;
    note(authority, "the match begins");
}

static void decide_buttons(Authority *authority, NetTick *decided) {
    const State *state = timeline_state(authority->timeline);
    const bool voting =
        state->phase == PHASE_MATCH_OVER && state->phase_ticks >= REMATCH_AFTER_TICKS;
    decided->rematch = authority->seats[0].wants_rematch && authority->seats[1].wants_rematch;
    for (int player = 0; player < PLAYERS; player++) {
        Seat *seat = &authority->seats[player];
        const Buttons before = seat->held;
        decided->held[player] = seat_take_buttons(seat, next_tick(authority));
        const bool votes = buttons_has(seat->held & (Buttons)~before, REMATCH_BUTTON);
        seat->wants_rematch = voting && !decided->rematch && (seat->wants_rematch || votes);
    }
}

static void play_tick(Authority *authority) {
    const int32_t tick = next_tick(authority);
    NetTick *decided = &authority->decided[tick % DECIDED_TICKS];
    decide_buttons(authority, decided);
    decided->reload =
        authority->content != timeline_content(authority->timeline) && both_have_data(authority);
    if (decided->reload) {
        authority->data_tick = tick;
        note(authority, "weapons reloaded on tick %d", tick);
    }
    if (!net_match_play(authority->timeline, decided, authority->content) ||
        tick + 1 == authority->options.ticks)
        end_match(authority, ENDING_FINISHED);
}

static void serve_seat(Authority *authority, Seat *seat) {
    // A client plays the data that it received last, so it gets no more until it has heard of the
    // tick on which that takes effect.
    if (!authority->timeline || seat->ticks_received > authority->data_tick)
        seat_offer(seat, authority->content);
    seat_send_chunks(seat, &authority->options.port,
                     authority->timeline ? PLAYING_CHUNKS_A_TICK : WAITING_CHUNKS_A_TICK);
    send_ticks(authority, seat, seat->ticks_received, false);
    seat_age(seat);
}

void authority_tick(Authority *authority) {
    Seat *seats = authority->seats;
    authority->clock++;
    for (Seat *seat = seats; seat < seats + PLAYERS; seat++)
        if (seat->taken && seat_check(seat, next_tick(authority)))
            unseat(authority, seat, ENDING_SILENT);
    if (authority->ending)
        return;
    if (!authority->timeline && seats[0].ready && seats[1].ready && both_have_data(authority))
        start_match(authority);
    if (authority->timeline && seats[0].clock >= seats[0].start_clock)
        play_tick(authority);
    for (Seat *seat = seats; seat < seats + PLAYERS; seat++)
        if (seat->taken)
            serve_seat(authority, seat);
}
