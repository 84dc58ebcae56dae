// What a server and a client refuse.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/content/ds.h"
#include "engine/net/gate.h"
#include "engine/net/parcel.h"
#include "engine/net/seat.h"
#include "tests/engine/meddler.h"
#include "tests/engine/rally.h"

enum { PEERS = 4 };
#define CODE "K7M2QX"
#define PLAIN "{'states': {'one': {'frames': 9}}}"
#define guard_test(function) cmocka_unit_test_setup_teardown(function, open_server, close_server)

static Authority *server;
static struct {
    int player; // from 1, once welcomed
    Ending ending;
    bool closed;
} peers[PEERS];

static void hear(void *context, int peer, const uint8_t *bytes, size_t size, bool reliable) {
    (void)context, (void)reliable;
    Message message;
    assert_true(message_read(&message, bytes, size));
    if (message.kind == MESSAGE_WELCOME)
        peers[peer].player = message.welcome.player + 1;
    if (message.kind == MESSAGE_BYE)
        peers[peer].ending = message.bye.ending;
}

static void close_peer(void *context, int peer) {
    (void)context;
    peers[peer].closed = true;
}

static int open_server(void **unused) {
    (void)unused;
    Content *content = CONTENT("plain", PLAIN);
    server = authority_create(&(AuthorityOptions){{hear, close_peer, NULL}, "1.0", .code = CODE},
                              content);
    content_release(content);
    memset(peers, 0, sizeof peers);
    return 0;
}

static int close_server(void **unused) {
    authority_destroy(server);
    return rally_close(unused);
}

// Each peer has an address of its own.
static Ending say(int peer, const Message *message) {
    uint8_t bytes[NET_MAX_PACKET_BYTES];
    authority_receive(server, peer, (uint32_t)peer, bytes, message_write(message, bytes));
    assert_int_equal(peers[peer].closed, peers[peer].ending != ENDING_NONE);
    return peers[peer].ending;
}

static Ending greet(int peer, Hello hello) {
    memset(&peers[peer], 0, sizeof peers[peer]);
    return say(peer, &(Message){MESSAGE_HELLO, .hello = hello});
}

static void join(int peer) {
    assert_int_equal(greet(peer, (Hello){NET_PROTOCOL, "1.0", CODE}), ENDING_NONE);
}

static Ending input(int peer, InputPacket packet) {
    return say(peer, &(Message){MESSAGE_INPUT, .input = packet});
}

static void each_refusal_has_its_reason(void **unused) {
    (void)unused;
    assert_int_equal(greet(0, (Hello){NET_PROTOCOL + 1, "1.0", CODE}), ENDING_VERSION);
    assert_int_equal(greet(0, (Hello){NET_PROTOCOL, "1.1", CODE}), ENDING_VERSION);
    assert_int_equal(greet(0, (Hello){NET_PROTOCOL, "1.0", ""}), ENDING_CODE_NEEDED);
    assert_int_equal(greet(0, (Hello){NET_PROTOCOL, "1.0", "K7M2Q"}), ENDING_CODE_WRONG);
    assert_int_equal(greet(1, (Hello){NET_PROTOCOL, "1.0", " k7m-2qx"}), ENDING_NONE);
    join(0);
    assert_int_equal(greet(2, (Hello){NET_PROTOCOL, "1.0", CODE}), ENDING_FULL);
    assert_int_equal(peers[1].player, 1);
    assert_int_equal(peers[0].player, 2);
    authority_close(server);
    assert_int_equal(peers[1].ending, ENDING_SERVER_CLOSED);
    assert_int_equal(greet(2, (Hello){NET_PROTOCOL, "1.0", CODE}), ENDING_BETWEEN_MATCHES);
}

static void guessing_is_slowed_for_the_guesser_alone(void **unused) {
    (void)unused;
    int judged = 0;
    for (int tick = 0; tick < 60 * TICKS_PER_SECOND; tick++) {
        judged += greet(0, (Hello){NET_PROTOCOL, "1.0", "AAAAAA"}) == ENDING_CODE_WRONG;
        authority_tick(server);
    }
    assert_int_equal(judged, GATE_FREE_GUESSES + 11);
    greet(0, (Hello){NET_PROTOCOL, "1.0", "AAAAAA"});
    assert_int_equal(greet(0, (Hello){NET_PROTOCOL, "1.0", CODE}), ENDING_GUESSING);
    join(1);
}

static void bad_packets_cost_the_sender_its_place_and_nothing_else(void **unused) {
    (void)unused;
    static const struct {
        InputPacket packet;
        Ending ending;
    } cases[] = {
        {{.sequence = 2, .change_count = 1, .changes = {{5, 2}}}, ENDING_REPLAYED},
        {{2, .first_change = 2, .change_count = 1, .changes = {{6, 2}}}, ENDING_MALFORMED},
        {{2, .first_change = 1, .change_count = 1, .changes = {{4, 2}}}, ENDING_MALFORMED},
        {{2, .first_change = 1, .change_count = 1, .changes = {{6, 1}}}, ENDING_MALFORMED},
        {{2, .first_change = 1, .change_count = 1, .changes = {{601, 2}}}, ENDING_FAR_FUTURE},
        {{2, .first_change = 1, .change_count = 1, .changes = {{600, 2}}}, ENDING_NONE},
        {{.sequence = 1000}, ENDING_FAR_FUTURE},
        {{.sequence = 2, .ticks_received = 1}, ENDING_FAR_FUTURE},
        {{.sequence = 2, .chunks_received = 1}, ENDING_FAR_FUTURE},
    };
    join(0);
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        join(1);
        assert_int_equal(input(1, (InputPacket){1, .change_count = 1, .changes = {{5, 1}}}), 0);
        assert_int_equal(input(1, cases[i].packet), cases[i].ending);
        authority_disconnect(server, 1);
    }
    static const uint8_t junk[NET_MAX_PACKET_BYTES + 1] = {MESSAGE_INPUT};
    for (size_t size = 0; size <= sizeof junk; size += 1 + size * 1299) {
        join(1);
        authority_receive(server, 1, 1, junk, size);
        assert_int_equal(peers[1].ending, size > 1 ? ENDING_OVERSIZED : ENDING_MALFORMED);
    }
    assert_int_equal(input(2, (InputPacket){.sequence = 1}), ENDING_MALFORMED);
    assert_int_equal(input(0, (InputPacket){.sequence = 1}), ENDING_NONE);
    assert_int_equal(authority_ending(server), ENDING_NONE);
}

static void replaying_and_flooding_cost_the_place_too(void **unused) {
    (void)unused;
    join(0);
    assert_int_equal(say(0, &(Message){MESSAGE_HELLO, .hello = {NET_PROTOCOL, "1.0", CODE}}),
                     ENDING_REPLAYED);
    join(0);
    int sent = 0;
    while (!input(0, (InputPacket){.sequence = 1}))
        sent++;
    assert_int_equal(sent, 1 + SEAT_SPARE_REPEATS);
    assert_int_equal(peers[0].ending, ENDING_REPLAYED);
    join(0);
    for (int32_t sequence = 1; sequence < 700; sequence++)
        assert_int_equal(input(0, (InputPacket){.sequence = sequence}), ENDING_NONE);
    assert_int_equal(input(0, (InputPacket){.sequence = 1}), ENDING_REPLAYED);
    join(0);
    for (sent = 0; !input(0, (InputPacket){.sequence = sent + 1});)
        sent++;
    assert_int_equal(sent, SEAT_PACKET_BURST);
    assert_int_equal(peers[0].ending, ENDING_FLOODING);
}

static void a_seat_is_not_kept_by_one_who_never_gets_ready(void **unused) {
    (void)unused;
    join(0);
    join(1);
    for (int32_t tick = 1; !peers[1].ending; tick++) {
        assert_int_equal(peers[0].ending != 0, tick > NET_SILENCE_TICKS + 2);
        assert_true(tick < SEAT_STALL_TICKS + 3);
        input(1, (InputPacket){.sequence = tick});
        authority_tick(server);
    }
    join(2);
    assert_int_equal(peers[2].player, 1);
}

static void a_stranger_cannot_disturb_a_match(void **unused) {
    (void)unused;
    Rally *rally = rally_prepare(1, (LinkQuality){.lag_ms = 50}, 400);
    rally_start(rally, content_with_everything());
    for (int tick = 0; tick < 300; tick++) {
        const LinkPacket *copied = rally->match.clients[0].up.flying;
        authority_receive(rally->match.authority, 2, 0, copied->bytes, copied->size);
        authority_disconnect(rally->match.authority, 2);
        rally_run(rally, 1);
    }
    rally_finish(rally);
    rally_assert_agreed(rally);
}

// `count` weapons, each of the largest size. The caller's `letter` tells versions apart.
static Content *large_content(int count, char letter) {
    static const char start[] = "{\"states\": {\"one\": {\"frames\": 9}}, \"note\": \"";
    char *text = memset(memory_alloc(MAX_DATA_FILE_BYTES), ' ', MAX_DATA_FILE_BYTES);
    snprintf(text, MAX_DATA_FILE_BYTES, "%s%c\"}", start, letter);
    text[strlen(text)] = ' ';
    Content *content = CONTENT("a", PLAIN);
    for (char name[] = "a"; name[0] < 'a' + count; name[0]++) {
        DataFile *file =
            data_file_load_weapon(&(Source){name, name, text, MAX_DATA_FILE_BYTES, true}, NULL);
        Content *more = content_with_weapon(content, file);
        data_file_release(file);
        content_release(content);
        content = more;
    }
    free(text);
    return content;
}

static void large_data_arrives_and_a_small_edit_of_it_costs_few_bytes(void **unused) {
    (void)unused;
    Rally *rally = rally_prepare(2, (LinkQuality){.lag_ms = 60, .loss_percent = 5}, 600);
    rally_start(rally, large_content(1, 'x'));
    const Link *down = &rally->match.clients[0].down;
    const int64_t bytes_before = down->bytes_sent;
    Content *edited = large_content(1, 'y');
    authority_reload(rally->match.authority, edited);
    rally_run(rally, TICKS_PER_SECOND);
    const DataFile *got =
        predictor_confirmed(rally->match.clients[0].predictor).content->weapons[0];
    assert_true(data_file_same(got, edited->weapons[0]));
    assert_false(got->source.local); // so no path of the server's choosing is opened
    assert_true(down->bytes_sent - bytes_before < 4000);
    content_release(edited);
}

static void data_over_the_limit_is_neither_served_nor_taken(void **unused) {
    (void)unused;
    Content *content = large_content(8, 'x');
    char why[DIAGNOSTIC_TEXT_SIZE];
    assert_null(authority_create(&(AuthorityOptions){.release = ""}, content));
    uint8_t *parcel = parcel_pack(NULL, content);
    assert_null(parcel_unpack(NULL, parcel, arrlenu(parcel), why));
    assert_string_equal(why, PARCEL_TOO_LARGE);
    arrfree(parcel);

    Rally *rally = rally_prepare(3, (LinkQuality){0}, 300);
    rally_start(rally, content_with_everything());
    authority_reload(rally->match.authority, content);
    rally_finish(rally);
    assert_int_equal(timeline_content(rally_server(rally))->weapon_count, 2);
    content_release(content);
}

// Sends a client a one-weapon parcel with `from` changed to `to`, and returns why it gave up.
static const char *refusal_of_parcel(const char *from, const char *to) {
    static char text[DIAGNOSTIC_TEXT_SIZE];
    Content *content = CONTENT("abcde", PLAIN, "fghij", PLAIN);
    uint8_t *parcel = parcel_pack(NULL, content);
    uint8_t *at = parcel;
    while (memcmp(at, from, strlen(from)) != 0)
        at++;
    memcpy(at, (const uint8_t *)to, strlen(from));
    Predictor *client = predictor_create(&(PredictorOptions){.release = ""});
    const Message messages[] = {{.kind = MESSAGE_WELCOME},
                                {MESSAGE_CHUNK, .chunk = {parcel, (int32_t)arrlen(parcel), true}}};
    for (int i = 0; i < 2; i++) {
        uint8_t bytes[NET_MAX_PACKET_BYTES];
        predictor_receive(client, bytes, message_write(&messages[i], bytes));
    }
    snprintf(text, sizeof text, "%s", predictor_ending_text(client));
    predictor_destroy(client);
    arrfree(parcel);
    content_release(content);
    return text;
}

static void a_client_puts_a_servers_data_through_the_validator(void **unused) {
    (void)unused;
    assert_string_equal(refusal_of_parcel("9}", "8}"), "");
    assert_non_null(strstr(refusal_of_parcel("9}", "0}"), "abcde.json: states.one.frames: error"));
    assert_non_null(strstr(refusal_of_parcel("abcde", "../ab"), "no slash"));
    assert_non_null(strstr(refusal_of_parcel("fghij", "ABCDE"), "malformed"));
    assert_null(strchr(refusal_of_parcel("abcde", "\033[2Ja"), '\033'));
}

static void a_version_mismatch_names_both_versions(void **unused) {
    (void)unused;
    Predictor *client = predictor_create(&(PredictorOptions){.release = "1.0"});
    uint8_t bytes[NET_MAX_PACKET_BYTES];
    const Message bye = {MESSAGE_BYE, .bye = {ENDING_VERSION, 7, "2.5"}};
    predictor_receive(client, bytes, message_write(&bye, bytes));
    assert_string_equal(predictor_ending_text(client),
                        "the versions differ: the server is Rekka 2.5 (protocol 7) and this is "
                        "Rekka 1.0 (protocol 1)");
    predictor_destroy(client);
}

static void random_meddling_breaks_no_promise(void **unused) {
    (void)unused;
    bool seen[ENDING_COUNT] = {0};
    for (uint64_t seed = 0; seed < 250; seed++) {
        Masher random = masher_start(seed);
        uint8_t data[96];
        for (size_t i = 0; i < sizeof data; i++)
            data[i] = (uint8_t)masher_random(&random, seed % 2 ? 256 : 12);
        seen[meddler_run(data, 1 + seed % sizeof data)] = true;
    }
    assert_true(seen[ENDING_NONE] && seen[ENDING_MALFORMED] && seen[ENDING_BAD_SERVER]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        guard_test(each_refusal_has_its_reason),
        guard_test(guessing_is_slowed_for_the_guesser_alone),
        guard_test(bad_packets_cost_the_sender_its_place_and_nothing_else),
        guard_test(replaying_and_flooding_cost_the_place_too),
        guard_test(a_seat_is_not_kept_by_one_who_never_gets_ready),
        guard_test(a_stranger_cannot_disturb_a_match),
        guard_test(large_data_arrives_and_a_small_edit_of_it_costs_few_bytes),
        guard_test(data_over_the_limit_is_neither_served_nor_taken),
        guard_test(a_client_puts_a_servers_data_through_the_validator),
        guard_test(a_version_mismatch_names_both_versions),
        guard_test(random_meddling_breaks_no_promise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
