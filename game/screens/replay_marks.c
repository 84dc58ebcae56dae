#include "game/screens/replay_marks.h"

#include "engine/content/ds.h"
#include "engine/recording/playback.h"
#include "engine/timeline/tick_search.h"

static void mark_events(void *context, const Timeline *timeline, const Content *before,
                        const Events *events) {
    (void)before;
    ReplayMarks *marks = context;
    for (int32_t i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        const int32_t tick = timeline_tick(timeline) - 1;
        if (event->kind == EVENT_HIT)
            arrput(marks->ticks[MARK_P1_HIT + event->player], tick);
        if (event->kind == EVENT_HIT && event->combo == 1)
            arrput(marks->ticks[MARK_COMBO], tick);
        if (event->kind == EVENT_DROPPED)
            arrput(marks->ticks[MARK_DROP], tick);
    }
}

void replay_marks_find(ReplayMarks *marks, const Recording *recording) {
    Timeline *timeline = recording->timeline;
    *marks = (ReplayMarks){.failed_tick = -1};
    timeline_seek(timeline, 0);
    if (!playback_run(recording, INT32_MAX, mark_events, marks, marks->failure))
        marks->failed_tick = timeline_tick(timeline);
    for (const Events *events; (events = timeline_advance(timeline));)
        mark_events(marks, timeline, NULL, events);

    int32_t count = 0;
    const Command *commands = timeline_commands(timeline, &count);
    for (int32_t i = 0; i < count; i++) {
        const MarkKind kind = commands[i].kind == COMMAND_RELOAD ? MARK_RELOAD : MARK_CUT;
        if (commands[i].kind != COMMAND_OPTIONS)
            arrput(marks->ticks[kind], commands[i].tick);
    }
}

void replay_marks_free(ReplayMarks *marks) {
    for (int kind = 0; kind < MARK_KINDS; kind++)
        arrfree(marks->ticks[kind]);
}

static ptrdiff_t count_before(const int32_t *ticks, int32_t tick) {
    return tick_search(ticks, arrlen(ticks), sizeof *ticks, 0, tick);
}

int32_t replay_marks_next(const ReplayMarks *marks, MarkKind kind, int32_t tick) {
    const ptrdiff_t index = count_before(marks->ticks[kind], tick);
    return index < arrlen(marks->ticks[kind]) ? marks->ticks[kind][index] : INT32_MAX;
}

int32_t replay_marks_previous(const ReplayMarks *marks, MarkKind kind, int32_t tick) {
    const ptrdiff_t index = count_before(marks->ticks[kind], tick);
    return index > 0 ? marks->ticks[kind][index - 1] : -1;
}
