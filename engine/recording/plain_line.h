// Nearly every line of a long recording is like {"tick":9,"p1":"down"}, and cJSON's allocations
// would add a quarter to a replay's time. This reads that one shape, into the nodes that
// cJSON would give.
#pragma once

#include <cJSON.h>
#include <stddef.h>

enum { PLAIN_LINE_SIZE = 256, PLAIN_LINE_ITEMS = 3 };

typedef struct {
    cJSON object, items[PLAIN_LINE_ITEMS];
    char text[PLAIN_LINE_SIZE];
} PlainLine;

// The object, which lies in `line`; NULL for any other text, valid or not.
const cJSON *plain_line_read(PlainLine *line, const char *text, size_t size);
