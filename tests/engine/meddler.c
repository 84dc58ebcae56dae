#include "tests/engine/meddler.h"

#include <stdlib.h>
#include <string.h>

#include "engine/content/ds.h"
#include "engine/net/parcel.h"
#include "engine/net/simulated.h"
#include "tests/engine/invariants.h"
#include "tests/engine/weapons.h"

enum { MOST_TICKS = 400, STRANGER = PLAYERS };

// Player 2's end is never touched.
typedef struct {
    const uint8_t *at, *end;
    SimulatedMatch match;
    Masher mashers[PLAYERS];
    Predictor *newcomer; // a client that has heard nothing but what is made up
    int32_t ticks;
    bool touched_player;
} Meddler;

static uint8_t take_byte(Meddler *self) {
    return self->at < self->end ? *self->at++ : 0;
}

static uint32_t take_word(Meddler *self) {
    uint32_t word = 0;
    for (int bytes = take_byte(self) % 4; bytes >= 0; bytes--)
        word = word << 8 | take_byte(self);
    return word;
}

static const uint8_t *take_packet(Meddler *self, size_t *size) {
    const size_t wanted = take_word(self) % (2 * NET_MAX_PACKET_BYTES);
    *size = wanted < (size_t)(self->end - self->at) ? wanted : (size_t)(self->end - self->at);
    return (self->at += *size) - *size;
}

static Content *data_set(int which) {
    static Content *sets[2];
    if (!sets[0]) {
        sets[0] = content_with_everything();
        sets[1] = CONTENT("quick", "tests/weapons/slow.json", "fighter", "{'health': 500}");
    }
    return sets[which % 2];
}

static Buttons mash(void *context, int player, const Timeline *timeline) {
    return masher_next(&((Meddler *)context)->mashers[player], timeline_state(timeline), player);
}

static void send_nowhere(void *context, int peer, const uint8_t *bytes, size_t size, bool sure) {
    (void)context, (void)peer, (void)bytes, (void)size, (void)sure;
}

static void pass_time(Meddler *self) {
    for (int ticks = take_byte(self) % 16; ticks >= 0 && self->ticks++ < MOST_TICKS; ticks--) {
        simulated_tick(&self->match);
        predictor_tick(self->newcomer, (Buttons)self->ticks);
    }
}

static void from_stranger(Meddler *self) {
    size_t size = 0;
    const uint8_t *bytes = take_packet(self, &size);
    authority_receive(self->match.authority, STRANGER, (uint32_t)size, bytes, size);
}

static void to_newcomer(Meddler *self) {
    size_t size = 0;
    const uint8_t *bytes = take_packet(self, &size);
    predictor_receive(self->newcomer, bytes, size);
}

static void unpack_parcel(Meddler *self) {
    char why[DIAGNOSTIC_TEXT_SIZE];
    uint8_t *parcel = parcel_pack(data_set(0), data_set(take_byte(self)));
    const size_t place = take_word(self);
    if (place < arrlenu(parcel))
        parcel[place] = take_byte(self);
    content_release(parcel_unpack(data_set(0), parcel, arrlenu(parcel), why));
    arrfree(parcel);
}

static void reload(Meddler *self) {
    authority_reload(self->match.authority, data_set(take_byte(self)));
}

static void from_player(Meddler *self) {
    size_t size = 0;
    const uint8_t *bytes = take_packet(self, &size);
    self->touched_player = true;
    authority_receive(self->match.authority, 0, 0, bytes, size);
}

static void to_player(Meddler *self) {
    size_t size = 0;
    const uint8_t *bytes = take_packet(self, &size);
    self->touched_player = true;
    predictor_receive(self->match.clients[0].predictor, bytes, size);
}

static void change_in_flight(Meddler *self) {
    SimulatedClient *client = &self->match.clients[0];
    LinkPacket *flying = take_byte(self) % 2 ? client->up.flying : client->down.flying;
    if (arrlen(flying) == 0)
        return;
    LinkPacket *packet = &flying[take_byte(self) % arrlen(flying)];
    const size_t place = take_word(self) % packet->size;
    packet->bytes[place] = take_byte(self);
    self->touched_player = true;
}

// Every value is in its range, but together they may be a state that play never reaches.
static void forge_snapshot(Meddler *self) {
    State state = *timeline_state(authority_timeline(self->match.authority));
    for (int count = take_byte(self) % 16; count >= 0; count--) {
        const StateField *field = &state_fields[take_word(self) % (uint32_t)state_field_count];
        const int64_t step = take_word(self) % ((int64_t)field->max - field->min + 1);
        state_field_set(field, &state, take_byte(self) % 2 ? field->min + step : field->max - step);
    }
    LinkPacket *flying = self->match.clients[0].down.flying;
    for (ptrdiff_t i = 0; i < arrlen(flying); i++) {
        Message message;
        if (!message_read(&message, flying[i].bytes, flying[i].size) ||
            message.kind != MESSAGE_TICKS)
            continue;
        message.ticks.check++;
        message.ticks.has_snapshot = true;
        message.ticks.snapshot = state;
        flying[i].size = message_write(&message, flying[i].bytes);
    }
    self->touched_player = true;
}

static bool promises_hold(Meddler *self) {
    const Authority *authority = self->match.authority;
    const Timeline *truth = authority_timeline(authority);
    const PredictorStatus bystander = predictor_status(self->match.clients[1].predictor);
    return !invariant_of_state(&timeline_content(truth)->tables, timeline_state(truth)) &&
           bystander.counts.mismatches == 0 &&
           (!bystander.ending || bystander.ending == ENDING_OPPONENT_LEFT) &&
           (self->touched_player || !authority_ending(authority));
}

int meddler_run(const uint8_t *data, size_t size) {
    static void (*const deeds[])(Meddler *) = {
        pass_time,   pass_time, pass_time,        from_stranger,    to_newcomer,    unpack_parcel,
        from_player, to_player, change_in_flight, change_in_flight, forge_snapshot, reload};
    Meddler self = {data, data + size, .mashers = {masher_start(1), masher_start(2)}};
    const SimulatedClient client = {.quality.lag_ms = 100, .buttons = mash, .context = &self};
    self.match = (SimulatedMatch){.clients = {client, client}};
    self.newcomer = predictor_create(&(PredictorOptions){.port.send = send_nowhere, .release = ""});
    simulated_start(&self.match, data_set(0));
    while (self.at < self.end)
        deeds[take_byte(&self) % (sizeof deeds / sizeof deeds[0])](&self);
    for (int turn = 0; turn < 20; turn++)
        pass_time(&self);
    if (!promises_hold(&self))
        abort();
    const Ending ending = predictor_status(self.match.clients[0].predictor).ending;
    predictor_destroy(self.newcomer);
    simulated_free(&self.match);
    return (int)ending;
}
