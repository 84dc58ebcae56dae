// The one owner of time. A timeline is a starting state, each tick's buttons and a few commands,
// with a cursor on it. Playing, replaying, seeking and rolling back are all moves of that cursor.
//
// Tick N is the step that runs after N others. "The state at tick N" is the one those N left,
// before tick N's commands. Ticks only ever count up: a rewind is a command, not a move back.
#pragma once

#include "engine/content/content.h"
#include "engine/sim/sim.h"

enum {
    TIMELINE_MAX_HOURS = 100,
    TIMELINE_MAX_TICKS = TIMELINE_MAX_HOURS * 3600 * TICKS_PER_SECOND,
    TIMELINE_MAX_COMMANDS = 100000,
};

// A state with the data that its indices point into.
typedef struct {
    State state;
    Content *content;
} Snapshot;

typedef enum {
    COMMAND_RELOAD,  // to `snapshot.content`
    COMMAND_RESET,   // to the positions `x`
    COMMAND_OPTIONS, // to `options`
    COMMAND_RESTORE, // the state at the earlier tick `from`
    COMMAND_LOAD,    // `snapshot`
} CommandKind;

// A restore or load keeps the current weapons and options.
typedef struct {
    CommandKind kind;
    int32_t tick; // set by the timeline
    int32_t from;
    int32_t x[PLAYERS];
    Options options;
    Snapshot snapshot; // the timeline retains its content
} Command;

typedef struct Timeline Timeline;

Timeline *timeline_create(Content *content, const State *start);
void timeline_destroy(Timeline *timeline); // takes NULL

// The cursor. What these return lasts until it next moves; retain the content to keep it.
int32_t timeline_tick(const Timeline *timeline);
const State *timeline_state(const Timeline *timeline);
Content *timeline_content(const Timeline *timeline);

// The first tick that has no buttons yet.
int32_t timeline_length(const Timeline *timeline);

// Playing live. Both first forget all that lies after the cursor. Past a limit they do nothing,
// and return NULL or false.
const Events *timeline_play(Timeline *timeline, const Buttons held[PLAYERS]);
bool timeline_command(Timeline *timeline, const Command *command); // takes effect at once

// Writing at the end without running it, as a reader of a recording does. False past a limit.
bool timeline_append(Timeline *timeline, const Buttons held[PLAYERS], int32_t ticks);
bool timeline_append_command(Timeline *timeline, const Command *command);

// Runs the stored tick at the cursor: its commands, then the step. NULL at the end.
const Events *timeline_advance(Timeline *timeline);

// Moves to the state at `tick`, clamped to the timeline. One of the last 64 ticks run costs a
// copy, and any other that has been reached before at most 255 steps.
void timeline_seek(Timeline *timeline, int32_t tick);

// Forgets all that lies after the cursor. A rollback is a seek, this, and playing again.
void timeline_truncate(Timeline *timeline);

// The state at `tick`, leaving the cursor alone. The content stays the timeline's.
Snapshot timeline_snapshot(Timeline *timeline, int32_t tick);

// The same once that tick's commands have taken effect: what its step begins from.
Snapshot timeline_snapshot_ready(Timeline *timeline, int32_t tick);

// The tick whose state led to the state at `tick` as the players saw it: tick - 1, or where a
// restore on that tick came from. Rewinding follows this. 0 at the start.
int32_t timeline_before(const Timeline *timeline, int32_t tick);

// Whether a reset, a restore or a load on that tick makes the fight jump.
bool timeline_jumps(const Timeline *timeline, int32_t tick);

// A timeline of its own for ticks `from` to `to` - 1, which count from 0 in it.
Timeline *timeline_excerpt(Timeline *timeline, int32_t from, int32_t to);

const Buttons *timeline_buttons(const Timeline *timeline, int32_t tick); // PLAYERS of them

// The commands in order: all, or those of one tick.
const Command *timeline_commands(const Timeline *timeline, int32_t *count);
const Command *timeline_commands_at(const Timeline *timeline, int32_t tick, int32_t *count);

// Each reload keeps a version of the data alive, so a timeline that is tuned on all day lets go of
// its distant past: this forgets what it can of the ticks before `tick`, keeping at least the last
// `commands`. Seeks and rewinds then stop at timeline_first_tick, and a restore from before it
// fails.
void timeline_forget(Timeline *timeline, int32_t tick, int32_t commands);
int32_t timeline_first_tick(const Timeline *timeline);
