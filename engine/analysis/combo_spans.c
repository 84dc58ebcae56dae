#include "engine/analysis/combo_spans.h"

#include "engine/content/ds.h"
#include "engine/recording/playback.h"

// A projectile may land after this many further attacks, and still be traced to its own chain.
enum { REMEMBERED_ATTACKS = 256 };

typedef struct {
    int32_t chain_tick;
    int32_t chain_ticks[REMEMBERED_ATTACKS]; // by serial, wrapping
    ptrdiff_t span;                          // its latest, or -1
    bool open;
} Side;

typedef struct {
    ComboSpan **spans;
    Side sides[PLAYERS];
    int32_t commands_done, command_tick;
} Finder;

static void note_hit(Finder *finder, const Event *event) {
    Side *side = &finder->sides[event->player];
    int32_t from = side->chain_ticks[event->about.serial % REMEMBERED_ATTACKS];
    if (from < finder->command_tick)
        from = finder->command_tick;
    if (!side->open && (side->span < 0 || from >= (*finder->spans)[side->span].to)) {
        side->span = arrlen(*finder->spans);
        arrput(*finder->spans, ((ComboSpan){event->player, from, from}));
    }
    side->open = true;
}

static void note_commands(Finder *finder, const Timeline *timeline, int32_t tick) {
    int32_t count = 0;
    const Command *commands = timeline_commands(timeline, &count);
    for (; finder->commands_done < count && commands[finder->commands_done].tick == tick;
         finder->commands_done++) {
        finder->command_tick = tick;
        finder->sides[0].open = finder->sides[1].open = false;
    }
}

static void read_tick(void *context, const Timeline *timeline, const Content *before,
                      const Events *events) {
    (void)before;
    Finder *finder = context;
    const int32_t tick = timeline_tick(timeline) - 1;
    note_commands(finder, timeline, tick);
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        Side *side = &finder->sides[event->player == 1];
        if (event->kind == EVENT_ATTACK) {
            if (event->about.via == VIA_ROOT)
                side->chain_tick = tick;
            side->chain_ticks[event->about.serial % REMEMBERED_ATTACKS] = side->chain_tick;
        } else if (event->kind == EVENT_HIT) {
            note_hit(finder, event);
        }
        if (side->open)
            (*finder->spans)[side->span].to = tick + 1;
        side->open &= event->kind != EVENT_COMBO_END;
    }
    for (const Side *side = finder->sides; side < finder->sides + PLAYERS; side++)
        if (side->open)
            (*finder->spans)[side->span].to = tick + 1;
}

bool combo_spans_find(const Recording *recording, ComboSpan **spans,
                      char why[DIAGNOSTIC_TEXT_SIZE]) {
    Finder finder = {.spans = spans, .sides = {{.span = -1}, {.span = -1}}};
    timeline_seek(recording->timeline, 0);
    return playback_run(recording, INT32_MAX, read_tick, &finder, why);
}
