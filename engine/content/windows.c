#include "engine/content/windows.h"

#include <stdlib.h>
#include <string.h>

#include "engine/content/names.h"
#include "engine/sim/tables.h"

enum { EDGE_TEXT_SIZE = 16, EDGE_WORD_LENGTH = 3 };

// Reads digits up to `ending`.
static bool parse_amount(const char *text, const char *ending, int32_t max, int32_t *amount) {
    const size_t digits = strspn(text, "0123456789");
    const long value = strtol(text, NULL, 10);
    *amount = (int32_t)(value > max ? 0 : value);
    return digits > 0 && value <= max && strcmp(text + digits, ending) == 0;
}

bool edge_parse(const char *text, Edge *edge) {
    char packed[EDGE_TEXT_SIZE] = "";
    for (size_t length = 0; *text; text++) {
        if (length + 1 == sizeof packed)
            return false;
        if (*text != ' ')
            packed[length++] = *text;
    }
    *edge = (Edge){EDGE_PERCENT, 0};
    if (strchr(packed, '%'))
        return parse_amount(packed, "%", MAX_PERCENT, &edge->value);
    const char sign = packed[EDGE_WORD_LENGTH];
    packed[EDGE_WORD_LENGTH] = '\0';
    const int word = name_find((const char *const[]){"hit", "end", NULL}, packed);
    edge->kind = word == 0 ? EDGE_HIT : EDGE_END;
    if (word < 0 || sign == '\0')
        return word >= 0;
    const bool read = parse_amount(packed + EDGE_WORD_LENGTH + 1, "", MAX_TICKS, &edge->value);
    edge->value *= sign == '-' ? -1 : 1;
    return read && (sign == '+' || sign == '-');
}

int32_t frame_at_rate(int32_t frame, int32_t rate) {
    const int32_t scaled = (200 * frame + rate) / (2 * rate);
    return scaled < 1 ? 1 : scaled;
}

int32_t edge_frame(Edge edge, WindowScale scale) {
    switch (edge.kind) {
    case EDGE_FRAME:
        return frame_at_rate(edge.value, scale.rate);
    case EDGE_PERCENT:
        return (int32_t)(((int64_t)edge.value * scale.frames + 99) / 100);
    case EDGE_HIT:
        return scale.last_hit + edge.value;
    case EDGE_END:
        return scale.frames + edge.value;
    default:
        return 0;
    }
}

ComboWindow window_frames(WindowDef window, WindowScale scale, bool past_end) {
    ComboWindow frames = {edge_frame(window.from, scale), edge_frame(window.to, scale)};
    if (frames.from < 1)
        frames.from = 1;
    if (!past_end && frames.to > scale.frames)
        frames.to = scale.frames;
    return frames.from <= frames.to ? frames : (ComboWindow){0};
}
