#include <stdlib.h>
#include <string.h>

#include "engine/content/ds.h"
#include "game/view/lab/panels.h"

enum { LOOK_BACK_TICKS = 10 * TICKS_PER_SECOND };

// Under the call-outs, to either side of where the fight mostly is, and under the fighters' feet.
#define BAND_TOP 260.0F
#define INPUTS_PLACE ((Rect){12, BAND_TOP, 112, PANEL_HEIGHT(LOG_INPUTS)})
#define GRAPH_PLACE ((Rect){130, BAND_TOP, 392, PANEL_HEIGHT(GRAPH_ROWS)})
#define WHY_PLACE ((Rect){824, BAND_TOP, 444, PANEL_HEIGHT(LOG_LINES)})
#define DAMAGE_PLACE ((Rect){130, BAND_TOP + GRAPH_PLACE.h + 6, 186, PANEL_HEIGHT(LOG_HITS)})
#define METER_PLACE ((Rect){12, LAB_METER_TOP, 1256, LAB_BOTTOM - LAB_METER_TOP})
#define ADVANTAGE_PLACE ((Rect){540, 95, 200, 26})
#define DROP_PLACE ((Rect){240, 656, 800, 28})
#define RAISED_DROP_PLACE ((Rect){WHY_PLACE.x, BAND_TOP, WHY_PLACE.w, 28})

// Makes room for a newest item, and is that item.
#define LOG_ADD(list, count)                                                                       \
    ((count)++, memmove((list) + 1, list, sizeof(list) - sizeof((list)[0])), &(list)[0])

Lab *lab_create(void) {
    return memory_alloc(sizeof(Lab));
}

void lab_destroy(Lab *lab) {
    if (lab)
        content_release(lab->content);
    free(lab);
}

void lab_show(Lab *lab, Content *content, const State *state) {
    if (content != lab->content) {
        content_release(lab->content);
        lab->content = content_retain(content);
    }
    lab->state = *state;
}

static void log_input(Log *log, Buttons held) {
    if (log->input_count == 0 || log->inputs[0].held != held)
        *LOG_ADD(log->inputs, log->input_count) = (LoggedInput){.held = held};
    log->inputs[0].ticks++;
}

static void log_hit(Log *log, const Tables *tables, const Event *event) {
    if (event->combo <= 1)
        log->combo_damage = log->hit_count = 0;
    log->combo_damage += event->damage;
    LoggedHit *hit = LOG_ADD(log->hits, log->hit_count);
    *hit = (LoggedHit){"", event->combo, event->damage, event->scaling, event->counter};
    SDL_strlcpy(hit->name,
                tables->wheel.weapons[event->about.weapon]->states[event->about.state].name,
                sizeof hit->name);
}

static void log_lines(Lab *lab, const Events *events) {
    WhyLine lines[WHY_MAX_LINES];
    const int count = why_tick(&lab->why, &lab->content->tables, events, lines);
    for (int i = 0; i < count; i++) {
        Log *log = &lab->logs[lines[i].player];
        *LOG_ADD(log->lines, log->line_count) = (LoggedLine){lines[i], lab->tick};
        if (lines[i].kind == WHY_DROPPED)
            log->last_drop = log->lines[0];
    }
}

static void take_in(Lab *lab, const Timeline *timeline, const Events *events, bool jumped) {
    if (jumped) {
        meter_restart(&lab->meter, &lab->state);
        lab->why = (Why){0};
    }
    lab_show(lab, timeline_content(timeline), timeline_state(timeline));
    const Tables *tables = &lab->content->tables;
    lab->tick++;
    meter_tick(&lab->meter, tables, &lab->state, events);
    log_lines(lab, events);
    for (const Event *event = events->items; event < events->items + events->count; event++)
        if (event->kind == EVENT_HIT || event->kind == EVENT_BLOCKED)
            log_hit(&lab->logs[event->player], tables, event);
    for (int player = 0; player < PLAYERS; player++)
        log_input(&lab->logs[player], lab->state.fighters[player].combo.buffer.held);
}

// A restore is no fresh start: what led up to the restored state is taken in before it.
static bool starts_afresh(const Timeline *timeline, int32_t tick) {
    return timeline_jumps(timeline, tick) && timeline_before(timeline, tick + 1) == tick;
}

void lab_tick(Lab *lab, Timeline *timeline, const Events *events) {
    const int32_t tick = timeline_tick(timeline);
    if (timeline_before(timeline, tick) == tick - 1)
        take_in(lab, timeline, events, starts_afresh(timeline, tick - 1));
    else
        lab_seek(lab, timeline, tick);
}

// Ticks that were run one after another.
typedef struct {
    int32_t from, to;
} Stretch;

// The latest first. Each but the earliest begins with a restore to the end of the next.
static Stretch *stretches_before(const Timeline *timeline, int32_t tick) {
    Stretch *stretches = NULL;
    const int32_t first = timeline_first_tick(timeline);
    for (int32_t ticks = 0; tick > first && ticks < LOOK_BACK_TICKS; ticks++) {
        if (!stretches || arrlast(stretches).from != tick)
            arrput(stretches, ((Stretch){tick, tick}));
        arrlast(stretches).from--;
        tick = timeline_before(timeline, tick);
    }
    return stretches;
}

void lab_seek(Lab *lab, Timeline *timeline, int32_t tick) {
    Stretch *stretches = stretches_before(timeline, tick);
    const Snapshot start = timeline_snapshot(timeline, stretches ? arrlast(stretches).from : tick);
    lab_show(lab, start.content, &start.state);
    meter_restart(&lab->meter, &start.state);
    lab->why = (Why){0};
    memset(lab->logs, 0, sizeof lab->logs);
    while (arrlen(stretches) > 0) {
        const Stretch stretch = arrpop(stretches);
        Timeline *excerpt = timeline_excerpt(timeline, stretch.from, stretch.to);
        for (int32_t at = stretch.from; at < stretch.to; at++)
            take_in(lab, excerpt, timeline_advance(excerpt), starts_afresh(timeline, at));
        timeline_destroy(excerpt);
    }
    arrfree(stretches);
}

void lab_leave_room(Lab *lab, float x) {
    lab->left = x;
}

static Rect beside_room(const Lab *lab, Rect place) {
    place.x = SDL_max(place.x, lab->left);
    return place;
}

void lab_draw_meter(const Lab *lab, Canvas *canvas, const bool shown[LAB_OVERLAY_COUNT],
                    int player) {
    if (lab->content && shown[LAB_METER])
        meter_panel_draw(lab, canvas, METER_PLACE, player);
}

void lab_draw(const Lab *lab, Canvas *canvas, const bool shown[LAB_OVERLAY_COUNT], int player) {
    if (!lab->content)
        return;
    if (shown[LAB_INPUTS])
        inputs_panel_draw(lab, canvas, INPUTS_PLACE, player);
    if (shown[LAB_GRAPH])
        graph_panel_draw(lab, canvas, beside_room(lab, GRAPH_PLACE), player);
    if (shown[LAB_WHY])
        why_panel_draw(lab, canvas, WHY_PLACE, player);
    if (shown[LAB_DAMAGE])
        damage_panel_draw(lab, canvas, beside_room(lab, DAMAGE_PLACE), player);
    if (shown[LAB_SUMMARY])
        advantage_chip_draw(lab, canvas, ADVANTAGE_PLACE, player);
    if (shown[LAB_SUMMARY] && !shown[LAB_WHY])
        drop_chip_draw(lab, canvas, shown[LAB_METER] ? RAISED_DROP_PLACE : DROP_PLACE, player);
}

static void draw_attached(const void *context, Canvas *canvas) {
    const Lab *lab = context;
    lab_draw(lab, canvas, lab->shown, lab->player);
}

static void draw_attached_meter(const void *context, Canvas *canvas) {
    const Lab *lab = context;
    lab_draw_meter(lab, canvas, lab->shown, lab->player);
}

void lab_attach(Lab *lab, FightView *view, const bool shown[LAB_OVERLAY_COUNT], int player) {
    FightViewOptions *look = fight_view_options(view);
    memcpy(lab->shown, shown, sizeof lab->shown);
    lab->player = player;
    look->boxes = shown[LAB_BOXES];
    look->underlay = draw_attached;
    look->overlay = draw_attached_meter;
    look->underlay_context = lab;
}
