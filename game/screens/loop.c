#include "game/screens/loop.h"

#include "engine/content/ds.h"

// Between passes, to see how it ends.
enum { REST_TICKS = 50 };

static const TakeRun *shown_run(const Loop *loop, const Comparison *comparison) {
    return loop->exact ? &comparison->exact : &comparison->best;
}

static int32_t pass_ticks(const Loop *loop) {
    return (int32_t)SDL_max(arrlen(shown_run(loop, &loop->comparison)->ticks),
                            arrlen(shown_run(loop, &loop->previous)->ticks)) +
           REST_TICKS;
}

static void describe(Loop *loop) {
    const TakeRun *now = shown_run(loop, &loop->comparison);
    const TakeRun *before = shown_run(loop, &loop->previous);
    timeline_destroy(loop->ghost);
    loop->ghost = before->start.content ? take_run_timeline(before) : NULL;
    if (loop->ghost)
        timeline_append(loop->ghost, (Buttons[PLAYERS]){0}, pass_ticks(loop));
    comparison_format(&loop->take, &loop->comparison, loop->ghost ? before : &loop->take.played,
                      now, loop->line);
}

void loop_start(Loop *loop, Take take) {
    *loop = (Loop){.running = true, .exact = loop->exact, .take = take};
    loop->comparison = compare_take(&loop->take, take.played.start.content);
    describe(loop);
}

void loop_stop(Loop *loop, Session *session) {
    fight_view_ghost(session->view, NULL, NULL);
    take_free(&loop->take);
    comparison_free(&loop->comparison);
    comparison_free(&loop->previous);
    timeline_destroy(loop->ghost);
    arrfree(loop->positions);
    *loop = (Loop){.exact = loop->exact};
}

void loop_set_exact(Loop *loop, bool exact) {
    loop->exact = exact;
    if (loop->running)
        describe(loop);
}

bool loop_follow(Loop *loop, Session *session) {
    Content *content = timeline_content(session->timeline);
    Options *options = &loop->take.played.start.state.options;
    if (!loop->running || (content == loop->comparison.best.start.content &&
                           memcmp(options, &session_state(session)->options, sizeof *options) == 0))
        return false;
    *options = session_state(session)->options;
    comparison_free(&loop->previous);
    loop->previous = loop->comparison;
    loop->comparison = compare_take(&loop->take, content);
    describe(loop);
    return true;
}

Command loop_begin_pass(Loop *loop, Session *session) {
    loop->pass_tick = timeline_tick(session->timeline);
    arrfree(loop->positions);
    arrput(loop->positions, 0);
    fight_view_ghost(session->view, NULL, NULL);
    return (Command){.kind = COMMAND_LOAD, .snapshot = shown_run(loop, &loop->comparison)->start};
}

// Where in the run the fight now is, or -1.
static int32_t find_position(Loop *loop, const Timeline *timeline) {
    const int32_t tick = timeline_tick(timeline);
    int32_t count = 0;
    const Command *commands = timeline_commands_at(timeline, tick, &count);
    const Command *jump = NULL;
    for (int32_t i = 0; i < count; i++)
        if (commands[i].kind != COMMAND_RELOAD && commands[i].kind != COMMAND_OPTIONS)
            jump = &commands[i];
    if (!jump || (tick == loop->pass_tick && jump->kind == COMMAND_LOAD))
        return arrlast(loop->positions);
    const bool within = jump->kind == COMMAND_RESTORE && jump->from > loop->pass_tick;
    return within ? loop->positions[jump->from - loop->pass_tick] : -1;
}

LoopTurn loop_buttons(Loop *loop, Session *session, Buttons held[PLAYERS]) {
    const TakeRun *run = shown_run(loop, &loop->comparison);
    const int32_t position = find_position(loop, session->timeline);
    if (position < 0)
        return LOOP_LEFT;
    if (position >= pass_ticks(loop))
        return LOOP_PASS_OVER;
    const TakeTick tick = position < arrlen(run->ticks) ? run->ticks[position] : (TakeTick){{0}};
    memcpy(held, tick.held, sizeof tick.held);
    arrput(loop->positions, position + 1);
    if (loop->ghost) {
        timeline_seek(loop->ghost, position + 1);
        fight_view_ghost(session->view, timeline_content(loop->ghost), timeline_state(loop->ghost));
    }
    return LOOP_PLAYS;
}

float loop_draw(const Loop *loop, Canvas *canvas, Rect area) {
    const Comparison *comparison = &loop->comparison;
    const Tone tone = comparison->verdict >= VERDICT_IMPOSSIBLE ? TONE_ERROR
                      : comparison->timing_misses               ? TONE_WARNING
                                                                : TONE_INFO;
    const float width = fminf(text_width(canvas, (TextStyle){0}, loop->line) + 38, area.w);
    return banner_draw(canvas, rect_centered(area, width, area.h), tone, NULL, loop->line) + 6;
}
