// What a client and a server say to each other, and the limits that both keep to.
//
// Hello, welcome, data and bye travel reliably and in order. Each side also sends one packet a
// tick, input or ticks, which may be lost, late or doubled: it repeats all that is unacknowledged.
#pragma once

#include "engine/net/ending.h"
#include "engine/timeline/timeline.h"

enum {
    NET_PROTOCOL = 1,
    NET_MAX_PACKET_BYTES = 1300, // within ENet's MTU, over which a packet turns reliable
    NET_CHUNK_BYTES = 1200,
    NET_CODE_LENGTH = 6,
    NET_TEXT_SIZE = 32,
    NET_PACKET_CHANGES = 64,
    NET_PACKET_RUNS = 40,
    NET_SILENCE_TICKS = 4 * TICKS_PER_SECOND,  // after which the other side is given up
    NET_HORIZON_TICKS = 10 * TICKS_PER_SECOND, // further ahead or behind, no honest packet lies
    NET_MAX_WAITING_CHANGES = 1024,
    NET_MAX_COUNT = 1 << 30, // of any clock or counter
};

// Where packets go. `peer` is the transport's number for a client; a client's server is 0.
typedef struct {
    void (*send)(void *context, int peer, const uint8_t *bytes, size_t size, bool reliable);
    void (*close)(void *context, int peer); // after what was sent; a client needs none
    void *context;
} NetPort;

// From `tick` on a player wants to hold `held`. Changes are numbered from 0, and each differs from
// the one before, so the confirmed buttons show how many have been applied.
typedef struct {
    int32_t tick;
    Buttons held;
} ButtonChange;

// All that the server decides about a tick.
typedef struct {
    Buttons held[PLAYERS];
    bool reload;  // first, the data last sent takes effect
    bool rematch; // first, the match starts again
} NetTick;

typedef struct {
    NetTick tick;
    int32_t count;
} TickRun;

// Its first two fields, and all of a bye, are laid out alike in every version.
typedef struct {
    int32_t protocol;
    char release[NET_TEXT_SIZE];
    char code[NET_TEXT_SIZE];
} Hello;

typedef struct {
    int32_t player;
    Options options;
} Welcome;

// A piece of a parcel (see parcel.h).
typedef struct {
    const uint8_t *bytes;
    int32_t size;
    bool last;
} Chunk;

typedef struct {
    int32_t sequence; // from 1
    int32_t ticks_received, chunks_received;
    bool ready, wants_snapshot;
    int32_t first_change, change_count;
    ButtonChange changes[NET_PACKET_CHANGES];
} InputPacket;

// When the client's newest packet arrived.
typedef struct {
    int32_t sequence;   // 0 before the first
    int32_t skipped;    // packets just before it that had not come
    int32_t held_ticks; // between its arrival and this packet
} Echo;

typedef struct {
    int32_t clock;       // the server's, counted from 1 at this client's welcome
    int32_t start_clock; // of the match's tick 0; 0 until that is decided
    Echo echo;
    int32_t changes_received;
    bool opponent_seated, wants_rematch[PLAYERS], has_snapshot;
    int32_t first_tick, run_count;
    TickRun runs[NET_PACKET_RUNS];
    uint32_t check; // of the state after the last of these ticks
    State snapshot; // the state before the last of these ticks
} TicksPacket;

typedef struct {
    Ending ending;
    int32_t protocol;
    char release[NET_TEXT_SIZE];
} Bye;

typedef enum {
    MESSAGE_HELLO,
    MESSAGE_BYE,
    MESSAGE_WELCOME,
    MESSAGE_CHUNK,
    MESSAGE_INPUT,
    MESSAGE_TICKS,
    MESSAGE_KIND_COUNT
} MessageKind;

typedef struct {
    MessageKind kind;
    union {
        Hello hello;
        Bye bye;
        Welcome welcome;
        Chunk chunk;
        InputPacket input;
        TicksPacket ticks;
    };
} Message;

// False unless the bytes are exactly one message with every value in range.
bool message_read(Message *message, const uint8_t *bytes, size_t size);
// Returns the size, or 0 if a value is out of range.
size_t message_write(const Message *message, uint8_t bytes[NET_MAX_PACKET_BYTES]);
void message_send(const Message *message, const NetPort *port, int peer, bool reliable);

// Both sides begin and advance a match through these. `data` is what a reload takes; playing
// returns NULL at a limit of the timeline.
Timeline *net_match_start(Content *content, const Options *options);
const Events *net_match_play(Timeline *timeline, const NetTick *tick, Content *data);

// Which of the last 64 sequence numbers have come. Starts as {0}.
typedef struct {
    int32_t newest;
    uint64_t seen; // bit n: `newest` - n
} SequenceWindow;

// False for one that has come before, or is too old to tell.
bool sequence_window_add(SequenceWindow *window, int32_t sequence);
