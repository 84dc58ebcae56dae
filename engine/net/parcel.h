// A set of weapon and fighter data as bytes. Each file is sent as its difference from the one that
// the receiver already has, so saving one number costs a few bytes for each weapon.
#pragma once

#include "engine/content/content.h"

enum {
    PARCEL_MAX_SET_BYTES = 16 << 20, // the files of one set together
    PARCEL_MAX_MATCH_BYTES =
        128 << 20,               // all versions in one match, each of which its timeline keeps
    PARCEL_FILE_OVERHEAD = 1024, // what a file counts for besides its text
};

#define PARCEL_TOO_LARGE "the weapon files together are over the limit of 16 MiB for online play"

// What the files of `content` that `before` (which may be NULL) lacks count towards those limits.
size_t parcel_cost(const Content *before, const Content *content);

// An stb_ds array. `before` may be NULL.
uint8_t *parcel_pack(const Content *before, const Content *content);

// Puts each file through the one validator, as data that is not local. NULL, with the reason in
// `why`, if any fails or the set is over its limit.
Content *parcel_unpack(const Content *before, const uint8_t *bytes, size_t size,
                       char why[DIAGNOSTIC_TEXT_SIZE]);
