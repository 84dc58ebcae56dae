#include "engine/net/wire.h"

#include <string.h>

#include "engine/sim/state_fields.h"

static bool has_room(Wire *wire, size_t size) {
    wire->failed |= size > wire->size - wire->at;
    return !wire->failed;
}

// Writes `value`, or ignores it; returns what is on the wire.
static uint8_t pass_byte(Wire *wire, uint8_t value) {
    if (!has_room(wire, 1))
        return 0;
    return wire->out ? (wire->out[wire->at++] = value) : wire->in[wire->at++];
}

static uint64_t pass_varint(Wire *wire, uint64_t value) {
    uint64_t result = 0;
    for (int shift = 0; shift < 64; shift += 7, value >>= 7) {
        const uint8_t byte = pass_byte(wire, (uint8_t)((value & 0x7F) | (value > 0x7F ? 0x80 : 0)));
        result |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80)
            return result;
    }
    wire->failed = true;
    return 0;
}

void wire_number(Wire *wire, int32_t *value, int32_t min, int32_t max) {
    const uint64_t above = pass_varint(wire, (uint64_t)((int64_t)*value - min));
    wire->failed |= max < min || above > (uint64_t)((int64_t)max - min);
    *value = wire->failed ? min : (int32_t)(min + (int64_t)above);
}

void wire_buttons(Wire *wire, Buttons *buttons) {
    int32_t value = *buttons;
    wire_number(wire, &value, 0, BUTTONS_ALL);
    *buttons = (Buttons)value;
}

void wire_word(Wire *wire, uint32_t *word) {
    uint32_t result = 0;
    for (int shift = 0; shift < 32; shift += 8)
        result |= (uint32_t)pass_byte(wire, (uint8_t)(*word >> shift)) << shift;
    *word = result;
}

void wire_flags(Wire *wire, bool *const *flags, int count) {
    int32_t bits = 0;
    for (int i = 0; i < count; i++)
        bits |= *flags[i] << i;
    wire_number(wire, &bits, 0, (1 << count) - 1);
    for (int i = 0; i < count; i++)
        *flags[i] = bits >> i & 1;
}

void wire_bytes(Wire *wire, const uint8_t **bytes, int32_t *size, int32_t max_size) {
    wire_number(wire, size, 0, max_size);
    if (!has_room(wire, (size_t)*size)) {
        *bytes = (const uint8_t *)"";
        *size = 0;
        return;
    }
    if (wire->out)
        memcpy(wire->out + wire->at, *bytes, (size_t)*size);
    else
        *bytes = wire->in + wire->at;
    wire->at += (size_t)*size;
}

void wire_text(Wire *wire, char *text, int32_t size) {
    const uint8_t *bytes = (const uint8_t *)text;
    int32_t length = wire->out ? (int32_t)strlen(text) : 0;
    wire_bytes(wire, &bytes, &length, size - 1);
    memmove(text, bytes, (size_t)length);
    text[length] = '\0';
    wire->failed |= strlen(text) != (size_t)length;
}

// The sign goes in the lowest bit, so that small numbers of either sign are short.
static void pass_field(Wire *wire, const StateField *field, State *state) {
    const int64_t value = state_field_get(field, state);
    const uint64_t folded = pass_varint(wire, (uint64_t)value << 1 ^ (value < 0 ? UINT64_MAX : 0));
    wire->failed |= !state_field_set(field, state, (int64_t)(folded >> 1 ^ (0 - (folded & 1))));
}

void wire_state(Wire *wire, State *state) {
    for (int i = 0; i < state_field_count; i++)
        pass_field(wire, &state_fields[i], state);
}

void wire_options(Wire *wire, Options *options) {
    State state = {.options = *options};
    for (int i = 0; i < state_field_count; i++)
        if (strncmp(state_fields[i].name, OPTION_PREFIX, strlen(OPTION_PREFIX)) == 0)
            pass_field(wire, &state_fields[i], &state);
    *options = state.options;
}

uint32_t wire_state_check(const State *state) {
    uint64_t hash = 0;
    for (int i = 0; i < state_field_count; i++) {
        hash = (hash ^ (uint64_t)state_field_get(&state_fields[i], state)) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32;
    }
    return (uint32_t)hash;
}

bool wire_read_whole(const Wire *wire) {
    return !wire->failed && wire->at == wire->size;
}
