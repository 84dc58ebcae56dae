// Holding a replay to the checks that were recorded with it.
#include <stdio.h>

#include "engine/content/ds.h"
#include "engine/content/names.h"
#include "engine/recording/script.h"
#include "engine/recording/state_json.h"
#include "engine/timeline/tick_search.h"

// The index of the first value on or after `tick`.
static ptrdiff_t first_value(const RecordedValue *values, int32_t tick) {
    return tick_search(values, arrlen(values), sizeof *values, offsetof(RecordedValue, tick), tick);
}

int32_t recording_next_check(const Recording *recording, int32_t tick) {
    const ptrdiff_t first = first_value(recording->checks, tick);
    return first < arrlen(recording->checks) ? recording->checks[first].tick : INT32_MAX;
}

static bool verify_value(const RecordedValue *value, const Timeline *timeline,
                         char why[DIAGNOSTIC_TEXT_SIZE]) {
    char buffer[STATE_VALUE_TEXT_SIZE];
    const State *state = timeline_state(timeline);
    const char *text = state_field_text(value->field, timeline_content(timeline), state, buffer);
    const int32_t number = (int32_t)state_field_get(value->field, state);
    if (text ? value->text && name_equal(text, value->text)
             : !value->text && number == value->number)
        return true;
    char now[STATE_VALUE_TEXT_SIZE];
    char then[STATE_VALUE_TEXT_SIZE];
    snprintf(now, sizeof now, "%d", number);
    snprintf(then, sizeof then, "%d", value->number);
    const char *quote = text ? "\"" : "";
    snprintf(why, DIAGNOSTIC_TEXT_SIZE,
             "check failed at tick %d: %s is %s%s%s, but was recorded as %s%.120s%s", value->tick,
             value->field->name, quote, text ? text : now, quote, quote,
             value->text ? value->text : then, quote);
    text_make_printable(why);
    return false;
}

bool recording_verify(const Recording *recording, const Timeline *timeline,
                      char why[DIAGNOSTIC_TEXT_SIZE]) {
    const RecordedValue *values = recording->checks;
    const int32_t tick = timeline_tick(timeline);
    for (ptrdiff_t i = first_value(values, tick); i < arrlen(values) && values[i].tick == tick; i++)
        if (!verify_value(&values[i], timeline, why))
            return false;
    return true;
}
