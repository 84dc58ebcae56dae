#include "engine/timeline/timeline.h"

#include <stdlib.h>

#include "engine/content/ds.h"
#include "engine/sim/state_fields.h"
#include "engine/timeline/tick_search.h"

enum { KEYFRAME_TICKS = 256, RECENT_TICKS = 64 };

// A place on the timeline. Its content is borrowed from the first keyframe or from a reload.
typedef struct {
    Snapshot now;
    int32_t tick;
    int32_t commands_done;
} Cursor;

typedef struct {
    Buttons held[PLAYERS];
} TickButtons;

struct Timeline {
    Cursor cursor;
    Events events;
    TickButtons *buttons;
    Command *commands;
    Cursor *keyframes;      // one for each KEYFRAME_TICKS reached so far, from the start
    int32_t first_keyframe; // the earlier ones are forgotten; its content is retained
    int32_t forgotten_commands;
    Cursor recent[RECENT_TICKS]; // by tick, wrapping; a tick of -1 is none
};

Timeline *timeline_create(Content *content, const State *start) {
    Timeline *timeline = memory_alloc(sizeof *timeline);
    timeline->cursor = (Cursor){.now = {*start, content_retain(content)}};
    arrput(timeline->keyframes, timeline->cursor);
    for (int i = 0; i < RECENT_TICKS; i++)
        timeline->recent[i].tick = -1;
    return timeline;
}

static void drop_commands_from(Timeline *timeline, int32_t first) {
    while (arrlen(timeline->commands) > first)
        content_release(arrpop(timeline->commands).snapshot.content);
}

void timeline_destroy(Timeline *timeline) {
    if (!timeline)
        return;
    drop_commands_from(timeline, 0);
    content_release(timeline->keyframes[timeline->first_keyframe].now.content);
    arrfree(timeline->buttons);
    arrfree(timeline->commands);
    arrfree(timeline->keyframes);
    free(timeline);
}

int32_t timeline_tick(const Timeline *timeline) {
    return timeline->cursor.tick;
}

const State *timeline_state(const Timeline *timeline) {
    return &timeline->cursor.now.state;
}

Content *timeline_content(const Timeline *timeline) {
    return timeline->cursor.now.content;
}

int32_t timeline_first_tick(const Timeline *timeline) {
    return timeline->first_keyframe * KEYFRAME_TICKS;
}

int32_t timeline_length(const Timeline *timeline) {
    return (int32_t)arrlen(timeline->buttons);
}

const Buttons *timeline_buttons(const Timeline *timeline, int32_t tick) {
    return timeline->buttons[tick].held;
}

const Command *timeline_commands(const Timeline *timeline, int32_t *count) {
    *count = (int32_t)arrlen(timeline->commands);
    return timeline->commands;
}

static void load(Snapshot *now, const Snapshot *saved) {
    const Options options = now->state.options;
    now->state = saved->state;
    now->state.options = options;
    content_remap(saved->content, now->content, &now->state);
}

static void apply(Timeline *timeline, Snapshot *now, Command *command) {
    switch (command->kind) {
    case COMMAND_RELOAD:
        content_remap(now->content, command->snapshot.content, &now->state);
        now->content = command->snapshot.content;
        return;
    case COMMAND_RESET:
        sim_reset(&now->content->tables, &now->state, command->x);
        return;
    case COMMAND_OPTIONS:
        now->state.options = command->options;
        break;
    case COMMAND_RESTORE:
        // Kept, so that crossing a restore never has to cross the ones before it again.
        if (!command->snapshot.content) {
            command->snapshot = timeline_snapshot(timeline, command->from);
            content_retain(command->snapshot.content);
        }
        load(now, &command->snapshot);
        break;
    case COMMAND_LOAD:
        load(now, &command->snapshot);
        break;
    }
    state_fit(&now->content->tables, &now->state);
}

static void apply_commands(Timeline *timeline, Cursor *cursor) {
    while (cursor->commands_done < arrlen(timeline->commands) &&
           timeline->commands[cursor->commands_done].tick == cursor->tick)
        apply(timeline, &cursor->now, &timeline->commands[cursor->commands_done++]);
}

static void run_tick(Timeline *timeline, Cursor *cursor, Events *events) {
    apply_commands(timeline, cursor);
    sim_step(&cursor->now.content->tables, &cursor->now.state, timeline->buttons[cursor->tick].held,
             events);
    if (++cursor->tick == arrlen(timeline->keyframes) * KEYFRAME_TICKS)
        arrput(timeline->keyframes, *cursor);
}

static void remember(Timeline *timeline) {
    timeline->recent[timeline->cursor.tick % RECENT_TICKS] = timeline->cursor;
}

const Events *timeline_advance(Timeline *timeline) {
    if (timeline->cursor.tick == timeline_length(timeline))
        return NULL;
    run_tick(timeline, &timeline->cursor, &timeline->events);
    remember(timeline);
    return &timeline->events;
}

// The latest known place at or before `tick`.
static const Cursor *nearest(const Timeline *timeline, int32_t tick) {
    const Cursor *recent = &timeline->recent[tick % RECENT_TICKS];
    if (recent->tick == tick)
        return recent;
    const ptrdiff_t last = arrlen(timeline->keyframes) - 1;
    return &timeline->keyframes[tick / KEYFRAME_TICKS < last ? tick / KEYFRAME_TICKS : last];
}

static Cursor run_to(Timeline *timeline, int32_t tick) {
    const int32_t length = timeline_length(timeline);
    const int32_t first = timeline_first_tick(timeline);
    tick = tick < first ? first : tick > length ? length : tick;
    Cursor cursor = *nearest(timeline, tick);
    Events events;
    while (cursor.tick < tick)
        run_tick(timeline, &cursor, &events);
    return cursor;
}

void timeline_seek(Timeline *timeline, int32_t tick) {
    timeline->cursor = run_to(timeline, tick);
}

Snapshot timeline_snapshot(Timeline *timeline, int32_t tick) {
    return run_to(timeline, tick).now;
}

Snapshot timeline_snapshot_ready(Timeline *timeline, int32_t tick) {
    Cursor cursor = run_to(timeline, tick);
    apply_commands(timeline, &cursor);
    return cursor.now;
}

void timeline_truncate(Timeline *timeline) {
    const int32_t tick = timeline->cursor.tick;
    const int32_t length = timeline_length(timeline);
    drop_commands_from(timeline, timeline->cursor.commands_done);
    if (tick == length)
        return;
    for (int32_t later = tick + 1; later <= length && later <= tick + RECENT_TICKS; later++)
        if (timeline->recent[later % RECENT_TICKS].tick > tick)
            timeline->recent[later % RECENT_TICKS].tick = -1;
    arrsetlen(timeline->buttons, (size_t)tick);
    if (arrlen(timeline->keyframes) > tick / KEYFRAME_TICKS + 1)
        arrsetlen(timeline->keyframes, (size_t)(tick / KEYFRAME_TICKS + 1));
}

bool timeline_append(Timeline *timeline, const Buttons held[PLAYERS], int32_t ticks) {
    if (ticks > TIMELINE_MAX_TICKS - timeline_length(timeline))
        return false;
    const TickButtons buttons = {{held[0] & BUTTONS_ALL, held[1] & BUTTONS_ALL}};
    for (int32_t i = 0; i < ticks; i++)
        arrput(timeline->buttons, buttons);
    return true;
}

bool timeline_append_command(Timeline *timeline, const Command *command) {
    Command kept = *command;
    kept.tick = timeline_length(timeline);
    if (timeline->forgotten_commands + arrlen(timeline->commands) == TIMELINE_MAX_COMMANDS ||
        (kept.kind == COMMAND_RESTORE &&
         (kept.from < timeline_first_tick(timeline) || kept.from > kept.tick)))
        return false;
    if (kept.kind == COMMAND_RELOAD || kept.kind == COMMAND_LOAD)
        content_retain(kept.snapshot.content);
    else
        kept.snapshot.content = NULL;
    arrput(timeline->commands, kept);
    return true;
}

const Events *timeline_play(Timeline *timeline, const Buttons held[PLAYERS]) {
    timeline_truncate(timeline);
    return timeline_append(timeline, held, 1) ? timeline_advance(timeline) : NULL;
}

bool timeline_command(Timeline *timeline, const Command *command) {
    timeline_truncate(timeline);
    if (!timeline_append_command(timeline, command))
        return false;
    apply_commands(timeline, &timeline->cursor);
    return true;
}

// The index of the first command on or after `tick`.
static int32_t first_command(const Timeline *timeline, int32_t tick) {
    return (int32_t)tick_search(timeline->commands, arrlen(timeline->commands), sizeof(Command),
                                offsetof(Command, tick), tick);
}

const Command *timeline_commands_at(const Timeline *timeline, int32_t tick, int32_t *count) {
    const int32_t first = first_command(timeline, tick);
    *count = first_command(timeline, tick + 1) - first;
    return *count > 0 ? &timeline->commands[first] : NULL;
}

int32_t timeline_before(const Timeline *timeline, int32_t tick) {
    int32_t count = 0;
    const Command *commands = timeline_commands_at(timeline, tick - 1, &count);
    int32_t before = tick - 1;
    for (int32_t i = 0; i < count; i++)
        if (commands[i].kind == COMMAND_RESTORE)
            before = commands[i].from;
    return before > timeline_first_tick(timeline) ? before : timeline_first_tick(timeline);
}

bool timeline_jumps(const Timeline *timeline, int32_t tick) {
    int32_t count = 0;
    const Command *commands = timeline_commands_at(timeline, tick, &count);
    for (int32_t i = 0; i < count; i++)
        if (commands[i].kind != COMMAND_RELOAD && commands[i].kind != COMMAND_OPTIONS)
            return true;
    return false;
}

void timeline_forget(Timeline *timeline, int32_t tick, int32_t commands) {
    if (arrlen(timeline->commands) <= commands)
        return;
    const int32_t kept_tick = timeline->commands[arrlen(timeline->commands) - commands - 1].tick;
    tick = tick < kept_tick ? tick : kept_tick;
    const int32_t first =
        (tick < timeline->cursor.tick ? tick : timeline->cursor.tick) / KEYFRAME_TICKS;
    if (first <= timeline->first_keyframe)
        return;
    content_retain(timeline->keyframes[first].now.content);
    content_release(timeline->keyframes[timeline->first_keyframe].now.content);
    timeline->first_keyframe = first;
    const int32_t count = timeline->keyframes[first].commands_done;
    for (int32_t i = 0; i < count; i++)
        content_release(timeline->commands[i].snapshot.content);
    arrdeln(timeline->commands, 0, (size_t)count);
    timeline->forgotten_commands += count;
    timeline->cursor.commands_done -= count;
    for (ptrdiff_t i = first; i < arrlen(timeline->keyframes); i++)
        timeline->keyframes[i].commands_done -= count;
    for (int i = 0; i < RECENT_TICKS; i++)
        timeline->recent[i].commands_done -= count;
}

Timeline *timeline_excerpt(Timeline *timeline, int32_t from, int32_t to) {
    const Cursor start = run_to(timeline, from);
    Timeline *excerpt = timeline_create(start.now.content, &start.now.state);
    int32_t next = start.commands_done;
    const int32_t end = to < timeline_length(timeline) ? to : timeline_length(timeline);
    for (int32_t tick = start.tick; timeline->buttons && tick < end; tick++) {
        for (; next < arrlen(timeline->commands) && timeline->commands[next].tick == tick; next++) {
            Command command = timeline->commands[next];
            if (command.kind == COMMAND_RESTORE) { // what it restores may lie outside
                command.kind = COMMAND_LOAD;
                if (!command.snapshot.content)
                    command.snapshot = timeline_snapshot(timeline, command.from);
            }
            timeline_append_command(excerpt, &command);
        }
        timeline_append(excerpt, timeline->buttons[tick].held, 1);
    }
    return excerpt;
}
