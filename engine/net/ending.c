#include "engine/net/ending.h"

#define DROPPED_FOR(deed)                                                                          \
    { "the server dropped this client, which " deed, deed }

static const struct {
    const char *text, *deed;
} endings[ENDING_COUNT] = {
    [ENDING_NONE] = {"", ""},
    [ENDING_VERSION] = {"the versions differ", ""},
    [ENDING_CODE_NEEDED] = {"this server needs a join code; ask its host", ""},
    [ENDING_CODE_WRONG] = {"the join code is wrong", ""},
    [ENDING_GUESSING] = {"too many wrong join codes; wait a few seconds and try again", ""},
    [ENDING_FULL] = {"the server is full: it already has two players", ""},
    [ENDING_BETWEEN_MATCHES] = {"the host has yet to open the next match", ""},
    [ENDING_FINISHED] = {"the match is over", ""},
    [ENDING_OPPONENT_LEFT] = {"the other player left or lost the connection", ""},
    [ENDING_SERVER_CLOSED] = {"the host closed the server", ""},
    [ENDING_MALFORMED] = DROPPED_FOR("sent a malformed packet"),
    [ENDING_OVERSIZED] = DROPPED_FOR("sent an oversized packet"),
    [ENDING_REPLAYED] = DROPPED_FOR("replayed old packets"),
    [ENDING_FAR_FUTURE] = DROPPED_FOR("sent a packet from the far future"),
    [ENDING_FLOODING] = DROPPED_FOR("sent too many packets"),
    [ENDING_SILENT] = DROPPED_FOR("stopped answering"),
    [ENDING_LEFT] = {"you left", "left"},
    [ENDING_UNREACHABLE] = {"the server cannot be reached", ""},
    [ENDING_NO_ANSWER] = {"no answer; check the address and port, and that the server is running",
                          ""},
    [ENDING_LOST] = {"the connection to the server was lost", ""},
    [ENDING_BAD_SERVER] = {"the server sent something that cannot be used", ""},
};

const char *ending_text(Ending ending) {
    return endings[ending].text;
}

const char *ending_deed(Ending ending) {
    return endings[ending].deed;
}
