#include "tests/engine/bout.h"

#include <stdio.h>

#include "engine/content/names.h"

static struct {
    Timeline *timeline;
    Buttons held[BOUT_TICKS][PLAYERS];
    char log[1 << 16];
} bout;

void bout_start_with(Content *content, const Setup *setup) {
    timeline_destroy(bout.timeline);
    memset(&bout, 0, sizeof bout);
    const State state = sim_start(&content->tables, setup);
    bout.timeline = timeline_create(content, &state);
    content_release(content);
}

void bout_start(Content *content, int32_t p1_x, int32_t p2_x) {
    Setup setup = sim_default_setup(&content->tables);
    setup.fighters[P1].x = p1_x;
    setup.fighters[P2].x = p2_x;
    bout_start_with(content, &setup);
}

void bout_hold(int player, int32_t from, int32_t to, const char *buttons) {
    for (const char *at = buttons; *at; at += strspn(at, " ")) {
        char word[BUTTONS_TEXT_SIZE] = "";
        const size_t length = strcspn(at, " ");
        const int button = name_find(button_names, memcpy(word, at, length));
        assert_true(button >= 0);
        for (int32_t tick = from; button >= 0 && tick <= to; tick++)
            bout.held[tick][player] |= BUTTON_BIT(button);
        at += length;
    }
}

void bout_tap(int player, int32_t tick, const char *buttons) {
    bout_hold(player, tick, tick, buttons);
}

PRINTF_LIKE(1, 2) static void note(const char *format, ...) {
    const size_t length = strlen(bout.log);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(bout.log + length, sizeof bout.log - length, format, arguments);
    va_end(arguments);
}

static void log_event(int32_t tick, const Event *event) {
    const ComboEvent *about = &event->about;
    const ComboWeapon *weapon = timeline_content(bout.timeline)->wheel[about->weapon];
    const EventKind kind = event->kind;
    note("%d p%d %s", tick, event->player + 1, event_names[kind]);
    if (kind == EVENT_DROPPED)
        note(about->by ? " %s %s %d" : " %s %s", button_names[buttons_first(about->buttons)],
             drop_reason_names[about->reason], about->by);
    else if (kind == EVENT_SWITCH)
        note(" %s", weapon->name);
    else if (about->state != COMBO_NONE)
        note(" %s", weapon->states[about->state].name);
    if (kind == EVENT_ATTACK)
        note(" %s", via_names[about->via]);
    if (kind == EVENT_BLOCKED || kind == EVENT_ARMORED)
        note(" %d", event->damage);
    if (kind == EVENT_HIT || kind == EVENT_COMBO_END)
        note(" %d #%d%s", event->damage, event->combo, event->counter ? " counter" : "");
    note("\n");
}

void bout_run(int32_t tick) {
    for (int32_t now; (now = timeline_tick(bout.timeline)) < tick;) {
        const Events *events = timeline_play(bout.timeline, bout.held[now]);
        for (int32_t i = 0; i < events->count; i++)
            log_event(now, &events->items[i]);
    }
}

void bout_reload(Content *content) {
    timeline_command(bout.timeline,
                     &(Command){.kind = COMMAND_RELOAD, .snapshot.content = content});
    content_release(content);
}

Timeline *bout_timeline(void) {
    return bout.timeline;
}

const Fighter *bout_fighter(int player) {
    return &timeline_state(bout.timeline)->fighters[player];
}

int32_t bout_x(int player) {
    return bout_fighter(player)->x / SUBPIXELS;
}

int bout_count(const char *words) {
    int count = 0;
    for (const char *at = bout.log; (at = strstr(at, words)); at++)
        count += (at == bout.log || strchr(" \n", at[-1])) && strchr(" \n", at[strlen(words)]);
    return count;
}

void bout_expect(const char *words, bool wanted, const char *file, int line) {
    if ((bout_count(words) > 0) == wanted)
        return;
    print_error("\"%s\" is %s the log:\n%s", words, wanted ? "not in" : "in", bout.log);
    _fail(file, line);
}
