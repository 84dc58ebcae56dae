#include "engine/recording/event_log.h"

#include <cJSON.h>
#include <string.h>

#include "engine/content/names.h"

// A name may grow sixfold when it is escaped.
enum { LINE_SIZE = 4 * 6 * MAX_NAME_BYTES + 512 };

typedef struct {
    char text[LINE_SIZE];
    size_t length;
} Line;

static void put(Line *line, const char *text) {
    const size_t length = strlen(text);
    memcpy(line->text + line->length, text, length);
    line->length += length;
}

static void put_key(Line *line, const char *key) {
    put(line, line->length ? ", \"" : "{\"");
    put(line, key);
    put(line, "\": ");
}

static void put_number(Line *line, const char *key, int32_t number) {
    put_key(line, key);
    line->length +=
        (size_t)snprintf(line->text + line->length, LINE_SIZE - line->length, "%d", number);
}

static void put_text(Line *line, const char *key, const char *text) {
    put_key(line, key);
    char copy[MAX_NAME_BYTES + 1];
    cJSON value = {.type = cJSON_String, .valuestring = memcpy(copy, text, strlen(text) + 1)};
    cJSON_PrintPreallocated(&value, line->text + line->length, (int)(LINE_SIZE - line->length),
                            false);
    line->length += strlen(line->text + line->length);
}

static void put_flag(Line *line, const char *key, bool flag) {
    if (flag) {
        put_key(line, key);
        put(line, "true");
    }
}

static void finish(Line *line, FILE *out) {
    put(line, "}\n");
    fwrite(line->text, 1, line->length, out);
    line->length = 0;
}

static void put_details(Line *line, const Event *event) {
    const ComboEvent *about = &event->about;
    switch (event->kind) {
    case EVENT_ATTACK:
        put_text(line, "via", via_names[about->via]);
        break;
    case EVENT_DROPPED:
        put_text(line, "button", button_names[buttons_first(about->buttons)]);
        put_text(line, "reason", drop_reason_names[about->reason]);
        if (about->reason == DROP_TOO_EARLY || about->reason == DROP_TOO_LATE)
            put_number(line, "by", about->by);
        break;
    case EVENT_HIT:
    case EVENT_COMBO_END:
        put_number(line, "damage", event->damage);
        put_number(line, "combo", event->combo);
        break;
    case EVENT_BLOCKED:
    case EVENT_ARMORED:
        put_number(line, "damage", event->damage);
        break;
    default:
        if (event->kind >= EVENT_ROUND)
            put_number(line, "round", event->combo);
    }
    put_flag(line, "counter", event->counter);
    put_flag(line, "projectile", event->projectile);
}

static void put_event(Line *line, const Content *content, const Event *event) {
    const ComboWeapon *weapon = content->wheel[event->about.weapon];
    // What is nobody's doing, like the start of a round, has no player.
    if (event->player != NO_PLAYER)
        put_number(line, "player", event->player + 1);
    put_text(line, "event", event_names[event->kind]);
    if (event->kind == EVENT_SWITCH || event->about.state != COMBO_NONE)
        put_text(line, "weapon", weapon->name);
    if (event->about.state != COMBO_NONE)
        put_text(line, "state", weapon->states[event->about.state].name);
    put_details(line, event);
}

static void write_reloads(FILE *out, Line *line, int32_t tick, const Content *before,
                          const Content *after) {
    const char *names[2 * MAX_WEAPONS];
    const int count = content_changed_weapons(before, after, names);
    const bool fighter = strcmp(before->fighter->source.text, after->fighter->source.text) != 0;
    for (int i = 0; i < count + fighter; i++) {
        put_number(line, "tick", tick);
        put_text(line, "event", i < count ? "reload" : "reload_fighter");
        if (i < count)
            put_text(line, "weapon", names[i]);
        finish(line, out);
    }
}

void event_log_write(FILE *out, const Timeline *timeline, const Content *before,
                     const Events *events) {
    const Content *content = timeline_content(timeline);
    const int32_t tick = timeline_tick(timeline) - 1;
    Line line;
    line.length = 0;
    if (content != before)
        write_reloads(out, &line, tick, before, content);
    for (int32_t i = 0; i < events->count; i++) {
        put_number(&line, "tick", tick);
        put_event(&line, content, &events->items[i]);
        finish(&line, out);
    }
}
