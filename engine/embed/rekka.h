// Rekka's combo controller, for a game with its own movement, collision and health.
//
// Load weapon files into a RekkaWeapons, and give each fighter a RekkaController. Sixty times a
// second, pass it the held buttons with rekka_tick and act on the events. When your collision
// finds that an open hit has touched something, say so with rekka_report.
//
// Nothing here opens a file, keeps a global or depends on a clock, and equal inputs give equal
// events. Only loading and creating allocate. Controllers may run on different threads, so long as
// none runs while its weapons are being changed.
#ifndef REKKA_H
#define REKKA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct RekkaWeapons RekkaWeapons;
typedef struct RekkaController RekkaController;

typedef enum {
    REKKA_LIGHT = 1 << 0,
    REKKA_HEAVY = 1 << 1,
    REKKA_SWITCH_LEFT = 1 << 2,
    REKKA_SWITCH_RIGHT = 1 << 3,
    REKKA_SOUL = 1 << 4,
    REKKA_DODGE = 1 << 5,
    REKKA_BLOCK = 1 << 6,
    REKKA_LEFT = 1 << 7,
    REKKA_RIGHT = 1 << 8,
    REKKA_UP = 1 << 9,
    REKKA_DOWN = 1 << 10
} RekkaButton;

// What you know about the fighter on this tick. Zero is a free one on the ground, facing right.
typedef struct {
    uint32_t held; // RekkaButton bits
    bool facing_left, airborne;
    bool frozen;        // in hitstop: presses are buffered, and nothing else moves
    bool stunned;       // nothing may start
    int32_t busy_ticks; // dodging, and free this many ticks from now
    int32_t meter;
} RekkaInput;

typedef enum {
    REKKA_EVENT_ATTACK,   // `state` shows its frame 1 on this tick; take `cost` from the meter
    REKKA_EVENT_END,      // it ran out, and was neither cancelled nor interrupted
    REKKA_EVENT_SWITCH,   // to `weapon`
    REKKA_EVENT_DODGE,    // yours to perform
    REKKA_EVENT_JUMP,     // likewise
    REKKA_EVENT_DROPPED,  // a press of `button` led nowhere, for `reason`
    REKKA_EVENT_HIT_OPEN, // `hit` is live from this tick
    REKKA_EVENT_HIT_CLOSE // the open hit's active frames are over
} RekkaEventKind;

// A hit with its action and overrides worked out. Times are ticks.
typedef struct {
    const char *action;
    int32_t damage; // with the weapon's power, before a combo's scaling
    int32_t hitstun, blockstun, hitstop;
    int32_t x, y, width, height; // pixels from the feet: x forward, y up
    const int32_t *scaling;      // percent for a combo's 1st, 2nd, ... hit; the last repeats
    int32_t scaling_count;       // 0 means 100 throughout
} RekkaHit;

// Texts that do not apply are "". All pointers last until the controller's next tick.
typedef struct {
    RekkaEventKind kind;
    const char *weapon, *state, *clip;
    const char *via; // "root", "cancel", "grace" or "switch"
    int32_t frames, cost;
    RekkaHit hit;
    const char *button, *reason;
    int32_t by; // for "too_early" and "too_late": ticks
} RekkaEvent;

typedef enum { REKKA_HIT, REKKA_COUNTER_HIT, REKKA_BLOCKED } RekkaContact;

RekkaWeapons *rekka_weapons_create(void);
void rekka_weapons_destroy(RekkaWeapons *weapons); // after its controllers; takes NULL

// Adds a weapon from its file's text, or replaces the one of that name: running controllers carry
// over on their next tick. False if the text has an error, in which case nothing changes.
bool rekka_weapons_load(RekkaWeapons *weapons, const char *name, const char *json, size_t size);

// The errors and warnings of the last load, one a line; "" for none.
const char *rekka_weapons_messages(const RekkaWeapons *weapons);

// A fighter who holds the named weapon, or the wheel's first for NULL. NULL if there is none such.
RekkaController *rekka_controller_create(const RekkaWeapons *weapons, const char *weapon);
void rekka_controller_destroy(RekkaController *controller); // takes NULL

// Makes `to` the same as `from`: a snapshot, or a rollback to one.
void rekka_controller_copy(RekkaController *to, const RekkaController *from);

// Runs one tick. Returns how many events it gave, and points `events` at them.
size_t rekka_tick(RekkaController *controller, const RekkaInput *input, const RekkaEvent **events);

// The hit that may connect on this tick, else NULL: it is open, unspent, and its owner not frozen.
const RekkaHit *rekka_live_hit(const RekkaController *controller);

// The open hit has connected. That spends it, and opens the branches that ask for it with "on".
void rekka_report(RekkaController *controller, RekkaContact contact);

// The fighter was hit: its attack and chain end, with no event. Its buffered presses stay.
void rekka_interrupt(RekkaController *controller);

// The running attack's frame, from 1; 0 if there is none.
int32_t rekka_frame(const RekkaController *controller);

#ifdef __cplusplus
}
#endif

#endif
