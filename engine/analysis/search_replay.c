#include "engine/analysis/search_replay.h"

#include <stdlib.h>
#include <string.h>

#include "engine/agents/performer.h"
#include "engine/content/ds.h"

enum {
    DIRECTIONS = BUTTON_BIT(BUTTON_LEFT) | BUTTON_BIT(BUTTON_RIGHT) | BUTTON_BIT(BUTTON_UP) |
                 BUTTON_BIT(BUTTON_DOWN),
    OPENING_TICKS = GESTURE_MAX_TICKS, // in which the first motion is made
    CLOSING_TICKS = 60,
    WIDEST_WINDOW_TICKS = 60,
    LONGEST_TIMED_TICKS = 60 * TICKS_PER_SECOND,
};

typedef struct {
    int32_t tick, length;
} Press;

// The attacker's buttons, and what they should do from `first_tick` on.
typedef struct {
    const Graph *graph;
    const Tables *tables;
    Defence defence;
    Buttons *buttons;
    Press *presses;
    int32_t first_tick, last_lap_tick;
    int64_t damage;
    State start;

    Buttons *log;
    const GraphEdge *wanted;
} Score;

static void write_move(void *context, const SearchMove *move) {
    Score *score = context;
    const GraphEdge *edge = score->wanted;
    if (!edge || move->damage != edge->damage || move->touches != edge->touches ||
        move->spends_meter != edge->spends_meter || graph_find(score->graph, move->to) != edge->to)
        return;
    score->wanted = NULL;
    score->damage += move->damage;
    const int32_t first = (int32_t)arrlen(score->buttons);
    memcpy(arraddnptr(score->buttons, (size_t)move->ticks), score->log,
           (size_t)move->ticks * sizeof(Buttons));
    const int32_t length = move->gesture ? move->gesture->count : 1;
    for (int32_t i = 0; i < length - 1; i++) {
        Buttons *held = &score->buttons[first + move->gesture_tick - (length - 1) + i];
        *held = (*held & (Buttons)~DIRECTIONS) | move->gesture->ticks[i];
    }
    for (int32_t tick = first; tick < first + move->ticks; tick++)
        if (score->buttons[tick] & ~score->buttons[tick - 1] & BUTTONS_ACTIONS)
            arrput(score->presses, ((Press){tick, length}));
}

static void write_walk(Score *score, const Walk *walk) {
    Cutoff cutoff = {0};
    const MoveSink sink = {write_move, score, &cutoff, &score->log};
    uint32_t node = walk->from;
    for (ptrdiff_t i = 0; i < arrlen(walk->edges); node = walk->edges[i++].to) {
        SearchPoint point;
        graph_point(score->graph, node, &point);
        score->wanted = &walk->edges[i];
        search_moves(&score->graph->space, &score->graph->ceilings, &point, &sink);
    }
}

// A performance so far.
typedef struct {
    State state;
    int64_t damage;
    int32_t hits, meter;
    bool broken;
} Take;

static Buttons take_tick(const Score *score, Take *take, Buttons held, bool counts,
                         Events *events) {
    take->broken |= take->hits > 0 && fighter_gets_away(&take->state.fighters[DEFENDER]);
    const Buttons defence = rig_step(score->tables, &take->state, held, score->defence, events);
    for (int32_t i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        take->meter += event->kind == EVENT_ATTACK ? event->about.cost : 0;
        if (counts &&
            event->kind == (score->defence == DEFENCE_BLOCK ? EVENT_BLOCKED : EVENT_HIT)) {
            take->damage += event->damage;
            take->hits++;
        }
    }
    return defence;
}

static bool as_promised(const Score *score, const Take *take) {
    return !take->broken && take->hits > 0 && take->damage == score->damage;
}

// Plays on after the last hit, for the eye, for as long as nothing more happens.
static void add_closing(const Score *score, Take take, Finding *finding) {
    Events events;
    for (int32_t i = 0; i < CLOSING_TICKS; i++) {
        finding->inputs[finding->ticks][DEFENDER] = take_tick(score, &take, 0, false, &events);
        if (rig_find(&events, EVENT_ATTACK) || rig_find(&events, EVENT_HIT) ||
            rig_find(&events, EVENT_BLOCKED))
            return;
        finding->ticks++;
    }
}

// Returns how many steps the last lap has, or -1 if it does not come out as promised.
static int32_t perform(const Score *score, Finding *finding) {
    const int32_t ticks = (int32_t)arrlen(score->buttons);
    RouteBuilder builder = {.player = ATTACKER};
    Take take = {.state = score->start};
    Events events;
    int32_t steps_before_lap = 0;
    *finding = (Finding){.start = score->start, .ticks = ticks};
    finding->inputs = memory_alloc((size_t)(ticks + CLOSING_TICKS) * sizeof *finding->inputs);
    for (int32_t tick = 0; tick < ticks; tick++) {
        if (tick == score->last_lap_tick)
            steps_before_lap = builder.route.count;
        finding->inputs[tick][ATTACKER] = score->buttons[tick];
        finding->inputs[tick][DEFENDER] =
            take_tick(score, &take, score->buttons[tick], tick >= score->first_tick, &events);
        route_builder_add(&builder, score->tables, &take.state, &events);
    }
    finding->route = builder.route;
    if (!as_promised(score, &take)) {
        finding_free(finding);
        return -1;
    }
    finding->damage = take.damage < INT32_MAX ? (int32_t)take.damage : INT32_MAX;
    finding->hits = take.hits;
    finding->meter = take.meter;
    add_closing(score, take, finding);
    return finding->route.count - steps_before_lap;
}

// What the attacker holds on `tick` if the press is made `shift` ticks later. A later press delays
// all that follows it; an earlier one is left to the buffer.
static Buttons shifted(const Score *score, Press press, int32_t shift, int32_t tick) {
    const Buttons *buttons = score->buttons;
    const int32_t first = press.tick - press.length + 1;
    const Buttons waiting = buttons[first - 1] & BUTTONS_ACTIONS & (Buttons)~buttons[press.tick];
    if (shift > 0)
        return tick < first           ? buttons[tick]
               : tick < first + shift ? waiting
                                      : buttons[tick - shift];
    if (tick < first + shift || tick > press.tick)
        return buttons[tick];
    if (tick <= press.tick + shift)
        return buttons[tick - shift] | (buttons[tick] & BUTTONS_ACTIONS);
    const bool kept = press.tick + 1 < arrlen(buttons);
    return tick < first ? buttons[tick] : kept ? buttons[press.tick + 1] & buttons[press.tick] : 0;
}

static bool survives_shift(const Score *score, const Take *takes, Press press, int32_t shift) {
    const int32_t from = press.tick - press.length + 1 + (shift < 0 ? shift : 0);
    if (from < 0)
        return false;
    Take take = takes[from];
    Events events;
    const int32_t end = (int32_t)arrlen(score->buttons) + (shift > 0 ? shift : 0);
    for (int32_t tick = from; tick < end && !take.broken; tick++)
        take_tick(score, &take, shifted(score, press, shift, tick), true, &events);
    return as_promised(score, &take);
}

// How far, up to `most` ticks, the press can move that way.
static int32_t slack(const Score *score, const Take *takes, Press press, int way, int32_t most) {
    if (most == 0 || survives_shift(score, takes, press, way * most))
        return most;
    int32_t works = 0;
    for (most--; works < most;) {
        const int32_t shift = works + (most - works + 1) / 2;
        if (survives_shift(score, takes, press, way * shift))
            works = shift;
        else
            most = shift - 1;
    }
    return works;
}

static int32_t tightest_window(const Score *score) {
    const ptrdiff_t ticks = arrlen(score->buttons);
    if (ticks > LONGEST_TIMED_TICKS)
        return 0;
    Take *takes = memory_alloc((size_t)(ticks + 1) * sizeof *takes);
    Events events;
    takes[0].state = score->start;
    for (ptrdiff_t tick = 0; tick < ticks; tick++) {
        takes[tick + 1] = takes[tick];
        take_tick(score, &takes[tick + 1], score->buttons[tick], true, &events);
    }
    int32_t tightest = WIDEST_WINDOW_TICKS;
    for (ptrdiff_t i = 0; i < arrlen(score->presses); i++) {
        const Press press = score->presses[i];
        if (press.tick == OPENING_TICKS)
            continue;
        const int32_t early = slack(score, takes, press, -1, tightest - 1);
        tightest = 1 + early + slack(score, takes, press, 1, tightest - 1 - early);
    }
    free(takes);
    return tightest == WIDEST_WINDOW_TICKS ? 0 : tightest;
}

static bool same_step(const RouteStep *a, const RouteStep *b) {
    return a->kind == b->kind && !strcmp(a->weapon, b->weapon) && !strcmp(a->state, b->state);
}

// A lap of the graph may go several times round the same steps, while positions settle.
static int32_t shortest_period(const RouteStep *steps, int32_t count) {
    for (int32_t period = 1; period < count; period++) {
        int32_t same = 0;
        while (same < count && same_step(&steps[same], &steps[(same + period) % count]))
            same++;
        if (same == count)
            return period;
    }
    return count;
}

// One lap, from the attack that it comes back to: "cut > switch > jab > ...".
static char *loop_text(const Route *route, int32_t lap_steps) {
    const int32_t first = route->count - lap_steps;
    Route lap = route_slice(route, first - 1, shortest_period(route->steps + first, lap_steps) + 1);
    route_clear_delays(&lap);
    lap.steps[0].kind = route_step_attacks(lap.steps) ? ROUTE_ROOT : lap.steps[0].kind;
    RouteStep *last = &lap.steps[lap.count - 1];
    last->kind = route_step_attacks(last) ? last->kind : ROUTE_ROOT;
    strcpy(last->state, "...");
    char *text = route_format(&lap);
    route_free(&lap);
    return text;
}

// The defender has the fighter's own health where that will do.
static State real_start(const Tables *tables, const Start *start, int32_t x, int64_t damage) {
    State state = rig_start(tables, start->weapon, x, start->meter);
    const int64_t needed = start->lead_in ? MAX_HEALTH : 2 * damage;
    const int32_t health = damage < tables->fighter.health && !start->lead_in
                               ? tables->fighter.health
                           : needed < MAX_HEALTH ? (int32_t)needed
                                                 : MAX_HEALTH;
    state.options.refill_health = 2 * damage > MAX_HEALTH;
    for (int player = 0; player < PLAYERS; player++)
        state.fighters[player].health = state.fighters[player].max_health =
            player == DEFENDER ? health : tables->fighter.health;
    return state;
}

static void write_score(Score *score, const Start *start, const Walk *walk, const Walk *lap) {
    for (ptrdiff_t i = 0; i < OPENING_TICKS + arrlen(start->lead_in); i++)
        arrput(score->buttons, i < OPENING_TICKS ? 0 : start->lead_in[i - OPENING_TICKS]);
    score->first_tick = (int32_t)arrlen(score->buttons);
    write_walk(score, walk);
    for (int i = 0; lap && i < LOOP_LAPS; i++) {
        score->last_lap_tick = (int32_t)arrlen(score->buttons);
        write_walk(score, lap);
    }
}

bool search_replay(const Graph *graph, const Content *content, const Start *start, const Walk *walk,
                   const Walk *lap, Finding *finding) {
    const FighterData *data = &content->tables.fighter;
    Score score = {.graph = graph, .tables = &content->tables, .defence = start->defence};
    write_score(&score, start, walk, lap);
    // A route that would carry the defender from the middle to the wall starts further back.
    const int32_t places[] = {data->push_width / 2, 2 * data->push_width - data->stage_edge,
                              data->stage_edge - 2 * data->push_width};
    int32_t lap_steps = -1;
    for (int i = 0; i < (start->corner ? 1 : 3) && lap_steps < 0; i++) {
        score.start = real_start(score.tables, start, start->corner ? data->stage_edge : places[i],
                                 score.damage);
        lap_steps = perform(&score, finding);
    }
    if (lap_steps >= 0) {
        finding->corner = start->corner;
        finding->weapon = content->wheel[start->weapon]->name;
        if (lap) {
            finding->text = loop_text(&finding->route, lap_steps);
        } else {
            route_tighten(&finding->route, ATTACKER, content, &finding->start);
            finding->text = route_format(&finding->route);
            finding->tightest_ticks = tightest_window(&score);
        }
    }
    arrfree(score.buttons);
    arrfree(score.presses);
    arrfree(score.log);
    return lap_steps >= 0;
}
