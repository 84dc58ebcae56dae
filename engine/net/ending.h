// Why a connection ended.
#pragma once

typedef enum {
    ENDING_NONE,
    // A server sends these, by number: add new ones last.
    ENDING_VERSION,
    ENDING_CODE_NEEDED,
    ENDING_CODE_WRONG,
    ENDING_GUESSING,
    ENDING_FULL,
    ENDING_BETWEEN_MATCHES,
    ENDING_FINISHED,
    ENDING_OPPONENT_LEFT,
    ENDING_SERVER_CLOSED,
    ENDING_MALFORMED,
    ENDING_OVERSIZED,
    ENDING_REPLAYED,
    ENDING_FAR_FUTURE,
    ENDING_FLOODING,
    ENDING_SILENT,
    ENDING_LAST_SENT = ENDING_SILENT,
    // Each side finds these for itself.
    ENDING_LEFT,
    ENDING_UNREACHABLE,
    ENDING_NO_ANSWER,
    ENDING_LOST,
    ENDING_BAD_SERVER,
    ENDING_COUNT
} Ending;

// What the client's player is told: "the join code is wrong".
const char *ending_text(Ending ending);

// What a server's log says of a player who lost their place: "sent too many packets".
const char *ending_deed(Ending ending);
