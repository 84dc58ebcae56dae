#include "engine/net/predictor.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/content/ds.h"
#include "engine/net/follower.h"
#include "engine/net/parcel.h"

enum {
    MAX_LEAD_TICKS = NET_HORIZON_TICKS / 2, // for guesses, and for a script's changes
    MAX_ARRIVED_TICKS = 4 * NET_HORIZON_TICKS,
    UNPREDICTED_SPARE_TICKS = 2, // kept in hand against jitter when nothing is predicted
};

struct Predictor {
    NetPort port;
    Hello hello;
    PredictorSettings settings;
    Follower follower;
    Prediction prediction;
    Ending ending;
    char ending_text[DIAGNOSTIC_TEXT_SIZE];
    int32_t silent_ticks;

    bool welcomed, opponent_seated, wants_rematch[PLAYERS];
    Options options;
    int32_t start_clock;

    Content *content;
    uint8_t *parcel; // stb_ds: as much as has come
    int32_t chunks_received;
    size_t data_cost;

    const Timeline *script;
    int32_t script_tick;
    ButtonChange last_change;
    int32_t changes_acknowledged;
};

static int32_t smaller(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static int32_t larger(int32_t a, int32_t b) {
    return a > b ? a : b;
}

Predictor *predictor_create(const PredictorOptions *options) {
    Predictor *predictor = memory_alloc(sizeof *predictor);
    predictor->port = options->port;
    predictor->script = options->script;
    predictor->settings.predicts = true;
    predictor->follower.rate = 1;
    predictor->prediction.viewer = options->viewer;
    predictor->hello.protocol = NET_PROTOCOL;
    snprintf(predictor->hello.release, NET_TEXT_SIZE, "%s", options->release);
    snprintf(predictor->hello.code, NET_TEXT_SIZE, "%s", options->code ? options->code : "");
    return predictor;
}

void predictor_destroy(Predictor *predictor) {
    if (!predictor)
        return;
    prediction_free(&predictor->prediction);
    content_release(predictor->content);
    arrfree(predictor->parcel);
    free(predictor);
}

PredictorSettings *predictor_settings(Predictor *predictor) {
    return &predictor->settings;
}

void predictor_end(Predictor *predictor, Ending ending, const char *detail) {
    if (predictor->ending)
        return;
    predictor->ending = ending;
    snprintf(predictor->ending_text, sizeof predictor->ending_text, "%s%s%s", ending_text(ending),
             detail ? ": " : "", detail ? detail : "");
    text_make_printable(predictor->ending_text);
    if (predictor->prediction.timeline)
        prediction_finish(&predictor->prediction);
}

void predictor_greet(Predictor *predictor) {
    message_send(&(Message){MESSAGE_HELLO, .hello = predictor->hello}, &predictor->port, 0, true);
}

void predictor_disconnect(Predictor *predictor) {
    predictor_end(predictor, predictor->welcomed ? ENDING_LOST : ENDING_NO_ANSWER, NULL);
}

static void take_bye(Predictor *predictor, const Bye *bye) {
    char versions[DIAGNOSTIC_TEXT_SIZE];
    snprintf(versions, sizeof versions,
             "the server is Rekka %s (protocol %d) and this is Rekka %s (protocol %d)",
             bye->release, bye->protocol, predictor->hello.release, NET_PROTOCOL);
    predictor_end(predictor, bye->ending, bye->ending == ENDING_VERSION ? versions : NULL);
}

static void take_parcel(Predictor *predictor) {
    char why[DIAGNOSTIC_TEXT_SIZE];
    Content *content =
        parcel_unpack(predictor->content, predictor->parcel, arrlenu(predictor->parcel), why);
    arrfree(predictor->parcel);
    if (!content) {
        predictor_end(predictor, ENDING_BAD_SERVER, why);
        return;
    }
    if (!predictor->prediction.timeline) // until then nothing keeps the older data
        predictor->data_cost = 0;
    predictor->data_cost += parcel_cost(predictor->content, content);
    content_release(predictor->content);
    predictor->content = content;
    if (predictor->data_cost > PARCEL_MAX_MATCH_BYTES)
        predictor_end(predictor, ENDING_BAD_SERVER, "more weapon data than one match may have");
}

static bool take_chunk(Predictor *predictor, const Chunk *chunk) {
    const size_t size = (size_t)chunk->size;
    if (size == 0 || arrlenu(predictor->parcel) + size > PARCEL_MAX_SET_BYTES ||
        predictor->chunks_received == NET_MAX_COUNT)
        return false;
    memcpy(arraddnptr(predictor->parcel, size), chunk->bytes, size);
    predictor->chunks_received++;
    if (chunk->last)
        take_parcel(predictor);
    return true;
}

static int32_t changes_made(const Predictor *predictor) {
    return predictor->prediction.first_change + (int32_t)arrlen(predictor->prediction.changes);
}

static void take_runs(Predictor *predictor, const TicksPacket *packet) {
    Prediction *prediction = &predictor->prediction;
    const int32_t first_new = prediction_received(prediction);
    int32_t tick = packet->first_tick;
    for (const TickRun *run = packet->runs; run < packet->runs + packet->run_count; run++)
        for (int32_t i = 0; i < run->count; i++) {
            if (tick++ < first_new)
                continue;
            Content *data = run->tick.reload ? content_retain(predictor->content) : NULL;
            arrput(prediction->arrived, ((ArrivedTick){.tick = run->tick, .data = data}));
        }
    if (tick <= first_new)
        return;
    ArrivedTick *last = &arrlast(prediction->arrived);
    last->checked = true;
    last->check = packet->check;
    if (packet->has_snapshot && prediction->out_of_step)
        last->snapshot = memcpy(memory_alloc(sizeof(State)), &packet->snapshot, sizeof(State));
}

static bool take_ticks(Predictor *predictor, const TicksPacket *packet) {
    Prediction *prediction = &predictor->prediction;
    if (packet->changes_received > changes_made(predictor) ||
        packet->first_tick > prediction_received(prediction) ||
        (packet->start_clock ? !predictor->content : packet->run_count > 0))
        return false;
    if (packet->clock > predictor->follower.heard.newest) {
        predictor->opponent_seated = packet->opponent_seated;
        memcpy(predictor->wants_rematch, packet->wants_rematch, sizeof packet->wants_rematch);
        predictor->silent_ticks = 0;
    }
    follower_hear(&predictor->follower, packet->clock, packet->echo);
    predictor->changes_acknowledged =
        larger(predictor->changes_acknowledged, packet->changes_received);
    if (packet->start_clock && !prediction->timeline) {
        predictor->start_clock = packet->start_clock;
        prediction->timeline = net_match_start(predictor->content, &predictor->options);
    }
    if (arrlen(prediction->arrived) < MAX_ARRIVED_TICKS)
        take_runs(predictor, packet);
    return true;
}

static bool take_message(Predictor *predictor, const Message *message) {
    switch (message->kind) {
    case MESSAGE_BYE:
        take_bye(predictor, &message->bye);
        return true;
    case MESSAGE_WELCOME:
        if (predictor->welcomed)
            return false;
        predictor->welcomed = true;
        predictor->silent_ticks = 0;
        predictor->prediction.player = message->welcome.player;
        predictor->options = message->welcome.options;
        return true;
    case MESSAGE_CHUNK:
        return predictor->welcomed && take_chunk(predictor, &message->chunk);
    case MESSAGE_TICKS: // one may overtake the welcome
        return !predictor->welcomed || take_ticks(predictor, &message->ticks);
    default:
        return false;
    }
}

void predictor_receive(Predictor *predictor, const uint8_t *bytes, size_t size) {
    Message message;
    if (!predictor->ending &&
        !(message_read(&message, bytes, size) && take_message(predictor, &message)))
        predictor_end(predictor, ENDING_BAD_SERVER, "a malformed packet");
}

// False if it must wait, because the server would take no more.
static bool hold(Predictor *predictor, int32_t tick, Buttons held) {
    if (held == predictor->last_change.held)
        return true;
    if (arrlen(predictor->prediction.changes) == NET_MAX_WAITING_CHANGES)
        return false;
    predictor->last_change = (ButtonChange){larger(tick, predictor->last_change.tick), held};
    arrput(predictor->prediction.changes, predictor->last_change);
    return true;
}

static void read_script(Predictor *predictor) {
    const int32_t end_tick = smaller(timeline_length(predictor->script),
                                     prediction_received(&predictor->prediction) + MAX_LEAD_TICKS);
    int32_t *tick = &predictor->script_tick;
    while (*tick < end_tick &&
           hold(predictor, *tick, timeline_buttons(predictor->script, *tick)[0]))
        ++*tick;
}

static void send_input(Predictor *predictor) {
    const Prediction *prediction = &predictor->prediction;
    const int32_t first = larger(predictor->changes_acknowledged, prediction->first_change);
    const int32_t unacknowledged = changes_made(predictor) - first;
    Message message = {
        MESSAGE_INPUT,
        .input = {.sequence = predictor->follower.sequence,
                  .ticks_received = prediction_received(prediction),
                  .chunks_received = predictor->chunks_received,
                  .ready = follower_settled(&predictor->follower) && unacknowledged == 0,
                  .wants_snapshot = prediction->out_of_step,
                  .first_change = first,
                  .change_count = smaller(unacknowledged, NET_PACKET_CHANGES)}};
    for (int32_t i = 0; i < message.input.change_count; i++)
        message.input.changes[i] = prediction->changes[first - prediction->first_change + i];
    message_send(&message, &predictor->port, 0, false);
}

static void play(Predictor *predictor, Buttons held) {
    Prediction *prediction = &predictor->prediction;
    const int32_t received = prediction_received(prediction);
    const int32_t input_tick =
        smaller(predictor->follower.clock - predictor->start_clock, received + MAX_LEAD_TICKS);
    if (!predictor->script && input_tick >= 0)
        hold(predictor, input_tick, held & BUTTONS_ALL);
    const int32_t unpredicted = larger(smaller(timeline_tick(prediction->timeline) + 1, received),
                                       received - UNPREDICTED_SPARE_TICKS);
    if (!prediction_run(prediction, predictor->settings.predicts
                                        ? input_tick + 1 - predictor->settings.input_delay_ticks
                                        : unpredicted))
        predictor_end(predictor, ENDING_BAD_SERVER, "a tick that cannot be played");
}

static bool has_begun(const Predictor *predictor) {
    return predictor->prediction.timeline && timeline_tick(predictor->prediction.timeline) > 0;
}

void predictor_tick(Predictor *predictor, Buttons held) {
    if (!predictor->ending && ++predictor->silent_ticks > NET_SILENCE_TICKS)
        predictor_disconnect(predictor);
    if (predictor->ending || !predictor->welcomed)
        return;
    follower_tick(&predictor->follower, predictor->prediction.timeline != NULL);
    if (predictor->script)
        read_script(predictor);
    if (predictor->prediction.timeline)
        play(predictor, held);
    if (!predictor->ending)
        send_input(predictor);
}

static NetStage stage_of(const Predictor *predictor) {
    if (predictor->ending)
        return STAGE_ENDED;
    if (has_begun(predictor))
        return STAGE_PLAYING;
    if (!predictor->content)
        return predictor->welcomed ? STAGE_LOADING : STAGE_CONNECTING;
    return predictor->opponent_seated ? STAGE_STARTING : STAGE_WAITING;
}

PredictorStatus predictor_status(const Predictor *predictor) {
    const Prediction *prediction = &predictor->prediction;
    return (PredictorStatus){
        .stage = stage_of(predictor),
        .ending = predictor->ending,
        .player = prediction->player,
        .rate = predictor->ending ? 1 : predictor->follower.rate,
        .ping_ms = predictor->follower.ping_ticks * 1000 / TICKS_PER_SECOND,
        .loss_percent = predictor->follower.loss * 100,
        .confirmed_tick = prediction->confirmed,
        .lead_ticks =
            prediction->timeline ? timeline_tick(prediction->timeline) - prediction->confirmed : 0,
        .silent_ticks = predictor->silent_ticks,
        .wants_rematch = {predictor->wants_rematch[0], predictor->wants_rematch[1]},
        .counts = prediction->counts};
}

const char *predictor_ending_text(const Predictor *predictor) {
    return predictor->ending_text;
}

Timeline *predictor_timeline(const Predictor *predictor) {
    return predictor->prediction.timeline;
}

Snapshot predictor_confirmed(const Predictor *predictor) {
    return timeline_snapshot(predictor->prediction.timeline, predictor->prediction.confirmed);
}

Content *predictor_content(const Predictor *predictor) {
    return predictor->content;
}
