// Values as bytes. Each function both writes and reads, so a format is described once and its two
// directions cannot drift apart. A read that runs out of bytes or out of range sets `failed` and
// gives a value in range: the caller need only look at `failed` in the end.
#pragma once

#include <stddef.h>

#include "engine/sim/state.h"

// Set `out` to write, or `in` to read.
typedef struct {
    uint8_t *out;
    const uint8_t *in;
    size_t size, at;
    bool failed;
} Wire;

// One byte within 127 of `min`, and one more for each seven bits.
void wire_number(Wire *wire, int32_t *value, int32_t min, int32_t max);
void wire_buttons(Wire *wire, Buttons *buttons);
void wire_word(Wire *wire, uint32_t *word);

// Up to seven switches in one byte.
void wire_flags(Wire *wire, bool *const *flags, int count);

// A read points `bytes` into the wire's own.
void wire_bytes(Wire *wire, const uint8_t **bytes, int32_t *size, int32_t max_size);

// Terminated, in a buffer of `size` bytes.
void wire_text(Wire *wire, char *text, int32_t size);

// Through the state's field table and its ranges. A state that was read still needs state_fit.
void wire_state(Wire *wire, State *state);
void wire_options(Wire *wire, Options *options);

// The same for equal states on any machine.
uint32_t wire_state_check(const State *state);

// Whether a read went well and used every byte.
bool wire_read_whole(const Wire *wire);
