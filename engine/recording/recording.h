// Reading a recording or a typed script (JSON Lines; see docs/recordings.md) into a timeline.
#pragma once

#include "engine/timeline/timeline.h"

enum { RECORDING_FORMAT = 1, MAX_RECORDING_BYTES = 512 << 20 };

// Who held a fighter's buttons. It decides colours and captions, never play.
typedef enum { ROLE_PLAYER, ROLE_DUMMY, ROLE_CPU } Role;

extern const char *const role_names[];
extern const char *const player_keys[PLAYERS]; // "p1", "p2"

typedef struct {
    // The local weapons and fighter, borrowed, or NULL after reporting why not. Called only for a
    // script that carries no data of its own, or for `other_weapons`.
    Content *(*local)(void *context, Diagnostics *out);
    void *context;
    bool other_weapons;      // play the inputs on the local weapons, and enforce no check
    const char *const *only; // keep only these recorded weapons; ends with NULL; NULL for all
    bool any_weapon;         // a header may name weapons that are not there: only buttons matter
} RecordingOptions;

typedef struct RecordedValue RecordedValue;

typedef struct {
    Timeline *timeline; // with the cursor at 0; take it by setting this to NULL
    Role roles[PLAYERS];
    bool torn;             // the last line was cut short and left out; also reported as a warning
    bool borrows_weapons;  // it carries none of its own
    RecordedValue *checks; // in tick order
    Arena arena;
} Recording;

// False after an error that names the line. Free the recording in either case.
bool recording_read(Recording *recording, const char *text, size_t size, const char *file,
                    const RecordingOptions *options, Diagnostics *out);
void recording_free(Recording *recording);

// Compares the state at the timeline's cursor with what was recorded for that tick, if anything.
// On a difference it returns false, with the tick and the value in `why`.
bool recording_verify(const Recording *recording, const Timeline *timeline,
                      char why[DIAGNOSTIC_TEXT_SIZE]);

// The first tick from `tick` on that has a check, else INT32_MAX.
int32_t recording_next_check(const Recording *recording, int32_t tick);
